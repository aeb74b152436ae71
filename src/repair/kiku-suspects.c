/* Finds every fix. A suspect is a given or a cage that could be to blame. The others are cleared
 * only by proof, so no true fix is ever lost. */

#include "core/kiku-fault.h"
#include "core/kiku-position.h"
#include "repair/kiku-census-private.h"
#include "repair/kiku-inquiry-private.h"

typedef struct {
  KikuCellSet givens;
  KikuCellSet cages; /* by their first cells, which differ unless cages overlap */
  gint64 shortfall;  /* what the cages lack of the total of a board that they cover, or 0 */
} Suspects;

static Suspects
suspect_everything (const KikuPuzzle *puzzle)
{
  Suspects suspects = { 0 };

  for (guint cell = 0; cell < puzzle->shape->n_cells; cell++)
    if (puzzle->givens[cell] != 0)
      kiku_cell_set_add (&suspects.givens, cell);
  for (guint cage = 0; cage < puzzle->n_cages; cage++)
    kiku_cell_set_add (&suspects.cages, kiku_cell_set_first (puzzle->cages[cage].cells));
  return suspects;
}

/* A fix must mend every fault, so it has a part in each. */
static void
narrow_by_faults (Suspects *suspects, const KikuPuzzle *puzzle)
{
  g_autoptr (GPtrArray) faults = kiku_puzzle_list_faults (puzzle, NULL);

  for (guint i = 0; i < faults->len; i++) {
    KikuFaultKind kind = kiku_fault_get_kind (faults->pdata[i]);
    KikuCellSet cells = *kiku_fault_get_cells (faults->pdata[i]);
    gboolean is_repeat = kind == KIKU_FAULT_REPEAT_IN_HOUSE || kind == KIKU_FAULT_REPEAT_IN_CAGE;
    gboolean blames_given = is_repeat || kind == KIKU_FAULT_SUM_OUT_OF_REACH;
    gboolean blames_sum =
        kind == KIKU_FAULT_SUM_OUT_OF_RANGE || kind == KIKU_FAULT_SUM_OUT_OF_REACH;

    suspects->givens =
        kiku_cell_set_intersection (suspects->givens, blames_given ? cells : KIKU_NO_CELLS);
    suspects->cages =
        kiku_cell_set_intersection (suspects->cages, blames_sum ? cells : KIKU_NO_CELLS);
  }
}

/* Where cages cover the board, a right total clears every sum, and a wrong one every given. */
static void
narrow_by_total (Suspects *suspects, const KikuPuzzle *puzzle)
{
  KikuCellSet covered;

  kiku_puzzle_add_up_cages (puzzle, &covered);
  if (!kiku_cell_set_equal (covered, puzzle->shape->all_cells))
    return;

  suspects->shortfall = (gint64) puzzle->shape->n_cells / 9 * KIKU_HOUSE_SUM;
  for (guint cage = 0; cage < puzzle->n_cages; cage++)
    suspects->shortfall -= puzzle->cages[cage].sum;

  if (suspects->shortfall == 0)
    suspects->cages = KIKU_NO_CELLS;
  else
    suspects->givens = KIKU_NO_CELLS;
}

static guint64
count_solutions (const KikuInquiry *self, const KikuPuzzle *puzzle, guint limit)
{
  guint64 n_found = 0;

  kiku_search (puzzle, limit, NULL, NULL, &n_found, self->cancellable, NULL);
  return n_found;
}

static KikuCellSet
find_empty_neighbours (const KikuPuzzle *puzzle, guint cell)
{
  KikuCellSet neighbours = KIKU_NO_CELLS;

  for (int down = -1; down <= 1; down++) {
    for (int right = -1; right <= 1; right++) {
      guint next = kiku_shape_get_neighbour (puzzle->shape, cell, down, right);

      if (next != KIKU_NO_CELL && puzzle->givens[next] == 0)
        kiku_cell_set_add (&neighbours, next);
    }
  }
  return neighbours;
}

