/* Tries slips alone and then in twos, the likeliest first, until the rest could not make the list
 * or the effort runs out. A *trial* is one slip or two that the sieve lets through. */

#include <math.h>

#include "repair/kiku-rank-private.h"
#include "repair/kiku-repair-search-private.h"
#include "repair/kiku-sieve-private.h"

/* The chance of a second slip, once there is a first. */
#define SECOND_SLIP_CHANCE 0.5
#define COMMONEST_SLIP 3.0

/* Puzzles grow more numerous with each given, so each is less likely to be the published one. */
#define ODDS_PER_GIVEN 0.5

/* Only so many of the likeliest slips are paired. */
#define MAX_PAIRED 5000
#define PAIRS_SIEVED_PER_UNIT 100
#define PAIRS_PLANNED_PER_UNIT 25

/* Pairs get one part in this many of the effort when they are hardly needed, or hardly any use. */
#define LESSER_EFFORT 10
#define MANY_SOLUTIONS 500

/* How much less likely than the best a repair may be: any of them, and one of the first few. */
#define LIKELY_RANGE 100
#define REMOTE_RANGE 100000
#define FIRST_FEW 3

/* Trials are ordered by the highest bit of their odds, counted in these. */
#define LEAST_ODDS 1e-6
#define N_BANDS 64
#define MAX_TRIALS_IN_BAND 500000

typedef struct {
  guint32 first;
  guint32 second; /* the same again for a slip alone */
} Trial;

typedef struct {
  const KikuFixSearch *search;
  const KikuPuzzle *puzzle;
  KikuEffort *effort;
  KikuSieve *sieve;
  KikuOutline outline;
  double pair_odds;
  GPtrArray *repairs;     /* in order */
  GArray *bands[N_BANDS]; /* of Trial */
} Repairer;

static double
get_odds_at (const Repairer *self, guint place)
{
  return place < self->repairs->len ? ((KikuFix *) self->repairs->pdata[place])->odds : 0;
}

/* The odds that a new repair must beat to be listed. */
static double
find_bar (const Repairer *self)
{
  double best = get_odds_at (self, 0);
  double bar = CLAMP (get_odds_at (self, FIRST_FEW - 1), best / REMOTE_RANGE, best / LIKELY_RANGE);

  return MAX (bar, get_odds_at (self, KIKU_MAX_REPAIRS - 1));
}

/* Nothing but a gap in the pattern tells where a clue is missing. */
static double
weigh_trial (const Repairer *self, const KikuGuess *a, const KikuGuess *b)
{
  KikuOutline outline = kiku_outline_add (self->outline, &a->outline);
  double odds = a->slip->odds;

  if (b != a) {
    outline = kiku_outline_add (outline, &b->outline);
    odds *= b->slip->odds * self->pair_odds *
            pow (ODDS_PER_GIVEN, (double) (outline.n_givens - self->outline.n_givens));
  }
  if ((a->slip->kind == KIKU_FIX_ADD_GIVEN || b->slip->kind == KIKU_FIX_ADD_GIVEN) &&
      (!kiku_is_symmetric (outline.givens) || kiku_is_symmetric (self->outline.givens)))
    return 0;
  if (self->search->status == KIKU_STATUS_UNIQUE && outline.n_caged != self->puzzle->shape->n_cells)
    return 0;
  return odds * kiku_weigh_outline (&outline, self->puzzle->shape);
}

static void
plan_trial (Repairer *self, Trial trial, double bar)
{
  const KikuGuess *a = &self->sieve->guesses[trial.first];
  const KikuGuess *b = &self->sieve->guesses[trial.second];
  double odds = weigh_trial (self, a, b);
  GArray *band = self->bands[63 - __builtin_clzll ((guint64) CLAMP (odds / LEAST_ODDS, 1, 1e18))];

  if (odds * KIKU_MAX_DIGIT_ODDS > bar && band->len < MAX_TRIALS_IN_BAND &&
      (a == b || kiku_slips_are_independent (a->slip, b->slip)))
    g_array_append_val (band, trial);
}

static gboolean
is_listed (const Repairer *self, const KikuPuzzle *puzzle)
{
  for (guint i = 0; i < self->repairs->len; i++)
    if (kiku_puzzle_equal (kiku_fix_get_repaired (self->repairs->pdata[i]), puzzle))
      return TRUE;
  return FALSE;
}

/* Whether undoing just @guess is a repair that makes @fix, which undoes more, needless. */
static gboolean
is_enough (const Repairer *self, const KikuGuess *guess, const KikuFix *fix)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_undo_slips (self->puzzle, guess->slip, NULL);

  return fix->odds < get_odds_at (self, 0) / LIKELY_RANGE && is_listed (self, puzzle);
}

static void
add_repair (Repairer *self, const KikuGuess *a, const KikuGuess *b, double odds)
{
  g_autoptr (KikuFix) fix = kiku_fix_new (self->puzzle, a->slip, b != a ? b->slip : NULL);

  if (is_listed (self, fix->repaired))
    return;

  fix->odds = odds * kiku_weigh_digits (self->effort, fix);
  if (fix->odds > find_bar (self) && !is_enough (self, a, fix) && !is_enough (self, b, fix)) {
    g_ptr_array_add (self->repairs, g_steal_pointer (&fix));
    g_ptr_array_sort (self->repairs, kiku_compare_fixes);
  }
}

