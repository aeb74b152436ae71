/* Generated puzzles of each kind and level against their definitions in docs/generation.md. The
 * step solver judges them here, where the generator uses sweeps. */

#include "logic/check.h"
#include "logic/kiku-sweep-private.h"
#include "support/counter.h"

#define SINGLES "hidden-single naked-single"
#define LOCKED " pointing claiming"
#define SUBSETS " naked-pair hidden-pair naked-triple hidden-triple"
#define ADVANCED                                                                                   \
  " naked-quad hidden-quad x-wing swordfish jellyfish skyscraper two-string-kite turbot-fish"      \
  " xy-wing xyz-wing w-wing simple-coloring"
#define CAGES_EASY SINGLES " cage-combinations innie-outie"
#define CAGES_MEDIUM CAGES_EASY LOCKED " innie-outie-wide"
#define CAGES_HARD CAGES_MEDIUM SUBSETS " cage-overlap"

/* Without cages, and with them. */
static const char *const techniques[2][KIKU_N_LEVELS] = {
  { "hidden-single", SINGLES, SINGLES LOCKED SUBSETS, SINGLES LOCKED SUBSETS ADVANCED,
    SINGLES LOCKED SUBSETS ADVANCED " x-chain xy-chain aic" },
  { CAGES_EASY, CAGES_MEDIUM, CAGES_HARD,
    CAGES_HARD ADVANCED " innies-outies innie-outie-difference" },
};

static const char *
get_techniques (const KikuPuzzle *puzzle, KikuLevel level)
{
  return techniques[kiku_puzzle_get_n_cages (puzzle) > 0][level];
}

static gboolean
is_finished_by (KikuPuzzle *puzzle, KikuLevel level)
{
  g_autoptr (KikuSolver) solver = solver_of (get_techniques (puzzle, level));
  g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
  g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_NONE, NULL, NULL);

  return kiku_path_is_solved (path);
}

static KikuPosition *
sweep_shuffled (KikuPuzzle *puzzle, KikuLevel level, GRand *random)
{
  g_autoptr (GPtrArray) rest = strategies_of (get_techniques (puzzle, level));
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  KikuPosition *position = kiku_position_new (puzzle);

  while (rest->len > 0)
    g_ptr_array_add (order,
                     g_ptr_array_steal_index (rest, g_rand_int_range (random, 0, (int) rest->len)));
  kiku_sweep (position, (const KikuStrategy **) order->pdata, order->len, NULL);
  return position;
}

/* Each lower level gets stuck, and in the same position whatever the order of its techniques. */
static void
check_level (KikuPuzzle *puzzle, KikuLevel level, GRand *random)
{
  g_assert_true (is_finished_by (puzzle, level));
  g_assert_false (level > KIKU_LEVEL_EASY && is_finished_by (puzzle, level - 1));

  for (KikuLevel each = 0; each <= level; each++) {
    g_autoptr (KikuPosition) end = sweep_shuffled (puzzle, each, random);
    g_autoptr (KikuPosition) again = sweep_shuffled (puzzle, each, random);

    g_assert_true (positions_equal (end, again));
    g_assert_cmpint (kiku_position_is_complete (end), ==, each == level);
  }
}

static KikuStatus
get_status (KikuPuzzle *puzzle)
{
  g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);

  return kiku_verdict_get_status (verdict);
}

/* What the cages inside a house leave of it makes one more cage. That changes no solution, and
 * saves the plain counter hours on a Killer Samurai. */
static guint
count_with_leftovers (KikuPuzzle *puzzle)
{
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);
  g_autoptr (KikuPuzzle) fuller = kiku_puzzle_ref (puzzle);

  for (guint house = 0; house < kiku_shape_get_n_houses (shape); house++) {
    KikuCage leftover = { 45, *kiku_shape_get_house_cells (shape, house) };

    for (guint i = 0; i < kiku_puzzle_get_n_cages (puzzle); i++) {
      const KikuCage *cage = kiku_puzzle_get_cage (puzzle, i);

      if (kiku_cell_set_is_subset (cage->cells, leftover.cells)) {
        leftover.sum -= cage->sum;
        leftover.cells = kiku_cell_set_difference (leftover.cells, cage->cells);
      }
    }
    if (leftover.sum > 0 && leftover.sum < 45) {
      g_autoptr (KikuPuzzle) before = fuller;

      fuller = kiku_puzzle_with_cage (before, KIKU_NO_CAGE, &leftover);
    }
  }
  return count_plainly (fuller, 2);
}

