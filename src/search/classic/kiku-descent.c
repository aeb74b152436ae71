/* Guessing, depth first. This file is compiled once for each instruction set. */

#include "core/kiku-puzzle-private.h"
#include "search/classic/kiku-classic-private.h"
#include "search/classic/kiku-sweep-private.h"

#define N_CELLS 81

/* The hardest puzzles known take a few hundred guesses. But a nearly empty board can hide a
 * contradiction under millions, which a search that learns from its conflicts finds at once. */
#define GUESSES_BEFORE_LOST 2000

KIKU_INLINE guint
slot_at (guint row, guint column)
{
  return (row % 3 * 3 + column % 3) * KIKU_BOX_LANES + KIKU_BOX_LANE (row / 3, column / 3);
}

KIKU_INLINE void
copy_places (KikuBoxes to[9], const KikuBoxes from[9])
{
  KIKU_UNROLL (i, 9)
    to[i] = from[i];
}

static void
load (Board *board, const guint8 *givens)
{
  static const KikuDigitSet candidates[] = { KIKU_ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256 };

  KIKU_UNROLL (i, 9)
    board->places[i] = (KikuBoxes){ 0 };
  KIKU_UNROLL (row, 9)
    KIKU_UNROLL (column, 9)
      board->slots[slot_at (row, column)] = candidates[givens[row * 9 + column]];
}

/* Returns whether more solutions are wanted. */
G_GNUC_NO_INLINE static gboolean
report (KikuQuery *query, const Board *solution)
{
  guint8 digits[N_CELLS];

  if (query->func == NULL)
    return kiku_query_report (query, NULL, 0);

  KIKU_UNROLL (row, 9)
    KIKU_UNROLL (column, 9)
      digits[row * 9 + column] = __builtin_ctz (solution->slots[slot_at (row, column)] << 1);
  return kiku_query_report (query, digits, N_CELLS);
}

/* For each cell, how many open cells lie in its houses. */
KIKU_INLINE void
count_open_peers (const KikuBoxes places[9], KikuBoxes n_peers[9])
{
  KikuBoxes across[3] = { 0 };
  KikuBoxes down[3] = { 0 };

  KIKU_UNROLL (i, 9) {
    KikuBoxes is_open = where_at_most_one (places[i]) + 1;

    across[i / 3] += is_open;
    down[i % 3] += is_open;
  }
  KIKU_UNROLL (i, 9)
    n_peers[i] = (across[0] + across[1] + across[2]) +
                 (next_in_band (across[i / 3]) + last_in_band (across[i / 3])) +
                 (next_in_stack (down[i % 3]) + last_in_stack (down[i % 3]));
}

/* The open cell to guess at: one with two candidates, or else three, and of those the one with the
 * most open peers, which nearly halves the guesses. Each cell bids with these three things in its
 * bits, from the highest: how few its candidates are, its open peers, and its slot. */
KIKU_INLINE guint
choose_slot (const KikuBoxes places[9])
{
  const KikuBoxes lanes = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
  KikuBoxes n_peers[9];
  KikuBoxes best = { 0 };

  count_open_peers (places, n_peers);
  KIKU_UNROLL (i, 9) {
    KikuBoxes past_two = without_lowest (without_lowest (places[i]));
    KikuBoxes fewness = -(where_empty (past_two) + where_at_most_one (past_two));
    KikuBoxes bid = fewness << 13 | n_peers[i] << 8 | (lanes + (gint16) (i * KIKU_BOX_LANES));

    best = greater (best, bid & ~where_at_most_one (places[i]));
  }
  return greatest (best) & 0xff;
}

/* Makes two boards of one: @guess has one cell's lowest candidate, and @rest has its others. */
KIKU_INLINE void
split (const KikuBoxes places[9], Board *guess, Board *rest)
{
  guint slot = choose_slot (places);

  copy_places (guess->places, places);
  copy_places (rest->places, places);
  rest->slots[slot] &= rest->slots[slot] - 1;
  guess->slots[slot] ^= rest->slots[slot];
}

KikuDescentEnd
KIKU_THIS_BUILD (kiku_descend) (KikuQuery *query)
{
  /* The boards still to look at. Each has more settled cells than the one before it. */
  Board stack[N_CELLS + 1];
  guint depth = 0;
  guint64 n_guesses = 0;

  load (&stack[0], query->puzzle->givens);
  for (;;) {
    KikuBoxes places[9];
    BoardState state;

    copy_places (places, stack[depth].places);
    state = propagate (places);
    if (state == BOARD_OPEN) {
      if (++n_guesses == GUESSES_BEFORE_LOST && query->n_found == 0)
        return KIKU_DESCENT_LOST;
      split (places, &stack[depth + 1], &stack[depth]);
      depth++;
      continue;
    }

    if (state == BOARD_SOLVED) {
      copy_places (stack[depth].places, places);
      if (!report (query, &stack[depth]))
        return KIKU_DESCENT_FINISHED;
    }
    if (depth-- == 0)
      return KIKU_DESCENT_FINISHED;
    if (g_cancellable_is_cancelled (query->cancellable))
      return KIKU_DESCENT_CANCELLED;
  }
}
