/* The search gives the right verdict and solution for every puzzle in the collections. */

#include "support/corpus.h"
#include "support/counter.h"

typedef struct {
  const char *name;
  const char *status; /* of every puzzle, where the file does not say */
  guint stride;       /* the quick tests take one puzzle in so many */
} Collection;

static const Collection collections[] = {
  { "classic/easy.txt", "unique", 1 },
  { "classic/17-clue.txt", "unique", 2 },
  { "classic/top1465.txt", "unique", 1 },
  { "classic/hardest-11.txt", "unique", 10 },
  { "classic/hardest-1106.txt", "unique", 2 },
  { "classic/several.txt", "several", 1 },
  { "killer.jsonl", NULL, 1 },
  { "killer-hard.jsonl", NULL, 1 },
  { "samurai.jsonl", NULL, 1 },
  { "samurai-nasty.jsonl", NULL, 1 },
  { "killer-samurai.jsonl", NULL, 1 },
  { "half-entered.jsonl", NULL, 1 },
};

/* These are by far the slowest. One of them stays in the quick tests. */
static gboolean
is_very_slow (const CorpusEntry *entry)
{
  return g_str_has_prefix (entry->title, "MATHEMAGIC") && !g_str_has_suffix (entry->title, "#0");
}

static void
check_entry (const CorpusEntry *entry, const char *status)
{
  g_autoptr (KikuVerdict) verdict = kiku_solve (entry->puzzle, NULL, NULL);
  const char *found = kiku_status_get_id (kiku_verdict_get_status (verdict));
  guint n_cells = kiku_puzzle_get_n_cells (entry->puzzle);
  guint n_solutions = kiku_verdict_get_n_solutions (verdict);

  if (!g_str_equal (found, status))
    g_error ("%s is %s, not %s", entry->title, status, found);

  for (guint i = 0; i < n_solutions; i++)
    g_assert_true (solves_plainly (entry->puzzle, kiku_verdict_get_solution (verdict, i)));

  if (n_solutions == 1 && entry->solution != NULL)
    g_assert_cmpmem (kiku_verdict_get_solution (verdict, 0), n_cells, entry->solution, n_cells);
  if (n_solutions == 2)
    g_assert_true (memcmp (kiku_verdict_get_solution (verdict, 0),
                           kiku_verdict_get_solution (verdict, 1), n_cells) != 0);
}

static void
test_gets_every_verdict (gconstpointer data)
{
  const Collection *collection = data;
  g_autoptr (GPtrArray) entries = corpus_load (collection->name);

  for (guint i = 0; entries != NULL && i < entries->len; i++) {
    const CorpusEntry *entry = g_ptr_array_index (entries, i);

    if (g_test_slow () || (i % collection->stride == 0 && !is_very_slow (entry)))
      check_entry (entry, entry->status != NULL ? entry->status : collection->status);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (collections); i++) {
    g_autofree char *path = g_strconcat ("/search/gets-every-verdict/", collections[i].name, NULL);

    g_test_add_data_func (path, &collections[i], test_gets_every_verdict);
  }
  return g_test_run ();
}
