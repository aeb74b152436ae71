/* Guards JSON-GLib from text that it cannot take, and checks the types of what it gives back. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-json-private.h"
#include "formats/kiku-scan-private.h"

typedef struct {
  guint line; /* from 1 */
  guint column;
} Place;

/* The UTF-16 unit of the \u escape at @p, or -1. */
static int
escaped_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;
  for (guint i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit (p[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value (p[i]);
  }
  return unit;
}

/* The length of the \u escape or surrogate pair at @p, or 0 if it is broken. */
static guint
measure_escape (const char *p)
{
  int unit = escaped_unit (p);

  if (unit <= 0 || (unit & 0xfc00) == 0xdc00)
    return 0;
  if ((unit & 0xfc00) != 0xd800)
    return 6;
  return (escaped_unit (p + 6) & 0xfc00) == 0xdc00 ? 12 : 0;
}

/* A tree takes fifty times the memory of its text, so its size has a limit too. */
static gboolean
check_limits (guint depth, guint n_values, GError **error)
{
  if (depth > KIKU_MAX_NESTING)
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_TOO_LARGE,
                 _ ("the JSON is nested more than %d levels deep"), KIKU_MAX_NESTING);
  else if (n_values > KIKU_MAX_JSON_VALUES)
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_TOO_LARGE,
                 _ ("one JSON object holds more than the limit of %d values"),
                 KIKU_MAX_JSON_VALUES);
  else
    return TRUE;
  return FALSE;
}

/* JSON-GLib recurses without limit, aborts on half a surrogate pair, and takes comments and single
 * quotes, in which brackets could hide from the scanner. */
static gboolean
check_text (const char *text, Place *place, GError **error)
{
  KikuJsonScanner scanner = { 0 };
  guint n_values = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    *place = *p == '\n' ? (Place){ place->line + 1, 0 } : (Place){ place->line, place->column + 1 };

    if (scanner.in_string && !scanner.after_backslash && p[0] == '\\' && p[1] == 'u') {
      guint length = measure_escape (p);

      if (length == 0)
        return kiku_refuse (error, _ ("the JSON has an escape that stands for no character"));
      p += length - 1;
      place->column += length - 1;
      continue;
    }

    kiku_json_scanner_feed (&scanner, *p);
    if (!scanner.in_string && strchr ("'/#", *p) != NULL)
      return kiku_refuse (error, _ ("found “%c”, which JSON has only within a string"), *p);
    n_values += !scanner.in_string && strchr (",[{", *p) != NULL;
    if (!check_limits (scanner.depth, n_values, error))
      return FALSE;
  }
  return scanner.depth == 0 || kiku_refuse (error, _ ("the JSON breaks off before its end"));
}

static void
on_parse_error (JsonParser *parser, GError *error, Place *place)
{
  *place = (Place){ json_parser_get_current_line (parser), json_parser_get_current_pos (parser) };
}

/* JSON-GLib keeps the last of two members with one name. That shows as more members read than
 * kept. */
static void
on_member (JsonParser *parser, JsonObject *object, const char *name, guint *n_lost)
{
  (*n_lost)++;
}

static void
on_object_end (JsonParser *parser, JsonObject *object, guint *n_lost)
{
  *n_lost -= json_object_get_size (object);
}

static char *
fold_outside_strings (const char *text)
{
  GString *folded = g_string_sized_new (strlen (text));
  KikuJsonScanner scanner = { 0 };

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    g_string_append_unichar (folded, scanner.in_string ? c : kiku_fold_character (c));
    kiku_json_scanner_feed (&scanner, *p);
  }
  return g_string_free (folded, FALSE);
}

JsonNode *
kiku_json_parse (const char *text, guint64 first_line, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autofree char *folded = g_str_is_ascii (text) ? NULL : fold_outside_strings (text);
  Place place = { 1, 0 };
  guint n_lost = 0;

  g_signal_connect (parser, "error", G_CALLBACK (on_parse_error), &place);
  g_signal_connect (parser, "object-member", G_CALLBACK (on_member), &n_lost);
  g_signal_connect (parser, "object-end", G_CALLBACK (on_object_end), &n_lost);
  if (check_text (text, &place, error)) {
    if (!json_parser_load_from_data (parser, folded != NULL ? folded : text, -1, NULL) ||
        json_parser_get_root (parser) == NULL) {
      kiku_refuse (error, _ ("this is not valid JSON"));
    } else if (n_lost > 0) {
      kiku_refuse (error, _ ("an object in the JSON has the same key twice"));
      place = (Place){ 1, 0 };
    } else {
      return json_node_ref (json_parser_get_root (parser));
    }
  }
  if (first_line > 0)
    kiku_error_add_place (error, first_line + MAX (place.line, 1) - 1, place.column);
  return NULL;
}

