/* Runs a fuzz target over the files in the folder given as its argument, without libFuzzer. Each is
 * also run cut short at several places. */

#include "fuzz/fuzz.h"

#define N_CUTS 16

static void
test_file (gconstpointer path)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  for (gsize cut = 1; cut <= N_CUTS; cut++) {
    gsize size = length * cut / N_CUTS;
    /* A copy of just that size, so that ASan sees a read past its end. */
    g_autofree uint8_t *part = g_memdup2 (bytes, MAX (size, 1));

    LLVMFuzzerTestOneInput (part, size);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) dir = NULL;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  dir = g_dir_open (argv[1], 0, NULL);
  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *test = g_strconcat ("/replay/", name, NULL);

    g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), test_file, g_free);
  }
  return g_test_run ();
}
