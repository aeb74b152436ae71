/* What other languages use in place of the inline functions and the bare arrays. C needs none of
 * it. */

#pragma once

#include "core/kiku-position.h"

G_BEGIN_DECLS

#define KIKU_TYPE_CELL_SET (kiku_cell_set_get_type ())
#define KIKU_TYPE_CAGE (kiku_cage_get_type ())

KIKU_API GType kiku_cell_set_get_type (void);
KIKU_API GType kiku_cage_get_type (void);

KIKU_API KikuCellSet *kiku_cell_set_new (const guint *cells, guint n_cells);
KIKU_API GArray *kiku_cell_set_list (const KikuCellSet *self);
KIKU_API KikuDigitSet kiku_digit_set_from_list (const guint *digits, guint n_digits);
KIKU_API GArray *kiku_digit_set_list (KikuDigitSet set);

KIKU_API KikuCage *kiku_cage_new (guint sum, const KikuCellSet *cells);
KIKU_API GArray *kiku_list_combinations_as_array (guint sum,
                                                  guint size,
                                                  KikuDigitSet with_digits,
                                                  KikuDigitSet without_digits);

KIKU_API KikuPuzzle *kiku_puzzle_new_empty (const KikuShape *shape);
KIKU_API GPtrArray *kiku_position_list_faults (const KikuPosition *self);

G_END_DECLS
