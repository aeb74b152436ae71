/* Hints, Reveal, the checks, the walkthrough and a cage's combinations. */

#include "model/game/kiku-arithmetic.h"
#include "model/session/activities/kiku-walking.h"
#include "model/session/tools/kiku-cages-tool.h"
#include "model/sessions.h"

static KikuSession *
generated_session (KikuKind kind, KikuLevel level)
{
  KikuSession *session = session_with (generated_game (kind, level, KIKU_NO_DAY));

  settle (session);
  return session;
}

/* R1C1 and R5C5 have one candidate each. So has R1C2, but only once R1C1 is filled. */
static KikuSession *
small_session (void)
{
  KikuSession *session = session_for (
      patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C2 R4C1 R5C5"), KIKU_MODE_PLAY);

  settle (session);
  return session;
}

static guint
n_hints (KikuSession *session)
{
  return kiku_game_get_n_hints (kiku_session_get_game (session));
}

static guint
n_empty (KikuSession *session)
{
  return kiku_cell_set_count (
      kiku_board_find_digit (kiku_game_get_board (kiku_session_get_game (session)), 0));
}

/* Applies hints until one that only rules candidates out is showing. */
static void
reach_an_elimination (KikuSession *session)
{
  for (ask (session, "hint"); !is_offered (session, "hint-to-digit"); ask (session, "hint")) {
    assert_offers (session, "apply-hint");
    run (session, "apply-hint");
  }
}

static void
test_hints_alone_finish_every_kind (void)
{
  for (KikuKind kind = 0; kind < KIKU_N_NAMED_KINDS; kind++) {
    gboolean is_hard =
        kind != KIKU_KIND_KILLER_SAMURAI && kiku_kind_has_level (kind, KIKU_LEVEL_HARD);
    g_autoptr (KikuSession) session =
        generated_session (kind, is_hard ? KIKU_LEVEL_HARD : KIKU_LEVEL_EASY);
    guint count = 0;

    while (!kiku_game_is_finished (kiku_session_get_game (session))) {
      ask (session, count++ % 3 == 0 ? "hint-to-digit" : "hint");
      g_assert_true (is_offered (session, "apply-hint"));
      run (session, "apply-hint");
    }
    g_assert_cmpuint (n_hints (session), ==, count);
    g_assert_false (kiku_game_is_assisted (kiku_session_get_game (session)));
  }
}

/* The simplest steps, one after another, are the long way. */
static void
test_hints_on_a_killer_take_the_short_way_to_a_digit (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  guint n_long_steps = 0;
  guint n_short_steps = 0;

  for (KikuLevel level = KIKU_LEVEL_EASY; level <= KIKU_LEVEL_HARD; level++) {
    g_autoptr (KikuSession) session = generated_session (KIKU_KIND_KILLER, level);
    g_autoptr (KikuPosition) start = kiku_board_to_position (kiku_session_get_board (session));
    g_autoptr (KikuPath) long_way =
        kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_autoptr (KikuPath) short_way =
        kiku_solver_find_placement (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
    guint n_at_first = n_empty (session);

    while (n_empty (session) == n_at_first) {
      ask (session, "hint");
      run (session, "apply-hint");
    }
    g_assert_cmpuint (n_hints (session), <=, kiku_path_get_n_steps (short_way));

    n_short_steps += n_hints (session);
    for (guint i = 0; !kiku_step_places_digit (kiku_path_get_step (long_way, i)); i++)
      n_long_steps++;
  }
  g_assert_cmpuint (n_long_steps / 2, >, n_short_steps);
}

static void
test_a_hint_is_a_picture_that_leaves_the_board_alone (void)
{
  g_autoptr (KikuSession) session =
      session_for (patterned_puzzle (kiku_shape_get_classic (), "R5C5"), KIKU_MODE_PLAY);

  ask (session, "hint");
  assert_message (session, "*R5C5*");
  assert_cues (session, KIKU_CUE_TARGET, "R5C5");
  g_assert_cmpuint (digit_at (session, "R5C5"), ==, 0);

  type (session, "\n");
  g_assert_cmpuint (digit_at (session, "R5C5"), ==, 9);
  g_assert_true (entry_at (session, "R5C5").from_solver);
}

static void
test_a_gentle_hint_comes_in_three_stages_and_counts_once (void)
{
  g_autoptr (KikuSession) session = small_session ();

  prefer (session, KIKU_PREFER_GENTLE_HINTS);
  ask (session, "hint");
  assert_message (session, "Hint: Look at *");
  assert_cues (session, KIKU_CUE_TARGET, "");
  ask (session, "hint");
  assert_message (session, "Hidden ?ingle: Look at *");
  ask (session, "hint");
  assert_offers (session, "apply-hint");
  g_assert_cmpuint (n_hints (session), ==, 1);
}

static void
test_a_hint_points_out_a_wrong_digit_and_then_spoilt_notes (void)
{
  g_autoptr (KikuSession) session = small_session ();

  type (session, "2");
  drag (session, "R5C5");
  kiku_session_type_digit (session, 3, KIKU_DIGIT_AS_NOTE);
  kiku_session_type_digit (session, 9, KIKU_DIGIT_AS_NOTE);
  kiku_session_type_digit (session, 9, KIKU_DIGIT_AS_NOTE);
  ask (session, "hint");
  assert_message (session, "A Digit Is Wrong: The 2 in R1C1 *");

  run (session, "erase-mistakes");
  ask (session, "hint");
  assert_message (session, "Check Your Notes: The right digit was removed from the notes of R5C5.");
  ask (session, "check");
  assert_message (session, "Check Your Notes: *R5C5.");
  run (session, "restore-notes");
  g_assert_cmphex (entry_at (session, "R5C5").notes, ==,
                   kiku_digit_set_of (3) | kiku_digit_set_of (9));
}

static void
test_a_step_in_the_notes_is_passed_over_and_returns_on_undo (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD);
  g_autoptr (KikuSession) other = kiku_session_new (kiku_tools, NULL);
  g_autofree char *first = NULL;

  reach_an_elimination (session);
  first = g_strdup (kiku_session_get_message (session)->body);
  run (session, "apply-hint");

  /* Another session has proved nothing, and has only the notes to go by. */
  kiku_session_set_game (other, kiku_session_get_game (session));
  ask (other, "hint");
  g_assert_true (is_offered (other, "apply-hint"));
  g_assert_cmpstr (kiku_session_get_message (other)->body, !=, first);

  run (session, "undo");
  ask (session, "hint");
  g_assert_cmpstr (kiku_session_get_message (session)->body, ==, first);
}

static void
test_what_was_proved_outlasts_refilled_notes (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD);
  g_autofree char *first = NULL;

  reach_an_elimination (session);
  first = g_strdup (kiku_session_get_message (session)->body);
  run (session, "apply-hint");
  run (session, "fill-notes");
  ask (session, "hint");
  g_assert_true (is_offered (session, "apply-hint"));
  g_assert_cmpstr (kiku_session_get_message (session)->body, !=, first);
}

