/* The solver's tools, as the keys and the pointer work them. */

#include "model/sessions.h"

/* A board with one given, the 6 in R9C9. */
static KikuSession *
open_session (void)
{
  KikuPuzzle *puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);

  add_givens_at (&puzzle, 6, "R9C9");
  return session_for (puzzle, KIKU_MODE_PLAY);
}

static void
count (guint *n_changes)
{
  (*n_changes)++;
}

static void
test_each_input_and_command_emits_changed_once (void)
{
  g_autoptr (KikuSession) session = open_session ();
  guint n_changes = 0;

  settle (session);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (count), &n_changes);
  type (session, "5");
  g_assert_cmpuint (n_changes, ==, 1);
  run (session, "undo");
  g_assert_cmpuint (n_changes, ==, 2);
  run (session, "solve");
  g_assert_cmpuint (n_changes, ==, 3);
}

static void
test_each_tool_marks_the_whole_selection_in_one_move (void)
{
  static const char *const cases[][2] = {
    { "digits", "Row 4, column 4, 2" },
    { "notes", "Row 4, column 4, empty, note 2" },
    { "corner", "Row 4, column 4, empty, corner 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (KikuSession) session = open_session ();

    kiku_session_choose_tool (session, cases[i][0], FALSE);
    drag (session, "R1C1 R4C4");
    type (session, "2");
    assert_name (session, "R4C4", cases[i][1]);
    run (session, "undo");
    assert_name (session, "R1C1", "Row 1, column 1, empty");
    assert_name (session, "R4C4", "Row 4, column 4, empty");
  }
}

static void
test_a_tool_s_key_goes_back_to_digits (void)
{
  g_autoptr (KikuSession) session = open_session ();

  kiku_session_choose_tool (session, "corner", TRUE);
  kiku_session_choose_tool (session, "colours", TRUE);
  g_assert_true (kiku_session_get_tool (session) == &kiku_colours_tool);
  kiku_session_choose_tool (session, "colours", TRUE);
  assert_text (kiku_session_take_speech (session), "Corner Marks. Colours. Digits.");
}

static void
test_cells_and_notes_take_colours_that_one_key_clears (void)
{
  g_autoptr (KikuSession) session = open_session ();
  g_autofree char *name =
      g_strdup_printf ("Row 1, column 1, empty, notes 4 7, 4 in %s, 7 in %s, corner 5, %s, %s",
                       kiku_colour_get_name (3), kiku_colour_get_name (2), kiku_colour_get_name (1),
                       kiku_colour_get_name (3));

  kiku_session_type_digit (session, 4, KIKU_DIGIT_AS_NOTE);
  kiku_session_type_digit (session, 7, KIKU_DIGIT_AS_NOTE);
  kiku_session_type_digit (session, 5, KIKU_DIGIT_AS_CORNER_MARK);
  kiku_session_choose_tool (session, "colours", FALSE);
  type (session, "13");
  kiku_session_type_digit (session, 4, KIKU_DIGIT_AS_NOTE);
  type (session, "82");
  click (session, KIKU_CLICK_SINGLE, "R1C1", 7);
  assert_name (session, "R1C1", name);

  type (session, "9");
  assert_name (session, "R1C1", "Row 1, column 1, empty, notes 4 7, corner 5");
  g_assert_false (kiku_session_can_run (session, "clear-colours"));
}

static void
test_digit_first_writes_with_each_click (void)
{
  g_autoptr (KikuSession) session = open_session ();

  prefer (session, KIKU_PREFER_DIGIT_FIRST);
  kiku_session_run_with (session, "pad", 4);
  g_assert_cmpuint (digit_at (session, "R1C1"), ==, 0);

  click (session, KIKU_CLICK_SINGLE, "R2C2", 0);
  click (session, KIKU_CLICK_SECONDARY, "R5C5", 0);
  kiku_session_move_cursor (session, 1, 1, FALSE);
  kiku_session_move_cursor (session, 1, 1, FALSE);
  type (session, " ");
  assert_cues (session, KIKU_CUE_SAME_DIGIT, "R2C2 R7C7");
  assert_name (session, "R5C5", "Row 5, column 5, empty, note 4");

  kiku_session_run_with (session, "pad", 4);
  click (session, KIKU_CLICK_SINGLE, "R3C6", 0);
  g_assert_cmpuint (digit_at (session, "R3C6"), ==, 0);
}

static void
test_clicks_remove_a_note_write_the_last_and_select_a_digit (void)
{
  g_autoptr (KikuSession) session = open_session ();

  kiku_session_type_digit (session, 3, KIKU_DIGIT_AS_NOTE);
  kiku_session_type_digit (session, 6, KIKU_DIGIT_AS_NOTE);
  click (session, KIKU_CLICK_DOUBLE, "R1C1", 6);
  g_assert_cmpuint (digit_at (session, "R1C1"), ==, 0);

  click (session, KIKU_CLICK_SECONDARY, "R1C1", 3);
  click (session, KIKU_CLICK_DOUBLE, "R1C1", 6);
  g_assert_cmpuint (digit_at (session, "R1C1"), ==, 6);

  click (session, KIKU_CLICK_DOUBLE, "R1C1", 0);
  assert_cues (session, KIKU_CUE_SELECTED, "R1C1 R9C9");
}

static void
test_filters_light_cells_and_are_no_hint (void)
{
  g_autoptr (KikuSession) session = session_for (
      patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C2 R4C1 R5C5"), KIKU_MODE_PLAY);

  kiku_session_run_with (session, "filter", 2);
  assert_cues (session, KIKU_CUE_FILTERED, "R1C1 R1C2 R4C1");
  assert_text (kiku_session_take_speech (session), "2 can go in 3 cells.");

  kiku_session_type_digit (session, 1, KIKU_DIGIT_AS_NOTE);
  assert_cues (session, KIKU_CUE_FILTERED, "R1C2 R4C1");

  run (session, "fill-notes");
  kiku_session_run_with (session, "filter", KIKU_FILTER_TWO_NOTES);
  assert_name (session, "R1C1", "Row 1, column 1, empty, notes 1 2, lit");
  type (session, "\033");
  assert_cues (session, KIKU_CUE_FILTERED, "");
  assert_text (kiku_session_describe_counts (session), "No hints");
}

static void
test_a_bookmark_is_offered_until_it_is_kept_or_gone_back_to (void)
{
  g_autoptr (KikuSession) session = open_session ();

  g_assert_false (kiku_session_can_run (session, "go-back"));
  run (session, "bookmark");
  type (session, "5");
  assert_offers (session, "go-back keep");
  assert_name (session, "R1C1", "Row 1, column 1, 5, guess");

  run (session, "go-back");
  assert_name (session, "R1C1", "Row 1, column 1, empty");
  run (session, "undo");
  run (session, "keep");
  assert_name (session, "R1C1", "Row 1, column 1, 5");
  assert_offers (session, "");
}

static void
test_finish_is_offered_near_the_end_and_a_solved_game_can_be_played_again (void)
{
  g_autoptr (KikuSession) session =
      session_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1 R5C5"), KIKU_MODE_PLAY);

  assert_offers (session, "finish");
  run (session, "finish");
  assert_message (session, "Solved: *no hints*Finish*");
  assert_offers (session, "another clear copy-result");
}

static void
test_the_offer_to_finish_says_what_that_costs_in_each_game (void)
{
  g_autoptr (KikuSession) session =
      session_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1 R5C5"), KIKU_MODE_PLAY);
  g_autoptr (KikuGame) hard = generated_game (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD, 0);
  g_autoptr (KikuVerdict) verdict = kiku_solve (kiku_game_get_puzzle (hard), NULL, NULL);

  type (session, "1");
  assert_message (session, "Only Singles Are Left: *sets no record.");

  for (guint cell = 0; cell < 72; cell++)
    kiku_game_write_cells (hard, kiku_cell_set_of (cell),
                           kiku_verdict_get_solution (verdict, 0)[cell]);
  kiku_session_set_game (session, hard);
  kiku_session_publish (session);
  assert_message (session, "Only Singles Are Left: *counts as no hint.");
}

static void
test_as_on_paper_nothing_is_shaded_marked_or_tidied (void)
{
  g_autoptr (KikuSession) session = open_session ();

  kiku_session_change_preferences (session, 0);
  kiku_session_type_digit (session, 6, KIKU_DIGIT_AS_NOTE);
  drag (session, "R9C1");
  type (session, "6");

  assert_cues (session, KIKU_CUE_PEER | KIKU_CUE_CLASH, "");
  assert_name (session, "R1C1", "Row 1, column 1, empty, note 6");
  assert_message (session, "Your Move: *");
}

static void
test_automatic_notes_start_a_game_with_every_candidate (void)
{
  g_autoptr (KikuSession) session = open_session ();

  prefer (session, KIKU_PREFER_AUTOMATIC_NOTES);
  assert_name (session, "R9C1", "Row 9, column 1, empty, notes 1 2 3 4 5 7 8 9");
  g_assert_false (kiku_game_is_clock_running (kiku_session_get_game (session)));
}

static void
test_typing_on_a_given_is_answered_until_the_cursor_moves (void)
{
  g_autoptr (KikuSession) session = open_session ();

  drag (session, "R9C9");
  type (session, "1");
  assert_message (session, "This Cell Is a Given: R9C9 *");
  kiku_session_move_cursor (session, 0, -1, FALSE);
  assert_message (session, "Your Move: *");
}

static void
test_delete_in_corner_marks_takes_those_first (void)
{
  g_autoptr (KikuSession) session = open_session ();

  kiku_session_type_digit (session, 4, KIKU_DIGIT_AS_NOTE);
  kiku_session_choose_tool (session, "corner", FALSE);
  type (session, "12x");
  assert_name (session, "R1C1", "Row 1, column 1, empty, note 4");
  type (session, "x");
  assert_name (session, "R1C1", "Row 1, column 1, empty");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tools/each-input-and-command-emits-changed-once",
                   test_each_input_and_command_emits_changed_once);
  g_test_add_func ("/tools/each-tool-marks-the-whole-selection-in-one-move",
                   test_each_tool_marks_the_whole_selection_in_one_move);
  g_test_add_func ("/tools/a-tool-s-key-goes-back-to-digits",
                   test_a_tool_s_key_goes_back_to_digits);
  g_test_add_func ("/tools/cells-and-notes-take-colours-that-one-key-clears",
                   test_cells_and_notes_take_colours_that_one_key_clears);
  g_test_add_func ("/tools/digit-first-writes-with-each-click",
                   test_digit_first_writes_with_each_click);
  g_test_add_func ("/tools/clicks-remove-a-note-write-the-last-and-select-a-digit",
                   test_clicks_remove_a_note_write_the_last_and_select_a_digit);
  g_test_add_func ("/tools/filters-light-cells-and-are-no-hint",
                   test_filters_light_cells_and_are_no_hint);
  g_test_add_func ("/tools/a-bookmark-is-offered-until-it-is-kept-or-gone-back-to",
                   test_a_bookmark_is_offered_until_it_is_kept_or_gone_back_to);
  g_test_add_func ("/tools/finish-is-offered-near-the-end-and-a-solved-game-can-be-played-again",
                   test_finish_is_offered_near_the_end_and_a_solved_game_can_be_played_again);
  g_test_add_func ("/tools/the-offer-to-finish-says-what-that-costs-in-each-game",
                   test_the_offer_to_finish_says_what_that_costs_in_each_game);
  g_test_add_func ("/tools/as-on-paper-nothing-is-shaded-marked-or-tidied",
                   test_as_on_paper_nothing_is_shaded_marked_or_tidied);
  g_test_add_func ("/tools/automatic-notes-start-a-game-with-every-candidate",
                   test_automatic_notes_start_a_game_with_every_candidate);
  g_test_add_func ("/tools/typing-on-a-given-is-answered-until-the-cursor-moves",
                   test_typing_on_a_given_is_answered_until_the_cursor_moves);
  g_test_add_func ("/tools/delete-in-corner-marks-takes-those-first",
                   test_delete_in_corner_marks_takes_those_first);
  return g_test_run ();
}
