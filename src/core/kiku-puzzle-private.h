/* A puzzle's fields, which the solvers read directly. */

#pragma once

#include "core/kiku-puzzle.h"
#include "core/kiku-shape-private.h"

G_BEGIN_DECLS

/* What only a Killer needs. Keeping it apart makes a classic puzzle one small allocation, which
 * counts when a list of millions is solved. */
typedef struct {
  guint16 cage_of[KIKU_MAX_CELLS];
  KikuCellSet peers[KIKU_MAX_CELLS];
  KikuCage cages[];
} KikuCageTable;

struct _KikuPuzzle {
  const KikuShape *shape;
  const KikuCellSet *peers; /* for each cell, the others in its houses and its cage */
  const KikuCage *cages;
  guint n_cages;
  KikuCageTable *cage_table; /* reference-counted; NULL without cages */
  guint8 givens[];
};

static inline guint
kiku_puzzle_cage_of (const KikuPuzzle *self, guint cell)
{
  return self->cage_table != NULL ? self->cage_table->cage_of[cell] : KIKU_NO_CAGE;
}

G_END_DECLS