JsonNode *
kiku_json_get_member (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

gboolean
kiku_json_get_int (JsonNode *node, gint64 *value, GError **error)
{
  /* Some programs write every number with a point. */
  gboolean is_whole =
      holds (node, G_TYPE_INT64) ||
      (holds (node, G_TYPE_DOUBLE) && fabs (json_node_get_double (node)) <= G_MAXINT &&
       json_node_get_double (node) == floor (json_node_get_double (node)));

  *value = is_whole ? json_node_get_int (node) : 0;
  return is_whole || kiku_refuse (error, _ ("expected a whole number"));
}

gboolean
kiku_json_get_digit (JsonNode *node, guint8 *digit, GError **error)
{
  gint64 number;

  if (!kiku_json_get_int (node, &number, error) || !kiku_check_digit (number, error))
    return FALSE;
  *digit = number;
  return TRUE;
}

const char *
kiku_json_get_string (JsonNode *node, GError **error)
{
  if (holds (node, G_TYPE_STRING))
    return json_node_get_string (node);
  kiku_refuse (error, _ ("expected a string"));
  return NULL;
}

JsonArray *
kiku_json_get_array (JsonNode *node, GError **error)
{
  if (holds (node, JSON_TYPE_ARRAY))
    return json_node_get_array (node);
  kiku_refuse (error, _ ("expected a list"));
  return NULL;
}

JsonObject *
kiku_json_get_object (JsonNode *node, GError **error)
{
  if (holds (node, JSON_TYPE_OBJECT))
    return json_node_get_object (node);
  kiku_refuse (error, _ ("expected an object"));
  return NULL;
}

static gboolean
read_digit_set (JsonNode *node, KikuDigitSet *set, GError **error)
{
  JsonArray *digits = kiku_json_get_array (node, error);

  for (guint i = 0; digits != NULL && i < json_array_get_length (digits); i++) {
    gint64 digit;

    if (!kiku_json_get_int (json_array_get_element (digits, i), &digit, error))
      return FALSE;
    if (digit < 1 || digit > 9)
      return kiku_refuse (error, _ ("found %lld; expected a digit from 1 to 9"), (long long) digit);
    *set |= kiku_digit_set_of (digit);
  }
  return digits != NULL;
}

gboolean
kiku_json_read_digit (JsonObject *object, const char *key, guint8 *digit, GError **error)
{
  JsonNode *node = kiku_json_get_member (object, key);

  return node == NULL || kiku_json_get_digit (node, digit, error) ||
         kiku_error_add_key (error, key);
}

gboolean
kiku_json_read_flag (JsonObject *object, const char *key, gboolean *flag, GError **error)
{
  JsonNode *node = kiku_json_get_member (object, key);

  if (node != NULL && !holds (node, G_TYPE_BOOLEAN)) {
    kiku_refuse (error, _ ("expected true or false"));
    return kiku_error_add_key (error, key);
  }
  *flag = node != NULL && json_node_get_boolean (node);
  return TRUE;
}

gboolean
kiku_json_read_digit_set (JsonObject *object, const char *key, KikuDigitSet *set, GError **error)
{
  JsonNode *node = kiku_json_get_member (object, key);

  return node == NULL || read_digit_set (node, set, error) || kiku_error_add_key (error, key);
}

JsonArray *
kiku_json_list_digits (KikuDigitSet set)
{
  JsonArray *digits = json_array_new ();

  KIKU_FOREACH_DIGIT (digit, set)
    json_array_add_int_element (digits, digit);
  return digits;
}

gboolean
kiku_json_read_notes (JsonNode *node, KikuDocument *document, GError **error)
{
  guint n_cells = kiku_puzzle_get_n_cells (kiku_document_get_puzzle (document));
  JsonArray *lists = kiku_json_get_array (node, error);

  if (lists == NULL)
    return FALSE;
  if (json_array_get_length (lists) != n_cells && json_array_get_length (lists) != 0)
    return kiku_refuse (error, _ ("the list has a length of %u, but the puzzle has %u cells"),
                        json_array_get_length (lists), n_cells);

  for (guint cell = 0; cell < json_array_get_length (lists); cell++) {
    KikuDigitSet notes = 0;

    if (!read_digit_set (json_array_get_element (lists, cell), &notes, error))
      return FALSE;
    kiku_document_set_notes (document, cell, notes);
  }
  return TRUE;
}

JsonArray *
kiku_json_list_notes (const KikuDocument *document)
{
  guint n_cells = kiku_puzzle_get_n_cells (kiku_document_get_puzzle (document));
  JsonArray *lists = json_array_sized_new (n_cells);

  for (guint cell = 0; cell < n_cells; cell++)
    json_array_add_array_element (lists,
                                  kiku_json_list_digits (kiku_document_get_notes (document, cell)));
  return lists;
}

void
kiku_json_append (GString *text, JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *json = json_to_string (root, FALSE);

  g_string_append (text, json);
}
