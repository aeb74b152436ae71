/* An outline is what can be told of a puzzle at a glance: whether its givens and its cages are laid
 * out symmetrically, as most publishers' are, and how many cells and how much its cages hold.
 *
 * Every field is a sum over the givens or cages. So a change has an outline too, which is added to
 * the puzzle's, and millions of changes can be judged without being made. */

#pragma once

#include "core/kiku-puzzle.h"

G_BEGIN_DECLS

/* A half turn and four reflections. */
#define KIKU_N_IMAGES 5

typedef struct {
  guint64 givens[KIKU_N_IMAGES]; /* a hash of the pattern less that of its image */
  guint64 cages[KIKU_N_IMAGES];  /* likewise */
  guint64 boxes; /* on one 9×9 grid, 0 if each box has as many givens as the next */
  gint64 n_givens;
  gint64 n_caged;
  gint64 total;
} KikuOutline;

KikuOutline kiku_outline_of (const KikuPuzzle *puzzle);

/* @times is 1 to put something in, or -1 to take it out. */
void kiku_outline_add_given (KikuOutline *self, const KikuShape *shape, guint cell, int times);
void kiku_outline_add_cage (KikuOutline *self,
                            const KikuShape *shape,
                            const KikuCage *cage,
                            int times);

static inline KikuOutline
kiku_outline_add (KikuOutline a, const KikuOutline *b)
{
  for (guint i = 0; i < KIKU_N_IMAGES; i++) {
    a.givens[i] += b->givens[i];
    a.cages[i] += b->cages[i];
  }
  a.boxes += b->boxes;
  a.n_givens += b->n_givens;
  a.n_caged += b->n_caged;
  a.total += b->total;
  return a;
}

/* @pattern is an outline's givens or its cages. */
static inline gboolean
kiku_is_symmetric (const guint64 pattern[KIKU_N_IMAGES])
{
  for (guint i = 0; i < KIKU_N_IMAGES; i++)
    if (pattern[i] == 0)
      return TRUE;
  return FALSE;
}

/* @cell and its images under every symmetry that the givens have. */
KikuCellSet kiku_outline_find_orbit (const KikuOutline *self, const KikuShape *shape, guint cell);

/* The only one of @cells where a given would make a lopsided pattern symmetric, or KIKU_NO_CELL. */
guint kiku_find_gap_in_symmetry (const KikuPuzzle *puzzle, KikuCellSet cells);

G_END_DECLS
