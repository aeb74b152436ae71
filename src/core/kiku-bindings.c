/* Sets as lists, and boards without bare arrays, for callers that come through introspection. */

#include "core/kiku-bindings.h"
#include "core/kiku-boxed-private.h"
#include "core/kiku-fault.h"

KIKU_DEFINE_PLAIN_BOXED_TYPE (KikuCellSet, kiku_cell_set)
KIKU_DEFINE_PLAIN_BOXED_TYPE (KikuCage, kiku_cage)

/**
 * kiku_cell_set_new:
 * @cells: (array length=n_cells): the cells, in any order
 *
 * Returns: (transfer full): a set of them, to be freed with g_free()
 */
KikuCellSet *
kiku_cell_set_new (const guint *cells, guint n_cells)
{
  KikuCellSet set = KIKU_NO_CELLS;

  g_return_val_if_fail (cells != NULL || n_cells == 0, NULL);

  for (guint i = 0; i < n_cells; i++) {
    g_return_val_if_fail (cells[i] < KIKU_MAX_CELLS, NULL);
    kiku_cell_set_add (&set, cells[i]);
  }
  return g_memdup2 (&set, sizeof set);
}

/**
 * kiku_cell_set_list:
 *
 * Returns: (transfer full) (element-type guint): the cells, in reading order
 */
GArray *
kiku_cell_set_list (const KikuCellSet *self)
{
  GArray *cells;

  g_return_val_if_fail (self != NULL, NULL);

  cells = g_array_new (FALSE, FALSE, sizeof (guint));
  KIKU_FOREACH_CELL (cell, *self)
    g_array_append_vals (cells, &cell, 1);
  return cells;
}

/**
 * kiku_digit_set_from_list:
 * @digits: (array length=n_digits): digits from 1 to 9, in any order
 *
 * Returns: a set of them
 */
KikuDigitSet
kiku_digit_set_from_list (const guint *digits, guint n_digits)
{
  KikuDigitSet set = 0;

  g_return_val_if_fail (digits != NULL || n_digits == 0, 0);

  for (guint i = 0; i < n_digits; i++) {
    g_return_val_if_fail (digits[i] >= 1 && digits[i] <= 9, 0);
    set |= kiku_digit_set_of (digits[i]);
  }
  return set;
}

/**
 * kiku_digit_set_list:
 *
 * Returns: (transfer full) (element-type guint): the digits of @set, in ascending order
 */
GArray *
kiku_digit_set_list (KikuDigitSet set)
{
  GArray *digits = g_array_new (FALSE, FALSE, sizeof (guint));

  KIKU_FOREACH_DIGIT (digit, set & KIKU_ALL_DIGITS)
    g_array_append_vals (digits, &digit, 1);
  return digits;
}

/**
 * kiku_cage_new:
 *
 * Returns: (transfer full): a cage, to be freed with g_free()
 */
KikuCage *
kiku_cage_new (guint sum, const KikuCellSet *cells)
{
  g_return_val_if_fail (cells != NULL, NULL);

  return g_memdup2 (&(KikuCage){ sum, *cells }, sizeof (KikuCage));
}

/**
 * kiku_list_combinations_as_array: (rename-to kiku_list_combinations)
 * @with_digits: digits that a combination must have
 * @without_digits: digits that it must not have
 *
 * Lists the ways to make @sum from @size different digits.
 *
 * Returns: (transfer full) (element-type guint16): their digit sets, lowest digits first
 */
GArray *
kiku_list_combinations_as_array (guint sum,
                                 guint size,
                                 KikuDigitSet with_digits,
                                 KikuDigitSet without_digits)
{
  KikuDigitSet combinations[KIKU_MAX_COMBINATIONS];
  guint count = kiku_list_combinations (sum, size, with_digits, without_digits, combinations);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *combinations), combinations,
                              count);
}

/**
 * kiku_puzzle_new_empty:
 *
 * Returns: (transfer full): a puzzle with no givens and no cages, from which
 *   kiku_puzzle_with_given() and kiku_puzzle_with_cage() build any other
 */
KikuPuzzle *
kiku_puzzle_new_empty (const KikuShape *shape)
{
  return kiku_puzzle_new (shape, NULL, NULL, 0);
}

/**
 * kiku_position_list_faults:
 *
 * Returns: (transfer container) (element-type KikuFault): every fault of the cages and of the
 *   digits, given or written; empty when the board is valid
 */
GPtrArray *
kiku_position_list_faults (const KikuPosition *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return kiku_puzzle_list_faults (kiku_position_get_puzzle (self), kiku_position_get_digits (self));
}
