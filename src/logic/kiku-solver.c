/* Runs a list of strategies over a position, for one step or for many. */

#include "logic/kiku-solver.h"
#include "logic/kiku-finder-private.h"
#include "logic/kiku-path-private.h"

struct _KikuSolver {
  GPtrArray *strategies;
  gboolean easiest_first;
};

/* A solver at work on its own copy of a position. */
typedef struct {
  const KikuSolver *solver;
  KikuPosition position;
  KikuFinder finder;
  KikuNews news[]; /* for each strategy */
} Walk;

G_DEFINE_BOXED_TYPE (KikuSolver, kiku_solver, kiku_solver_ref, kiku_solver_unref)

/**
 * kiku_solver_new:
 *
 * Makes a solver with every built-in strategy, whose next step is always the one with the lowest
 * rating. It finishes any puzzle that has exactly one solution.
 *
 * Returns: (transfer full): the solver
 */
KikuSolver *
kiku_solver_new (void)
{
  guint n_strategies;
  const KikuStrategy *const *strategies = kiku_strategy_get_built_in (&n_strategies);
  KikuSolver *self = kiku_solver_new_with_strategies (strategies, n_strategies);

  self->easiest_first = TRUE;
  return self;
}

/**
 * kiku_solver_new_with_strategies:
 * @strategies: (array length=n_strategies): built-in strategies or the caller's own
 *
 * Makes a solver whose next step comes from the first of @strategies that finds one.
 *
 * Returns: (transfer full): the solver
 */
KikuSolver *
kiku_solver_new_with_strategies (const KikuStrategy *const *strategies, guint n_strategies)
{
  KikuSolver *self;

  g_return_val_if_fail (strategies != NULL || n_strategies == 0, NULL);
  for (guint i = 0; i < n_strategies; i++)
    g_return_val_if_fail (strategies[i] != NULL, NULL);

  self = g_atomic_rc_box_new0 (KikuSolver);
  self->strategies = g_ptr_array_new_full (n_strategies, (GDestroyNotify) kiku_strategy_unref);
  for (guint i = 0; i < n_strategies; i++)
    g_ptr_array_add (self->strategies, kiku_strategy_ref (strategies[i]));
  return self;
}

/**
 * kiku_solver_ref:
 *
 * Returns: (transfer full): @self
 */
KikuSolver *
kiku_solver_ref (KikuSolver *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear_solver (gpointer data)
{
  KikuSolver *self = data;

  g_ptr_array_unref (self->strategies);
}

/**
 * kiku_solver_unref:
 *
 * Drops a reference, and frees the solver with the last one.
 */
void
kiku_solver_unref (KikuSolver *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear_solver);
}

static Walk *
start_walk (const KikuSolver *solver,
            const KikuPosition *position,
            KikuSolverFlags flags,
            GCancellable *cancellable)
{
  Walk *walk = g_malloc0 (sizeof (Walk) + solver->strategies->len * sizeof (KikuNews));

  walk->solver = solver;
  walk->position = *position;
  walk->finder.mode = KIKU_FIND_EASIEST;
  walk->finder.unique = (flags & KIKU_SOLVER_UNIQUE) != 0;
  walk->finder.cancellable = cancellable;
  for (guint i = 0; i < solver->strategies->len; i++)
    walk->news[i] = (KikuNews){ position->empty, position->empty };
  return walk;
}

static void
free_walk (Walk *walk)
{
  kiku_finder_clear (&walk->finder);
  g_free (walk);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Walk, free_walk)

static GPtrArray *
run_strategy (Walk *walk, guint i)
{
  GPtrArray *found = kiku_finder_run (&walk->finder, walk->solver->strategies->pdata[i],
                                      &walk->position, &walk->news[i]);

  if (found->len == 0)
    walk->news[i] = (KikuNews){ 0 };
  return found;
}

static gboolean
can_go_on (const Walk *walk)
{
  return !kiku_cell_set_is_empty (walk->position.empty) &&
         !g_cancellable_is_cancelled (walk->finder.cancellable);
}

static KikuDeduction *
find_next (Walk *walk)
{
  const GPtrArray *strategies = walk->solver->strategies;
  KikuDeduction *best = NULL;

  for (guint i = 0; i < strategies->len && can_go_on (walk); i++) {
    const KikuStrategy *strategy = strategies->pdata[i];
    g_autoptr (GPtrArray) found = NULL;
    KikuDeduction *step;

    if (best != NULL && (!walk->solver->easiest_first || best->rating <= strategy->rating))
      break;

    found = run_strategy (walk, i);
    step = found->len > 0 ? found->pdata[0] : NULL;
    if (step != NULL && (best == NULL || step->rating < best->rating)) {
      g_clear_pointer (&best, kiku_deduction_unref);
      best = kiku_deduction_ref (step);
    }
  }
  return best;
}

static GPtrArray *
new_step_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_deduction_unref);
}

