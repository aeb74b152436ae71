/* Sue de Coq: some cells where a line crosses another house, with some more cells in each of the
 * two, have as many digits as cells. No digit can come twice among them, so each comes once: those
 * of the line's side in the line, and those of the other side in the other house. A digit that is
 * not in the crossing may serve on both sides, and then counts twice. */

#include "logic/kiku-technique-private.h"

typedef struct {
  KikuCellSet crossing;
  KikuDigitSet digits; /* of the crossing */
  guint8 houses[2];
  KikuAls sides[2];
} Pattern;

static KikuDigitSet
get_locked (const Pattern *found, guint side)
{
  return found->sides[side].digits | (found->digits & ~found->sides[1 - side].digits);
}

static void
offer (KikuFinder *finder, const Pattern *found)
{
  for (guint side = 0; side < 2; side++) {
    KikuCellSet cells = kiku_cell_set_union (found->crossing, found->sides[side].cells);
    KikuCellSet rest =
        kiku_cell_set_difference (kiku_house_cells (finder->position, found->houses[side]), cells);

    KIKU_FOREACH_DIGIT (digit, get_locked (found, side))
      kiku_finder_eliminate_from (finder, rest, digit);
  }
  kiku_finder_offer (finder, 0, found->sides[0].size + found->sides[1].size, found, sizeof *found);
}

/* By how many the cells of a side outnumber the digits that it adds to those of the crossing. */
static int
get_gain (const Pattern *found, const KikuAls *side)
{
  return (int) side->size - (int) kiku_digit_set_count (side->digits & ~found->digits);
}

static GArray *
list_sides (const KikuPosition *position, const Pattern *found, guint house)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (KikuAls));
  KikuDigitSet digits[1 << 9] = { 0 };
  guint16 cells[9];
  guint n_cells = 0;

  KIKU_FOREACH_CELL (cell, kiku_empty_in (position, kiku_house_cells (position, house)))
    if (!kiku_cell_set_has (found->crossing, cell))
      cells[n_cells++] = cell;

  for (guint i = 0; i < n_cells; i++) {
    for (guint chosen = 1U << i; chosen < 2U << i; chosen++) {
      KikuAls side = { house, kiku_digit_set_count (chosen) };

      side.digits = digits[chosen] = digits[chosen - (1U << i)] | position->candidates[cells[i]];
      if (get_gain (found, &side) > 0 && kiku_digit_set_count (side.digits) == side.size + 1) {
        side.cells = kiku_pick_cells (cells, chosen);
        g_array_append_val (sides, side);
      }
    }
  }
  return sides;
}

static void
try_crossing (KikuFinder *finder, Pattern *found)
{
  int spare =
      (int) kiku_digit_set_count (found->digits) - (int) kiku_cell_set_count (found->crossing);
  g_autoptr (GArray) firsts = NULL;
  g_autoptr (GArray) seconds = NULL;

  if (spare < 2)
    return;

  firsts = list_sides (finder->position, found, found->houses[0]);
  seconds = list_sides (finder->position, found, found->houses[1]);
  for (guint i = 0; i < firsts->len; i++) {
    for (guint j = 0; j < seconds->len; j++) {
      const KikuAls *a = &g_array_index (firsts, KikuAls, i);
      const KikuAls *b = &g_array_index (seconds, KikuAls, j);

      if ((a->digits & b->digits & found->digits) == 0 &&
          get_gain (found, a) + get_gain (found, b) == spare &&
          !kiku_cell_set_intersects (a->cells, b->cells)) {
        found->sides[0] = *a;
        found->sides[1] = *b;
        offer (finder, found);
      }
    }
  }
}

static void
try_houses (KikuFinder *finder, const KikuPosition *position, guint line, guint other)
{
  KikuCellSet shared = kiku_cell_set_intersection (kiku_house_cells (position, line),
                                                   kiku_house_cells (position, other));
  Pattern found = { .houses = { line, other } };
  guint16 cells[9];
  guint n_cells = 0;

  if (kiku_cell_set_is_empty (shared) ||
      (!kiku_finder_has_news (finder, kiku_house_cells (position, line)) &&
       !kiku_finder_has_news (finder, kiku_house_cells (position, other))))
    return;

  KIKU_FOREACH_CELL (cell, kiku_empty_in (position, shared))
    cells[n_cells++] = cell;

  for (guint chosen = 1; chosen < 1U << n_cells; chosen++) {
    if (kiku_digit_set_count (chosen) >= 2) {
      found.crossing = kiku_pick_cells (cells, chosen);
      found.digits = kiku_candidates_of (position, found.crossing);
      try_crossing (finder, &found);
    }
  }
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  const KikuShape *shape = position->puzzle->shape;

  for (guint line = 0; line < shape->n_houses; line++)
    for (guint other = 0; other < shape->n_houses && kiku_is_line (shape, line); other++)
      if (!kiku_is_line (shape, other))
        try_houses (finder, position, line, other);
}

static KikuCellSet
get_cells (const Pattern *found)
{
  return kiku_cell_set_union (found->crossing,
                              kiku_cell_set_union (found->sides[0].cells, found->sides[1].cells));
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;

  kiku_deduction_mark_cells (deduction, KIKU_ROLE_PATTERN, found->crossing);
  kiku_deduction_mark_candidates (deduction, KIKU_ROLE_PATTERN, found->crossing, KIKU_ALL_DIGITS);
  for (guint side = 0; side < 2; side++)
    kiku_deduction_mark_house (deduction, KIKU_ROLE_SUPPORT, found->houses[side]);
  kiku_deduction_mark_cells (deduction, KIKU_ROLE_SUPPORT, get_cells (found));
  kiku_deduction_mark_candidates (deduction, KIKU_ROLE_SUPPORT, get_cells (found), KIKU_ALL_DIGITS);
  kiku_deduction_rest_on (deduction, get_cells (found), KIKU_ALL_DIGITS);
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;

  kiku_prose_say (
      prose, _ ("%s use up %s in %s, and %s in %s."), kiku_prose_cells (prose, get_cells (found)),
      kiku_prose_digits (prose, get_locked (found, 0)), kiku_prose_house (prose, found->houses[0]),
      kiku_prose_digits (prose, get_locked (found, 1)), kiku_prose_house (prose, found->houses[1]));
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;

  kiku_prose_say (prose, _ ("In %s, the cells %s can hold only %s."),
                  kiku_prose_houses (prose, found->houses, 2),
                  kiku_prose_cells (prose, found->crossing),
                  kiku_prose_digits (prose, found->digits));
  for (guint side = 0; side < 2; side++)
    kiku_prose_tell_als (prose, &found->sides[side]);
  kiku_prose_say (prose, _ ("That leaves just enough digits to fill all these cells."));
  sum_up (prose, position, pattern);
}

const KikuStrategy kiku_sue_de_coq = {
  "sue-de-coq", N_ ("Sue de Coq"), 72, 0, find, draw, explain, sum_up,
};
