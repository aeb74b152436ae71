/* Chooses the next step. Each strategy is told what has changed since it last found nothing. */

#include "logic/kiku-stage-private.h"
#include "logic/kiku-sweep-private.h"
#include "logic/kiku-walk-private.h"

/* How much harder than the easiest an ordinary step may be, to lead to digits sooner. */
#define LEEWAY 15

/* With more candidates than this to each empty cell, a board is open. */
#define OPEN_CANDIDATES 4.5

KikuWalk *
kiku_walk_new (const GPtrArray *strategies,
               gboolean easiest_first,
               const KikuPosition *position,
               gboolean unique,
               GCancellable *cancellable)
{
  KikuWalk *self = g_malloc0 (sizeof (KikuWalk) + strategies->len * sizeof (KikuNews));

  self->strategies = strategies;
  self->easiest_first = easiest_first;
  self->stage = easiest_first ? kiku_stage_find (position, cancellable) : KIKU_N_STAGES;
  self->position = *position;
  self->finder.mode = KIKU_FIND_EASIEST;
  self->finder.unique = unique;
  self->finder.cancellable = cancellable;
  for (guint i = 0; i < strategies->len; i++)
    self->news[i] = kiku_news_of_all (position);
  return self;
}

void
kiku_walk_free (KikuWalk *self)
{
  kiku_finder_clear (&self->finder);
  g_free (self);
}

static gboolean
can_go_on (const KikuWalk *self)
{
  return !kiku_cell_set_is_empty (self->position.empty) &&
         !g_cancellable_is_cancelled (self->finder.cancellable);
}

static KikuDeduction *
find_easiest_of (KikuWalk *self, guint i)
{
  g_autoptr (GPtrArray) found = NULL;

  if (!kiku_stage_has (self->stage, self->strategies->pdata[i]))
    return NULL;

  found =
      kiku_finder_run (&self->finder, self->strategies->pdata[i], &self->position, &self->news[i]);
  if (found->len > 0)
    return kiku_deduction_ref (found->pdata[0]);

  self->news[i] = (KikuNews){ 0 };
  return NULL;
}

static guint
count_candidates (const KikuPosition *position)
{
  guint count = 0;

  for (guint digit = 1; digit <= 9; digit++)
    count += kiku_cell_set_count (position->places[digit]);
  return count;
}

static gboolean
is_open (const KikuPosition *position)
{
  return count_candidates (position) > OPEN_CANDIDATES * kiku_cell_set_count (position->empty);
}

static int
compare_leads (gconstpointer a, gconstpointer b)
{
  return (int) ((const KikuLead *) b)->length - (int) ((const KikuLead *) a)->length;
}

/* On an open board one removal seldom brings an easier step, and one search for forcing chains or
 * trials finds many. So those that were nearly the shortest are taken before searching again. */
static KikuDeduction *
pursue_leads (KikuWalk *self)
{
  g_autoptr (GArray) leads = g_steal_pointer (&self->finder.leads);

  if (!is_open (&self->position))
    return NULL;

  while (leads != NULL && leads->len > 0) {
    KikuLead lead = g_array_index (leads, KikuLead, leads->len - 1);
    KikuDeduction *step = NULL;

    g_array_set_size (leads, leads->len - 1);
    if (lead.length <= self->max_lead)
      step = kiku_finder_pursue (&self->finder, &lead, &self->position);
    if (step != NULL) {
      self->finder.leads = g_steal_pointer (&leads);
      return step;
    }
  }
  self->finder.leads = g_array_new (FALSE, FALSE, sizeof (KikuLead));
  return NULL;
}

KikuDeduction *
kiku_walk_find_next (KikuWalk *self)
{
  KikuDeduction *best = NULL;
  gboolean may_pursue = self->easiest_first;

  for (guint i = 0; i < self->strategies->len && can_go_on (self); i++) {
    const KikuStrategy *strategy = self->strategies->pdata[i];
    g_autoptr (KikuDeduction) step = NULL;

    if (best != NULL && (!self->easiest_first || best->rating <= strategy->rating))
      break;

    if (may_pursue && best == NULL && strategy->rating >= KIKU_HARD_RATING) {
      may_pursue = FALSE;
      step = pursue_leads (self);
      if (step != NULL)
        return g_steal_pointer (&step);
    }

    if (strategy->only_spares_harder && self->easiest_first && self->hardest > strategy->rating)
      continue;

    step = find_easiest_of (self, i);
    if (step != NULL && (best == NULL || step->rating < best->rating)) {
      g_clear_pointer (&best, kiku_deduction_unref);
      best = g_steal_pointer (&step);
    }
  }

  if (best != NULL && best->strategy->pursue != NULL && self->finder.leads != NULL) {
    g_array_sort (self->finder.leads, compare_leads);
    self->max_lead = KIKU_LEAD_FACTOR * best->length;
  }
  return best;
}

/* These place a digit without any notes, but may be rated above a step that only removes some. */
static gboolean
needs_no_notes (const KikuStrategy *strategy)
{
  return strategy == &kiku_innie_outie || strategy == &kiku_innie_outie_wide;
}

