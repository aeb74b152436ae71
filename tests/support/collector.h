/* Takes in the solutions that a search finds, and checks that each is right and comes only once. */

#pragma once

#include <kiku.h>

typedef struct {
  const KikuPuzzle *puzzle;
  GHashTable *solutions;
} Collector;

Collector collector_start (const KikuPuzzle *puzzle);
void collector_clear (Collector *collector);

/* A search's callback, with the collector as its data. */
void collect (const guint8 *digits, guint n_cells, gpointer user_data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Collector, collector_clear)
