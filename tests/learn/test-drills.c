/* The stock, puzzles that need a technique, and the drills of every lesson. */

#include "making/needs/kiku-needs-private.h"
#include "model/learn/kiku-judge.h"
#include "model/sessions.h"

#define REFRESH "Refresh the stock: see docs/learning.md"

/* By the public path alone, apart from the code that the search uses. */
static gboolean
needs (KikuPuzzle *puzzle, const KikuStrategy *strategy)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
  g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);
  g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
  double hardest_own = 0;

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++)
    if (kiku_deduction_get_strategy (kiku_path_get_step (path, i)) == strategy)
      hardest_own = MAX (hardest_own, kiku_deduction_get_rating (kiku_path_get_step (path, i)));
  return kiku_verdict_get_status (verdict) == KIKU_STATUS_UNIQUE && kiku_path_is_solved (path) &&
         hardest_own >= kiku_path_get_rating (path);
}

/* A technique that grows stronger may spoil some, which are then passed over. -m slow wants all. */
static void
test_every_technique_has_stock_that_holds (void)
{
  guint count;
  const KikuStrategy *const *all = kiku_strategy_get_built_in (&count);

  for (guint i = 0; i < count; i++) {
    guint n_items, n_good = 0;
    const KikuStockItem *items = kiku_stock_find (all[i], &n_items);
    guint n_wanted = g_test_slow () ? MAX (n_items, 1) : 1;

    for (guint j = 0; j < n_items && n_good < n_wanted; j++) {
      g_autoptr (KikuPuzzle) puzzle = kiku_stock_item_unpack (&items[j]);

      n_good += needs (puzzle, all[i]);
    }
    if (n_good < n_wanted)
      g_test_fail_printf ("%u puzzles need %s. " REFRESH, n_good, kiku_strategy_get_id (all[i]));
  }
}

static void
test_every_technique_has_a_lesson (void)
{
  guint count;
  const KikuStrategy *const *all = kiku_strategy_get_built_in (&count);

  for (guint i = 0; i < count; i++) {
    const KikuLesson *lesson = kiku_lesson_find (kiku_strategy_get_id (all[i]));

    if (lesson == NULL || kiku_lesson_get_strategy (lesson) != all[i])
      g_test_fail_printf ("%s has no lesson", kiku_strategy_get_id (all[i]));
  }
}

static KikuPuzzle *
generate (const char *id, KikuKind kind, guint32 index, GError **error)
{
  return kiku_generate_needing (kiku_strategy_from_id (id, NULL), kind, 7, index, NULL, error);
}

static void
test_a_puzzle_needs_the_technique_and_nothing_harder (void)
{
  static const struct {
    const char *id;
    KikuKind kind;
  } cases[] = {
    { "naked-single", KIKU_KIND_CLASSIC }, { "x-wing", KIKU_KIND_CLASSIC },
    { "hidden-quad", KIKU_KIND_CLASSIC },  { "als-xz", KIKU_KIND_CLASSIC },
    { "cage-overlap", KIKU_KIND_KILLER },  { "naked-pair", KIKU_KIND_JIGSAW },
    { "pointing", KIKU_KIND_SAMURAI },     { "xy-wing", KIKU_KIND_SIX },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (KikuPuzzle) first = generate (cases[i].id, cases[i].kind, 0, NULL);
    g_autoptr (KikuPuzzle) again = generate (cases[i].id, cases[i].kind, 0, NULL);
    g_autoptr (KikuPuzzle) second = generate (cases[i].id, cases[i].kind, 1, NULL);

    g_assert_cmpint (kiku_puzzle_get_kind (first), ==, cases[i].kind);
    g_assert_true (needs (first, kiku_strategy_from_id (cases[i].id, NULL)));
    g_assert_true (kiku_puzzle_equal (first, again));
    g_assert_false (kiku_puzzle_equal (first, second));
  }
}

static void
test_a_kind_without_the_rule_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (generate ("innie-outie", KIKU_KIND_SAMURAI, 0, &error));
  g_assert_error (error, KIKU_ERROR, KIKU_ERROR_UNSUPPORTED);
  g_assert_true (g_pattern_match_simple ("*Samurai*Innie or Outie*Killer*", error->message));
}

