/* The vector, portable and general searches find the same solutions of classic boards. */

#include "search/classic/kiku-classic-private.h"
#include "support/collector.h"
#include "support/counter.h"
#include "support/fixtures.h"

#define N_CELLS 81
#define LIMIT 40

/* Found by changing clues at random, and keeping each change that made the descent slower. */
#define LOST_WITHOUT_SOLUTION                                                                      \
  "...1...3....7....1....9..4..5..7.......91.2...8............3....................."
#define LOST_WITH_SOLUTIONS                                                                        \
  "...........9...4..........35.....8.......................4..978....7..34.9......."

static KikuDescentEnd
search_generally (KikuQuery *query)
{
  if (kiku_puzzle_is_valid (query->puzzle))
    g_assert_true (kiku_engine_search (query));
  return KIKU_DESCENT_FINISHED;
}

/* Each solution is right and comes once, so searches that find as many have found the same. */
static guint
count_checked (KikuDescent search, const KikuPuzzle *puzzle, guint limit)
{
  g_auto (Collector) collector = collector_start (puzzle);
  KikuQuery query = { puzzle, limit, collect, &collector };

  g_assert_cmpint (search (&query), ==, KIKU_DESCENT_FINISHED);
  g_assert_cmpuint (query.n_found, ==, g_hash_table_size (collector.solutions));
  return query.n_found;
}

static guint
count_by_all (const KikuPuzzle *puzzle, guint limit)
{
  guint expected = count_checked (search_generally, puzzle, limit);

  g_assert_cmpuint (count_checked (kiku_descend_portably, puzzle, limit), ==, expected);
  g_assert_cmpuint (count_checked (KIKU_BEST_BUILD (kiku_descend), puzzle, limit), ==, expected);
  return expected;
}

static void
set_given (KikuPuzzle **puzzle, guint cell, guint digit)
{
  g_autoptr (KikuPuzzle) old = *puzzle;

  *puzzle = kiku_puzzle_with_given (old, cell, digit);
}

/* Digging down to a minimal puzzle passes the boards that need the most guessing: those with one
 * solution, those with a clue too few, and those with that clue wrong. */
static void
test_searches_agree_while_digging (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  guint n_boards[3] = { 0 }; /* valid ones, by their number of solutions */

  for (guint i = 0; i < (g_test_slow () ? 4000 : 40); i++) {
    g_autofree guint8 *solution = random_solution (random, kiku_shape_get_classic ());
    g_autoptr (KikuPuzzle) puzzle = random_puzzle (random, KIKU_KIND_CLASSIC, solution, 0.8, 0);

    for (guint step = 0; step < N_CELLS; step++) {
      guint cell = (step * 31 + i) % N_CELLS;
      g_autoptr (KikuPuzzle) mistyped =
          kiku_puzzle_with_given (puzzle, cell, g_rand_int_range (random, 1, 10));
      guint count = count_by_all (mistyped, LIMIT);

      n_boards[MIN (count, 2)] += kiku_puzzle_is_valid (mistyped);
      set_given (&puzzle, cell, 0);
      count = count_by_all (puzzle, LIMIT);
      n_boards[MIN (count, 2)]++;
      if (count > 1)
        set_given (&puzzle, cell, solution[cell]);
    }
  }

  for (guint i = 0; i < G_N_ELEMENTS (n_boards); i++)
    g_assert_cmpuint (n_boards[i], >=, 100);
}

static void
test_searches_agree_on_sparse_boards (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (10);

  for (guint i = 0; i < 100; i++) {
    g_autofree guint8 *solution = random_solution (random, kiku_shape_get_classic ());
    g_autoptr (KikuPuzzle) puzzle =
        random_puzzle (random, KIKU_KIND_CLASSIC, solution, i / 300.0, 0);

    g_assert_cmpuint (count_by_all (puzzle, 1 + i), >, 0);
  }
}

/* The descents are trusted with boards that nothing has validated. */
static void
test_any_repeat_leaves_no_solution (void)
{
  for (guint a = 0; a < N_CELLS; a++)
    for (guint b = 0; b < a; b++) {
      guint8 givens[N_CELLS] = { 0 };
      g_autoptr (KikuPuzzle) puzzle = NULL;

      givens[a] = givens[b] = 1 + (a + b) % 9;
      puzzle = kiku_puzzle_new (kiku_shape_get_classic (), givens, NULL, 0);
      g_assert_cmpuint (count_by_all (puzzle, 1), ==, !share_a_house (a, b));
    }
}

static void
assert_is_handed_over (const char *text, guint64 n_solutions)
{
  g_autoptr (KikuPuzzle) puzzle = puzzle_from_text (text);
  KikuQuery query = { puzzle, LIMIT };
  guint64 n_found;

  g_assert_cmpint (KIKU_BEST_BUILD (kiku_descend) (&query), ==, KIKU_DESCENT_LOST);
  g_assert_cmpuint (query.n_found, ==, 0);
  g_assert_true (kiku_search (puzzle, LIMIT, NULL, NULL, &n_found, NULL, NULL));
  g_assert_cmpuint (n_found, ==, n_solutions);
}

static void
test_lost_descent_hands_over (void)
{
  assert_is_handed_over (LOST_WITHOUT_SOLUTION, 0);
  assert_is_handed_over (LOST_WITH_SOLUTIONS, LIMIT);
}

/* With five rows nearly given, a count is long enough to pass the point of giving up, and still
 * plain. */
static void
test_long_count_is_not_handed_over (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (11);
  g_autofree guint8 *givens = random_solution (random, kiku_shape_get_classic ());
  g_autoptr (KikuPuzzle) puzzle = NULL;
  guint count;

  memset (givens + 43, 0, N_CELLS - 43);
  puzzle = kiku_puzzle_new (kiku_shape_get_classic (), givens, NULL, 0);
  count = count_by_all (puzzle, G_MAXUINT);
  g_assert_cmpuint (count, >, 2000);
  g_assert_cmpuint (count, ==, count_plainly (puzzle, G_MAXUINT));
}

static void
test_cancelling_needs_no_solution (void)
{
  g_autoptr (KikuPuzzle) puzzle = puzzle_from_text (LOST_WITHOUT_SOLUTION);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  KikuQuery query = { puzzle, LIMIT, .cancellable = cancellable };

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (kiku_descend_portably (&query), ==, KIKU_DESCENT_CANCELLED);
  g_assert_cmpint (KIKU_BEST_BUILD (kiku_descend) (&query), ==, KIKU_DESCENT_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/classic/searches-agree-while-digging", test_searches_agree_while_digging);
  g_test_add_func ("/classic/searches-agree-on-sparse-boards",
                   test_searches_agree_on_sparse_boards);
  g_test_add_func ("/classic/any-repeat-leaves-no-solution", test_any_repeat_leaves_no_solution);
  g_test_add_func ("/classic/lost-descent-hands-over", test_lost_descent_hands_over);
  g_test_add_func ("/classic/long-count-is-not-handed-over", test_long_count_is_not_handed_over);
  g_test_add_func ("/classic/cancelling-needs-no-solution", test_cancelling_needs_no_solution);
  return g_test_run ();
}