static void
test_a_hint_runs_on_to_the_next_digit (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD);
  guint before;

  reach_an_elimination (session);
  before = n_empty (session);
  ask (session, "hint-to-digit");
  assert_message (session, "On to the Next Digit: * steps show that R?C? is ?.\n\n1. *2. *");
  run (session, "apply-hint");
  g_assert_cmpuint (n_empty (session), ==, before - 1);
}

/* Found by a random search. */
static KikuPuzzle *
puzzle_that_needs_trial (void)
{
  g_autofree guint8 *givens = digits_from_text (
      "8....71...........493.......1......9.3..2........6.2....6..2.5....9.6......54....");

  return kiku_puzzle_new (kiku_kind_get_shape (KIKU_KIND_DIAGONAL), givens, NULL, 0);
}

static void
test_when_only_trial_is_left_both_ways_on_are_offered (void)
{
  g_autoptr (KikuSession) session = session_for (puzzle_that_needs_trial (), KIKU_MODE_PLAY);
  guint before;

  for (ask (session, "hint"); is_offered (session, "apply-hint"); ask (session, "hint"))
    run (session, "apply-hint");
  assert_message (session, "Only Trial and Error Is Left: *");
  assert_offers (session, "hint reveal-easiest");

  ask (session, "hint");
  g_assert_true (is_offered (session, "apply-hint"));

  type (session, "\033");
  ask (session, "hint");
  before = n_empty (session);
  run (session, "reveal-easiest");
  g_assert_cmpuint (n_empty (session), ==, before - 1);
}

