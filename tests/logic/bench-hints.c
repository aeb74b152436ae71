/* Times ratings, beside skfr if that is installed, the app's hints on generated puzzles of each
 * kind and level, and the walkthroughs of very hard Killers. Fails if a target is missed.
 * Arguments: [COUNT [ratings | rated | walks | KIND]]. */

#include <glib/gstdio.h>
#include <stdlib.h>

#include "model/hints/kiku-hint.h"
#include "support/corpus.h"
#include "timing.h"

#define RATING_TARGET 2 /* ms, the mean for puzzles rated under RATING_LIMIT */
#define RATING_LIMIT 7.5
#define HINT_TARGET 16 /* ms, for each one */
#define RATED_HINT_TARGET 200
#define MEAN_WALK_TARGET 600 /* ms, for a very hard Killer */
#define WALK_TARGET 5000
#define WALK_HINT_TARGET 500

typedef struct {
  double step;
  double digit;
  double digit_afresh;
} Worst;

/* The time that skfr takes over a list of puzzles, which it reads from puz.txt in its folder. */
static double
run_skfr (const GString *lines)
{
  g_autofree char *folder = g_dir_make_tmp ("kiku-skfr-XXXXXX", NULL);
  g_autofree char *input = g_build_filename (folder, "puz.txt", NULL);
  g_autoptr (GDir) listing = NULL;
  double taken;

  g_assert_true (g_file_set_contents (input, lines->str, -1, NULL));
  taken = timing_run ((const char *[]){ "skfr", NULL }, folder);

  listing = g_dir_open (folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (folder);
  return taken;
}

/* Rating starts by proving the puzzle unique, as `kiku-cli rate` and skfr do. */
static double
time_rating (KikuPuzzle *puzzle)
{
  double start = timing_now ();
  KikuPosition *position = kiku_position_new (puzzle);
  double rating;

  kiku_verdict_unref (kiku_solve (puzzle, NULL, NULL));
  kiku_rate (position, &rating, NULL, NULL);
  kiku_position_free (position);
  return timing_now () - start;
}

static gboolean
measure_ratings (void)
{
  g_autoptr (GPtrArray) entries = corpus_load ("rated.tsv");
  g_autoptr (GString) lines = g_string_new (NULL);
  guint count = 0;
  double total = 0;
  double peer;

  if (entries == NULL) {
    g_print ("Ratings are left out: rated.tsv is not under $KIKU_TEST_DATA.\n");
    return TRUE;
  }

  for (guint i = 0; i < entries->len; i++) {
    const CorpusEntry *entry = entries->pdata[i];

    if (entry->rating >= RATING_LIMIT)
      continue;
    count++;
    total += time_rating (entry->puzzle);
    for (guint cell = 0; cell < 81; cell++)
      g_string_append_c (lines, ".123456789"[kiku_puzzle_get_given (entry->puzzle, cell)]);
    g_string_append_c (lines, '\n');
  }

  g_print ("%u ratings, mean %.2f ms", count, total / count);
  peer = run_skfr (lines);
  if (peer < 0)
    g_print ("  (skfr is not installed)");
  else
    g_print ("  skfr %.2f ms, %.2f times as long", peer / count, peer / total);
  g_print ("%s\n", total / count < RATING_TARGET ? "" : "  MISSED");
  return total / count < RATING_TARGET;
}

/* What the app asks of a player whose earlier hints have led to @position. */
static KikuHintRequest *
make_request (const KikuPosition *position, gboolean to_digit)
{
  KikuPuzzle *puzzle = kiku_position_get_puzzle (position);
  g_auto (KikuBoard) board = kiku_board_new (puzzle);
  KikuProofs proofs = { 0 };

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (puzzle); cell++) {
    proofs.digits[cell] = KIKU_ALL_DIGITS & ~kiku_position_get_candidates (position, cell);
    if (kiku_position_get_digit (position, cell) != kiku_board_get_digit (&board, cell))
      kiku_board_write (&board, cell, kiku_position_get_digit (position, cell), TRUE);
  }
  return kiku_hint_request_new (&board, &proofs, to_digit);
}

/* Over thousands of hints the worst would be noise, so a new worst is the best of three tries. */
static void
time_hint (const KikuPosition *position, gboolean to_digit, double *worst)
{
  KikuHintRequest *request = make_request (position, to_digit);
  double best = G_MAXDOUBLE;

  for (guint i = 0; i < 3 && best > *worst; i++) {
    double start = timing_now ();
    g_autoptr (KikuHint) hint = kiku_hint_find (request, NULL, NULL);
    double taken;

    for (guint j = 0; j < hint->steps->len; j++)
      g_free (kiku_deduction_explain (hint->steps->pdata[j]));
    taken = timing_now () - start;
    best = MIN (best, taken);
  }
  *worst = MAX (*worst, best);
  kiku_hint_request_free (request);
}

