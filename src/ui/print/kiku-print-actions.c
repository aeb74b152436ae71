/* The actions named "print.…". */

#include "ui/print/kiku-print-actions.h"

void
kiku_print_add_actions (GtkWidget *window, KikuDesk *desk)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_insert_action_group (window, "print", G_ACTION_GROUP (actions));
}
