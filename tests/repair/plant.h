/* Plants copying mistakes in puzzles, and looks for their cures in a diagnosis. Every choice is
 * uniform, so that the mistakes share none of the ranking's beliefs. */

#pragma once

#include <kiku.h>

typedef enum {
  MISTAKE_WRONG_DIGIT,
  MISTAKE_WRONG_CELL,
  MISTAKE_STRAY_CLUE,
  MISTAKE_WRONG_SUM,
  MISTAKE_MISSING_CLUE,
  N_MISTAKES,
} Mistake;

/* A copy of @puzzle with the mistake, or NULL if it has no place for one. */
KikuPuzzle *plant_mistake (GRand *random, const KikuPuzzle *puzzle, Mistake mistake);

/* The place, from 0, of the fix that gives @original back; or -1. */
int find_true_fix (const KikuDiagnosis *diagnosis, const KikuPuzzle *original);

/* The first cell whose given differs, or KIKU_NO_CELL. */
guint find_changed_cell (const KikuPuzzle *puzzle, const KikuPuzzle *original);

/* The puzzle with this number in a series of generated ones, which takes the levels in turn. */
KikuPuzzle *generate_numbered (KikuKind kind, guint series, guint number);
