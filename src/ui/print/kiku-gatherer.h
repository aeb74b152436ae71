/* Works through an order on a worker thread, making the new puzzles and checking all of them.
 *
 * Signals: "changed" after each puzzle, and whenever it starts or stops. */

#pragma once

#include "ui/print/kiku-order.h"

G_BEGIN_DECLS

#define KIKU_TYPE_GATHERER (kiku_gatherer_get_type ())
G_DECLARE_FINAL_TYPE (KikuGatherer, kiku_gatherer, KIKU, GATHERER, GObject)

KikuGatherer *kiku_gatherer_new (void);

/* Takes over @order and starts on it. Puzzles that the last order had too are not made again. */
void kiku_gatherer_set_order (KikuGatherer *self, GArray *order);

void kiku_gatherer_stop (KikuGatherer *self);
void kiku_gatherer_resume (KikuGatherer *self);
gboolean kiku_gatherer_is_running (KikuGatherer *self);

guint kiku_gatherer_count_ordered (KikuGatherer *self);
guint kiku_gatherer_count_ready (KikuGatherer *self);

/* Adds the puzzles that are ready, and while it runs those still to come. A puzzle from a file is
 * left out unless it has exactly one solution. */
void kiku_gatherer_fill_pack (KikuGatherer *self, KikuPack *pack);

/* A sentence or two for each puzzle that has no solution or several, naming it. */
GStrv kiku_gatherer_list_flaws (KikuGatherer *self);

G_END_DECLS
