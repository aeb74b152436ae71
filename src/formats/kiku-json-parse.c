/* Guards JSON-GLib from text that it cannot take. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-json-parse-private.h"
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
