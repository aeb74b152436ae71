/* Derives sums from regions of known total: the innies and outies of Killer players.
 *
 * A *partition* cuts an area into at most nine *parts* that are each made of whole houses: a grid
 * into its rows, its columns, its boxes or its windows, or the board by which grids a cell is in.
 * A *region* is some parts that cages join together; any others would only repeat what their pieces
 * say. Taking cages from a region leaves its cells that are not in them, less their cells that
 * stick out. Solved cells are left out throughout, with their digits taken off the totals. */

#include "search/kiku-engine-private.h"

#define MAX_PARTS 9
#define MAX_VISITORS (KIKU_MAX_CELLS + KIKU_N_LANES)

/* Longer sums rule out too little to pay for their upkeep. */
#define MAX_TERMS 4

/* The added cells, less the taken ones, come to the total. */
typedef struct {
  KikuCellSet added;
  KikuCellSet taken;
  gint64 total;
} Equation;

/* The unsolved cells of a cage or a part. */
typedef struct {
  KikuCellSet cells;
  int size;
  int total;
} Area;

/* A *visitor* is a cage that reaches into a partition. */
typedef struct {
  guint n_parts;
  Area parts[MAX_PARTS];
  guint neighbours[MAX_PARTS]; /* a bit for each part that shares a cage with this one */
  int n_uncaged[MAX_PARTS];
  guint n_visitors;
  Area visitors[KIKU_MAX_CELLS];

  /* Each visitor's number of cells in all, and in each part. They are read a lane each. */
  guint16 sizes[MAX_VISITORS];
  guint16 sizes_in[MAX_PARTS][MAX_VISITORS];
} Partition;

/* What to do with a cage that lies partly in a region. */
typedef enum {
  LEAVE_INNIES,
  TAKE_OUTIES,
  WHICHEVER_IS_FEWER,
  N_POLICIES,
} Policy;

typedef struct {
  KikuEngine *engine;
  GHashTable *known; /* of Equation, as GBytes */
  gboolean is_possible;
} Deriver;

static Area
unsolved_area (const KikuEngine *engine, KikuCellSet cells, guint total)
{
  Area area = { .total = (int) total };

  KIKU_FOREACH_CELL (cell, cells) {
    if (kiku_has_several (engine->domains[cell])) {
      kiku_cell_set_add (&area.cells, cell);
      area.size++;
    } else {
      area.total -= (int) kiku_digit_set_min (engine->domains[cell]);
    }
  }
  return area;
}

/* Whether @cells all see one another, and are few enough to differ. */
static gboolean
could_be_cage (const KikuPuzzle *puzzle, KikuCellSet cells)
{
  if (kiku_cell_set_count (cells) > 9)
    return FALSE;
  for (guint cell; (cell = kiku_cell_set_pop (&cells)) != KIKU_NO_CELL;)
    if (!kiku_cell_set_is_subset (cells, puzzle->peers[cell]))
      return FALSE;
  return TRUE;
}

static void
add_sum (KikuEngine *engine, const Equation *equation)
{
  KikuDerivedSum sum = { (int) equation->total };

  KIKU_FOREACH_CELL (cell, equation->added)
    sum.cells[sum.n_cells++] = cell;
  sum.n_added = sum.n_cells;
  KIKU_FOREACH_CELL (cell, equation->taken)
    sum.cells[sum.n_cells++] = cell;

  sum.total -= sum.n_added - (sum.n_cells - sum.n_added);
  g_array_append_val (engine->sums, sum);
}

/* A cage says far more than a sum, so an equation becomes one wherever it can. */
static void
add_equation (Deriver *self, Equation equation)
{
  KikuEngine *engine = self->engine;

  if (kiku_cell_set_first (equation.taken) < kiku_cell_set_first (equation.added))
    equation = (Equation){ equation.taken, equation.added, -equation.total };

  if (kiku_cell_set_is_empty (equation.added)) {
    self->is_possible &= equation.total == 0;
    return;
  }

  if (!g_hash_table_add (self->known, g_bytes_new (&equation, sizeof equation)))
    return;

  if (kiku_cell_set_is_empty (equation.taken) && engine->n_groups < engine->max_groups &&
      could_be_cage (engine->puzzle, equation.added))
    self->is_possible &= kiku_engine_add_cage (engine, equation.added, MAX (equation.total, 0));
  else
    add_sum (engine, &equation);
}

