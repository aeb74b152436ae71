/* The editor and the tools under other rules. */

#include "model/session/kiku-rule-switches.h"
#include "model/session/kiku-summaries.h"
#include "model/sessions.h"

static KikuKind
kind_of (KikuSession *session)
{
  return kiku_game_get_kind (kiku_session_get_game (session));
}

static void
test_a_small_board_takes_only_its_own_digits_and_sums (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_KILLER_SIX);
  g_auto (KikuPadKey) six = kiku_session_describe_key (session, 6);
  g_auto (KikuPadKey) seven = kiku_session_describe_key (session, 7);

  g_assert_cmpstr (six.name, ==, "6, 6 left");
  g_assert_null (seven.name);

  drag (session, "R1C1 R1C2");
  type (session, "12\n");
  assert_message (session, "Impossible Sum: 2 cells take a sum from 3 to 11.");
  type (session, "11\n");
  run (session, "switch-cages");
  drag (session, "R1C6");
  type (session, "7");
  assert_message (session, "Digit Too Large: *1 to 6.");
  type (session, "12");
  assert_text (kiku_session_describe_counts (session), "2/36 cells · total 11/126 · 2 clues");
  g_assert_cmpuint (digit_at (session, "R2C1"), ==, 2);
}

static void
test_rules_are_switched_on_as_moves (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_CLASSIC);

  type (session, "5");
  drag (session, "R9C9");
  type (session, "5");
  run (session, "diagonals");
  assert_message (session, "Repeated Digit: *falling diagonal*");
  assert_name (session, "R2C2", "Row 2, column 2, empty, the falling diagonal");

  run (session, "cages");
  g_assert_cmpint (kind_of (session), ==, KIKU_KIND_KILLER_DIAGONAL);
  g_assert_true (kiku_session_get_tool (session) == &kiku_cages_tool);

  run (session, "undo");
  run (session, "undo");
  g_assert_cmpint (kind_of (session), ==, KIKU_KIND_CLASSIC);
  g_assert_false (kiku_session_is_on (session, "diagonals"));
}

static void
test_several_grids_take_no_extra_houses (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_BUTTERFLY);

  g_assert_false (kiku_session_can_run (session, "diagonals"));
  g_assert_false (kiku_session_can_run (session, "regions"));
  g_assert_true (kiku_session_can_run (session, "cages"));
}

static void
test_regions_are_painted_and_the_last_is_what_is_left (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_FOUR);

  run (session, "regions");
  drag (session, "R1C1 R1C2 R1C3");
  drag (session, "R2C1");
  drag (session, "R4C4 R4C3");
  run (session, "undo");
  drag (session, "R1C4 R2C4 R2C3 R2C2");
  assert_message (session, "Paint the Regions: *2 of 4.");

  /* A visit to another tool loses nothing. */
  kiku_session_choose_tool (session, "clues", FALSE);
  kiku_session_choose_tool (session, "regions", FALSE);
  drag (session, "R3C1 R4C1 R4C2 R4C3");
  assert_message (session, "The Regions Are Whole: *");

  kiku_session_choose_tool (session, "clues", FALSE);
  drag (session, "R1C3");
  type (session, "1");
  drag (session, "R2C1");
  type (session, "1");
  assert_cues (session, KIKU_CUE_CLASH, "R1C3 R2C1");
}

static void
test_typed_regions_of_the_wrong_size_are_named_and_change_nothing (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_FOUR);

  run (session, "regions");
  type (session, "1111122233334444");
  assert_message (session, "The Regions Are Not Right Yet: *5 cells in the region at R1C1*");
  g_assert_null (kiku_shape_get_regions (kiku_session_get_shape (session)));

  drag (session, "R2C2 R2C1");
  g_assert_nonnull (kiku_shape_get_regions (kiku_session_get_shape (session)));
}

static void
test_a_region_in_pieces_is_kept_and_mentioned (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_FOUR);

  run (session, "regions");
  type (session, "1122142233143344");
  assert_message (session, "Region in Pieces: *");
  g_assert_nonnull (kiku_shape_get_regions (kiku_session_get_shape (session)));
}

