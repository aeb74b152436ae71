/* Backtracking over groups of different digits with a known sum, guided by conflict weights. */

#include "core/kiku-puzzle-private.h"
#include "search/kiku-search-private.h"

typedef struct {
  guint sum;
  guint size;
  guint16 cells[9];
} Group;

typedef struct {
  KikuQuery *query;
  guint n_cells;
  guint n_groups;
  Group groups[KIKU_MAX_HOUSES + KIKU_MAX_CELLS];
  guint weights[KIKU_MAX_CELLS];
  gboolean cancelled;
} Engine;

static gboolean
narrow (const Group *group, KikuDigitSet *candidates, gboolean *changed)
{
  KikuDigitSet sets[KIKU_MAX_COMBINATIONS];
  guint fixed = 0, once = 0, twice = 0, allowed = 0, needed = KIKU_ALL_DIGITS, n_sets;

  for (guint i = 0; i < group->size; i++) {
    guint set = candidates[group->cells[i]];

    if ((set & (set - 1)) == 0) {
      if (fixed & set)
        return FALSE;
      fixed |= set;
    }
    twice |= once & set;
    once |= set;
  }
  n_sets = kiku_list_combinations (group->sum, group->size, fixed, KIKU_ALL_DIGITS & ~once, sets);
  for (guint i = 0; i < n_sets; i++) {
    allowed |= sets[i];
    needed &= sets[i];
  }
  for (guint i = 0; i < group->size; i++) {
    guint old = candidates[group->cells[i]];
    guint set = old & allowed & ((old & (old - 1)) != 0 ? ~fixed : fixed);

    if (set & needed & ~twice)
      set &= needed & ~twice;
    if (set == 0)
      return FALSE;
    *changed |= set != old;
    candidates[group->cells[i]] = set;
  }
  return TRUE;
}

static gboolean
propagate (Engine *self, KikuDigitSet *candidates)
{
  for (gboolean changed = TRUE; changed;) {
    changed = FALSE;
    for (const Group *group = self->groups; group < self->groups + self->n_groups; group++)
      if (!narrow (group, candidates, &changed)) {
        for (guint i = 0; i < group->size; i++)
          self->weights[group->cells[i]]++;
        return FALSE;
      }
  }
  return TRUE;
}

/* Returns whether to go on. */
static gboolean
explore (Engine *self, KikuDigitSet *candidates)
{
  guint8 digits[KIKU_MAX_CELLS];
  guint best = KIKU_NO_CELL;
  guint64 best_score = 0;

  self->cancelled = g_cancellable_is_cancelled (self->query->cancellable);
  if (self->cancelled || !propagate (self, candidates))
    return !self->cancelled;

  for (guint cell = 0; cell < self->n_cells; cell++) {
    guint count = kiku_digit_set_count (candidates[cell]);

    digits[cell] = kiku_digit_set_min (candidates[cell]);
    if (count > 1 && (self->weights[cell] + 1ULL) * 2520 / count > best_score) {
      best_score = (self->weights[cell] + 1ULL) * 2520 / count;
      best = cell;
    }
  }
  if (best == KIKU_NO_CELL)
    return kiku_query_report (self->query, digits, self->n_cells);

  KIKU_FOREACH_DIGIT (digit, candidates[best]) {
    KikuDigitSet copy[KIKU_MAX_CELLS];

    memcpy (copy, candidates, sizeof copy);
    copy[best] = kiku_digit_set_of (digit);
    if (!explore (self, copy))
      return FALSE;
  }
  return TRUE;
}

static void
add_group (Engine *self, guint sum, KikuCellSet cells)
{
  Group *group = &self->groups[self->n_groups++];

  group->sum = sum;
  KIKU_FOREACH_CELL (cell, cells)
    group->cells[group->size++] = cell;
}

gboolean
kiku_engine_search (KikuQuery *query)
{
  const KikuPuzzle *puzzle = query->puzzle;
  Engine self = { query, puzzle->shape->n_cells };
  KikuDigitSet candidates[KIKU_MAX_CELLS] = { 0 };
  KikuCellSet covered;
  guint total = kiku_puzzle_add_up_cages (puzzle, &covered);

  if (kiku_cell_set_equal (covered, puzzle->shape->all_cells) && total != 5 * self.n_cells)
    return TRUE;

  for (guint i = 0; i < puzzle->shape->n_houses; i++)
    add_group (&self, KIKU_HOUSE_SUM, puzzle->shape->houses[i].cell_set);
  for (guint i = 0; i < puzzle->n_cages; i++)
    add_group (&self, puzzle->cages[i].sum, puzzle->cages[i].cells);
  for (guint cell = 0; cell < self.n_cells; cell++)
    candidates[cell] =
        puzzle->givens[cell] != 0 ? kiku_digit_set_of (puzzle->givens[cell]) : KIKU_ALL_DIGITS;

  explore (&self, candidates);
  return !self.cancelled;
}
