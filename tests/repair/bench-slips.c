/* Plants the larger slips of copying, and prints how often kiku_diagnose_in_depth() has the true
 * repair among its first three, how long it takes and how soon it stops. It fails if a target is
 * missed.
 *
 *   bench-slips [--tune] [--scale FACTOR] [--verbose] [--contradictions] [SET…]
 *
 * Each set is cut in two. --tune takes one half and a seed of its own, so that the other half stays
 * a fair test. The published sets are read from $KIKU_TEST_DATA, and left out if they are not
 * there. */

#include <stdlib.h>

#include "slips.h"
#include "stopwatch.h"
#include "support/corpus.h"
#include "support/fixtures.h"

#define TUNING_SEED 1
#define REPORTING_SEED 9003

/* A longer set is sampled evenly. */
#define MAX_PUZZLES 1000

#define UNFINISHED_CASES 60

#define EARLY_PLACES 3
#define LEAST_PERCENT_OF_SLIPS 90
#define LEAST_PERCENT_OF_PAIRS 70
#define ONE_GRID_MS 2000
#define MANY_GRIDS_MS 10000
#define STOPPING_MS 50

/* One case in so many is run again, to be stopped. */
#define CASES_PER_STOP 8

typedef struct {
  const char *name;
  guint n_cases;
  const char *file; /* or NULL for generated puzzles of every kind but Classic and Killer */
} Set;

static const Set sets[] = {
  { "Newspaper", 60, "pictures/newspaper/answers.tsv" },
  { "Exchange", 60, "rated.tsv" },
  { "Top1465", 36, "classic/top1465.txt" },
  { "Killer", 12, "killer.jsonl" },
  { "Samurai", 5, "samurai.jsonl" },
  { "Generated", 3 },
};

static const char *const slip_names[N_SLIPS] = {
  [SLIP_DRAGGED_CELL] = "Cell dragged",   [SLIP_MERGED_CAGES] = "Two cages as one",
  [SLIP_SWAPPED_SUMS] = "Sums swapped",   [SLIP_MISSING_CAGE] = "Cage left out",
  [SLIP_SHIFTED_ROW] = "Row shifted",     [SLIP_SHIFTED_PART] = "Part shifted",
  [SLIP_SWAPPED_CLUES] = "Clues swapped", [SLIP_TWO_SMALL] = "Two small slips",
  [SLIP_ANY_TWO] = "Any two slips",       [SLIP_ONE_SMALL] = "One small slip",
};

typedef struct {
  guint n_cases;
  guint n_first;
  guint n_early;
  guint n_listed;
  double total_ms;
  double worst_ms;
} Tally;

typedef struct {
  gboolean is_tuning;
  gboolean is_verbose;
  gboolean wants_contradictions;
  double scale;
  gboolean is_too_slow;
  guint n_stopped;
  double slowest_stop;
  Tally slips; /* of the published sets */
  Tally pairs;
} Bench;

static gboolean
is_unique (const KikuPuzzle *puzzle)
{
  guint64 n_found = 0;

  return kiku_search (puzzle, 2, NULL, NULL, &n_found, NULL, NULL) && n_found == 1;
}

/* Each line has a photograph's name, and then its puzzle. */
static void
read_newspapers (GPtrArray *puzzles, const char *file)
{
  g_autofree char *path = corpus_find (file);
  g_autofree char *text = NULL;

  if (path == NULL || !g_file_get_contents (path, &text, NULL, NULL))
    return;
  for (const char *tab = strchr (text, '\t'); tab != NULL; tab = strchr (tab + 1, '\t')) {
    g_autofree char *digits = g_strndup (tab + 1, 81);

    g_ptr_array_add (puzzles, puzzle_from_text (digits));
  }
}

static void
read_published (GPtrArray *puzzles, const char *file)
{
  g_autoptr (GPtrArray) entries = corpus_load (file);

  for (guint i = 0; entries != NULL && i < entries->len; i++) {
    const CorpusEntry *entry = entries->pdata[i];

    if (entry->source == NULL || !g_str_has_prefix (entry->source, "generated"))
      g_ptr_array_add (puzzles, kiku_puzzle_ref (entry->puzzle));
  }
}

