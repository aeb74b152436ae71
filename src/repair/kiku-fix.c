/* Making a fix, reading it, and putting it into words. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-puzzle-private.h"
#include "repair/kiku-fix-private.h"

G_DEFINE_BOXED_TYPE (KikuFix, kiku_fix, kiku_fix_ref, kiku_fix_unref)

KikuFix *
kiku_fix_new_for_given (const KikuPuzzle *puzzle, guint cell, guint destination, guint digit)
{
  g_autoptr (KikuPuzzle) without = kiku_puzzle_with_given (puzzle, cell, 0);
  KikuFix fix = {
    .kind = digit != 0 ? KIKU_FIX_CHANGE_GIVEN : KIKU_FIX_REMOVE_GIVEN,
    .repaired = kiku_puzzle_with_given (without, destination, digit),
    .cells = kiku_cell_set_of (cell),
    .cell = cell,
    .destination = KIKU_NO_CELL,
    .cage = KIKU_NO_CAGE,
    .old_value = puzzle->givens[cell],
    .new_value = digit,
  };

  if (destination != cell) {
    fix.kind = KIKU_FIX_MOVE_GIVEN;
    fix.destination = destination;
    kiku_cell_set_add (&fix.cells, destination);
  }
  return g_atomic_rc_box_dup (sizeof fix, &fix);
}

KikuFix *
kiku_fix_new_for_cage (const KikuPuzzle *puzzle, guint cage, guint sum)
{
  KikuCage changed = { sum, puzzle->cages[cage].cells };
  KikuFix fix = {
    .kind = KIKU_FIX_CHANGE_SUM,
    .repaired = kiku_puzzle_with_cage (puzzle, cage, &changed),
    .cells = changed.cells,
    .cell = kiku_cell_set_first (changed.cells),
    .destination = KIKU_NO_CELL,
    .cage = cage,
    .old_value = puzzle->cages[cage].sum,
    .new_value = sum,
  };

  return g_atomic_rc_box_dup (sizeof fix, &fix);
}

/**
 * kiku_fix_ref:
 *
 * Returns: (transfer full): @self
 */
KikuFix *
kiku_fix_ref (KikuFix *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
fix_clear (gpointer data)
{
  KikuFix *self = data;

  kiku_puzzle_unref (self->repaired);
}

/**
 * kiku_fix_unref:
 *
 * Drops a reference, and frees the fix with the last one.
 */
void
kiku_fix_unref (KikuFix *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, fix_clear);
}

/**
 * kiku_fix_get_kind:
 *
 * Returns: what sort of change it is
 */
KikuFixKind
kiku_fix_get_kind (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, KIKU_FIX_CHANGE_GIVEN);

  return self->kind;
}

/**
 * kiku_fix_get_cells:
 *
 * Returns: the cells that it touches: the given's, both ends of a move, or the whole cage
 */
const KikuCellSet *
kiku_fix_get_cells (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->cells;
}

/**
 * kiku_fix_get_cell:
 *
 * Returns: the cell where the wrong given or sum stands
 */
guint
kiku_fix_get_cell (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, KIKU_NO_CELL);

  return self->cell;
}

/**
 * kiku_fix_get_destination:
 *
 * Returns: the cell that a given moves to, or %KIKU_NO_CELL for any other fix
 */
guint
kiku_fix_get_destination (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, KIKU_NO_CELL);

  return self->destination;
}

/**
 * kiku_fix_get_cage:
 *
 * Returns: the cage whose sum changes, or %KIKU_NO_CAGE for any other fix
 */
guint
kiku_fix_get_cage (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, KIKU_NO_CAGE);

  return self->cage;
}

/**
 * kiku_fix_get_old_value:
 *
 * Returns: the given or the sum as it stands
 */
guint
kiku_fix_get_old_value (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->old_value;
}

/**
 * kiku_fix_get_new_value:
 *
 * Returns: the given or the sum as it should be: 0 for a removal, and the same digit for a move
 */
guint
kiku_fix_get_new_value (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->new_value;
}

/**
 * kiku_fix_get_repaired:
 *
 * Returns: (transfer none): the puzzle with the change made, and its cages in the same order
 */
KikuPuzzle *
kiku_fix_get_repaired (const KikuFix *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->repaired;
}

static char *
describe_move (const KikuFix *self, const char *cell)
{
  g_autofree char *destination = kiku_shape_name_cell (self->repaired->shape, self->destination);

  /* Translators: a digit, and two cells */
  return g_strdup_printf (_ ("Move the %u in %s to %s."), self->old_value, cell, destination);
}

/**
 * kiku_fix_describe:
 *
 * Returns: (transfer full): a short translated sentence, such as "Change the 3 in R4C7 to 8."
 */
char *
kiku_fix_describe (const KikuFix *self)
{
  g_autofree char *cell = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  cell = kiku_shape_name_cell (self->repaired->shape, self->cell);
  switch (self->kind) {
  case KIKU_FIX_CHANGE_GIVEN:
    /* Translators: a digit, a cell, and another digit */
    return g_strdup_printf (_ ("Change the %u in %s to %u."), self->old_value, cell,
                            self->new_value);
  case KIKU_FIX_MOVE_GIVEN:
    return describe_move (self, cell);
  case KIKU_FIX_REMOVE_GIVEN:
    /* Translators: a digit and a cell */
    return g_strdup_printf (_ ("Remove the %u from %s."), self->old_value, cell);
  case KIKU_FIX_CHANGE_SUM:
  default:
    /* Translators: the cell where a cage's sum is printed, that sum, and another sum */
    return g_strdup_printf (_ ("Change the sum of the cage at %s from %u to %u."), cell,
                            self->old_value, self->new_value);
  }
}
