/* Digits, notes and selections in Play, and how the board reads aloud. */

#include "model/desks.h"

static KikuDesk *
killer_desk (void)
{
  KikuPuzzle *puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);

  add_cage_at (&puzzle, 12, "R3C3 R3C4 R4C4");
  add_cage_at (&puzzle, 17, "R1C1 R1C2");
  add_givens_at (&puzzle, 6, "R9C9");
  return desk_for (puzzle, KIKU_MODE_PLAY);
}

static void
test_the_same_digit_again_removes_it (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();

  drag (desk, "R5C5");
  type (desk, "45");
  g_assert_cmpuint (digit_at (desk, "R5C5"), ==, 5);
  type (desk, "5");
  g_assert_cmpuint (digit_at (desk, "R5C5"), ==, 0);

  for (const char *key = "0\bx"; *key != '\0'; key++) {
    type (desk, (const char[]){ '7', *key, '\0' });
    g_assert_cmpuint (digit_at (desk, "R5C5"), ==, 0);
  }
}

static void
test_a_digit_clears_the_notes_that_it_sees_until_undone (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();

  drag (desk, "R3C3 R4C4 R3C9 R5C5");
  type (desk, "12");
  drag (desk, "R3C3");
  type (desk, "2");
  g_assert_cmphex (entry_at (desk, "R3C3").notes, ==, 0);
  g_assert_cmphex (entry_at (desk, "R4C4").notes, ==, 0x1);
  g_assert_cmphex (entry_at (desk, "R3C9").notes, ==, 0x1);
  g_assert_cmphex (entry_at (desk, "R5C5").notes, ==, 0x3);

  type (desk, "x");
  g_assert_cmphex (entry_at (desk, "R4C4").notes, ==, 0x1);
  kiku_desk_undo (desk);
  kiku_desk_undo (desk);
  g_assert_cmphex (entry_at (desk, "R3C3").notes, ==, 0x3);
  g_assert_cmphex (entry_at (desk, "R4C4").notes, ==, 0x3);
}

static void
test_filled_notes_stay_editable (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();

  kiku_desk_fill_notes (desk);
  g_assert_cmphex (entry_at (desk, "R9C1").notes, ==, 0x1df);
  drag (desk, "R9C1");
  kiku_desk_type_digit (desk, 1, TRUE);
  kiku_desk_set_tool (desk, KIKU_TOOL_NOTES);
  type (desk, "9");
  g_assert_cmphex (entry_at (desk, "R9C1").notes, ==, 0x0de);
}

static void
test_a_selection_shows_its_sum_where_it_is_known (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();

  drag (desk, "R3C3 R3C4 R4C4 R1C1 R1C2");
  kiku_desk_press (desk, cell_named (desk, "R9C9"), TRUE);
  assert_text (kiku_desk_describe_counts (desk), "Selection adds up to 35 · No hints");
  kiku_desk_press (desk, cell_named (desk, "R1C1"), TRUE);
  assert_cues (desk, KIKU_CUE_SELECTED, "R3C3 R3C4 R4C4 R1C2 R9C9");
  assert_text (kiku_desk_describe_counts (desk), "No hints");

  drag (desk, "R9C1 R9C2 R9C3 R9C4 R9C5 R9C6 R9C7 R9C8");
  assert_text (kiku_desk_describe_counts (desk), "Selection adds up to 39 · No hints");
}

static void
test_the_cursor_shades_what_it_sees_and_its_digit (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();

  drag (desk, "R3C3");
  type (desk, "6");
  assert_cues (desk, KIKU_CUE_SAME_DIGIT, "R3C3 R9C9");
  assert_cues (desk, KIKU_CUE_PEER,
               "R1C1 R1C2 R1C3 R2C1 R2C2 R2C3 R3C1 R3C2 R3C4 R3C5 R3C6 R3C7 R3C8 R3C9 "
               "R4C3 R5C3 R6C3 R7C3 R8C3 R9C3 R4C4");
}

