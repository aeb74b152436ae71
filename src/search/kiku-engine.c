/* The main loop of the general search: choose, propagate, learn, restart, and step past each
 * solution so that it is never found again. */

#include "search/kiku-dead-rules-private.h"
#include "search/kiku-engine-private.h"
#include "search/killer/kiku-overlay-private.h"

/* A board that takes this many conflicts is worth the time to strengthen the engine. */
#define CONFLICTS_BEFORE_STRENGTHENING 8

/* Early restarts escape a poor first choice. Later ones come ever more seldom, after half as many
 * conflicts again as there have been, so that a long proof is not cut short. */
#define CONFLICTS_PER_RESTART 200

/* A stubborn board is offered to the overlay search after this many conflicts, and again each time
 * that they grow fourfold. The more it has cost, the more templates are worth listing. With more
 * than the most, the overlay search would be no quicker. */
#define FIRST_OFFER 13
#define LAST_OFFER (64 * FIRST_OFFER)
#define TEMPLATES_PER_CONFLICT 100
#define MAX_TEMPLATES (LAST_OFFER * TEMPLATES_PER_CONFLICT)

/* For a jigsaw without cages. The general search is poor at the counting that regions call for,
 * however many templates they leave. */
#define JIGSAW_TEMPLATES_PER_CONFLICT 400

/* A clause against a solution leaves the search free, which suits proving that there is no other.
 * Counting would pile them up, so after this many the choices are turned over in order instead. */
#define MAX_SOLUTION_CLAUSES 4

typedef struct {
  KikuEngine *engine;
  KikuQuery *query;
  gboolean is_strengthened;
  gboolean doubts_rules;           /* whether they may have no solution at all */
  guint64 next_restart;            /* a number of conflicts */
  guint next_offer;                /* likewise */
  guint8 solution[KIKU_MAX_CELLS]; /* the latest */
} Search;

/* Everything under the latest choice has been seen, so takes the opposite as a fact of the level
 * before, which becomes the floor. Returns FALSE if there is no choice left to turn. */
static gboolean
turn_choice (KikuEngine *engine)
{
  KikuStep choice;

  if (engine->level == 0)
    return FALSE;

  choice = engine->trail[engine->level_starts[engine->level]];
  kiku_engine_backtrack (engine, engine->level - 1);
  engine->floor = engine->level;
  return kiku_engine_remove (engine, choice.variable, choice.left, choice.cause);
}

/* Adds a clause against making all of the present choices again. */
static gboolean
forbid_choices (KikuEngine *engine)
{
  KikuValues listed[KIKU_MAX_VARIABLES] = { 0 };
  KikuLiterals clause;
  guint forcing_level = 0;

  if (engine->level == 0)
    return FALSE;

  clause.len = 0;
  for (guint level = engine->level; level > 0; level--) {
    const KikuStep *choice = &engine->trail[engine->level_starts[level]];

    /* A later choice on the same variable implies this one. */
    if (listed[choice->variable] != 0)
      continue;

    listed[choice->variable] = choice->left;
    kiku_literals_add (&clause, choice->variable, engine->roots[choice->variable] & ~choice->left);
    if (clause.len == 2)
      forcing_level = level;
  }

  kiku_engine_backtrack (engine, forcing_level);
  kiku_engine_add_clause (engine, &clause, TRUE);
  return TRUE;
}

/* Returns whether to go on. */
static gboolean
report_solution (Search *self)
{
  KikuEngine *engine = self->engine;

  for (guint cell = 0; cell < engine->n_cells; cell++)
    self->solution[cell] = kiku_lowest (engine->domains[cell]) + 1;

  if (!kiku_query_report (self->query, self->solution, engine->n_cells))
    return FALSE;
  return self->query->n_found <= MAX_SOLUTION_CLAUSES ? forbid_choices (engine)
                                                      : turn_choice (engine);
}

