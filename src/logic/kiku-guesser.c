/* A depth-first search on a scratch board. Each dead end adds weight to the cells where it broke,
 * and the next guess goes to the cell with most weight for each candidate, which keeps the search
 * on the part of the board that is in trouble. */

#include "logic/kiku-guesser-private.h"
#include "logic/kiku-sight-private.h"

#define MAX_SUM_CELLS 5

struct _KikuGuesser {
  const KikuPosition *position;
  GCancellable *cancellable;
  KikuScratch *scratch;
  KikuGuessReport *report;
  guint64 weights[KIKU_MAX_CELLS];
  KikuBoard boards[KIKU_MAX_CELLS + 1]; /* the position, and then one for each guess */
};

KikuGuesser *
kiku_guesser_new (const KikuPosition *position, GCancellable *cancellable)
{
  KikuGuesser *self = g_new0 (KikuGuesser, 1);

  self->position = position;
  self->cancellable = cancellable;
  self->scratch = kiku_scratch_new (position, MAX_SUM_CELLS);
  kiku_board_init (&self->boards[0], position);
  return self;
}

void
kiku_guesser_free (KikuGuesser *self)
{
  kiku_scratch_free (self->scratch);
  g_free (self);
}

static guint
choose_cell (const KikuGuesser *self, const KikuBoard *board, KikuCellSet cells)
{
  guint best = KIKU_NO_CELL;
  guint64 best_weight = 0;
  guint64 best_count = 1;

  KIKU_FOREACH_CELL (cell, cells) {
    guint64 weight = self->weights[cell] + 1;
    guint64 count = kiku_digit_set_count (board->candidates[cell]);

    if (weight * best_count > best_weight * count) {
      best = cell;
      best_weight = weight;
      best_count = count;
    }
  }
  return best;
}

guint
kiku_guesser_choose_cell (const KikuGuesser *self, KikuCellSet cells)
{
  return choose_cell (self, &self->boards[0], cells);
}

static void
note_dead_end (KikuGuesser *self, guint guessed)
{
  const KikuImplication *broken = kiku_scratch_get_break (self->scratch);

  if (self->report->n_dead_ends++ == 0)
    self->report->first_break = *broken;
  self->weights[guessed]++;
}

static KikuGuessResult
guess (KikuGuesser *self, guint depth, KikuCandidate assumed)
{
  KikuBoard *board = &self->boards[depth];
  guint cell;

  if (g_cancellable_is_cancelled (self->cancellable))
    return KIKU_GUESS_CANCELLED;

  *board = self->boards[depth - 1];
  if (!kiku_scratch_assume (self->scratch, board, assumed)) {
    note_dead_end (self, assumed.cell);
    return KIKU_GUESS_BREAKS;
  }

  cell = choose_cell (self, board, board->open);
  if (cell == KIKU_NO_CELL) {
    for (guint i = 0; i < self->position->puzzle->shape->n_cells; i++)
      self->report->solution[i] = kiku_digit_set_min (board->candidates[i]);
    return KIKU_GUESS_SOLVES;
  }
  if (depth == 1)
    self->report->next_cell = cell;

  KIKU_FOREACH_DIGIT (digit, board->candidates[cell]) {
    KikuGuessResult result = guess (self, depth + 1, (KikuCandidate){ cell, digit });

    if (result != KIKU_GUESS_BREAKS)
      return result;
  }
  return KIKU_GUESS_BREAKS;
}

KikuGuessResult
kiku_guesser_try (KikuGuesser *self, KikuCandidate assumed, KikuGuessReport *report)
{
  *report = (KikuGuessReport){ .next_cell = KIKU_NO_CELL };
  self->report = report;
  return guess (self, 1, assumed);
}
