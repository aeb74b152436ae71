/* The solver as a caller meets it: order, strategies of one's own, paths and stopping. */

#include <string.h>

#include "check.h"
#include "logic/kiku-guesser-private.h"
#include "support/counter.h"
#include "support/fixtures.h"

/* An empty board but for a hidden single, the 5 at R1C1, and a naked one, the 4 at R9C9. */
static KikuPosition *
new_two_singles (void)
{
  g_autoptr (KikuPuzzle) puzzle =
      kiku_puzzle_new (kiku_shape_get_classic (), (guint8[81]){ 0 }, NULL, 0);
  KikuPosition *position = kiku_position_new (puzzle);

  for (guint cell = 1; cell < 9; cell++)
    kiku_position_remove_candidates (position, cell, kiku_digit_set_of (5));
  kiku_position_remove_candidates (position, 80, ~kiku_digit_set_of (4));
  return position;
}

static KikuPosition *
new_killer (const guint *sums, const char *const *cells, guint n_cages)
{
  g_autoptr (KikuPuzzle) puzzle =
      kiku_puzzle_new (kiku_shape_get_classic (), (guint8[81]){ 0 }, NULL, 0);

  for (guint i = 0; i < n_cages; i++)
    add_cage_at (&puzzle, sums[i], cells[i]);
  return kiku_position_new (puzzle);
}

static const char *
get_id (const KikuDeduction *step)
{
  return kiku_strategy_get_id (kiku_deduction_get_strategy (step));
}

static void
assert_next_is (KikuSolver *owned_solver, const KikuPosition *position, const char *id)
{
  g_autoptr (KikuSolver) solver = owned_solver;
  g_autoptr (KikuDeduction) step =
      kiku_solver_find_step (solver, position, KIKU_SOLVER_NONE, NULL, NULL);

  g_assert_cmpstr (step != NULL ? get_id (step) : NULL, ==, id);
}

static void
test_first_strategy_to_find_something_wins (void)
{
  g_autoptr (KikuPosition) position = new_two_singles ();

  assert_next_is (solver_of ("x-wing naked-single hidden-single"), position, "naked-single");
  assert_next_is (solver_of ("x-wing hidden-single naked-single"), position, "hidden-single");
  assert_next_is (solver_of ("x-wing"), position, NULL);
  assert_next_is (kiku_solver_new_with_strategies (NULL, 0), position, NULL);
}

/* Combinations come first in the list, but those of a large cage are harder than one innie. */
static void
test_default_solver_takes_the_easiest_step (void)
{
  g_autoptr (KikuPosition) position = new_killer (
      (guint[]){ 12, 26 }, (const char *[]){ "R1C1 R2C1 R3C1 R4C1", "R5C1 R6C1 R7C1 R8C1" }, 2);

  assert_next_is (solver_of ("cage-combinations innie-outie"), position, "cage-combinations");
  assert_next_is (kiku_solver_new (), position, "innie-outie");
}

static void
test_a_solver_up_to_a_rating_stalls_where_the_default_goes_beyond (void)
{
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new (KIKU_KIND_KILLER, KIKU_LEVEL_EXPERT, 1, 0, NULL);
  g_autoptr (KikuPuzzle) puzzle = kiku_generate (recipe, NULL, NULL);
  g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
  g_autoptr (KikuSolver) full = kiku_solver_new ();
  g_autoptr (KikuSolver) easy = kiku_solver_new_up_to (3);
  g_autoptr (KikuPath) whole = kiku_solver_find_path (full, start, KIKU_SOLVER_NONE, NULL, NULL);
  g_autoptr (KikuPath) part = kiku_solver_find_path (easy, start, KIKU_SOLVER_NONE, NULL, NULL);
  guint n_steps = kiku_path_get_n_steps (part);

  g_assert_cmpuint (n_steps, >, 10);
  g_assert_cmpuint (n_steps, <, kiku_path_get_n_steps (whole));
  for (guint i = 0; i < n_steps; i++) {
    const KikuDeduction *step = kiku_path_get_step (part, i);

    g_assert_cmpfloat (kiku_strategy_get_rating (kiku_deduction_get_strategy (step)), <=, 3);
    g_assert_cmpstr (get_id (step), ==, get_id (kiku_path_get_step (whole, i)));
  }
  g_assert_cmpfloat (kiku_deduction_get_rating (kiku_path_get_step (whole, n_steps)), >, 3);
  assert_next_is (kiku_solver_new_up_to (0), start, NULL);
}

