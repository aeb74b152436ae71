/* The board of the 9×9 search, and what follows from it without a guess.
 *
 * A board is nine vectors, one for each place in a box. A vector holds the candidates of the cell
 * at that place in each of the nine boxes:
 *
 *    0 1 2 | 0 1 2 | 0 1 2
 *    3 4 5 | 3 4 5 | 3 4 5     Vector 4 is the nine centres.
 *    6 7 8 | 6 7 8 | 6 7 8
 *    ------+-------+------
 *    0 1 2 | …
 *
 * So plain operators between vectors reason about every digit in every box at once. Rows and
 * columns are never looked at whole. Boxes meet only through their triads, the three cells that a
 * box shares with a line, and that takes in every single of a line too: a digit with one place in a
 * row has one triad there, which leaves it one place in that box.
 *
 * A sweep applies every rule to the whole board, in about 200 instructions and without a branch.
 * That is less than it would cost to find out where the rules are needed. */

#pragma once

#include "core/kiku-digit-set.h"
#include "search/classic/kiku-boxes-private.h"

#define ALL_DIGITS KIKU_IN_EACH_BOX (KIKU_ALL_DIGITS)

typedef union {
  KikuBoxes places[9];
  KikuDigitSet slots[9 * KIKU_BOX_LANES]; /* the same, a cell at a time */
} Board;

typedef enum {
  BOARD_BROKEN,
  BOARD_OPEN,
  BOARD_SOLVED,
} BoardState;

/* Takes the digit of each naked single from the rest of its box. Returns those digits. */
KIKU_INLINE KikuBoxes
apply_naked_singles (KikuBoxes places[9])
{
  KikuBoxes settled = { 0 };
  KikuBoxes singles[9];

  KIKU_UNROLL (i, 9) {
    singles[i] = places[i] & where_at_most_one (places[i]);
    settled |= singles[i];
  }
  KIKU_UNROLL (i, 9)
    places[i] = (places[i] & ~settled) | singles[i];
  return settled;
}

/* A digit crosses a band in three triads, one for each box and each row. So it can lie in a triad
 * only if the two other boxes can share out the two other rows, @a and @b. This covers locked
 * candidates of both kinds. */
KIKU_INLINE KikuBoxes
allowed_by_band (KikuBoxes a, KikuBoxes b)
{
  return (next_in_band (a) & last_in_band (b)) | (last_in_band (a) & next_in_band (b));
}

KIKU_INLINE KikuBoxes
allowed_by_stack (KikuBoxes a, KikuBoxes b)
{
  return (next_in_stack (a) & last_in_stack (b)) | (last_in_stack (a) & next_in_stack (b));
}

KIKU_INLINE void
apply_triads (KikuBoxes places[9])
{
  KikuBoxes across[3] = { 0 };
  KikuBoxes down[3] = { 0 };

  KIKU_UNROLL (i, 9) {
    across[i / 3] |= places[i];
    down[i % 3] |= places[i];
  }
  KIKU_UNROLL (i, 9)
    places[i] &= allowed_by_band (across[(i / 3 + 1) % 3], across[(i / 3 + 2) % 3]) &
                 allowed_by_stack (down[(i + 1) % 3], down[(i + 2) % 3]);
}

/* Gives a cell the digits that have no other place in its box. Returns what is wrong in each box: a
 * digit without a place, a @settled one with two, or a cell without a candidate. */
KIKU_INLINE KikuBoxes
apply_hidden_singles (KikuBoxes places[9], KikuBoxes settled)
{
  KikuBoxes once = { 0 };
  KikuBoxes twice = { 0 };
  KikuBoxes least = places[0];

  KIKU_UNROLL (i, 9) {
    twice |= once & places[i];
    once |= places[i];
    least = lesser (least, places[i]);
  }
  KIKU_UNROLL (i, 9) {
    KikuBoxes hidden = places[i] & ~twice;

    places[i] &= hidden | where_empty (hidden);
  }
  return ((~once | where_empty (least)) & ALL_DIGITS) | (twice & settled);
}

/* Sweeps until no new cell is settled. More might follow, but guessing is the quicker way to it.
 * Every settled cell has then been through a sweep, so a full board is a solution. */
KIKU_INLINE BoardState
propagate (KikuBoxes places[9])
{
  KikuBoxes settled = apply_naked_singles (places);
  KikuBoxes before;

  do {
    apply_triads (places);
    if (any (apply_hidden_singles (places, settled)))
      return BOARD_BROKEN;

    before = settled;
    settled = apply_naked_singles (places);
  } while (any (settled ^ before));

  return any (settled ^ ALL_DIGITS) ? BOARD_OPEN : BOARD_SOLVED;
}
