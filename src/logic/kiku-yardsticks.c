/* Finds the effects of the techniques that only ratings use. */

#include "logic/kiku-finder-private.h"
#include "logic/kiku-proof-private.h"
#include "logic/kiku-sight-private.h"
#include "logic/kiku-stage-private.h"
#include "logic/kiku-yardsticks-private.h"

/* Candidates, by digit. */
typedef struct {
  KikuCellSet of[10];
} Losses;

typedef struct {
  KikuFinder *finder;
  guint house;
} House;

typedef struct {
  KikuFinder *finder;
  KikuCellSet watchers; /* that see all the cells, and that those could empty */
  guint cells[3];
  guint digits[3];
  KikuDigitSet used[3];
} Exclusion;

/* Places @digit in @house if @blocked leaves it one place. */
static void
place_if_single (KikuFinder *finder, guint house, guint digit, KikuCellSet blocked)
{
  KikuCellSet left =
      kiku_cell_set_difference (kiku_places_in (finder->position, house, digit), blocked);

  if (kiku_cell_set_count (left) == 1)
    kiku_finder_place (finder, kiku_cell_set_first (left), digit);
}

void
kiku_find_last_cells (KikuFinder *finder, const KikuPosition *position)
{
  for (guint house = 0; house < position->puzzle->shape->n_houses; house++) {
    KikuCellSet rest = kiku_empty_in (position, kiku_house_cells (position, house));
    guint cell = kiku_cell_set_pop (&rest);

    if (cell != KIKU_NO_CELL && kiku_cell_set_is_empty (rest))
      kiku_finder_place (finder, cell, kiku_digit_set_min (position->candidates[cell]));
  }
}

void
kiku_find_singles_in_boxes (KikuFinder *finder, const KikuPosition *position)
{
  for (guint box = 0; box < position->puzzle->shape->n_houses; box++) {
    KikuTally tally = kiku_is_box (position->puzzle->shape, box) ? kiku_tally_house (position, box)
                                                                 : (KikuTally){ 0 };

    KIKU_FOREACH_DIGIT (digit, tally.once & ~tally.twice)
      place_if_single (finder, box, digit, KIKU_NO_CELLS);
  }
}

void
kiku_find_direct_pointing (KikuFinder *finder, const KikuPosition *position)
{
  const KikuShape *shape = position->puzzle->shape;

  for (guint box = 0; box < shape->n_houses; box++) {
    KIKU_FOREACH_DIGIT (digit,
                        kiku_is_box (shape, box) ? kiku_tally_house (position, box).twice : 0) {
      KikuCellSet blocked = kiku_seeing_all (position, position->places[digit],
                                             kiku_places_in (position, box, digit));

      KIKU_FOREACH_CELL (cell, blocked)
        place_if_single (finder, shape->cells[cell].box, digit, blocked);
    }
  }
}

static void
use_subset (guint digits, guint chosen, gpointer data)
{
  const House *in = data;
  const KikuPosition *position = in->finder->position;
  KikuCellSet cells = kiku_pick_cells (position->puzzle->shape->houses[in->house].cells, chosen);

  KIKU_FOREACH_DIGIT (digit, kiku_candidates_of (position, cells) & ~digits)
    place_if_single (in->finder, in->house, digit, cells);
}

void
kiku_find_direct_subsets (KikuFinder *finder, const KikuPosition *position)
{
  for (guint house = 0; house < position->puzzle->shape->n_houses; house++)
    if (kiku_finder_has_news (finder, kiku_house_cells (position, house)))
      kiku_find_hidden_in (position, house, finder->strategy->variant, use_subset,
                           &(House){ finder, house });
}

/* Whether the cells from @i on can take digits, besides those @chosen, that spare every watcher. */
static gboolean
arrange (Exclusion *self, guint i, KikuDigitSet chosen)
{
  const KikuPosition *position = self->finder->position;
  gboolean fits = FALSE;

  if (i == self->finder->strategy->variant) {
    KIKU_FOREACH_CELL (cell, self->watchers)
      if ((position->candidates[cell] & ~chosen) == 0)
        return FALSE;
    return TRUE;
  }

  g_assert (i < G_N_ELEMENTS (self->cells));
  KIKU_FOREACH_DIGIT (digit, position->candidates[self->cells[i]]) {
    gboolean clashes = FALSE;

    for (guint j = 0; j < i; j++)
      clashes |= self->digits[j] == digit && kiku_sees (position, self->cells[i], self->cells[j]);
    self->digits[i] = digit;
    if (!clashes && arrange (self, i + 1, chosen | kiku_digit_set_of (digit))) {
      self->used[i] |= kiku_digit_set_of (digit);
      fits = TRUE;
    }
  }
  return fits;
}

static void
choose_cells (Exclusion self, guint n_chosen, KikuCellSet rest)
{
  if (kiku_cell_set_count (self.watchers) < 2)
    return;

  if (n_chosen == self.finder->strategy->variant) {
    arrange (&self, 0, 0);
    for (guint i = 0; i < n_chosen; i++)
      kiku_finder_eliminate (self.finder, self.cells[i], ~self.used[i]);
    return;
  }

  g_assert (n_chosen < G_N_ELEMENTS (self.cells));
  for (guint cell; (cell = kiku_cell_set_pop (&rest)) != KIKU_NO_CELL;) {
    Exclusion wider = self;

    wider.cells[n_chosen] = cell;
    wider.watchers =
        kiku_cell_set_intersection (self.watchers, self.finder->position->puzzle->peers[cell]);
    choose_cells (wider, n_chosen + 1, rest);
  }
}