/* Whatever is done about a given, the result is the puzzle without it and with at most one more. */
static void
try_given (KikuInquiry *self, guint cell)
{
  g_autoptr (KikuPuzzle) without = kiku_puzzle_with_given (self->puzzle, cell, 0);
  KikuDigitSet given = kiku_digit_set_of (self->puzzle->givens[cell]);
  KikuDigitSet digits[KIKU_MAX_CELLS] = { 0 };

  digits[cell] = KIKU_ALL_DIGITS & ~given;
  KIKU_FOREACH_CELL (neighbour, find_empty_neighbours (self->puzzle, cell))
    digits[neighbour] = given;

  if (kiku_keep_deciding_digits (without, digits, self->cancellable))
    g_ptr_array_add (self->fixes, kiku_fix_new_for_given (self->puzzle, cell, cell, 0));

  for (guint place = 0; place < without->shape->n_cells; place++)
    KIKU_FOREACH_DIGIT (digit, digits[place])
      g_ptr_array_add (self->fixes, kiku_fix_new_for_given (self->puzzle, cell, place, digit));
}

static void
try_sum (KikuInquiry *self, guint cage, guint sum)
{
  g_autoptr (KikuFix) fix = kiku_fix_new_for_cage (self->puzzle, cage, sum);

  if (count_solutions (self, fix->repaired, 2) == 1)
    g_ptr_array_add (self->fixes, g_steal_pointer (&fix));
}

static gboolean
is_solvable_without (const KikuInquiry *self, guint cage)
{
  g_autoptr (KikuPuzzle) without = kiku_puzzle_with_cage (self->puzzle, cage, NULL);

  return self->status == KIKU_STATUS_SEVERAL || count_solutions (self, without, 1) > 0;
}

static void
try_cage (KikuInquiry *self, guint index, gint64 shortfall)
{
  const KikuCage *cage = &self->puzzle->cages[index];
  guint size = kiku_cage_get_size (cage);

  if (shortfall == 0 && !is_solvable_without (self, index))
    return;

  for (guint sum = kiku_cage_min_sum (size); sum <= kiku_cage_max_sum (size); sum++)
    if (shortfall != 0 ? sum == cage->sum + shortfall : sum != cage->sum)
      try_sum (self, index, sum);
}

void
kiku_inquiry_find_fixes (KikuInquiry *self)
{
  Suspects suspects = suspect_everything (self->puzzle);
  guint n_suspects;
  guint n_done = 0;

  narrow_by_faults (&suspects, self->puzzle);
  narrow_by_total (&suspects, self->puzzle);
  n_suspects = kiku_cell_set_count (suspects.givens) + kiku_cell_set_count (suspects.cages);

  KIKU_FOREACH_CELL (cell, suspects.givens) {
    if (kiku_inquiry_is_stopped (self))
      return;
    try_given (self, cell);
    kiku_inquiry_report (self, ++n_done, n_suspects);
  }
  KIKU_FOREACH_CELL (cell, suspects.cages) {
    if (kiku_inquiry_is_stopped (self))
      return;
    try_cage (self, kiku_puzzle_cage_of (self->puzzle, cell), suspects.shortfall);
    kiku_inquiry_report (self, ++n_done, n_suspects);
  }
}

KikuCellSet
kiku_inquiry_find_open_cells (const KikuInquiry *self)
{
  g_autoptr (KikuPosition) position = kiku_position_new (self->puzzle);
  KikuDigitSet digits[KIKU_MAX_CELLS] = { 0 };
  KikuCellSet open = KIKU_NO_CELLS;

  for (guint cell = 0; cell < self->puzzle->shape->n_cells; cell++)
    digits[cell] = kiku_position_get_candidates (position, cell);

  kiku_keep_deciding_digits (self->puzzle, digits, self->cancellable);
  for (guint cell = 0; cell < self->puzzle->shape->n_cells; cell++)
    if (digits[cell] != 0)
      kiku_cell_set_add (&open, cell);
  return open;
}