/* Takes steps until there are none, or until one places a digit if that is all that is asked. */
static GPtrArray *
take_steps (Walk *walk, gboolean one_placement)
{
  GPtrArray *steps = new_step_list ();
  KikuDeduction *step;

  while ((step = find_next (walk)) != NULL) {
    KikuNews news = { kiku_deduction_get_changed (step) };

    g_ptr_array_add (steps, step);
    kiku_deduction_apply (step, &walk->position);
    news.filled = kiku_cell_set_difference (step->position.empty, walk->position.empty);
    for (guint i = 0; i < walk->solver->strategies->len; i++)
      kiku_news_add (&walk->news[i], &news);
    if (one_placement && step->placements->len > 0)
      break;
  }
  return steps;
}

/**
 * kiku_solver_find_step:
 * @cancellable: (nullable): stops the work, with %G_IO_ERROR_CANCELLED
 *
 * Returns: (transfer full) (nullable): the next step; %NULL, with @error unset, if there is none
 */
KikuDeduction *
kiku_solver_find_step (const KikuSolver *self,
                       const KikuPosition *position,
                       KikuSolverFlags flags,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (Walk) walk = NULL;
  g_autoptr (KikuDeduction) step = NULL;

  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  walk = start_walk (self, position, flags, cancellable);
  step = find_next (walk);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&step);
}

/**
 * kiku_solver_find_all:
 * @cancellable: (nullable): stops the work, with %G_IO_ERROR_CANCELLED
 *
 * Finds every instance of every one of the solver's strategies. Of the instances of one strategy
 * that have the same effect, only the easiest is kept. `forcing-chain` and `trial` apply nearly
 * everywhere, so each gives only its best.
 *
 * Returns: (transfer container) (element-type KikuDeduction): the deductions, in the order of the
 *   strategies and then easiest first
 */
GPtrArray *
kiku_solver_find_all (const KikuSolver *self,
                      const KikuPosition *position,
                      KikuSolverFlags flags,
                      GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (Walk) walk = NULL;
  g_autoptr (GPtrArray) all = new_step_list ();

  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  walk = start_walk (self, position, flags, cancellable);
  walk->finder.mode = KIKU_FIND_ALL;
  for (guint i = 0; i < self->strategies->len && can_go_on (walk); i++) {
    g_autoptr (GPtrArray) found = run_strategy (walk, i);

    for (guint j = 0; j < found->len; j++)
      g_ptr_array_add (all, kiku_deduction_ref (found->pdata[j]));
  }
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&all);
}

static gboolean
removes_any (const KikuDeduction *step, const KikuCellSet *premises)
{
  for (guint i = 0; i < step->eliminations->len; i++) {
    KikuCandidate removed = g_array_index (step->eliminations, KikuCandidate, i);

    if (kiku_cell_set_has (premises[removed.digit], removed.cell))
      return TRUE;
  }
  return FALSE;
}

/* Works back from the last step, keeping those that remove something a kept step needs gone. */
static void
drop_needless_steps (GPtrArray *steps)
{
  KikuCellSet premises[10] = { 0 };

  for (guint i = steps->len; i-- > 0;) {
    const KikuDeduction *step = steps->pdata[i];

    if (i + 1 < steps->len && !removes_any (step, premises)) {
      g_ptr_array_remove_index (steps, i);
      continue;
    }
    for (guint digit = 1; digit <= 9; digit++)
      premises[digit] = kiku_cell_set_union (premises[digit], step->premises[digit]);
  }
}

static KikuPath *
finish_walk (const Walk *walk, GPtrArray *steps, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (walk->finder.cancellable, error)) {
    g_ptr_array_unref (steps);
    return NULL;
  }
  return kiku_path_new (steps, kiku_position_is_complete (&walk->position));
}

/**
 * kiku_solver_find_placement:
 * @cancellable: (nullable): stops the work, with %G_IO_ERROR_CANCELLED
 *
 * Runs on to the next digit, and leaves out the steps on the way that it does not rest on. If the
 * strategies stall before placing a digit, the path holds every step that they did find.
 *
 * Returns: (transfer full): the steps, of which only the last places a digit
 */
KikuPath *
kiku_solver_find_placement (const KikuSolver *self,
                            const KikuPosition *position,
                            KikuSolverFlags flags,
                            GCancellable *cancellable,
                            GError **error)
{
  g_autoptr (Walk) walk = NULL;
  GPtrArray *steps;

  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  walk = start_walk (self, position, flags, cancellable);
  steps = take_steps (walk, TRUE);
  if (!kiku_cell_set_equal (walk->position.empty, position->empty))
    drop_needless_steps (steps);
  return finish_walk (walk, steps, error);
}

/**
 * kiku_solver_find_path:
 * @cancellable: (nullable): stops the work, with %G_IO_ERROR_CANCELLED
 *
 * Takes steps on a copy of @position until it is full or no strategy finds anything.
 *
 * Returns: (transfer full): the steps
 */
KikuPath *
kiku_solver_find_path (const KikuSolver *self,
                       const KikuPosition *position,
                       KikuSolverFlags flags,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (Walk) walk = NULL;

  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  walk = start_walk (self, position, flags, cancellable);
  return finish_walk (walk, take_steps (walk, FALSE), error);
}