static void
generate_kinds (GPtrArray *puzzles)
{
  for (KikuKind kind = KIKU_KIND_SAMURAI; kind < KIKU_N_NAMED_KINDS; kind++) {
    for (guint number = 0; number < 4; number++) {
      KikuLevel level = number < 2 || !kiku_kind_has_level (kind, KIKU_LEVEL_HARD)
                            ? KIKU_LEVEL_EASY
                            : KIKU_LEVEL_HARD;
      g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, level, 1, number, NULL);

      g_ptr_array_add (puzzles, kiku_generate (recipe, NULL, NULL));
    }
  }
}

/* Every second one of those that are sound and not there twice. */
static GPtrArray *
load_half (const Set *set, gboolean is_tuning)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_puzzle_unref);
  GPtrArray *half = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_puzzle_unref);
  guint n_sound = 0;

  if (set->file == NULL)
    generate_kinds (all);
  else if (g_str_has_prefix (set->file, "pictures"))
    read_newspapers (all, set->file);
  else
    read_published (all, set->file);

  for (guint i = 0; i < all->len; i += 1 + all->len / MAX_PUZZLES) {
    guint first = 0;

    g_ptr_array_find_with_equal_func (all, all->pdata[i], (GEqualFunc) kiku_puzzle_equal, &first);
    if (first == i && is_unique (all->pdata[i]) && n_sound++ % 2 == (guint) is_tuning)
      g_ptr_array_add (half, kiku_puzzle_ref (all->pdata[i]));
  }
  return half;
}

static void
tally_add (Tally *self, int place, double milliseconds)
{
  self->n_cases++;
  self->n_first += place == 0;
  self->n_early += place >= 0 && place < EARLY_PLACES;
  self->n_listed += place >= 0;
  self->total_ms += milliseconds;
  self->worst_ms = MAX (self->worst_ms, milliseconds);
}

static void
print_row (const Tally *self, const char *set, const char *slip)
{
  double n = self->n_cases;

  if (n > 0)
    g_print ("| %-9s | %-16s | %5u | %4.0f%% | %10.0f%% | %5.0f%% | %9.0f | %10.0f |\n", set, slip,
             self->n_cases, 100 * self->n_first / n, 100 * self->n_early / n,
             100 * self->n_listed / n, self->total_ms / n, self->worst_ms);
}

static void
print_miss (KikuPuzzle *puzzle, KikuPuzzle *original, int place, double milliseconds)
{
  g_autoptr (KikuDocument) wrong = kiku_document_new (puzzle);
  g_autoptr (KikuDocument) right = kiku_document_new (original);
  g_autofree char *both = kiku_write_all ((KikuDocument *[]){ wrong, right }, 2, "json", NULL);

  g_print ("Place %d after %.0f ms, as copied and as published:\n%s", place + 1, milliseconds,
           both);
}

/* A slip that leaves a whole puzzle with one solution cannot be noticed, and is not counted. */
static gboolean
is_noticeable (const KikuPuzzle *puzzle)
{
  KikuCellSet covered;

  kiku_puzzle_add_up_cages (puzzle, &covered);
  return !is_unique (puzzle) || (kiku_puzzle_get_n_cages (puzzle) > 0 &&
                                 kiku_cell_set_count (covered) < kiku_puzzle_get_n_cells (puzzle));
}

static void
note_time (Bench *self, const KikuPuzzle *puzzle, double milliseconds)
{
  gboolean is_one_grid = kiku_shape_get_n_grids (kiku_puzzle_peek_shape (puzzle)) == 1;

  self->is_too_slow |= milliseconds >= (is_one_grid ? ONE_GRID_MS : MANY_GRIDS_MS);
}

/* Returns the place of the true repair, or -1. */
static int
run_case (Bench *self, KikuPuzzle *puzzle, KikuPuzzle *original, double *milliseconds)
{
  g_autoptr (KikuDiagnosis) diagnosis =
      time_diagnosis (kiku_diagnose_in_depth, puzzle, milliseconds);
  int place = find_true_repair (diagnosis, original);

  note_time (self, puzzle, *milliseconds);
  if (self->is_verbose && (place < 0 || place >= EARLY_PLACES))
    print_miss (puzzle, original, place, *milliseconds);
  return place;
}

