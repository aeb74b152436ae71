/* A position's fields, which the strategies read directly. The candidates are kept both by cell
 * and by digit, and only kiku-position.c changes them, so the two always agree. */

#pragma once

#include "core/kiku-position.h"
#include "core/kiku-puzzle-private.h"

G_BEGIN_DECLS

/* A plain assignment makes a scratch copy, which borrows the puzzle and must not be freed. */
struct _KikuPosition {
  KikuPuzzle *puzzle;
  KikuCellSet empty;
  KikuCellSet places[10]; /* the cells with each candidate; [0] stays empty */
  KikuDigitSet candidates[KIKU_MAX_CELLS];
  guint8 digits[KIKU_MAX_CELLS];
};

G_END_DECLS
