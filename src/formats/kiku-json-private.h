/* What the JSON formats share: parsing within the limits, and getting values of the right type. */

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

/* A member of @object, or NULL if it is missing or null. */
JsonNode *kiku_json_get_member (JsonObject *object, const char *key);

/* Each of these refuses a node of another type, and NULL. */
gboolean kiku_json_get_int (JsonNode *node, gint64 *value, GError **error);
gboolean kiku_json_get_digit (JsonNode *node, guint8 *digit, GError **error); /* or 0 */
const char *kiku_json_get_string (JsonNode *node, GError **error);
JsonArray *kiku_json_get_array (JsonNode *node, GError **error);
JsonObject *kiku_json_get_object (JsonNode *node, GError **error);

/* Each of these reads a member, if @object has it. The set is added to. */
gboolean kiku_json_read_digit (JsonObject *object, const char *key, guint8 *digit, GError **error);
gboolean kiku_json_read_flag (JsonObject *object, const char *key, gboolean *flag, GError **error);
gboolean kiku_json_read_digit_set (JsonObject *object,
                                   const char *key,
                                   KikuDigitSet *set,
                                   GError **error);
JsonArray *kiku_json_list_digits (KikuDigitSet set);

/* Reads and makes a list with a list of digits for each cell. */
gboolean kiku_json_read_notes (JsonNode *node, KikuDocument *document, GError **error);
JsonArray *kiku_json_list_notes (const KikuDocument *document);

/* Appends @object on one line. */
void kiku_json_append (GString *text, JsonObject *object);

G_END_DECLS
