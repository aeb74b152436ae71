/* Files from other programs, in the collections. NAME.expect has a line of givens for each puzzle,
 * then "sum: cells" for each cage; NAME.refuse marks a file that must be refused. */

#include "formats/reading.h"
#include "support/corpus.h"

static const char *const samples[] = {
  "gnome/screenshots-puzzle.skp",
  "made-up/80-cells.txt",
  "made-up/dash-blanks.txt",
  "made-up/empty-fields.csv",
  "made-up/samurai-closed-up.txt",
  "made-up/samurai-dashes.txt",
  "made-up/samurai-five-lines.txt",
  "made-up/samurai-shifted.txt",
  "made-up/samurai-spaces.txt",
  "made-up/samurai-x-gaps.txt",
  "made-up/titled-semicolons.csv",
  "pencil-marks/hodoku1-clues.txt",
  "qqwing/compact.txt",
  "qqwing/one-line.txt",
  "qqwing/readable.txt",
  "qqwing/stats.csv",
  "samurai/canvas-zero-dot-easy1.txt",
  "samurai/five-blocks-ABCDS.txt",
  "sdk/headers-1Easy001.sdk",
  "sdm/exchange-bank-lines.txt",
  "sdm/sudocue-doc.sdm",
  "ss/hodoku-framed.ss",
  "ss/new-style.ss",
  "ss/old-style.ss",
};

static GPtrArray *
read_file (const char *path, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  return kiku_read_all (bytes, (gssize) length, error);
}

/* Cages come in the order of their first cells. */
static void
describe (const KikuPuzzle *puzzle, GString *text)
{
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (puzzle); cell++)
    g_string_append_c (text, '0' + kiku_puzzle_get_given (puzzle, cell));
  g_string_append_c (text, '\n');

  for (guint first = 0; first < kiku_puzzle_get_n_cells (puzzle); first++) {
    guint index = kiku_puzzle_find_cage (puzzle, first);
    const KikuCage *cage = index != KIKU_NO_CAGE ? kiku_puzzle_get_cage (puzzle, index) : NULL;

    if (cage == NULL || kiku_cell_set_first (cage->cells) != first)
      continue;
    g_string_append_printf (text, "%u:", cage->sum);
    KIKU_FOREACH_CELL (cell, cage->cells)
      g_string_append_printf (text, " %u", cell);
    g_string_append_c (text, '\n');
  }
}

static void
check_sample (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *expect_path = g_strconcat (path, ".expect", NULL);
  g_autofree char *expected = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) documents = read_file (path, &error);

  g_test_message ("%s", name);
  if (!g_file_get_contents (expect_path, &expected, NULL, NULL)) {
    g_assert_null (documents);
    return;
  }

  g_assert_no_error (error);
  for (guint i = 0; i < documents->len; i++)
    describe (kiku_document_get_puzzle (documents->pdata[i]), found);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_files_read_as_expected (void)
{
  g_autofree char *folder = corpus_find ("files");

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (samples); i++)
    check_sample (folder, samples[i]);
}

static void
test_collections_match_the_tests_own_reader (void)
{
  static const char *const names[] = {
    "classic/top1465.txt",  "half-entered.jsonl", "killer.jsonl",
    "killer-samurai.jsonl", "samurai.jsonl",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = corpus_find (names[i]);
    g_autoptr (GPtrArray) entries = NULL;
    g_autoptr (GPtrArray) documents = NULL;

    if (path == NULL)
      return;
    entries = corpus_load (names[i]);
    documents = read_file (path, NULL);
    g_assert_cmpuint (documents->len, ==, entries->len);
    for (guint k = 0; k < entries->len; k++)
      g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (documents->pdata[k]),
                                        ((CorpusEntry *) entries->pdata[k])->puzzle));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/samples/files-read-as-expected", test_files_read_as_expected);
  g_test_add_func ("/samples/collections-match-the-tests-own-reader",
                   test_collections_match_the_tests_own_reader);
  return g_test_run ();
}
