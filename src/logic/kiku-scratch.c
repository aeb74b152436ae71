/* Every cell, house and sum is a rule. Removing a candidate queues the rules that it touches, and
 * the queues are first in, first out, so the nearest consequences come first. Sums are dearer, both
 * to work out and to read, so they wait until the singles are done. */

#include <string.h>

#include "logic/kiku-balance-private.h"
#include "logic/kiku-scratch-private.h"
#include "logic/kiku-sight-private.h"

/* A power of two, and at least the number of cells and houses together. */
#define QUEUE_SIZE 1024
#define MAX_SUMS_OF_CELL 32

typedef struct {
  guint head;
  guint tail;
  guint16 items[QUEUE_SIZE];
  guint8 holds[QUEUE_SIZE];
} Queue;

struct _KikuScratch {
  const KikuPosition *position;
  const KikuPuzzle *puzzle;
  GArray *sums;
  guint8 n_sums_of[KIKU_MAX_CELLS];
  guint16 sums_of[KIKU_MAX_CELLS][MAX_SUMS_OF_CELL];

  Queue singles; /* cells, and houses from KIKU_MAX_CELLS up */
  Queue unfitted;
  KikuBoard *board;
  KikuTrail *trail; /* or NULL */
  gboolean broken;
  KikuImplication last_break;
};

static void
push (Queue *queue, guint item)
{
  if (!queue->holds[item]) {
    queue->holds[item] = TRUE;
    queue->items[queue->tail++ % QUEUE_SIZE] = item;
  }
}

static gboolean
pop (Queue *queue, guint *item)
{
  if (queue->head == queue->tail)
    return FALSE;

  *item = queue->items[queue->head++ % QUEUE_SIZE];
  queue->holds[*item] = FALSE;
  return TRUE;
}

static void
add_sum (KikuScratch *self, KikuCellSet cells, int total, guint cage)
{
  KikuSum sum = { kiku_cell_set_intersection (cells, self->position->empty),
                  total - (int) kiku_add_up_digits (self->position, cells), cage };

  if (self->sums->len == QUEUE_SIZE || kiku_cell_set_is_empty (sum.cells))
    return;
  for (guint i = 0; i < self->sums->len; i++)
    if (kiku_cell_set_equal (g_array_index (self->sums, KikuSum, i).cells, sum.cells))
      return;

  KIKU_FOREACH_CELL (cell, sum.cells)
    if (self->n_sums_of[cell] < MAX_SUMS_OF_CELL)
      self->sums_of[cell][self->n_sums_of[cell]++] = self->sums->len;
  g_array_append_val (self->sums, sum);
}

static void
add_balance (const KikuBalance *balance, gpointer data)
{
  KikuScratch *self = data;
  const KikuPosition *position = self->position;

  if (kiku_cell_set_intersects (balance->innies, position->empty))
    add_sum (self, balance->innies,
             balance->difference + (int) kiku_add_up_digits (position, balance->outies),
             KIKU_NO_CAGE);
  else
    add_sum (self, balance->outies,
             (int) kiku_add_up_digits (position, balance->innies) - balance->difference,
             KIKU_NO_CAGE);
}

KikuScratch *
kiku_scratch_new (const KikuPosition *position, guint max_sum_cells)
{
  KikuScratch *self = g_new0 (KikuScratch, 1);
  const KikuPuzzle *puzzle = position->puzzle;

  self->position = position;
  self->puzzle = puzzle;
  self->sums = g_array_new (FALSE, FALSE, sizeof (KikuSum));
  for (guint cage = 0; cage < puzzle->n_cages; cage++)
    add_sum (self, puzzle->cages[cage].cells, (int) puzzle->cages[cage].sum, cage);
  if (puzzle->n_cages > 0)
    kiku_find_balances (position,
                        &(KikuBalanceQuery){ 1, 3, 1, max_sum_cells, FALSE, position->empty },
                        add_balance, self);
  return self;
}

void
kiku_scratch_free (KikuScratch *self)
{
  g_array_unref (self->sums);
  g_free (self);
}

/* All that the removals so far of @digits from @cells rest on. */
static KikuCellSet
get_grounds (const KikuTrail *trail, KikuCellSet cells, KikuDigitSet digits)
{
  KikuCellSet grounds = KIKU_NO_CELLS;

  KIKU_FOREACH_DIGIT (digit, trail != NULL ? digits : 0)
    KIKU_FOREACH_CELL (cell, kiku_cell_set_intersection (cells, trail->removed[digit]))
      grounds = kiku_cell_set_union (grounds, trail->proofs[trail->causes[cell][digit]]);
  return grounds;
}

