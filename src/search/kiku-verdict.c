/* Solving a puzzle for its status, and putting the result into words. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-fault.h"
#include "core/kiku-puzzle-private.h"
#include "search/kiku-dead-rules-private.h"
#include "search/kiku-search-private.h"

/* Proved by McGuire, Tugemann and Civario in 2012. */
#define FEWEST_CLASSIC_CLUES 17

struct _KikuVerdict {
  KikuPuzzle *puzzle;
  gboolean is_valid;
  guint n_solutions;
  guint8 solutions[]; /* room for two, end to end */
};

G_DEFINE_BOXED_TYPE (KikuVerdict, kiku_verdict, kiku_verdict_ref, kiku_verdict_unref)

/**
 * kiku_status_get_id:
 *
 * Returns: the word for programs to read: `unique`, `several`, `none` or `invalid`
 */
const char *
kiku_status_get_id (KikuStatus status)
{
  static const char *const ids[] = {
    [KIKU_STATUS_UNIQUE] = "unique",
    [KIKU_STATUS_SEVERAL] = "several",
    [KIKU_STATUS_NONE] = "none",
    [KIKU_STATUS_INVALID] = "invalid",
  };

  g_return_val_if_fail (status < G_N_ELEMENTS (ids), NULL);

  return ids[status];
}

static void
keep_solution (const guint8 *digits, guint n_cells, gpointer user_data)
{
  KikuVerdict *self = user_data;

  memcpy (self->solutions + (gsize) self->n_solutions++ * n_cells, digits, n_cells);
}

/**
 * kiku_solve:
 * @cancellable: (nullable): stops the search, from any thread
 *
 * Validates @puzzle and, if it has no fault, looks for two solutions.
 *
 * Returns: (transfer full): the verdict; or %NULL, with %G_IO_ERROR_CANCELLED, if it was stopped
 */
KikuVerdict *
kiku_solve (KikuPuzzle *puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuVerdict) self = NULL;
  KikuQuery query;

  g_return_val_if_fail (puzzle != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  self = g_atomic_rc_box_alloc (sizeof *self + (gsize) 2 * puzzle->shape->n_cells);
  self->puzzle = kiku_puzzle_ref (puzzle);
  self->n_solutions = 0;

  query = (KikuQuery){ puzzle, 2, keep_solution, self, cancellable };
  if (!kiku_query_run (&query, error))
    return NULL;

  /* Validating would take as long as solving an easy puzzle, and a solution speaks for itself. */
  self->is_valid = self->n_solutions > 0 || kiku_puzzle_is_valid (puzzle);
  return g_steal_pointer (&self);
}

/**
 * kiku_verdict_ref:
 *
 * Returns: (transfer full): @self
 */
KikuVerdict *
kiku_verdict_ref (KikuVerdict *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
verdict_clear (gpointer data)
{
  KikuVerdict *self = data;

  kiku_puzzle_unref (self->puzzle);
}

/**
 * kiku_verdict_unref:
 *
 * Drops a reference, and frees the verdict with the last one.
 */
void
kiku_verdict_unref (KikuVerdict *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, verdict_clear);
}

/**
 * kiku_verdict_get_status:
 *
 * Returns: what solving showed
 */
KikuStatus
kiku_verdict_get_status (const KikuVerdict *self)
{
  g_return_val_if_fail (self != NULL, KIKU_STATUS_INVALID);

  if (!self->is_valid)
    return KIKU_STATUS_INVALID;
  if (self->n_solutions == 0)
    return KIKU_STATUS_NONE;
  return self->n_solutions == 1 ? KIKU_STATUS_UNIQUE : KIKU_STATUS_SEVERAL;
}

/**
 * kiku_verdict_get_n_solutions:
 *
 * Returns: how many solutions the verdict holds: 0, 1, or 2 for a puzzle with several
 */
guint
kiku_verdict_get_n_solutions (const KikuVerdict *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_solutions;
}

/**
 * kiku_verdict_get_solution: (skip)
 * @index: less than kiku_verdict_get_n_solutions()
 *
 * Returns: a digit for each cell
 */
const guint8 *
kiku_verdict_get_solution (const KikuVerdict *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->n_solutions, NULL);

  return self->solutions + (gsize) index * self->puzzle->shape->n_cells;
}

/**
 * kiku_verdict_get_digit:
 * @index: less than kiku_verdict_get_n_solutions()
 *
 * Returns: the digit that @cell has in that solution
 */