static void
test_reveal_takes_the_cursor_then_the_easiest_then_a_mistake (void)
{
  g_autoptr (KikuSession) session = small_session ();

  drag (session, "R9C9");
  ask (session, "reveal");
  assert_message (session, "Revealed: R1C2 is 2."); /* R1C1 comes first, but could be 1 or 2 */

  drag (session, "R5C5");
  type (session, "4");
  ask (session, "reveal");
  assert_message (session, "Revealed: R5C5 is 9.");

  drag (session, "R1C1");
  type (session, "7");
  drag (session, "R4C1");
  type (session, "7");
  drag (session, "R9C9");
  ask (session, "reveal");
  assert_message (session, "Revealed: R1C1 is 1.");
  g_assert_cmpuint (n_hints (session), ==, 3);
}

static void
test_check_marks_once_and_show_mistakes_keeps_marking (void)
{
  g_autoptr (KikuSession) session = small_session ();

  type (session, "2");
  ask (session, "check");
  assert_message (session, "1 Mistake: The digit in R1C1 is wrong.");
  assert_cues (session, KIKU_CUE_MISTAKE, "R1C1");

  drag (session, "R5C5");
  type (session, "1");
  assert_cues (session, KIKU_CUE_MISTAKE, "");

  prefer (session, KIKU_PREFER_MISTAKES_SHOWN);
  assert_message (session, "2 Mistakes: *");
  type (session, "9");
  assert_cues (session, KIKU_CUE_MISTAKE, "R1C1");
}

static void
test_going_back_stops_before_the_first_mistake_that_stands (void)
{
  g_autoptr (KikuSession) session = small_session ();

  type (session, "71");
  drag (session, "R5C5");
  type (session, "34");
  drag (session, "R1C2");
  type (session, "2");
  ask (session, "back-to-correct");

  assert_message (session, "Back to Last Correct: 3 moves were undone.*");
  g_assert_cmpuint (digit_at (session, "R1C1"), ==, 1);
  g_assert_cmpuint (digit_at (session, "R5C5"), ==, 0);
}

static void
test_a_walkthrough_shows_steps_without_changing_the_game (void)
{
  g_autoptr (KikuSession) session = small_session ();
  KikuScene scene;
  g_autoptr (KikuPassage) run_of_singles = NULL;
  g_autoptr (GPtrArray) pages = NULL;
  guint n_shown = 0;

  drag (session, "R5C5");
  type (session, "9");
  ask (session, "walkthrough");
  run_of_singles = g_list_model_get_item (kiku_get_walkthrough (session), 0);
  pages = kiku_passage_list_pages (run_of_singles);
  assert_text (kiku_passage_make_title (run_of_singles), "1–3. Singles: 3 digits");
  assert_message (session, "Walkthrough: Rated 1.*");

  kiku_show_in_walkthrough (session, pages->pdata[3]);
  kiku_session_build_scene (session, &scene);
  for (guint cell = 0; cell < 81; cell++)
    n_shown += scene.cells[cell].digit == patterned_digit (kiku_shape_get_classic (), cell);
  g_assert_cmpuint (n_shown, ==, 81);

  type (session, "5\033");
  g_assert_null (kiku_get_walkthrough (session));
  g_assert_cmpuint (n_empty (session), ==, 3);
  g_assert_true (kiku_game_is_assisted (kiku_session_get_game (session)));
}

static void
test_help_needs_exactly_one_solution (void)
{
  const char *const requests[] = { "hint", "reveal", "check", "back-to-correct", "walkthrough" };

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++) {
    g_autoptr (KikuSession) session = blank_session (KIKU_KIND_CLASSIC);

    ask (session, requests[i]);
    assert_message (session, "No Help for This Puzzle: *several solutions*");
    g_assert_cmpuint (n_hints (session), ==, 0);
  }
}

