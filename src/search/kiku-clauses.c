/* Keeps and applies the learnt clauses. A clause says that one of its literals holds, and names
 * each variable at most once.
 *
 * It can force nothing while two of its literals are not false, so it *watches* just two, which it
 * keeps in front. It is looked at only when one of those turns false, and backtracking has nothing
 * to undo. */

#include "search/kiku-engine-private.h"

/* How many clauses are kept at first, and how many more after each clearing. Without the growth, a
 * search could forget as fast as it learns and never end. */
#define FIRST_CAPACITY 2000
#define CAPACITY_GROWTH 50

#define BATCH_SIZE 32

typedef struct {
  guint16 len;
  guint16 is_permanent;
  guint32 last_step; /* where on the trail it last forced something */
  KikuLiteral literals[];
} Clause;

typedef struct {
  KikuLiteral witness; /* another of the clause: while it is true, the clause need not be read */
  guint32 place;
} Watch;

/* The watches on one variable. Their literals' values stand apart, to be tested a lane each. */
typedef struct {
  KikuValues *values;
  Watch *items;
  guint len;
  guint room;         /* a multiple of BATCH_SIZE */
  KikuValues removed; /* from the variable since the list was last gone through */
} WatchList;

struct _KikuClauses {
  guint32 *arena; /* the clauses, end to end; a clause's place is its index here */
  guint arena_len;
  guint arena_room;
  guint count;
  guint capacity;
  guint n_lists;
  guint32 changed[(KIKU_MAX_VARIABLES + 31) / 32]; /* the variables whose watches are due */
  WatchList lists[];                               /* for each variable */
};

static inline Clause *
clause_at (const KikuClauses *self, guint place)
{
  return (Clause *) (self->arena + place);
}

static inline guint
words_for (guint n_literals)
{
  return (sizeof (Clause) + n_literals * sizeof (KikuLiteral)) / sizeof (guint32);
}

static inline gboolean
is_false (const KikuEngine *engine, KikuLiteral literal)
{
  return (engine->domains[literal.variable] & literal.values) == 0;
}

static inline gboolean
is_true (const KikuEngine *engine, KikuLiteral literal)
{
  return (engine->domains[literal.variable] & ~literal.values) == 0;
}

static KikuClauses *
clauses_new (guint max_variables)
{
  KikuClauses *self = g_malloc0 (sizeof *self + max_variables * sizeof (WatchList));

  self->capacity = FIRST_CAPACITY;
  self->n_lists = max_variables;
  return self;
}

void
kiku_clauses_free (KikuClauses *self)
{
  for (guint i = 0; i < self->n_lists; i++) {
    g_free (self->lists[i].values);
    g_free (self->lists[i].items);
  }
  g_free (self->arena);
  g_free (self);
}

static void
grow_list (WatchList *list)
{
  list->room = MAX (BATCH_SIZE, 2 * list->room);
  list->items = g_renew (Watch, list->items, list->room);
  list->values = g_renew (KikuValues, list->values, list->room);
  memset (list->values + list->len, 0, (list->room - list->len) * sizeof *list->values);
}

static inline void
add_watch (KikuClauses *self, KikuLiteral literal, Watch watch)
{
  WatchList *list = &self->lists[literal.variable];

  if (list->len == list->room)
    grow_list (list);
  list->values[list->len] = literal.values;
  list->items[list->len++] = watch;
}

/* Takes in the clause that has been written at the end of the arena. */
static void
enlist (KikuClauses *self)
{
  const Clause *clause = clause_at (self, self->arena_len);

  add_watch (self, clause->literals[0], (Watch){ clause->literals[1], self->arena_len });
  add_watch (self, clause->literals[1], (Watch){ clause->literals[0], self->arena_len });
  self->arena_len += words_for (clause->len);
  self->count++;
}

static inline gboolean
enforce (KikuEngine *engine, guint place, KikuLiteral literal)
{
  clause_at (engine->clauses, place)->last_step = engine->n_steps;
  return kiku_engine_remove (engine, literal.variable, ~literal.values,
                             (KikuCause){ KIKU_RULE_CLAUSE, 0, place });
}

/* Adds a clause and enforces its first literal, the only one that is not false. The second must be
 * from the highest level of the others. */
void
kiku_engine_add_clause (KikuEngine *self, const KikuLiterals *literals, gboolean is_permanent)
{
  KikuLiteral first = literals->items[0];
  KikuClauses *clauses;
  guint place;

  if (literals->len == 1) {
    kiku_engine_remove (self, first.variable, ~first.values, (KikuCause){ KIKU_RULE_NONE });
    return;
  }

  if (self->clauses == NULL)
    self->clauses = clauses_new (self->n_variables + self->max_groups - self->n_groups);
  clauses = self->clauses;
  place = clauses->arena_len;
  if (place + words_for (literals->len) > clauses->arena_room) {
    clauses->arena_room = MAX (256, 2 * (place + words_for (literals->len)));
    clauses->arena = g_renew (guint32, clauses->arena, clauses->arena_room);
  }

  *clause_at (clauses, place) = (Clause){ literals->len, is_permanent };
  memcpy (clause_at (clauses, place)->literals, literals->items, literals->len * sizeof first);
  enlist (clauses);
  enforce (self, place, first);
}

