/* Empty rectangle: a digit's places in a box lie on one row and one column, its two arms. One end
 * of a conjugate pair sees a whole arm, so either the other end holds the digit or the other arm
 * does. */

#include "logic/kiku-technique-private.h"

typedef struct {
  guint digit;
  guint box;
  guint8 arms[2]; /* the line that the near end lies on, and the other */
  guint house;    /* of the pair */
  guint near;
  guint far;
} Pattern;

/* Where the box's digit must go once the near end holds it. */
static KikuCellSet
get_remainder (const KikuPosition *position, const Pattern *found)
{
  return kiku_cell_set_difference (kiku_places_in (position, found->box, found->digit),
                                   kiku_house_cells (position, found->arms[0]));
}

/* The cells of which one must hold the digit. */
static KikuCellSet
get_holders (const KikuPosition *position, const Pattern *found)
{
  return kiku_cell_set_union (get_remainder (position, found), kiku_cell_set_of (found->far));
}

static void
try_pairs (KikuFinder *finder, Pattern found, const KikuConjugate *pairs, guint n_pairs)
{
  const KikuPosition *position = finder->position;
  KikuCellSet box = kiku_house_cells (position, found.box);

  for (guint i = 0; i < 2 * n_pairs; i++) {
    found.house = pairs[i / 2].house;
    found.near = pairs[i / 2].ends[i % 2];
    found.far = pairs[i / 2].ends[1 - i % 2];
    if (!kiku_cell_set_has (kiku_house_cells (position, found.arms[0]), found.near) ||
        kiku_cell_set_intersects (box, kiku_cell_pair (found.near, found.far)))
      continue;

    kiku_finder_eliminate_from (finder,
                                kiku_seeing_all (position,
                                                 kiku_cell_set_difference (position->empty, box),
                                                 get_holders (position, &found)),
                                found.digit);
    kiku_finder_offer (finder, 0, 0, &found, sizeof found);
  }
}

/* Whether @house is a line with some of @places, but not all. */
static gboolean
could_be_arm (const KikuShape *shape, guint house, KikuCellSet places)
{
  return kiku_is_line (shape, house) &&
         kiku_cell_set_intersects (places, shape->houses[house].cell_set) &&
         !kiku_cell_set_is_subset (places, shape->houses[house].cell_set);
}

/* The first is known to be possible. */
static gboolean
are_arms (const KikuShape *shape, const guint8 arms[2], KikuCellSet places)
{
  const KikuHouse *first = &shape->houses[arms[0]];
  const KikuHouse *second = &shape->houses[arms[1]];

  return first->kind != second->kind && could_be_arm (shape, arms[1], places) &&
         kiku_cell_set_is_subset (places, kiku_cell_set_union (first->cell_set, second->cell_set));
}

static void
try_box (KikuFinder *finder, guint digit, guint box, const KikuConjugate *pairs, guint n_pairs)
{
  const KikuShape *shape = finder->position->puzzle->shape;
  KikuCellSet places = kiku_places_in (finder->position, box, digit);

  for (guint i = 0; i < shape->n_digits; i++) {
    const KikuCellInfo *crossing = &shape->cells[shape->houses[box].cells[i]];

    for (guint a = 0; a < crossing->n_houses; a++) {
      if (!could_be_arm (shape, crossing->houses[a], places))
        continue;

      for (guint b = 0; b < crossing->n_houses; b++) {
        Pattern found = { digit, box, { crossing->houses[a], crossing->houses[b] } };

        if (b != a && are_arms (shape, found.arms, places))
          try_pairs (finder, found, pairs, n_pairs);
      }
    }
  }
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  const KikuShape *shape = position->puzzle->shape;

  KIKU_FOREACH_DIGIT (digit, finder->news.digits) {
    guint n_pairs;
    const KikuConjugate *pairs =
        kiku_survey_get_conjugates (&finder->survey, position, digit, &n_pairs);

    for (guint house = 0; house < shape->n_houses && n_pairs > 0 && !finder->satisfied; house++)
      if (kiku_is_box (shape, house) &&
          kiku_cell_set_intersects (shape->houses[house].cell_set, position->places[digit]))
        try_box (finder, digit, house, pairs, n_pairs);
  }
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;
  KikuCellSet box = kiku_house_cells (position, found->box);
  KikuDigitSet digits = kiku_digit_set_of (found->digit);
  KikuCandidate chain[] = { { found->far, found->digit }, { found->near, found->digit } };

  kiku_deduction_mark_confined (deduction, KIKU_ROLE_PATTERN, found->box, digits);
  kiku_deduction_mark_house (deduction, KIKU_ROLE_SUPPORT, found->arms[0]);
  kiku_deduction_mark_house (deduction, KIKU_ROLE_SUPPORT, found->arms[1]);
  kiku_deduction_draw_chain (deduction, chain, G_N_ELEMENTS (chain));
  kiku_deduction_mark_candidates (deduction, KIKU_ROLE_PATTERN, box, digits);
  kiku_deduction_rest_on (deduction, kiku_house_cells (position, found->house), digits);
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;

  kiku_prose_tell_places (prose, found->house, found->digit);
  kiku_prose_say (prose, _ ("If it is at %s, it blocks %s, so the %u of %s lies in %s, at %s."),
                  kiku_prose_cell (prose, found->near), kiku_prose_house (prose, found->arms[0]),
                  found->digit, kiku_prose_house (prose, found->box),
                  kiku_prose_house (prose, found->arms[1]),
                  kiku_prose_cells_or (prose, get_remainder (position, found)));
  kiku_prose_tell_one_of (prose, get_holders (position, found), found->digit);
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;

  kiku_prose_sum_up_links (prose, (guint8[]){ found->house, found->box },
                           get_holders (position, found), found->digit);
}

const KikuStrategy kiku_empty_rectangle = {
  "empty-rectangle", N_ ("Empty Rectangle"), 61, 0, find, draw, explain, sum_up,
};
