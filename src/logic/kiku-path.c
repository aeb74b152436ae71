/* A path's steps, and what they say about how hard the puzzle is. */

#include "logic/kiku-deduction-private.h"
#include "logic/kiku-path-private.h"

struct _KikuPath {
  GPtrArray *steps;
  gboolean solved;
  const KikuDeduction *hardest; /* NULL without steps */
};

G_DEFINE_BOXED_TYPE (KikuPath, kiku_path, kiku_path_ref, kiku_path_unref)

KikuPath *
kiku_path_new (GPtrArray *steps, gboolean solved)
{
  KikuPath *self = g_atomic_rc_box_new0 (KikuPath);

  self->steps = steps;
  self->solved = solved;
  for (guint i = 0; i < steps->len; i++) {
    const KikuDeduction *step = steps->pdata[i];

    if (self->hardest == NULL || step->rating > self->hardest->rating)
      self->hardest = step;
  }
  return self;
}

/**
 * kiku_path_ref:
 *
 * Returns: (transfer full): @self
 */
KikuPath *
kiku_path_ref (KikuPath *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
clear_path (gpointer data)
{
  KikuPath *self = data;

  g_ptr_array_unref (self->steps);
}

/**
 * kiku_path_unref:
 *
 * Drops a reference, and frees the path with the last one.
 */
void
kiku_path_unref (KikuPath *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, clear_path);
}

/**
 * kiku_path_get_n_steps:
 *
 * Returns: the number of steps, which are numbered from 0
 */
guint
kiku_path_get_n_steps (const KikuPath *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->steps->len;
}

/**
 * kiku_path_get_step:
 *
 * Returns: (transfer none): the step
 */
KikuDeduction *
kiku_path_get_step (const KikuPath *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->steps->len, NULL);

  return self->steps->pdata[index];
}

/**
 * kiku_path_is_solved:
 *
 * Returns: whether the board is full after the last step
 */
gboolean
kiku_path_is_solved (const KikuPath *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->solved;
}

/**
 * kiku_path_get_rating:
 *
 * Returns: the rating of the hardest step, on the Sudoku Explainer scale, or 0 without steps
 */
double
kiku_path_get_rating (const KikuPath *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->hardest != NULL ? kiku_deduction_get_rating (self->hardest) : 0;
}

/**
 * kiku_path_get_hardest:
 *
 * Returns: (transfer none) (nullable): the strategy of the hardest step, if there are any steps
 */
const KikuStrategy *
kiku_path_get_hardest (const KikuPath *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->hardest != NULL ? self->hardest->strategy : NULL;
}

static int
compare_strategies (gconstpointer a, gconstpointer b)
{
  return (int) (*(KikuStrategy *const *) a)->rating - (int) (*(KikuStrategy *const *) b)->rating;
}

/**
 * kiku_path_list_strategies:
 *
 * Returns: (transfer container) (element-type KikuStrategy): the strategies that the path uses,
 *   easiest first
 */
GPtrArray *
kiku_path_list_strategies (const KikuPath *self)
{
  GPtrArray *strategies;

  g_return_val_if_fail (self != NULL, NULL);

  strategies = g_ptr_array_new ();
  for (guint i = 0; i < self->steps->len; i++) {
    const KikuDeduction *step = self->steps->pdata[i];

    if (!g_ptr_array_find (strategies, step->strategy, NULL))
      g_ptr_array_add (strategies, step->strategy);
  }
  g_ptr_array_sort (strategies, compare_strategies);
  return strategies;
}

/**
 * kiku_path_count_steps:
 *
 * Returns: how many of the steps @strategy found
 */
guint
kiku_path_count_steps (const KikuPath *self, const KikuStrategy *strategy)
{
  guint count = 0;

  g_return_val_if_fail (self != NULL && strategy != NULL, 0);

  for (guint i = 0; i < self->steps->len; i++)
    count += kiku_deduction_get_strategy (self->steps->pdata[i]) == strategy;
  return count;
}
