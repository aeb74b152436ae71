/* Lists a position's sums, and which of them each cell is in. */

#include <string.h>

#include "logic/kiku-balance-private.h"
#include "logic/kiku-sight-private.h"
#include "logic/kiku-sums-private.h"

/* With more cells, a sum is slow to fit and seldom rules anything out. */
#define MAX_TOTAL_CELLS 5
#define MAX_DIFFERENCE_CELLS 4

static void
set_sum (KikuSums *self, guint index, KikuSum sum)
{
  KikuFit *question = &self->questions[index];

  self->sums[index] = sum;
  *question = (KikuFit){ 0 };
  kiku_fit_init (question, self->position, sum.cells, sum.total);
  question->subtracted = sum.subtracted;
}

/* Of two ways to know about the same cells, the one with fewer houses is easier to follow. */
static void
add_sum (KikuSums *self, KikuSum sum)
{
  guint index = 0;

  while (index < self->n_sums && !kiku_cell_set_equal (self->sums[index].cells, sum.cells))
    index++;

  if (index < self->n_sums) {
    if (sum.n_houses < self->sums[index].n_houses)
      set_sum (self, index, sum);
  } else if (index < KIKU_MAX_SUMS && !kiku_cell_set_is_empty (sum.cells)) {
    set_sum (self, self->n_sums++, sum);
    KIKU_FOREACH_CELL (cell, sum.cells)
      if (self->n_of_cell[cell] < KIKU_MAX_SUMS_OF_CELL)
        self->of_cell[cell][self->n_of_cell[cell]++] = index;
  }
}

static void
add_cage (KikuSums *self, guint index)
{
  const KikuCage *cage = &self->position->puzzle->cages[index];

  add_sum (self,
           (KikuSum){ kiku_empty_in (self->position, cage->cells),
                      (int) cage->sum - (int) kiku_add_up_digits (self->position, cage->cells),
                      index });
}

static void
add_balance (const KikuBalance *balance, gpointer data)
{
  KikuSums *self = data;

  add_sum (self, kiku_balance_to_sum (balance, self->position));
}

/* Innies or outies come before the differences between them, which say less. */
static void
add_balances (KikuSums *self)
{
  KikuBalanceQuery query = { 1, KIKU_MAX_REGION, 1, MAX_TOTAL_CELLS,
                             .near = self->position->empty };

  kiku_find_balances (self->position, &query, add_balance, self);
  query.two_sided = TRUE;
  query.max_empty = MAX_DIFFERENCE_CELLS;
  kiku_find_balances (self->position, &query, add_balance, self);
}

KikuSums *
kiku_sums_new (const KikuPosition *position, KikuMemo *memo)
{
  KikuSums *self = g_new (KikuSums, 1);

  self->position = position;
  self->memo = memo;
  self->n_sums = 0;
  memset (self->n_of_cell, 0, sizeof self->n_of_cell);

  for (guint cage = 0; cage < position->puzzle->n_cages; cage++)
    add_cage (self, cage);
  if (position->puzzle->n_cages > 0)
    add_balances (self);
  kiku_sums_refit (self);
  return self;
}

void
kiku_sums_refit (KikuSums *self)
{
  for (guint i = 0; i < self->n_sums; i++) {
    const KikuFit *fit = kiku_sums_fit (self, i, self->position->candidates, 0);

    self->fits[i] = fit != NULL ? *fit : self->questions[i];
  }
}

int
kiku_sums_get_slack (const KikuSums *self, guint index, const KikuDigitSet *candidates)
{
  const KikuFit *fit = &self->fits[index];
  int least = 0;
  int greatest = 0;

  for (guint i = 0; i < fit->n_cells; i++) {
    int low = (int) kiku_digit_set_min (candidates[fit->cells[i]]);
    int high = (int) kiku_digit_set_max (candidates[fit->cells[i]]);

    if (low == 0)
      return -1;
    least += fit->subtracted >> i & 1 ? -high : low;
    greatest += fit->subtracted >> i & 1 ? -low : high;
  }
  return MIN (fit->sum - least, greatest - fit->sum);
}

guint
kiku_sums_list_inside (const KikuSums *self, KikuCellSet cells, guint16 *indices)
{
  guint count = 0;

  for (guint i = 0; i < self->n_sums; i++)
    if (self->fits[i].n_combinations > 1 && kiku_cell_set_is_subset (self->sums[i].cells, cells))
      indices[count++] = i;
  return count;
}

const KikuFit *
kiku_sums_suppose (KikuSums *self, guint index, KikuCandidate assumed)
{
  KikuFit *question = &self->questions[index];

  for (guint i = 0; i < question->n_cells; i++)
    question->allowed[i] = question->cells[i] == assumed.cell
                               ? kiku_digit_set_of (assumed.digit)
                               : self->position->candidates[question->cells[i]];
  question->with = 0;
  return kiku_memo_fit (self->memo, question);
}
