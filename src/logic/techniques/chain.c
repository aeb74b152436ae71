/* Alternating chains. If the first node is false, a strong link makes the next one true, a weak
 * link makes the one after that false, and so on to a last one that is true. One end or the other
 * therefore holds, and whatever clashes with both goes. If the ends have a weak link too, the chain
 * is a loop, and the same is true of the two sides of each of its weak links.
 *
 * A breadth-first search from each node finds the shortest chain to every other end. */

#include "logic/kiku-chain-private.h"
#include "logic/kiku-technique-private.h"

/* A longer chain of groups, sets and sums is harder to follow than a forcing chain. */
#define MAX_WIDE_LENGTH 36

/* A plain weak link and a plain strong one. */
#define SHORTEST_HOP 2

#define X_LINKS (KIKU_STRONG_IN_HOUSE | KIKU_WEAK_IN_PEERS)
#define XY_LINKS (KIKU_STRONG_IN_CELL | KIKU_WEAK_IN_PEERS)
#define SET_LINKS (XY_LINKS | KIKU_STRONG_IN_SET)
#define WIDE_LINKS (KIKU_PLAIN_LINKS | KIKU_STRONG_IN_GROUPS | KIKU_STRONG_IN_SET)
#define SUM_LINKS (KIKU_STRONG_IN_SUM | KIKU_WEAK_IN_SUM)

/* A weak link and a strong one that the search has crossed. */
typedef struct {
  const KikuEdge *weak; /* of no kind, at the start */
  const KikuEdge *strong;
  guint previous; /* its place in the queue */
  guint16 n_links;
  guint16 length; /* two for each link so far, and more for groups, sets and sums */
  guint kinds;    /* of the links so far */
  guint lowest;   /* of the nodes so far */
} Hop;

typedef struct {
  KikuFinder *finder;
  const KikuPosition *position;
  guint variant;
  const KikuGraph *graph;
  gboolean is_wide; /* whether it follows sets */

  guint start;
  guint *off_from; /* for each node, one more than the last start that made it false */
  guint *on_from;
  guint n_hops;
  Hop *hops;
} Search;

static inline guint
measure (const Search *search, const KikuEdge *edge)
{
  if (edge->kind == KIKU_STRONG_IN_SET)
    return search->graph->sets[edge->source].als.size;
  if (edge->kind & SUM_LINKS)
    return search->graph->sums[edge->source].cage != KIKU_NO_CAGE ? 2 : 4;
  return edge->kind == KIKU_STRONG_IN_GROUPS ? 2 : 1;
}

/* Queues the strong links from a node that @weak has just made false. */
static inline void
switch_off (Search *search, const KikuEdge *weak, const Hop *before)
{
  search->off_from[weak->to] = search->start + 1;
  KIKU_FOREACH_EDGE (strong, search->graph->strong, weak->to)
  {
    if ((strong->kind & search->variant) == 0 || search->on_from[strong->to] > search->start)
      continue;

    search->on_from[strong->to] = search->start + 1;
    search->hops[search->n_hops++] =
        (Hop){ weak,
               strong,
               before - search->hops,
               before->n_links + 1,
               before->length + measure (search, weak) + measure (search, strong),
               before->kinds | weak->kind | strong->kind,
               MIN (before->lowest, MIN (weak->to, strong->to)) };
  }
}

static gboolean
share_a_cell (const KikuNode *a, const KikuNode *b)
{
  return a->cell != KIKU_NO_CELL && a->cell == b->cell;
}

/* Removes whatever clashes with both nodes. */
static inline void
eliminate_clashes (const Search *search, const KikuNode *a, const KikuNode *b)
{
  KikuFinder *finder = search->finder;
  KikuDigitSet both = kiku_digit_set_of (a->digit) | kiku_digit_set_of (b->digit);

  if (a == b && !(search->variant & KIKU_CHAIN_LOOPS))
    return;
  if (a->digit == b->digit && kiku_cell_set_intersects (a->watchers, b->watchers))
    kiku_finder_eliminate_from (finder, kiku_cell_set_intersection (a->watchers, b->watchers),
                                a->digit);
  if (!(search->variant & KIKU_WEAK_IN_CELL))
    return;

  if (share_a_cell (a, b))
    kiku_finder_eliminate (finder, a->cell, ~both);
  if (a->digit != b->digit && a->cell != KIKU_NO_CELL && kiku_cell_set_has (b->watchers, a->cell))
    kiku_finder_eliminate (finder, a->cell, kiku_digit_set_of (b->digit));
  if (a->digit != b->digit && b->cell != KIKU_NO_CELL && kiku_cell_set_has (a->watchers, b->cell))
    kiku_finder_eliminate (finder, b->cell, kiku_digit_set_of (a->digit));
}

