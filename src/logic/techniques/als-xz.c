/* ALS-XZ. An almost locked set is n cells of a house with n + 1 candidates, so it does without just
 * one of them. If two such sets cannot both hold x, one of them lacks it and so holds all its other
 * digits. Any z that they share is then in one or the other. With two digits like x, each set lacks
 * one of the two, so both hold all the rest. A WXYZ-wing is the form with one cell and three. */

#include "logic/kiku-technique-private.h"

typedef struct {
  KikuAls sets[2];
  KikuDigitSet restricted; /* x */
  KikuDigitSet removed;    /* z */
} Pair;

static void
try_pair (KikuFinder *finder,
          const KikuPosition *position,
          const KikuAlsEntry *a,
          const KikuAlsEntry *b)
{
  KikuDigitSet common = a->als.digits & b->als.digits;
  KikuDigitSet restricted = 0;
  gboolean doubly;

  KIKU_FOREACH_DIGIT (x, common)
    if (kiku_cell_set_is_subset (kiku_als_get_places (&b->als, position, x), a->watchers[x]))
      restricted |= kiku_digit_set_of (x);
  if (restricted == 0)
    return;

  doubly = kiku_digit_set_count (restricted) > 1;
  KIKU_FOREACH_DIGIT (z, doubly ? common : common & ~restricted)
    kiku_finder_eliminate_from (finder, kiku_cell_set_intersection (a->watchers[z], b->watchers[z]),
                                z);
  KIKU_FOREACH_DIGIT (z, doubly ? KIKU_ALL_DIGITS & ~restricted : 0)
    kiku_finder_eliminate_from (finder, kiku_cell_set_union (a->watchers[z], b->watchers[z]), z);

  if (kiku_finder_needs_pattern (finder))
    kiku_finder_offer (finder, 0, a->als.size + b->als.size,
                       &(Pair){ { a->als, b->als }, restricted, finder->removed.digits },
                       sizeof (Pair));
}

/* The cells that could take a digit from the set. */
static KikuCellSet
get_reach (const KikuAlsEntry *entry)
{
  KikuCellSet reach = KIKU_NO_CELLS;

  KIKU_FOREACH_DIGIT (digit, entry->als.digits)
    reach = kiku_cell_set_union (reach, entry->watchers[digit]);
  return reach;
}

/* Pairs @a with the sets from @first up to @end. */
static void
try_partners (KikuFinder *finder,
              const KikuAlsEntry *a,
              const KikuAlsEntry *first,
              const KikuAlsEntry *end)
{
  KikuCellSet reach = get_reach (a);
  gboolean is_new = kiku_finder_has_news (finder, a->als.cells);

  for (const KikuAlsEntry *b = first; b < end; b++) {
    KikuDigitSet common = a->als.digits & b->als.digits;

    if ((common & (common - 1)) == 0 || (!is_new && !kiku_finder_has_news (finder, b->als.cells)) ||
        !kiku_cell_set_intersects (reach, b->als.cells))
      continue;
    if (!kiku_finder_wants (finder, 0, a->als.size + b->als.size))
      return;
    try_pair (finder, finder->position, a, b);
  }
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  const GArray *sets = kiku_survey_get_sets (&finder->survey, position);
  const KikuAlsEntry *entries = (const KikuAlsEntry *) sets->data;

  for (guint i = 0; i < sets->len && !kiku_finder_is_done (finder); i++)
    try_partners (finder, &entries[i], &entries[i + 1], entries + sets->len);
}

/* The cells that have changed, and those that a changed cell with two candidates sees. */
static KikuCellSet
get_stirred (const KikuFinder *finder, KikuCellSet bivalue)
{
  KikuCellSet cells = finder->news.changed;

  KIKU_FOREACH_CELL (cell, kiku_cell_set_intersection (bivalue, finder->news.changed))
    cells = kiku_cell_set_union (cells, finder->position->puzzle->peers[cell]);
  return cells;
}

/* The variant is the size of the set that goes with a single cell. The few small sets near what has
 * changed take far less time to list than the whole index. */