guint
kiku_verdict_get_digit (const KikuVerdict *self, guint index, guint cell)
{
  g_return_val_if_fail (self != NULL && index < self->n_solutions, 0);
  g_return_val_if_fail (cell < self->puzzle->shape->n_cells, 0);

  return kiku_verdict_get_solution (self, index)[cell];
}

static char *
describe_fault (const KikuPuzzle *puzzle)
{
  g_autoptr (GPtrArray) faults = kiku_puzzle_list_faults (puzzle, NULL);

  return g_strdup (kiku_fault_get_message (g_ptr_array_index (faults, 0)));
}

static char *
describe_several (const KikuPuzzle *puzzle)
{
  if (kiku_puzzle_get_kind (puzzle) == KIKU_KIND_CLASSIC &&
      kiku_puzzle_count_givens (puzzle) < FEWEST_CLASSIC_CLUES)
    return g_strdup (_ ("This puzzle has several solutions. "
                        "A puzzle with fewer than 17 clues cannot have just one."));
  return g_strdup (_ ("This puzzle has several solutions."));
}

static gboolean
has_dead_rules (const KikuShape *shape)
{
  g_autoptr (KikuPuzzle) probe = kiku_shape_new_probe (shape);
  KikuQuery query = { probe, 1 };

  return kiku_query_run (&query, NULL) && query.n_found == 0;
}

static char *
describe_dead_rules (const KikuShape *shape)
{
  guint cell = kiku_cell_set_first (kiku_shape_find_dead_cells (shape));
  g_autofree char *name = NULL;

  if (cell == KIKU_NO_CELL)
    return g_strdup (_ ("These regions leave no solution, whatever the clues."));

  name = kiku_shape_name_cell (shape, cell);
  /* Translators: a cell */
  return g_strdup_printf (_ ("These regions leave no solution, whatever the clues. The digit in %s "
                             "could not go once into every house."),
                          name);
}

static char *
describe_none (const KikuPuzzle *puzzle)
{
  guint total;
  guint expected;

  if (puzzle->shape->has_regions && has_dead_rules (puzzle->shape))
    return describe_dead_rules (puzzle->shape);
  if (kiku_puzzle_has_wrong_total (puzzle, &total, &expected))
    return g_strdup_printf (
        /* Translators: the total of the cages' sums, and the total that they should have */
        _ ("This puzzle has no solution. The cages add up to %u, not %u."), total, expected);
  return g_strdup (_ ("This puzzle has no solution."));
}

static char *
describe_status (const KikuVerdict *self)
{
  switch (kiku_verdict_get_status (self)) {
  case KIKU_STATUS_UNIQUE:
    return g_strdup (_ ("This puzzle has exactly one solution."));
  case KIKU_STATUS_SEVERAL:
    return describe_several (self->puzzle);
  case KIKU_STATUS_NONE:
    return describe_none (self->puzzle);
  case KIKU_STATUS_INVALID:
  default:
    return describe_fault (self->puzzle);
  }
}

/* Returns NULL unless a region is in pieces. */
static char *
describe_strays (const KikuShape *shape)
{
  for (guint house = 0; house < shape->n_houses; house++) {
    KikuCellSet strays = shape->houses[house].kind == KIKU_HOUSE_REGION
                             ? kiku_shape_find_strays (shape, house)
                             : KIKU_NO_CELLS;

    if (!kiku_cell_set_is_empty (strays)) {
      g_autofree char *region = kiku_shape_name_house (shape, house);
      g_autofree char *cells = kiku_shape_name_cells (shape, &strays);

      return g_strdup_printf (
          /* Translators: a name such as "the region at R1C4", and a list of cells */
          g_dngettext (GETTEXT_PACKAGE, "Check %s: %s is cut off from the rest of it.",
                       "Check %s: %s are cut off from the rest of it.",
                       kiku_cell_set_count (strays)),
          region, cells);
    }
  }
  return NULL;
}

/**
 * kiku_verdict_describe:
 *
 * Returns: (transfer full): a few translated sentences that say what was found, why where that is
 *   plain, and where a jigsaw's region is in pieces
 */
char *
kiku_verdict_describe (const KikuVerdict *self)
{
  g_autofree char *status = NULL;
  g_autofree char *strays = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  status = describe_status (self);
  strays = describe_strays (self->puzzle->shape);
  return g_strjoin (" ", status, strays, NULL);
}
