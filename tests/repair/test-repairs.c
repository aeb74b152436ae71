/* A diagnosis in depth: the larger slips, their words, and the contradiction. */

#include "slips.h"
#include "support/counter.h"
#include "support/fixtures.h"
#include "support/mixes.h"

#define FIRST_FEW 3

static KikuDiagnosis *
diagnose (KikuPuzzle *puzzle)
{
  return kiku_diagnose_in_depth (puzzle, NULL, NULL, NULL, NULL);
}

static void
assert_summary (const KikuDiagnosis *diagnosis, const char *pattern)
{
  g_autofree char *summary = kiku_diagnosis_describe (diagnosis);

  if (!g_pattern_match_simple (pattern, summary))
    g_error ("“%s” is not “%s”", summary, pattern);
}

/* Takes over @puzzle. */
static void
assert_repair (KikuPuzzle *puzzle, const KikuPuzzle *original, KikuFixKind kind, const char *words)
{
  g_autoptr (KikuDiagnosis) diagnosis = diagnose (puzzle);
  int place = find_true_repair (diagnosis, original);
  g_autofree char *description = NULL;
  const KikuFix *repair;

  g_assert_cmpint (place, >=, 0);
  g_assert_cmpint (place, <, FIRST_FEW);
  repair = kiku_diagnosis_get_repair (diagnosis, place);
  description = kiku_fix_describe (repair);
  g_assert_cmpstr (description, ==, words);
  g_assert_cmpint (kiku_fix_get_kind (repair), ==, kind);
  g_assert_true (
      kiku_cell_set_equal (*kiku_fix_get_cells (repair), find_changes (puzzle, original)));
  kiku_puzzle_unref (puzzle);
}

/* A copy with @text typed from the named cell on, across the canvas. */
static KikuPuzzle *
retype (const KikuPuzzle *puzzle, const char *name, const char *text)
{
  guint cell = kiku_cell_set_first (cells_named (kiku_puzzle_peek_shape (puzzle), name));
  g_autofree guint8 *typed = digits_from_text (text);
  g_autofree guint8 *givens =
      g_memdup2 (kiku_puzzle_get_givens (puzzle), kiku_puzzle_get_n_cells (puzzle));

  memcpy (givens + cell, typed, strlen (text));
  return kiku_puzzle_with_givens (puzzle, givens);
}

/* A copy with the cage at the first named cell, if there is one, drawn anew. */
static KikuPuzzle *
redraw (KikuPuzzle *puzzle, guint sum, const char *names)
{
  g_autoptr (KikuPuzzle) old = puzzle;
  g_autofree char *first = g_strndup (names, strcspn (names, " "));
  const KikuShape *shape = kiku_puzzle_peek_shape (old);
  KikuCage cage = { sum, cells_named (shape, names) };

  return kiku_puzzle_with_cage (
      old, kiku_puzzle_find_cage (old, kiku_cell_set_first (cells_named (shape, first))),
      sum != 0 ? &cage : NULL);
}

static KikuPuzzle *
from_code (const char *code)
{
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new_from_code (code, NULL);

  return kiku_generate (recipe, NULL, NULL);
}

/* The classic's rows:
 *   1 .6.9.3..2   4 .97.16345   7 .147..2.3
 *   2 .....8..6   5 .5.....2.   8 2..8.....
 *   3 7.8..593.   6 34258.61.   9 6..4.2.9. */
#define CLASSIC "1A24G-4Q614"
#define SAMURAI "1M24G-4Q616"
#define KILLER "1G24G-4Q61Q"

static void
test_shifts (void)
{
  static const char *const cases[][3] = {
    { "R3C1", ".7.8..593", "Shift the clues in R3C2–R3C9 one cell to the left." },
    { "R4C1", "97.16345.", "Shift the clues in R4C1–R4C8 one cell to the right." },
    { "R6C4", ".5861", "Shift the clues in R6C5–R6C6 one cell to the left." },
    { "R7C1", "..147..2.", "Shift the clues in R7C3–R7C8 one cell to the left. Put 3 in R7C9." },
    { "R6C1", "33425861.",
      "Remove the 3 from R6C2. Shift the clues in R6C3–R6C6 one cell to the left." },
    { "R8C2", "...8.....6..4.2.9", "Shift the clues in R8C5–R9C9 one cell back, row by row." },
  };
  g_autoptr (KikuPuzzle) original = from_code (CLASSIC);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_repair (retype (original, cases[i][0], cases[i][1]), original, KIKU_FIX_SHIFT_GIVENS,
                   cases[i][2]);
}

