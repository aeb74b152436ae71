/* Runs a fuzz target over the files in $KIKU_FUZZ_INPUTS, without libFuzzer. Each is also run cut
 * short at several places. */

#include "fuzz/fuzz.h"

#define N_CUTS 16

static void
test_file (gconstpointer path)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  for (gsize cut = 1; cut <= N_CUTS; cut++)
    LLVMFuzzerTestOneInput ((const uint8_t *) bytes, length * cut / N_CUTS);
}

int
main (int argc, char **argv)
{
  const char *folder = g_getenv ("KIKU_FUZZ_INPUTS");
  g_autoptr (GDir) dir = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;

  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *test = g_strconcat ("/replay/", name, NULL);

    g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_file, g_free);
  }
  return g_test_run ();
}
