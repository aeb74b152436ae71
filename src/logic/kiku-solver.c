/* Runs a list of strategies over a position, for one step or for many. */

#include "logic/kiku-solver.h"
#include "logic/kiku-path-private.h"
#include "logic/kiku-prune-private.h"
#include "logic/kiku-stage-private.h"
#include "logic/kiku-walk-private.h"

struct _KikuSolver {
  GPtrArray *strategies;
  gboolean easiest_first;
};

G_DEFINE_BOXED_TYPE (KikuSolver, kiku_solver, kiku_solver_ref, kiku_solver_unref)

/**
 * kiku_solver_new:
 *
 * Makes a solver with every built-in strategy, whose next step is always the one with the lowest
 * rating, of those that the level of the position has. It finishes any puzzle that has exactly one
 * solution.
 *
 * Returns: (transfer full): the solver
 */
KikuSolver *
kiku_solver_new (void)
{
  return kiku_solver_new_up_to (G_MAXDOUBLE);
}

/**
 * kiku_solver_new_up_to:
 * @rating: the highest kiku_strategy_get_rating() to include
 *
 * Makes a solver that chooses as that of kiku_solver_new() does, among the easier strategies alone.
 *
 * Returns: (transfer full): the solver
 */
KikuSolver *
kiku_solver_new_up_to (double rating)
{
  guint count;
  const KikuStrategy *const *strategies = kiku_strategy_get_built_in (&count);
  KikuSolver *self;

  while (count > 0 && kiku_strategy_get_rating (strategies[count - 1]) > rating)
    count--;
  self = kiku_solver_new_with_strategies (strategies, count);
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

static KikuWalk *
start_walk (const KikuSolver *self,
            const KikuPosition *position,
            KikuSolverFlags flags,
            GCancellable *cancellable)
{
  return kiku_walk_new (self->strategies, self->easiest_first, position,
                        (flags & KIKU_SOLVER_UNIQUE) != 0, cancellable);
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
  g_autoptr (KikuWalk) walk = NULL;
  g_autoptr (KikuDeduction) step = NULL;

  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  walk = start_walk (self, position, flags, cancellable);
  step = kiku_walk_find_next (walk);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&step);
}

/**
 * kiku_solver_find_all:
 * @cancellable: (nullable): stops the work, with %G_IO_ERROR_CANCELLED
 *
 * Finds every instance of every one of the solver's strategies. Of the instances of one strategy
 * that have the same effect, only the easiest is kept. Forcing chains and trials apply nearly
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
  g_autoptr (KikuWalk) walk = NULL;
  g_autoptr (GPtrArray) all = NULL;

  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  walk = start_walk (self, position, flags, cancellable);
  all = kiku_walk_find_all (walk, KIKU_N_STAGES, G_MAXUINT);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&all);
}

/* Takes @step, unless it is NULL, and adds it to @steps. */
static gboolean
take (KikuWalk *walk, KikuDeduction *step, GPtrArray *steps)
{
  if (step == NULL)
    return FALSE;

  kiku_walk_take (walk, step);
  g_ptr_array_add (steps, step);
  return TRUE;
}

static KikuPath *
finish_walk (const KikuWalk *walk, GPtrArray *steps, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (walk->finder.cancellable, error)) {
    g_ptr_array_unref (steps);
    return NULL;
  }
  return kiku_path_new (steps, kiku_position_is_complete (&walk->position));
}

/* Takes over @start, and has @route take its steps. */
static KikuPath *
follow (KikuWalk *start, void (*route) (KikuWalk *walk, GPtrArray *steps), GError **error)
{
  g_autoptr (KikuWalk) walk = start;
  GPtrArray *steps = kiku_deduction_list_new ();

  route (walk, steps);
  return finish_walk (walk, steps, error);
}

static gboolean
is_chain (const KikuDeduction *step)
{
  return step->strategy->notate != NULL;
}

/* One search for chains finds many, and most have no bearing on each other. So all that are as easy
 * as the first are taken before searching again, and left for the pruning to sift. */
static void
walk_to_placement (KikuWalk *walk, GPtrArray *steps)
{
  while (take (walk, kiku_walk_find_direct (walk, G_MAXUINT), steps)) {
    const KikuDeduction *step = steps->pdata[steps->len - 1];

    if (step->placements->len > 0) {
      kiku_prune_steps (steps, &walk->finder);
      return;
    }
    if (walk->easiest_first && is_chain (step))
      kiku_walk_take_like (walk, step, steps);
  }
}

static void
walk_to_end (KikuWalk *walk, GPtrArray *steps)
{
  while (take (walk, kiku_walk_find_next (walk), steps))
    continue;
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
  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  return follow (start_walk (self, position, flags, cancellable), walk_to_placement, error);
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
  g_return_val_if_fail (self != NULL && position != NULL, NULL);

  return follow (start_walk (self, position, flags, cancellable), walk_to_end, error);
}

/**
 * kiku_solver_shorten_path:
 * @path: what kiku_solver_find_path() gave, for the same solver and flags
 * @cancellable: (nullable): stops the work, with %G_IO_ERROR_CANCELLED
 *
 * Finds a short way from the start of @path, with only the steps that a later digit rests on. Where
 * the default solver needs a hard step, it takes the one that opens the puzzle most, of those that
 * are no harder than the hardest of @path.
 *
 * Returns: (transfer full): the steps, each of which follows from those before it
 */
KikuPath *
kiku_solver_shorten_path (const KikuSolver *self,
                          KikuPath *path,
                          KikuSolverFlags flags,
                          GCancellable *cancellable,
                          GError **error)
{
  g_autoptr (KikuWalk) walk = NULL;
  GPtrArray *steps;
  guint ceiling = 0;

  g_return_val_if_fail (self != NULL && path != NULL, NULL);

  if (kiku_path_get_n_steps (path) == 0)
    return kiku_path_ref (path);

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++)
    ceiling = MAX (ceiling, kiku_path_get_step (path, i)->rating);
  walk = start_walk (self, &kiku_path_get_step (path, 0)->position, flags, cancellable);
  steps = kiku_deduction_list_new ();
  while (take (walk, kiku_walk_find_telling (walk, ceiling), steps))
    continue;
  kiku_prune_steps (steps, &walk->finder);
  return finish_walk (walk, steps, error);
}
