/* Every cell, house and sum is a rule. Removing a candidate queues the rules that it touches, and
 * the queues are first in, first out, so the nearest consequences come first. Sums are dearer, both
 * to work out and to read, so they wait until the singles are done, and patterns wait for them. */

#include <string.h>

#include "logic/kiku-scratch-private.h"
#include "logic/kiku-sight-private.h"

#define QUEUE_SIZE 1024

G_STATIC_ASSERT (QUEUE_SIZE > KIKU_MAX_CELLS + KIKU_MAX_HOUSES && QUEUE_SIZE > KIKU_MAX_SUMS);

typedef struct {
  guint head;
  guint tail;
  guint16 items[QUEUE_SIZE];
  guint8 holds[QUEUE_SIZE];
} Queue;

/* A sum with this much slack hardly ever rules anything out, and is the slowest kind to fit. Digits
 * that must all differ have less room than their slack suggests. */
#define AMPLE_SLACK 10
#define AMPLE_SLACK_IF_DISTINCT 15

#define MAX_OVERLAPS 24

/* A sum whose digits differ, with several cells in a house. */
typedef struct {
  guint16 sum;
  guint16 outside; /* a bit for each of the house's other cells */
} Overlap;

struct _KikuScratch {
  KikuSums *sums;
  const KikuPuzzle *puzzle;
  KikuScratchRules rules;
  guint n_overlaps[KIKU_MAX_HOUSES];
  Overlap overlaps[KIKU_MAX_HOUSES][MAX_OVERLAPS];

  Queue singles; /* cells, and houses from KIKU_MAX_CELLS up */
  Queue unfitted;
  Queue patterns;                     /* houses */
  KikuDigitSet lost[KIKU_MAX_HOUSES]; /* the digits with fewer places since a house's last turn */

  KikuScratchBoard *board;
  KikuTrail *trail; /* or NULL */
  gboolean stopped; /* by a break, or by a full trail */
  KikuMove last_break;
};

static inline void
push (Queue *queue, guint item)
{
  queue->items[queue->tail % QUEUE_SIZE] = item;
  queue->tail += !queue->holds[item];
  queue->holds[item] = TRUE;
}

static inline gboolean
pop (Queue *queue, guint *item)
{
  if (queue->head == queue->tail)
    return FALSE;

  *item = queue->items[queue->head++ % QUEUE_SIZE];
  queue->holds[*item] = FALSE;
  return TRUE;
}

static void
list_overlaps (KikuScratch *self, guint index)
{
  const KikuShape *shape = self->puzzle->shape;
  const KikuHouse *house = &shape->houses[index];

  for (guint sum = 0; sum < self->sums->n_sums && self->n_overlaps[index] < MAX_OVERLAPS; sum++) {
    guint outside = 0;

    for (guint i = 0; i < shape->n_digits; i++)
      outside |= !kiku_cell_set_has (self->sums->sums[sum].cells, house->cells[i]) << i;
    if (self->sums->fits[sum].n_combinations > 1 &&
        kiku_digit_set_count (outside) + 2 <= shape->n_digits)
      self->overlaps[index][self->n_overlaps[index]++] = (Overlap){ sum, outside };
  }
}

KikuScratch *
kiku_scratch_new (KikuSums *sums, KikuScratchRules rules)
{
  KikuScratch *self = g_new0 (KikuScratch, 1);

  self->sums = sums;
  self->puzzle = sums->position->puzzle;
  self->rules = rules;
  if (rules == KIKU_SCRATCH_THOROUGH)
    for (guint house = 0; house < self->puzzle->shape->n_all_houses; house++)
      list_overlaps (self, house);
  return self;
}

void
kiku_scratch_free (KikuScratch *self)
{
  g_free (self);
}

/* Makes @move the cause of the removals that follow. */
static inline void
record (KikuScratch *self, KikuMove move)
{
  KikuTrail *trail = self->trail;

  if (trail == NULL || self->stopped)
    return;

  if (trail->n_moves == KIKU_MAX_MOVES)
    self->stopped = TRUE;
  else
    trail->moves[trail->n_moves++] = move;
}

static void
fail (KikuScratch *self, KikuMove move)
{
  KikuTrail *trail = self->trail;

  if (self->stopped || (trail != NULL && trail->first_break > 0))
    return;

  record (self, move);
  if (trail != NULL && !self->stopped)
    trail->first_break = trail->n_moves - 1;
  self->last_break = move;
  self->stopped |= self->rules == KIKU_SCRATCH_PLAIN;
}

