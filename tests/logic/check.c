/* Checks on steps and paths, and the puzzles and positions that the property tests run on. */

#include <string.h>

#include "check.h"
#include "core/kiku-position-private.h"
#include "support/fixtures.h"

static void
assert_candidate (const KikuPosition *position, KikuCandidate candidate)
{
  g_assert_true (kiku_digit_set_has (kiku_position_get_candidates (position, candidate.cell),
                                     candidate.digit));
}

static void
check_effects (const KikuDeduction *step, const guint8 *solution)
{
  const KikuPosition *position = kiku_deduction_get_position (step);
  guint n_placed, n_removed;
  const KikuCandidate *placed = kiku_deduction_get_placements (step, &n_placed);
  const KikuCandidate *removed = kiku_deduction_get_eliminations (step, &n_removed);
  gboolean sound = TRUE;

  g_assert_cmpuint (n_placed + n_removed, >, 0);
  for (guint i = 0; i < n_placed; i++) {
    assert_candidate (position, placed[i]);
    sound &= solution[placed[i].cell] == placed[i].digit;
  }
  for (guint i = 0; i < n_removed; i++) {
    assert_candidate (position, removed[i]);
    sound &= solution[removed[i].cell] != removed[i].digit;
  }
  if (!sound)
    g_error ("A step contradicts the solution: %s", kiku_deduction_explain (step));
}

static void
check_picture (const KikuDeduction *step, const guint8 *solution)
{
  const KikuPosition *position = kiku_deduction_get_position (step);
  const KikuPuzzle *puzzle = position->puzzle;
  guint n_marks, n_links;
  const KikuMark *marks = kiku_deduction_get_marks (step, &n_marks);
  const KikuLink *links = kiku_deduction_get_links (step, &n_links);

  g_assert_cmpuint (n_marks, >, 0);
  for (guint i = 0; i < n_marks; i++) {
    if (marks[i].kind == KIKU_MARK_CANDIDATE)
      assert_candidate (position, (KikuCandidate){ marks[i].index, marks[i].digit });
    g_assert_cmpuint (marks[i].index, <,
                      marks[i].kind == KIKU_MARK_HOUSE  ? puzzle->shape->n_all_houses
                      : marks[i].kind == KIKU_MARK_CAGE ? puzzle->n_cages
                                                        : puzzle->shape->n_cells);
  }

  for (guint i = 0; i < n_links; i++) {
    assert_candidate (position, links[i].from);
    assert_candidate (position, links[i].to);
    if (links[i].strong)
      g_assert_true (solution[links[i].from.cell] == links[i].from.digit ||
                     solution[links[i].to.cell] == links[i].to.digit);
  }
}

/* An empty list of names would leave a space out of place. */
static void
check_sentences (const char *text)
{
  if (!g_str_has_suffix (text, ".") || !g_ascii_isupper (text[0]) || strstr (text, "  ") != NULL ||
      strstr (text, " .") != NULL || strstr (text, " ,") != NULL)
    g_error ("These are not whole sentences: %s", text);
}

void
check_words (const KikuDeduction *step)
{
  g_autofree char *nudge = kiku_deduction_nudge (step);
  g_autofree char *summary = kiku_deduction_summarize (step);
  g_autofree char *explanation = kiku_deduction_explain (step);
  g_auto (GStrv) words = g_strsplit (summary, " ", -1);
  g_auto (GStrv) sentences = g_strsplit (summary, ". ", -1);

  g_assert_true (g_str_has_prefix (nudge, "Look at "));
  check_sentences (summary);
  check_sentences (explanation);
  g_assert_cmpuint (g_strv_length (words), <=, 40);
  g_assert_cmpuint (g_strv_length (sentences), <=, 2);
}

void
check_step (const KikuDeduction *step, const guint8 *solution)
{
  check_effects (step, solution);
  check_picture (step, solution);
  check_words (step);
}

/* The links tell the start of the explanation, and the conclusion its end. */
static void
check_links (const KikuDeduction *step)
{
  g_autofree char *explanation = kiku_deduction_explain (step);
  g_auto (GStrv) parts = kiku_deduction_explain_links (step);
  guint n_links;

  kiku_deduction_get_links (step, &n_links);
  g_assert_cmpuint (g_strv_length (parts), ==, n_links + 1);
  g_assert_true (g_str_has_suffix (explanation, parts[n_links]));
  g_assert_cmpstr (explanation, !=, parts[n_links]);
}

