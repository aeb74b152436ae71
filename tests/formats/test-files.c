/* The files in files/ were written from each format's description, for puzzles of Kiku's own.
 * NAME.kiku holds all that a file called NAME.SOMETHING must give. */

#include "formats/reading.h"
#include "formats/variants.h"

static void
describe (const KikuDocument *document, GString *text)
{
  g_autofree char *json = NULL;

  kiku_document_set_title ((KikuDocument *) document, NULL);
  json = kiku_document_write (document, "json", NULL);
  g_string_append_printf (text, "%s\n", json);
}

static void
test_file (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "formats", "files", name, NULL);
  g_autofree char *stem = g_strndup (path, strlen (path) - strlen (strchr (name, '.')));
  g_autofree char *native_path = g_strconcat (stem, ".kiku", NULL);
  g_autofree char *native = NULL;

  g_assert_true (g_file_get_contents (native_path, &native, NULL, NULL));
  assert_variants_read (path, describe, native);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr (GDir) dir = NULL;

  g_test_init (&argc, &argv, NULL);
  folder = g_test_build_filename (G_TEST_DIST, "formats", "files", NULL);
  dir = g_dir_open (folder, 0, NULL);
  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *test = g_strconcat ("/files/", name, NULL);

    g_test_add_data_func_full (test, g_strdup (name), test_file, g_free);
  }
  return g_test_run ();
}
