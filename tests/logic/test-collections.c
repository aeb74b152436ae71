/* The solver against outside collections: that it is sound, how much it finds, and how well its
 * ratings agree. The quick run takes an even sample; `-m slow` takes everything, and its messages
 * are the figures in docs/techniques.md. */

#include <math.h>
#include <string.h>
#include <time.h>

#include "check.h"
#include "support/corpus.h"

typedef struct {
  const char *file;
  guint quick_stride;   /* 0 to leave it to the slow run */
  const char *source;   /* if not NULL, entries whose source has this are left out of the share */
  double without_trial; /* the least share */
} Collection;

typedef struct {
  double rating;
  gboolean used_trial;
  double seconds;
} Result;

static const Collection collections[] = {
  { "classic/easy.txt", 250 },
  { "classic/17-clue.txt", 250 },
  { "classic/top1465.txt", 100 },
  { "classic/hardest-11.txt", 1500 },
  { "classic/hardest-1106.txt", 200 },
  { "killer.jsonl", 3, NULL, 0.95 },
  { "samurai.jsonl", 6, "enerated", 1 },
  { "killer-samurai.jsonl", 10 },
  { "samurai-nasty.jsonl", 0 },
  { "half-entered.jsonl", 0 },
  { "killer-hard.jsonl", 0 },
};

/* Walks the whole path of a puzzle with one solution, checking each step. */
static Result
walk (KikuPuzzle *puzzle, const guint8 *solution)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
  clock_t began = clock ();
  g_autoptr (KikuPath) path = kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
  Result result = { kiku_path_get_rating (path),
                    kiku_path_count_steps (path, kiku_strategy_from_id ("trial", NULL)) > 0,
                    (double) (clock () - began) / CLOCKS_PER_SEC };

  g_assert_true (kiku_path_is_solved (path));
  check_path (path, start, solution);
  return result;
}

static Result
walk_entry (const CorpusEntry *entry)
{
  g_autoptr (KikuVerdict) verdict = NULL;

  if (entry->solution != NULL)
    return walk (entry->puzzle, entry->solution);

  verdict = kiku_solve (entry->puzzle, NULL, NULL);
  g_assert_cmpint (kiku_verdict_get_status (verdict), ==, KIKU_STATUS_UNIQUE);
  return walk (entry->puzzle, kiku_verdict_get_solution (verdict, 0));
}

static void
test_paths_end_in_the_solution (gconstpointer data)
{
  const Collection *collection = data;
  guint stride = g_test_slow () ? 1 : collection->quick_stride;
  g_autoptr (GPtrArray) entries = stride > 0 ? corpus_load (collection->file) : NULL;
  guint n_walked = 0, n_counted = 0, n_plain = 0;
  double seconds = 0, worst = 0;

  if (stride == 0)
    g_test_skip ("Only with -m slow");
  if (entries == NULL)
    return;

  for (guint i = 0; i < entries->len; i += stride) {
    const CorpusEntry *entry = entries->pdata[i];
    Result result;

    if (entry->status != NULL && !g_str_equal (entry->status, "unique"))
      continue;

    result = walk_entry (entry);
    n_walked++;
    seconds += result.seconds;
    worst = MAX (worst, result.seconds);
    if (collection->source == NULL || strstr (entry->source, collection->source) == NULL) {
      n_counted++;
      n_plain += !result.used_trial;
    }
  }

  g_test_message ("%s: %u walked, mean %.2f ms, worst %.0f ms; %u of %u without trial",
                  collection->file, n_walked, 1000 * seconds / n_walked, 1000 * worst, n_plain,
                  n_counted);
  g_assert_cmpuint (n_counted, >, 0);
  g_assert_cmpfloat (n_plain, >=, collection->without_trial * n_counted);
}

/* Each value's rank less the mean rank. Equal values share the mean of their ranks. */
static double *
get_ranks (const GArray *values)
{
  const double *value = (const double *) values->data;
  double *ranks = g_new0 (double, values->len);

  for (guint i = 0; i < values->len; i++)
    for (guint j = 0; j < values->len; j++)
      ranks[i] += ((value[j] < value[i]) - (value[j] > value[i])) / 2.0;
  return ranks;
}

static double
correlate_ranks (const GArray *a, const GArray *b)
{
  g_autofree double *x = get_ranks (a);
  g_autofree double *y = get_ranks (b);
  double xy = 0, xx = 0, yy = 0;

  for (guint i = 0; i < a->len; i++) {
    xy += x[i] * y[i];
    xx += x[i] * x[i];
    yy += y[i] * y[i];
  }
  return xy / sqrt (xx * yy);
}

static void
test_ratings_follow_sudoku_explainer (void)
{
  g_autoptr (GPtrArray) entries = corpus_load ("rated.tsv");
  g_autoptr (GArray) ours = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) theirs = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_plain = 0, n_lower = 0, n_lower_plain = 0;
  double lower_seconds = 0, correlation;

  if (entries == NULL)
    return;

  for (guint i = 0; i < entries->len; i += g_test_slow () ? 1 : 25) {
    const CorpusEntry *entry = entries->pdata[i];
    Result result = walk_entry (entry);

    g_array_append_val (ours, result.rating);
    g_array_append_val (theirs, entry->rating);
    n_plain += !result.used_trial;
    if (entry->rating < 7.5) {
      n_lower++;
      n_lower_plain += !result.used_trial;
      lower_seconds += result.seconds;
    }
  }

  correlation = correlate_ranks (ours, theirs);
  g_test_message ("Rank correlation %.3f; %u of %u without trial", correlation, n_plain, ours->len);
  g_test_message ("Under 7.5: %u of %u without trial, mean %.2f ms", n_lower_plain, n_lower,
                  1000 * lower_seconds / n_lower);
  g_assert_cmpfloat (correlation, >=, 0.93);
  g_assert_cmpfloat (n_plain, >=, 0.85 * ours->len);
  g_assert_cmpfloat (n_lower_plain, >=, 0.98 * n_lower);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collections/ratings-follow-sudoku-explainer",
                   test_ratings_follow_sudoku_explainer);
  for (guint i = 0; i < G_N_ELEMENTS (collections); i++) {
    g_autofree char *name = g_strconcat ("/collections/paths/", collections[i].file, NULL);

    g_test_add_data_func (name, &collections[i], test_paths_end_in_the_solution);
  }
  return g_test_run ();
}
