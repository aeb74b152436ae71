/* Turns a puzzle into variables and rules. An engine starts with only the puzzle's own houses and
 * cages, because most boards are finished sooner than anything more could be set up. */

#include "search/kiku-engine-private.h"

static void
wake_on (KikuEngine *self, guint variable, guint task)
{
  self->wakes[variable * self->n_task_words + task / 64] |= G_GUINT64_CONSTANT (1) << task % 64;
  if (variable < self->n_cells)
    self->reaches[variable]++;
}

/* Works out which tasks read each variable, and makes every task due. */
static void
connect_tasks (KikuEngine *self)
{
  guint n_tasks = self->n_groups + (self->sums != NULL ? self->sums->len : 0);

  memset (self->reaches, 0, self->n_cells * sizeof *self->reaches);
  g_free (self->wakes);
  self->n_task_words = n_tasks / 64 + 1; /* which leaves a bit after the last */
  self->wakes = g_new0 (guint64, (gsize) (self->n_variables + 1) * self->n_task_words);
  self->due = self->wakes + (gsize) self->n_variables * self->n_task_words;

  for (guint task = 0; task < self->n_groups; task++) {
    const KikuGroup *group = &self->groups[task];

    for (guint i = 0; i < group->size; i++)
      wake_on (self, group->cells[i], task);
    if (group->size < 9)
      wake_on (self, group->variable, task);
  }
  for (guint task = self->n_groups; task < n_tasks; task++) {
    const KikuDerivedSum *sum = &g_array_index (self->sums, KikuDerivedSum, task - self->n_groups);

    for (guint i = 0; i < sum->n_cells; i++)
      wake_on (self, sum->cells[i], task);
  }
  for (guint task = 0; task < n_tasks; task++)
    self->due[task / 64] |= G_GUINT64_CONSTANT (1) << task % 64;
}

/* Takes the givens from their peers a group at a time, which is far quicker than one by one. */
static gboolean
apply_givens (KikuEngine *self)
{
  const guint8 *givens = self->puzzle->givens;
  KikuValues seen[KIKU_MAX_CELLS] = { 0 };

  for (const KikuGroup *group = self->groups; group < self->groups + self->n_groups; group++) {
    KikuValues digits = 0;

    for (guint i = 0; i < group->size; i++)
      digits |= kiku_digit_set_of (givens[group->cells[i]]);
    for (guint i = 0; i < group->size; i++)
      seen[group->cells[i]] |= digits;
  }

  for (guint cell = 0; cell < self->n_cells; cell++) {
    if (givens[cell] != 0)
      self->domains[cell] = kiku_digit_set_of (givens[cell]);
    else if (!kiku_engine_remove (self, cell, seen[cell], (KikuCause){ KIKU_RULE_NONE }))
      return FALSE;
  }
  return TRUE;
}

static void
add_house (KikuEngine *self, const KikuHouse *house)
{
  const KikuShape *shape = self->puzzle->shape;

  if (shape->n_digits < 9) {
    kiku_engine_add_cage (self, house->cell_set, shape->house_sum);
  } else {
    KikuGroup *group = &self->groups[self->n_groups++];

    *group = (KikuGroup){ .size = 9 };
    memcpy (group->cells, house->cells, sizeof group->cells);
  }
}

/* @puzzle must have no fault. Returns NULL if its givens leave a cell with no digit. */
KikuEngine *
kiku_engine_new (const KikuPuzzle *puzzle)
{
  const KikuShape *shape = puzzle->shape;
  guint max_cages =
      puzzle->n_cages > 0 ? puzzle->n_cages + KIKU_DERIVED_CAGES_PER_HOUSE * shape->n_houses : 0;
  guint max_steps = 9 * shape->n_cells + KIKU_MAX_COMBINATIONS * max_cages + 1;
  g_autoptr (KikuEngine) self = g_new (KikuEngine, 1);

  memset (self, 0, G_STRUCT_OFFSET (KikuEngine, domains));
  self->puzzle = puzzle;
  self->n_cells = shape->n_cells;
  self->max_groups = shape->n_all_houses + max_cages;
  self->groups = g_new (KikuGroup, self->max_groups);
  self->trail = g_new (KikuStep, max_steps);
  self->level_starts = g_new (guint, max_steps);
  self->reward = 1;

  for (guint cell = 0; cell < shape->n_cells; cell++)
    kiku_engine_add_variable (self, shape->digits);
  for (guint house = 0; house < shape->n_all_houses; house++)
    add_house (self, &shape->houses[house]);
  for (guint i = 0; i < puzzle->n_cages; i++)
    kiku_engine_add_cage (self, puzzle->cages[i].cells, puzzle->cages[i].sum);

  connect_tasks (self);
  return apply_givens (self) ? g_steal_pointer (&self) : NULL;
}

/* Adds derived sums and locked candidates, once, at level 0. Returns FALSE if that alone shows
 * that there is no solution. */
gboolean
kiku_engine_strengthen (KikuEngine *self)
{
  self->sums = g_array_new (FALSE, FALSE, sizeof (KikuDerivedSum));
  if (self->puzzle->n_cages > 0 && !kiku_engine_derive_sums (self))
    return FALSE;

  /* Conflicts so far may only show what the weaker rules missed. */
  for (guint variable = 0; variable < self->n_variables; variable++)
    self->weights[variable] = 1;

  connect_tasks (self);
  kiku_engine_link_groups (self);
  return TRUE;
}

void
kiku_engine_free (KikuEngine *self)
{
  g_clear_pointer (&self->clauses, kiku_clauses_free);
  g_clear_pointer (&self->blocks, g_array_unref);
  g_clear_pointer (&self->sums, g_array_unref);
  g_free (self->groups);
  g_free (self->wakes);
  g_free (self->trail);
  g_free (self->locks);
  g_free (self->level_starts);
  g_free (self);
}
