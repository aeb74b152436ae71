/* Finds the arrangements of a cage, or of any few cells with a known sum. */

#include <string.h>

#include "logic/kiku-fit-private.h"

typedef enum {
  UNTRIED,
  FITS,
  FAILS,
} Verdict;

void
kiku_fit_init (KikuFit *self, const KikuPosition *position, KikuCellSet cells, int sum)
{
  kiku_fit_clear (self, sum);
  KIKU_FOREACH_CELL (cell, cells) {
    if (position->digits[cell] != 0)
      self->sum -= position->digits[cell];
    else
      kiku_fit_add_cell (self, cell, position->candidates[cell]);
  }
}

/* Whether the digits @rest fit the cells from @i on. Their number fixes @i, so one verdict for each
 * set of digits serves every combination, and nine cells cost 512 visits instead of 9!. */
static gboolean
arrange (KikuFit *self, guint8 *verdicts, guint i, KikuDigitSet rest)
{
  if (i + 1 >= self->n_cells) {
    self->used[i] |= rest & self->allowed[i];
    return (rest & ~self->allowed[i]) == 0;
  }

  if (verdicts[rest] == UNTRIED) {
    verdicts[rest] = FAILS;
    KIKU_FOREACH_DIGIT (digit, rest & self->allowed[i]) {
      if (arrange (self, verdicts, i + 1, rest & ~kiku_digit_set_of (digit))) {
        self->used[i] |= kiku_digit_set_of (digit);
        verdicts[rest] = FITS;
      }
    }
  }
  return verdicts[rest] == FITS;
}

static void
clear_answer (KikuFit *self)
{
  memset (self->used, 0, sizeof self->used);
  self->n_combinations = 0;
}

gboolean
kiku_fit_distinct (KikuFit *self, KikuDigitSet with)
{
  guint8 verdicts[KIKU_ALL_DIGITS + 1] = { UNTRIED };
  KikuDigitSet possible = 0;
  guint n_listed;

  clear_answer (self);
  if (self->sum < 0 || self->n_cells == 0)
    return self->sum == 0;

  for (guint i = 0; i < self->n_cells; i++)
    possible |= self->allowed[i];

  n_listed = kiku_list_combinations (self->sum, self->n_cells, with, KIKU_ALL_DIGITS & ~possible,
                                     self->combinations);
  for (guint i = 0; i < n_listed; i++)
    if (arrange (self, verdicts, 0, self->combinations[i]))
      self->combinations[self->n_combinations++] = self->combinations[i];
  return self->n_combinations > 0;
}

typedef struct {
  KikuFit *fit;
  guint16 sees[9]; /* for each cell, a bit for each earlier cell that it sees */
  guint8 chosen[9];
} LooseSearch;

static gboolean
arrange_loosely (LooseSearch *search, guint i, int rest)
{
  KikuFit *fit = search->fit;
  KikuDigitSet allowed = fit->allowed[i];
  int n_later = (int) (fit->n_cells - i - 1);
  gboolean fits = FALSE;

  for (guint earlier = 0; earlier < i; earlier++)
    if (search->sees[i] >> earlier & 1)
      allowed &= ~kiku_digit_set_of (search->chosen[earlier]);

  for (int digit = MAX (1, rest - 9 * n_later); digit <= MIN (9, rest - n_later); digit++) {
    search->chosen[i] = digit;
    if (kiku_digit_set_has (allowed, digit) &&
        (n_later == 0 || arrange_loosely (search, i + 1, rest - digit))) {
      fit->used[i] |= kiku_digit_set_of (digit);
      fits = TRUE;
    }
  }
  return fits;
}

gboolean
kiku_fit_loosely (KikuFit *self, const KikuPuzzle *puzzle)
{
  LooseSearch search = { .fit = self };
  gboolean all_see = TRUE;

  for (guint i = 0; i < self->n_cells; i++) {
    for (guint earlier = 0; earlier < i; earlier++) {
      if (kiku_cell_set_has (puzzle->peers[self->cells[i]], self->cells[earlier]))
        search.sees[i] |= 1U << earlier;
      else
        all_see = FALSE;
    }
  }
  if (all_see)
    return kiku_fit_distinct (self, 0);

  clear_answer (self);
  return arrange_loosely (&search, 0, self->sum);
}

KikuDigitSet
kiku_fit_get_needed (const KikuFit *self)
{
  KikuDigitSet needed = self->n_combinations > 0 ? KIKU_ALL_DIGITS : 0;

  for (guint i = 0; i < self->n_combinations; i++)
    needed &= self->combinations[i];
  return needed;
}

gboolean
kiku_fit_needs_order (const KikuFit *self)
{
  KikuDigitSet used = 0;
  KikuDigitSet lost = 0;

  for (guint i = 0; i < self->n_cells; i++) {
    used |= self->used[i];
    lost |= self->allowed[i] & ~self->used[i];
  }
  return (used & lost) != 0;
}

/**
 * kiku_cage_list_combinations:
 * @digits: (array) (nullable): a digit for each cell of the board, with 0 for a blank
 * @allowed: (array) (nullable): for each cell of the board, the digits that it may take if it is
 *   blank; %NULL allows all of them
 * @combinations: (out caller-allocates) (array fixed-size=12): the combinations of the whole cage,
 *   its filled cells included, lowest digits first
 *
 * Lists the combinations whose digits can be shared out among the cage's cells.
 *
 * Returns: how many there are
 */
guint
kiku_cage_list_combinations (const KikuCage *self,
                             const guint8 *digits,
                             const KikuDigitSet *allowed,
                             KikuDigitSet combinations[KIKU_MAX_COMBINATIONS])
{
  KikuFit fit = { 0 };

  g_return_val_if_fail (self != NULL && combinations != NULL, 0);

  fit.sum = (int) self->sum;
  KIKU_FOREACH_CELL (cell, self->cells) {
    if (digits != NULL && digits[cell] != 0)
      kiku_fit_add_cell (&fit, cell, kiku_digit_set_of (digits[cell]));
    else
      kiku_fit_add_cell (&fit, cell, allowed != NULL ? allowed[cell] : KIKU_ALL_DIGITS);
  }

  kiku_fit_distinct (&fit, 0);
  memcpy (combinations, fit.combinations, fit.n_combinations * sizeof *combinations);
  return fit.n_combinations;
}
