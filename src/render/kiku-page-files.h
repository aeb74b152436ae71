/* Puts the files of an exported pack on the disk: all of them, or none. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* One file takes @path itself. Several are numbered: week.png gives week-01.png to week-12.png. */
GStrv kiku_page_files_name (const char *path, guint n_files);

/* Writes each GBytes of @contents to its place in @paths. The error names the file and the cause.
 */
gboolean kiku_page_files_write (const char *const *paths,
                                GPtrArray *contents,
                                GCancellable *cancellable,
                                GError **error);

G_END_DECLS
