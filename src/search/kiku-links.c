/* Locked candidates, between any two groups. When one group must hold a digit, and can do so only
 * in the cells that it shares with another, the other holds it too, and nowhere else. That is
 * pointing and claiming between boxes and lines, and the same with cages. */

#include "search/kiku-engine-private.h"

static inline KikuLinkBlock *
block_of (const KikuEngine *self, guint link)
{
  return &g_array_index (self->blocks, KikuLinkBlock, link / KIKU_N_LANES);
}

/* A group's task has the group's number, so the tasks that a cell wakes name its groups. */
static gboolean
is_in_group (const KikuEngine *self, guint cell, guint group)
{
  return (self->wakes[cell * self->n_task_words + group / 64] >> group % 64 & 1) != 0;
}

static void
add_link (KikuEngine *self, guint from, guint to, guint lane)
{
  KikuGroup *group = &self->groups[from];
  const KikuGroup *other = &self->groups[to];
  KikuLinkBlock *block;

  if (lane == 0) {
    g_array_set_size (self->blocks, self->blocks->len + 1);
    group->n_blocks++;
  }

  block = &g_array_index (self->blocks, KikuLinkBlock, self->blocks->len - 1);
  block->from = from;
  block->to[lane] = to;
  block->open[lane] = KIKU_ALL_DIGITS;
  for (guint i = 0; i < group->size; i++)
    block->outside[i][lane] = is_in_group (self, group->cells[i], to) ? 0 : G_MAXUINT16;
  for (guint i = 0; i < other->size; i++)
    if (!is_in_group (self, other->cells[i], from))
      block->beyond[lane][block->n_beyond[lane]++] = other->cells[i];
}

static guint
link_group (KikuEngine *self, guint from)
{
  KikuGroup *group = &self->groups[from];
  guint n_links = 0;

  group->first_block = self->blocks->len;
  for (guint word = 0; word * 64 < self->n_groups; word++) {
    guint64 once = 0;
    guint64 twice = 0;

    for (guint i = 0; i < group->size; i++) {
      guint cell = group->cells[i];

      if (kiku_has_several (self->domains[cell])) {
        twice |= once & self->wakes[cell * self->n_task_words + word];
        once |= self->wakes[cell * self->n_task_words + word];
      }
    }
    for (; twice != 0; twice &= twice - 1) {
      guint to = word * 64 + __builtin_ctzll (twice);

      if (to != from && to < self->n_groups)
        add_link (self, from, to, n_links++ % KIKU_N_LANES);
    }
  }
  return n_links;
}

/* Links the groups that share several unsolved cells. */
void
kiku_engine_link_groups (KikuEngine *self)
{
  gsize n_links = 0;

  self->blocks = g_array_sized_new (FALSE, TRUE, sizeof (KikuLinkBlock), self->n_groups);
  for (guint from = 0; from < self->n_groups; from++)
    n_links += link_group (self, from);
  self->locks = g_new (KikuLock, 9 * n_links);
}

static gboolean
lock (KikuEngine *self, guint link, KikuValues digits)
{
  KikuLinkBlock *block = block_of (self, link);
  guint lane = link % KIKU_N_LANES;
  const KikuGroup *other = &self->groups[block->to[lane]];
  KikuLanes beyond = kiku_lanes_gather (self->domains, block->beyond[lane]) &
                     kiku_lanes_first (block->n_beyond[lane]);

  block->open[lane] ^= digits;
  self->locks[self->n_locks++] = (KikuLock){ link, self->n_steps, digits };

  if (other->size < 9)
    KIKU_FOREACH_BIT (digit, digits)
      if (!kiku_engine_remove (self, other->variable, ~other->holding[digit],
                               (KikuCause){ KIKU_RULE_LOCKED, digit, link }))
        return FALSE;

  KIKU_FOREACH_BIT (i, kiku_lanes_occupied (beyond & digits))
    if (!kiku_engine_remove (self, block->beyond[lane][i], digits,
                             (KikuCause){ KIKU_RULE_LOCKED, 0, link }))
      return FALSE;
  return TRUE;
}

/* @required are digits that @group must hold and has not yet placed. */
gboolean
kiku_engine_apply_links (KikuEngine *self, const KikuGroup *group, KikuValues required)
{
  if (required == 0)
    return TRUE;

  for (guint b = group->first_block; b < group->first_block + group->n_blocks; b++) {
    const KikuLinkBlock *block = &g_array_index (self->blocks, KikuLinkBlock, b);
    KikuLanes locked = block->open & required;

#pragma GCC unroll 9
    for (guint i = 0; i < 9; i++)
      locked &= ~(block->outside[i] & self->domains[group->cells[i]]);

    KIKU_FOREACH_BIT (lane, kiku_lanes_occupied (locked))
      if (!lock (self, b * KIKU_N_LANES + lane, locked[lane]))
        return FALSE;
  }
  return TRUE;
}

/* Undoes the locks that were found after steps that have since left the trail. */
void
kiku_engine_reopen_links (KikuEngine *self)
{
  while (self->n_locks > 0 && self->locks[self->n_locks - 1].n_steps > self->n_steps) {
    const KikuLock *last = &self->locks[--self->n_locks];

    block_of (self, last->link)->open[last->link % KIKU_N_LANES] |= last->digits;
  }
}

void
kiku_engine_explain_locked (const KikuEngine *self, KikuStep step, KikuLiterals *reason)
{
  const KikuLinkBlock *block = block_of (self, step.cause.source);
  const KikuGroup *group = &self->groups[block->from];
  guint digits = step.variable < self->n_cells ? step.removed : 1U << step.cause.digit;
  guint without = 0;

  for (guint i = 0; i < group->size; i++)
    kiku_literals_add (reason, group->cells[i],
                       digits & block->outside[i][step.cause.source % KIKU_N_LANES]);

  if (group->size < 9) {
    KIKU_FOREACH_BIT (digit, digits)
      without |= ~group->holding[digit];
    kiku_literals_add (reason, group->variable, without);
  }
}
