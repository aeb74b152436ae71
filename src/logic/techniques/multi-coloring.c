/* Multi-colouring: two nets of one digit, each coloured as in coloring.c. If a colour of one sees a
 * colour of the other, they are not both true, so one of their opposites is. */

#include "logic/kiku-technique-private.h"

typedef struct {
  KikuCellSet colors[2];
  KikuCellSet seen[2];
} Net;

/* The first colours of the two nets see each other. */
typedef struct {
  guint digit;
  KikuCellSet colors[2][2];
  guint bridge[2];
} Pattern;

static void
spread (Net *net, const KikuGraph *graph, guint index, guint color, KikuCellSet *done)
{
  const KikuNode *node = &graph->nodes[index];

  if (kiku_cell_set_has (*done, node->cell))
    return;

  kiku_cell_set_add (done, node->cell);
  kiku_cell_set_add (&net->colors[color], node->cell);
  net->seen[color] = kiku_cell_set_union (net->seen[color], node->watchers);
  KIKU_FOREACH_EDGE (edge, graph->strong, index)
  if (edge->kind == KIKU_STRONG_IN_HOUSE)
    spread (net, graph, edge->to, 1 - color, done);
}

static void
try_nets (KikuFinder *finder, guint digit, const Net *a, const Net *b)
{
  for (guint i = 0; i < 2; i++) {
    for (guint j = 0; j < 2; j++) {
      Pattern found = { digit,
                        { { a->colors[i], a->colors[1 - i] }, { b->colors[j], b->colors[1 - j] } },
                        { kiku_cell_set_first (
                            kiku_cell_set_intersection (a->colors[i], b->seen[j])) } };

      if (found.bridge[0] == KIKU_NO_CELL)
        continue;

      found.bridge[1] = kiku_cell_set_first (kiku_cell_set_intersection (
          b->colors[j], finder->position->puzzle->peers[found.bridge[0]]));
      kiku_finder_eliminate_from (
          finder, kiku_cell_set_intersection (a->seen[1 - i], b->seen[1 - j]), digit);

      /* A colour stands or falls as one. */
      for (guint net = 0; net < 2; net++)
        if (kiku_cell_set_intersects (finder->removed.cells[digit], found.colors[net][0]))
          kiku_finder_eliminate_from (finder, found.colors[net][0], digit);
      kiku_finder_offer (finder, 0,
                         kiku_cell_set_count (kiku_cell_set_union (a->colors[0], b->colors[0])),
                         &found, sizeof found);
    }
  }
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  const KikuGraph *graph = kiku_survey_get_graph (&finder->survey, position, KIKU_STRONG_IN_HOUSE);

  KIKU_FOREACH_DIGIT (digit, finder->news.digits) {
    g_autoptr (GArray) nets = g_array_new (FALSE, FALSE, sizeof (Net));
    KikuCellSet done = KIKU_NO_CELLS;

    for (guint i = 0; i < graph->n_nodes; i++) {
      Net net = { 0 };

      if (graph->nodes[i].digit == digit)
        spread (&net, graph, i, 0, &done);
      if (kiku_cell_set_is_empty (net.colors[1]))
        continue;

      for (guint j = 0; j < nets->len; j++)
        try_nets (finder, digit, &g_array_index (nets, Net, j), &net);
      g_array_append_val (nets, net);
    }
  }
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  static const KikuRole roles[2][2] = { { KIKU_ROLE_ON, KIKU_ROLE_OFF },
                                        { KIKU_ROLE_PATTERN, KIKU_ROLE_SUPPORT } };
  const Pattern *found = pattern;
  guint digit = found->digit;

  for (guint net = 0; net < 2; net++) {
    for (guint color = 0; color < 2; color++)
      kiku_deduction_mark_candidates (deduction, roles[net][color], found->colors[net][color],
                                      kiku_digit_set_of (digit));
    KIKU_FOREACH_CELL (from, found->colors[net][0])
      KIKU_FOREACH_CELL (to, found->colors[net][1])
        if (kiku_find_conjugate_house (position, from, to, digit) != KIKU_NO_HOUSE)
          kiku_deduction_link (deduction, (KikuCandidate){ from, digit },
                               (KikuCandidate){ to, digit }, TRUE);
  }
  kiku_deduction_link (deduction, (KikuCandidate){ found->bridge[0], digit },
                       (KikuCandidate){ found->bridge[1], digit }, FALSE);
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;

  kiku_prose_say (prose, _ ("Colouring shows that the %u goes in %s, or else in %s."), found->digit,
                  kiku_prose_cells (prose, found->colors[0][1]),
                  kiku_prose_cells (prose, found->colors[1][1]));
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Pattern *found = pattern;
  KikuCellSet bridge = kiku_cell_pair (found->bridge[0], found->bridge[1]);

  kiku_prose_say (prose,
                  _ ("Where a house has just two places for the %u, one is right and the other "
                     "wrong. Following such pairs gives two groups: %s against %s."),
                  found->digit, kiku_prose_cells (prose, found->colors[0][0]),
                  kiku_prose_cells (prose, found->colors[0][1]));
  kiku_prose_say (prose, _ ("Other pairs set %s against %s."),
                  kiku_prose_cells (prose, found->colors[1][0]),
                  kiku_prose_cells (prose, found->colors[1][1]));
  kiku_prose_say (prose, _ ("%s share %s, so they cannot both be %u."),
                  kiku_prose_cells (prose, bridge), kiku_prose_group (prose, bridge), found->digit);
  sum_up (prose, position, pattern);
  kiku_prose_say (prose, _ ("So a cell that sees both groups cannot be %u."), found->digit);
}

const KikuStrategy kiku_multi_coloring = {
  "multi-coloring", N_ ("Multi-Colouring"), 65, 0, find, draw, explain, sum_up,
};