static void
record (KikuScratch *self, KikuImplication implication, KikuCellSet grounds)
{
  KikuTrail *trail = self->trail;

  if (trail == NULL || self->broken)
    return;

  kiku_cell_set_add (&grounds, trail->length);
  trail->proofs[trail->length] = grounds;
  trail->implications[trail->length++] = implication;
}

static void
fail (KikuScratch *self, KikuImplication implication, KikuCellSet cells, KikuDigitSet digits)
{
  if (self->broken)
    return;

  record (self, implication, get_grounds (self->trail, cells, digits));
  self->last_break = implication;
  self->broken = TRUE;
}

/* Removes candidates, because of the implication that was recorded last. */
static void
remove_digits (KikuScratch *self, guint cell, KikuDigitSet digits)
{
  const KikuCellInfo *info = &self->puzzle->shape->cells[cell];
  KikuDigitSet lost = self->board->candidates[cell] & digits;
  KikuDigitSet left = self->board->candidates[cell] & ~digits;

  if (lost == 0 || self->broken)
    return;

  self->board->candidates[cell] = left;
  KIKU_FOREACH_DIGIT (digit, self->trail != NULL ? lost : 0) {
    kiku_cell_set_add (&self->trail->removed[digit], cell);
    self->trail->causes[cell][digit] = self->trail->length - 1;
  }

  if (left == 0)
    fail (self, (KikuImplication){ KIKU_BROKEN_CELL, cell }, kiku_cell_set_of (cell),
          KIKU_ALL_DIGITS);
  else if ((left & (left - 1)) == 0)
    push (&self->singles, cell);
  for (guint i = 0; i < info->n_houses; i++)
    push (&self->singles, KIKU_MAX_CELLS + info->houses[i]);
  for (guint i = 0; i < self->n_sums_of[cell]; i++)
    push (&self->unfitted, self->sums_of[cell][i]);
}

static void
place (KikuScratch *self, guint cell, KikuDigitSet digit)
{
  KikuBoard *board = self->board;

  kiku_cell_set_remove (&board->open, cell);
  remove_digits (self, cell, ~digit);
  KIKU_FOREACH_CELL (peer, kiku_cell_set_intersection (board->open, self->puzzle->peers[cell]))
    if (board->candidates[peer] & digit)
      remove_digits (self, peer, digit);
}

static void
check_cell (KikuScratch *self, guint cell)
{
  KikuDigitSet digit = self->board->candidates[cell];

  if (!kiku_cell_set_has (self->board->open, cell))
    return;

  if (self->trail != NULL)
    record (self, (KikuImplication){ KIKU_LAST_IN_CELL, cell, 0, digit },
            get_grounds (self->trail, kiku_cell_set_of (cell), KIKU_ALL_DIGITS));
  place (self, cell, digit);
}

static void
check_house (KikuScratch *self, guint index)
{
  const KikuHouse *house = &self->puzzle->shape->houses[index];
  const KikuDigitSet *candidates = self->board->candidates;
  KikuDigitSet once = 0;
  KikuDigitSet twice = 0;

  for (guint i = 0; i < 9; i++) {
    twice |= once & candidates[house->cells[i]];
    once |= candidates[house->cells[i]];
  }

  if (once != KIKU_ALL_DIGITS) {
    KikuDigitSet missing = kiku_digit_set_of (kiku_digit_set_min (KIKU_ALL_DIGITS & ~once));

    fail (self, (KikuImplication){ KIKU_BROKEN_HOUSE, 0, index, missing }, house->cell_set,
          missing);
    return;
  }

  for (guint i = 0; i < 9; i++) {
    guint cell = house->cells[i];
    KikuDigitSet digit = kiku_digit_set_of (kiku_digit_set_min (candidates[cell] & ~twice));

    if (digit == 0 || digit == candidates[cell])
      continue;
    if (self->trail != NULL)
      record (self, (KikuImplication){ KIKU_LAST_IN_HOUSE, cell, index, digit },
              get_grounds (self->trail, house->cell_set, digit));
    place (self, cell, digit); /* which queues this house again */
    return;
  }
}