static void
stop_case (Bench *self, KikuPuzzle *puzzle, double delay)
{
  double stopping = time_stopping (kiku_diagnose_in_depth, puzzle, delay);

  self->n_stopped += stopping >= 0;
  self->slowest_stop = MAX (self->slowest_stop, stopping);
}

static void
run_slip (Bench *self, const Set *set, const GPtrArray *originals, Slip slip)
{
  g_autoptr (GRand) random =
      g_rand_new_with_seed ((self->is_tuning ? TUNING_SEED : REPORTING_SEED) * N_SLIPS + slip);
  Tally tally = { 0 };

  for (guint i = 0;
       i < 20 * set->n_cases * self->scale && tally.n_cases < set->n_cases * self->scale; i++) {
    KikuPuzzle *original = originals->pdata[g_rand_int_range (random, 0, (int) originals->len)];
    g_autoptr (KikuPuzzle) puzzle = plant_slip (random, original, slip);
    double moment = g_rand_double (random);
    double milliseconds;
    int place;

    if (puzzle == NULL || !is_noticeable (puzzle))
      continue;

    place = run_case (self, puzzle, original, &milliseconds);
    tally_add (&tally, place, milliseconds);
    if (set->file != NULL && slip != SLIP_ONE_SMALL)
      tally_add (slip < SLIP_SWAPPED_CLUES ? &self->slips : &self->pairs, place, milliseconds);
    if (tally.n_cases % CASES_PER_STOP == 1)
      stop_case (self, puzzle, moment * milliseconds);
  }
  print_row (&tally, set->name, slip_names[slip]);
}

/* From a third to nine tenths of the cages, in the order of the file. */
static KikuPuzzle *
draw_partly (GRand *random, const KikuPuzzle *puzzle)
{
  guint n_cages =
      (guint) (kiku_puzzle_get_n_cages (puzzle) * g_rand_double_range (random, 0.33, 0.9));

  return kiku_puzzle_new (kiku_puzzle_peek_shape (puzzle), NULL, kiku_puzzle_get_cage (puzzle, 0),
                          n_cages);
}

/* A wrong sum counts if it leaves no solution. */
static void
run_unfinished (const Bench *self, const GPtrArray *originals)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (self->is_tuning ? TUNING_SEED : REPORTING_SEED);
  guint n_cases = 0, n_first = 0, n_marked = 0;

  while (n_cases < UNFINISHED_CASES * self->scale) {
    g_autoptr (KikuPuzzle) sound =
        draw_partly (random, originals->pdata[g_rand_int_range (random, 0, (int) originals->len)]);
    g_autoptr (KikuPuzzle) puzzle = plant_mistake (random, sound, MISTAKE_WRONG_SUM);
    g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);
    guint cell = kiku_cell_set_first (find_changes (puzzle, sound));

    if (kiku_verdict_get_status (verdict) == KIKU_STATUS_NONE) {
      g_autoptr (KikuDiagnosis) diagnosis = kiku_diagnose_in_depth (puzzle, NULL, NULL, NULL, NULL);

      n_cases++;
      n_first += kiku_diagnosis_get_cell (diagnosis) == cell;
      n_marked += kiku_cell_set_has (*kiku_diagnosis_get_marked (diagnosis), cell);
    }
  }
  g_print ("In %u unfinished Killers, the wrong sum was marked in %u, and came first in %u.\n",
           n_cases, n_marked, n_first);
}

/* Three slips count if they leave no solution, and no repeat or impossible cage to point at. */
static gboolean
fails_unseen (KikuPuzzle *puzzle)
{
  g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);

  return kiku_verdict_get_status (verdict) == KIKU_STATUS_NONE;
}

