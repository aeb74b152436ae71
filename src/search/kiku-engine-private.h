/* The general search: one engine for every shape, which learns from its dead ends.
 *
 * A *variable* is a cell or a cage, and its *domain* is the set of values that it may still take:
 * digits for a cell, combinations for a cage. The cells come first, under their own numbers. With
 * cages as variables the search can branch on, and learn about, which digits a cage holds before
 * it knows where they go, and that is what makes hard Killers tractable.
 *
 * All that ever happens is that values are removed. Each removal is a *step* on the *trail*, with
 * the rule that caused it. A *choice* opens a new *level*, and the rules then run until they have
 * nothing to add or a domain is empty, which is the only kind of *conflict*.
 *
 * Each rule comes as a pair of functions. One applies it. The other, called only after a conflict,
 * explains a step by the earlier removals that forced it. Following explanations back gives a
 * *clause*, "this variable has one of these values, or that one has one of those, or…", which
 * joins the rules. Its variables gain *weight*, and choices go to the heaviest. */

#pragma once

#include "core/kiku-puzzle-private.h"
#include "search/kiku-search-private.h"
#include "search/kiku-values-private.h"

G_BEGIN_DECLS

#define KIKU_DERIVED_CAGES_PER_HOUSE 3
#define KIKU_MAX_VARIABLES (2 * KIKU_MAX_CELLS + KIKU_DERIVED_CAGES_PER_HOUSE * KIKU_MAX_HOUSES)
#define KIKU_MAX_TERMS 30

/* "@variable has one of @values". In an explanation or a conflict it is false: they are gone. */
typedef struct {
  guint16 variable;
  KikuValues values;
} KikuLiteral;

typedef struct {
  guint len;
  KikuLiteral items[KIKU_MAX_VARIABLES];
} KikuLiterals;

/* Why a step was taken, and what its source is. */
typedef enum {
  KIKU_RULE_NONE,        /* a choice, or a fact that never needs explaining */
  KIKU_RULE_PEER,        /* the cell that holds the digit */
  KIKU_RULE_LAST_PLACE,  /* a group of nine */
  KIKU_RULE_COMBINATION, /* a smaller group */
  KIKU_RULE_LOCKED,      /* a link, as block × KIKU_N_LANES + lane */
  KIKU_RULE_TOO_HIGH,    /* a sum */
  KIKU_RULE_TOO_LOW,     /* a sum */
  KIKU_RULE_CLAUSE,      /* a clause's place in the arena */
} KikuRule;

typedef struct {
  guint8 rule;
  guint8 digit; /* for a rule that is about one digit */
  guint32 source;
} KikuCause;

typedef struct {
  guint16 variable;
  KikuValues removed;
  KikuValues left;
  KikuCause cause;
} KikuStep;

/* Cells whose digits differ: a house, a cage, or a cage derived from others. A group of nine holds
 * every digit, and has no use for a variable or combinations. The house of a smaller board is a
 * cage with one combination. */
typedef struct {
  guint16 size;
  guint16 cells[9]; /* 0 beyond the size */
  guint16 first_block;
  guint16 n_blocks;
  guint16 variable;
  KikuDigitSet combinations[KIKU_MAX_COMBINATIONS];
  KikuValues holding[9]; /* for each digit, the combinations that have it */
} KikuGroup;

/* A link leads from a group to another that shares several cells with it. A block holds some of a
 * group's links, one in each lane. */
typedef struct {
  KikuLanes outside[9]; /* for each of the group's cells, all ones unless it is shared */
  KikuLanes open;       /* the digits not yet found locked in the shared cells */
  guint16 from;
  guint16 to[KIKU_N_LANES];
  guint16 n_beyond[KIKU_N_LANES];
  guint16 beyond[KIKU_N_LANES][KIKU_N_LANES]; /* the other group's cells that are not shared */
} KikuLinkBlock;

/* Digits taken out of a link's open ones, to be put back with the steps that locked them. */
typedef struct {
  guint link;
  guint n_steps;
  KikuValues digits;
} KikuLock;

/* The first @n_added cells, less the others, come to @total, with digits counted from 0. */
typedef struct {
  int total;
  guint16 n_added;
  guint16 n_cells;
  guint16 cells[KIKU_MAX_TERMS];
} KikuDerivedSum;

typedef struct _KikuClauses KikuClauses;

