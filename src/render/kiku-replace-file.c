/* GLib does the replacing. It would replace a link, a device or a read-only file as readily as any
 * other, so those are seen to first. */

#include "config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "render/kiku-replace-file.h"

static gboolean
fail (GError **error, int code)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* GLib's message names its temporary file before the cause. */
static gboolean
pass_on_cause (const GError *failure, GError **error)
{
  const char *colon = g_strrstr (failure->message, ": ");

  g_set_error_literal (error, failure->domain, failure->code,
                       colon != NULL ? colon + 2 : failure->message);
  return FALSE;
}

/* A new file is written in place, since its name may leave no room for a temporary ending. */
static gboolean
create_file (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *link = g_file_read_link (path, NULL);

  if (link != NULL) {
    g_autofree char *folder = g_path_get_dirname (path);
    g_autofree char *beside = g_build_filename (folder, link, NULL);

    return create_file (g_path_is_absolute (link) ? link : beside, bytes, length, error);
  }

  if (g_file_set_contents_full (path, bytes, (gssize) length, G_FILE_SET_CONTENTS_DURABLE, 0666,
                                &failure))
    return TRUE;
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_unlink (path);
  return pass_on_cause (failure, error);
}

gboolean
kiku_replace_file (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *target = realpath (path, NULL);
  GStatBuf old;

  if (target == NULL && errno == ENOENT)
    return create_file (path, bytes, length, error);

  if (target == NULL || g_stat (target, &old) < 0 || g_access (target, W_OK) < 0)
    return fail (error, errno);
  if (!S_ISREG (old.st_mode))
    return fail (error, S_ISDIR (old.st_mode) ? EISDIR : ENOTSUP);
  if (!g_file_set_contents_full (target, bytes, (gssize) length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 (int) old.st_mode & 0777, &failure))
    return pass_on_cause (failure, error);

  g_chmod (target, old.st_mode & 0777); /* of which the umask took a part */
  return TRUE;
}