void
check_path (const KikuPath *path, const KikuPosition *start, const guint8 *solution)
{
  g_autoptr (KikuPosition) position = kiku_position_copy (start);
  guint n_cells = kiku_puzzle_get_n_cells (position->puzzle);

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++) {
    const KikuDeduction *step = kiku_path_get_step (path, i);

    g_assert_true (positions_equal (position, kiku_deduction_get_position (step)));
    check_step (step, solution);
    if (kiku_deduction_is_told_by_links (step))
      check_links (step);
    kiku_deduction_apply (step, position);
  }

  g_assert_cmpint (kiku_path_is_solved (path), ==, kiku_position_is_complete (position));
  if (kiku_path_is_solved (path))
    g_assert_cmpmem (position->digits, n_cells, solution, n_cells);
}

GPtrArray *
strategies_of (const char *ids)
{
  g_auto (GStrv) names = g_strsplit (ids, " ", -1);
  GPtrArray *strategies = g_ptr_array_new ();

  for (char **id = names; *id != NULL; id++) {
    g_autoptr (GError) error = NULL;

    g_ptr_array_add (strategies, (gpointer) kiku_strategy_from_id (*id, &error));
    g_assert_no_error (error);
  }
  return strategies;
}

KikuSolver *
solver_of (const char *ids)
{
  g_autoptr (GPtrArray) strategies = strategies_of (ids);

  return kiku_solver_new_with_strategies ((const KikuStrategy **) strategies->pdata,
                                          strategies->len);
}

GPtrArray *
find_all (const KikuStrategy *strategy, const KikuPosition *position, gboolean unique)
{
  g_autoptr (KikuSolver) solver = kiku_solver_new_with_strategies (&strategy, 1);

  return kiku_solver_find_all (solver, position, unique ? KIKU_SOLVER_UNIQUE : KIKU_SOLVER_NONE,
                               NULL, NULL);
}

/* Notes a cell where a solution differs from the wanted one. */
typedef struct {
  GRand *random;
  const guint8 *wanted;
  guint cell;
} Rival;

static void
compare_solution (const guint8 *digits, guint n_cells, gpointer data)
{
  Rival *rival = data;
  guint n_different = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    if (digits[cell] != rival->wanted[cell] &&
        g_rand_int_range (rival->random, 0, (int) ++n_different) == 0)
      rival->cell = cell;
}

KikuPuzzle *
random_tight_puzzle (GRand *random,
                     const KikuShape *shape,
                     gboolean has_cages,
                     const guint8 *solution)
{
  KikuPuzzle *puzzle =
      random_puzzle_on (random, shape, solution, has_cages ? 0.05 : 0.2, has_cages ? 1 : NO_CAGES);

  while (TRUE) {
    g_autoptr (KikuPuzzle) looser = puzzle;
    Rival rival = { random, solution, KIKU_NO_CELL };
    guint64 n_found;

    kiku_search (looser, 2, compare_solution, &rival, &n_found, NULL, NULL);
    if (rival.cell == KIKU_NO_CELL)
      return g_steal_pointer (&looser);
    puzzle = kiku_puzzle_with_given (looser, rival.cell, solution[rival.cell]);
  }
}

void
solve_in_part (GRand *random,
               KikuPosition *position,
               const guint8 *solution,
               double digit_share,
               double candidate_share)
{
  KIKU_FOREACH_CELL (cell, position->empty) {
    if (g_rand_double (random) < digit_share)
      kiku_position_write_digit (position, cell, solution[cell]);
    KIKU_FOREACH_DIGIT (digit, position->candidates[cell])
      if (digit != solution[cell] && g_rand_double (random) < candidate_share)
        kiku_position_remove_candidates (position, cell, kiku_digit_set_of (digit));
  }
}

gboolean
positions_equal (const KikuPosition *a, const KikuPosition *b)
{
  return memcmp (a->digits, b->digits, sizeof a->digits) == 0 &&
         memcmp (a->candidates, b->candidates, sizeof a->candidates) == 0;
}
