/* Turbot fish: two conjugate pairs of a digit, where an end of one sees an end of the other. One of
 * the far ends must then hold the digit. Skyscrapers and kites are its two well-known shapes. */

#include "logic/kiku-technique-private.h"

typedef enum {
  ANY_SHAPE,
  SKYSCRAPER,
  KITE,
} Shape;

typedef struct {
  guint8 houses[2];
  KikuCandidate nodes[4];
} Turbot;

static gboolean
share_house_of_kind (const KikuShape *shape, guint cell, guint other, KikuHouseKind kind)
{
  for (guint i = 0; i < shape->cells[cell].n_houses; i++) {
    const KikuHouse *house = &shape->houses[shape->cells[cell].houses[i]];

    if (house->kind == kind && kiku_cell_set_has (house->cell_set, other))
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_shape (const KikuShape *shape, const Turbot *turbot, Shape wanted)
{
  KikuHouseKind first = shape->houses[turbot->houses[0]].kind;
  KikuHouseKind second = shape->houses[turbot->houses[1]].kind;
  KikuHouseKind crossing = first == KIKU_HOUSE_ROW ? KIKU_HOUSE_COLUMN : KIKU_HOUSE_ROW;

  if (wanted == ANY_SHAPE)
    return TRUE;
  if (!kiku_is_line (shape, turbot->houses[0]))
    return FALSE;
  if (wanted == KITE)
    return second == crossing &&
           shape->cells[turbot->nodes[1].cell].box == shape->cells[turbot->nodes[2].cell].box;
  return second == first &&
         share_house_of_kind (shape, turbot->nodes[1].cell, turbot->nodes[2].cell, crossing);
}

static void
try_pairs (KikuFinder *finder, guint digit, const KikuConjugate *a, const KikuConjugate *b)
{
  const KikuPosition *position = finder->position;

  if (a->ends[0] == b->ends[0] || a->ends[0] == b->ends[1] || a->ends[1] == b->ends[0] ||
      a->ends[1] == b->ends[1])
    return;

  for (guint i = 0; i < 2; i++) {
    for (guint j = 0; j < 2; j++) {
      Turbot turbot;

      if (!kiku_sees (position, a->ends[i], b->ends[j]))
        continue;

      turbot = (Turbot){ { a->house, b->house },
                         { { a->ends[1 - i], digit },
                           { a->ends[i], digit },
                           { b->ends[j], digit },
                           { b->ends[1 - j], digit } } };
      if (has_shape (position->puzzle->shape, &turbot, finder->strategy->variant)) {
        kiku_finder_eliminate_seeing (finder, kiku_cell_pair (a->ends[1 - i], b->ends[1 - j]),
                                      digit);
        kiku_finder_offer (finder, 0, 0, &turbot, sizeof turbot);
      }
    }
  }
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  KIKU_FOREACH_DIGIT (digit, finder->news.digits) {
    guint n_pairs;
    const KikuConjugate *pairs =
        kiku_survey_get_conjugates (&finder->survey, position, digit, &n_pairs);

    for (const KikuConjugate *a = pairs; a < pairs + n_pairs && !finder->satisfied; a++) {
      KikuCellSet seen = kiku_cell_set_union (position->puzzle->peers[a->ends[0]],
                                              position->puzzle->peers[a->ends[1]]);

      for (const KikuConjugate *b = a + 1; b < pairs + n_pairs; b++)
        if (kiku_cell_set_has (seen, b->ends[0]) || kiku_cell_set_has (seen, b->ends[1]))
          try_pairs (finder, digit, a, b);
    }
  }
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  const Turbot *turbot = pattern;

  for (guint i = 0; i < 2; i++)
    kiku_deduction_mark_confined (deduction, KIKU_ROLE_PATTERN, turbot->houses[i],
                                  kiku_digit_set_of (turbot->nodes[0].digit));
  kiku_deduction_draw_chain (deduction, turbot->nodes, G_N_ELEMENTS (turbot->nodes));
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Turbot *turbot = pattern;
  guint digit = turbot->nodes[0].digit;
  KikuCellSet near = kiku_cell_pair (turbot->nodes[1].cell, turbot->nodes[2].cell);
  KikuCellSet far = kiku_cell_pair (turbot->nodes[0].cell, turbot->nodes[3].cell);

  for (guint i = 0; i < 2; i++)
    kiku_prose_tell_places (prose, turbot->houses[i], digit);
  kiku_prose_say (prose, _ ("%s share %s, so they cannot both be %u."),
                  kiku_prose_cells (prose, near), kiku_prose_group (prose, near), digit);
  kiku_prose_tell_one_of (prose, far, digit);
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Turbot *turbot = pattern;

  kiku_prose_sum_up_links (prose, turbot->houses,
                           kiku_cell_pair (turbot->nodes[0].cell, turbot->nodes[3].cell),
                           turbot->nodes[0].digit);
}

const KikuStrategy kiku_skyscraper = {
  "skyscraper", N_ ("Skyscraper"), 40, SKYSCRAPER, find, draw, explain, sum_up,
};
const KikuStrategy kiku_two_string_kite = {
  "two-string-kite", N_ ("Two-String Kite"), 41, KITE, find, draw, explain, sum_up,
};
const KikuStrategy kiku_turbot_fish = {
  "turbot-fish", N_ ("Turbot Fish"), 42, ANY_SHAPE, find, draw, explain, sum_up,
};
