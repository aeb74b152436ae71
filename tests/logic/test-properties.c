/* What must hold for every step, in seeded random positions of all four kinds. */

#include "check.h"
#include "core/kiku-position-private.h"
#include "logic/kiku-strategy-private.h"
#include "support/fixtures.h"

typedef struct {
  GRand *random;
  guint8 *solution;
  KikuPosition *position;
} Sample;

static Sample
sample_new (KikuKind kind, guint seed)
{
  Sample sample = { g_rand_new_with_seed (seed * KIKU_N_KINDS + kind) };
  g_autoptr (KikuPuzzle) puzzle = NULL;

  sample.solution = random_solution (sample.random, kiku_kind_get_shape (kind));
  puzzle = random_unique_puzzle (sample.random, kind, sample.solution);
  sample.position = kiku_position_new (puzzle);
  return sample;
}

static void
sample_clear (Sample *sample)
{
  g_rand_free (sample->random);
  g_free (sample->solution);
  kiku_position_free (sample->position);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sample, sample_clear)

static guint
count_rounds (KikuKind kind, guint on_one_grid)
{
  guint n_rounds = on_one_grid / kiku_shape_get_n_grids (kiku_kind_get_shape (kind));

  return g_test_slow () ? 30 * n_rounds : n_rounds;
}

static void
test_every_instance_is_sound (gconstpointer data)
{
  KikuKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  for (guint round = 0; round < count_rounds (kind, 10); round++) {
    g_auto (Sample) sample = sample_new (kind, round);
    g_autoptr (GPtrArray) steps = NULL;

    solve_in_part (sample.random, sample.position, sample.solution,
                   g_rand_double_range (sample.random, 0, 0.3), round % 4 / 5.0);
    steps = kiku_solver_find_all (solver, sample.position, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_assert_cmpuint (steps->len, >, 0);
    for (guint i = 0; i < steps->len; i++)
      check_step (steps->pdata[i], sample.solution);
  }
}

static void
test_every_path_ends_in_the_solution (gconstpointer data)
{
  KikuKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  for (guint round = 0; round < count_rounds (kind, 30); round++) {
    g_auto (Sample) sample = sample_new (kind, round);
    g_autoptr (KikuPath) path = NULL;

    solve_in_part (sample.random, sample.position, sample.solution, round % 3 / 40.0,
                   round % 2 / 10.0);
    path = kiku_solver_find_path (solver, sample.position, KIKU_SOLVER_UNIQUE, NULL, NULL);
    g_assert_true (kiku_path_is_solved (path));
    check_path (path, sample.position, sample.solution);
  }
}

/* With other solutions about, only a step that holds in all of them can agree with ours. */
static void
test_steps_hold_in_every_solution (gconstpointer data)
{
  KikuKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (kind);

  for (guint round = 0; round < count_rounds (kind, 5); round++) {
    g_autofree guint8 *solution = random_solution (random, kiku_kind_get_shape (kind));
    g_autoptr (KikuPuzzle) puzzle = random_puzzle (random, kind, solution, 0.38, 0.2);
    g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
    g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_NONE, NULL, NULL);
    guint64 n_solutions;

    check_path (path, start, solution);
    kiku_search (puzzle, 2, NULL, NULL, &n_solutions, NULL, NULL);
    g_assert_cmpint (kiku_path_is_solved (path), ==, n_solutions == 1);
  }
}

/* Its strategy must find all that @step does without the steps that were left out. */
static void
assert_stands_on (const KikuDeduction *step, const KikuPosition *position)
{
  const KikuStrategy *strategy = kiku_deduction_get_strategy (step);
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (KikuPosition) reached = kiku_position_copy (position);
  g_autoptr (KikuPosition) with_step = NULL;

  if (strategy == &kiku_forcing_chain || strategy == &kiku_trial)
    return; /* They give only their best instance, which may now be another. */

  found = find_all (strategy, position, TRUE);
  for (guint i = 0; i < found->len; i++)
    kiku_deduction_apply (found->pdata[i], reached);
  with_step = kiku_position_copy (reached);
  kiku_deduction_apply (step, with_step);
  g_assert_true (positions_equal (reached, with_step));
}

static void
test_placement_needs_only_its_own_steps (gconstpointer data)
{
  KikuKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  for (guint round = 0; round < count_rounds (kind, 15); round++) {
    g_auto (Sample) sample = sample_new (kind, round);

    while (!kiku_position_is_complete (sample.position)) {
      g_autoptr (KikuPath) path =
          kiku_solver_find_placement (solver, sample.position, KIKU_SOLVER_UNIQUE, NULL, NULL);
      guint n_steps = kiku_path_get_n_steps (path);

      g_assert_cmpuint (n_steps, >, 0);
      for (guint i = 0; i < n_steps; i++) {
        const KikuDeduction *step = kiku_path_get_step (path, i);
        guint n_placements;

        kiku_deduction_get_placements (step, &n_placements);
        g_assert_cmpuint (n_placements, ==, i + 1 == n_steps);
        if (n_steps > 1)
          assert_stands_on (step, sample.position);
        kiku_deduction_apply (step, sample.position);
      }
    }
  }
}

/* The steps mean nothing, but the solver must stop, and each step must be fit to show. */
static void
test_wrong_digits_do_no_harm (gconstpointer data)
{
  KikuKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  for (guint round = 0; round < count_rounds (kind, 10); round++) {
    g_auto (Sample) sample = sample_new (kind, round);
    guint cell = kiku_cell_set_first (sample.position->empty);
    g_autoptr (GPtrArray) steps = NULL;
    g_autoptr (KikuPath) path = NULL;

    solve_in_part (sample.random, sample.position, sample.solution, 0.4, 0);
    kiku_position_write_digit (sample.position, cell, sample.solution[cell] % 9 + 1);
    for (guint i = 0; i < 2 * round % 12; i++)
      kiku_position_remove_candidates (sample.position, g_rand_int_range (sample.random, 0, 81),
                                       g_rand_int (sample.random));

    steps = kiku_solver_find_all (solver, sample.position, KIKU_SOLVER_UNIQUE, NULL, NULL);
    for (guint i = 0; i < steps->len; i++)
      check_words (steps->pdata[i]);
    path = kiku_solver_find_path (solver, sample.position, KIKU_SOLVER_UNIQUE, NULL, NULL);
    for (guint i = 0; i < kiku_path_get_n_steps (path); i++)
      check_words (kiku_path_get_step (path, i));
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc func;
  } properties[] = {
    { "every-instance-is-sound", test_every_instance_is_sound },
    { "every-path-ends-in-the-solution", test_every_path_ends_in_the_solution },
    { "steps-hold-in-every-solution", test_steps_hold_in_every_solution },
    { "placement-needs-only-its-own-steps", test_placement_needs_only_its_own_steps },
    { "wrong-digits-do-no-harm", test_wrong_digits_do_no_harm },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++) {
    for (KikuKind kind = 0; kind < KIKU_N_KINDS; kind++) {
      g_autofree char *path =
          g_strdup_printf ("/properties/%s/%s", properties[i].name, kiku_kind_get_id (kind));

      g_test_add_data_func (path, GUINT_TO_POINTER (kind), properties[i].func);
    }
  }
  return g_test_run ();
}
