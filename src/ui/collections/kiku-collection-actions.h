/* The window's actions on collections. */

#pragma once

#include <adwaita.h>

#include "model/open/kiku-opener.h"

G_BEGIN_DECLS

/* "collection" and "remove-collection" take a key. "next-puzzle", "show-collection" and
 * "add-to-collection" are about the open game. It also shows what the opener "listed". */
void kiku_add_collection_actions (GtkApplicationWindow *window,
                                  KikuSession *session,
                                  KikuOpener *opener,
                                  AdwToastOverlay *toasts);

G_END_DECLS