/* The cell that a half turn of the canvas takes @cell to. */
static guint
turn (const KikuShape *shape, guint cell)
{
  guint last = kiku_shape_get_size (shape) - 1;

  return kiku_shape_get_cell_at (shape, (int) (last - kiku_shape_get_row (shape, cell)),
                                 (int) (last - kiku_shape_get_column (shape, cell)));
}

static void
check_symmetry (const KikuPuzzle *puzzle)
{
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);

  for (guint cell = 0; cell < kiku_shape_get_n_cells (shape); cell++) {
    g_assert_cmpint (kiku_puzzle_get_given (puzzle, cell) != 0, ==,
                     kiku_puzzle_get_given (puzzle, turn (shape, cell)) != 0);

    KIKU_FOREACH_CELL (peer, *kiku_puzzle_get_peers (puzzle, cell))
      g_assert_cmpint (kiku_puzzle_find_cage (puzzle, cell) == kiku_puzzle_find_cage (puzzle, peer),
                       ==,
                       kiku_puzzle_find_cage (puzzle, turn (shape, cell)) ==
                           kiku_puzzle_find_cage (puzzle, turn (shape, peer)));
  }
}

static void
check_set_number_of_clues (const KikuPuzzle *puzzle, KikuLevel level)
{
  static const guint n_clues[2][2] = { { 38, 30 }, { 160, 125 } };
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);
  gboolean is_samurai = kiku_shape_get_n_grids (shape) > 1;

  g_assert_cmpuint (kiku_puzzle_count_givens (puzzle), ==, n_clues[is_samurai][level]);
  for (guint house = 0; house < kiku_shape_get_n_houses (shape); house++) {
    guint count = 0;

    KIKU_FOREACH_CELL (cell, *kiku_shape_get_house_cells (shape, house))
      count += kiku_puzzle_get_given (puzzle, cell) != 0;
    g_assert_cmpuint (count, >=, level == KIKU_LEVEL_EASY ? 2 : 1);
  }
}

static void
check_no_clue_is_spare (const KikuPuzzle *puzzle, KikuLevel level, GRand *random)
{
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);

  for (guint cell = 0; cell < kiku_shape_get_n_cells (shape); cell++) {
    g_autoptr (KikuPuzzle) fewer = kiku_puzzle_with_given (puzzle, cell, 0);

    if (kiku_puzzle_get_given (puzzle, cell) == 0)
      continue;

    if (kiku_shape_get_n_grids (shape) == 1) {
      g_assert_cmpuint (count_plainly (fewer, 2), ==, 2);
    } else if (cell <= turn (shape, cell)) {
      g_autoptr (KikuPuzzle) without_pair = kiku_puzzle_with_given (fewer, turn (shape, cell), 0);
      g_autoptr (KikuPosition) end = sweep_shuffled (without_pair, level, random);

      g_assert_false (kiku_position_is_complete (end));
    }
  }
}

static void
check_cages (const KikuPuzzle *puzzle, KikuLevel level)
{
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);
  guint n_cages = kiku_puzzle_get_n_cages (puzzle);
  guint n_singles[5] = { 0 };
  guint n_usual = 0;
  KikuCellSet covered;

  g_assert_cmpuint (kiku_puzzle_count_givens (puzzle), ==, 0);
  g_assert_cmpuint (kiku_puzzle_add_up_cages (puzzle, &covered), ==,
                    kiku_shape_get_n_grids (shape) == 1 ? 405 : 1845);
  g_assert_cmpuint (kiku_cell_set_count (covered), ==, kiku_shape_get_n_cells (shape));

  for (guint i = 0; i < n_cages; i++) {
    const KikuCage *cage = kiku_puzzle_get_cage (puzzle, i);
    guint size = kiku_cage_get_size (cage);
    gboolean in_a_grid = FALSE;

    for (guint grid = 0; grid < kiku_shape_get_n_grids (shape); grid++) {
      if (kiku_cell_set_is_subset (cage->cells, *kiku_shape_get_grid_cells (shape, grid))) {
        in_a_grid = TRUE;
        n_singles[grid] += size == 1;
        g_assert_cmpuint (n_singles[grid], <=, level < KIKU_LEVEL_HARD ? 2 : 1);
      }
    }
    g_assert_true (in_a_grid);
    g_assert_true (kiku_cage_is_connected (cage, shape));
    g_assert_cmpuint (size, <=, 4 + level);
    n_usual += size >= 2 && size <= 5;
  }
  g_assert_cmpuint (n_usual, >, 2 * n_cages / 3);
}

