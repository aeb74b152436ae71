/* Turns a conflict into a clause.
 *
 * The *blame* is a set of removals that no solution has all of. It starts as every value of the
 * variable that was emptied. Going back along the trail, each blamed step is replaced by its
 * explanation, until the blame from the latest level lies on one variable, the *culprit*. One of
 * the blamed values must then be true, which is the clause; and at the level where the rest of the
 * blame ends, it forces the culprit. */

#include "search/kiku-engine-private.h"

typedef struct {
  KikuEngine *engine;
  guint culprit;
  gboolean is_started; /* whether a step has been replaced; until then the blame says nothing */
  guint n_suspects;    /* the variables with blame from the latest level */
  KikuLiterals reason;

  /* For each variable. */
  KikuValues blame[KIKU_MAX_VARIABLES];
  KikuValues latest[KIKU_MAX_VARIABLES]; /* what the latest level removed */
} Conflict;

/* Fills in the reason why @step removed the values that are blamed. */
static void
explain (Conflict *self, KikuStep step)
{
  const KikuEngine *engine = self->engine;

  step.removed &= self->blame[step.variable];
  self->reason.len = 0;

  switch ((KikuRule) step.cause.rule) {
  case KIKU_RULE_PEER:
    kiku_literals_add (&self->reason, step.cause.source, ~step.removed);
    break;
  case KIKU_RULE_LAST_PLACE:
    kiku_engine_explain_last_place (engine, step, &self->reason);
    break;
  case KIKU_RULE_COMBINATION:
    kiku_engine_explain_combination (engine, step, &self->reason);
    break;
  case KIKU_RULE_LOCKED:
    kiku_engine_explain_locked (engine, step, &self->reason);
    break;
  case KIKU_RULE_TOO_HIGH:
  case KIKU_RULE_TOO_LOW:
    kiku_engine_explain_sum (engine, step, &self->reason);
    break;
  case KIKU_RULE_CLAUSE:
    kiku_engine_explain_clause (engine, step, &self->reason);
    break;
  case KIKU_RULE_NONE:
  default:
    g_assert_not_reached ();
  }
}

static inline gboolean
is_suspect (const Conflict *self, guint variable)
{
  return (self->blame[variable] & self->latest[variable]) != 0;
}

/* Moves the blame from @step to its reason. What level 0 removed is simply so, and bears none. */
static void
pass_blame (Conflict *self, KikuStep step)
{
  explain (self, step);
  self->is_started = TRUE;
  self->blame[step.variable] &= ~step.removed;
  self->n_suspects -= !is_suspect (self, step.variable);

  for (guint i = 0; i < self->reason.len; i++) {
    guint variable = self->reason.items[i].variable;
    KikuValues values = self->reason.items[i].values & self->engine->roots[variable];

    self->n_suspects += !is_suspect (self, variable) & ((values & self->latest[variable]) != 0);
    self->blame[variable] |= values;
  }
}

/* Unwinds the latest level as far as its culprit. Returns FALSE if that level is not to blame. */
static gboolean
find_culprit (Conflict *self)
{
  KikuEngine *engine = self->engine;

  memset (self->latest, 0, engine->n_variables * sizeof (KikuValues));
  self->n_suspects = 0;
  for (guint i = engine->level_starts[engine->level]; i < engine->n_steps; i++) {
    guint variable = engine->trail[i].variable;
    KikuValues removed = engine->trail[i].removed;

    self->n_suspects += !is_suspect (self, variable) & ((removed & self->blame[variable]) != 0);
    self->latest[variable] |= removed;
  }

  while (self->n_suspects > 0) {
    KikuStep step = engine->trail[--engine->n_steps];

    engine->domains[step.variable] |= step.removed;
    if ((step.removed & self->blame[step.variable]) == 0)
      continue;

    if (self->n_suspects == 1 && self->is_started) {
      self->culprit = step.variable;
      return TRUE;
    }
    pass_blame (self, step);
  }
  return FALSE;
}

/* Lists the blame as a clause, latest first. Returns the level at which it forces the culprit. */
static guint
write_clause (const Conflict *self, KikuLiterals *clause)
{
  const KikuEngine *engine = self->engine;
  KikuValues unlisted[KIKU_MAX_VARIABLES];
  guint forcing_level = engine->floor;
  guint place = engine->n_steps;
  guint len = 1;

  memcpy (unlisted, self->blame, engine->n_variables * sizeof *unlisted);
  clause->items[0] = (KikuLiteral){ self->culprit, self->blame[self->culprit] };
  unlisted[self->culprit] = 0;

  for (guint level = engine->level; level > 0; level--) {
    while (place > engine->level_starts[level]) {
      const KikuStep *step = &engine->trail[--place];
      KikuValues blame = unlisted[step->variable];
      guint is_due = (step->removed & blame) != 0;

      clause->items[len] = (KikuLiteral){ step->variable, blame };
      unlisted[step->variable] = blame & (is_due - 1);
      len += is_due;
    }
    if (len > 1)
      forcing_level = MAX (forcing_level, level);
  }
  clause->len = len;
  return forcing_level;
}

/* After a conflict, learns a clause and jumps back to where it forces something. Returns FALSE,
 * at the floor, if the conflict needs no choice above that. */
gboolean
kiku_engine_learn (KikuEngine *self)
{
  guint emptied = self->trail[self->n_steps - 1].variable;
  gboolean has_culprit = FALSE;
  Conflict conflict;
  KikuLiterals clause;

  conflict.engine = self;
  conflict.is_started = FALSE;
  memset (conflict.blame, 0, self->n_variables * sizeof (KikuValues));
  conflict.blame[emptied] = self->roots[emptied];
  self->n_conflicts++;

  while (!has_culprit) {
    if (self->level == self->floor)
      return FALSE;
    has_culprit = find_culprit (&conflict);
    kiku_engine_backtrack (self, self->level - 1);
  }

  clause.len = 0;
  kiku_engine_backtrack (self, write_clause (&conflict, &clause));
  kiku_engine_add_clause (self, &clause, FALSE);
  kiku_engine_reward (self, &clause);
  return TRUE;
}
