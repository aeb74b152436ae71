/* Short ways, the techniques that a level keeps to, and ratings. */

#include "check.h"
#include "core/kiku-position-private.h"
#include "support/fixtures.h"
#include "support/mixes.h"

static guint
count_removals (const KikuPath *path)
{
  guint count = 0;

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++) {
    guint n_placements;

    kiku_deduction_get_placements (kiku_path_get_step (path, i), &n_placements);
    count += n_placements == 0;
  }
  return count;
}

static KikuPosition *
generate (KikuKind kind, KikuLevel level, guint index)
{
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, level, 1, index, NULL);
  g_autoptr (KikuPuzzle) puzzle = kiku_generate (recipe, NULL, NULL);

  return kiku_position_new (puzzle);
}

static void
test_short_way_ends_in_the_solution (gconstpointer data)
{
  const Mix *mix = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (mix->id));
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  for (guint round = 0; round < (g_test_slow () ? 30 : 1); round++) {
    guint8 solution[KIKU_MAX_CELLS];
    g_autoptr (KikuShape) shape = random_filled_shape (random, mix, solution);
    g_autoptr (KikuPuzzle) puzzle = random_tight_puzzle (random, shape, mix->has_cages, solution);
    g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
    g_autoptr (KikuPath) path =
        kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_autoptr (KikuPath) way =
        kiku_solver_shorten_path (solver, path, KIKU_SOLVER_UNIQUE, NULL, NULL);

    g_assert_true (kiku_path_is_solved (way));
    check_path (way, start, solution);
  }
}

static void
test_short_way_halves_the_removals_of_killers (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  guint n_before = 0, n_after = 0;

  for (guint index = 0; index < 6; index++) {
    g_autoptr (KikuPosition) start = generate (KIKU_KIND_KILLER, KIKU_LEVEL_HARD, index);
    g_autoptr (KikuPath) path =
        kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_autoptr (KikuPath) way =
        kiku_solver_shorten_path (solver, path, KIKU_SOLVER_UNIQUE, NULL, NULL);

    n_before += count_removals (path);
    n_after += count_removals (way);
  }
  g_assert_cmpuint (n_after, >, 0);
  g_assert_cmpuint (n_after, <=, n_before / 2);
}

/* The 17 cage has the easiest step, but the innie is a digit at once. */
static void
test_hint_prefers_a_digit_to_tidying (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  g_autoptr (KikuPosition) start = NULL;
  g_autoptr (KikuPath) way = NULL;
  const KikuCandidate *placed;
  guint n_placed;

  add_cage_at (&puzzle, 17, "R9C1 R9C2");
  add_cage_at (&puzzle, 3, "R8C1 R8C2");
  add_cage_at (&puzzle, 40, "R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8");
  start = kiku_position_new (puzzle);
  way = kiku_solver_find_placement (solver, start, KIKU_SOLVER_NONE, NULL, NULL);

  g_assert_cmpuint (kiku_path_get_n_steps (way), ==, 1);
  placed = kiku_deduction_get_placements (kiku_path_get_step (way, 0), &n_placed);
  g_assert_cmpmem (placed, n_placed * sizeof *placed, (&(KikuCandidate){ 8, 5 }), sizeof *placed);
}

/* On a large board, the way to a digit takes several chains from one search. */
static void
test_hints_through_many_chains_hold (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  guint most_chains = 0;

  for (guint index = 0; index < 3; index++) {
    g_autoptr (KikuPosition) position = generate (KIKU_KIND_WINDMILL, KIKU_LEVEL_MASTER, index);
    g_autoptr (KikuVerdict) verdict = kiku_solve (position->puzzle, NULL, NULL);

    while (!kiku_position_is_complete (position)) {
      g_autoptr (KikuPath) way =
          kiku_solver_find_placement (solver, position, KIKU_SOLVER_UNIQUE, NULL, NULL);
      guint n_chains = 0;

      check_path (way, position, kiku_verdict_get_solution (verdict, 0));
      for (guint i = 0; i < kiku_path_get_n_steps (way); i++) {
        g_autofree char *eureka = kiku_deduction_to_eureka (kiku_path_get_step (way, i));

        n_chains += eureka != NULL;
        kiku_deduction_apply (kiku_path_get_step (way, i), position);
      }
      most_chains = MAX (most_chains, n_chains);
    }
  }
  g_assert_cmpuint (most_chains, >=, 3);
}

static gboolean
is_closed_xy_chain (const KikuDeduction *step)
{
  const KikuPuzzle *puzzle = kiku_deduction_get_position (step)->puzzle;
  guint n_links;
  const KikuLink *links = kiku_deduction_get_links (step, &n_links);

  return kiku_deduction_get_strategy (step) == kiku_strategy_from_id ("xy-chain", NULL) &&
         kiku_cell_set_has (puzzle->peers[links->from.cell], links[n_links - 1].to.cell);
}

