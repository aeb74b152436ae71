/* XY-wing: a pivot that is x or y sees one pincer that is x or z and another that is y or z, so a
 * pincer is z. In an XYZ-wing the pivot may be z itself. */

#include "logic/kiku-technique-private.h"

typedef struct {
  guint pivot;
  guint pincers[2];
  guint digit; /* z */
} Wing;

static void
try_wing (KikuFinder *finder, const KikuPosition *position, guint pivot, guint first, guint second)
{
  KikuDigitSet common = position->candidates[first] & position->candidates[second];
  KikuDigitSet either = position->candidates[first] | position->candidates[second];
  gboolean pivot_has_z = finder->strategy == &kiku_xyz_wing;
  Wing wing = { pivot, { first, second }, kiku_digit_set_min (common) };
  KikuCellSet holders = kiku_cell_pair (first, second);

  if (kiku_digit_set_count (common) != 1 ||
      position->candidates[pivot] != (pivot_has_z ? either : either & ~common))
    return;

  if (pivot_has_z)
    kiku_cell_set_add (&holders, pivot);
  kiku_finder_eliminate_seeing (finder, holders, wing.digit);
  kiku_finder_offer (finder, 0, 0, &wing, sizeof wing);
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  KikuCellSet bivalue = kiku_cells_with_count (position, 2);

  KIKU_FOREACH_CELL (pivot, kiku_cells_with_count (position, finder->strategy->variant)) {
    KikuCellSet rest = kiku_cell_set_intersection (bivalue, position->puzzle->peers[pivot]);

    if (!kiku_finder_has_news (finder, kiku_cell_set_union (rest, kiku_cell_set_of (pivot))))
      continue;

    for (guint first; (first = kiku_cell_set_pop (&rest)) != KIKU_NO_CELL;)
      if ((position->candidates[first] & position->candidates[pivot]) != 0)
        KIKU_FOREACH_CELL (second, rest)
          try_wing (finder, position, pivot, first, second);
  }
}

/* The digit, x or y, that a pincer shares with the pivot. */
static guint
get_hinge (const KikuPosition *position, const Wing *wing, guint i)
{
  return kiku_digit_set_min (position->candidates[wing->pincers[i]] &
                             ~kiku_digit_set_of (wing->digit));
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  const Wing *wing = pattern;
  KikuCellSet pivot = kiku_cell_set_of (wing->pivot);
  KikuCellSet pincers = kiku_cell_pair (wing->pincers[0], wing->pincers[1]);
  KikuCellSet all = kiku_cell_set_union (pivot, pincers);

  kiku_deduction_mark_cells (deduction, KIKU_ROLE_PATTERN, pivot);
  kiku_deduction_mark_cells (deduction, KIKU_ROLE_SUPPORT, pincers);
  kiku_deduction_mark_candidates (deduction, KIKU_ROLE_PATTERN, all,
                                  kiku_digit_set_of (wing->digit));
  kiku_deduction_mark_candidates (deduction, KIKU_ROLE_SUPPORT, all, KIKU_ALL_DIGITS);
  kiku_deduction_rest_on (deduction, all, KIKU_ALL_DIGITS);
  for (guint i = 0; i < 2; i++) {
    guint hinge = get_hinge (position, wing, i);

    kiku_deduction_link (deduction, (KikuCandidate){ wing->pivot, hinge },
                         (KikuCandidate){ wing->pincers[i], hinge }, FALSE);
  }
}

/* The cells of which one is z. */
static KikuCellSet
get_holders (const KikuPosition *position, const Wing *wing)
{
  KikuCellSet cells = kiku_cell_pair (wing->pincers[0], wing->pincers[1]);

  kiku_cell_set_add (&cells, wing->pivot);
  return kiku_places_among (position, cells, wing->digit);
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Wing *wing = pattern;

  kiku_prose_tell_candidates (prose, wing->pivot);
  for (guint i = 0; i < 2; i++)
    kiku_prose_say (prose, _ ("If it is %u, then %s, which sees it and is %s, must be %u."),
                    get_hinge (position, wing, i), kiku_prose_cell (prose, wing->pincers[i]),
                    kiku_prose_digits_or (prose, position->candidates[wing->pincers[i]]),
                    wing->digit);
  kiku_prose_tell_one_of (prose, get_holders (position, wing), wing->digit);
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Wing *wing = pattern;

  kiku_prose_sum_up_cases (prose, wing->pivot, get_holders (position, wing), wing->digit);
}

const KikuStrategy kiku_xy_wing = { "xy-wing", N_ ("XY-Wing"), 42, 2, find, draw, explain, sum_up };
const KikuStrategy kiku_xyz_wing = {
  "xyz-wing", N_ ("XYZ-Wing"), 44, 3, find, draw, explain, sum_up
};