static gboolean
closes_loop (const Search *search, const Hop *hop)
{
  const KikuNode *first = &search->graph->nodes[search->start];
  const KikuNode *last = &search->graph->nodes[hop->strong->to];

  if (!(search->variant & KIKU_CHAIN_LOOPS) || hop->n_links < 2)
    return FALSE;
  if (first->digit == last->digit)
    return kiku_cell_set_is_subset (last->cells, first->watchers);
  return share_a_cell (first, last);
}

/* In a loop, each set lacks one of its two linked digits, and so holds all the rest. */
static void
eliminate_round_loop (const Search *search, const Hop *hop)
{
  const KikuNode *nodes = search->graph->nodes;

  for (guint next = search->start; hop->n_links > 0; hop = &search->hops[hop->previous]) {
    eliminate_clashes (search, &nodes[hop->strong->to], &nodes[next]);
    next = hop->weak->to;

    if (hop->strong->kind == KIKU_STRONG_IN_SET) {
      const KikuAlsEntry *entry = &search->graph->sets[hop->strong->source];

      KIKU_FOREACH_DIGIT (digit, entry->als.digits)
        if (digit != nodes[next].digit && digit != nodes[hop->strong->to].digit)
          kiku_finder_eliminate_from (search->finder, entry->watchers[digit], digit);
    }
  }
}

static KikuChainLink
describe_link (const Search *search, const Hop *hop)
{
  KikuChainLink link = { .weak_kind = hop->weak->kind,
                         .kind = hop->strong->kind,
                         .off = search->graph->nodes[hop->weak->to],
                         .on = search->graph->nodes[hop->strong->to] };

  if (link.weak_kind == KIKU_WEAK_IN_SUM)
    link.weak_sum = search->graph->sums[hop->weak->source];

  if (link.kind == KIKU_STRONG_IN_SUM)
    link.sum = search->graph->sums[hop->strong->source];
  else if (link.kind == KIKU_STRONG_IN_SET)
    link.als = search->graph->sets[hop->strong->source].als;
  else if (link.kind == KIKU_STRONG_IN_CELL)
    link.als =
        (KikuAls){ KIKU_NO_HOUSE, 1, link.on.cells, search->position->candidates[link.on.cell] };
  else
    link.house = hop->strong->source;
  return link;
}

/* One of the sets at the ends lacks its inner digit, so it holds any other that they share. */
static void
eliminate_twins (const Search *search, KikuChain *chain)
{
  const KikuPosition *position = search->position;
  const KikuChainLink *first = chain->links;
  const KikuChainLink *last = &chain->links[chain->n_links - 1];
  KikuCellSet cells = kiku_cell_set_union (first->als.cells, last->als.cells);

  KIKU_FOREACH_DIGIT (digit, first->als.digits & last->als.digits) {
    KikuCellSet watchers = kiku_seeing_all (position, position->places[digit],
                                            kiku_places_among (position, cells, digit));

    if (digit != first->on.digit && digit != last->off.digit &&
        (digit != first->off.digit || digit != last->on.digit) &&
        !kiku_cell_set_is_empty (watchers)) {
      kiku_finder_eliminate_from (search->finder, watchers, digit);
      chain->twins |= kiku_digit_set_of (digit);
    }
  }
}

static guint
rate_length (const Search *search, guint length)
{
  static const guint longest[2][5] = { { 4, 6, 10, 14, 22 }, { 8, 11, 14, 18, 24 } };

  return kiku_rate_length (length, longest[search->is_wide], G_N_ELEMENTS (longest[0]));
}

/* A loop comes just before the kind of chain that would take its removals one at a time. A loop
 * with a break in it comes just after. */
static inline guint
rate (const Search *search, const Hop *hop, gboolean is_loop)
{
  guint extra = rate_length (search, hop->length);

  if (search->finder->strategy != &kiku_nice_loop)
    return extra;
  if (!is_loop)
    return extra + 7;
  if (!(hop->kinds & (KIKU_STRONG_IN_CELL | KIKU_WEAK_IN_CELL)))
    return extra;
  return extra + (hop->kinds & (KIKU_STRONG_IN_HOUSE | KIKU_WEAK_IN_CELL) ? 5 : 3);
}

static void
offer_chain (const Search *search, const Hop *last, gboolean is_loop)
{
  gsize size = sizeof (KikuChain) + last->n_links * sizeof (KikuChainLink);
  g_autofree KikuChain *chain = g_malloc (size);

  *chain = (KikuChain){ is_loop, 0, last->n_links };
  for (const Hop *hop = last; hop->n_links > 0; hop = &search->hops[hop->previous])
    chain->links[hop->n_links - 1] = describe_link (search, hop);
  if (search->is_wide && !is_loop)
    eliminate_twins (search, chain);
  kiku_finder_offer (search->finder, rate (search, last, is_loop), last->length, chain, size);
}

