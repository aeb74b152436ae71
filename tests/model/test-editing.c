/* Typing clues, and moving about the board. */

#include "model/desks.h"

static void
test_typing_moves_on_and_backspace_steps_back (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  type (desk, "530 7");
  g_assert_cmpmem (kiku_puzzle_get_givens (puzzle_on (desk)), 6, "\5\3\0\0\7\0", 6);
  assert_text (kiku_desk_describe_counts (desk), "3 clues");

  type (desk, "\b");
  g_assert_cmpuint (digit_at (desk, "R1C5"), ==, 0);
  assert_cues (desk, KIKU_CUE_CURSOR, "R1C5");
}

static void
test_a_key_overwrites_a_clue_and_never_toggles (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  type (desk, "123");
  drag (desk, "R1C1");
  type (desk, "109");
  g_assert_cmpmem (kiku_puzzle_get_givens (puzzle_on (desk)), 3, "\1\0\11", 3);
}

static void
test_backspace_on_the_last_cell_erases_it_first (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  drag (desk, "R9C8");
  type (desk, "12\b");
  g_assert_cmpuint (digit_at (desk, "R9C8"), ==, 1);
  g_assert_cmpuint (digit_at (desk, "R9C9"), ==, 0);
}

static void
test_a_samurai_is_typed_grid_by_grid (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_SAMURAI);
  const KikuShape *shape = kiku_shape_get_samurai ();
  g_autoptr (KikuPuzzle) expected = patterned_puzzle (shape, "");

  for (guint grid = 0; grid < 5; grid++)
    for (guint i = 0; i < 81; i++)
      kiku_desk_type_digit (
          desk, patterned_digit (shape, kiku_shape_get_grid_cell (shape, grid, i)), FALSE);

  g_assert_true (kiku_puzzle_equal (puzzle_on (desk), expected));
  assert_message (desk, "Solved: The board is complete and correct.");
}

static void
test_arrows_wrap_and_jump_gaps (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_SAMURAI);

  drag (desk, "R1C9");
  kiku_desk_move_cursor (desk, 0, 1, FALSE);
  assert_cues (desk, KIKU_CUE_CURSOR, "R1C13");
  kiku_desk_move_cursor (desk, -1, 0, FALSE);
  assert_cues (desk, KIKU_CUE_CURSOR, "R21C13");
  drag (desk, "R11C15");
  kiku_desk_move_cursor (desk, 0, 1, FALSE);
  assert_cues (desk, KIKU_CUE_CURSOR, "R11C7");
}

static void
test_the_status_follows_the_clues (void)
{
  g_autoptr (KikuDesk) desk =
      desk_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1"), KIKU_MODE_EDIT);

  settle (desk);
  assert_text (kiku_desk_describe_status (desk), "One solution");
  type (desk, "2");
  settle (desk);
  assert_text (kiku_desk_describe_status (desk), "Breaks the rules");

  kiku_desk_clear_all (desk);
  type (desk, "12345678");
  settle (desk);
  assert_text (kiku_desk_describe_status (desk), "Several solutions");
  assert_message (desk, "*fewer than 17 clues*impossible*");
  drag (desk, "R5C9");
  type (desk, "9");
  settle (desk);
  assert_text (kiku_desk_describe_status (desk), "No solution");
}

static void
test_a_clash_in_the_centre_grid_is_named_and_marked (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_SAMURAI);

  drag (desk, "R8C8");
  type (desk, "4");
  drag (desk, "R8C14");
  type (desk, "4");
  assert_message (desk, "Repeated Digit: The digit 4 repeats in row 8 of the centre grid*");
  assert_cues (desk, KIKU_CUE_CLASH, "R8C8 R8C14");
}

static void
test_clear_all_can_be_undone (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);
  g_autoptr (KikuPuzzle) before = NULL;

  drag (desk, "R1C1 R1C2");
  type (desk, "3\n");
  kiku_desk_set_tool (desk, KIKU_TOOL_DIGITS);
  type (desk, "2");
  before = kiku_puzzle_ref (puzzle_on (desk));

  kiku_desk_clear_all (desk);
  assert_text (kiku_desk_describe_counts (desk), "0/81 cells · total 0/405");
  kiku_desk_undo (desk);
  g_assert_true (kiku_puzzle_equal (puzzle_on (desk), before));
}

static void
test_switching_modes_loses_nothing (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  type (desk, "5");
  kiku_desk_set_mode (desk, KIKU_MODE_PLAY);
  type (desk, "7");
  drag (desk, "R1C1");
  type (desk, "9x");
  kiku_desk_set_mode (desk, KIKU_MODE_EDIT);
  drag (desk, "R9C9");
  type (desk, "1");
  kiku_desk_set_mode (desk, KIKU_MODE_PLAY);

  g_assert_cmpuint (kiku_puzzle_get_given (puzzle_on (desk), 0), ==, 5);
  g_assert_cmpuint (entry_at (desk, "R1C2").digit, ==, 7);

  /* The clues are locked in Play, so undoing one goes back to Edit. */
  kiku_desk_undo (desk);
  g_assert_cmpint (kiku_game_get_mode (kiku_desk_get_game (desk)), ==, KIKU_MODE_EDIT);
  assert_message (desk, "Undone: Set the clue 1 in R9C9.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editing/typing-moves-on-and-backspace-steps-back",
                   test_typing_moves_on_and_backspace_steps_back);
  g_test_add_func ("/editing/a-key-overwrites-a-clue-and-never-toggles",
                   test_a_key_overwrites_a_clue_and_never_toggles);
  g_test_add_func ("/editing/backspace-on-the-last-cell-erases-it-first",
                   test_backspace_on_the_last_cell_erases_it_first);
  g_test_add_func ("/editing/a-samurai-is-typed-grid-by-grid",
                   test_a_samurai_is_typed_grid_by_grid);
  g_test_add_func ("/editing/arrows-wrap-and-jump-gaps", test_arrows_wrap_and_jump_gaps);
  g_test_add_func ("/editing/the-status-follows-the-clues", test_the_status_follows_the_clues);
  g_test_add_func ("/editing/a-clash-in-the-centre-grid-is-named-and-marked",
                   test_a_clash_in_the_centre_grid_is_named_and_marked);
  g_test_add_func ("/editing/clear-all-can-be-undone", test_clear_all_can_be_undone);
  g_test_add_func ("/editing/switching-modes-loses-nothing", test_switching_modes_loses_nothing);
  return g_test_run ();
}
