/* Takes clues from a solution in a shuffled order, each with its images. */

#include "generate/clues/kiku-dig-private.h"
#include "generate/v2/kiku-v2-private.h"

/* The clues that every house keeps. */
static guint
get_fewest (const KikuGenerator *generator)
{
  return generator->level == KIKU_LEVEL_EASY ? generator->shape->n_digits / 4 : 0;
}

static gboolean
is_first_image (const KikuGenerator *generator, guint cell)
{
  guint image = generator->moved[cell];

  while (image > cell)
    image = generator->moved[image];
  return image == cell;
}

/* One pass over the clues, which ends once they are few and hard enough. */
static void
thin (KikuDig *self, const guint16 *order, guint n_clues, guint crowd)
{
  const KikuGenerator *generator = self->generator;
  guint n_cells = generator->shape->n_cells;

  for (guint i = 0; i < n_cells && !g_cancellable_is_cancelled (generator->cancellable); i++) {
    if (self->is_hard_enough && kiku_dig_count_clues (self) <= n_clues)
      break;
    if (kiku_cell_set_has (self->clues, order[i]) && is_first_image (generator, order[i]))
      kiku_dig_try (self, kiku_generator_add_images (generator, kiku_cell_set_of (order[i])),
                    get_fewest (generator), crowd);
  }
}

KikuPuzzle *
kiku_v2_dig (KikuGenerator *self, guint n_clues)
{
  const KikuShape *shape = self->shape;
  guint16 order[KIKU_MAX_CELLS] = { 0 };
  KikuDig dig;

  kiku_dig_init (&dig, self);
  if (!kiku_dig_try (&dig, self->tied, get_fewest (self), 0))
    return NULL;

  kiku_random_order (&self->random, order, shape->n_cells);
  if (self->level == KIKU_LEVEL_EASY)
    thin (&dig, order, n_clues, (shape->n_digits + 1) / 2);
  thin (&dig, order, n_clues, 0);
  return kiku_dig_finish (&dig);
}