KikuDeduction *
kiku_walk_find_direct (KikuWalk *self, guint ceiling)
{
  g_autoptr (KikuDeduction) next = kiku_walk_find_next (self);

  if (next == NULL || next->placements->len > 0 || !self->easiest_first)
    return g_steal_pointer (&next);

  for (guint i = 0; i < self->strategies->len; i++) {
    g_autoptr (KikuDeduction) step =
        needs_no_notes (self->strategies->pdata[i]) ? find_easiest_of (self, i) : NULL;

    if (step != NULL && step->rating <= ceiling)
      return g_steal_pointer (&step);
  }
  return g_steal_pointer (&next);
}

GPtrArray *
kiku_walk_find_all (KikuWalk *self, guint stage, guint ceiling)
{
  GPtrArray *all = kiku_deduction_list_new ();

  self->finder.mode = KIKU_FIND_ALL;
  self->finder.ceiling = ceiling;
  for (guint i = 0; i < self->strategies->len && can_go_on (self); i++) {
    const KikuStrategy *strategy = self->strategies->pdata[i];

    if (strategy->rating <= ceiling && kiku_stage_has (stage, strategy))
      g_ptr_array_extend_and_steal (
          all, kiku_finder_run (&self->finder, strategy, &self->position, &self->news[i]));
  }
  self->finder.mode = KIKU_FIND_EASIEST;
  return all;
}

/* What is left after @step and the easy steps that follow from it: after a hard step the candidates
 * that the basics leave, and otherwise the cells that singles leave. */
static guint
count_left (const KikuWalk *self, const KikuDeduction *step, gboolean is_hard)
{
  static const KikuStrategy *const singles[] = { &kiku_naked_single, &kiku_hidden_single };
  KikuPosition ahead = self->position;

  kiku_deduction_apply (step, &ahead);
  if (!is_hard) {
    kiku_sweep (&ahead, singles, G_N_ELEMENTS (singles), NULL);
    return kiku_cell_set_count (ahead.empty);
  }

  kiku_stage_sweep (KIKU_N_STAGES - 1, &ahead, self->finder.cancellable);
  return count_candidates (&ahead);
}

KikuDeduction *
kiku_walk_find_telling (KikuWalk *self, guint ceiling)
{
  g_autoptr (KikuDeduction) next = kiku_walk_find_direct (self, ceiling);
  g_autoptr (GPtrArray) all = NULL;
  KikuDeduction *best = next;
  gboolean is_hard;
  guint fewest;

  if (next == NULL || next->placements->len > 0 || !self->easiest_first)
    return g_steal_pointer (&next);

  /* Forcing chains and trials give only one instance, so there is no choice among them. */
  is_hard = next->rating >= KIKU_HARD_RATING;
  ceiling = MIN (ceiling, is_hard ? kiku_forcing_chain.rating - 1 : next->rating + LEEWAY);
  ceiling = is_hard ? ceiling : MIN (ceiling, KIKU_HARD_RATING - 1);
  if (next->rating > ceiling)
    return g_steal_pointer (&next);

  all = kiku_walk_find_all (self, self->stage, ceiling);
  fewest = count_left (self, next, is_hard);
  for (guint i = 0; i < all->len; i++) {
    KikuDeduction *step = all->pdata[i];
    guint n_left = count_left (self, step, is_hard);

    if (n_left < fewest || (n_left == fewest && step->rating < best->rating)) {
      best = step;
      fewest = n_left;
    }
  }
  return kiku_deduction_ref (best);
}

void
kiku_walk_take (KikuWalk *self, const KikuDeduction *step)
{
  KikuNews news = { kiku_deduction_get_changed (step) };

  kiku_deduction_apply (step, &self->position);
  news.filled = kiku_cell_set_difference (step->position.empty, self->position.empty);
  for (guint digit = 1; digit <= 9; digit++)
    if (!kiku_cell_set_equal (step->position.places[digit], self->position.places[digit]))
      news.digits |= kiku_digit_set_of (digit);
  self->hardest = MAX (self->hardest, step->strategy->rating);
  if (step->placements->len > 0)
    g_clear_pointer (&self->finder.leads, g_array_unref);
  for (guint i = 0; i < self->strategies->len; i++)
    kiku_news_add (&self->news[i], &news);
}

/* Whether @step marks any of @cells, or a candidate there. Those that it changes are all marked. */
static gboolean
marks_any (const KikuDeduction *step, KikuCellSet cells)
{
  for (guint i = 0; i < step->marks->len; i++) {
    const KikuMark *mark = &g_array_index (step->marks, KikuMark, i);

    if ((mark->kind == KIKU_MARK_CELL || mark->kind == KIKU_MARK_CANDIDATE) &&
        kiku_cell_set_has (cells, mark->index))
      return TRUE;
  }
  return FALSE;
}

void
kiku_walk_take_like (KikuWalk *self, const KikuDeduction *model, GPtrArray *steps)
{
  KikuNews news = kiku_news_of_all (&self->position);
  KikuCellSet changed = KIKU_NO_CELLS;
  g_autoptr (GPtrArray) all = NULL;

  self->finder.mode = KIKU_FIND_ALL;
  self->finder.ceiling = model->rating;
  all = kiku_finder_run (&self->finder, model->strategy, &self->position, &news);
  self->finder.mode = KIKU_FIND_EASIEST;

  for (guint i = 0; i < all->len; i++) {
    KikuDeduction *step;

    if (marks_any (all->pdata[i], changed))
      continue;

    step = kiku_deduction_move (all->pdata[i], &self->position);
    changed = kiku_cell_set_union (changed, kiku_deduction_get_changed (step));
    kiku_walk_take (self, step);
    g_ptr_array_add (steps, step);
  }
}
