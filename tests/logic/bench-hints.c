/* Times every hint on generated puzzles of each kind and level, in CPU time. */

#include <kiku.h>
#include <time.h>

#define N_PUZZLES 10

typedef struct {
  double step;
  double placement;
} Worst;

static double
ms_since (clock_t start)
{
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

static void
time_hints (const KikuSolver *solver, KikuPuzzle *puzzle, Worst *worst)
{
  g_autoptr (KikuPosition) position = kiku_position_new (puzzle);

  while (!kiku_position_is_complete (position)) {
    clock_t start = clock ();
    g_autoptr (KikuDeduction) step =
        kiku_solver_find_step (solver, position, KIKU_SOLVER_UNIQUE, NULL, NULL);
    double elapsed;

    g_free (kiku_deduction_explain (step));
    elapsed = ms_since (start);
    worst->step = MAX (worst->step, elapsed);

    start = clock ();
    kiku_path_unref (kiku_solver_find_placement (solver, position, KIKU_SOLVER_UNIQUE, NULL, NULL));
    elapsed = ms_since (start);
    worst->placement = MAX (worst->placement, elapsed);
    kiku_deduction_apply (step, position);
  }
}

int
main (void)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();

  g_print ("%-15s %15s %20s\n", "kind", "worst step (ms)", "worst placement (ms)");
  for (KikuKind kind = 0; kind < KIKU_N_KINDS; kind++) {
    Worst worst = { 0 };

    for (KikuLevel level = KIKU_LEVEL_EASY; level <= KIKU_LEVEL_MASTER; level++) {
      for (guint index = 0; index < N_PUZZLES; index++) {
        g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, level, 1, index, NULL);
        g_autoptr (KikuPuzzle) puzzle = recipe != NULL ? kiku_generate (recipe, NULL, NULL) : NULL;

        if (puzzle != NULL)
          time_hints (solver, puzzle, &worst);
      }
    }
    g_print ("%-15s %15.2f %20.2f\n", kiku_kind_get_id (kind), worst.step, worst.placement);
  }
  return 0;
}