static void
try_chain (const Search *search, const Hop *hop)
{
  const KikuNode *nodes = search->graph->nodes;
  gboolean is_loop = closes_loop (search, hop);

  if (((search->variant & SUM_LINKS) && !(hop->kinds & SUM_LINKS)) ||
      ((search->variant & KIKU_CHAIN_ONLY_LOOPS) && !is_loop) ||
      (!is_loop && search->finder->strategy == &kiku_nice_loop &&
       !kiku_finder_wants (search->finder, rate (search, hop, FALSE), hop->length)))
    return;

  if (is_loop)
    eliminate_round_loop (search, hop);
  else
    eliminate_clashes (search, &nodes[search->start], &nodes[hop->strong->to]);
  if (kiku_finder_needs_pattern (search->finder))
    offer_chain (search, hop, is_loop);
}

/* Whether a chain that is @more longer than that of @hop could be of use. One that could only serve
 * as a loop is left to the search from its lowest node. */
static inline gboolean
is_wanted (const Search *search, const Hop *hop, guint more)
{
  Hop longer = *hop;

  longer.length += more;
  return (!search->is_wide || longer.length <= MAX_WIDE_LENGTH) &&
         kiku_finder_wants (search->finder, rate (search, &longer, hop->lowest == search->start),
                            longer.length);
}

static void
search_from_start (Search *search)
{
  KikuEdge entry = { search->start };

  search->hops[0] = (Hop){ .lowest = search->start };
  search->n_hops = 1;
  switch_off (search, &entry, search->hops);

  for (const Hop *hop = search->hops + 1; hop < search->hops + search->n_hops; hop++) {
    if (!is_wanted (search, hop, 0))
      continue;

    try_chain (search, hop);
    if (hop->n_links == search->variant / KIKU_CHAIN_AT_MOST (1) ||
        !is_wanted (search, hop, SHORTEST_HOP))
      continue;
    KIKU_FOREACH_EDGE (weak, search->graph->weak, hop->strong->to)
    if ((weak->kind & search->variant) && search->off_from[weak->to] <= search->start)
      switch_off (search, weak, hop);
  }
}

static void
search_by (KikuFinder *finder, guint variant)
{
  const KikuPosition *position = finder->position;
  Search search = { finder, position, variant };

  finder->thins = (variant & (KIKU_CHAIN_LOOPS | KIKU_STRONG_IN_SET)) != 0;
  search.graph = kiku_survey_get_graph (&finder->survey, position, variant);
  search.is_wide = (variant & KIKU_STRONG_IN_SET) != 0;
  search.off_from = g_new0 (guint, search.graph->n_nodes);
  search.on_from = g_new0 (guint, search.graph->n_nodes);
  search.hops = g_new (Hop, search.graph->n_nodes + 1);

  for (; search.start < search.graph->n_nodes && !kiku_finder_is_done (finder); search.start++)
    search_from_start (&search);

  g_free (search.off_from);
  g_free (search.on_from);
  g_free (search.hops);
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  guint variant = finder->strategy->variant;

  /* Among all links, a mixed way can hide a loop of one kind, which is rated lower. The chains of
   * that kind would then go round it once for each removal. */
  if (finder->strategy == &kiku_nice_loop) {
    search_by (finder, X_LINKS | KIKU_CHAIN_LOOPS | KIKU_CHAIN_ONLY_LOOPS);
    search_by (finder, XY_LINKS | KIKU_CHAIN_LOOPS | KIKU_CHAIN_ONLY_LOOPS);
  }
  if (!(variant & SUM_LINKS) || position->puzzle->n_cages > 0)
    search_by (finder, variant);
}

#define CHAIN(id, name, rating, variant)                                                           \
  {                                                                                                \
    id, name, rating, variant, find, kiku_chain_draw, kiku_chain_explain, kiku_chain_sum_up,       \
        .is_told_by_links = TRUE, .notate = kiku_chain_notate                                      \
  }

const KikuStrategy kiku_nice_loop =
    CHAIN ("nice-loop", N_ ("Nice Loop"), 65, KIKU_PLAIN_LINKS | KIKU_CHAIN_LOOPS);
const KikuStrategy kiku_x_chain = CHAIN ("x-chain", N_ ("X-Chain"), 66, X_LINKS);
const KikuStrategy kiku_xy_chain = CHAIN ("xy-chain", N_ ("XY-Chain"), 69, XY_LINKS);
const KikuStrategy kiku_aic =
    CHAIN ("aic", N_ ("Alternating Inference Chain"), 71, KIKU_PLAIN_LINKS);
const KikuStrategy kiku_als_xy_wing =
    CHAIN ("als-xy-wing", N_ ("ALS-XY-Wing"), 76, SET_LINKS | KIKU_CHAIN_AT_MOST (3));
const KikuStrategy kiku_als_chain = CHAIN ("als-chain", N_ ("ALS Chain"), 76, SET_LINKS);
const KikuStrategy kiku_grouped_aic =
    CHAIN ("grouped-aic", N_ ("Grouped Chain"), 76, WIDE_LINKS | KIKU_CHAIN_LOOPS);
const KikuStrategy kiku_cage_chain =
    CHAIN ("cage-chain", N_ ("Cage Chain"), 76, WIDE_LINKS | SUM_LINKS | KIKU_CHAIN_LOOPS);
