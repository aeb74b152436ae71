/* Draws a solution, grid by grid, by backtracking. A try that takes long is dropped for a fresh
 * one, which is far quicker than seeing it through, and copes with regions that have no solution.
 */

#include "generate/clues/kiku-slate-private.h"
#include "generate/v2/kiku-v2-private.h"

#define STEPS_PER_TRY 150
#define TRIES_PER_GRID 8

typedef struct {
  KikuGenerator *generator;
  KikuSlate slate; /* which lists the empty cells of one grid */
  guint n_steps;
} Filling;

static guint
pick_digit (KikuRandom *random, KikuDigitSet digits)
{
  for (guint n = kiku_random_below (random, kiku_digit_set_count (digits)); n > 0; n--)
    digits &= digits - 1;
  return kiku_digit_set_min (digits);
}

static gboolean
fill_rest (Filling *self)
{
  KikuSlate *slate = &self->slate;
  KikuDigitSet choices;
  guint cell;

  if (slate->n_empty == 0)
    return TRUE;

  cell = kiku_slate_choose (slate, slate->shape->n_grids == 1, &choices);
  while (choices != 0 && self->n_steps++ < STEPS_PER_TRY) {
    guint digit = pick_digit (&self->generator->random, choices);

    self->generator->solution[cell] = digit;
    kiku_slate_toggle (slate, cell, kiku_digit_set_of (digit));
    if (fill_rest (self))
      return TRUE;
    kiku_slate_toggle (slate, cell, kiku_digit_set_of (digit));
    choices &= ~kiku_digit_set_of (digit);
  }
  slate->empty[slate->n_empty++] = cell;
  return FALSE;
}

/* Fills the cells of @grid that are not among those @kept. */
static gboolean
fill_grid (KikuGenerator *generator, const KikuGrid *grid, KikuCellSet kept)
{
  const KikuShape *shape = generator->shape;
  gboolean needs_tie = shape->n_grids > 1 || shape->has_regions || shape->rules.extras != 0;

  for (guint try = 0; try < TRIES_PER_GRID; try++) {
    Filling self = { generator, { shape } };

    KIKU_FOREACH_CELL (cell, kept)
      kiku_slate_toggle (&self.slate, cell, kiku_digit_set_of (generator->solution[cell]));
    KIKU_FOREACH_CELL (cell, kiku_cell_set_difference (grid->cell_set, kept))
      self.slate.empty[self.slate.n_empty++] = cell;
    if (fill_rest (&self) && (!needs_tie || kiku_v2_tie (generator, grid)))
      return TRUE;
  }
  return FALSE;
}

gboolean
kiku_v2_fill (KikuGenerator *self)
{
  KikuCellSet filled = KIKU_NO_CELLS;

  self->n_pairs = 0;
  self->tied = KIKU_NO_CELLS;
  for (guint i = 0; i < self->shape->n_grids; i++) {
    if (!fill_grid (self, &self->shape->grids[i], filled))
      return FALSE;
    filled = kiku_cell_set_union (filled, self->shape->grids[i].cell_set);
  }
  return TRUE;
}
