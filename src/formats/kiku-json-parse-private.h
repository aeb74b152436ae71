/* From text to a tree of JSON values, within the limits. */

#pragma once

#include "formats/kiku-format-private.h"

G_BEGIN_DECLS

/* Follows the brackets and strings of JSON text, to find where a value ends without parsing it. */
typedef struct {
  guint depth;
  gboolean in_string;
  gboolean after_backslash;
} KikuJsonScanner;

static inline void
kiku_json_scanner_feed (KikuJsonScanner *self, char c)
{
  if (self->after_backslash)
    self->after_backslash = FALSE;
  else if (c == '"')
    self->in_string = !self->in_string;
  else if (self->in_string)
    self->after_backslash = c == '\\';
  else if (c == '{' || c == '[')
    self->depth++;
  else if ((c == '}' || c == ']') && self->depth > 0)
    self->depth--;
}

/* Parses @text, which starts on @first_line of the input. An error has its place, unless that
 * is 0. */
JsonNode *kiku_json_parse (const char *text, guint64 first_line, GError **error);

G_END_DECLS
