/* Small steps through text, for the formats that have a syntax of their own. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A full-width digit as a plain one, any space beyond ASCII as a plain one, and else @c. */
gunichar kiku_fold_character (gunichar c);

/* Does that to each character, in place, and returns @text. */
char *kiku_fold (char *text);

/* Reads the digits at *@text, if there are any, and moves past them. A huge number is read as
 * G_MAXINT. */
gboolean kiku_scan_number (const char **text, guint *value);

/* The same for a whole string, which may have spaces around the number, or be NULL. */
gboolean kiku_parse_number (const char *text, guint *value);

/* A trimmed copy of the line at *@text, which it moves past; NULL at the end. */
char *kiku_scan_line (const char **text);

/* Where the value of the first parameter of @link called @name starts, or NULL. */
const char *kiku_link_find_parameter (const char *link, const char *name);

/* The value unescaped. Leaves *@value as it is if there is no such parameter. */
gboolean kiku_link_get_parameter (const char *link, const char *name, char **value, GError **error);

G_END_DECLS
