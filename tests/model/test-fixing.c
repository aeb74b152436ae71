/* Find the Mistake, as the window uses it. */

#include "model/session/activities/kiku-fixing.h"
#include "model/sessions.h"

/* A generated puzzle in Edit, whose first clue has been mistyped as a digit that repeats. */
static KikuSession *
mistyped_session (KikuPuzzle **original, guint *cell)
{
  g_autoptr (KikuGame) game = generated_game (KIKU_KIND_CLASSIC, KIKU_LEVEL_MEDIUM, KIKU_NO_DAY);
  KikuCellSet givens =
      kiku_cell_set_difference (*kiku_shape_get_grid_cells (kiku_game_get_shape (game), 0),
                                kiku_board_find_digit (kiku_game_get_board (game), 0));
  guint peer;

  *original = kiku_puzzle_ref (kiku_game_get_puzzle (game));
  *cell = kiku_cell_set_first (givens);
  peer = kiku_cell_set_first (
      kiku_cell_set_intersection (givens, *kiku_puzzle_get_peers (*original, *cell)));
  return session_for (
      kiku_puzzle_with_given (*original, *cell, kiku_puzzle_get_given (*original, peer)),
      KIKU_MODE_EDIT);
}

static void
test_a_repeat_is_fixed_by_one_move_that_can_be_undone (void)
{
  g_autoptr (KikuPuzzle) original = NULL;
  guint cell;
  g_autoptr (KikuSession) session = mistyped_session (&original, &cell);
  KikuScene scene;

  assert_offers (session, "find-mistake");
  ask (session, "find-mistake");
  kiku_session_build_scene (session, &scene);
  g_assert_true (scene.cells[cell].cues & KIKU_CUE_FLAGGED);
  g_assert_cmpuint (kiku_session_get_selection (session)->cursor, ==, cell);

  kiku_session_run_with (session, "apply-fix", 0);
  settle (session);
  g_assert_true (kiku_puzzle_equal (puzzle_on (session), original));
  assert_message (session, "Fixed: *");
  g_assert_null (kiku_get_diagnosis (session));

  run (session, "undo");
  assert_message (session, "Undone: Fixed the puzzle at R1C*");
  g_assert_false (kiku_puzzle_equal (puzzle_on (session), original));
}

static void
test_a_diagnosis_of_a_board_that_has_changed_is_dropped (void)
{
  g_autoptr (KikuPuzzle) original = NULL;
  guint cell;
  g_autoptr (KikuSession) session = mistyped_session (&original, &cell);

  run (session, "find-mistake");
  run (session, "clear-all");
  settle (session);
  g_assert_null (kiku_get_diagnosis (session));

  kiku_session_run_with (session, "apply-fix", 0);
  g_assert_cmpuint (kiku_puzzle_count_givens (puzzle_on (session)), ==, 0);
}

static void
test_a_stopped_search_gives_no_diagnosis (void)
{
  g_autoptr (KikuPuzzle) original = NULL;
  guint cell;
  g_autoptr (KikuSession) session = mistyped_session (&original, &cell);

  run (session, "find-mistake");
  ask (session, "stop");
  assert_message (session, "Stopped: *");
  g_assert_null (kiku_get_diagnosis (session));
}

static void
test_a_missing_clue_marks_the_open_cells (void)
{
  const char *open = "R1C1 R1C4 R1C7 R2C1 R2C4 R2C7";
  g_autoptr (KikuSession) session =
      session_for (patterned_puzzle (kiku_shape_get_classic (), open), KIKU_MODE_EDIT);

  ask (session, "find-mistake");
  assert_cues (session, KIKU_CUE_FLAGGED, open);
}

static void
test_a_sound_puzzle_and_a_hopeless_one_are_both_said_to_be_so (void)
{
  g_autoptr (KikuSession) sound =
      session_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1"), KIKU_MODE_EDIT);
  g_autoptr (KikuSession) hopeless = blank_session (KIKU_KIND_CLASSIC);

  ask (sound, "find-mistake");
  assert_message (sound, "Nothing to Fix: *");

  type (hopeless, "111");
  ask (hopeless, "find-mistake");
  assert_message (hopeless, "Find the Mistake: *No single change*");
}

static void
test_typing_into_no_solution_offers_to_find_the_mistake (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_CLASSIC);

  type (session, "12345678 00000000");
  settle (session);
  assert_offers (session, "");

  type (session, "9");
  settle (session);
  assert_message (session, "No Solution: *");
  assert_offers (session, "find-mistake");
}