static void
test_a_digit_is_complete_only_without_a_clash (void)
{
  g_autoptr (KikuDesk) desk =
      desk_for (patterned_puzzle (kiku_shape_get_samurai (), "R1C1 R1C2"), KIKU_MODE_PLAY);
  gboolean complete;

  g_assert_cmpuint (kiku_desk_count_missing (desk, 1, &complete), ==, 1);
  drag (desk, "R1C2");
  type (desk, "1");
  g_assert_cmpuint (kiku_desk_count_missing (desk, 1, &complete), ==, 0);
  g_assert_false (complete);
  kiku_desk_count_missing (desk, 3, &complete);
  g_assert_true (complete);
}

static void
test_cell_names_give_each_fact_in_order (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();
  KikuScene scene;

  drag (desk, "R4C4 R4C5");
  type (desk, "27");
  drag (desk, "R9C1");
  type (desk, "6");
  kiku_desk_build_scene (desk, &scene);

  assert_text (kiku_desk_describe_cell (desk, &scene, 30),
               "Row 4, column 4, empty, notes 2 7, cage of 12 in 3 cells");
  assert_text (kiku_desk_describe_cell (desk, &scene, 80),
               "Row 9, column 9, 6, given, clashes with R9C1");
}

static void
test_a_move_is_spoken_before_its_result (void)
{
  g_autoptr (KikuDesk) desk = killer_desk ();

  drag (desk, "R9C1");
  type (desk, "6");
  assert_text (kiku_desk_take_speech (desk),
               "Wrote 6 in R9C1. Repeated Digit. The digit 6 repeats in row 9, at R9C1 and R9C9.");
  assert_text (kiku_desk_take_speech (desk), NULL);
}

static void
test_a_full_board_shows_its_first_contradiction (void)
{
  g_autoptr (KikuDesk) desk =
      desk_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1"), KIKU_MODE_PLAY);

  type (desk, "2");
  assert_message (desk, "Repeated Digit: The digit 2 repeats in row 1, at R1C1 and R1C2.");
  g_assert_false (kiku_game_is_finished (kiku_desk_get_game (desk)));
  type (desk, "1");
  assert_message (desk, "Solved*");
}

static void
test_edit_neither_stops_the_clock_nor_blames_the_clues (void)
{
  g_autoptr (KikuDesk) desk = desk_for (
      patterned_puzzle (kiku_kind_get_shape (KIKU_KIND_CLASSIC), "R1C1 R1C2"), KIKU_MODE_PLAY);

  kiku_desk_set_visible (desk, TRUE);
  type (desk, "9");
  kiku_desk_set_mode (desk, KIKU_MODE_EDIT);

  g_assert_true (kiku_game_is_clock_running (kiku_desk_get_game (desk)));
  assert_message (desk, "Repeated Digit: *");
  g_assert_cmpuint (kiku_desk_get_message (desk)->offers, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playing/the-same-digit-again-removes-it",
                   test_the_same_digit_again_removes_it);
  g_test_add_func ("/playing/a-digit-clears-the-notes-that-it-sees-until-undone",
                   test_a_digit_clears_the_notes_that_it_sees_until_undone);
  g_test_add_func ("/playing/filled-notes-stay-editable", test_filled_notes_stay_editable);
  g_test_add_func ("/playing/a-selection-shows-its-sum-where-it-is-known",
                   test_a_selection_shows_its_sum_where_it_is_known);
  g_test_add_func ("/playing/the-cursor-shades-what-it-sees-and-its-digit",
                   test_the_cursor_shades_what_it_sees_and_its_digit);
  g_test_add_func ("/playing/a-digit-is-complete-only-without-a-clash",
                   test_a_digit_is_complete_only_without_a_clash);
  g_test_add_func ("/playing/cell-names-give-each-fact-in-order",
                   test_cell_names_give_each_fact_in_order);
  g_test_add_func ("/playing/a-move-is-spoken-before-its-result",
                   test_a_move_is_spoken_before_its_result);
  g_test_add_func ("/playing/a-full-board-shows-its-first-contradiction",
                   test_a_full_board_shows_its_first_contradiction);
  g_test_add_func ("/playing/edit-neither-stops-the-clock-nor-blames-the-clues",
                   test_edit_neither_stops_the_clock_nor_blames_the_clues);
  return g_test_run ();
}
