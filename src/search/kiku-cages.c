/* Keeps a cage's combinations and its cells' digits in step. A digit is *lone* when only one of the
 * cells can hold it.
 *
 * A combination is lost when one of its digits has no cell, when a cell has none of its digits, or
 * when two of its digits are lone in the same cell. A cell keeps the digits of the combinations
 * that are left, except that a combination with a lone digit in the cell offers it only that. */

#include "search/kiku-engine-private.h"

/* Returns FALSE if no digits make @sum. There must be room for another group. */
gboolean
kiku_engine_add_cage (KikuEngine *self, KikuCellSet cells, guint sum)
{
  KikuGroup *cage = &self->groups[self->n_groups++];
  KikuCellSet onlookers = self->puzzle->shape->all_cells;
  guint n_combinations;

  *cage = (KikuGroup){ 0 };
  KIKU_FOREACH_CELL (cell, cells) {
    cage->cells[cage->size++] = cell;
    onlookers = kiku_cell_set_intersection (onlookers, self->puzzle->peers[cell]);
  }

  n_combinations = kiku_list_combinations (
      sum, cage->size, 0, KIKU_ALL_DIGITS & ~self->puzzle->shape->digits, cage->combinations);
  for (guint i = 0; i < n_combinations; i++)
    KIKU_FOREACH_BIT (digit, cage->combinations[i])
      cage->holding[digit] |= 1U << i;

  cage->variable = kiku_engine_add_variable (self, (1U << n_combinations) - 1);
  self->reaches[cage->variable] = (float) kiku_cell_set_count (onlookers) + 1;
  return n_combinations > 0;
}

gboolean
kiku_engine_apply_cage (KikuEngine *self, guint index)
{
  const KikuGroup *cage = &self->groups[index];
  KikuCause cause = { KIKU_RULE_COMBINATION, 0, index };
  KikuLanes used = kiku_lanes_first (cage->size);
  KikuLanes cells = kiku_lanes_gather (self->domains, cage->cells) & used;
  KikuLanes offered = { 0 };
  guint once = 0;
  guint twice = 0;
  guint placed = 0;
  guint required = KIKU_ALL_DIGITS;
  guint lost = 0;

  for (guint i = 0; i < cage->size; i++) {
    guint digits = self->domains[cage->cells[i]];

    twice |= once & digits;
    once |= digits;
    placed |= kiku_has_several (digits) ? 0 : digits;
  }

  KIKU_FOREACH_BIT (i, self->domains[cage->variable]) {
    KikuDigitSet combination = cage->combinations[i];
    KikuLanes digits = cells & combination;
    KikuLanes lone = digits & (KikuValues) ~twice;
    KikuLanes stuck = (kiku_lanes_empty (digits) & used) | (lone & (lone - 1));
    guint is_lost = kiku_lanes_any (stuck) | ((combination & ~once) != 0);
    KikuValues unless_lost = is_lost - 1;

    lost |= is_lost << i;
    required &= combination | ~unless_lost;
    offered |= (lone | (digits & kiku_lanes_empty (lone))) & unless_lost;
  }

  if (!kiku_engine_remove (self, cage->variable, lost, cause))
    return FALSE;
  KIKU_FOREACH_BIT (i, kiku_lanes_occupied (cells & ~offered))
    if (!kiku_engine_remove (self, cage->cells[i], ~offered[i], cause))
      return FALSE;

  return cage->n_blocks == 0 || kiku_engine_apply_links (self, cage, required & ~placed);
}

/* Each combination with a removed digit was either lost, or needed the cell for another digit. */
static void
explain_digits (const KikuEngine *self, const KikuGroup *cage, KikuStep step, KikuLiterals *reason)
{
  KikuValues left = self->domains[cage->variable];
  guint combinations = 0;
  guint elsewhere = 0;
  guint lone = 0;

  KIKU_FOREACH_BIT (digit, step.removed)
    combinations |= cage->holding[digit];
  kiku_literals_add (reason, cage->variable, combinations & ~left);
  if ((combinations & left) == 0)
    return;

  for (guint i = 0; i < cage->size; i++)
    if (cage->cells[i] != step.variable)
      elsewhere |= self->domains[cage->cells[i]];

  KIKU_FOREACH_BIT (i, combinations & left) {
    guint needed_here = cage->combinations[i] & ~elsewhere & ~step.removed;

    if ((needed_here & lone) == 0)
      lone |= kiku_only_lowest (needed_here);
  }
  for (guint i = 0; i < cage->size; i++)
    if (cage->cells[i] != step.variable)
      kiku_literals_add (reason, cage->cells[i], lone);
}

/* Adds to @lacks, for each cell, digits whose absence there loses @combination. */
static void
explain_loss (const KikuEngine *self, const KikuGroup *cage, guint combination, guint *lacks)
{
  guint once = 0;
  guint twice = 0;
  guint blamed = KIKU_ALL_DIGITS;

  for (guint i = 0; i < cage->size; i++) {
    guint digits = self->domains[cage->cells[i]] & combination;

    if (digits == 0) {
      lacks[i] |= combination;
      return;
    }
    twice |= once & digits;
    once |= digits;
    blamed &= lacks[i];
  }

  if (once != combination) {
    /* A missing digit that already explains another loss explains this one for nothing. */
    if ((combination & blamed) == 0)
      for (guint i = 0; i < cage->size; i++)
        lacks[i] |= kiku_only_lowest (combination & ~once);
    return;
  }

  for (guint i = 0; i < cage->size; i++) {
    guint lone = self->domains[cage->cells[i]] & once & ~twice;

    if (kiku_has_several (lone)) {
      for (guint other = 0; other < cage->size; other++)
        lacks[other] |= other != i ? lone : 0;
      return;
    }
  }
  g_assert_not_reached ();
}

void
kiku_engine_explain_combination (const KikuEngine *self, KikuStep step, KikuLiterals *reason)
{
  const KikuGroup *cage = &self->groups[step.cause.source];
  guint lacks[9] = { 0 };

  if (step.variable != cage->variable) {
    explain_digits (self, cage, step, reason);
    return;
  }

  KIKU_FOREACH_BIT (i, step.removed)
    explain_loss (self, cage, cage->combinations[i], lacks);
  for (guint i = 0; i < cage->size; i++)
    kiku_literals_add (reason, cage->cells[i], lacks[i]);
}