static void
run_trial (Repairer *self, Trial trial)
{
  const KikuGuess *a = &self->sieve->guesses[trial.first];
  const KikuGuess *b = &self->sieve->guesses[trial.second];
  double odds = kiku_sieve_passes (a, b) ? weigh_trial (self, a, b) : 0;
  g_autoptr (KikuPuzzle) puzzle = NULL;
  guint n_solutions;

  if (odds * KIKU_MAX_DIGIT_ODDS <= find_bar (self))
    return;

  puzzle = kiku_undo_slips (self->puzzle, a->slip, b != a ? b->slip : NULL);
  n_solutions = kiku_effort_count (self->effort, puzzle, 2);
  if (n_solutions == 0)
    kiku_sieve_learn (self->sieve, a, b);
  else if (n_solutions == 1)
    add_repair (self, a, b, odds);
}

static void
run_trials (Repairer *self, gint64 whole_effort)
{
  for (guint band = N_BANDS; band-- > 0;) {
    GArray *trials = self->bands[band];

    for (guint i = 0; i < trials->len && !kiku_effort_is_over (self->effort); i++) {
      run_trial (self, g_array_index (trials, Trial, i));
      kiku_fix_search_report (self->search, (guint) self->effort->spent, (guint) whole_effort);
    }
    g_array_set_size (trials, 0);
  }
}

/* Those that are single fixes have all been tried already. */
static void
plan_slips_alone (Repairer *self)
{
  double bar = find_bar (self);

  for (guint i = 0; i < self->sieve->n_guesses; i++)
    if (self->sieve->guesses[i].slip->kind > KIKU_FIX_CHANGE_SUM)
      plan_trial (self, (Trial){ i, i }, bar);
}

static void
plan_pairs (Repairer *self)
{
  const KikuGuess *guesses = self->sieve->guesses;
  guint n_paired = MIN (self->sieve->n_guesses, MAX_PAIRED);
  double bar = find_bar (self);

  for (guint second = 0; second < n_paired && !kiku_effort_is_over (self->effort); second++) {
    guint n_passed = 0;

    for (guint first = 0; first < second; first++) {
      if (kiku_sieve_passes (&guesses[first], &guesses[second])) {
        plan_trial (self, (Trial){ first, second }, bar);
        n_passed++;
      }
    }
    self->effort->spent += second / PAIRS_SIEVED_PER_UNIT + n_passed / PAIRS_PLANNED_PER_UNIT;
  }
}

/* Whether one slip explains the board well enough, or it is only half entered. */
static gboolean
hardly_needs_pairs (const Repairer *self)
{
  const KikuPuzzle *puzzle = self->puzzle;

  return self->repairs->len > 0 ||
         kiku_cell_set_count (kiku_find_uncaged_cells (puzzle)) > 2 * puzzle->shape->n_digits ||
         (self->search->status == KIKU_STATUS_SEVERAL &&
          kiku_effort_count (self->effort, puzzle, MANY_SOLUTIONS) == MANY_SOLUTIONS);
}

static GArray *
list_slips (const KikuFixSearch *search)
{
  GArray *slips = g_array_new (FALSE, FALSE, sizeof (KikuSlip));

  if (search->status == KIKU_STATUS_UNIQUE) {
    kiku_list_missing_cages (slips, search->puzzle);
  } else {
    kiku_list_given_slips (slips, search->puzzle);
    kiku_list_shift_slips (slips, search->puzzle, search->cancellable);
    kiku_list_cage_slips (slips, search->puzzle, search->cancellable);
  }
  return slips;
}

/* What turns the product of two slips' odds into those of the pair, made in either order. A slip's
 * odds can be high because of what it would restore, which makes no slip more common. */
static double
weigh_pairing (const GArray *slips)
{
  double all_odds = 1;

  for (guint i = 0; i < slips->len; i++) {
    const KikuSlip *slip = &g_array_index (slips, KikuSlip, i);

    all_odds += slip->kind != KIKU_FIX_ADD_GIVEN ? MIN (slip->odds, COMMONEST_SLIP) : 0;
  }
  return 2 * SECOND_SLIP_CHANCE / all_odds;
}

/* The bar has risen since the early ones were listed. A single fix always stays. */
static void
drop_unlikely (Repairer *self)
{
  double bar = find_bar (self);

  for (guint i = self->repairs->len; i-- > 0;) {
    const KikuFix *fix = self->repairs->pdata[i];

    if (fix->kind > KIKU_FIX_CHANGE_SUM && (fix->odds < bar || i >= KIKU_MAX_REPAIRS))
      g_ptr_array_remove_index (self->repairs, i);
  }
}

GPtrArray *
kiku_find_repairs (const KikuFixSearch *search, KikuEffort *effort, const GArray *contradictions)
{
  g_autoptr (GArray) slips = list_slips (search);
  g_autoptr (KikuSieve) sieve = kiku_sieve_new (search->puzzle, slips, contradictions, effort);
  Repairer self = { search, search->puzzle, effort, sieve, kiku_outline_of (search->puzzle) };
  gint64 whole_effort = effort->allowed;

  self.pair_odds = weigh_pairing (slips);
  self.repairs = g_ptr_array_copy (search->fixes, (GCopyFunc) (GCallback) kiku_fix_ref, NULL);
  for (guint band = 0; band < N_BANDS; band++)
    self.bands[band] = g_array_new (FALSE, FALSE, sizeof (Trial));

  plan_slips_alone (&self);
  run_trials (&self, whole_effort);

  if (hardly_needs_pairs (&self))
    effort->allowed = MIN (effort->spent + whole_effort / LESSER_EFFORT, whole_effort);
  plan_pairs (&self);
  run_trials (&self, whole_effort);

  for (guint band = 0; band < N_BANDS; band++)
    g_array_unref (self.bands[band]);
  drop_unlikely (&self);
  return self.repairs;
}