static void
test_built_in_strategies_are_listed_by_rating (void)
{
  guint n_strategies;
  const KikuStrategy *const *strategies = kiku_strategy_get_built_in (&n_strategies);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < n_strategies; i++) {
    g_assert_true (kiku_strategy_from_id (kiku_strategy_get_id (strategies[i]), NULL) ==
                   strategies[i]);
    if (i > 0)
      g_assert_cmpfloat (kiku_strategy_get_rating (strategies[i - 1]), <=,
                         kiku_strategy_get_rating (strategies[i]));
  }
  g_assert_cmpstr (kiku_strategy_get_name (kiku_strategy_from_id ("naked-pair", NULL)), ==,
                   "Naked Pair");

  g_assert_null (kiku_strategy_from_id ("guess", &error));
  g_assert_error (error, KIKU_ERROR, KIKU_ERROR_INVALID_ARGUMENT);
  g_assert_nonnull (strstr (error->message, "“guess”"));
}

/* Reports that 9 goes from each cell of the first row, and once reports nothing at all. */
static void
find_no_nines (KikuFinder *finder, const KikuPosition *position, gpointer user_data)
{
  kiku_finder_mark (finder, KIKU_MARK_HOUSE, KIKU_ROLE_PATTERN, 5, 0);
  kiku_finder_report (finder, "Nothing.");

  for (guint cell = 0; cell < 9 && !kiku_finder_is_done (finder); cell++) {
    kiku_finder_eliminate (finder, cell, kiku_digit_set_of (9));
    kiku_finder_mark (finder, KIKU_MARK_HOUSE, KIKU_ROLE_PATTERN, 0, 0);
    kiku_finder_link (finder, cell, 9, cell, 8, FALSE);
    kiku_finder_report (finder, "100% not a 9.");
  }
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
test_caller_can_add_a_strategy (void)
{
  gboolean destroyed = FALSE;
  KikuStrategy *own =
      kiku_strategy_new ("no-nines", "No Nines", 4.1, find_no_nines, &destroyed, set_flag);
  KikuSolver *solver = kiku_solver_new_with_strategies (
      (const KikuStrategy *[]){ own, kiku_strategy_from_id ("naked-single", NULL) }, 2);
  g_autoptr (KikuPosition) position = new_two_singles ();
  KikuPath *path = kiku_solver_find_path (solver, position, KIKU_SOLVER_NONE, NULL, NULL);
  g_autoptr (GPtrArray) used = kiku_path_list_strategies (path);
  KikuDeduction *step = kiku_deduction_ref (kiku_path_get_step (path, 2));
  g_autofree char *explanation = kiku_deduction_explain (step);
  g_autofree char *nudge = kiku_deduction_nudge (step);
  guint count;

  g_assert_false (kiku_path_is_solved (path));
  g_assert_cmpuint (kiku_path_get_n_steps (path), ==, 10);
  g_assert_cmpuint (kiku_path_count_steps (path, own), ==, 9);
  g_assert_cmpfloat (kiku_path_get_rating (path), ==, 4.1);
  g_assert_true (kiku_path_get_hardest (path) == own);
  g_assert_cmpuint (used->len, ==, 2);
  g_assert_true (used->pdata[1] == own);

  kiku_path_unref (path);
  kiku_solver_unref (solver);
  kiku_strategy_unref (own);

  g_assert_cmpstr (get_id (step), ==, "no-nines");
  g_assert_cmpstr (explanation, ==, "100% not a 9.");
  g_assert_cmpstr (nudge, ==, "Look at row 1.");
  g_assert_cmpuint (kiku_deduction_get_eliminations (step, &count)->cell, ==, 2);
  g_assert_cmpuint (kiku_deduction_get_links (step, &count)->to.digit, ==, 8);
  g_assert_cmpuint (count, ==, 1);

  g_assert_false (destroyed);
  kiku_deduction_unref (step);
  g_assert_true (destroyed);
}

static void
test_step_outlives_its_position (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  KikuPosition *position = new_two_singles ();
  g_autoptr (KikuDeduction) step =
      kiku_solver_find_step (solver, position, KIKU_SOLVER_NONE, NULL, NULL);
  g_autofree char *explanation = NULL;

  g_assert_cmpuint (kiku_position_get_digit (position, 0), ==, 0);
  kiku_deduction_apply (step, position);
  g_assert_cmpuint (kiku_position_get_digit (position, 0), ==, 5);
  kiku_position_free (position);

  explanation = kiku_deduction_explain (step);
  g_assert_cmpstr (
      explanation, ==,
      "The 5 is already ruled out of R1C2, R1C3, R1C4, R1C5, R1C6, R1C7, R1C8 and R1C9. "
      "In row 1, that leaves only R1C1 for the 5.");
  g_assert_cmpfloat (kiku_deduction_get_rating (step), ==, 1.5);
}

static void
test_chain_is_drawn_in_order (void)
{
  static const KikuCandidate nodes[] = { { 0, 1 }, { 0, 2 },  { 4, 2 },
                                         { 4, 3 }, { 40, 3 }, { 40, 1 } };
  g_autoptr (KikuPosition) position = new_killer (NULL, NULL, 0);
  g_autoptr (GPtrArray) steps = NULL;
  const KikuLink *links;
  const KikuMark *marks;
  guint n_links, n_marks;

  for (guint i = 0; i < G_N_ELEMENTS (nodes); i += 2)
    kiku_position_remove_candidates (
        position, nodes[i].cell,
        ~(kiku_digit_set_of (nodes[i].digit) | kiku_digit_set_of (nodes[i + 1].digit)));
  steps = find_all (kiku_strategy_from_id ("xy-chain", NULL), position, FALSE);
  g_assert_cmpuint (steps->len, ==, 1);

  links = kiku_deduction_get_links (steps->pdata[0], &n_links);
  marks = kiku_deduction_get_marks (steps->pdata[0], &n_marks);
  g_assert_cmpuint (n_links, ==, 5);
  g_assert_cmpuint (n_marks, ==, 7);
  for (guint i = 0; i < n_links; i++) {
    KikuLink link = { nodes[i], nodes[i + 1], i % 2 == 0 };
    KikuMark mark = { KIKU_MARK_CANDIDATE, i % 2 ? KIKU_ROLE_ON : KIKU_ROLE_OFF, nodes[i].cell,
                      nodes[i].digit };

    g_assert_cmpmem (&links[i], sizeof link, &link, sizeof link);
    g_assert_cmpmem (&marks[i], sizeof mark, &mark, sizeof mark);
  }
  g_assert_cmpint (marks[6].role, ==, KIKU_ROLE_TARGET);
  g_assert_cmpuint (marks[6].index, ==, 36);
}

/* The 17 cage is the easiest step, but only the 4 cage bears on R9C9. */
static void
test_placement_leaves_out_needless_steps (void)
{
  g_autoptr (KikuSolver) solver = solver_of ("naked-single cage-combinations");
  g_autoptr (KikuPosition) position =
      new_killer ((guint[]){ 17, 4 }, (const char *[]){ "R1C1 R1C2", "R9C8 R9C9" }, 2);
  g_autoptr (KikuPath) path = NULL;
  g_autofree char *nudge = NULL;

  kiku_position_write_digit (position, 8, 1);
  path = kiku_solver_find_placement (solver, position, KIKU_SOLVER_NONE, NULL, NULL);
  g_assert_cmpuint (kiku_path_get_n_steps (path), ==, 2);
  nudge = kiku_deduction_nudge (kiku_path_get_step (path, 0));
  g_assert_cmpstr (nudge, ==, "Look at the 4 cage at R9C8.");
  g_assert_cmpstr (get_id (kiku_path_get_step (path, 1)), ==, "naked-single");
}

/* A random Killer with large cages, where a guess can run into hundreds of dead ends. */
static KikuPosition *
new_hard_killer (const guint8 *solution)
{
  static const char layout[] =
      "abbbbccddaaaecccdfgaeehhidfgjjehhiifggjjjkilfmmnkkkolfmmnnpkolqrrnspoolqrrssppqqq";
  guint8 givens[81] = { 0 };
  KikuCage cages['s' - 'a' + 1] = { 0 };
  g_autoptr (KikuPuzzle) puzzle = NULL;

  for (guint cell = 0; cell < 81; cell++) {
    cages[layout[cell] - 'a'].sum += solution[cell];
    kiku_cell_set_add (&cages[layout[cell] - 'a'].cells, cell);
  }
  puzzle = kiku_puzzle_new (kiku_shape_get_classic (), givens, cages, G_N_ELEMENTS (cages));
  return kiku_position_new (puzzle);
}

static void
test_trial_never_runs_out (void)
{
  g_autofree guint8 *solution = digits_from_text (
      "913782456245963718678415923182349567394576182567821394829134675456297831731658249");
  g_autoptr (KikuPosition) start = new_hard_killer (solution);
  g_autoptr (KikuSolver) solver = solver_of ("hidden-single naked-single cage-combinations trial");
  g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_NONE, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++) {
    g_autofree char *explanation = kiku_deduction_explain (kiku_path_get_step (path, i));

    g_string_append (text, explanation);
  }
  g_assert_nonnull (strstr (text->str, "hundreds of ways"));
  g_assert_true (kiku_path_is_solved (path));
  g_assert_cmpfloat (kiku_path_get_rating (path), >, 9.5);
  check_path (path, start, solution);
}