void
kiku_find_exclusions (KikuFinder *finder, const KikuPosition *position)
{
  KikuCellSet small =
      kiku_cell_set_union (kiku_cells_with_count (position, 2),
                           kiku_cells_with_count (position, finder->strategy->variant));

  choose_cells ((Exclusion){ finder, small }, 0, position->empty);
}

static void
add_losses (Losses *losses, const KikuPosition *position, guint cell, guint digit)
{
  losses->of[digit] =
      kiku_cell_set_union (losses->of[digit], kiku_places_seen (position, cell, digit));
  KIKU_FOREACH_DIGIT (other, position->candidates[cell] & ~kiku_digit_set_of (digit))
    kiku_cell_set_add (&losses->of[other], cell);
}

/* What a candidate removes, by itself and through chains. */
static Losses
follow_chains (KikuFinder *finder, const KikuGraph *graph, guint cell, guint digit)
{
  Losses losses = { 0 };
  Losses followed = { 0 };
  gboolean goes_on = TRUE;

  add_losses (&losses, finder->position, cell, digit);
  for (guint n_links = 0; n_links < finder->strategy->variant && goes_on; n_links++) {
    Losses before = losses;

    goes_on = FALSE;
    for (guint i = 0; i < graph->n_nodes; i++) {
      const KikuNode *node = &graph->nodes[i];

      if (!kiku_cell_set_has (before.of[node->digit], node->cell) ||
          kiku_cell_set_has (followed.of[node->digit], node->cell))
        continue;

      goes_on = TRUE;
      KIKU_FOREACH_EDGE (edge, graph->strong, i)
      add_losses (&losses, finder->position, graph->nodes[edge->to].cell,
                  graph->nodes[edge->to].digit);
    }
    followed = before;
  }
  return losses;
}

/* Removes what all the candidates of @digits in @cells do. @table has a row for each cell. */
static void
eliminate_common (KikuFinder *finder, Losses (*table)[10], KikuCellSet cells, KikuDigitSet digits)
{
  for (guint lost = 1; lost <= 9 && digits != 0; lost++) {
    KikuCellSet common = finder->position->places[lost];

    KIKU_FOREACH_CELL (cell, cells)
      KIKU_FOREACH_DIGIT (digit, digits)
        common = kiku_cell_set_intersection (common, table[cell][digit].of[lost]);
    kiku_finder_eliminate_from (finder, common, lost);
  }
}

void
kiku_find_branching_chains (KikuFinder *finder, const KikuPosition *position)
{
  const KikuShape *shape = position->puzzle->shape;
  const KikuGraph *graph = kiku_survey_get_graph (&finder->survey, position, KIKU_STRONG_IN_HOUSE);
  Losses (*table)[10] = g_malloc_n (shape->n_cells, sizeof *table);

  KIKU_FOREACH_CELL (cell, position->empty) {
    KIKU_FOREACH_DIGIT (digit, position->candidates[cell])
      table[cell][digit] = follow_chains (finder, graph, cell, digit);
    eliminate_common (finder, table, kiku_cell_set_of (cell), position->candidates[cell]);
  }
  for (guint house = 0; house < shape->n_houses; house++)
    KIKU_FOREACH_DIGIT (digit, kiku_tally_house (position, house).twice)
      eliminate_common (finder, table, kiku_places_in (position, house, digit),
                        kiku_digit_set_of (digit));
  g_free (table);
}

void
kiku_find_refuted_by_singles (KikuFinder *finder, const KikuPosition *position)
{
  KikuSums *sums = kiku_survey_get_sums (&finder->survey, position);
  g_autoptr (KikuScratch) scratch = kiku_scratch_new (sums, KIKU_SCRATCH_PLAIN);
  g_autofree KikuTrail *trail = g_new (KikuTrail, 1);

  KIKU_FOREACH_CELL (cell, position->empty) {
    KIKU_FOREACH_DIGIT (digit, position->candidates[cell]) {
      kiku_scratch_trace (scratch, kiku_move_assume (cell, digit), trail);
      if (kiku_prove_break (sums, trail, finder->strategy->variant, NULL) > 0)
        kiku_finder_eliminate (finder, cell, kiku_digit_set_of (digit));
    }
  }
}

void
kiku_find_refuted_by_basics (KikuFinder *finder, const KikuPosition *position)
{
  KIKU_FOREACH_CELL (cell, position->empty) {
    KIKU_FOREACH_DIGIT (digit, position->candidates[cell]) {
      KikuPosition ahead = *position;

      kiku_position_write_digit (&ahead, cell, digit);
      kiku_stage_sweep (KIKU_N_STAGES - 1, &ahead, finder->cancellable);
      if (!kiku_cell_set_equal (ahead.empty, kiku_places_of_any (&ahead, KIKU_ALL_DIGITS)))
        kiku_finder_eliminate (finder, cell, kiku_digit_set_of (digit));
    }
  }
}
