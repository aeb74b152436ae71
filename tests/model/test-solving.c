/* Solve, Step, and the search behind them. */

#include "model/desks.h"

/* The first two rows can be swapped, in whole or in three parts. */
static KikuDesk *
ambiguous_desk (void)
{
  return desk_for (
      patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C4 R1C7 R2C1 R2C4 R2C7 R9C9"),
      KIKU_MODE_PLAY);
}

static void
test_solve_works_from_the_clues_and_can_be_undone (void)
{
  g_autoptr (KikuDesk) desk =
      desk_for (patterned_puzzle (kiku_shape_get_samurai (), "R1C1 R1C2 R11C11"), KIKU_MODE_PLAY);

  type (desk, "9");
  drag (desk, "R1C2");
  type (desk, "2");
  kiku_desk_solve (desk);
  settle (desk);

  assert_message (desk, "One Solution: *exactly one solution*");
  g_assert_cmpuint (digit_at (desk, "R1C1"), ==, 1);
  g_assert_true (entry_at (desk, "R1C1").from_solver);
  g_assert_false (entry_at (desk, "R1C2").from_solver);
  g_assert_cmpuint (kiku_puzzle_count_givens (puzzle_on (desk)), ==, 366);

  kiku_desk_undo (desk);
  g_assert_cmpuint (digit_at (desk, "R1C1"), ==, 9);
  g_assert_cmpuint (digit_at (desk, "R11C11"), ==, 0);
  g_assert_true (kiku_game_is_assisted (kiku_desk_get_game (desk)));
}

static void
test_two_solutions_are_switched_with_their_differences_marked (void)
{
  g_autoptr (KikuDesk) desk = ambiguous_desk ();
  guint first;

  kiku_desk_solve (desk);
  settle (desk);
  first = digit_at (desk, "R1C1");
  assert_cues (desk, KIKU_CUE_FLAGGED, "R1C1 R1C4 R1C7 R2C1 R2C4 R2C7");

  kiku_desk_show_other_solution (desk);
  assert_message (desk, "Several Solutions: This is the second.*6 marked cells.");
  g_assert_cmpuint (first + digit_at (desk, "R1C1"), ==, 1 + 4);

  kiku_desk_undo (desk);
  g_assert_cmpuint (digit_at (desk, "R9C9"), ==, 0);
}

static void
test_step_keeps_to_one_solution_and_says_so (void)
{
  g_autoptr (KikuDesk) desk = ambiguous_desk ();

  kiku_desk_step (desk);
  settle (desk);
  assert_message (desk, "Step: Row 1, column 1 is ?. *several solutions*");

  for (guint i = 0; i < 6; i++)
    kiku_desk_step (desk);
  g_assert_true (kiku_game_is_finished (kiku_desk_get_game (desk)));
  g_assert_cmpuint (kiku_game_get_n_hints (kiku_desk_get_game (desk)), ==, 7);
}

static void
test_a_repeat_is_not_called_no_solution (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  type (desk, "123456788");
  kiku_desk_solve (desk);
  settle (desk);
  assert_message (desk, "The Clues Break the Rules: The digit 8 repeats in row 1*");

  type (desk, "\b000000000000000000");
  type (desk, "9");
  kiku_desk_solve (desk);
  settle (desk);
  assert_message (desk, "No Solution: *");
  g_assert_cmpuint (digit_at (desk, "R5C5"), ==, 0);
}

static void
test_a_stopped_search_gives_no_verdict (void)
{
  g_autoptr (KikuDesk) desk = ambiguous_desk ();

  kiku_desk_solve (desk);
  kiku_desk_stop (desk);
  assert_message (desk, "Stopped: *");
  assert_text (kiku_desk_describe_status (desk), "Not checked");

  kiku_desk_step (desk);
  settle (desk);
  g_assert_cmpuint (digit_at (desk, "R1C1"), !=, 0);
  g_assert_cmpuint (digit_at (desk, "R9C9"), ==, 0);
}

static void
test_a_result_for_a_changed_board_is_dropped (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  kiku_desk_solve (desk);
  type (desk, "11");
  settle (desk);
  g_assert_cmpuint (digit_at (desk, "R5C5"), ==, 0);
  assert_text (kiku_desk_describe_status (desk), "Breaks the rules");
}

static void
test_editing_a_clue_removes_the_solvers_digits (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_CLASSIC);

  kiku_desk_solve (desk);
  settle (desk);
  g_assert_cmpuint (digit_at (desk, "R5C5"), !=, 0);
  type (desk, "7");
  g_assert_cmpuint (digit_at (desk, "R5C5"), ==, 0);
}

static void
test_only_a_unique_puzzle_opens_in_play (void)
{
  g_autoptr (KikuDesk) unique =
      desk_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1"), KIKU_MODE_EDIT);
  g_autoptr (KikuDesk) blank = blank_desk (KIKU_KIND_CLASSIC);

  kiku_desk_play_if_unique (unique);
  kiku_desk_play_if_unique (blank);
  settle (unique);
  settle (blank);
  g_assert_cmpint (kiku_game_get_mode (kiku_desk_get_game (unique)), ==, KIKU_MODE_PLAY);
  g_assert_cmpint (kiku_game_get_mode (kiku_desk_get_game (blank)), ==, KIKU_MODE_EDIT);
  assert_message (blank, "Several Solutions: *");
}

static void
test_striking_a_combination_after_solve_is_no_finish (void)
{
  KikuPuzzle *puzzle = patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C2");
  g_autoptr (KikuDesk) desk = NULL;

  add_cage_at (&puzzle, 3, "R1C1 R1C2");
  desk = desk_for (puzzle, KIKU_MODE_PLAY);
  ask (desk, kiku_desk_solve);
  kiku_desk_toggle_combination (desk, 0);
  g_assert_cmpuint (entry_at (desk, "R1C1").struck, ==, 1);
  g_assert_false (kiku_game_is_finished (kiku_desk_get_game (desk)));

  kiku_desk_undo (desk);
  kiku_desk_undo (desk);
  g_assert_cmpuint (digit_at (desk, "R1C1"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solving/solve-works-from-the-clues-and-can-be-undone",
                   test_solve_works_from_the_clues_and_can_be_undone);
  g_test_add_func ("/solving/two-solutions-are-switched-with-their-differences-marked",
                   test_two_solutions_are_switched_with_their_differences_marked);
  g_test_add_func ("/solving/step-keeps-to-one-solution-and-says-so",
                   test_step_keeps_to_one_solution_and_says_so);
  g_test_add_func ("/solving/a-repeat-is-not-called-no-solution",
                   test_a_repeat_is_not_called_no_solution);
  g_test_add_func ("/solving/a-stopped-search-gives-no-verdict",
                   test_a_stopped_search_gives_no_verdict);
  g_test_add_func ("/solving/a-result-for-a-changed-board-is-dropped",
                   test_a_result_for_a_changed_board_is_dropped);
  g_test_add_func ("/solving/editing-a-clue-removes-the-solvers-digits",
                   test_editing_a_clue_removes_the_solvers_digits);
  g_test_add_func ("/solving/only-a-unique-puzzle-opens-in-play",
                   test_only_a_unique_puzzle_opens_in_play);
  g_test_add_func ("/solving/striking-a-combination-after-solve-is-no-finish",
                   test_striking_a_combination_after_solve_is_no_finish);
  return g_test_run ();
}