/* The first row is .481..9.2 and then, after the gap, .3.....5. */
static void
test_samurai_shifts (void)
{
  g_autoptr (KikuPuzzle) original = from_code (SAMURAI);

  assert_repair (retype (original, "R1C1", "..481..9.2.3.....5"), original, KIKU_FIX_SHIFT_GIVENS,
                 "Shift the clues in R1C3–R1C21 one cell to the left.");
  assert_repair (retype (original, "R1C1", "481..9.2."), original, KIKU_FIX_SHIFT_GIVENS,
                 "Shift the clues in R1C1–R1C8 one cell to the right.");
}

static void
test_swap_and_pair (void)
{
  g_autoptr (KikuPuzzle) original = from_code (CLASSIC);
  g_autoptr (KikuPuzzle) once = retype (original, "R1C1", "6.");

  assert_repair (retype (original, "R6C1", "43"), original, KIKU_FIX_SWAP_GIVENS,
                 "Swap the 4 in R6C1 and the 3 in R6C2.");
  assert_repair (retype (once, "R9C4", "6"), original, KIKU_FIX_TWO_MISTAKES,
                 "Move the 6 in R1C1 to R1C2. Change the 6 in R9C4 to 4.");
}

static KikuPuzzle *
miscopy_two_sums (void)
{
  return redraw (redraw (from_code (KILLER), 18, "R1C1 R1C2 R2C2"), 9, "R8C6 R9C6");
}

static void
test_cage_slips (void)
{
  g_autoptr (KikuPuzzle) original = from_code (KILLER);

  assert_repair (redraw (redraw (from_code (KILLER), 19, "R1C1 R1C2"), 13, "R1C3 R2C2 R2C3 R3C3"),
                 original, KIKU_FIX_MOVE_CELL, "Move R2C2 into the 19 cage at R1C1.");
  assert_repair (redraw (redraw (from_code (KILLER), 13, "R1C1 R1C2 R2C2"), 19, "R1C3 R2C3 R3C3"),
                 original, KIKU_FIX_SWAP_SUMS,
                 "Swap the sums of the 13 cage at R1C1 and the 19 cage at R1C3.");
  assert_repair (redraw (redraw (from_code (KILLER), 0, "R2C5"), 7, "R1C4 R2C4 R2C5 R2C6"),
                 original, KIKU_FIX_SPLIT_CAGE,
                 "Split the 7 cage at R1C4 in two: 12 for R2C5 and R2C6, and 7 for the rest.");
  assert_repair (redraw (from_code (KILLER), 0, "R2C5"), original, KIKU_FIX_ADD_CAGE,
                 "Draw a cage of 12 round R2C5 and R2C6.");
  assert_repair (miscopy_two_sums (), original, KIKU_FIX_TWO_MISTAKES,
                 "Change the sum of the cage at R1C1 from 18 to 19. "
                 "Change the sum of the cage at R8C6 from 9 to 10.");
}

/* Just the first @n_cages. */
static KikuPuzzle *
draw_partly (const KikuPuzzle *puzzle, guint n_cages)
{
  return kiku_puzzle_new (kiku_puzzle_peek_shape (puzzle), NULL, kiku_puzzle_get_cage (puzzle, 0),
                          n_cages);
}

/* Two cages of 3 in one box would both need the 1. */
static void
test_unfinished_killer (void)
{
  g_autoptr (KikuPuzzle) whole = from_code (KILLER);
  g_autoptr (KikuPuzzle) sound = draw_partly (whole, 8);
  g_autoptr (KikuPuzzle) spoiled =
      redraw (redraw (draw_partly (whole, 8), 3, "R1C4 R2C4"), 3, "R2C5 R2C6");
  g_autoptr (KikuDiagnosis) of_sound = diagnose (sound);
  g_autoptr (KikuDiagnosis) of_spoiled = diagnose (spoiled);

  assert_summary (of_sound,
                  "This puzzle has several solutions. Cages are missing: 60 cells have none.");
  assert_summary (of_spoiled, "This puzzle has no solution. Cages are missing: 60 cells have none. "
                              "These contradict each other: the 3 cage at R* and the 3 cage at R*");
  g_assert_true (kiku_cell_set_has (*kiku_diagnosis_get_blamed (of_spoiled), 13));
  g_assert_cmpuint (kiku_cell_set_count (*kiku_diagnosis_get_marked (of_spoiled)), ==, 4);
}

