/* Weighs a repaired puzzle by how much it looks like a published one. */

#include "logic/kiku-sweep-private.h"
#include "repair/kiku-rank-private.h"

#define ODDS_COVERED 10000.0
#define ODDS_EVEN_BOXES 200.0
#define ODDS_MINIMAL 20.0
#define ODDS_MINIMAL_BY_REMOVAL 60.0
#define ODDS_MINIMAL_FOR_SYMMETRY 4.0
#define ODDS_EASY 1.0
#define ODDS_ORDINARY 4.0
#define ODDS_FIENDISH 3.0

/* Chance makes a small board symmetric far more often than a large one. */
#define CELLS_TO_DOUBLE_SYMMETRY 5
#define MAX_DOUBLINGS 16

#define REASONING_COST_PER_CELL 3

double
kiku_weigh_outline (const KikuOutline *outline, const KikuShape *shape)
{
  double symmetric = 1 << MIN (shape->n_cells / CELLS_TO_DOUBLE_SYMMETRY, MAX_DOUBLINGS);
  double odds = kiku_is_symmetric (outline->givens) ? symmetric
                : outline->boxes == 0               ? ODDS_EVEN_BOXES
                                                    : 1;

  if (outline->n_caged > 0 && kiku_is_symmetric (outline->cages))
    odds *= symmetric;
  if (outline->n_caged == shape->n_cells)
    odds *= outline->total == kiku_shape_get_total (shape) ? ODDS_COVERED : 0;
  return odds;
}

static gboolean
can_spare (KikuEffort *effort, const KikuPuzzle *puzzle, KikuCellSet cells)
{
  guint8 givens[KIKU_MAX_CELLS];
  g_autoptr (KikuPuzzle) without = NULL;

  memcpy (givens, puzzle->givens, puzzle->shape->n_cells);
  KIKU_FOREACH_CELL (cell, cells)
    givens[cell] = 0;
  without = kiku_puzzle_with_givens (puzzle, givens);
  return kiku_effort_count (effort, without, 2) != 2;
}

/* Many generators dig until no given can be spared, or none together with its images. Such puzzles
 * grow rarer with each given that goes, so a removal seldom makes one by luck. */
static double
weigh_spare_givens (KikuEffort *effort, const KikuFix *fix)
{
  const KikuPuzzle *puzzle = fix->repaired;
  KikuOutline outline = kiku_outline_of (puzzle);
  double odds = fix->kind == KIKU_FIX_REMOVE_GIVEN ? ODDS_MINIMAL_BY_REMOVAL : ODDS_MINIMAL;

  for (guint cell = 0; cell < puzzle->shape->n_cells; cell++) {
    KikuCellSet orbit;

    if (puzzle->givens[cell] == 0 || !can_spare (effort, puzzle, kiku_cell_set_of (cell)))
      continue;

    orbit = kiku_outline_find_orbit (&outline, puzzle->shape, cell);
    if (!kiku_is_symmetric (outline.givens) || can_spare (effort, puzzle, orbit))
      return 1;
    odds = ODDS_MINIMAL_FOR_SYMMETRY;
  }
  return odds;
}

gboolean
kiku_reason (KikuPosition *position, double max_rating, GCancellable *cancellable)
{
  guint n_all;
  const KikuStrategy *const *all = kiku_strategy_get_built_in (&n_all);
  g_autofree const KikuStrategy **chosen = g_new (const KikuStrategy *, n_all);
  guint n_chosen = 0;

  for (guint i = 0; i < n_all; i++)
    if (kiku_strategy_get_rating (all[i]) <= max_rating)
      chosen[n_chosen++] = all[i];
  return kiku_sweep (position, chosen, n_chosen, cancellable);
}

static double
weigh_difficulty (KikuEffort *effort, KikuPuzzle *puzzle)
{
  g_autoptr (KikuPosition) position = kiku_position_new (puzzle);

  effort->spent += (gint64) REASONING_COST_PER_CELL * puzzle->shape->n_cells;
  if (kiku_reason (position, KIKU_EASY_RATING, effort->cancellable))
    return ODDS_EASY;
  return kiku_reason (position, KIKU_ORDINARY_RATING, effort->cancellable) ? ODDS_ORDINARY
                                                                           : ODDS_FIENDISH;
}

double
kiku_weigh_digits (KikuEffort *effort, const KikuFix *fix)
{
  return weigh_difficulty (effort, fix->repaired) * weigh_spare_givens (effort, fix);
}

int
kiku_compare_fixes (gconstpointer a, gconstpointer b)
{
  double first = (*(KikuFix *const *) a)->odds;
  double second = (*(KikuFix *const *) b)->odds;

  return (first < second) - (first > second);
}