/* Takes a digit that the sum must include from the cells that see all of its places there. */
static void
use_needed (KikuScratch *self,
            const KikuSum *sum,
            const KikuFit *fit,
            guint digit,
            KikuCellSet grounds)
{
  KikuDigitSet digits = kiku_digit_set_of (digit);
  KikuCellSet watchers = self->board->open;
  gboolean recorded = FALSE;

  for (guint i = 0; i < fit->n_cells; i++)
    if (fit->used[i] & digits)
      watchers = kiku_cell_set_intersection (watchers, self->puzzle->peers[fit->cells[i]]);

  KIKU_FOREACH_CELL (cell, watchers) {
    if ((self->board->candidates[cell] & digits) == 0)
      continue;
    if (!recorded)
      record (self, (KikuImplication){ KIKU_NEEDED_BY_SUM, 0, 0, digits, *sum }, grounds);
    recorded = TRUE;
    remove_digits (self, cell, digits);
  }
}

static void
check_sum (KikuScratch *self, const KikuSum *sum)
{
  KikuBoard *board = self->board;
  KikuCellSet grounds = get_grounds (self->trail, sum->cells, KIKU_ALL_DIGITS);
  KikuFit fit;

  kiku_fit_clear (&fit, sum->total);
  KIKU_FOREACH_CELL (cell, sum->cells) {
    if (kiku_cell_set_has (board->open, cell))
      kiku_fit_add_cell (&fit, cell, board->candidates[cell]);
    else
      fit.sum -= (int) kiku_digit_set_min (board->candidates[cell]);
  }

  if (!kiku_fit_loosely (&fit, self->puzzle)) {
    fail (self, (KikuImplication){ .kind = KIKU_BROKEN_SUM, .sum = *sum }, sum->cells,
          KIKU_ALL_DIGITS);
    return;
  }

  for (guint i = 0; i < fit.n_cells; i++) {
    if ((board->candidates[fit.cells[i]] & ~fit.used[i]) == 0)
      continue;
    record (self, (KikuImplication){ KIKU_LEFT_BY_SUM, fit.cells[i], 0, fit.used[i], *sum },
            grounds);
    if (kiku_digit_set_count (fit.used[i]) == 1)
      place (self, fit.cells[i], fit.used[i]);
    else
      remove_digits (self, fit.cells[i], ~fit.used[i]);
  }
  KIKU_FOREACH_DIGIT (digit, kiku_fit_get_needed (&fit))
    use_needed (self, sum, &fit, digit, grounds);
}

/* One rule records at most nine narrowed cells, nine needed digits and a break. */
static gboolean
has_room (const KikuTrail *trail)
{
  return trail == NULL || trail->length + 9 + 9 + 1 <= KIKU_MAX_TRAIL;
}

static gboolean
follow (KikuScratch *self, KikuBoard *board, KikuCandidate assumed, KikuTrail *trail)
{
  KikuDigitSet digit = kiku_digit_set_of (assumed.digit);
  guint rule;

  self->board = board;
  self->trail = trail;
  self->broken = FALSE;
  record (self, (KikuImplication){ KIKU_ASSUMED, assumed.cell, 0, digit }, KIKU_NO_CELLS);
  place (self, assumed.cell, digit);

  /* A cell that had one candidate from the start has lost none, so its sums are not yet queued. */
  for (guint i = 0; i < self->n_sums_of[assumed.cell]; i++)
    push (&self->unfitted, self->sums_of[assumed.cell][i]);

  while (!self->broken && has_room (trail)) {
    if (pop (&self->singles, &rule))
      rule < KIKU_MAX_CELLS ? check_cell (self, rule) : check_house (self, rule - KIKU_MAX_CELLS);
    else if (pop (&self->unfitted, &rule))
      check_sum (self, &g_array_index (self->sums, KikuSum, rule));
    else
      break;
  }

  while (pop (&self->singles, &rule) || pop (&self->unfitted, &rule))
    continue;
  return !self->broken;
}

void
kiku_board_init (KikuBoard *board, const KikuPosition *position)
{
  board->open = position->empty;
  for (guint cell = 0; cell < position->puzzle->shape->n_cells; cell++)
    board->candidates[cell] =
        position->candidates[cell] | kiku_digit_set_of (position->digits[cell]);
}

gboolean
kiku_scratch_assume (KikuScratch *self, KikuBoard *board, KikuCandidate assumed)
{
  return follow (self, board, assumed, NULL);
}

gboolean
kiku_scratch_trace (KikuScratch *self, KikuCandidate assumed, KikuTrail *trail)
{
  KikuBoard board;
  gboolean holds;

  kiku_board_init (&board, self->position);
  trail->length = 0;
  memset (trail->removed, 0, sizeof trail->removed);
  holds = follow (self, &board, assumed, trail);
  self->board = NULL;
  return holds;
}

const KikuImplication *
kiku_scratch_get_break (const KikuScratch *self)
{
  return &self->last_break;
}