static void
test_combinations_follow_digits_and_notes_and_can_be_struck (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_KILLER);
  const KikuBoard *board = kiku_game_get_board (kiku_session_get_game (session));
  KikuCombination found[KIKU_MAX_COMBINATIONS];

  drag (session, "R1C1 R1C2");
  type (session, "10\n");
  set_mode (session, KIKU_MODE_PLAY);
  drag (session, "R1C9");
  type (session, "9");
  drag (session, "R1C1");
  kiku_session_run_with (session, "strike", 2);
  kiku_session_choose_tool (session, "notes", FALSE);
  type (session, "147");

  g_assert_cmpuint (kiku_list_cage_combinations (board, 0, found), ==, 2);
  assert_text (kiku_format_digits (found[0].digits), "3 7");
  assert_text (kiku_format_digits (found[1].digits), "4 6");
  g_assert_true (found[0].struck);
  g_assert_false (found[1].struck);
}

static void
test_a_pause_calls_off_help_that_is_on_its_way (void)
{
  const char *const requests[] = { "find-mistake", "step", "hint", "walkthrough" };

  for (guint i = 0; i < G_N_ELEMENTS (requests); i++) {
    g_autoptr (KikuSession) session =
        session_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1 R5C5"), KIKU_MODE_PLAY);

    /* Step has only the verdict to wait for. The others have a search of their own. */
    if (!g_str_equal (requests[i], "step"))
      settle (session);
    run (session, requests[i]);
    run (session, "pause");
    settle (session);
    assert_message (session, "Only Singles Are Left: *");
    g_assert_cmpuint (n_empty (session), ==, 2);
    g_assert_cmpuint (n_hints (session), ==, 0);
    g_assert_false (kiku_game_is_assisted (kiku_session_get_game (session)));
  }
}

static void
test_a_walkthrough_in_edit_takes_no_edits (void)
{
  KikuPuzzle *puzzle = patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C2");
  g_autoptr (KikuSession) session = NULL;

  add_cage_at (&puzzle, 3, "R1C1 R1C2");
  session = session_for (puzzle, KIKU_MODE_EDIT);
  ask (session, "walkthrough");
  drag (session, "R5C5 R5C6");
  kiku_session_move_cursor (session, 1, 0, TRUE);
  g_assert_cmpuint (kiku_cage_get_size (&kiku_get_draft (session)->cage), ==, 0);

  g_assert_false (kiku_session_run (session, "clear-all"));
  g_assert_cmpuint (kiku_puzzle_count_givens (puzzle_on (session)), ==, 79);
  g_assert_nonnull (kiku_get_walkthrough (session));
}

static void
test_partial_notes_hold_no_hint_up_and_a_hint_counts_once (void)
{
  g_autoptr (KikuSession) session = small_session ();

  drag (session, "R1C1 R1C2");
  type (session, "2");
  ask (session, "check");
  assert_message (session, "No Mistakes: *");

  ask (session, "hint");
  assert_offers (session, "apply-hint");
  type (session, "\033");
  ask (session, "hint");
  g_assert_cmpuint (n_hints (session), ==, 1);
}

static guint
count_struck (KikuSession *session, KikuCandidate *first)
{
  guint count = 0;
  KikuScene scene;

  kiku_session_build_scene (session, &scene);
  for (guint cell = 81; cell-- > 0;) {
    count += kiku_digit_set_count (scene.cells[cell].struck);
    if (scene.cells[cell].struck != 0)
      *first = (KikuCandidate){ cell, kiku_digit_set_min (scene.cells[cell].struck) };
  }
  return count;
}

static void
test_a_hint_stays_until_its_last_removal_is_made_by_hand (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD);
  KikuCandidate next = { 0 };

  run (session, "fill-notes");
  for (reach_an_elimination (session); count_struck (session, &next) < 2;
       reach_an_elimination (session))
    run (session, "apply-hint");

  for (guint left = count_struck (session, &next); left > 0; left--) {
    g_assert_true (is_offered (session, "apply-hint"));
    kiku_session_click (session, (KikuClick){ KIKU_CLICK_SECONDARY, next.cell, next.digit });
    g_assert_cmpuint (count_struck (session, &next), ==, left - 1);
  }
  g_assert_false (is_offered (session, "apply-hint"));
}

