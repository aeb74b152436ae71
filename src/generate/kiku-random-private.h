/* The only source of chance in a recipe: SplitMix64, in whole numbers alone. Released puzzles rest
 * on every bit of it. C does not say in which order it evaluates operands and arguments, so never
 * draw twice in one expression. */

#pragma once

#include "core/kiku-cell-set.h"

G_BEGIN_DECLS

typedef struct {
  guint64 state;
} KikuRandom;

static inline guint64
kiku_random_next (KikuRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ bits >> 31;
}

/* One of 0 to @n − 1. */
static inline guint
kiku_random_below (KikuRandom *self, guint n)
{
  return (guint) ((kiku_random_next (self) >> 32) * n >> 32);
}

/* Fills @order with 0 to @n − 1, shuffled. */
static inline void
kiku_random_order (KikuRandom *self, guint16 *order, guint n)
{
  for (guint i = 0; i < n; i++) {
    guint other = kiku_random_below (self, i + 1);

    order[i] = i;
    order[i] = order[other];
    order[other] = i;
  }
}

/* One of @cells, which must not be empty. */
static inline guint
kiku_random_pick (KikuRandom *self, KikuCellSet cells)
{
  guint n_before = kiku_random_below (self, kiku_cell_set_count (cells));

  while (n_before-- > 0)
    kiku_cell_set_pop (&cells);
  return kiku_cell_set_first (cells);
}

G_END_DECLS
