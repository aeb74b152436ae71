/* The arithmetic and the geometry of a single cage. */

#include "core/kiku-cage.h"
#include "core/kiku-shape-private.h"

typedef struct {
  guint len;
  KikuDigitSet sets[KIKU_MAX_COMBINATIONS];
} Combinations;

/**
 * kiku_cage_min_sum:
 * @size: 0 to 9 cells
 *
 * Returns: the least that so many different digits add up to
 */
guint
kiku_cage_min_sum (guint size)
{
  g_return_val_if_fail (size <= 9, 0);

  return size * (size + 1) / 2;
}

/**
 * kiku_cage_max_sum:
 * @size: 0 to 9 cells
 *
 * Returns: the most that so many different digits add up to
 */
guint
kiku_cage_max_sum (guint size)
{
  g_return_val_if_fail (size <= 9, 0);

  return KIKU_HOUSE_SUM - kiku_cage_min_sum (9 - size);
}

/**
 * kiku_cage_equal:
 *
 * Returns: whether both have the same sum and the same cells
 */
gboolean
kiku_cage_equal (const KikuCage *self, const KikuCage *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  return self->sum == other->sum && kiku_cell_set_equal (self->cells, other->cells);
}

/**
 * kiku_cage_get_size:
 *
 * Returns: the number of cells
 */
guint
kiku_cage_get_size (const KikuCage *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return kiku_cell_set_count (self->cells);
}

/**
 * kiku_cage_get_piece:
 * @cell: one of the cage's cells
 * @piece: (out caller-allocates): the cage's cells that are joined to @cell by their sides
 */
void
kiku_cage_get_piece (const KikuCage *self, const KikuShape *shape, guint cell, KikuCellSet *piece)
{
  KikuCellSet fresh;

  g_return_if_fail (self != NULL && shape != NULL && piece != NULL && cell < shape->n_cells);

  *piece = kiku_cell_set_of (cell);
  do {
    fresh = kiku_cell_set_intersection (kiku_shape_get_border (shape, *piece), self->cells);
    *piece = kiku_cell_set_union (*piece, fresh);
  } while (!kiku_cell_set_is_empty (fresh));
}

/**
 * kiku_cage_is_connected:
 *
 * A cage in several pieces is legal, but unusual.
 *
 * Returns: whether the cage is in one piece
 */
gboolean
kiku_cage_is_connected (const KikuCage *self, const KikuShape *shape)
{
  KikuCellSet piece = KIKU_NO_CELLS;

  g_return_val_if_fail (self != NULL && !kiku_cell_set_is_empty (self->cells), FALSE);

  kiku_cage_get_piece (self, shape, kiku_cell_set_first (self->cells), &piece);
  return kiku_cell_set_equal (piece, self->cells);
}

/* Files @set and its extensions by higher digits, in the order 1+2+9, 1+3+8, 1+4+7. */
static void
tabulate (Combinations table[][KIKU_HOUSE_SUM + 1], KikuDigitSet set)
{
  Combinations *entry = &table[kiku_digit_set_count (set)][kiku_digit_set_sum (set)];

  entry->sets[entry->len++] = set;
  for (guint digit = kiku_digit_set_max (set) + 1; digit <= 9; digit++)
    tabulate (table, set | kiku_digit_set_of (digit));
}

/**
 * kiku_list_combinations: (skip)
 * @with: digits that a combination must have
 * @without: digits that it must not have
 * @combinations: (out caller-allocates) (array fixed-size=12): the combinations, lowest digits
 *   first
 *
 * Lists the ways to make @sum from @size different digits.
 *
 * Returns: how many there are
 */
guint
kiku_list_combinations (guint sum,
                        guint size,
                        KikuDigitSet with,
                        KikuDigitSet without,
                        KikuDigitSet combinations[KIKU_MAX_COMBINATIONS])
{
  static Combinations table[10][KIKU_HOUSE_SUM + 1];
  static gsize built;
  guint count = 0;

  g_return_val_if_fail (combinations != NULL, 0);

  if (g_once_init_enter (&built)) {
    tabulate (table, 0);
    g_once_init_leave (&built, TRUE);
  }

  if (size > 9 || sum > KIKU_HOUSE_SUM)
    return 0;

  for (guint i = 0; i < table[size][sum].len; i++) {
    KikuDigitSet set = table[size][sum].sets[i];

    if ((set & with) == with && (set & without) == 0)
      combinations[count++] = set;
  }
  return count;
}
