/* Almost locked sets: n cells of a house with n + 1 candidates among them. Such a set does without
 * just one of its digits, so if it lacks one it holds all the others. */

#pragma once

#include "core/kiku-position-private.h"

G_BEGIN_DECLS

/* Larger sets are countless on an open board, and only say the long way what cells say. */
#define KIKU_MAX_SET_SIZE 6

typedef struct {
  guint house;
  guint size;
  KikuCellSet cells;
  KikuDigitSet digits;
} KikuAls;

typedef struct {
  KikuAls als;
  KikuCellSet watchers[10]; /* for each digit, its places that see all of those in the set */
} KikuAlsEntry;

KikuAlsEntry kiku_als_make_entry (const KikuAls *self, const KikuPosition *position);

/* Returns an array of KikuAlsEntry with each set of up to @max_size cells once, smallest first.
 * Houses without any of the cells @near are passed over. */
GArray *kiku_index_almost_locked (const KikuPosition *position, guint max_size, KikuCellSet near);

static inline KikuCellSet
kiku_als_get_places (const KikuAls *self, const KikuPosition *position, guint digit)
{
  return kiku_cell_set_intersection (self->cells, position->places[digit]);
}

G_END_DECLS