static inline void
queue_sums (KikuScratch *self, guint cell)
{
  for (guint i = 0; i < self->sums->n_of_cell[cell]; i++)
    push (&self->unfitted, self->sums->of_cell[cell][i]);
}

/* Removes candidates, because of the move that was recorded last. */
static void
remove_digits (KikuScratch *self, guint cell, KikuDigitSet digits)
{
  const KikuCellInfo *info = &self->puzzle->shape->cells[cell];
  KikuDigitSet lost = self->board->candidates[cell] & digits;
  KikuDigitSet left = self->board->candidates[cell] & ~digits;

  if (lost == 0 || self->stopped)
    return;

  self->board->candidates[cell] = left;
  if (self->trail != NULL)
    KIKU_FOREACH_BIT (bit, lost)
      self->trail->causes[cell][bit] = self->trail->n_moves - 1;

  if ((left & (left - 1)) == 0)
    push (&self->singles, cell);
  for (guint i = 0; i < info->n_all_houses; i++) {
    push (&self->singles, KIKU_MAX_CELLS + info->houses[i]);
    self->lost[info->houses[i]] |= lost;
  }
  queue_sums (self, cell);
}

/* The open cells that had @digit as a candidate to start with. */
static inline KikuCellSet
get_targets (const KikuScratch *self, guint digit)
{
  return kiku_cell_set_intersection (self->board->open, self->sums->position->places[digit]);
}

static inline KikuCellSet
keep_peers (const KikuScratch *self, KikuCellSet cells, guint cell)
{
  return kiku_cell_set_intersection (cells, self->puzzle->peers[cell]);
}

/* Leaves the cell of @move only its digits. */
static void
narrow (KikuScratch *self, KikuMove move)
{
  record (self, move);
  remove_digits (self, move.cell, ~move.digits);
  if ((move.digits & (move.digits - 1)) != 0)
    return;

  kiku_cell_set_remove (&self->board->open, move.cell);
  KIKU_FOREACH_CELL (
      peer, keep_peers (self, get_targets (self, kiku_digit_set_min (move.digits)), move.cell))
    if (self->board->candidates[peer] & move.digits)
      remove_digits (self, peer, move.digits);
}

/* Takes @digits from those of @cells that have any, and records @move if there are some. */
static void
remove_from (KikuScratch *self, KikuCellSet cells, KikuDigitSet digits, KikuMove move)
{
  gboolean recorded = FALSE;

  KIKU_FOREACH_CELL (cell, cells) {
    if ((self->board->candidates[cell] & digits) == 0)
      continue;
    if (!recorded)
      record (self, move);
    recorded = TRUE;
    remove_digits (self, cell, digits);
  }
}

static void
check_cell (KikuScratch *self, guint cell)
{
  if (self->board->candidates[cell] == 0)
    fail (self, (KikuMove){ KIKU_BROKEN_CELL, .cell = cell });
  else if (kiku_cell_set_has (self->board->open, cell))
    narrow (self,
            (KikuMove){ KIKU_LAST_IN_CELL, .cell = cell, .digits = self->board->candidates[cell] });
}

static void
check_house (KikuScratch *self, guint index)
{
  const KikuShape *shape = self->puzzle->shape;
  const guint16 *cells = shape->houses[index].cells;
  const KikuDigitSet *candidates = self->board->candidates;
  guint once = 0;
  guint settled = 0; /* digits with several places, or with a cell to themselves */

  for (guint i = 0; i < shape->n_digits; i++) {
    guint digits = candidates[cells[i]];

    settled |= (digits & (digits - 1)) == 0 ? digits : once & digits;
    once |= digits;
  }

  KIKU_FOREACH_BIT (bit, shape->digits & ~once)
    fail (self, (KikuMove){ KIKU_BROKEN_HOUSE, index, .digits = 1U << bit });

  KIKU_FOREACH_BIT (bit, once & ~settled)
    for (guint i = 0; i < shape->n_digits; i++)
      if (candidates[cells[i]] >> bit & 1)
        narrow (self, (KikuMove){ KIKU_LAST_IN_HOUSE, index, cells[i], .digits = 1U << bit });

  if (self->rules == KIKU_SCRATCH_THOROUGH)
    push (&self->patterns, index);
}

/* The cells that see all the places of @digit among @cells. */
static KikuCellSet
get_watchers (const KikuScratch *self, const guint16 *cells, guint n_cells, guint digit)
{
  KikuCellSet watchers = get_targets (self, digit);

  for (guint i = 0; i < n_cells; i++)
    if (kiku_digit_set_has (self->board->candidates[cells[i]], digit))
      watchers = keep_peers (self, watchers, cells[i]);
  return watchers;
}

