/* A suspect is a given or a cage that could be to blame for a puzzle's not having one solution. */

#pragma once

#include "core/kiku-puzzle.h"

G_BEGIN_DECLS

typedef struct {
  KikuCellSet givens;
  KikuCellSet cages;  /* by their first cells; there are none if cages overlap */
  KikuCellSet places; /* where a given that is changed, moved or added could do any good */
  gint64 shortfall;   /* what the cages lack of the total of a board that they cover, or 0 */
} KikuSuspects;

KikuSuspects kiku_find_suspects (const KikuPuzzle *puzzle);

/* The cells that the given in @cell could move to. */
KikuCellSet kiku_find_empty_neighbours (const KikuPuzzle *puzzle, guint cell);

G_END_DECLS