static void
test_a_rule_that_gives_one_solution_is_offered (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_FOUR);

  /* The blanks take 1 and 3 either way round, but one way repeats on both diagonals. */
  type (session, ".2.4.4.243212143");
  settle (session);
  assert_offers (session, "add-diagonals find-mistake");

  ask (session, "add-diagonals");
  assert_text (kiku_session_describe_status (session), "One solution");
}

static void
test_a_jigsaw_is_named_so_before_it_has_regions (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_JIGSAW);
  KikuGame *game = kiku_session_get_game (session);

  g_assert_true (kiku_session_get_tool (session) == &kiku_regions_tool);
  g_assert_false (kiku_game_has_work (game));
  assert_text (kiku_game_describe_name (game), "Jigsaw");

  drag (session, "R1C1 R1C2");
  run (session, "clear-all");
  kiku_session_choose_tool (session, "clues", FALSE);
  assert_text (kiku_game_describe_name (game), "Jigsaw");

  run (session, "regions");
  assert_text (kiku_game_describe_name (game), "Classic");
}

static void
test_a_half_painted_jigsaw_is_not_taken_for_a_classic (void)
{
  static const char *const commands[] = { "solve", "hint", "walkthrough", "find-mistake",
                                          "complete" };
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_JIGSAW);
  KikuScene scene;

  drag (session, "R1C1 R1C2");
  kiku_session_choose_tool (session, "clues", FALSE);
  type (session, "1");
  drag (session, "R2C1");
  type (session, "1"); /* which would repeat in a box */
  settle (session);
  assert_text (kiku_session_describe_status (session), "Regions unfinished");
  assert_message (session, "Type the Clues: *");
  assert_cues (session, KIKU_CUE_CLASH, "");
  kiku_session_build_scene (session, &scene);
  g_assert_true (g_str_has_prefix (scene.draft_regions, "11......."));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    kiku_session_choose_tool (session, "clues", FALSE);
    kiku_session_rest (session);
    ask (session, commands[i]);
    assert_message (session, "The Regions Are Not Right Yet: *");
    g_assert_true (kiku_session_get_tool (session) == &kiku_regions_tool);
  }

  g_assert_false (kiku_prepare_to_share (session));

  run (session, "regions");
  assert_message (session, "Repeated Digit: *");
  g_assert_true (kiku_prepare_to_share (session));
}

static void
test_a_region_that_wraps_round_is_whole (void)
{
  g_autoptr (KikuSession) session = blank_session (KIKU_KIND_FOUR);

  run (session, "regions");
  type (session, "1221122134433443");
  assert_message (session, "The Regions Are Whole: *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/a-small-board-takes-only-its-own-digits-and-sums",
                   test_a_small_board_takes_only_its_own_digits_and_sums);
  g_test_add_func ("/kinds/rules-are-switched-on-as-moves", test_rules_are_switched_on_as_moves);
  g_test_add_func ("/kinds/several-grids-take-no-extra-houses",
                   test_several_grids_take_no_extra_houses);
  g_test_add_func ("/kinds/regions-are-painted-and-the-last-is-what-is-left",
                   test_regions_are_painted_and_the_last_is_what_is_left);
  g_test_add_func ("/kinds/typed-regions-of-the-wrong-size-are-named-and-change-nothing",
                   test_typed_regions_of_the_wrong_size_are_named_and_change_nothing);
  g_test_add_func ("/kinds/a-region-in-pieces-is-kept-and-mentioned",
                   test_a_region_in_pieces_is_kept_and_mentioned);
  g_test_add_func ("/kinds/a-jigsaw-is-named-so-before-it-has-regions",
                   test_a_jigsaw_is_named_so_before_it_has_regions);
  g_test_add_func ("/kinds/a-half-painted-jigsaw-is-not-taken-for-a-classic",
                   test_a_half_painted_jigsaw_is_not_taken_for_a_classic);
  g_test_add_func ("/kinds/a-region-that-wraps-round-is-whole",
                   test_a_region_that_wraps_round_is_whole);
  g_test_add_func ("/kinds/a-rule-that-gives-one-solution-is-offered",
                   test_a_rule_that_gives_one_solution_is_offered);
  return g_test_run ();
}
