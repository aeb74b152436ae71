/* Finds contradictions by taking givens and cages away for as long as no solution appears. Which
 * one is left depends on the order, so that is tried from several places on the board. */

#include "core/kiku-fault.h"
#include "core/kiku-puzzle-private.h"
#include "repair/kiku-contradiction-private.h"

/* Mistakes are few, so more faults than this say nothing new. */
#define MAX_FAULTS 24

/* Steps of this many cells spread over any board, and come to every cell. */
#define STRIDE 31

/* One given or one cage. */
typedef struct {
  KikuPart part;
  guint distance;
} Item;

static guint
square_distance (const KikuShape *shape, guint a, guint b)
{
  int down = shape->cells[a].row - shape->cells[b].row;
  int right = shape->cells[a].column - shape->cells[b].column;

  return down * down + right * right;
}

static void
add_item (GArray *items, const KikuPuzzle *puzzle, KikuPart part, guint centre)
{
  Item item = { part };

  KIKU_FOREACH_CELL (cell, kiku_part_get_cells (part, puzzle))
    item.distance = MAX (item.distance, square_distance (puzzle->shape, cell, centre));
  g_array_append_val (items, item);
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return (int) ((const Item *) b)->distance - (int) ((const Item *) a)->distance;
}

/* The farthest from @centre comes first. */
static GArray *
list_items (const KikuPuzzle *puzzle, KikuPart part, guint centre)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  KIKU_FOREACH_CELL (cell, part.givens)
    add_item (items, puzzle, (KikuPart){ .givens = kiku_cell_set_of (cell) }, centre);
  KIKU_FOREACH_CELL (cage, part.cages)
    add_item (items, puzzle, (KikuPart){ .cages = kiku_cell_set_of (cage) }, centre);
  g_array_sort (items, compare_items);
  return items;
}

gboolean
kiku_is_contradiction (KikuEffort *effort, const KikuPuzzle *puzzle, KikuPart part)
{
  g_autoptr (KikuPuzzle) alone = kiku_part_to_puzzle (part, puzzle);

  return kiku_effort_refutes (effort, alone);
}

/* Items go in handfuls, which grow while they can be spared and dwindle when they cannot. */
KikuPart
kiku_shrink_contradiction (KikuEffort *effort,
                           const KikuPuzzle *puzzle,
                           KikuPart contradiction,
                           guint centre)
{
  g_autoptr (GArray) items = list_items (puzzle, contradiction, centre);
  guint handful = MAX (items->len / 4, 1);

  for (guint next = 0; next < items->len && !kiku_effort_is_over (effort);) {
    guint end = MIN (next + handful, items->len);
    KikuPart rest = contradiction;

    for (guint i = next; i < end; i++)
      rest = kiku_part_difference (rest, g_array_index (items, Item, i).part);

    if (kiku_is_contradiction (effort, puzzle, rest)) {
      contradiction = rest;
      next = end;
      handful += handful / 2 + 1;
    } else if (end == next + 1) {
      next = end;
      handful = 1;
    } else {
      handful = (end - next) / 2;
    }
  }
  return contradiction;
}

static int
compare_sizes (gconstpointer a, gconstpointer b, gpointer puzzle)
{
  return (int) kiku_cell_set_count (kiku_part_get_cells (*(const KikuPart *) a, puzzle)) -
         (int) kiku_cell_set_count (kiku_part_get_cells (*(const KikuPart *) b, puzzle));
}

static gboolean
keep_if_smaller (KikuPart *smallest, KikuPart part, const KikuPuzzle *puzzle)
{
  gboolean is_smaller = compare_sizes (&part, smallest, (gpointer) puzzle) < 0;

  if (is_smaller)
    *smallest = part;
  return is_smaller;
}

/* A smaller one lacks some item of this one, and may lie anywhere. So each item is left out in turn
 * and the rest of the board is shrunk towards it, for as long as that brings a gain. */
