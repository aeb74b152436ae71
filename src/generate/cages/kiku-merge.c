/* Makes a Killer. It starts with each cell in a cage of its own, and every change after that is
 * kept only if the level's techniques still finish the puzzle.
 *
 * Most of a first cut is kept. Each cage that is refused leaves singles just where the trouble
 * lies, so small patches are cut afresh there, towards sums that give more away. If the result is
 * too easy, patches anywhere are cut afresh towards sums that give less. */

#include "generate/cages/kiku-cage-layout-private.h"
#include "generate/cages/kiku-merge-private.h"
#include "generate/kiku-grade-private.h"

#define ROUNDS_PER_GRID 60 /* before the solution is given up */
#define CUTS_PER_ROUND 4   /* of which only the most promising is tried */
#define PATIENCE 8         /* rounds without fewer singles, before a patch is forced */

static const KikuCageMix mixes_of_nine[] = {
  [KIKU_LEVEL_EASY] = { 2, 4, { [2] = 62, 30, 8 } },
  [KIKU_LEVEL_MEDIUM] = { 2, 5, { [2] = 46, 34, 16, 4 } },
  [KIKU_LEVEL_HARD] = { 1, 6, { [2] = 26, 36, 25, 10, 3 } },
  [KIKU_LEVEL_EXPERT] = { 1, 7, { [2] = 18, 32, 28, 15, 5, 2 } },
};

static const KikuCageMix mixes_of_six[] = {
  [KIKU_LEVEL_EASY] = { 2, 4, { [2] = 66, 30, 4 } },
  [KIKU_LEVEL_MEDIUM] = { 2, 4, { [2] = 40, 42, 18 } },
  [KIKU_LEVEL_HARD] = { 2, 5, { [2] = 26, 42, 26, 6 } },
  [KIKU_LEVEL_EXPERT] = { 2, 5, { [2] = 20, 40, 30, 10 } },
};

typedef enum {
  EASIER = -1,
  HARDER = 1,
} Aim;

typedef struct {
  KikuGenerator *generator;
  const KikuCageMix *mix;
  KikuCageLayout layout;
  KikuGrade grade;
  guint n_idle_rounds;
} Merge;

static guint
count_singles (const Merge *self, const KikuCageLayout *layout)
{
  return kiku_cell_set_count (kiku_cage_layout_get_singles (layout, self->generator));
}

/* The most of @part such that none of them sees any other of @cells. */
static KikuCellSet
keep_closed (const KikuPuzzle *puzzle, KikuCellSet cells, KikuCellSet part)
{
  KikuCellSet before;

  do {
    before = part;
    KIKU_FOREACH_CELL (cell, before)
      if (!kiku_cell_set_is_subset (kiku_cell_set_intersection (puzzle->peers[cell], cells), part))
        kiku_cell_set_remove (&part, cell);
  } while (!kiku_cell_set_equal (part, before));
  return part;
}

/* Whether some cells with two digits can swap them, and leave every house and cage as good. That is
 * what most often spoils a layout, and it is far quicker to see than that the techniques fail. */
