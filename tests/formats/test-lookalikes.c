/* What could pass for a puzzle in rows and is not: a solution, and a list of boxes. */

#include "formats/reading.h"

typedef struct {
  KikuPuzzle *puzzle;
  char clues[82];
  char solution[82];
} Pair;

static Pair
make_pair (guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree guint8 *solution = random_solution (random, kiku_shape_get_classic ());
  Pair pair = { random_puzzle (random, KIKU_KIND_CLASSIC, solution, 0.4, 0) };

  for (guint cell = 0; cell < 81; cell++) {
    pair.clues[cell] = (char) ('0' + kiku_puzzle_get_given (pair.puzzle, cell));
    pair.solution[cell] = (char) ('0' + solution[cell]);
  }
  return pair;
}

static void
pair_clear (Pair *self)
{
  kiku_puzzle_unref (self->puzzle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

/* In @form, % is the puzzle and @ its solution, on one line; & and $ are the same in rows. */
static void
append_pair (GString *text, const char *form, const Pair *pair)
{
  for (const char *p = form; *p != '\0'; p++) {
    const char *digits = *p == '%' || *p == '&' ? pair->clues : pair->solution;

    if (*p == '%' || *p == '@')
      g_string_append (text, digits);
    else if (*p != '&' && *p != '$')
      g_string_append_c (text, *p);
    else
      for (gsize row = 0; row < 9; row++)
        g_string_append_printf (text, "%.9s\n", digits + 9 * row);
  }
}

/* Each of @forms is written for all the puzzles in turn. */
static void
assert_gives_just_the_puzzles (const char *const *forms, guint n_puzzles)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) documents = NULL;
  g_autoptr (GError) error = NULL;

  for (; *forms != NULL; forms++)
    for (guint i = 0; i < (strpbrk (*forms, "%@&$") != NULL ? n_puzzles : 1); i++) {
      g_auto (Pair) pair = make_pair (i);

      append_pair (text, *forms, &pair);
    }

  documents = kiku_read_all (text->str, -1, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (documents->len, ==, n_puzzles);
  for (guint i = 0; i < n_puzzles; i++) {
    g_auto (Pair) pair = make_pair (i);

    g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (documents->pdata[i]), pair.puzzle));
    g_assert_cmpstr (kiku_document_get_remark (documents->pdata[i]), ==, NULL);
  }
}

static void
test_a_grid_that_is_called_a_solution_is_left_out (void)
{
  static const char *const forms[][4] = {
    { "unsolved: %\nsolved: @\n" },
    { "solution=@\npuzzle=%\n" },
    { "%\nSolution:\n@\n" },
    { "Input\n&\nOutput\n$\n" },
    { "# The answer\n$\n# The question\n&\n" },
    { "&\n", "Solutions\n", "No. 7\n$\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_test_message ("%s", forms[i][0]);
    assert_gives_just_the_puzzles (forms[i], 1);
    assert_gives_just_the_puzzles (forms[i], 9);
  }
}

static GPtrArray *
read_pair (const char *form)
{
  g_auto (Pair) pair = make_pair (1);
  g_autoptr (GString) text = g_string_new (NULL);

  append_pair (text, form, &pair);
  return kiku_read_all (text->str, -1, NULL);
}

static void
test_a_solution_that_is_not_called_one_stays_with_a_remark (void)
{
  g_autoptr (GPtrArray) after = read_pair ("%\n@\n");
  g_autoptr (GPtrArray) before = read_pair ("$\n&");

  g_assert_cmpuint (after->len, ==, 2);
  g_assert_cmpstr (kiku_document_get_remark (after->pdata[1]), ==,
                   "This grid is the solution of the puzzle on line 1.");
  g_assert_cmpuint (before->len, ==, 2);
  g_assert_cmpstr (kiku_document_get_remark (before->pdata[0]), ==,
                   "This grid is the solution of the puzzle on line 11.");
}

static void
test_a_full_grid_that_solves_nothing_stays (void)
{
  g_autoptr (GPtrArray) alone = read_pair ("solved: @\n");
  g_autoptr (GPtrArray) strangers = read_pair (CLASSIC "\nsolved: @\n" CLASSIC);

  g_assert_cmpuint (alone->len, ==, 1);
  g_assert_cmpuint (strangers->len, ==, 3);
  g_assert_cmpstr (kiku_document_get_remark (strangers->pdata[1]), ==, NULL);
}

static void
test_what_is_said_above_a_solution_goes_to_its_puzzle (void)
{
  g_autoptr (GPtrArray) documents = read_pair ("An anti-knight\nsolution: @\npuzzle: %\n");

  g_assert_cmpuint (documents->len, ==, 1);
  g_assert_nonnull (strstr (kiku_document_get_remark (documents->pdata[0]), "anti-knight"));
}

/* @form has what stands before, between and after the nine lists. */
static char *
write_lists (const char *digits, gboolean by_box, const char *const form[3])
{
  GString *text = g_string_new (form[0]);

  for (guint list = 0; list < 9; list++)
    for (guint i = 0; i < 9; i++) {
      guint row = by_box ? list / 3 * 3 + i / 3 : list;
      guint column = by_box ? list % 3 * 3 + i % 3 : i;

      g_string_append_printf (text, "%c%s", digits[row * 9 + column],
                              i < 8 ? "," : form[list < 8 ? 1 : 2]);
    }
  return g_string_free (text, FALSE);
}

static void
test_nested_lists_that_make_sense_only_as_boxes_are_boxes (void)
{
  static const char *const forms[][3] = {
    { "int[][] start = {{", "},\n{", "}};" },
    { "[[", "], [", "]]" },
    { "{\"board\":[[", "],[", "]]}" },
  };
  g_auto (Pair) pair = make_pair (1);

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *boxes = write_lists (pair.clues, TRUE, forms[i]);
    g_autofree char *rows = write_lists (pair.clues, FALSE, forms[i]);
    g_autoptr (KikuDocument) document = must_read (boxes);

    g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (document), pair.puzzle));
    g_assert_nonnull (strstr (kiku_document_get_remark (document), "read as boxes"));
    assert_reads_as (rows, pair.puzzle);
  }
}