static gboolean
should_restart (const Search *self)
{
  /* Strengthening needs level 0, which is out of reach once choices are being turned. */
  if (!self->is_strengthened && self->query->n_found == MAX_SOLUTION_CLAUSES)
    return TRUE;

  /* What follows a first solution is mostly the proof that there is no other. */
  if (self->is_strengthened && self->query->n_found == 1)
    return FALSE;
  return self->engine->n_conflicts >= self->next_restart;
}

/* Starts afresh with the weights and clauses so far. Returns whether to go on. */
static gboolean
restart (Search *self)
{
  KikuEngine *engine = self->engine;

  kiku_engine_backtrack (engine, engine->floor);
  self->next_restart = engine->n_conflicts * 3 / 2 + CONFLICTS_PER_RESTART;

  if (self->is_strengthened)
    return TRUE;
  self->is_strengthened = TRUE;
  return kiku_engine_strengthen (engine);
}

/* Returns whether to go on. */
static gboolean
advance (Search *self)
{
  if (!kiku_engine_propagate (self->engine))
    return kiku_engine_learn (self->engine) || turn_choice (self->engine);
  if (should_restart (self))
    return restart (self);

  kiku_engine_forget_clauses (self->engine);
  return kiku_engine_choose (self->engine) || report_solution (self);
}

static gboolean
is_uncaged_jigsaw (const KikuPuzzle *puzzle)
{
  return puzzle->shape->has_regions && puzzle->n_cages == 0;
}

static gboolean run (KikuQuery *query, gboolean doubts_rules);

/* Offers a stubborn board to other searches. They can be told of one solution not to repeat. */
static KikuDescentEnd
seek_help (Search *self)
{
  guint offer = self->next_offer;
  guint per_conflict = is_uncaged_jigsaw (self->query->puzzle) ? JIGSAW_TEMPLATES_PER_CONFLICT
                                                               : TEMPLATES_PER_CONFLICT;

  if (self->engine->n_conflicts < offer || offer > LAST_OFFER || self->query->n_found > 1 ||
      self->query->max_conflicts > 0)
    return KIKU_DESCENT_LOST;
  self->next_offer *= 4;

  if (self->doubts_rules && self->query->n_found == 0) {
    g_autoptr (KikuPuzzle) probe = kiku_shape_new_probe (self->query->puzzle->shape);
    KikuQuery query = { probe, 1, .cancellable = self->query->cancellable };

    if (!run (&query, FALSE))
      return KIKU_DESCENT_CANCELLED;
    if (query.n_found == 0)
      return KIKU_DESCENT_FINISHED;
    self->doubts_rules = FALSE;
  }
  return kiku_descend_by_overlay (self->engine, self->query, self->solution,
                                  MIN (offer * per_conflict, MAX_TEMPLATES));
}

static gboolean
run (KikuQuery *query, gboolean doubts_rules)
{
  g_autoptr (KikuEngine) engine = kiku_engine_new (query->puzzle);
  Search search = { engine, query, .doubts_rules = doubts_rules,
                    .next_restart = CONFLICTS_BEFORE_STRENGTHENING, .next_offer = FIRST_OFFER };

  while (engine != NULL && advance (&search)) {
    KikuDescentEnd end = seek_help (&search);

    if (end != KIKU_DESCENT_LOST)
      return end == KIKU_DESCENT_FINISHED;
    if (g_cancellable_is_cancelled (query->cancellable))
      return FALSE;

    query->n_conflicts = engine->n_conflicts;
    if (query->max_conflicts > 0 && query->n_conflicts >= query->max_conflicts)
      break;
  }
  return TRUE;
}

gboolean
kiku_engine_search (KikuQuery *query)
{
  const KikuShape *shape = query->puzzle->shape;

  /* A board with as many givens as the probe has is refuted as soon. */
  return run (query,
              shape->has_regions && kiku_puzzle_count_givens (query->puzzle) < shape->n_digits);
}
