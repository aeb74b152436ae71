#include "slips.h"
#include "repair/kiku-diagnosis-private.h"

/* Each planter draws a place at random, and gives NULL if the slip cannot be made there. */
#define MAX_DRAWS 200

static guint
draw (GRand *random, guint n)
{
  return g_rand_int_range (random, 0, (int) n);
}

static KikuPuzzle *
with_two_cages (const KikuPuzzle *puzzle, guint a, KikuCage first, guint b, KikuCage second)
{
  g_autoptr (KikuPuzzle) half = kiku_puzzle_with_cage (puzzle, a, &first);

  return kiku_puzzle_with_cage (half, b, kiku_cell_set_is_empty (second.cells) ? NULL : &second);
}

/* A cage takes one cell of the cage beside it, or all. Then it has both sums, or just its own. */
static KikuPuzzle *
overrun (GRand *random, const KikuPuzzle *puzzle, gboolean takes_all)
{
  static const int sides[4][2] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  const int *side = sides[draw (random, 4)];
  guint cell = draw (random, kiku_puzzle_get_n_cells (puzzle));
  guint next = kiku_shape_get_neighbour (kiku_puzzle_peek_shape (puzzle), cell, side[0], side[1]);
  guint a = kiku_puzzle_find_cage (puzzle, cell);
  guint b = next != KIKU_NO_CELL ? kiku_puzzle_find_cage (puzzle, next) : KIKU_NO_CAGE;
  KikuCage taker, giver;
  KikuCellSet taken;

  if (a == b || a == KIKU_NO_CAGE || b == KIKU_NO_CAGE)
    return NULL;

  taker = *kiku_puzzle_get_cage (puzzle, a);
  giver = *kiku_puzzle_get_cage (puzzle, b);
  taken = takes_all ? giver.cells : kiku_cell_set_of (next);
  taker.cells = kiku_cell_set_union (taker.cells, taken);
  giver.cells = kiku_cell_set_difference (giver.cells, taken);
  if (takes_all && g_rand_boolean (random))
    taker.sum += giver.sum;
  return with_two_cages (puzzle, a, taker, b, giver);
}

static KikuPuzzle *
swap_sums (GRand *random, const KikuPuzzle *puzzle)
{
  guint a = draw (random, kiku_puzzle_get_n_cages (puzzle));
  guint b = draw (random, kiku_puzzle_get_n_cages (puzzle));
  const KikuCage *first = kiku_puzzle_get_cage (puzzle, a);
  const KikuCage *second = kiku_puzzle_get_cage (puzzle, b);

  return with_two_cages (puzzle, a, (KikuCage){ second->sum, first->cells }, b,
                         (KikuCage){ first->sum, second->cells });
}

/* A row of one grid, or of the whole canvas. Returns its length. */
static guint
draw_row (GRand *random, const KikuShape *shape, guint *cells)
{
  guint n_digits = kiku_shape_get_n_digits (shape);
  guint grid = draw (random, kiku_shape_get_n_grids (shape));
  guint first = kiku_shape_get_grid_cell (shape, grid, draw (random, n_digits) * n_digits);
  gboolean is_across = g_rand_boolean (random);
  guint length = 0;

  for (guint cell = 0; cell < kiku_shape_get_n_cells (shape); cell++)
    if (kiku_shape_get_row (shape, cell) == kiku_shape_get_row (shape, first) &&
        (is_across || (cell >= first && cell < first + n_digits)))
      cells[length++] = cell;
  return length;
}

/* A blank is typed too many or a cell too few, and whatever is pushed out of the run is lost. */
static KikuPuzzle *
shift (GRand *random, const KikuPuzzle *puzzle, gboolean is_whole)
{
  guint cells[KIKU_MAX_CELLS] = { 0 };
  guint length = draw_row (random, kiku_puzzle_peek_shape (puzzle), cells);
  guint first = is_whole ? 0 : draw (random, length);
  guint last = is_whole || g_rand_boolean (random) ? length - 1 : draw (random, length);
  gboolean is_late = g_rand_boolean (random);
  const guint8 *right = kiku_puzzle_get_givens (puzzle);
  g_autofree guint8 *typed = g_memdup2 (right, kiku_puzzle_get_n_cells (puzzle));
  guint n_moved = 0;

  for (guint i = first; i <= last; i++) {
    gboolean is_blank = i == (is_late ? first : last);

    typed[cells[i]] = is_blank ? 0 : right[cells[is_late ? i - 1 : i + 1]];
    n_moved += typed[cells[i]] != 0;
  }
  return n_moved > 0 ? kiku_puzzle_with_givens (puzzle, typed) : NULL;
}

static KikuPuzzle *
swap_clues (GRand *random, const KikuPuzzle *puzzle)
{
  guint a = draw (random, kiku_puzzle_get_n_cells (puzzle));
  guint b = draw (random, kiku_puzzle_get_n_cells (puzzle));
  const guint8 *givens = kiku_puzzle_get_givens (puzzle);
  g_autoptr (KikuPuzzle) half = kiku_puzzle_with_given (puzzle, a, givens[b]);

  return givens[a] != 0 && givens[b] != 0 ? kiku_puzzle_with_given (half, b, givens[a]) : NULL;
}