static void
check_overlap (KikuScratch *self, guint house, Overlap overlap, KikuDigitSet digits)
{
  const guint16 *cells = self->puzzle->shape->houses[house].cells;
  const KikuFit *fit;

  KIKU_FOREACH_BIT (i, overlap.outside)
    digits &= ~self->board->candidates[cells[i]];
  if (digits == 0)
    return;

  fit = kiku_sums_fit (self->sums, overlap.sum, self->board->candidates,
                       self->trail->held[overlap.sum]);
  KIKU_FOREACH_BIT (bit, fit != NULL ? digits & ~kiku_fit_get_needed (fit) : 0) {
    record (self, (KikuMove){ KIKU_LEFT_IN_SUM, house, .source = overlap.sum, 1U << bit });
    self->trail->held[overlap.sum] |= 1U << bit;
    push (&self->unfitted, overlap.sum);
  }
}

/* @rare has the digits with just two places in the house. */
static void
check_pair (KikuScratch *self, KikuMove pair, KikuDigitSet rare)
{
  KikuDigitSet first = self->board->candidates[pair.cell];
  KikuDigitSet second = self->board->candidates[pair.source];

  if (first == second && kiku_digit_set_count (first) == 2) {
    pair.kind = KIKU_NAKED_PAIR;
    pair.digits = first;
    remove_from (self,
                 keep_peers (self, keep_peers (self, self->board->open, pair.cell), pair.source),
                 first, pair);
  } else if (kiku_digit_set_count (first & second & rare) == 2) {
    pair.kind = KIKU_HIDDEN_PAIR;
    pair.digits = first & second & rare;
    remove_from (self, kiku_cell_pair (pair.cell, pair.source), ~pair.digits, pair);
  }
}

static void
check_patterns (KikuScratch *self, guint house)
{
  const guint16 *cells = self->puzzle->shape->houses[house].cells;
  const KikuDigitSet *candidates = self->board->candidates;
  guint n_cells = self->puzzle->shape->n_digits;
  KikuDigitSet lost = self->lost[house];
  guint at_least[4] = { 0 }; /* the digits with one place or more, two or more, and so on */
  guint paired = 0;          /* the cells that could be part of a pair */
  KikuDigitSet rare;

  self->lost[house] = 0;
  for (guint i = 0; i < n_cells; i++) {
    for (guint n = G_N_ELEMENTS (at_least) - 1; n > 0; n--)
      at_least[n] |= at_least[n - 1] & candidates[cells[i]];
    at_least[0] |= candidates[cells[i]];
  }
  rare = at_least[1] & ~at_least[2];

  KIKU_FOREACH_DIGIT (digit,
                      lost & at_least[1] & ~(self->puzzle->shape->has_regions ? 0 : at_least[3]))
    remove_from (self, get_watchers (self, cells, n_cells, digit), kiku_digit_set_of (digit),
                 (KikuMove){ KIKU_LEFT_IN_HOUSE, house, .digits = kiku_digit_set_of (digit) });

  for (guint i = 0; i < self->n_overlaps[house]; i++)
    check_overlap (self, house, self->overlaps[house][i], lost & at_least[1]);

  for (guint i = 0; i < n_cells; i++) {
    if (kiku_digit_set_count (candidates[cells[i]]) != 2 &&
        kiku_digit_set_count (candidates[cells[i]] & rare) < 2)
      continue;
    KIKU_FOREACH_BIT (j, paired)
      check_pair (self, (KikuMove){ .house = house, cells[j], cells[i] }, rare);
    paired |= 1U << i;
  }
}