static void
test_plain_rows_stay_rows_with_a_remark (void)
{
  g_auto (Pair) pair = make_pair (1);
  g_autofree char *text = write_lists (pair.clues, TRUE, (const char *[]){ "", "\n", "\n" });
  g_autoptr (KikuDocument) document = must_read (text);

  for (guint cell = 0; cell < 81; cell++)
    g_assert_cmpint ('0' + kiku_puzzle_get_given (kiku_document_get_puzzle (document), cell), ==,
                     text[(gsize) 2 * cell]);
  g_assert_nonnull (strstr (kiku_document_get_remark (document), "box by box"));
}

static void
test_one_wrong_clue_never_turns_rows_into_boxes (void)
{
  g_auto (Pair) pair = make_pair (2);

  for (guint cell = 0; cell < 81; cell++) {
    g_autofree char *digits = g_strdup (pair.clues);
    g_autofree char *text = NULL;
    g_autoptr (KikuPuzzle) puzzle = NULL;
    g_autoptr (KikuDocument) document = NULL;

    digits[cell] = pair.solution[(cell + 27) % 81];
    puzzle = puzzle_from_text (digits);
    text = write_lists (digits, FALSE, (const char *[]){ "[[", "],\n[", "]]" });
    document = must_read (text);
    g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (document), puzzle));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lookalikes/a-grid-that-is-called-a-solution-is-left-out",
                   test_a_grid_that_is_called_a_solution_is_left_out);
  g_test_add_func ("/lookalikes/a-solution-that-is-not-called-one-stays-with-a-remark",
                   test_a_solution_that_is_not_called_one_stays_with_a_remark);
  g_test_add_func ("/lookalikes/a-full-grid-that-solves-nothing-stays",
                   test_a_full_grid_that_solves_nothing_stays);
  g_test_add_func ("/lookalikes/what-is-said-above-a-solution-goes-to-its-puzzle",
                   test_what_is_said_above_a_solution_goes_to_its_puzzle);
  g_test_add_func ("/lookalikes/nested-lists-that-make-sense-only-as-boxes-are-boxes",
                   test_nested_lists_that_make_sense_only_as_boxes_are_boxes);
  g_test_add_func ("/lookalikes/plain-rows-stay-rows-with-a-remark",
                   test_plain_rows_stay_rows_with_a_remark);
  g_test_add_func ("/lookalikes/one-wrong-clue-never-turns-rows-into-boxes",
                   test_one_wrong_clue_never_turns_rows_into_boxes);
  return g_test_run ();
}
