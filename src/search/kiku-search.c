/* The way in to every search: validation, and the choice of who answers. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-fault.h"
#include "core/kiku-puzzle-private.h"
#include "search/classic/kiku-classic-private.h"
#include "search/kiku-search-private.h"

/* Whether a given repeats in a house, or is too big. */
static gboolean
has_bad_digit (const KikuPuzzle *puzzle)
{
  const KikuShape *shape = puzzle->shape;

  for (guint house = 0; house < shape->n_houses; house++) {
    guint united = 0;
    guint added = 0;

    for (guint i = 0; i < shape->n_digits; i++) {
      guint digit = kiku_digit_set_of (puzzle->givens[shape->houses[house].cells[i]]);

      united |= digit;
      added += digit;
    }
    /* Adding bits is the same as uniting them, until one comes twice. */
    if (united != added || united > shape->digits)
      return TRUE;
  }
  return FALSE;
}

/* Whether kiku_puzzle_list_faults() would find nothing. A puzzle without cages is spared the list,
 * because those come in millions. */
gboolean
kiku_puzzle_is_valid (const KikuPuzzle *puzzle)
{
  g_autoptr (GPtrArray) faults = NULL;

  if (puzzle->n_cages == 0)
    return !has_bad_digit (puzzle);

  faults = kiku_puzzle_list_faults (puzzle, NULL);
  return faults->len == 0;
}

/**
 * kiku_puzzle_has_wrong_total:
 * @total: (out): what the cages' sums add up to
 * @expected: (out): what the digits of a full board add up to
 *
 * Needs no search, so it can be asked after every change to a puzzle.
 *
 * Returns: whether cages cover the board and the two differ, which leaves no solution
 */
gboolean
kiku_puzzle_has_wrong_total (const KikuPuzzle *self, guint *total, guint *expected)
{
  KikuCellSet covered;

  g_return_val_if_fail (self != NULL && total != NULL && expected != NULL, FALSE);

  *total = kiku_puzzle_add_up_cages (self, &covered);
  *expected = kiku_shape_get_total (self->shape);
  return *total != *expected && kiku_cell_set_equal (covered, self->shape->all_cells);
}

/* Returns FALSE if it was cancelled. */
static gboolean
dispatch (KikuQuery *self)
{
  guint total;
  guint expected;

  if (self->limit == 0)
    return TRUE;

  if (self->puzzle->n_cages == 0 && kiku_shape_is_classic (self->puzzle->shape)) {
    KikuDescentEnd end = KIKU_BEST_BUILD (kiku_descend) (self);

    if (end != KIKU_DESCENT_LOST)
      return end == KIKU_DESCENT_FINISHED;
  }

  if (!kiku_puzzle_is_valid (self->puzzle) ||
      kiku_puzzle_has_wrong_total (self->puzzle, &total, &expected))
    return TRUE;
  return kiku_engine_search (self);
}

gboolean
kiku_query_run (KikuQuery *self, GError **error)
{
  if (!g_cancellable_is_cancelled (self->cancellable) && dispatch (self))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("The search was stopped."));
  return FALSE;
}

/**
 * kiku_search:
 * @limit: the most solutions to look for
 * @func: (scope call) (nullable) (closure user_data): receives each solution, once
 * @n_found: (out) (optional): how many solutions were found, even if the search was then stopped
 * @cancellable: (nullable): stops the search, from any thread or from @func
 *
 * Finds solutions until there are @limit or no more. A puzzle with a fault has none.
 *
 * Returns: %FALSE, with %G_IO_ERROR_CANCELLED, if the search was stopped
 */
gboolean
kiku_search (const KikuPuzzle *puzzle,
             guint64 limit,
             KikuSolutionFunc func,
             gpointer user_data,
             guint64 *n_found,
             GCancellable *cancellable,
             GError **error)
{
  KikuQuery query = { puzzle, limit, func, user_data, cancellable };
  gboolean finished;

  g_return_val_if_fail (puzzle != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  finished = kiku_query_run (&query, error);
  if (n_found != NULL)
    *n_found = query.n_found;
  return finished;
}
