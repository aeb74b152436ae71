/* Holds two children, a board and then a panel. The panel goes beside the board or under it,
 * whichever leaves the board larger. The panel's natural size plays no part, so nothing that it
 * shows can move the board. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define KIKU_TYPE_SPLIT (kiku_split_get_type ())
G_DECLARE_FINAL_TYPE (KikuSplit, kiku_split, KIKU, SPLIT, GtkWidget)

/* Whether the panel is under the board, and whether it is short of height, as it is there and in a
 * low window. Each has a style class of its name, and a change of either emits "rearranged". */
gboolean kiku_split_is_narrow (KikuSplit *self);
gboolean kiku_split_is_cramped (KikuSplit *self);

G_END_DECLS