static void
test_guessing_can_be_stopped (void)
{
  g_autoptr (KikuPosition) position = new_two_singles ();
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autofree KikuSums *sums = kiku_sums_new (position, NULL);
  g_autoptr (KikuGuesser) guesser = kiku_guesser_new (sums, stop);
  KikuGuessReport report;

  g_assert_cmpint (kiku_guesser_try (guesser, (KikuCandidate){ 0, 5 }, 10, &report), ==,
                   KIKU_GUESS_SOLVES);
  g_assert_true (solves_plainly (kiku_position_get_puzzle (position), report.solution));
  g_assert_cmpint (kiku_guesser_try (guesser, (KikuCandidate){ 0, 6 }, 10, &report), ==,
                   KIKU_GUESS_BREAKS);
  g_assert_cmpint (kiku_guesser_try (guesser, (KikuCandidate){ 0, 5 }, 0, &report), ==,
                   KIKU_GUESS_GIVES_UP);
  g_cancellable_cancel (stop);
  g_assert_cmpint (kiku_guesser_try (guesser, (KikuCandidate){ 0, 5 }, 10, &report), ==,
                   KIKU_GUESS_CANCELLED);
}

static void
cancel (KikuFinder *finder, const KikuPosition *position, gpointer cancellable)
{
  g_assert_false (kiku_finder_is_done (finder));
  g_cancellable_cancel (cancellable);
  g_assert_true (kiku_finder_is_done (finder));
}

