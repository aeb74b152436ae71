/* The search agrees with a plain counter on seeded random boards of every mix of rules. */

#include "support/collector.h"
#include "support/counter.h"
#include "support/fixtures.h"
#include "support/mixes.h"

#define N_BOARDS 150
#define LEAST_OF_EACH_VERDICT 10
#define LIMIT 20

/* Counts the solutions, and checks that each is right and comes only once. */
static guint
count_checked (const KikuPuzzle *puzzle, guint limit)
{
  g_auto (Collector) collector = collector_start (puzzle);
  guint64 n_found;

  g_assert_true (kiku_search (puzzle, limit, collect, &collector, &n_found, NULL, NULL));
  g_assert_cmpuint (n_found, ==, g_hash_table_size (collector.solutions));
  return n_found;
}

/* A copy with a slip of the hand that validation does not notice: a wrong given, or wrong sums. */
static KikuPuzzle *
mistype (GRand *random, const KikuPuzzle *puzzle)
{
  for (;;) {
    guint cell = g_rand_int_range (random, 0, (int) kiku_puzzle_get_n_cells (puzzle));
    guint index = kiku_puzzle_find_cage (puzzle, cell);
    g_autoptr (KikuPuzzle) copy = NULL;
    g_autoptr (GPtrArray) faults = NULL;

    if (index != KIKU_NO_CAGE && g_rand_boolean (random)) {
      KikuCage cage = *kiku_puzzle_get_cage (puzzle, index);

      cage.sum += g_rand_boolean (random) ? 1 : -1;
      copy = kiku_puzzle_with_cage (puzzle, index, &cage);
    } else {
      copy = kiku_puzzle_with_given (puzzle, cell, g_rand_int_range (random, 1, 10));
    }

    faults = kiku_puzzle_list_faults (copy, NULL);
    if (faults->len == 0)
      return g_steal_pointer (&copy);
  }
}

static KikuDigitSet
digits_in (const KikuCage *cage, const guint8 *solution)
{
  KikuDigitSet digits = 0;

  KIKU_FOREACH_CELL (cell, cage->cells)
    digits |= kiku_digit_set_of (solution[cell]);
  return digits;
}

/* Joins cages with the next where their digits allow, which makes large ones and broken ones. */
static void
merge_cages (GRand *random, KikuPuzzle **puzzle, const guint8 *solution, guint n_tries)
{
  for (guint i = 0; i < n_tries && kiku_puzzle_get_n_cages (*puzzle) > 1; i++) {
    guint index = g_rand_int_range (random, 1, (int) kiku_puzzle_get_n_cages (*puzzle));
    const KikuCage *a = kiku_puzzle_get_cage (*puzzle, index - 1);
    const KikuCage *b = kiku_puzzle_get_cage (*puzzle, index);

    if ((digits_in (a, solution) & digits_in (b, solution)) == 0) {
      KikuCage both = { a->sum + b->sum, kiku_cell_set_union (a->cells, b->cells) };
      g_autoptr (KikuPuzzle) old = *puzzle;
      g_autoptr (KikuPuzzle) without = kiku_puzzle_with_cage (old, index, NULL);

      *puzzle = kiku_puzzle_with_cage (without, index - 1, &both);
    }
  }
}

static KikuPuzzle *
random_board (GRand *random, const Mix *mix)
{
  guint8 solution[KIKU_MAX_CELLS];
  g_autoptr (KikuShape) shape = random_filled_shape (random, mix, solution);
  /* Enough givens for the plain counter to finish, and few enough for several solutions. */
  double given_share = mix_get_given_share (mix) * g_rand_double_range (random, 0.75, 1.3);
  double cage_share = mix->has_cages ? g_rand_double_range (random, 0.5, 1.2) : NO_CAGES;
  g_autoptr (KikuPuzzle) puzzle =
      random_puzzle_on (random, shape, solution, given_share, cage_share);

  if (g_rand_boolean (random))
    merge_cages (random, &puzzle, solution, 20);
  return g_rand_int_range (random, 0, 3) == 0 ? mistype (random, puzzle)
                                              : g_steal_pointer (&puzzle);
}

static void
test_agrees_with_plain_counter (gconstpointer data)
{
  static const KikuStatus by_count[] = { KIKU_STATUS_NONE, KIKU_STATUS_UNIQUE,
                                         KIKU_STATUS_SEVERAL };
  const Mix *mix = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (mix->id));
  guint n_boards[G_N_ELEMENTS (by_count)] = { 0 };
  guint n_wanted = g_test_slow () ? 20 * N_BOARDS : N_BOARDS;
  guint rarest = 0;

  /* The search fills the boards in, so how soon a rare verdict comes up changes with it. */
  for (guint i = 0; i < n_wanted || (rarest < LEAST_OF_EACH_VERDICT && i < 4 * n_wanted); i++) {
    g_autoptr (KikuPuzzle) puzzle = random_board (random, mix);
    g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);
    guint expected = count_plainly (puzzle, LIMIT);

    g_assert_cmpuint (count_checked (puzzle, LIMIT), ==, expected);

    expected = MIN (expected, 2);
    g_assert_cmpint (kiku_verdict_get_status (verdict), ==, by_count[expected]);
    g_assert_cmpuint (kiku_verdict_get_n_solutions (verdict), ==, expected);
    for (guint j = 0; j < expected; j++)
      g_assert_true (solves_plainly (puzzle, kiku_verdict_get_solution (verdict, j)));
    n_boards[expected]++;
    rarest = MIN (n_boards[0], MIN (n_boards[1], n_boards[2]));
  }
  g_assert_cmpuint (rarest, >=, LEAST_OF_EACH_VERDICT);
}

static void
cross_off (const guint8 *digits, guint n_cells, gpointer user_data)
{
  guint8 *wanted = user_data;

  if (memcmp (digits, wanted, n_cells) == 0)
    memset (wanted, 0, n_cells);
}

/* Large cages and no givens are beyond the plain counter, and make the search learn the most. A
 * clause that claimed too much would sooner or later lose the solution the puzzle was made from. */
static void
test_hard_killer_keeps_its_solution (void)
{
  const guint64 limit = 200;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint n_wanted = g_test_slow () ? 1000 : 50; n_wanted > 0;) {
    g_autofree guint8 *solution = random_solution (random, kiku_shape_get_classic ());
    g_autoptr (KikuPuzzle) puzzle = random_puzzle (random, KIKU_KIND_KILLER, solution, 0, 1);
    guint64 n_found;

    merge_cages (random, &puzzle, solution, 35);
    g_assert_true (kiku_search (puzzle, limit, cross_off, solution, &n_found, NULL, NULL));
    if (n_found < limit) {
      g_assert_cmpuint (solution[0], ==, 0);
      g_assert_cmpuint (count_checked (puzzle, limit), ==, n_found);
      n_wanted--;
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test_for_each_mix ("/search/agrees-with-plain-counter", test_agrees_with_plain_counter);
  g_test_add_func ("/search/hard-killer-keeps-its-solution", test_hard_killer_keeps_its_solution);
  return g_test_run ();
}