/* One grid of a Samurai as a puzzle of its own, with the cages that lie inside it. */
static KikuPuzzle *
take_grid (const KikuPuzzle *puzzle, guint grid)
{
  const KikuShape *shape = kiku_puzzle_get_shape (puzzle);
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (KikuCage));
  guint8 givens[81];

  for (guint index = 0; index < 81; index++)
    givens[index] = kiku_puzzle_get_given (puzzle, kiku_shape_get_grid_cell (shape, grid, index));

  for (guint i = 0; i < kiku_puzzle_get_n_cages (puzzle); i++) {
    const KikuCage *cage = kiku_puzzle_get_cage (puzzle, i);
    KikuCage own = { cage->sum };

    for (guint index = 0; index < 81; index++)
      if (kiku_cell_set_has (cage->cells, kiku_shape_get_grid_cell (shape, grid, index)))
        kiku_cell_set_add (&own.cells, index);
    if (kiku_cell_set_count (own.cells) == kiku_cage_get_size (cage))
      g_array_append_val (cages, own);
  }
  return kiku_puzzle_new (kiku_shape_get_classic (), givens, (gpointer) cages->data, cages->len);
}

static void
check_grids_need_each_other (const KikuPuzzle *puzzle)
{
  for (guint grid = 0; grid < 5; grid++) {
    g_autoptr (KikuPuzzle) alone = take_grid (puzzle, grid);

    g_assert_cmpint (get_status (alone), ==, KIKU_STATUS_SEVERAL);
  }
}

static void
check_puzzle (KikuKind kind, KikuLevel level, guint index)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (index);
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, level, 0, index, NULL);
  g_autoptr (KikuPuzzle) puzzle = kiku_generate (recipe, NULL, NULL);

  g_assert_cmpint (kiku_puzzle_get_kind (puzzle), ==, kind);
  g_assert_cmpint (get_status (puzzle), ==, KIKU_STATUS_UNIQUE);

  /* The plain counter can take minutes over a Killer, so it gets only the first of each level. */
  if (!kiku_kind_has_cages (kind) || index == 0)
    g_assert_cmpuint (count_with_leftovers (puzzle), ==, 1);

  check_level (puzzle, level, random);
  if (kind != KIKU_KIND_CLASSIC || level < KIKU_LEVEL_HARD)
    check_symmetry (puzzle);
  if (kiku_puzzle_get_n_cells (puzzle) > 81 && level > KIKU_LEVEL_EASY)
    check_grids_need_each_other (puzzle);

  if (kiku_kind_has_cages (kind))
    check_cages (puzzle, level);
  else if (level < KIKU_LEVEL_HARD)
    check_set_number_of_clues (puzzle, level);
  else
    check_no_clue_is_spare (puzzle, level, random);
}

static void
test_puzzles_meet_their_definition (gconstpointer data)
{
  static const guint counts[KIKU_N_KINDS] = { 10, 8, 3, 2 };
  KikuKind kind = GPOINTER_TO_UINT (data) / KIKU_N_LEVELS;
  KikuLevel level = GPOINTER_TO_UINT (data) % KIKU_N_LEVELS;

  for (guint index = 0; index < counts[kind] * (g_test_slow () ? 25 : 1); index++)
    check_puzzle (kind, level, index);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < KIKU_N_KINDS * KIKU_N_LEVELS; i++) {
    g_autofree char *name = g_strdup_printf ("/levels/%s/%s", kiku_kind_get_id (i / KIKU_N_LEVELS),
                                             kiku_level_get_id (i % KIKU_N_LEVELS));

    if (kiku_kind_has_level (i / KIKU_N_LEVELS, i % KIKU_N_LEVELS))
      g_test_add_data_func (name, GUINT_TO_POINTER (i), test_puzzles_meet_their_definition);
  }
  return g_test_run ();
}