static void
test_work_can_be_stopped (void)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (KikuStrategy) stopper = kiku_strategy_new ("stop", "Stop", 1, cancel, stop, NULL);
  g_autoptr (KikuSolver) solver = kiku_solver_new_with_strategies (
      (const KikuStrategy *[]){ stopper, kiku_strategy_from_id ("naked-single", NULL) }, 2);
  g_autoptr (KikuPosition) position = new_two_singles ();

  for (guint call = 0; call < 4; call++) {
    g_autoptr (GError) error = NULL;

    g_cancellable_reset (stop);
    g_assert_null (call == 0 ? (gpointer) kiku_solver_find_step (solver, position, 0, stop, &error)
                   : call == 1 ? (gpointer) kiku_solver_find_all (solver, position, 0, stop, &error)
                   : call == 2
                       ? (gpointer) kiku_solver_find_placement (solver, position, 0, stop, &error)
                       : (gpointer) kiku_solver_find_path (solver, position, 0, stop, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
}

/* An editor can hold such cages. */
static void
test_impossible_cages_give_no_step (void)
{
  g_autoptr (KikuPosition) position =
      new_killer ((guint[]){ 45, 99, 1 },
                  (const char *[]){ "R1C1 R1C2 R1C3 R1C4 R1C5 R2C1 R2C2 R2C3 R2C4 R2C5",
                                    "R5C5 R5C6", "R9C1 R9C2" },
                  3);

  assert_next_is (
      solver_of ("cage-combinations cage-overlap innie-outie innie-outie-wide innies-outies "
                 "innie-outie-difference naked-quad"),
      position, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/first-strategy-to-find-something-wins",
                   test_first_strategy_to_find_something_wins);
  g_test_add_func ("/solver/default-takes-the-easiest-step",
                   test_default_solver_takes_the_easiest_step);
  g_test_add_func ("/solver/up-to-a-rating-stalls-where-the-default-goes-beyond",
                   test_a_solver_up_to_a_rating_stalls_where_the_default_goes_beyond);
  g_test_add_func ("/solver/strategies-are-listed-by-rating",
                   test_built_in_strategies_are_listed_by_rating);
  g_test_add_func ("/solver/caller-can-add-a-strategy", test_caller_can_add_a_strategy);
  g_test_add_func ("/solver/step-outlives-its-position", test_step_outlives_its_position);
  g_test_add_func ("/solver/chain-is-drawn-in-order", test_chain_is_drawn_in_order);
  g_test_add_func ("/solver/placement-leaves-out-needless-steps",
                   test_placement_leaves_out_needless_steps);
  g_test_add_func ("/solver/trial-never-runs-out", test_trial_never_runs_out);
  g_test_add_func ("/solver/guessing-can-be-stopped", test_guessing_can_be_stopped);
  g_test_add_func ("/solver/work-can-be-stopped", test_work_can_be_stopped);
  g_test_add_func ("/solver/impossible-cages-give-no-step", test_impossible_cages_give_no_step);
  return g_test_run ();
}
