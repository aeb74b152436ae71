/* Makes the folder when a test first asks for it. */

#include <glib/gstdio.h>

#include "support/scratch.h"

static char *folder;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_assert_no_errno (g_remove (path));
}

static void
remove_folder (gpointer data)
{
  remove_tree (folder);
  g_clear_pointer (&folder, g_free);
}

const char *
scratch_folder (void)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp ("kiku-test-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_test_queue_destroy (remove_folder, NULL);
  }
  return folder;
}
