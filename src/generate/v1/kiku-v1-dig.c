/* Makes a Classic or a Samurai by taking clues away from its solution, in a shuffled order. */

#include "generate/clues/kiku-dig-private.h"
#include "generate/kiku-grade-private.h"
#include "generate/v1/kiku-v1-private.h"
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

/* The one cell that a half turn leaves in place. */
static guint
get_middle (const KikuShape *shape)
{
  return shape->n_cells / 2;
}

/* One pass over the pairs of clues that start before the cell @end, until @n_clues are left. */
static void
thin (KikuDig *self, const guint16 *order, guint end, guint n_clues, guint fewest, guint crowd)
{
  const KikuGenerator *generator = self->generator;

  for (guint i = 0; i < generator->shape->n_cells && kiku_dig_count_clues (self) > n_clues &&
                    !g_cancellable_is_cancelled (generator->cancellable);
       i++)
    if (order[i] < end && kiku_cell_set_has (self->clues, order[i]))
      kiku_dig_try (self, kiku_generator_add_images (generator, kiku_cell_set_of (order[i])),
                    fewest, crowd);
}

static gboolean
dig_to_pattern (KikuDig *self, const guint16 *order)
{
  const KikuShape *shape = self->generator->shape;
  const Pattern *pattern = &patterns[self->generator->level];
  guint n_clues = pattern->n_clues[shape->n_grids > 1];
  guint middle = get_middle (shape);

  if (n_clues % 2 == 0 && !kiku_dig_try (self, kiku_cell_set_of (middle), 0, 0))
    return FALSE;

  thin (self, order, middle, n_clues, pattern->fewest, pattern->crowd);
  thin (self, order, middle, n_clues, pattern->fewest, 0);
  return kiku_dig_count_clues (self) == n_clues;
}

/* A Classic from Hard up needs only to stay unique, and is graded at the end. One pass is enough: a
 * clue that cannot be spared now is needed all the more later. */
static KikuPuzzle *
dig_while_unique (const KikuGenerator *generator, const guint16 *order)
{
  KikuCellSet clues = generator->shape->all_cells;
  g_autoptr (KikuPuzzle) puzzle = NULL;

  for (guint i = 0; i < generator->shape->n_cells; i++) {
    g_autoptr (KikuPuzzle) without = NULL;
    guint64 n_solutions = 0;

    kiku_cell_set_remove (&clues, order[i]);
    without = kiku_generator_reveal (generator, clues);
    kiku_search (without, 2, NULL, NULL, &n_solutions, generator->cancellable, NULL);
    if (n_solutions != 1)
      kiku_cell_set_add (&clues, order[i]);
  }

  puzzle = kiku_generator_reveal (generator, clues);
  return kiku_generator_grade (generator, puzzle) == KIKU_GRADE_RIGHT ? g_steal_pointer (&puzzle)
                                                                      : NULL;
}

KikuPuzzle *
kiku_v1_dig (KikuGenerator *self)
{
  gboolean has_pattern = self->level < G_N_ELEMENTS (patterns);
  guint16 order[KIKU_MAX_CELLS] = { 0 };
  KikuDig dig;

  kiku_random_order (&self->random, order, self->shape->n_cells);
  if (self->kind == KIKU_KIND_CLASSIC && !has_pattern)
    return dig_while_unique (self, order);

  kiku_dig_init (&dig, self);
  if (!kiku_dig_try (&dig, self->tied, 0, 0))
    return NULL;

  if (!has_pattern)
    thin (&dig, order, get_middle (self->shape) + 1, 0, 0, 0);
  else if (!dig_to_pattern (&dig, order))
    return NULL;
  return kiku_dig_finish (&dig);
}