static void
check_sum (KikuScratch *self, guint index)
{
  const KikuDigitSet *candidates = self->board->candidates;
  gboolean is_distinct = self->sums->fits[index].n_combinations > 0;
  int slack = kiku_sums_get_slack (self->sums, index, candidates);
  const KikuFit *fit = NULL;
  KikuDigitSet fixed = 0; /* the digits with a cell to themselves, which singles deal with */

  if (slack >= (is_distinct ? AMPLE_SLACK_IF_DISTINCT : AMPLE_SLACK))
    return;

  if (slack >= 0)
    fit = kiku_sums_fit (self->sums, index, candidates,
                         self->trail != NULL ? self->trail->held[index] : 0);
  if (fit == NULL) {
    fail (self, (KikuMove){ KIKU_BROKEN_SUM, .source = index });
    return;
  }

  /* What the sum removes cannot teach it anything more, so keep it out of the queue meanwhile. */
  self->unfitted.holds[index] = TRUE;
  for (guint i = 0; i < fit->n_cells; i++) {
    if ((candidates[fit->cells[i]] & ~fit->used[i]) != 0)
      narrow (self, (KikuMove){ KIKU_LEFT_BY_SUM, 0, fit->cells[i], index, fit->used[i] });
    fixed |= (fit->used[i] & (fit->used[i] - 1)) == 0 ? fit->used[i] : 0;
  }
  self->unfitted.holds[index] = FALSE;

  KIKU_FOREACH_DIGIT (digit, kiku_fit_get_needed (fit) & ~fixed)
    remove_from (self, get_watchers (self, fit->cells, fit->n_cells, digit),
                 kiku_digit_set_of (digit),
                 (KikuMove){ KIKU_NEEDED_BY_SUM, .source = index, kiku_digit_set_of (digit) });
}

static void
assume_combination (KikuScratch *self, KikuMove move)
{
  const KikuFit *fit = &self->sums->fits[move.source];

  record (self, move);
  KIKU_FOREACH_DIGIT (digit, move.digits)
    KIKU_FOREACH_CELL (cell, get_watchers (self, fit->cells, fit->n_cells, digit))
      remove_digits (self, cell, kiku_digit_set_of (digit));
  for (guint i = 0; i < fit->n_cells; i++)
    remove_digits (self, fit->cells[i], ~move.digits);
}

static void
assume_digit (KikuScratch *self, KikuMove move)
{
  narrow (self, move);

  /* A cell that had one candidate from the start has lost none, so its sums are not yet queued. */
  queue_sums (self, move.cell);
}

static void
start (KikuScratch *self, KikuScratchBoard *board, KikuTrail *trail)
{
  self->board = board;
  self->trail = trail;
  self->stopped = FALSE;
}

static void
follow (KikuScratch *self)
{
  guint rule;

  while (!self->stopped) {
    if (pop (&self->singles, &rule))
      rule < KIKU_MAX_CELLS ? check_cell (self, rule) : check_house (self, rule - KIKU_MAX_CELLS);
    else if (pop (&self->unfitted, &rule))
      check_sum (self, rule);
    else if (self->trail != NULL && pop (&self->patterns, &rule))
      check_patterns (self, rule);
    else
      return;
  }

  while (pop (&self->singles, &rule) || pop (&self->unfitted, &rule) ||
         pop (&self->patterns, &rule))
    continue;
  memset (self->lost, 0, sizeof self->lost);
}

void
kiku_scratch_board_init (KikuScratchBoard *board, const KikuPosition *position)
{
  board->open = position->empty;
  for (guint cell = 0; cell < position->puzzle->shape->n_cells; cell++)
    board->candidates[cell] =
        position->candidates[cell] | kiku_digit_set_of (position->digits[cell]);
}

gboolean
kiku_scratch_assume (KikuScratch *self, KikuScratchBoard *board, KikuCandidate assumed)
{
  start (self, board, NULL);
  assume_digit (self, kiku_move_assume (assumed.cell, assumed.digit));
  follow (self);
  return !self->stopped;
}

const KikuMove *
kiku_scratch_get_break (const KikuScratch *self)
{
  return &self->last_break;
}

void
kiku_scratch_trace (KikuScratch *self, KikuMove assumed, KikuTrail *trail)
{
  kiku_scratch_board_init (&trail->board, self->sums->position);
  trail->n_moves = 0;
  trail->first_break = 0;
  memset (trail->held, 0, self->sums->n_sums * sizeof *trail->held);

  start (self, &trail->board, trail);
  (assumed.kind == KIKU_ASSUMED ? assume_digit : assume_combination) (self, assumed);
  follow (self);
}

void
kiku_scratch_resume (KikuScratch *self, KikuTrail *trail, KikuCellSet narrowed)
{
  const KikuDigitSet *candidates = self->sums->position->candidates;

  /* A move that leaves a cell only what it has now lost could not be told any more. */
  KIKU_FOREACH_CELL (cell, narrowed) {
    KikuDigitSet left = trail->board.candidates[cell];

    if (left != 0 && (left & candidates[cell]) == 0) {
      kiku_scratch_trace (self, trail->moves[0], trail);
      return;
    }
  }
  if (trail->n_moves == KIKU_MAX_MOVES)
    return;

  start (self, &trail->board, trail);
  KIKU_FOREACH_CELL (cell, narrowed)
    remove_digits (self, cell, ~candidates[cell]);
  follow (self);
}
