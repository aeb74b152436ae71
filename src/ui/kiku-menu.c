/* GTK 4.22 gives screen readers no names for a menu's items, so each is named here by its text. */

#include "ui/kiku-menu.h"
#include "ui/kiku-widgets.h"

static gboolean
is_item (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX ||
         role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;
}

static void
name_items (GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (!is_item (parent)) {
      name_items (child);
    } else if (GTK_IS_LABEL (child)) {
      kiku_widget_set_label (parent, gtk_label_get_text (GTK_LABEL (child)));
      return;
    }
  }
}

static void
on_opening (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
  name_items (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

void
kiku_menu_attach (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, on_opening, g_object_ref (menu), g_object_unref);
}