/* The watched literal is false: watches another, or else enforces the only one left. */
static inline gboolean
visit (KikuEngine *engine, guint variable, guint index)
{
  WatchList *list = &engine->clauses->lists[variable];
  Watch *watch = &list->items[index];
  Clause *clause = clause_at (engine->clauses, watch->place);
  KikuLiteral *literals = clause->literals;
  KikuLiteral other = literals[literals[0].variable == variable];
  guint i = 2;

  if (is_true (engine, other)) {
    watch->witness = other;
    return TRUE;
  }

  while (i < clause->len && is_false (engine, literals[i]))
    i++;
  if (i == clause->len)
    return enforce (engine, watch->place, other);

  if (is_true (engine, literals[i])) {
    watch->witness = literals[i];
    return TRUE;
  }

  literals[0] = other;
  literals[1] = literals[i];
  literals[i] = (KikuLiteral){ variable, list->values[index] };
  add_watch (engine->clauses, literals[1], (Watch){ other, watch->place });
  list->len--;
  list->items[index] = list->items[list->len];
  list->values[index] = list->values[list->len];
  return TRUE;
}

/* A bit for each watch in the batch at @start whose literal has just turned false. */
static inline guint
find_falsified (const WatchList *list, guint start, KikuValues domain)
{
  guint found = 0;

#pragma GCC unroll 4
  for (guint i = 0; i < BATCH_SIZE; i += KIKU_N_LANES) {
    KikuLanes values = kiku_lanes_load (list->values + start + i);

    found |= kiku_lanes_occupied (values & list->removed & kiku_lanes_empty (values & domain)) << i;
  }
  return list->len - start < BATCH_SIZE ? found & ((1U << (list->len - start)) - 1) : found;
}

/* Few watches need a visit, and which do is unpredictable, so they are picked out in batches
 * without branches. Going backwards lets a visit fill its gap from the end of the list. */
static gboolean
apply_watches (KikuEngine *engine, guint variable)
{
  WatchList *list = &engine->clauses->lists[variable];

  for (guint batch = (list->len + BATCH_SIZE - 1) / BATCH_SIZE; batch-- > 0;) {
    guint start = batch * BATCH_SIZE;
    guint due[BATCH_SIZE];
    guint n_due = 0;

    KIKU_FOREACH_BIT (i, find_falsified (list, start, engine->domains[variable])) {
      due[n_due] = start + i;
      n_due += !is_true (engine, list->items[start + i].witness);
    }
    while (n_due > 0)
      if (!visit (engine, variable, due[--n_due]))
        return FALSE;
  }
  list->removed = 0;
  return TRUE;
}

/* Notes the variables that have changed since @first_step. */
void
kiku_engine_wake_clauses (KikuEngine *self, guint first_step)
{
  for (const KikuStep *step = self->trail + first_step; step < self->trail + self->n_steps;
       step++) {
    self->clauses->changed[step->variable / 32] |= 1U << step->variable % 32;
    self->clauses->lists[step->variable].removed |= step->removed;
  }
}

/* Stops early once a clause has forced something, so that the cheaper rules can follow it up. */
gboolean
kiku_engine_apply_clauses (KikuEngine *self)
{
  guint32 *changed = self->clauses->changed;

  for (guint word = 0; word * 32 < self->n_variables; word++) {
    KIKU_FOREACH_BIT (bit, changed[word]) {
      changed[word] ^= 1U << bit;
      if (!apply_watches (self, word * 32 + bit))
        return FALSE;
      if (self->n_propagated < self->n_steps)
        return TRUE;
    }
  }
  return TRUE;
}

void
kiku_engine_explain_clause (const KikuEngine *self, KikuStep step, KikuLiterals *reason)
{
  const Clause *clause = clause_at (self->clauses, step.cause.source);

  for (guint i = 0; i < clause->len; i++)
    if (clause->literals[i].variable != step.variable)
      reason->items[reason->len++] = clause->literals[i];
}

static guint
median_length (const KikuClauses *self)
{
  guint counts[KIKU_MAX_VARIABLES + 1] = { 0 };
  guint median = 0;

  for (guint place = 0; place < self->arena_len; place += words_for (clause_at (self, place)->len))
    counts[clause_at (self, place)->len]++;
  for (guint seen = 0; seen < self->count / 2;)
    seen += counts[++median];
  return median;
}

/* The cause of the step on the trail that rests on the clause at @place, if there is one. */
static KikuCause *
find_use (KikuEngine *engine, guint place)
{
  guint step = clause_at (engine->clauses, place)->last_step;
  KikuCause *cause = &engine->trail[step].cause;

  return step < engine->n_steps && cause->rule == KIKU_RULE_CLAUSE && cause->source == place ? cause
                                                                                             : NULL;
}

/* When there are too many clauses, drops the longer half, apart from those in use. */
void
kiku_engine_forget_clauses (KikuEngine *self)
{
  KikuClauses *clauses = self->clauses;
  guint limit;
  guint end;

  if (clauses == NULL || clauses->count <= clauses->capacity)
    return;

  limit = median_length (clauses);
  end = clauses->arena_len;
  for (guint i = 0; i < clauses->n_lists; i++)
    clauses->lists[i].len = 0;
  clauses->arena_len = 0;
  clauses->count = 0;
  clauses->capacity += CAPACITY_GROWTH;

  for (guint place = 0; place < end;) {
    const Clause *clause = clause_at (clauses, place);
    guint n_words = words_for (clause->len);
    KikuCause *use = find_use (self, place);

    if (use != NULL)
      use->source = clauses->arena_len;
    if (use != NULL || clause->is_permanent || clause->len <= limit) {
      memmove (clause_at (clauses, clauses->arena_len), clause, n_words * sizeof (guint32));
      enlist (clauses);
    }
    place += n_words;
  }
}