static void
run_contradictions (Bench *self, const Set *set, const GPtrArray *originals)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (self->is_tuning ? TUNING_SEED : REPORTING_SEED);
  guint n_cases = 0, n_irreducible = 0, n_unrepaired = 0, n_marked = 0;
  double worst_ms = 0;

  for (guint i = 0; i < 100 * set->n_cases * self->scale && n_cases < set->n_cases * self->scale;
       i++) {
    KikuPuzzle *original = originals->pdata[g_rand_int_range (random, 0, (int) originals->len)];
    g_autoptr (KikuPuzzle) puzzle = plant_three (random, original);
    g_autoptr (KikuDiagnosis) diagnosis = NULL;
    double milliseconds;

    if (puzzle == NULL || !fails_unseen (puzzle))
      continue;
    diagnosis = time_diagnosis (kiku_diagnose_in_depth, puzzle, &milliseconds);
    note_time (self, puzzle, milliseconds);
    worst_ms = MAX (worst_ms, milliseconds);
    n_cases++;
    n_irreducible += is_irreducible (diagnosis);
    if (kiku_diagnosis_get_n_repairs (diagnosis) == 0) {
      n_unrepaired++;
      n_marked += kiku_cell_set_count (*kiku_diagnosis_get_marked (diagnosis));
    }
  }
  g_print ("%s: of %u contradictions, %u had nothing to spare. The %u with no repair averaged "
           "%.1f cells. The slowest took %.0f ms.\n",
           set->name, n_cases, n_irreducible, n_unrepaired,
           n_marked / (double) MAX (n_unrepaired, 1), worst_ms);
}

static gboolean
run_sets (Bench *self, const char *const *names)
{
  g_autoptr (GPtrArray) killers =
      names[0] == NULL || g_strv_contains (names, "Unfinished")
          ? load_half (&(Set){ .file = "killer.jsonl" }, self->is_tuning)
          : NULL;

  if (!self->wants_contradictions)
    g_print (
        "| Set       | Slip             | Cases | First | First three | Listed | Mean (ms) | "
        "Worst (ms) |\n"
        "|-----------|------------------|------:|------:|------------:|-------:|----------:|----"
        "-------:|\n");
  for (const Set *set = sets; set < sets + G_N_ELEMENTS (sets); set++) {
    g_autoptr (GPtrArray) originals = names[0] == NULL || g_strv_contains (names, set->name)
                                          ? load_half (set, self->is_tuning)
                                          : NULL;

    if (originals == NULL || originals->len == 0)
      continue;
    for (Slip slip = 0; slip < N_SLIPS && !self->wants_contradictions; slip++)
      run_slip (self, set, originals, slip);
    if (self->wants_contradictions)
      run_contradictions (self, set, originals);
  }
  if (self->wants_contradictions)
    return !self->is_too_slow;

  print_row (&self->slips, "Published", "Cages and shifts");
  print_row (&self->pairs, "Published", "Pairs");
  g_print ("\nOf %u runs stopped at random, the slowest went on for %.1f ms.\n", self->n_stopped,
           self->slowest_stop);

  if (killers != NULL && killers->len > 0)
    run_unfinished (self, killers);

  return 100 * self->slips.n_early >= LEAST_PERCENT_OF_SLIPS * self->slips.n_cases &&
         100 * self->pairs.n_early >= LEAST_PERCENT_OF_PAIRS * self->pairs.n_cases &&
         !self->is_too_slow && self->n_stopped > 0 && self->slowest_stop < STOPPING_MS;
}

int
main (int argc, char **argv)
{
  Bench bench = { .scale = 1 };
  const GOptionEntry entries[] = {
    { "tune", 0, 0, G_OPTION_ARG_NONE, &bench.is_tuning, "Use the half that is for tuning" },
    { "scale", 0, 0, G_OPTION_ARG_DOUBLE, &bench.scale, "Multiply the cases", "FACTOR" },
    { "verbose", 0, 0, G_OPTION_ARG_NONE, &bench.is_verbose, "Print each case that is missed" },
    { "contradictions", 0, 0, G_OPTION_ARG_NONE, &bench.wants_contradictions,
      "Plant three slips instead" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[SET...]");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    g_printerr ("%s\n", error->message);
    return EXIT_FAILURE;
  }
  return run_sets (&bench, (const char *const *) argv + 1) ? EXIT_SUCCESS : EXIT_FAILURE;
}
