#include "plant.h"

/* A wrong sum is out by at most this much. */
#define MAX_SUM_ERROR 10

static guint
pick_cell (GRand *random, KikuCellSet cells)
{
  int count = (int) kiku_cell_set_count (cells);

  for (int skip = count > 0 ? g_rand_int_range (random, 0, count) : 0; skip > 0; skip--)
    kiku_cell_set_pop (&cells);
  return kiku_cell_set_first (cells);
}

static KikuCellSet
find_cells (const KikuPuzzle *puzzle, gboolean given)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (puzzle); cell++)
    if ((kiku_puzzle_get_given (puzzle, cell) != 0) == given)
      kiku_cell_set_add (&cells, cell);
  return cells;
}

static KikuPuzzle *
misplace (GRand *random, const KikuPuzzle *puzzle, guint cell)
{
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);
  g_autoptr (KikuPuzzle) without = kiku_puzzle_with_given (puzzle, cell, 0);
  KikuCellSet around = KIKU_NO_CELLS;
  guint place;

  for (int i = 0; i < 9; i++) {
    guint next = kiku_shape_get_neighbour (shape, cell, i / 3 - 1, i % 3 - 1);

    if (next != KIKU_NO_CELL && kiku_puzzle_get_given (puzzle, next) == 0)
      kiku_cell_set_add (&around, next);
  }

  place = pick_cell (random, around);
  if (place == KIKU_NO_CELL)
    return NULL;
  return kiku_puzzle_with_given (without, place, kiku_puzzle_get_given (puzzle, cell));
}

static KikuPuzzle *
miscopy_sum (GRand *random, const KikuPuzzle *puzzle)
{
  guint index = g_rand_int_range (random, 0, (int) kiku_puzzle_get_n_cages (puzzle));
  KikuCage cage = *kiku_puzzle_get_cage (puzzle, index);
  int right = (int) cage.sum;
  int wrong = g_rand_int_range (random, MAX (right - MAX_SUM_ERROR, 1), right + MAX_SUM_ERROR);

  cage.sum = wrong < right ? wrong : wrong + 1;
  return kiku_puzzle_with_cage (puzzle, index, &cage);
}

KikuPuzzle *
plant_mistake (GRand *random, const KikuPuzzle *puzzle, Mistake mistake)
{
  guint cell;
  guint digit;

  if (mistake == MISTAKE_WRONG_SUM)
    return kiku_puzzle_get_n_cages (puzzle) > 0 ? miscopy_sum (random, puzzle) : NULL;

  cell = pick_cell (random, find_cells (puzzle, mistake != MISTAKE_STRAY_CLUE));
  if (cell == KIKU_NO_CELL)
    return NULL;
  if (mistake == MISTAKE_WRONG_CELL)
    return misplace (random, puzzle, cell);
  if (mistake == MISTAKE_MISSING_CLUE)
    return kiku_puzzle_with_given (puzzle, cell, 0);

  do
    digit = g_rand_int_range (random, 1, 10);
  while (digit == kiku_puzzle_get_given (puzzle, cell));
  return kiku_puzzle_with_given (puzzle, cell, digit);
}

int
find_true_fix (const KikuDiagnosis *diagnosis, const KikuPuzzle *original)
{
  for (guint i = 0; i < kiku_diagnosis_get_n_fixes (diagnosis); i++)
    if (kiku_puzzle_equal (kiku_fix_get_repaired (kiku_diagnosis_get_fix (diagnosis, i)), original))
      return (int) i;
  return -1;
}

guint
find_changed_cell (const KikuPuzzle *puzzle, const KikuPuzzle *original)
{
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (puzzle); cell++)
    if (kiku_puzzle_get_given (puzzle, cell) != kiku_puzzle_get_given (original, cell))
      return cell;
  return KIKU_NO_CELL;
}

KikuPuzzle *
generate_numbered (KikuKind kind, guint series, guint number)
{
  guint n_levels = KIKU_N_LEVELS - !kiku_kind_has_level (kind, KIKU_LEVEL_MASTER);
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, number % n_levels, series, number, NULL);

  return kiku_generate (recipe, NULL, NULL);
}