static void
test_the_search_can_be_stopped (void)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (stop);
  g_assert_null (kiku_drill_find (kiku_lesson_find ("jellyfish"), 1, FALSE, stop, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static KikuRuling
judge (const KikuDrill *drill, const KikuBoard *start, KikuCandidate move, gboolean writes)
{
  g_auto (KikuBoard) board = kiku_board_copy (start);

  if (writes)
    kiku_board_write (&board, move.cell, move.digit, FALSE);
  else
    board.entries[move.cell].notes &= ~kiku_digit_set_of (move.digit);
  return kiku_drill_judge (drill, &board);
}

static void
check_every_instance_counts (const KikuDrill *drill, const KikuBoard *start)
{
  const KikuStrategy *strategy = kiku_lesson_get_strategy (drill->lesson);
  g_autoptr (KikuSolver) solver = kiku_solver_new_with_strategies (&strategy, 1);
  g_autoptr (GPtrArray) all = kiku_solver_find_all (solver, kiku_drill_get_position (drill),
                                                    KIKU_SOLVER_UNIQUE, NULL, NULL);

  g_assert_cmpuint (all->len, >, 0);
  for (guint i = 0; i < all->len; i++) {
    gboolean writes = kiku_step_places_digit (all->pdata[i]);
    guint count;
    const KikuCandidate *moves = (writes ? kiku_deduction_get_placements
                                         : kiku_deduction_get_eliminations) (all->pdata[i], &count);

    for (guint j = 0; j < count && kiku_lesson_is_about (drill->lesson, all->pdata[i]); j++) {
      g_auto (KikuRuling) ruling = judge (drill, start, moves[j], writes);

      g_assert_cmpint (ruling.kind, ==, KIKU_RULING_RIGHT);
    }
  }
}

static void
check_every_false_move_is_refused (const KikuDrill *drill, const KikuBoard *start)
{
  const KikuPosition *position = kiku_drill_get_position (drill);

  KIKU_FOREACH_CELL (cell, *kiku_position_get_empty_cells (position)) {
    KikuDigitSet candidates = kiku_position_get_candidates (position, cell);

    KIKU_FOREACH_DIGIT (digit, candidates) {
      gboolean writes = digit != kiku_verdict_get_digit (drill->verdict, 0, cell);
      g_auto (KikuRuling) ruling = judge (drill, start, (KikuCandidate){ cell, digit }, writes);

      if (writes || !drill->lesson->is_bare) {
        g_assert_cmpint (ruling.kind, ==, KIKU_RULING_WRONG);
        g_assert_false (kiku_cell_set_is_empty (ruling.marked));
        g_assert_cmpuint (strlen (ruling.reason), >, 20);
      }
    }
  }
}

static void
test_lesson (gconstpointer lesson)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KikuDrill) drill =
      kiku_drill_find (lesson, 1, !kiku_lesson_has_drills (lesson), NULL, &error);
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuDeduction) simplest = NULL;
  g_autoptr (KikuGame) game = NULL;

  g_assert_no_error (error);
  g_assert_true (kiku_deduction_get_strategy (kiku_drill_get_step (drill)) ==
                 kiku_lesson_get_strategy (lesson));
  if (!kiku_lesson_has_drills (lesson))
    return;

  simplest = kiku_solver_find_step (solver, kiku_drill_get_position (drill), KIKU_SOLVER_UNIQUE,
                                    NULL, NULL);
  g_assert_true (kiku_deduction_get_strategy (simplest) == kiku_lesson_get_strategy (lesson));

  game = kiku_drill_make_game (drill);
  g_assert_cmpint (kiku_drill_judge (drill, kiku_game_get_board (game)).kind, ==, KIKU_RULING_NONE);
  check_every_instance_counts (drill, kiku_game_get_board (game));
  check_every_false_move_is_refused (drill, kiku_game_get_board (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/needs/every-technique-has-stock-that-holds",
                   test_every_technique_has_stock_that_holds);
  g_test_add_func ("/needs/a-puzzle-needs-the-technique-and-nothing-harder",
                   test_a_puzzle_needs_the_technique_and_nothing_harder);
  g_test_add_func ("/needs/a-kind-without-the-rule-is-refused",
                   test_a_kind_without_the_rule_is_refused);
  g_test_add_func ("/drills/every-technique-has-a-lesson", test_every_technique_has_a_lesson);
  g_test_add_func ("/drills/the-search-can-be-stopped", test_the_search_can_be_stopped);

  for (const KikuTrack *track = kiku_tracks; track < kiku_tracks + KIKU_N_TRACKS; track++) {
    for (const KikuLesson *lesson = track->lessons; lesson->id != NULL; lesson++) {
      g_autofree char *path = g_strconcat ("/drills/takes-right-moves-only/", lesson->id, NULL);

      g_test_add_data_func (path, lesson, test_lesson);
    }
  }
  return g_test_run ();
}