/* Nobody slips a clue into a Killer that has none. */
static KikuPuzzle *
plant_one_of (GRand *random, const KikuPuzzle *puzzle, guint n_slips)
{
  guint choice = draw (random, MISTAKE_MISSING_CLUE + n_slips);

  if (choice >= MISTAKE_MISSING_CLUE)
    return plant_slip (random, puzzle, choice - MISTAKE_MISSING_CLUE);
  if (choice == MISTAKE_STRAY_CLUE && kiku_puzzle_count_givens (puzzle) == 0)
    return NULL;
  return plant_mistake (random, puzzle, choice);
}

static KikuPuzzle *
plant_two (GRand *random, const KikuPuzzle *puzzle, guint n_slips)
{
  g_autoptr (KikuPuzzle) once = plant_one_of (random, puzzle, n_slips);
  g_autoptr (KikuPuzzle) twice = once != NULL ? plant_one_of (random, once, n_slips) : NULL;

  if (twice == NULL ||
      kiku_cell_set_intersects (find_changes (once, puzzle), find_changes (twice, once)))
    return NULL;
  return g_steal_pointer (&twice);
}

static KikuPuzzle *
try_slip (GRand *random, const KikuPuzzle *puzzle, Slip slip)
{
  switch (slip) {
  case SLIP_DRAGGED_CELL:
  case SLIP_MERGED_CAGES:
    return overrun (random, puzzle, slip == SLIP_MERGED_CAGES);
  case SLIP_SWAPPED_SUMS:
    return swap_sums (random, puzzle);
  case SLIP_MISSING_CAGE:
    return kiku_puzzle_with_cage (puzzle, draw (random, kiku_puzzle_get_n_cages (puzzle)), NULL);
  case SLIP_SHIFTED_ROW:
  case SLIP_SHIFTED_PART:
    return shift (random, puzzle, slip == SLIP_SHIFTED_ROW);
  case SLIP_SWAPPED_CLUES:
    return swap_clues (random, puzzle);
  case SLIP_ONE_SMALL:
    return plant_one_of (random, puzzle, 0);
  default:
    return plant_two (random, puzzle, slip == SLIP_ANY_TWO ? SLIP_TWO_SMALL : 0);
  }
}

KikuPuzzle *
plant_slip (GRand *random, const KikuPuzzle *puzzle, Slip slip)
{
  if (slip <= SLIP_MISSING_CAGE ? kiku_puzzle_get_n_cages (puzzle) == 0
                                : slip < SLIP_TWO_SMALL && kiku_puzzle_count_givens (puzzle) == 0)
    return NULL;

  for (guint i = 0; i < MAX_DRAWS; i++) {
    g_autoptr (KikuPuzzle) copy = try_slip (random, puzzle, slip);

    if (copy != NULL && !kiku_puzzle_equal (copy, puzzle))
      return g_steal_pointer (&copy);
  }
  return NULL;
}

KikuPuzzle *
plant_three (GRand *random, const KikuPuzzle *puzzle)
{
  g_autoptr (KikuPuzzle) twice = plant_slip (random, puzzle, SLIP_TWO_SMALL);

  return twice != NULL ? plant_slip (random, twice, SLIP_ONE_SMALL) : NULL;
}

static gboolean
can_be_solved (const KikuPuzzle *puzzle, KikuPart part)
{
  g_autoptr (KikuPuzzle) alone = kiku_part_to_puzzle (part, puzzle);
  guint64 n_found = 0;

  g_assert_true (kiku_search (alone, 1, NULL, NULL, &n_found, NULL, NULL));
  return n_found > 0;
}

gboolean
is_irreducible (const KikuDiagnosis *diagnosis)
{
  const KikuPart whole = diagnosis->contradiction;
  gboolean holds = !can_be_solved (diagnosis->puzzle, whole);

  KIKU_FOREACH_CELL (cell, whole.givens)
    holds &= can_be_solved (
        diagnosis->puzzle,
        kiku_part_difference (whole, (KikuPart){ .givens = kiku_cell_set_of (cell) }));
  KIKU_FOREACH_CELL (cage, whole.cages)
    holds &= can_be_solved (
        diagnosis->puzzle,
        kiku_part_difference (whole, (KikuPart){ .cages = kiku_cell_set_of (cage) }));
  return holds;
}

int
find_true_repair (const KikuDiagnosis *diagnosis, const KikuPuzzle *original)
{
  for (guint i = 0; i < kiku_diagnosis_get_n_repairs (diagnosis); i++)
    if (kiku_puzzle_equal (kiku_fix_get_repaired (kiku_diagnosis_get_repair (diagnosis, i)),
                           original))
      return (int) i;
  return -1;
}

static KikuCage
find_cage (const KikuPuzzle *puzzle, guint cell)
{
  guint index = kiku_puzzle_find_cage (puzzle, cell);

  return index != KIKU_NO_CAGE ? *kiku_puzzle_get_cage (puzzle, index) : (KikuCage){ 0 };
}

KikuCellSet
find_changes (const KikuPuzzle *puzzle, const KikuPuzzle *original)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (puzzle); cell++) {
    KikuCage now = find_cage (puzzle, cell);
    KikuCage then = find_cage (original, cell);

    if (kiku_puzzle_get_given (puzzle, cell) != kiku_puzzle_get_given (original, cell) ||
        !kiku_cage_equal (&now, &then))
      kiku_cell_set_add (&cells, cell);
  }
  return cells;
}
