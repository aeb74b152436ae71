/* Every file is first written beside its place under another name. They are renamed only when the
 * last of them is safely on the disk. */

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "render/kiku-page-files.h"

typedef struct {
  char *path;      /* with links followed, so that they go on pointing at it */
  char *temporary; /* NULL unless it is on the disk */
} Draft;

GStrv
kiku_page_files_name (const char *path, guint n_files)
{
  GStrv paths = g_new0 (char *, n_files + 1);
  const char *dot = strrchr (path, '.');
  int stem = (int) (dot != NULL && strchr (dot, '/') == NULL ? dot - path : (gssize) strlen (path));
  int n_figures = g_snprintf (NULL, 0, "%u", n_files);

  for (guint i = 0; i < n_files; i++)
    paths[i] = n_files == 1
                   ? g_strdup (path)
                   : g_strdup_printf ("%.*s-%0*u%s", stem, path, n_figures, i + 1, path + stem);
  return paths;
}

static void
draft_clear (gpointer data)
{
  Draft *self = data;

  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->path);
}

/* These return 0, or an errno. */

static int
write_and_close (int fd, GBytes *contents)
{
  gsize length;
  const char *bytes = g_bytes_get_data (contents, &length);
  int failure = 0;

  while (length > 0 && failure == 0) {
    gssize n_written = write (fd, bytes, length);

    if (n_written >= 0) {
      bytes += n_written;
      length -= n_written;
    } else if (errno != EINTR) {
      failure = errno;
    }
  }

  if (failure == 0 && g_fsync (fd) < 0)
    failure = errno;
  return close (fd) < 0 && failure == 0 ? errno : failure;
}

static int
draft_write (Draft *self, const char *path, GBytes *contents)
{
  g_autofree char *folder = NULL;
  g_autofree char *temporary = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int fd;

  if (!exists && errno != ENOENT)
    return errno;
  if (exists && !S_ISREG (old.st_mode))
    return S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP;
  if (exists && g_access (path, W_OK) < 0)
    return errno;

  self->path = exists ? realpath (path, NULL) : g_strdup (path);
  if (self->path == NULL)
    return errno;

  folder = g_path_get_dirname (self->path);
  temporary = g_build_filename (folder, ".kiku-XXXXXX", NULL);
  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return errno;

  self->temporary = g_steal_pointer (&temporary);
  if (exists)
    fchmod (fd, old.st_mode & 0777);
  return write_and_close (fd, contents);
}

static int
draft_commit (Draft *self)
{
  if (g_rename (self->temporary, self->path) < 0)
    return errno;

  g_clear_pointer (&self->temporary, g_free);
  return 0;
}

static gboolean
check (int failure, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (failure != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure),
                 /* Translators: a file, and the cause as the system words it */
                 _ ("Could not write “%s”: %s"), name, g_strerror (failure));
  return failure == 0;
}

gboolean
kiku_page_files_write (const char *const *paths,
                       GPtrArray *contents,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (GArray) drafts = g_array_new (FALSE, TRUE, sizeof (Draft));

  g_array_set_clear_func (drafts, draft_clear);
  g_array_set_size (drafts, contents->len);

  for (guint i = 0; i < drafts->len; i++) {
    int failure = draft_write (&g_array_index (drafts, Draft, i), paths[i], contents->pdata[i]);

    if (!check (failure, paths[i], error) ||
        g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
  }

  for (guint i = 0; i < drafts->len; i++)
    if (!check (draft_commit (&g_array_index (drafts, Draft, i)), paths[i], error))
      return FALSE;
  return TRUE;
}
