/* Makes a Classic or a Samurai by taking clues away from its solution, in a shuffled order. */

#include "generate/kiku-draft-private.h"
#include "search/kiku-search.h"

/* Easy and Medium have a set number of clues, laid out the same when turned upside down. */
typedef struct {
  guint n_clues[2]; /* for a Classic and a Samurai */
  guint fewest;     /* in any house */
  guint crowd;      /* houses with more than this are thinned first */
} Pattern;

static const Pattern patterns[] = {
  [KIKU_LEVEL_EASY] = { { 38, 160 }, 2, 5 },
  [KIKU_LEVEL_MEDIUM] = { { 30, 125 }, 1, 5 },
};

typedef struct {
  const KikuDraft *draft;
  KikuCellSet clues;
  guint16 order[KIKU_MAX_CELLS];
} Dig;

static KikuPuzzle *
make_puzzle (const KikuDraft *draft, KikuCellSet clues)
{
  guint8 givens[KIKU_MAX_CELLS] = { 0 };

  KIKU_FOREACH_CELL (cell, clues)
    givens[cell] = draft->solution[cell];
  return kiku_puzzle_new (draft->shape, givens, NULL, 0);
}

/* Whether @clues are enough. A Classic from Hard up needs only to be unique, and is graded at the
 * end. A search could take too long over a Samurai, so that stays within its level throughout. */
static gboolean
suffice (const KikuDraft *draft, KikuCellSet clues)
{
  g_autoptr (KikuPuzzle) puzzle = make_puzzle (draft, clues);
  guint64 n_solutions = 0;

  if (draft->kind != KIKU_KIND_CLASSIC || draft->level < KIKU_LEVEL_HARD)
    return kiku_draft_grade (draft, puzzle) != KIKU_GRADE_TOO_HARD;

  kiku_search (puzzle, 2, NULL, NULL, &n_solutions, draft->cancellable, NULL);
  return n_solutions == 1;
}

static void
try_removing (Dig *self, KikuCellSet cells)
{
  KikuCellSet rest = kiku_cell_set_difference (self->clues, cells);

  if (!g_cancellable_is_cancelled (self->draft->cancellable) && suffice (self->draft, rest))
    self->clues = rest;
}

/* Adds the cells that a half turn of the board takes @cells to. */
static KikuCellSet
add_opposites (const KikuShape *shape, KikuCellSet cells)
{
  KIKU_FOREACH_CELL (cell, cells)
    kiku_cell_set_add (&cells, shape->n_cells - 1 - cell);
  return cells;
}

/* Finds how many of @clues the emptiest and the fullest house of @cell have. */
static void
count_around (const KikuShape *shape, KikuCellSet clues, guint cell, guint *fewest, guint *most)
{
  *fewest = 9;
  *most = 0;
  for (guint i = 0; i < shape->cells[cell].n_houses; i++) {
    const KikuHouse *house = &shape->houses[shape->cells[cell].houses[i]];
    guint count = kiku_cell_set_count (kiku_cell_set_intersection (clues, house->cell_set));

    *fewest = MIN (*fewest, count);
    *most = MAX (*most, count);
  }
}

/* One pass over the pairs of clues that would leave a house with at least @crowd. */
static void
thin (Dig *self, const Pattern *pattern, guint n_clues, guint crowd)
{
  const KikuShape *shape = self->draft->shape;

  for (guint i = 0; i < shape->n_cells && kiku_cell_set_count (self->clues) > n_clues; i++) {
    guint cell = self->order[i];
    KikuCellSet pair = add_opposites (shape, kiku_cell_set_of (cell));
    guint fewest;
    guint most;

    if (cell >= shape->n_cells / 2 || !kiku_cell_set_has (self->clues, cell))
      continue;

    count_around (shape, kiku_cell_set_difference (self->clues, pair), cell, &fewest, &most);
    if (fewest >= pattern->fewest && most >= crowd)
      try_removing (self, pair);
  }
}

static gboolean
dig_to_pattern (Dig *self, KikuCellSet tied)
{
  const KikuShape *shape = self->draft->shape;
  const Pattern *pattern = &patterns[self->draft->level];
  guint n_clues = pattern->n_clues[shape->n_grids > 1];

  self->clues = kiku_cell_set_difference (shape->all_cells, add_opposites (shape, tied));
  if (n_clues % 2 == 0)
    kiku_cell_set_remove (&self->clues, shape->n_cells / 2);

  thin (self, pattern, n_clues, pattern->crowd);
  thin (self, pattern, n_clues, 0);
  return kiku_cell_set_count (self->clues) == n_clues;
}

/* One pass is enough: a clue that cannot be spared now is needed all the more later. */
static void
dig_all_the_way (Dig *self, KikuCellSet tied)
{
  const KikuShape *shape = self->draft->shape;

  self->clues = kiku_cell_set_difference (shape->all_cells, tied);
  for (guint i = 0; i < shape->n_cells; i++)
    if (kiku_cell_set_has (self->clues, self->order[i]))
      try_removing (self, kiku_cell_set_of (self->order[i]));
}

KikuPuzzle *
kiku_draft_dig (KikuDraft *self)
{
  g_autoptr (KikuPuzzle) puzzle = NULL;
  KikuCellSet tied = KIKU_NO_CELLS;
  Dig dig = { self };

  for (guint i = 0; i < self->n_ties; i++)
    for (guint pair = 0; pair < 2; pair++)
      tied = kiku_cell_set_union (tied, self->ties[i].pairs[pair]);
  kiku_random_order (&self->random, dig.order, self->shape->n_cells);

  if (self->level >= G_N_ELEMENTS (patterns))
    dig_all_the_way (&dig, tied);
  else if (!dig_to_pattern (&dig, tied))
    return NULL;

  puzzle = make_puzzle (self, dig.clues);
  return kiku_draft_grade (self, puzzle) == KIKU_GRADE_RIGHT ? g_steal_pointer (&puzzle) : NULL;
}