typedef struct {
  const KikuPuzzle *puzzle;
  guint n_cells;
  guint n_variables;

  /* The rules. Groups are the houses, hidden ones too, then the puzzle's cages, then derived cages.
   */
  KikuGroup *groups;
  guint n_groups;
  guint max_groups;
  GArray *sums;         /* of KikuDerivedSum; NULL until the engine is strengthened */
  GArray *blocks;       /* of KikuLinkBlock; likewise */
  KikuClauses *clauses; /* NULL until there is one */

  /* Applying a group or a sum is a task. Sets of tasks have a bit for each, groups first. */
  guint n_task_words;
  guint64 *due;
  guint64 *wakes; /* for each variable, the set of tasks that read it */

  KikuStep *trail;
  guint n_steps;
  guint n_propagated; /* the steps whose tasks have been woken */
  KikuLock *locks;
  guint n_locks;
  guint *level_starts; /* for each level from 1, where its choice is on the trail */
  guint level;
  guint floor; /* levels up to here record which solutions have been seen: no jump undoes them */

  guint64 n_conflicts;
  float reward; /* the weight that a conflict adds; it grows, so that old conflicts fade */

  KikuValues last_digits[KIKU_MAX_CELLS]; /* what each cell last held, if anything */

  /* For each variable. */
  KikuValues domains[KIKU_MAX_VARIABLES];
  KikuValues roots[KIKU_MAX_VARIABLES]; /* the domain at level 0 */
  float weights[KIKU_MAX_VARIABLES];

  /* How much hangs on each variable: the tasks that read a cell, and the cells that see all of a
   * cage, and so lose whatever digit it holds. */
  float reaches[KIKU_MAX_VARIABLES];
} KikuEngine;

static inline guint
kiku_engine_add_variable (KikuEngine *self, KikuValues values)
{
  guint variable = self->n_variables++;

  self->domains[variable] = values;
  self->roots[variable] = values;
  self->weights[variable] = 1;
  return variable;
}

/* Takes @values out of a domain. Like everything that applies a rule, it returns FALSE on a
 * conflict, and the last step is then the one that emptied a domain. */
static inline gboolean
kiku_engine_remove (KikuEngine *self, guint variable, guint values, KikuCause cause)
{
  KikuValues removed = self->domains[variable] & values;
  KikuValues left = self->domains[variable] & ~values;

  if (removed == 0)
    return TRUE;
  self->trail[self->n_steps++] = (KikuStep){ variable, removed, left, cause };
  self->domains[variable] = left;
  return left != 0;
}

/* How near a cell with @n_digits is to being solved, which draws choices to its cages. */
static inline float
kiku_nearness (guint n_digits)
{
  static const float nearness[9 + 1] = {
    0, 0, 1 / 4.0F, 1 / 9.0F, 1 / 16.0F, 1 / 25.0F, 1 / 36.0F, 1 / 49.0F, 1 / 64.0F, 1 / 81.0F,
  };

  return nearness[n_digits];
}

static inline void
kiku_literals_add (KikuLiterals *self, guint variable, guint values)
{
  self->items[self->len++] = (KikuLiteral){ variable, values };
}

/* kiku-network.c */
KikuEngine *kiku_engine_new (const KikuPuzzle *puzzle);
void kiku_engine_free (KikuEngine *self);
gboolean kiku_engine_strengthen (KikuEngine *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuEngine, kiku_engine_free)

/* kiku-regions.c */
gboolean kiku_engine_derive_sums (KikuEngine *self);

/* kiku-propagate.c */
gboolean kiku_engine_propagate (KikuEngine *self);
void kiku_engine_backtrack (KikuEngine *self, guint level);

/* kiku-choose.c */
gboolean kiku_engine_choose (KikuEngine *self);
void kiku_engine_reward (KikuEngine *self, const KikuLiterals *clause);

/* kiku-learn.c */
gboolean kiku_engine_learn (KikuEngine *self);

/* The rules. An explanation is asked for with the domains as they were just before the step, and
 * with the step's removed values cut down to those that matter. It adds literals that were false
 * by then, and may pad them with values that the variable never had. */

/* kiku-houses.c */
gboolean kiku_engine_apply_peers (KikuEngine *self, guint cell);
gboolean kiku_engine_apply_house (KikuEngine *self, guint index);
void kiku_engine_explain_last_place (const KikuEngine *self, KikuStep step, KikuLiterals *reason);

/* kiku-cages.c */
gboolean kiku_engine_add_cage (KikuEngine *self, KikuCellSet cells, guint sum);
gboolean kiku_engine_apply_cage (KikuEngine *self, guint index);
void kiku_engine_explain_combination (const KikuEngine *self, KikuStep step, KikuLiterals *reason);

/* kiku-links.c */
void kiku_engine_link_groups (KikuEngine *self);
gboolean kiku_engine_apply_links (KikuEngine *self, const KikuGroup *group, KikuValues required);
void kiku_engine_reopen_links (KikuEngine *self);
void kiku_engine_explain_locked (const KikuEngine *self, KikuStep step, KikuLiterals *reason);

/* kiku-derived-sums.c */
gboolean kiku_engine_apply_sum (KikuEngine *self, guint index);
void kiku_engine_explain_sum (const KikuEngine *self, KikuStep step, KikuLiterals *reason);

/* kiku-clauses.c */
void kiku_engine_add_clause (KikuEngine *self, const KikuLiterals *literals, gboolean is_permanent);
gboolean kiku_engine_apply_clauses (KikuEngine *self);
void kiku_engine_wake_clauses (KikuEngine *self, guint first_step);
void kiku_engine_explain_clause (const KikuEngine *self, KikuStep step, KikuLiterals *reason);
void kiku_engine_forget_clauses (KikuEngine *self);
void kiku_clauses_free (KikuClauses *self);

G_END_DECLS