/* How many cells in @region each of eight visitors has, from the @first on. */
static inline KikuLanes
count_inside (const Partition *partition, guint first, guint region)
{
  KikuLanes counts = { 0 };

  KIKU_FOREACH_BIT (part, region)
    counts += kiku_lanes_load (&partition->sizes_in[part][first]);
  return counts;
}

static inline gboolean
is_taken (Policy policy, int inside, int outside)
{
  return inside > 0 && (outside == 0 || policy == TAKE_OUTIES ||
                        (policy == WHICHEVER_IS_FEWER && outside < inside));
}

static Equation
subtract_cages (const Partition *partition, guint region, Policy policy)
{
  KikuCellSet cells = KIKU_NO_CELLS;
  KikuCellSet caged = KIKU_NO_CELLS;
  int total = 0;

  KIKU_FOREACH_BIT (part, region) {
    cells = kiku_cell_set_union (cells, partition->parts[part].cells);
    total += partition->parts[part].total;
  }
  for (guint i = 0; i < partition->n_visitors; i++) {
    const Area *cage = &partition->visitors[i];
    int inside = count_inside (partition, i, region)[0];

    if (is_taken (policy, inside, cage->size - inside)) {
      caged = kiku_cell_set_union (caged, cage->cells);
      total -= cage->total;
    }
  }
  return (Equation){ kiku_cell_set_difference (cells, caged),
                     kiku_cell_set_difference (caged, cells), total };
}

/* Whether an equation is, but for a cell or two, the gap in a region that is mostly caged. That is
 * worth having even if long: nothing else says what the gap adds up to, and a search that fills it
 * wrongly can wander for a long time. */
static gboolean
is_gap (int n_cells, int n_uncaged, int n_terms)
{
  return n_uncaged > 0 && n_terms <= n_uncaged + 2 && n_terms <= MIN (n_cells / 2, KIKU_MAX_TERMS);
}

/* Most regions give only long equations, so their lengths are counted before any is built. */
static void
derive_from_region (Deriver *self, const Partition *partition, guint region)
{
  KikuLanes n_caged[N_POLICIES] = { 0 };
  int n_uncaged = 0;
  int n_cells = 0;

  KIKU_FOREACH_BIT (part, region) {
    n_uncaged += partition->n_uncaged[part];
    n_cells += partition->parts[part].size;
  }
  for (guint i = 0; i < partition->n_visitors; i += KIKU_N_LANES) {
    KikuLanes inside = count_inside (partition, i, region);
    KikuLanes outside =
        (kiku_lanes_load (&partition->sizes[i]) - inside) & ~kiku_lanes_empty (inside);
    KikuLanes is_fewer = (KikuLanes) (outside < inside);

    n_caged[LEAVE_INNIES] += inside & ~kiku_lanes_empty (outside);
    n_caged[TAKE_OUTIES] += outside;
    n_caged[WHICHEVER_IS_FEWER] += (outside & is_fewer) | (inside & ~is_fewer);
  }

  for (Policy policy = 0; policy < N_POLICIES; policy++) {
    int n_terms = n_uncaged + (int) kiku_lanes_sum (n_caged[policy]);

    /* Without a cage taken, the equation is just the region's own. */
    if (policy == LEAVE_INNIES && n_terms == n_cells)
      continue;
    if (n_terms <= MAX_TERMS ||
        (policy == WHICHEVER_IS_FEWER && is_gap (n_cells, n_uncaged, n_terms)))
      add_equation (self, subtract_cages (partition, region, policy));
  }
}

static void
add_part (const KikuEngine *engine, Partition *partition, KikuCellSet cells)
{
  const KikuShape *shape = engine->puzzle->shape;
  guint part = partition->n_parts++;

  partition->parts[part] = unsolved_area (
      engine, cells, kiku_cell_set_count (cells) / shape->n_digits * shape->house_sum);
  partition->neighbours[part] = 0;
  partition->n_uncaged[part] = 0;
}

