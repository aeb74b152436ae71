/* Makes a Killer. It starts with each cell in a cage of its own, and every change after that is
 * kept only if the level's techniques still finish the puzzle. */

#include "generate/kiku-cut-private.h"

#define MAX_RECUTS_PER_GRID 60

typedef struct {
  KikuDraft *draft;
  KikuLayout layout;
  KikuGrade grade;
} Merge;

static KikuCellSet
get_singles (const KikuShape *shape, const KikuLayout *layout)
{
  KikuCellSet singles = shape->all_cells;

  for (guint i = 0; i < layout->n_cages; i++)
    singles = kiku_cell_set_difference (singles, layout->cages[i]);
  return singles;
}

static KikuCellSet
get_cage_at (const KikuLayout *layout, guint cell)
{
  for (guint i = 0; i < layout->n_cages; i++)
    if (kiku_cell_set_has (layout->cages[i], cell))
      return layout->cages[i];
  return kiku_cell_set_of (cell);
}

/* Its cages come in the reading order of their first cells. */
static KikuPuzzle *
make_puzzle (const KikuDraft *draft, const KikuLayout *layout)
{
  KikuCage cages[KIKU_MAX_CELLS];
  KikuCellSet rest = draft->shape->all_cells;
  guint n_cages = 0;

  while (!kiku_cell_set_is_empty (rest)) {
    KikuCage *cage = &cages[n_cages++];

    *cage = (KikuCage){ 0, get_cage_at (layout, kiku_cell_set_first (rest)) };
    KIKU_FOREACH_CELL (cell, cage->cells)
      cage->sum += draft->solution[cell];
    rest = kiku_cell_set_difference (rest, cage->cells);
  }
  return kiku_puzzle_new (draft->shape, NULL, cages, n_cages);
}

static gboolean
try_layout (Merge *self, const KikuLayout *layout)
{
  g_autoptr (KikuPuzzle) puzzle = make_puzzle (self->draft, layout);
  KikuGrade grade = kiku_draft_grade (self->draft, puzzle);

  if (grade == KIKU_GRADE_TOO_HARD)
    return FALSE;

  self->layout = *layout;
  self->grade = grade;
  return TRUE;
}

/* Adds @cages all at once if the level allows it, and otherwise each half in turn. */
static void
merge_cages (Merge *self, const KikuCellSet *cages, guint n_cages)
{
  KikuLayout layout = self->layout;

  for (guint i = 0; i < n_cages; i++)
    layout.cages[layout.n_cages++] = cages[i];
  if (g_cancellable_is_cancelled (self->draft->cancellable) || try_layout (self, &layout) ||
      n_cages == 1)
    return;

  merge_cages (self, cages, n_cages / 2);
  merge_cages (self, cages + n_cages / 2, n_cages - n_cages / 2);
}

/* Cuts the cage of @cell and those beside it afresh. */
static void
recut (Merge *self, guint cell)
{
  const KikuShape *shape = self->draft->shape;
  KikuCellSet heart = get_cage_at (&self->layout, cell);
  KikuCellSet near = kiku_cell_set_union (heart, kiku_get_border (shape, heart));
  KikuCellSet area = near;
  KikuLayout layout = { 0 };

  for (guint i = 0; i < self->layout.n_cages; i++) {
    if (kiku_cell_set_intersects (self->layout.cages[i], near))
      area = kiku_cell_set_union (area, self->layout.cages[i]);
    else
      layout.cages[layout.n_cages++] = self->layout.cages[i];
  }
  kiku_draft_cut (self->draft, area, &layout);
  if (kiku_cell_set_count (get_singles (shape, &layout)) <=
      kiku_cell_set_count (get_singles (shape, &self->layout)))
    try_layout (self, &layout);
}

KikuPuzzle *
kiku_draft_merge (KikuDraft *self)
{
  Merge merge = { self };
  KikuLayout plan = { 0 };

  kiku_draft_cut (self, self->shape->all_cells, &plan);
  merge_cages (&merge, plan.cages, plan.n_cages);

  for (guint i = 0; i < MAX_RECUTS_PER_GRID * self->shape->n_grids &&
                    !g_cancellable_is_cancelled (self->cancellable);
       i++) {
    KikuCellSet singles = get_singles (self->shape, &merge.layout);
    gboolean tidy = kiku_cell_set_count (singles) <= 2;

    if (tidy && merge.grade == KIKU_GRADE_RIGHT)
      return make_puzzle (self, &merge.layout);
    recut (&merge, kiku_draft_pick_cell (self, tidy ? self->shape->all_cells : singles));
  }
  return NULL;
}