/* Follows the walkthrough. `afresh` has only its digits, like a player who keeps no notes. */
static void
time_hints (const KikuSolver *solver, KikuPuzzle *puzzle, Worst *worst)
{
  g_autoptr (KikuPosition) afresh = kiku_position_new (puzzle);
  g_autoptr (KikuPath) path =
      kiku_solver_find_path (solver, afresh, KIKU_SOLVER_UNIQUE, NULL, NULL);
  gboolean has_new_digit = TRUE;

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++) {
    const KikuDeduction *step = kiku_path_get_step (path, i);
    guint n_placed;
    const KikuCandidate *placed = kiku_deduction_get_placements (step, &n_placed);

    time_hint (kiku_deduction_get_position (step), FALSE, &worst->step);
    if (has_new_digit) {
      time_hint (kiku_deduction_get_position (step), TRUE, &worst->digit);
      time_hint (afresh, TRUE, &worst->digit_afresh);
    }

    has_new_digit = n_placed > 0;
    if (has_new_digit)
      kiku_position_write_digit (afresh, placed->cell, placed->digit);
  }
}

static gboolean
report (const char *name, const Worst *worst, double target)
{
  gboolean met = worst->step < target && worst->digit < target && worst->digit_afresh < target;

  g_print ("%-15s slowest hint %5.2f ms, digit %5.2f ms, digit without notes %5.2f ms%s\n", name,
           worst->step, worst->digit, worst->digit_afresh, met ? "" : "  MISSED");
  return met;
}

static gboolean
measure_hints (const KikuSolver *solver, KikuKind kind, guint count)
{
  Worst worst = { 0 };

  for (KikuLevel level = 0; level < KIKU_N_LEVELS; level++) {
    for (guint index = 0; index < count && kiku_kind_has_level (kind, level); index++) {
      g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, level, 1, index, NULL);
      g_autoptr (KikuPuzzle) puzzle = kiku_generate (recipe, NULL, NULL);

      time_hints (solver, puzzle, &worst);
    }
  }

  return report (kiku_kind_get_id (kind), &worst, HINT_TARGET);
}

/* Takes about 8 × @count puzzles, evenly spread. */
static gboolean
measure_rated_hints (const KikuSolver *solver, guint count)
{
  g_autoptr (GPtrArray) entries = corpus_load ("rated.tsv");
  Worst worst = { 0 };

  if (entries == NULL)
    return TRUE;

  for (guint i = 0; i < entries->len; i += MAX (1, entries->len / 8 / count))
    time_hints (solver, ((const CorpusEntry *) entries->pdata[i])->puzzle, &worst);
  return report ("rated.tsv", &worst, RATED_HINT_TARGET);
}

/* The slow hints of a walkthrough are its trials with further guesses, so only those are timed. */
static gboolean
measure_walks (const KikuSolver *solver)
{
  g_autoptr (GPtrArray) entries = corpus_load ("killer-hard.jsonl");
  double total = 0, worst = 0, worst_hint = 0;
  gboolean met;

  if (entries == NULL)
    return TRUE;

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr (KikuPosition) start =
        kiku_position_new (((const CorpusEntry *) entries->pdata[i])->puzzle);
    double began = timing_now ();
    g_autoptr (KikuPath) path =
        kiku_solver_find_path (solver, start, KIKU_SOLVER_UNIQUE, NULL, NULL);
    double taken = timing_now () - began;

    total += taken;
    worst = MAX (worst, taken);
    for (guint j = 0; j < kiku_path_get_n_steps (path); j++) {
      const KikuDeduction *step = kiku_path_get_step (path, j);

      if (kiku_deduction_get_rating (step) > 8.85)
        time_hint (kiku_deduction_get_position (step), FALSE, &worst_hint);
    }
  }

  met = total / entries->len < MEAN_WALK_TARGET && worst < WALK_TARGET &&
        worst_hint < WALK_HINT_TARGET;
  g_print ("killer-hard.jsonl: mean walkthrough %.0f ms, slowest %.0f ms, slowest hint %.0f ms%s\n",
           total / entries->len, worst, worst_hint, met ? "" : "  MISSED");
  return met;
}

int
main (int argc, char **argv)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  guint64 count = 25;
  gboolean met = TRUE;

  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &count, NULL)) {
    g_printerr ("Usage: %s [COUNT [ratings | rated | walks | KIND]]\n", argv[0]);
    return 2;
  }

  if (argc <= 2 || g_str_equal (argv[2], "ratings"))
    met &= measure_ratings ();
  if (argc <= 2 || g_str_equal (argv[2], "rated"))
    met &= measure_rated_hints (solver, count);
  if (argc <= 2 || g_str_equal (argv[2], "walks"))
    met &= measure_walks (solver);
  for (KikuKind kind = 0; kind < KIKU_N_NAMED_KINDS; kind++)
    if (argc <= 2 || g_str_equal (argv[2], kiku_kind_get_id (kind)))
      met &= measure_hints (solver, kind, count);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