static void
find_visitors (const KikuEngine *engine, Partition *partition)
{
  const KikuPuzzle *puzzle = engine->puzzle;
  guint16 numbers[KIKU_MAX_CELLS] = { 0 }; /* of each cage among the visitors, from 1 */
  guint16 parts[KIKU_MAX_CELLS] = { 0 };   /* of each visitor, a bit for each */

  partition->n_visitors = 0;
  memset (partition->sizes_in, 0, sizeof partition->sizes_in);
  for (guint part = 0; part < partition->n_parts; part++) {
    KIKU_FOREACH_CELL (cell, partition->parts[part].cells) {
      guint cage = kiku_puzzle_cage_of (puzzle, cell);

      if (cage == KIKU_NO_CAGE) {
        partition->n_uncaged[part]++;
        continue;
      }
      if (numbers[cage] == 0) {
        Area area = unsolved_area (engine, puzzle->cages[cage].cells, puzzle->cages[cage].sum);

        partition->visitors[partition->n_visitors] = area;
        partition->sizes[partition->n_visitors] = area.size;
        numbers[cage] = ++partition->n_visitors;
      }
      parts[numbers[cage] - 1] |= 1U << part;
      partition->sizes_in[part][numbers[cage] - 1]++;
    }
  }

  for (guint i = 0; i < partition->n_visitors; i++)
    KIKU_FOREACH_BIT (part, parts[i])
      partition->neighbours[part] |= parts[i];
}

/* Visits every region, and leaves the partition empty for its next use. */
static void
derive_from_partition (Deriver *self, Partition *partition)
{
  gboolean is_joined[1U << MAX_PARTS] = { FALSE };

  find_visitors (self->engine, partition);
  for (guint region = 1; region < 1U << partition->n_parts; region++) {
    guint neighbours = 0;

    if (kiku_has_several (region) && !is_joined[region])
      continue;

    derive_from_region (self, partition, region);
    KIKU_FOREACH_BIT (part, region)
      neighbours |= partition->neighbours[part];
    KIKU_FOREACH_BIT (part, neighbours)
      is_joined[region | 1U << part] = TRUE;
  }
  partition->n_parts = 0;
}

/* A part is the cells that lie in just the same grids. */
static void
partition_board (const KikuEngine *engine, Partition *partition)
{
  const KikuShape *shape = engine->puzzle->shape;

  for (guint grids = 1; grids < 1U << shape->n_grids; grids++) {
    KikuCellSet cells = shape->all_cells;

    for (guint grid = 0; grid < shape->n_grids; grid++)
      cells = (grids >> grid & 1) != 0
                  ? kiku_cell_set_intersection (cells, shape->grids[grid].cell_set)
                  : kiku_cell_set_difference (cells, shape->grids[grid].cell_set);
    if (!kiku_cell_set_is_empty (cells))
      add_part (engine, partition, cells);
  }
}

/* Windows, stated or hidden, never overlap. Diagonals do, so each stands alone. */
static void
derive_from_extras (Deriver *self, Partition *partition)
{
  const KikuShape *shape = self->engine->puzzle->shape;

  for (const KikuHouse *house = shape->houses; house < shape->houses + shape->n_all_houses;
       house++) {
    if (house->kind >= KIKU_HOUSE_DIAGONAL)
      add_part (self->engine, partition, house->cell_set);
    if (house->kind == KIKU_HOUSE_DIAGONAL)
      derive_from_partition (self, partition);
  }
  if (partition->n_parts > 0)
    derive_from_partition (self, partition);
}

/* Adds cages and sums to the engine, at level 0. Returns FALSE if one of them is impossible. */
gboolean
kiku_engine_derive_sums (KikuEngine *self)
{
  const KikuShape *shape = self->puzzle->shape;
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree Partition *partition = g_new (Partition, 1);
  Deriver deriver = { self, known, TRUE };

  partition->n_parts = 0;
  memset (partition->sizes, 0, sizeof partition->sizes);
  partition_board (self, partition);
  derive_from_partition (&deriver, partition);

  for (guint grid = 0; grid < shape->n_grids; grid++) {
    for (KikuHouseKind kind = KIKU_HOUSE_ROW; kind <= KIKU_HOUSE_BOX; kind++) {
      for (guint i = 0; i < shape->n_digits; i++)
        add_part (self, partition, shape->houses[shape->grids[grid].houses[kind][i]].cell_set);
      derive_from_partition (&deriver, partition);
    }
  }
  derive_from_extras (&deriver, partition);
  return deriver.is_possible;
}
