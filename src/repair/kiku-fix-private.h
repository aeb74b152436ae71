/* A fix's fields, and how the mistake finder makes one. */

#pragma once

#include "repair/kiku-fix.h"

G_BEGIN_DECLS

struct _KikuFix {
  KikuFixKind kind;
  KikuPuzzle *repaired;
  KikuCellSet cells;
  guint cell;
  guint destination;
  guint cage;
  guint old_value;
  guint new_value;
};

/* Puts @digit in @destination instead of the given in @cell. Within one cell that is a change or,
 * with 0, a removal; otherwise it is a move, and @digit is the given. */
KikuFix *kiku_fix_new_for_given (const KikuPuzzle *puzzle,
                                 guint cell,
                                 guint destination,
                                 guint digit);

KikuFix *kiku_fix_new_for_cage (const KikuPuzzle *puzzle, guint cage, guint sum);

G_END_DECLS
