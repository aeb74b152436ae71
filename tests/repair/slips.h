/* Plants the larger slips of copying, as they are made and with no use of the library's own idea of
 * them. Every choice is uniform. */

#pragma once

#include "plant.h"

typedef enum {
  SLIP_DRAGGED_CELL,
  SLIP_MERGED_CAGES,
  SLIP_SWAPPED_SUMS,
  SLIP_MISSING_CAGE,
  SLIP_SHIFTED_ROW,
  SLIP_SHIFTED_PART,
  SLIP_SWAPPED_CLUES,
  SLIP_TWO_SMALL, /* two that single fixes would undo */
  SLIP_ANY_TWO,
  SLIP_ONE_SMALL, /* to see that the larger ones do not crowd it out */
  N_SLIPS,
} Slip;

/* A copy of @puzzle that differs by the slip, or NULL if it has no place for one. */
KikuPuzzle *plant_slip (GRand *random, const KikuPuzzle *puzzle, Slip slip);

/* The place, from 0, of the repair that gives @original back; or -1. */
int find_true_repair (const KikuDiagnosis *diagnosis, const KikuPuzzle *original);

/* Makes three slips that single fixes would undo. It may give NULL. */
KikuPuzzle *plant_three (GRand *random, const KikuPuzzle *puzzle);

/* Whether the diagnosis's contradiction has no solution, and has one without any given or cage. */
gboolean is_irreducible (const KikuDiagnosis *diagnosis);

/* The cells whose given or cage differs. */
KikuCellSet find_changes (const KikuPuzzle *puzzle, const KikuPuzzle *original);
