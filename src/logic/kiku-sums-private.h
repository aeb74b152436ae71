/* The groups of empty cells in a position whose totals are known: what is left of each cage, and
 * the innies or outies of the 45 rule, or the innies less the outies. */

#pragma once

#include "logic/kiku-marks.h"
#include "logic/kiku-memo-private.h"

G_BEGIN_DECLS

/* Cages come first, so these limits only ever leave out some sums of the 45 rule. */
#define KIKU_MAX_SUMS 1000
#define KIKU_MAX_SUMS_OF_CELL 32

/* The most houses that the 45 rule adds up. */
#define KIKU_MAX_REGION 8

typedef struct {
  KikuCellSet cells;
  int total;
  guint cage; /* or KIKU_NO_CAGE if it comes from the 45 rule, on these houses */
  guint8 n_houses;
  guint8 houses[KIKU_MAX_REGION];
  guint16 subtracted; /* with both innies and outies: a bit for each outie, in reading order */
} KikuSum;

typedef struct {
  const KikuPosition *position;
  guint n_sums;
  KikuSum sums[KIKU_MAX_SUMS];
  KikuFit questions[KIKU_MAX_SUMS]; /* each sum's cells and total, ready to be fitted */
  KikuFit fits[KIKU_MAX_SUMS]; /* to the position itself; without combinations if nothing fits */
  guint8 n_of_cell[KIKU_MAX_CELLS];
  guint16 of_cell[KIKU_MAX_CELLS][KIKU_MAX_SUMS_OF_CELL];
  KikuMemo *memo;
} KikuSums;

/* @position and @memo must outlive them. Free them with g_free(). */
KikuSums *kiku_sums_new (const KikuPosition *position, KikuMemo *memo);

/* Catches up with a position that has lost candidates, but has the same empty cells. */
void kiku_sums_refit (KikuSums *self);

/* Fits a sum to @candidates, which has a set for each cell of the board, so that it holds the
 * digits @with. Returns NULL if nothing fits; otherwise the answer lasts until the next call. */
static inline const KikuFit *
kiku_sums_fit (KikuSums *self, guint index, const KikuDigitSet *candidates, KikuDigitSet with)
{
  KikuFit *question = &self->questions[index];

  for (guint i = 0; i < question->n_cells; i++)
    question->allowed[i] = candidates[question->cells[i]];
  question->with = with;
  return kiku_memo_fit (self->memo, question);
}

/* How far a sum's total is from the least or the greatest that @candidates add up to, whichever is
 * nearer. It is negative if they cannot reach the total. */
int kiku_sums_get_slack (const KikuSums *self, guint index, const KikuDigitSet *candidates);

/* Lists the sums within @cells that have a choice of combinations, and returns how many. */
guint kiku_sums_list_inside (const KikuSums *self, KikuCellSet cells, guint16 *indices);

/* Fits a sum to the position's own candidates, but with one of them placed. */
const KikuFit *kiku_sums_suppose (KikuSums *self, guint index, KikuCandidate assumed);

G_END_DECLS
