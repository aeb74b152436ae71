/* The menus behind menu buttons. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Builds the menu only when it is first opened: each item is several widgets, which a launch should
 * not wait for. */
void kiku_menu_attach (GtkMenuButton *button, GMenuModel *menu);

G_END_DECLS
