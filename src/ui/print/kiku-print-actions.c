/* The actions named "print.…". */

#include "ui/print/kiku-print-actions.h"

#include "ui/print/kiku-print-dialog.h"

/* The window owns both the actions and the desk, so neither is referenced. */
typedef struct {
  GtkWidget *window;
  KikuDesk *desk;
} Place;

static void
on_current (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Place *place = data;

  kiku_desk_set_paused (place->desk, FALSE); /* the preview shows what a pause hides */
  kiku_print_dialog_present (place->window, kiku_desk_get_game (place->desk));
}

static void
on_pack (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Place *place = data;

  kiku_print_dialog_present (place->window, NULL);
}

void
kiku_print_add_actions (GtkWidget *window, KikuDesk *desk)
{
  static const GActionEntry entries[] = {
    { "current", on_current },
    { "pack", on_pack },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Place *place = g_memdup2 (&(Place){ window, desk }, sizeof (Place));

  g_object_set_data_full (G_OBJECT (actions), "kiku-place", place, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), place);
  gtk_widget_insert_action_group (window, "print", G_ACTION_GROUP (actions));
}