/* An XY-Chain whose ends see each other would make just one of its loop's removals. */
static void
test_a_loop_is_taken_whole (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  for (guint index = 0; index < 60; index++) {
    g_autoptr (KikuPosition) start = generate (KIKU_KIND_CLASSIC, KIKU_LEVEL_MASTER, index);
    g_autoptr (KikuPath) path =
        kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);

    for (guint i = 0; i < kiku_path_get_n_steps (path); i++)
      g_assert_false (is_closed_xy_chain (kiku_path_get_step (path, i)));
  }
}

static void
assert_keeps_to (KikuKind kind, KikuLevel level, const char *ids)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (GPtrArray) allowed = strategies_of (ids);

  for (guint index = 0; index < 8; index++) {
    g_autoptr (KikuPosition) start = generate (kind, level, index);
    g_autoptr (KikuPath) path =
        kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_autoptr (KikuPath) way =
        kiku_solver_shorten_path (solver, path, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_autoptr (GPtrArray) used = kiku_path_list_strategies (path);

    g_ptr_array_extend_and_steal (used, kiku_path_list_strategies (way));
    for (guint i = 0; i < used->len; i++)
      g_assert_true (g_ptr_array_find (allowed, used->pdata[i], NULL));
  }
}

#define SINGLES "hidden-single naked-single"
#define CAGES " cage-combinations innie-outie"
#define BASICS " pointing claiming naked-pair hidden-pair naked-triple hidden-triple"

static void
test_walkthrough_keeps_to_its_level (void)
{
  assert_keeps_to (KIKU_KIND_CLASSIC, KIKU_LEVEL_EASY, "hidden-single");
  assert_keeps_to (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD, SINGLES BASICS);
  assert_keeps_to (KIKU_KIND_KILLER, KIKU_LEVEL_EASY, SINGLES CAGES);
  assert_keeps_to (KIKU_KIND_KILLER, KIKU_LEVEL_MEDIUM,
                   SINGLES CAGES " innie-outie-wide pointing claiming");
  assert_keeps_to (KIKU_KIND_KILLER, KIKU_LEVEL_HARD,
                   SINGLES CAGES BASICS " innie-outie-wide cage-overlap");
}

/* The bounds are those of each level's techniques on the published scale. */
static void
test_rating_lies_within_the_level (void)
{
  static const double bounds[][2] = {
    [KIKU_LEVEL_EASY] = { 1.2, 1.5 },   [KIKU_LEVEL_MEDIUM] = { 1.7, 2.3 },
    [KIKU_LEVEL_HARD] = { 1.7, 4.0 },   [KIKU_LEVEL_EXPERT] = { 3.2, 7.2 },
    [KIKU_LEVEL_MASTER] = { 4.3, 7.5 },
  };

  for (KikuLevel level = 0; level < G_N_ELEMENTS (bounds); level++) {
    for (guint index = 0; index < 4; index++) {
      g_autoptr (KikuPosition) start = generate (KIKU_KIND_CLASSIC, level, index);
      double rating;

      g_assert_true (kiku_rate (start, &rating, NULL, NULL));
      g_assert_cmpfloat (rating, >=, bounds[level][0]);
      g_assert_cmpfloat (rating, <=, bounds[level][1]);
    }
  }
}

static void
test_other_kinds_are_rated_by_their_path (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuPosition) start = generate (KIKU_KIND_KILLER, KIKU_LEVEL_HARD, 0);
  g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
  double afresh, from_path;

  g_assert_true (kiku_rate (start, &afresh, NULL, NULL));
  g_assert_true (kiku_path_rate (path, &from_path, NULL, NULL));
  g_assert_cmpfloat (afresh, ==, kiku_path_get_rating (path));
  g_assert_cmpfloat (from_path, ==, afresh);
}

static void
test_both_can_be_stopped (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuPosition) start = generate (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD, 0);
  g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  double rating;

  g_cancellable_cancel (stop);
  g_assert_false (kiku_rate (start, &rating, stop, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);
  g_assert_null (kiku_solver_shorten_path (solver, path, KIKU_SOLVER_UNIQUE, stop, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_mix ("/ways/short-way-ends-in-the-solution",
                         test_short_way_ends_in_the_solution);
  g_test_add_func ("/ways/short-way-halves-the-removals-of-killers",
                   test_short_way_halves_the_removals_of_killers);
  g_test_add_func ("/ways/hint-prefers-a-digit-to-tidying", test_hint_prefers_a_digit_to_tidying);
  g_test_add_func ("/ways/hints-through-many-chains-hold", test_hints_through_many_chains_hold);
  g_test_add_func ("/ways/a-loop-is-taken-whole", test_a_loop_is_taken_whole);
  g_test_add_func ("/ways/walkthrough-keeps-to-its-level", test_walkthrough_keeps_to_its_level);
  g_test_add_func ("/ways/rating-lies-within-the-level", test_rating_lies_within_the_level);
  g_test_add_func ("/ways/other-kinds-are-rated-by-their-path",
                   test_other_kinds_are_rated_by_their_path);
  g_test_add_func ("/ways/both-can-be-stopped", test_both_can_be_stopped);
  return g_test_run ();
}