/* Any of four cages could be the wrong one, but few sets of three digits make 23. */
static void
test_likeliest_sum (void)
{
  g_autoptr (KikuPuzzle) whole = from_code (KILLER);
  g_autoptr (KikuPuzzle) puzzle = redraw (draw_partly (whole, 17), 23, "R2C8 R3C8 R3C9");
  g_autoptr (KikuDiagnosis) diagnosis = diagnose (puzzle);

  assert_summary (diagnosis, "*Cages are missing*likeliest to be the 23 cage at R2C8*");
  g_assert_cmpuint (kiku_diagnosis_get_cell (diagnosis), ==, 16);
}

/* Four 1s shut the digit out of the first box, whose last cell has a 2. */
static void
test_smallest_contradiction (void)
{
  const char *part = "R1C4 R2C7 R4C1 R7C2 R3C3";
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  g_autoptr (KikuDiagnosis) diagnosis = NULL;

  add_givens_at (&puzzle, 1, "R1C4 R2C7 R4C1 R7C2 R9C9");
  add_givens_at (&puzzle, 2, "R3C3 R5C5 R8C8");
  add_givens_at (&puzzle, 7, "R1C1 R6C6");
  diagnosis = diagnose (puzzle);

  g_assert_cmpuint (kiku_diagnosis_get_n_repairs (diagnosis), ==, 0);
  g_assert_true (kiku_cell_set_equal (*kiku_diagnosis_get_marked (diagnosis),
                                      cells_named (kiku_shape_get_classic (), part)));
  assert_summary (diagnosis, "*The marked part of the board already contradicts itself.*");
}

/* The givens in @cells, and the cages within them. */
static KikuPuzzle *
cut_out (const KikuPuzzle *puzzle, KikuCellSet cells)
{
  g_autofree guint8 *givens = g_new0 (guint8, kiku_puzzle_get_n_cells (puzzle));
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (KikuCage));

  KIKU_FOREACH_CELL (cell, cells)
    givens[cell] = kiku_puzzle_get_given (puzzle, cell);
  for (guint i = 0; i < kiku_puzzle_get_n_cages (puzzle); i++)
    if (kiku_cell_set_is_subset (kiku_puzzle_get_cage (puzzle, i)->cells, cells))
      g_array_append_vals (cages, kiku_puzzle_get_cage (puzzle, i), 1);
  return kiku_puzzle_new (kiku_puzzle_peek_shape (puzzle), givens, (KikuCage *) cages->data,
                          cages->len);
}

/* The plain counter is too slow for larger boards. */
static guint
count_solutions (const KikuPuzzle *puzzle)
{
  guint64 n_found = 0;

  if (kiku_puzzle_get_n_cells (puzzle) == 16)
    return count_plainly (puzzle, 2);
  g_assert_true (kiku_search (puzzle, 2, NULL, NULL, &n_found, NULL, NULL));
  return (guint) n_found;
}