static gboolean
has_swap (const KikuGenerator *generator, const KikuPuzzle *puzzle)
{
  KikuCellSet holding[10] = { 0 };    /* the cells with each digit */
  KikuCellSet caged_with[10] = { 0 }; /* and the cells of their cages */

  for (guint cell = 0; cell < puzzle->shape->n_cells; cell++) {
    guint digit = generator->solution[cell];

    kiku_cell_set_add (&holding[digit], cell);
    caged_with[digit] = kiku_cell_set_union (
        caged_with[digit], puzzle->cages[kiku_puzzle_cage_of (puzzle, cell)].cells);
  }

  for (guint one = 1; one <= puzzle->shape->n_digits; one++) {
    for (guint other = 1; other < one; other++) {
      KikuCellSet cells = kiku_cell_set_union (holding[one], holding[other]);
      KikuCellSet loose = kiku_cell_set_intersection (
          cells, kiku_cell_set_intersection (caged_with[one], caged_with[other]));

      if (!kiku_cell_set_is_empty (keep_closed (puzzle, cells, loose)))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
try_layout (Merge *self, const KikuCageLayout *layout)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_cage_layout_to_puzzle (layout, self->generator);
  KikuGrade grade = has_swap (self->generator, puzzle)
                        ? KIKU_GRADE_TOO_HARD
                        : kiku_generator_grade (self->generator, puzzle);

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
  KikuCageLayout layout = self->layout;

  if (n_cages == 0 || g_cancellable_is_cancelled (self->generator->cancellable))
    return;

  for (guint i = 0; i < n_cages; i++)
    layout.cages[layout.n_cages++] = cages[i];
  if (!try_layout (self, &layout) && n_cages > 1) {
    merge_cages (self, cages, n_cages / 2);
    merge_cages (self, cages + n_cages / 2, n_cages - n_cages / 2);
  }
}

/* The singles of every grid that has too many. */
static KikuCellSet
find_excess (const Merge *self)
{
  const KikuShape *shape = self->generator->shape;
  KikuCellSet singles = kiku_cage_layout_get_singles (&self->layout, self->generator);
  KikuCellSet excess = KIKU_NO_CELLS;

  for (guint grid = 0; grid < shape->n_grids; grid++) {
    KikuCellSet own = kiku_cell_set_intersection (singles, shape->grids[grid].cell_set);

    if (kiku_cell_set_count (own) > self->mix->n_singles)
      excess = kiku_cell_set_union (excess, own);
  }
  return excess;
}

/* The cages within one or two steps of the cage of one of @cells, and their images. */
static KikuCellSet
pick_patch (Merge *self, KikuCellSet cells)
{
  KikuGenerator *generator = self->generator;
  guint heart = kiku_random_pick (&generator->random, cells);
  guint n_steps = 1 + kiku_random_below (&generator->random, 2);
  KikuCellSet near = kiku_cage_layout_get_cage_at (&self->layout, generator, heart);
  KikuCellSet patch = KIKU_NO_CELLS;

  while (n_steps-- > 0)
    near = kiku_cell_set_union (near, kiku_shape_get_border (generator->shape, near));
  KIKU_FOREACH_CELL (cell, near)
    patch =
        kiku_cell_set_union (patch, kiku_cage_layout_get_cage_at (&self->layout, generator, cell));
  return kiku_generator_add_images (generator, patch);
}

static KikuCageLayout
clear_patch (const KikuCageLayout *layout, KikuCellSet patch)
{
  KikuCageLayout rest = { 0 };

  for (guint i = 0; i < layout->n_cages; i++)
    if (!kiku_cell_set_intersects (layout->cages[i], patch))
      rest.cages[rest.n_cages++] = layout->cages[i];
  return rest;
}

/* Of a few cuts, the first with the fewest singles and, among those, furthest towards @aim. */
static KikuCageLayout
cut_patch (Merge *self, const KikuCageLayout *rest, KikuCellSet patch, Aim aim)
{
  KikuCageLayout best = *rest;
  guint fewest = G_MAXUINT;
  int furthest = 0;

  for (guint i = 0; i < CUTS_PER_ROUND; i++) {
    KikuCageLayout layout = *rest;
    guint n_singles;
    int lean;

    kiku_cage_layout_cut (&layout, self->generator, self->mix, patch);
    n_singles = count_singles (self, &layout);
    if (n_singles > fewest)
      continue;

    lean = aim * (int) kiku_cage_layout_get_vagueness (&layout, self->generator);
    if (n_singles < fewest || lean > furthest) {
      best = layout;
      fewest = n_singles;
      furthest = lean;
    }
  }
  return best;
}

static void
recut (Merge *self, KikuCellSet cells, Aim aim)
{
  KikuCellSet patch = pick_patch (self, cells);
  KikuCageLayout rest = clear_patch (&self->layout, patch);
  KikuCageLayout layout = cut_patch (self, &rest, patch, aim);
  guint before = count_singles (self, &self->layout);
  guint after = count_singles (self, &layout);

  if (self->n_idle_rounds == PATIENCE) {
    /* This may leave more singles than before, but in other places. */
    self->n_idle_rounds = 0;
    if (try_layout (self, &rest))
      merge_cages (self, layout.cages + rest.n_cages, layout.n_cages - rest.n_cages);
  } else if (after <= before && try_layout (self, &layout) && after < before) {
    self->n_idle_rounds = 0;
  } else if (aim == EASIER) {
    self->n_idle_rounds++;
  }
}

KikuPuzzle *
kiku_generator_merge (KikuGenerator *self)
{
  const KikuCageMix *mix =
      &(self->shape->n_digits == 6 ? mixes_of_six : mixes_of_nine)[self->level];
  Merge merge = { self, mix, .grade = KIKU_GRADE_TOO_EASY };
  KikuCageLayout plan = { 0 };

  kiku_cage_layout_cut (&plan, self, mix, self->shape->all_cells);
  merge_cages (&merge, plan.cages, plan.n_cages);

  for (guint round = 0; round < ROUNDS_PER_GRID * self->shape->n_grids &&
                        !g_cancellable_is_cancelled (self->cancellable);
       round++) {
    KikuCellSet excess = find_excess (&merge);

    if (!kiku_cell_set_is_empty (excess))
      recut (&merge, excess, EASIER);
    else if (merge.grade != KIKU_GRADE_RIGHT)
      recut (&merge, self->shape->all_cells, HARDER);
    else
      return kiku_cage_layout_to_puzzle (&merge.layout, self);
  }
  return NULL;
}
