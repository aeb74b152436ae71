/* Counting many solutions, and stopping: at the limit, or on request. */

#include "support/fixtures.h"

typedef struct {
  GCancellable *cancellable;
  guint n_left; /* before it is cancelled */
} Countdown;

static guint64
count (const KikuPuzzle *puzzle, guint64 limit)
{
  guint64 n_found = G_MAXUINT64;

  g_assert_true (kiku_search (puzzle, limit, NULL, NULL, &n_found, NULL, NULL));
  return n_found;
}

static void
test_stops_at_the_limit (void)
{
  static const guint64 limits[] = { 0, 1, 2, 4, 5, 6, 5000 };
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (kiku_shape_get_samurai (), NULL, NULL, 0);

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    g_assert_cmpuint (count (puzzle, limits[i]), ==, limits[i]);
}

/* Boards with few or no givens, which make the search learn and restart, are beyond a plain
 * counter. But their solutions must be those of their cases for one cell, put together; and since
 * turning each digit into ten minus itself gives a puzzle too, the same in number as that one's. */
static void
assert_counts_add_up (const KikuPuzzle *puzzle, guint cell, guint64 total)
{
  guint n_cages = kiku_puzzle_get_n_cages (puzzle);
  g_autofree KikuCage *cages = g_new (KikuCage, n_cages);
  g_autoptr (KikuPuzzle) opposite = NULL;
  guint64 by_cases = 0;

  for (guint i = 0; i < n_cages; i++) {
    cages[i] = *kiku_puzzle_get_cage (puzzle, i);
    cages[i].sum = 10 * kiku_cage_get_size (&cages[i]) - cages[i].sum;
  }
  opposite = kiku_puzzle_new (kiku_puzzle_get_shape (puzzle), NULL, cages, n_cages);

  for (guint digit = 1; digit <= 9; digit++) {
    g_autoptr (KikuPuzzle) one_case = kiku_puzzle_with_given (opposite, cell, digit);

    by_cases += count (one_case, G_MAXUINT64);
  }
  g_assert_cmpuint (total, >, 0);
  g_assert_cmpuint (by_cases, ==, total);
}

static void
test_counts_add_up_without_givens (gconstpointer data)
{
  const guint64 limit = 20000;
  KikuKind kind = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (kind);
  guint n_wanted = (kind == KIKU_KIND_KILLER ? 30 : 10) * (g_test_slow () ? 20 : 1);

  while (n_wanted > 0) {
    g_autofree guint8 *solution = random_solution (random, kiku_kind_get_shape (kind));
    double cage_share = g_rand_double_range (random, kind == KIKU_KIND_KILLER ? 0.6 : 0.85, 1);
    g_autoptr (KikuPuzzle) puzzle = random_puzzle (random, kind, solution, 0, cage_share);
    guint64 total = count (puzzle, limit);

    if (total < limit) {
      assert_counts_add_up (puzzle, g_rand_int_range (random, 0, 81), total);
      n_wanted--;
    }
  }
}

static void
test_cancelled_search_gives_no_verdict (void)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (kiku_solve (puzzle, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
count_down (const guint8 *digits, guint n_cells, gpointer user_data)
{
  Countdown *countdown = user_data;

  g_assert_cmpuint (countdown->n_left, >, 0);
  if (--countdown->n_left == 0)
    g_cancellable_cancel (countdown->cancellable);
}

static void
test_nothing_is_found_after_cancelling (void)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (kiku_shape_get_samurai (), NULL, NULL, 0);

  for (guint n_wanted = 1; n_wanted <= 10; n_wanted++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GError) error = NULL;
    Countdown countdown = { cancellable, n_wanted };
    guint64 n_found;

    g_assert_false (
        kiku_search (puzzle, G_MAXUINT64, count_down, &countdown, &n_found, cancellable, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint (n_found, ==, n_wanted);
  }
}

static gpointer
cancel_when_started (gpointer data)
{
  g_cancellable_cancel (g_async_queue_pop (data));
  return NULL;
}

static void
announce_start (const guint8 *digits, guint n_cells, gpointer queue)
{
  if (g_async_queue_length (queue) <= 0)
    g_async_queue_push (queue, g_cancellable_get_current ());
}

static void
test_another_thread_stops_an_endless_search (void)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncQueue) queue = g_async_queue_new ();
  g_autoptr (GError) error = NULL;
  GThread *thread = g_thread_new ("cancel", cancel_when_started, queue);

  g_cancellable_push_current (cancellable);
  g_assert_false (
      kiku_search (puzzle, G_MAXUINT64, announce_start, queue, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_cancellable_pop_current (cancellable);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/stops-at-the-limit", test_stops_at_the_limit);
  g_test_add_data_func ("/search/counts-add-up-without-givens/killer",
                        GUINT_TO_POINTER (KIKU_KIND_KILLER), test_counts_add_up_without_givens);
  g_test_add_data_func ("/search/counts-add-up-without-givens/killer-samurai",
                        GUINT_TO_POINTER (KIKU_KIND_KILLER_SAMURAI),
                        test_counts_add_up_without_givens);
  g_test_add_func ("/search/cancelled-search-gives-no-verdict",
                   test_cancelled_search_gives_no_verdict);
  g_test_add_func ("/search/nothing-is-found-after-cancelling",
                   test_nothing_is_found_after_cancelling);
  g_test_add_func ("/search/another-thread-stops-an-endless-search",
                   test_another_thread_stops_an_endless_search);
  return g_test_run ();
}
