/* Places singles until none is left, and looks whether that solved the board. */

#include "model/game/kiku-finish.h"
#include "model/game/kiku-notes.h"

static void
place_naked_singles (KikuPosition *position)
{
  KIKU_FOREACH_CELL (cell, *kiku_position_get_empty_cells (position)) {
    KikuDigitSet candidates = kiku_position_get_candidates (position, cell);

    if (kiku_digit_set_count (candidates) == 1)
      kiku_position_write_digit (position, cell, kiku_digit_set_min (candidates));
  }
}

static void
place_hidden_singles (KikuPosition *position, KikuCellSet house)
{
  KIKU_FOREACH_DIGIT (digit, KIKU_ALL_DIGITS) {
    KikuCellSet places =
        kiku_cell_set_intersection (house, *kiku_position_get_places (position, digit));

    if (kiku_cell_set_count (places) == 1)
      kiku_position_write_digit (position, kiku_cell_set_first (places), digit);
  }
}

static void
place_last_in_cage (KikuPosition *position, const KikuCage *cage)
{
  KikuCellSet empty =
      kiku_cell_set_intersection (cage->cells, *kiku_position_get_empty_cells (position));
  const KikuShape *shape = kiku_puzzle_peek_shape (kiku_position_get_puzzle (position));
  guint left = cage->sum;

  if (kiku_cell_set_count (empty) != 1)
    return;

  KIKU_FOREACH_CELL (cell, cage->cells)
    left -= kiku_position_get_digit (position, cell);
  if (left >= 1 && left <= kiku_shape_get_n_digits (shape))
    kiku_position_write_digit (position, kiku_cell_set_first (empty), left);
}

static void
place_singles (KikuPosition *position)
{
  const KikuPuzzle *puzzle = kiku_position_get_puzzle (position);
  const KikuShape *shape = kiku_puzzle_peek_shape (puzzle);
  KikuCellSet empty;

  do {
    empty = *kiku_position_get_empty_cells (position);
    place_naked_singles (position);
    for (guint house = 0; house < kiku_shape_get_n_houses (shape); house++)
      place_hidden_singles (position, *kiku_shape_get_house_cells (shape, house));
    for (guint cage = 0; cage < kiku_puzzle_get_n_cages (puzzle); cage++)
      place_last_in_cage (position, kiku_puzzle_get_cage (puzzle, cage));
  } while (!kiku_cell_set_equal (empty, *kiku_position_get_empty_cells (position)));
}

static gboolean
solve_by_singles (KikuBoard *board, gboolean by_notes)
{
  g_autoptr (KikuPosition) position = kiku_board_to_position (board);
  KikuCellSet empty = *kiku_position_get_empty_cells (position);
  g_autoptr (GPtrArray) faults = NULL;

  KIKU_FOREACH_CELL (cell, empty)
    if (by_notes && board->entries[cell].notes != 0)
      kiku_position_remove_candidates (position, cell,
                                       KIKU_ALL_DIGITS & ~board->entries[cell].notes);
  place_singles (position);
  if (kiku_cell_set_is_empty (empty) || !kiku_position_is_complete (position))
    return FALSE;

  faults = kiku_puzzle_list_faults (board->puzzle, kiku_position_get_digits (position));
  if (faults->len > 0)
    return FALSE;

  KIKU_FOREACH_CELL (cell, empty)
    kiku_board_write (board, cell, kiku_position_get_digit (position, cell), TRUE);
  return TRUE;
}

/* Notes carry what the player has ruled out, but partial ones must not stand in the way. */
static gboolean
finish (KikuBoard *board)
{
  return solve_by_singles (board, FALSE) || solve_by_singles (board, TRUE);
}

gboolean
kiku_board_has_only_singles_left (const KikuBoard *self)
{
  g_auto (KikuBoard) board = kiku_board_copy (self);

  return finish (&board);
}

/* With the notes that Fill Notes would give, since they cost the player nothing. */
gboolean
kiku_puzzle_is_all_singles (KikuPuzzle *puzzle)
{
  g_auto (KikuBoard) start = kiku_board_new (puzzle);

  kiku_board_fill_notes (&start, kiku_board_find_digit (&start, 0));
  return finish (&start);
}

gboolean
kiku_game_finish (KikuGame *self)
{
  g_auto (KikuBoard) board = kiku_board_copy (kiku_game_get_board (self));

  if (!finish (&board))
    return FALSE;

  if (kiku_puzzle_is_all_singles (board.puzzle))
    kiku_game_mark_assisted (self);
  return kiku_game_commit (self, (KikuIntent){ KIKU_MOVE_FINISH, KIKU_NO_CELL }, &board);
}