static void
check_promises (KikuPuzzle *puzzle)
{
  g_autoptr (KikuDiagnosis) diagnosis = diagnose (puzzle);
  g_autoptr (KikuDiagnosis) plain = kiku_diagnose (puzzle, NULL, NULL, NULL, NULL);
  g_autoptr (KikuPuzzle) part = cut_out (puzzle, *kiku_diagnosis_get_contradiction (diagnosis));

  for (guint i = 0; i < kiku_diagnosis_get_n_repairs (diagnosis); i++) {
    const KikuFix *repair = kiku_diagnosis_get_repair (diagnosis, i);

    g_assert_cmpuint (count_solutions (kiku_fix_get_repaired (repair)), ==, 1);
    g_assert_cmpint (find_true_repair (diagnosis, kiku_fix_get_repaired (repair)), ==, i);
    g_assert_true (i < KIKU_MAX_REPAIRS || kiku_fix_get_kind (repair) <= KIKU_FIX_CHANGE_SUM);
  }

  g_assert_cmpuint (kiku_diagnosis_get_n_fixes (diagnosis), ==, kiku_diagnosis_get_n_fixes (plain));
  for (guint i = 0; i < kiku_diagnosis_get_n_fixes (plain); i++)
    g_assert_cmpint (
        find_true_repair (diagnosis, kiku_fix_get_repaired (kiku_diagnosis_get_fix (plain, i))), >=,
        0);

  g_assert_cmpint (count_solutions (part) == 0, ==, count_solutions (puzzle) == 0);
  g_assert_true (count_solutions (puzzle) > 0 || is_irreducible (diagnosis));
}

static void
test_nothing_to_spare (void)
{
  static const char *const codes[] = { CLASSIC, KILLER };

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (i);
    g_autoptr (KikuPuzzle) original = from_code (codes[i]);

    for (guint n_left = g_test_slow () ? 40 : i == 0 ? 8 : 1; n_left > 0;) {
      g_autoptr (KikuPuzzle) puzzle = plant_three (random, original);
      g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);

      if (kiku_verdict_get_status (verdict) == KIKU_STATUS_NONE) {
        g_autoptr (KikuDiagnosis) diagnosis = diagnose (puzzle);

        g_assert_true (is_irreducible (diagnosis));
        n_left--;
      }
    }
  }
}

/* A quick run tries every slip on small boards, and just one on the others. */
static void
test_mix (gconstpointer data)
{
  const Mix *mix = data;
  guint n_cells = kiku_shape_get_n_cells (kiku_shape_get_plain (mix->layout));
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (mix->id));
  g_autoptr (KikuPuzzle) original = random_unique_puzzle (random, mix, n_cells * 2 / 5);
  Slip quick = mix->has_cages && n_cells > 81 ? SLIP_MISSING_CAGE : SLIP_SHIFTED_ROW;
  gboolean tries_all = n_cells == 16 || g_test_slow ();

  for (Slip slip = 0; slip < N_SLIPS; slip++) {
    g_autoptr (KikuPuzzle) puzzle = plant_slip (random, original, slip);

    if (puzzle != NULL && (tries_all || slip == quick))
      check_promises (puzzle);
  }
}

typedef struct {
  GCancellable *cancellable;
  double stop_at;
  double fraction;
} Watcher;

static void
watch (double fraction, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_false (g_cancellable_is_cancelled (watcher->cancellable));
  g_assert_cmpfloat (fraction, >=, watcher->fraction);
  watcher->fraction = fraction;
  if (fraction > watcher->stop_at)
    g_cancellable_cancel (watcher->cancellable);
}

/* Single fixes take up the first fifth. */
static void
test_stopping (void)
{
  g_autoptr (KikuPuzzle) puzzle = miscopy_two_sums ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watcher watcher = { cancellable, 0.21 };

  g_assert_null (kiku_diagnose_in_depth (puzzle, watch, &watcher, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (watcher.fraction, <, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/repairs/shifted-clues-slide-back", test_shifts);
  g_test_add_func ("/repairs/samurai-row-slides-across-the-canvas-or-in-a-grid",
                   test_samurai_shifts);
  g_test_add_func ("/repairs/two-wrong-clues-are-put-right", test_swap_and_pair);
  g_test_add_func ("/repairs/cages-are-redrawn", test_cage_slips);
  g_test_add_func ("/repairs/unfinished-killer-still-shows-a-wrong-sum", test_unfinished_killer);
  g_test_add_func ("/repairs/likeliest-wrong-sum-comes-first", test_likeliest_sum);
  g_test_add_func ("/repairs/smallest-contradiction-is-marked", test_smallest_contradiction);
  g_test_add_func ("/repairs/contradiction-has-nothing-to-spare", test_nothing_to_spare);
  g_test_add_func ("/repairs/progress-can-stop-the-pairs", test_stopping);
  add_test_for_each_mix ("/repairs/promises", test_mix);
  return g_test_run ();
}