static void
test_a_walkthrough_keeps_the_notes_and_skips_what_they_reflect (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD);
  g_autofree char *taken = NULL;
  g_autofree char *first = NULL;
  g_autoptr (KikuPassage) passage = NULL;
  guint n_noted = 0;
  KikuScene scene;

  run (session, "fill-notes");
  reach_an_elimination (session);
  taken = g_strdup (kiku_session_get_message (session)->body);
  run (session, "apply-hint");
  ask (session, "walkthrough");

  passage = g_list_model_get_item (kiku_get_walkthrough (session), 0);
  first = kiku_deduction_explain (kiku_passage_get_step (passage));
  g_assert_null (strstr (taken, first));
  kiku_session_build_scene (session, &scene);
  for (guint cell = 0; cell < 81; cell++)
    n_noted += scene.cells[cell].notes != 0;
  g_assert_cmpuint (n_noted, ==, n_empty (session));
}

static void
test_going_back_to_the_last_correct_board_can_be_redone (void)
{
  g_autoptr (KikuSession) session = small_session ();

  type (session, "7");
  drag (session, "R5C5");
  type (session, "9");
  ask (session, "back-to-correct");
  run (session, "redo");

  assert_message (session, "Redone: 2 moves were made again.*");
  g_assert_cmpuint (digit_at (session, "R5C5"), ==, 9);
}

static void
test_a_long_hint_opens_with_forty_words_at_most (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_MASTER);
  guint n_long = 0;

  while (!kiku_game_is_finished (kiku_session_get_game (session))) {
    g_auto (GStrv) paragraphs = NULL;
    g_auto (GStrv) words = NULL;

    ask (session, "hint");
    paragraphs = g_strsplit (kiku_session_get_message (session)->body, "\n\n", -1);
    words = g_strsplit (paragraphs[0], " ", -1);
    g_assert_cmpuint (g_strv_length (words), <=, 40);
    n_long += paragraphs[1] != NULL;
    run (session, "apply-hint");
  }
  g_assert_cmpuint (n_long, >, 0);
}

static guint
n_pages (KikuSession *session)
{
  return kiku_session_get_message (session)->n_pages;
}

static void
test_a_chain_is_walked_link_by_link (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_MASTER);
  KikuCandidate struck;
  guint n_links = 0;
  guint n_counted;
  KikuScene scene;

  for (ask (session, "hint"); n_pages (session) == 1; ask (session, "hint"))
    run (session, "apply-hint");
  n_counted = n_hints (session);
  assert_message (session, "*: A chain *\n\n(*=>*");
  g_assert_false (kiku_session_can_run (session, "previous-page"));

  for (guint page = 1; page + 1 < n_pages (session); page++) {
    run (session, "next-page");
    assert_message (session, page == 1 ? "*: If *" : "*: Then *");
    kiku_session_build_scene (session, &scene);
    g_assert_cmpuint (scene.n_faint_links, ==, n_links);
    g_assert_cmpuint (n_links = scene.n_links, ==, 2 * page - 1);
    g_assert_cmpuint (scene.links[n_links - 1].to.cell, ==,
                      kiku_session_get_selection (session)->cursor);
    g_assert_cmpuint (count_struck (session, &struck), ==, 0);
  }

  run (session, "next-page");
  assert_message (session, "*: *Remove *");
  g_assert_cmpuint (count_struck (session, &struck), >, 0);
  g_assert_false (kiku_session_can_run (session, "next-page"));
  run (session, "previous-page");
  assert_message (session, "*: Then *");
  g_assert_cmpuint (n_hints (session), ==, n_counted);
}

