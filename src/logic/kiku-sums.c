/* Lists a position's sums, and remembers recent fits: one guess after another leaves a cage with
 * the same candidates. */

#include <string.h>

#include "logic/kiku-balance-private.h"
#include "logic/kiku-sight-private.h"
#include "logic/kiku-sums-private.h"

/* As for `innies-outies`. With more, a sum is slow to fit and seldom rules anything out. */
#define MAX_BALANCE_CELLS 4

#define MEMO_BITS 13

struct _KikuFitMemo {
  guint owner; /* the index of the sum plus one, or 0 if unused */
  gboolean fits;
  KikuFit fit;
};

/* Keeps only the empty cells of @sum, and what is left of its total. */
static void
add_sum (KikuSums *self, KikuSum sum)
{
  KikuCellSet empty = kiku_cell_set_intersection (sum.cells, self->position->empty);
  guint index = self->n_sums;

  if (index == KIKU_MAX_SUMS || kiku_cell_set_is_empty (empty))
    return;
  for (guint i = 0; i < index; i++)
    if (kiku_cell_set_equal (self->sums[i].cells, empty))
      return;

  self->blanks[index] = (KikuFit){ 0 };
  kiku_fit_init (&self->blanks[index], self->position, sum.cells, sum.total);
  sum.cells = empty;
  sum.total = self->blanks[index].sum;
  self->sums[self->n_sums++] = sum;
  KIKU_FOREACH_CELL (cell, empty)
    if (self->n_of_cell[cell] < KIKU_MAX_SUMS_OF_CELL)
      self->of_cell[cell][self->n_of_cell[cell]++] = index;
}

static void
add_balance (const KikuBalance *balance, gpointer data)
{
  KikuSums *self = data;
  const KikuPosition *position = self->position;
  KikuSum sum = { .cage = KIKU_NO_CAGE, .n_houses = balance->n_houses };

  memcpy (sum.houses, balance->houses, sizeof sum.houses);
  if (kiku_cell_set_intersects (balance->innies, position->empty)) {
    sum.cells = balance->innies;
    sum.total = balance->difference + (int) kiku_add_up_digits (position, balance->outies);
  } else {
    sum.cells = balance->outies;
    sum.total = (int) kiku_add_up_digits (position, balance->innies) - balance->difference;
  }
  add_sum (self, sum);
}

KikuSums *
kiku_sums_new (const KikuPosition *position)
{
  KikuSums *self = g_new (KikuSums, 1);
  const KikuPuzzle *puzzle = position->puzzle;
  KikuBalanceQuery query = { 1, 3, 1, MAX_BALANCE_CELLS, FALSE, position->empty };

  self->position = position;
  self->n_sums = 0;
  self->memos = puzzle->n_cages > 0 ? g_new0 (KikuFitMemo, 1 << MEMO_BITS) : NULL;
  memset (self->n_of_cell, 0, sizeof self->n_of_cell);

  for (guint cage = 0; cage < puzzle->n_cages; cage++)
    add_sum (self, (KikuSum){ puzzle->cages[cage].cells, (int) puzzle->cages[cage].sum, cage });
  if (puzzle->n_cages > 0)
    kiku_find_balances (position, &query, add_balance, self);
  return self;
}

void
kiku_sums_free (KikuSums *self)
{
  g_free (self->memos);
  g_free (self);
}

const KikuFit *
kiku_sums_fit (KikuSums *self, guint index, const KikuDigitSet *candidates)
{
  const KikuFit *blank = &self->blanks[index];
  guint64 hash = index;
  KikuFitMemo *memo;
  guint different;

  /* Fibonacci hashing: the factor is 2^64 over the golden ratio. */
  for (guint i = 0; i < blank->n_cells; i++)
    hash = (hash << 9 ^ hash >> 55) ^ candidates[blank->cells[i]];
  memo = &self->memos[hash * 0x9e3779b97f4a7c15 >> (64 - MEMO_BITS)];

  different = memo->owner ^ (index + 1);
  for (guint i = 0; i < blank->n_cells; i++)
    different |= memo->fit.allowed[i] ^ candidates[blank->cells[i]];

  if (different) {
    memo->owner = index + 1;
    memo->fit = *blank;
    for (guint i = 0; i < blank->n_cells; i++)
      memo->fit.allowed[i] = candidates[blank->cells[i]];
    memo->fits = kiku_fit_loosely (&memo->fit, self->position->puzzle);
  }
  return memo->fits ? &memo->fit : NULL;
}
