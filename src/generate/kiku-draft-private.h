/* The stages of a recipe, and what they share.
 *
 * A recipe asks only questions that have one mathematical answer, so that the solvers can be
 * rewritten without changing a puzzle. Once the work is cancelled the answers mean nothing: every
 * stage then ends soon, and its result is thrown away. */

#pragma once

#include "core/kiku-puzzle-private.h"
#include "generate/kiku-level.h"
#include "generate/kiku-random-private.h"

G_BEGIN_DECLS

/* Two pairs of cells in one grid of a Samurai. Each pair lies side by side and both hold the same
 * two digits, so swapping within both gives another solution of that grid. One pair is in a shared
 * box. While neither has a clue or is split by a cage, only the other grid can settle them. */
typedef struct {
  KikuCellSet pairs[2];
} KikuTie;

typedef struct {
  KikuKind kind;
  KikuLevel level;
  const KikuShape *shape;
  KikuRandom random;
  GCancellable *cancellable;

  guint8 solution[KIKU_MAX_CELLS];
  guint n_ties;
  KikuTie ties[KIKU_MAX_GRIDS];
} KikuDraft;

typedef enum {
  KIKU_GRADE_TOO_EASY, /* the level before finishes it */
  KIKU_GRADE_RIGHT,
  KIKU_GRADE_TOO_HARD, /* the level does not finish it */
} KikuGrade;

/* Draws a new solution, and its ties if the level has them. */
void kiku_draft_fill (KikuDraft *self);

/* Each makes a puzzle of the level from the solution, or gives up with NULL. */
KikuPuzzle *kiku_draft_dig (KikuDraft *self);
KikuPuzzle *kiku_draft_merge (KikuDraft *self);

KikuGrade kiku_draft_grade (const KikuDraft *self, KikuPuzzle *puzzle);

G_END_DECLS
