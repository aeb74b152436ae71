/* The stages of version 2 in order, and its numbers of clues. */

#include "generate/cages/kiku-merge-private.h"
#include "generate/v2/kiku-v2-private.h"
#include "search/kiku-search.h"

/* A 6×6 seldom turns out hard enough, and drawing its solution takes longer than digging it. */
#define DIGS_PER_SIX 8

/* Where digging may stop, from Easy up. A level with no number is dug all the way. */
static const guint8 n_clues[KIKU_N_NAMED_KINDS][KIKU_N_LEVELS] = {
  [KIKU_KIND_CLASSIC] = { 38, 30 },
  [KIKU_KIND_SAMURAI] = { 160, 125 },
  [KIKU_KIND_DIAGONAL] = { 34, 28, 24 },
  [KIKU_KIND_WINDOKU] = { 32, 26 },
  [KIKU_KIND_JIGSAW] = { 36, 28 },
  [KIKU_KIND_SIX] = { 16, 12 },
  [KIKU_KIND_FOUR] = { 6 },
  [KIKU_KIND_BUTTERFLY] = { 56, 44 },
  [KIKU_KIND_SOHEI] = { 128, 100 },
  [KIKU_KIND_WINDMILL] = { 140, 110 },
};

static KikuPuzzle *
make_puzzle (KikuGenerator *self)
{
  guint n_digs = self->kind == KIKU_KIND_SIX ? DIGS_PER_SIX : 1;
  KikuPuzzle *puzzle = NULL;

  if (!kiku_v2_fill (self))
    return NULL;
  if (kiku_kind_has_cages (self->kind))
    return kiku_generator_merge (self);

  for (guint i = 0; i < n_digs && puzzle == NULL; i++)
    puzzle = kiku_v2_dig (self, n_clues[self->kind][self->level]);
  return puzzle;
}

/* Such clues would pass for a Classic wherever a format leaves the regions out. */
static gboolean
is_unique_with_boxes (const KikuPuzzle *jigsaw)
{
  g_autoptr (KikuPuzzle) classic = kiku_puzzle_with_shape (jigsaw, kiku_shape_get_classic ());
  guint64 n_solutions = 0;

  kiku_search (classic, 2, NULL, NULL, &n_solutions, NULL, NULL);
  return n_solutions == 1;
}

static KikuPuzzle *
make_jigsaw (KikuGenerator *self)
{
  const KikuShape *sample = self->shape;
  g_autoptr (KikuShape) shape = kiku_v2_draw_regions (self);
  g_autoptr (KikuPuzzle) puzzle = NULL;

  if (shape == NULL)
    return NULL;

  self->shape = shape;
  puzzle = make_puzzle (self);
  self->shape = sample;
  return puzzle != NULL && !is_unique_with_boxes (puzzle) ? g_steal_pointer (&puzzle) : NULL;
}

KikuPuzzle *
kiku_v2_attempt (KikuGenerator *self)
{
  return self->shape->has_regions ? make_jigsaw (self) : make_puzzle (self);
}
