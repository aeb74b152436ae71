/* Taking clues from a solution while the level still finishes the puzzle. Each version chooses
 * which clues to try, and when to stop. */

#pragma once

#include "generate/clues/kiku-slate-private.h"
#include "generate/kiku-generator-private.h"

G_BEGIN_DECLS

typedef struct {
  const KikuGenerator *generator;
  KikuCellSet clues;
  KikuSlate slate;         /* of the clues */
  gboolean is_hard_enough; /* whether the level before no longer finishes them */
} KikuDig;

/* Starts with a clue in every cell. */
void kiku_dig_init (KikuDig *self, const KikuGenerator *generator);

/* Removes the clues in @cells if the level still finishes the puzzle, each of their houses keeps at
 * least @fewest, and one of those at least @crowd. Returns whether it did. */
gboolean kiku_dig_try (KikuDig *self, KikuCellSet cells, guint fewest, guint crowd);

/* The puzzle, or NULL if it is too easy. */
KikuPuzzle *kiku_dig_finish (const KikuDig *self);

static inline guint
kiku_dig_count_clues (const KikuDig *self)
{
  return self->slate.shape->n_cells - self->slate.n_empty;
}

G_END_DECLS