/* Some of this one's cases have links and some have none. */
static void
test_each_case_of_a_forcing_chain_begins_a_page (void)
{
  g_autoptr (KikuGame) game = generated_game (KIKU_KIND_KILLER, KIKU_LEVEL_HARD, 0);
  g_autoptr (KikuPosition) start = kiku_position_new (kiku_game_get_puzzle (game));
  const KikuStrategy *strategy = kiku_strategy_from_id ("forcing-chain", NULL);
  g_autoptr (KikuSolver) solver = kiku_solver_new_with_strategies (&strategy, 1);
  g_autoptr (GPtrArray) steps =
      g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_deduction_unref);
  g_autoptr (KikuPassage) whole = NULL;
  g_autoptr (GPtrArray) pages = NULL;
  KikuDigitSet ringed[KIKU_MAX_CELLS] = { 0 };
  guint n_without_links = 0;

  do {
    g_ptr_array_set_size (steps, 0);
    g_ptr_array_add (steps, kiku_solver_find_step (solver, start, KIKU_SOLVER_NONE, NULL, NULL));
    kiku_deduction_apply (steps->pdata[0], start);
  } while (!kiku_deduction_is_told_by_links (steps->pdata[0]));
  whole = kiku_passage_new (steps);
  pages = kiku_passage_list_pages (whole);

  for (guint i = 1; i + 1 < pages->len; i++) {
    g_autofree char *text = kiku_passage_make_text (pages->pdata[i]);
    g_autofree char *cell =
        kiku_shape_name_cell (kiku_game_get_shape (game), kiku_passage_get_cell (pages->pdata[i]));
    KikuScene scene;

    kiku_scene_init (&scene, kiku_game_get_puzzle (game));
    kiku_passage_show (pages->pdata[i], &scene);
    g_assert_null (strstr (text + 1, "Suppose"));
    if (scene.n_links > scene.n_faint_links)
      g_assert_nonnull (strstr (text, cell));
    else
      n_without_links += g_str_has_prefix (text, "Suppose");

    /* A ring that went again would have been shown ahead of its case. */
    for (guint each = 0; each < kiku_puzzle_get_n_cells (scene.puzzle); each++) {
      g_assert_cmpuint (ringed[each] & ~scene.cells[each].ringed, ==, 0);
      ringed[each] = scene.cells[each].ringed;
    }
  }
  g_assert_cmpuint (n_without_links, >, 0);
}

static void
test_each_step_to_the_next_digit_is_drawn_in_turn (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD);
  KikuCandidate struck;
  KikuScene scene;

  reach_an_elimination (session);
  ask (session, "hint-to-digit");
  run (session, "next-page");
  assert_message (session, "*Remove *");
  assert_cues (session, KIKU_CUE_TARGET, "");
  g_assert_cmpuint (count_struck (session, &struck), >, 0);

  while (kiku_session_run (session, "next-page"))
    ;
  assert_message (session, "*Single: *");
  kiku_session_build_scene (session, &scene);
  g_assert_cmpuint (kiku_cell_set_count (kiku_scene_find (&scene, KIKU_CUE_TARGET)), ==, 1);
}

