/* Runs the rules until they have nothing to add, and undoes their work. */

#include "search/kiku-engine-private.h"

#define NO_TASK G_MAXUINT

/* Follows up the new steps: peers at once, being cheapest, and the other rules as tasks. */
static inline gboolean
wake_tasks (KikuEngine *self)
{
  guint n_words = self->n_task_words;
  guint64 *due = self->due;

  while (self->n_propagated < self->n_steps) {
    const KikuStep *step = &self->trail[self->n_propagated++];
    const guint64 *wakes = &self->wakes[(gsize) step->variable * n_words];

    for (guint word = 0; word < n_words; word++)
      due[word] |= wakes[word];

    if (step->variable < self->n_cells && !kiku_has_several (step->left)) {
      self->last_digits[step->variable] = step->left;
      if (!kiku_engine_apply_peers (self, step->variable))
        return FALSE;
    }
  }
  return TRUE;
}

/* The first task that is due, from @first on. */
static inline guint
find_due (const KikuEngine *self, guint first)
{
  guint word = first / 64;
  guint64 due = self->due[word] & G_MAXUINT64 << first % 64;

  while (due == 0) {
    if (++word == self->n_task_words)
      return NO_TASK;
    due = self->due[word];
  }
  return word * 64 + __builtin_ctzll (due);
}

/* Takes the next task that is due, going round. Taking turns lets several changes gather before a
 * task looks at them. Houses have the least to say, and wait until the rest have nothing. */
static inline guint
take_task (KikuEngine *self, guint next)
{
  guint task = find_due (self, next);

  if (task == NO_TASK)
    task = find_due (self, self->puzzle->shape->n_all_houses);
  if (task == NO_TASK)
    task = find_due (self, 0);
  if (task != NO_TASK)
    self->due[task / 64] ^= G_GUINT64_CONSTANT (1) << task % 64;
  return task;
}

static inline gboolean
run_task (KikuEngine *self, guint task)
{
  if (task >= self->n_groups)
    return kiku_engine_apply_sum (self, task - self->n_groups);
  return self->groups[task].size == 9 ? kiku_engine_apply_house (self, task)
                                      : kiku_engine_apply_cage (self, task);
}

static gboolean
run_tasks (KikuEngine *self)
{
  for (guint task = self->puzzle->shape->n_all_houses; wake_tasks (self); task++) {
    task = take_task (self, task);
    if (task == NO_TASK)
      return TRUE;
    if (!run_task (self, task))
      return FALSE;
  }
  return FALSE;
}

/* Clauses come last, since they cost the most to look through. */
gboolean
kiku_engine_propagate (KikuEngine *self)
{
  do {
    guint first_step = self->n_propagated;

    if (!run_tasks (self))
      return FALSE;
    if (self->clauses != NULL) {
      kiku_engine_wake_clauses (self, first_step);
      if (!kiku_engine_apply_clauses (self))
        return FALSE;
    }
  } while (self->n_propagated < self->n_steps);

  if (self->level == 0)
    memcpy (self->roots, self->domains, self->n_variables * sizeof (KikuValues));
  return TRUE;
}

/* Undoes the levels above @level. Each began when nothing was due, so nothing is afterwards. */
void
kiku_engine_backtrack (KikuEngine *self, guint level)
{
  if (level == self->level)
    return;

  while (self->n_steps > self->level_starts[level + 1]) {
    const KikuStep *step = &self->trail[--self->n_steps];

    self->domains[step->variable] |= step->removed;
  }
  self->level = level;
  self->n_propagated = self->n_steps;
  memset (self->due, 0, self->n_task_words * sizeof *self->due);
  kiku_engine_reopen_links (self);
}
