/* The actions that change a collection or pass its puzzles on, named "view.NAME". */

#pragma once

#include <adwaita.h>

#include "model/collections/kiku-listing.h"
#include "model/storage/kiku-store.h"

G_BEGIN_DECLS

/* @view keeps the others alive, and has an action "view.reveal" that takes an item's number. */
void kiku_add_item_actions (GtkWidget *view,
                            AdwToastOverlay *toasts,
                            KikuStore *store,
                            KikuCollection *collection,
                            KikuListing *listing);

G_END_DECLS