static void
find_wings (KikuFinder *finder, const KikuPosition *position)
{
  guint size = finder->strategy->variant;
  KikuCellSet bivalue = kiku_cells_with_count (position, 2);
  g_autoptr (GArray) sets =
      kiku_index_almost_locked (position, size, get_stirred (finder, bivalue));
  const KikuAlsEntry *entries = (const KikuAlsEntry *) sets->data;
  KikuCellSet reach = KIKU_NO_CELLS;
  guint first = sets->len;

  for (; first > 0 && entries[first - 1].als.size == size; first--)
    reach = kiku_cell_set_union (reach, get_reach (&entries[first - 1]));

  KIKU_FOREACH_CELL (cell, kiku_cell_set_intersection (bivalue, reach)) {
    KikuAls als = { position->puzzle->shape->cells[cell].houses[0], 1, kiku_cell_set_of (cell),
                    position->candidates[cell] };
    KikuAlsEntry single = kiku_als_make_entry (&als, position);

    try_partners (finder, &single, &entries[first], entries + sets->len);
  }
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  const Pair *pair = pattern;

  for (guint i = 0; i < 2; i++) {
    KikuRole role = i == 0 ? KIKU_ROLE_PATTERN : KIKU_ROLE_SUPPORT;

    kiku_deduction_mark_cells (deduction, role, pair->sets[i].cells);
    kiku_deduction_mark_candidates (deduction, role, pair->sets[i].cells, KIKU_ALL_DIGITS);
    kiku_deduction_rest_on (deduction, pair->sets[i].cells, KIKU_ALL_DIGITS);
  }

  KIKU_FOREACH_DIGIT (x, pair->restricted)
    kiku_deduction_link (
        deduction,
        (KikuCandidate){ kiku_cell_set_first (kiku_als_get_places (&pair->sets[0], position, x)),
                         x },
        (KikuCandidate){ kiku_cell_set_first (kiku_als_get_places (&pair->sets[1], position, x)),
                         x },
        FALSE);
}

static void
tell_if_watched (KikuProse *prose, const KikuPosition *position, KikuCellSet places, guint digit)
{
  if (!kiku_cell_set_is_empty (places) &&
      !kiku_cell_set_is_empty (kiku_seeing_all (position, position->places[digit], places)))
    kiku_prose_tell_one_of (prose, places, digit);
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pair *pair = pattern;
  const char *restricted = kiku_prose_digits (prose, pair->restricted);
  gboolean doubly = kiku_digit_set_count (pair->restricted) > 1;

  for (guint i = 0; i < 2; i++)
    kiku_prose_tell_als (prose, &pair->sets[i]);

  if (doubly)
    kiku_prose_say (prose,
                    _ ("For each of %s, the places in the two groups see each other, so each group "
                       "takes one of them and holds all its other digits."),
                    restricted);
  else
    kiku_prose_say (prose,
                    _ ("The places for the %s in the two groups see each other, so one group does "
                       "without it and holds all its other digits."),
                    restricted);

  KIKU_FOREACH_DIGIT (z, pair->removed) {
    KikuCellSet first = kiku_als_get_places (&pair->sets[0], position, z);
    KikuCellSet second = kiku_als_get_places (&pair->sets[1], position, z);

    if (doubly && !kiku_digit_set_has (pair->restricted, z)) {
      tell_if_watched (prose, position, first, z);
      tell_if_watched (prose, position, second, z);
    } else {
      kiku_prose_tell_one_of (prose, kiku_cell_set_union (first, second), z);
    }
  }
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pair *pair = pattern;

  kiku_prose_say (prose,
                  _ ("Two groups, %s against %s, compete for %s, and whichever loses holds all its "
                     "other digits."),
                  kiku_prose_cells (prose, pair->sets[0].cells),
                  kiku_prose_cells (prose, pair->sets[1].cells),
                  kiku_prose_digits (prose, pair->restricted));
}

const KikuStrategy kiku_als_xz = { "als-xz", N_ ("ALS-XZ"), 75, 0, find, draw, explain, sum_up };
const KikuStrategy kiku_wxyz_wing = {
  "wxyz-wing", N_ ("WXYZ-Wing"), 56, 3, find_wings, draw, explain, sum_up,
};