static void
test_a_wrong_total_is_named_and_enter_applies_its_fix (void)
{
  g_autoptr (KikuGame) game = generated_game (KIKU_KIND_KILLER, KIKU_LEVEL_EASY, KIKU_NO_DAY);
  const KikuPuzzle *original = kiku_game_get_puzzle (game);
  g_autoptr (KikuSession) session = NULL;
  guint index = 0;
  KikuCage cage;

  while (kiku_cage_get_size (kiku_puzzle_get_cage (original, index)) != 3)
    index++;
  cage = *kiku_puzzle_get_cage (original, index);
  cage.sum += 2;
  session = session_for (kiku_puzzle_with_cage (original, index, &cage), KIKU_MODE_EDIT);
  settle (session);
  assert_message (session, "Wrong Total: The cages add up to 407, not 405.");
  assert_text (kiku_session_describe_status (session), "Cages add up to 407, not 405");

  ask (session, "find-mistake");
  type (session, "\n");
  settle (session);
  assert_message (session, "Fixed: *");
  assert_text (kiku_session_describe_status (session), "One solution");
}

static void
test_a_shifted_row_is_previewed_and_put_back_by_one_move (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_CLASSIC);
  g_autofree char *offer = NULL;
  g_autofree char *speech = NULL;
  g_autofree char *gained = NULL;
  KikuScene scene;

  type (session, "060903002000008006070800593"
                 "097016345050000020342580610"
                 "014700203200800000600402090");
  ask (session, "find-mistake");
  offer = kiku_session_take_speech (session);
  g_assert_nonnull (strstr (offer, "Enter applies the likeliest repair: Shift the clues"));
  kiku_session_run_with (session, "point-at-fix", 0);
  kiku_session_build_scene (session, &scene);
  g_assert_cmpuint (scene.cells[18].digit, ==, 7);
  g_assert_cmpint (scene.cells[18].ink, ==, KIKU_INK_PROPOSED);
  g_assert_cmpuint (scene.cells[19].struck, ==, kiku_digit_set_of (7));
  g_assert_cmpuint (digit_at (session, "R3C1"), ==, 0);
  gained = kiku_session_describe_cell (session, &scene, 18);
  g_assert_cmpstr (gained, ==, "Row 3, column 1, 7 after this repair");

  kiku_session_run_with (session, "point-at-fix", G_MAXUINT);
  kiku_session_build_scene (session, &scene);
  g_assert_cmpuint (scene.cells[19].digit, ==, 7);

  g_free (kiku_session_take_speech (session));
  type (session, "\n");
  speech = kiku_session_take_speech (session);
  g_assert_nonnull (strstr (speech, "Shift the clues in R3C2–R3C9 one cell to the left."));
  settle (session);
  assert_text (kiku_session_describe_status (session), "One solution");

  run (session, "undo");
  g_assert_cmpuint (digit_at (session, "R3C2"), ==, 7);
  g_assert_cmpuint (digit_at (session, "R3C9"), ==, 3);
}

static void
test_a_cage_left_out_is_drawn_and_can_be_undone (void)
{
  g_autoptr (KikuGame) game = generated_game (KIKU_KIND_KILLER, KIKU_LEVEL_EASY, KIKU_NO_DAY);
  const KikuPuzzle *original = kiku_game_get_puzzle (game);
  g_autoptr (KikuSession) session =
      session_for (kiku_puzzle_with_cage (original, 5, NULL), KIKU_MODE_EDIT);

  ask (session, "find-mistake");
  assert_message (session, "Find the Mistake: *A cage seems to be missing.*");
  kiku_session_run_with (session, "apply-fix", 0);
  g_assert_true (kiku_puzzle_equal (puzzle_on (session), original));

  run (session, "undo");
  g_assert_cmpuint (kiku_puzzle_get_n_cages (puzzle_on (session)), ==,
                    kiku_puzzle_get_n_cages (original) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fixing/a-repeat-is-fixed-by-one-move-that-can-be-undone",
                   test_a_repeat_is_fixed_by_one_move_that_can_be_undone);
  g_test_add_func ("/fixing/a-diagnosis-of-a-board-that-has-changed-is-dropped",
                   test_a_diagnosis_of_a_board_that_has_changed_is_dropped);
  g_test_add_func ("/fixing/a-stopped-search-gives-no-diagnosis",
                   test_a_stopped_search_gives_no_diagnosis);
  g_test_add_func ("/fixing/a-missing-clue-marks-the-open-cells",
                   test_a_missing_clue_marks_the_open_cells);
  g_test_add_func ("/fixing/a-sound-puzzle-and-a-hopeless-one-are-both-said-to-be-so",
                   test_a_sound_puzzle_and_a_hopeless_one_are_both_said_to_be_so);
  g_test_add_func ("/fixing/typing-into-no-solution-offers-to-find-the-mistake",
                   test_typing_into_no_solution_offers_to_find_the_mistake);
  g_test_add_func ("/fixing/a-wrong-total-is-named-and-enter-applies-its-fix",
                   test_a_wrong_total_is_named_and_enter_applies_its_fix);
  g_test_add_func ("/fixing/a-shifted-row-is-previewed-and-put-back-by-one-move",
                   test_a_shifted_row_is_previewed_and_put_back_by_one_move);
  g_test_add_func ("/fixing/a-cage-left-out-is-drawn-and-can-be-undone",
                   test_a_cage_left_out_is_drawn_and_can_be_undone);
  return g_test_run ();
}