static KikuPart
try_without_each (KikuEffort *effort, const KikuPuzzle *puzzle, KikuPart smallest)
{
  g_autoptr (GArray) items = list_items (puzzle, smallest, 0);

  for (guint i = 0; i < items->len && !kiku_effort_is_over (effort); i++) {
    KikuPart item = g_array_index (items, Item, i).part;
    KikuPart rest = kiku_part_difference (kiku_part_whole (puzzle), item);
    guint centre = kiku_cell_set_first (kiku_part_get_cells (item, puzzle));

    if (kiku_is_contradiction (effort, puzzle, rest) &&
        keep_if_smaller (&smallest, kiku_shrink_contradiction (effort, puzzle, rest, centre),
                         puzzle))
      return try_without_each (effort, puzzle, smallest);
  }
  return smallest;
}

KikuPart
kiku_find_smaller_contradiction (KikuEffort *effort, const KikuPuzzle *puzzle, KikuPart smallest)
{
  const guint n_cells = puzzle->shape->n_cells;
  KikuPart whole = kiku_part_whole (puzzle);

  smallest = try_without_each (effort, puzzle, smallest);
  for (guint i = 0; i < n_cells && !kiku_effort_is_over (effort); i++) {
    KikuPart part = kiku_shrink_contradiction (effort, puzzle, whole, i * STRIDE % n_cells);

    if (keep_if_smaller (&smallest, part, puzzle))
      smallest = try_without_each (effort, puzzle, smallest);
  }
  return smallest;
}

/* An item that is needed stays so as others go, so one pass is enough. */
KikuPart
kiku_pare_contradiction (KikuEffort *effort, const KikuPuzzle *puzzle, KikuPart contradiction)
{
  g_autoptr (GArray) items = list_items (puzzle, contradiction, 0);

  for (guint i = 0; i < items->len && !kiku_effort_is_over (effort); i++) {
    KikuPart rest = kiku_part_difference (contradiction, g_array_index (items, Item, i).part);
    g_autoptr (KikuPuzzle) alone = kiku_part_to_puzzle (rest, puzzle);

    if (kiku_effort_count (effort, alone, 1) == 0)
      contradiction = rest;
  }
  return contradiction;
}

/* The givens in @cells, and the cages that reach into them. */
static KikuPart
find_part_at (const KikuPuzzle *puzzle, KikuCellSet cells)
{
  KikuPart part = { kiku_cell_set_intersection (kiku_part_whole (puzzle).givens, cells) };

  for (guint cage = 0; cage < puzzle->n_cages; cage++)
    if (kiku_cell_set_intersects (puzzle->cages[cage].cells, cells))
      kiku_cell_set_add (&part.cages, cage);
  return part;
}

static void
add_from_faults (GArray *found, KikuEffort *effort, const KikuPuzzle *puzzle)
{
  g_autoptr (GPtrArray) faults = kiku_puzzle_list_faults (puzzle, NULL);

  for (guint i = 0; i < MIN (faults->len, MAX_FAULTS); i++) {
    KikuCellSet cells = *kiku_fault_get_cells (faults->pdata[i]);
    KikuPart part = kiku_shrink_contradiction (effort, puzzle, find_part_at (puzzle, cells),
                                               kiku_cell_set_first (cells));

    g_array_append_val (found, part);
  }
}

/* After the first, only boxes that the smallest so far reaches into are worth a try. */
static void
add_from_boxes (GArray *found, KikuEffort *effort, const KikuPuzzle *puzzle)
{
  const KikuShape *shape = puzzle->shape;
  KikuPart whole = kiku_part_whole (puzzle);
  KikuPart smallest = whole;

  for (const KikuHouse *box = shape->houses; box < shape->houses + shape->n_houses; box++) {
    KikuPart part;

    if ((box->kind != KIKU_HOUSE_BOX && box->kind != KIKU_HOUSE_REGION) ||
        !kiku_cell_set_intersects (box->cell_set, kiku_part_get_cells (smallest, puzzle)))
      continue;

    part = kiku_shrink_contradiction (effort, puzzle, whole, box->cells[shape->n_digits / 2]);
    g_array_append_val (found, part);
    if (compare_sizes (&part, &smallest, (gpointer) puzzle) < 0)
      smallest = part;
  }
  if (found->len == 0)
    g_array_append_val (found, whole);
}

GArray *
kiku_find_contradictions (KikuEffort *effort, const KikuPuzzle *puzzle)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (KikuPart));

  add_from_faults (found, effort, puzzle);
  if (found->len == 0)
    add_from_boxes (found, effort, puzzle);
  g_array_sort_with_data (found, compare_sizes, (gpointer) puzzle);
  return found;
}
