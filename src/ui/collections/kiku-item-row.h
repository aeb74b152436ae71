/* One item of a collection: its board, number, title, kind and rating, how far it has been played,
 * and a menu. It can be dragged onto another. All that it does, it does through its view's actions.
 */

#pragma once

#include <adwaita.h>

#include "model/storage/kiku-store.h"

G_BEGIN_DECLS

#define KIKU_TYPE_ITEM_ROW (kiku_item_row_get_type ())
G_DECLARE_FINAL_TYPE (KikuItemRow, kiku_item_row, KIKU, ITEM_ROW, GtkBox)

/* It shows a check box in place of its menu while @select_button is active. */
GtkWidget *kiku_item_row_new (KikuStore *store, GtkToggleButton *select_button);

/* @item may be NULL. */
void kiku_item_row_set_item (KikuItemRow *self, KikuItem *item);

G_END_DECLS