static void
test_a_walkthrough_folds_singles_and_marks_its_hardest_step (void)
{
  g_autoptr (KikuSession) session = generated_session (KIKU_KIND_CLASSIC, KIKU_LEVEL_EXPERT);
  double hardest = 0, hardest_key = 0;
  guint first, last = 0, total = 0, n_folded = 0;
  GListModel *rows;

  ask (session, "walkthrough");
  rows = kiku_get_walkthrough (session);
  for (guint i = 0; i < g_list_model_get_n_items (rows); i++) {
    g_autoptr (KikuPassage) row = g_list_model_get_item (rows, i);
    double rating = kiku_deduction_get_rating (kiku_passage_get_step (row));
    guint before = last;

    kiku_passage_get_numbers (row, &first, &last, &total);
    g_assert_cmpuint (first, ==, before + 1);
    n_folded += last - first;
    hardest = MAX (hardest, rating);
    if (kiku_passage_is_key (row))
      hardest_key = MAX (hardest_key, rating);
    if (last > first)
      g_assert_cmpstr (kiku_passage_get_name (row), ==, "Singles");
  }
  g_assert_cmpuint (last, ==, total);
  g_assert_cmpuint (n_folded, >, n_empty (session) / 2);
  g_assert_cmpfloat (hardest_key, ==, hardest);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help/hints-alone-finish-every-kind", test_hints_alone_finish_every_kind);
  g_test_add_func ("/help/a-hint-is-a-picture-that-leaves-the-board-alone",
                   test_a_hint_is_a_picture_that_leaves_the_board_alone);
  g_test_add_func ("/help/a-gentle-hint-comes-in-three-stages-and-counts-once",
                   test_a_gentle_hint_comes_in_three_stages_and_counts_once);
  g_test_add_func ("/help/a-hint-points-out-a-wrong-digit-and-then-spoilt-notes",
                   test_a_hint_points_out_a_wrong_digit_and_then_spoilt_notes);
  g_test_add_func ("/help/a-step-in-the-notes-is-passed-over-and-returns-on-undo",
                   test_a_step_in_the_notes_is_passed_over_and_returns_on_undo);
  g_test_add_func ("/help/what-was-proved-outlasts-refilled-notes",
                   test_what_was_proved_outlasts_refilled_notes);
  g_test_add_func ("/help/hints-on-a-killer-take-the-short-way-to-a-digit",
                   test_hints_on_a_killer_take_the_short_way_to_a_digit);
  g_test_add_func ("/help/a-hint-runs-on-to-the-next-digit", test_a_hint_runs_on_to_the_next_digit);
  g_test_add_func ("/help/when-only-trial-is-left-both-ways-on-are-offered",
                   test_when_only_trial_is_left_both_ways_on_are_offered);
  g_test_add_func ("/help/reveal-takes-the-cursor-then-the-easiest-then-a-mistake",
                   test_reveal_takes_the_cursor_then_the_easiest_then_a_mistake);
  g_test_add_func ("/help/check-marks-once-and-show-mistakes-keeps-marking",
                   test_check_marks_once_and_show_mistakes_keeps_marking);
  g_test_add_func ("/help/going-back-stops-before-the-first-mistake-that-stands",
                   test_going_back_stops_before_the_first_mistake_that_stands);
  g_test_add_func ("/help/a-walkthrough-shows-steps-without-changing-the-game",
                   test_a_walkthrough_shows_steps_without_changing_the_game);
  g_test_add_func ("/help/help-needs-exactly-one-solution", test_help_needs_exactly_one_solution);
  g_test_add_func ("/help/combinations-follow-digits-and-notes-and-can-be-struck",
                   test_combinations_follow_digits_and_notes_and_can_be_struck);
  g_test_add_func ("/help/a-pause-calls-off-help-that-is-on-its-way",
                   test_a_pause_calls_off_help_that_is_on_its_way);
  g_test_add_func ("/help/a-walkthrough-in-edit-takes-no-edits",
                   test_a_walkthrough_in_edit_takes_no_edits);
  g_test_add_func ("/help/partial-notes-hold-no-hint-up-and-a-hint-counts-once",
                   test_partial_notes_hold_no_hint_up_and_a_hint_counts_once);
  g_test_add_func ("/help/a-hint-stays-until-its-last-removal-is-made-by-hand",
                   test_a_hint_stays_until_its_last_removal_is_made_by_hand);
  g_test_add_func ("/help/a-walkthrough-keeps-the-notes-and-skips-what-they-reflect",
                   test_a_walkthrough_keeps_the_notes_and_skips_what_they_reflect);
  g_test_add_func ("/help/going-back-to-the-last-correct-board-can-be-redone",
                   test_going_back_to_the_last_correct_board_can_be_redone);
  g_test_add_func ("/help/a-long-hint-opens-with-forty-words-at-most",
                   test_a_long_hint_opens_with_forty_words_at_most);
  g_test_add_func ("/help/a-chain-is-walked-link-by-link", test_a_chain_is_walked_link_by_link);
  g_test_add_func ("/help/each-case-of-a-forcing-chain-begins-a-page",
                   test_each_case_of_a_forcing_chain_begins_a_page);
  g_test_add_func ("/help/each-step-to-the-next-digit-is-drawn-in-turn",
                   test_each_step_to_the_next_digit_is_drawn_in_turn);
  g_test_add_func ("/help/a-walkthrough-folds-singles-and-marks-its-hardest-step",
                   test_a_walkthrough_folds_singles_and_marks_its_hardest_step);
  return g_test_run ();
}
