/* Finds where each JSON object ends, so that only one is in memory as a tree at a time, and a
 * broken one in a list does not take its neighbours with it. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-json-parse-private.h"
#include "formats/kiku-json-private.h"
#include "formats/kiku-json-stream-private.h"
#include "formats/kiku-results-private.h"

/* With the two bytes of a no-break space. */
#define SPACES " \t\xc2\xa0"

/* The offset of the first byte from @offset on that is not in @set. */
static gsize
pass_over (KikuSource *source, gsize offset, const char *set)
{
  for (char c; offset <= KIKU_MAX_LINE_BYTES && (c = kiku_source_peek (source, offset)) != '\0';
       offset++)
    if (strchr (set, c) == NULL)
      break;
  return offset;
}

/* Brackets around rows of numbers, or around a word, are plain text. */
gboolean
kiku_json_stream_is_next (const KikuJsonStream *self, KikuSource *source)
{
  char first = kiku_source_peek (source, 0);
  gsize offset;
  char second;

  if (self->in_array)
    return TRUE;
  if (g_ascii_isdigit (first) || first == '.')
    return FALSE;

  offset = pass_over (source, 0, SPACES);
  first = kiku_source_peek (source, offset);
  if (first != '{' && first != '[')
    return FALSE;

  offset = pass_over (source, offset + 1, SPACES "\n");
  second = kiku_source_peek (source, offset);
  if (first == '{')
    return second != '{' && !g_ascii_isdigit (second);
  if (second == '[')
    second = kiku_source_peek (source, pass_over (source, offset + 1, SPACES "\n"));
  return second == '{' || second == '[' || second == ']';
}

/* Whether a value that is still open at the line break at @offset has been cut short. */
static gboolean
breaks_off (const KikuJsonStream *self, KikuSource *source, gsize offset, char last)
{
  return !self->in_array && kiku_source_peek (source, offset + 1) == '{' &&
         (self->in_list || strchr ("[,:", last) == NULL);
}

/* The length of the object or array that is next, or 0 if the source has failed. */
static gsize
measure_value (const KikuJsonStream *self, KikuSource *source, gboolean *is_closed)
{
  gboolean is_object = kiku_source_peek (source, 0) == '{';
  KikuJsonScanner scanner = { 0 };
  char last = '\0';
  gsize length = 0;

  *is_closed = FALSE;
  for (char c; !*is_closed && (c = kiku_source_peek (source, length)) != '\0'; length++) {
    if (length == KIKU_MAX_DOCUMENT_BYTES) {
      kiku_source_refuse_document (source);
      break;
    }
    if (c == '\n' && is_object && breaks_off (self, source, length, last))
      break;
    kiku_json_scanner_feed (&scanner, c);
    *is_closed = scanner.depth == 0;
    if (strchr (SPACES "\n", c) == NULL)
      last = c;
  }
  return source->error == NULL ? length : 0;
}

static KikuDocument *
read_node (JsonNode *node, GError **error)
{
  JsonObject *object = kiku_json_get_object (node, error);

  if (object == NULL)
    return NULL;
  for (const KikuFormat *const *format = kiku_formats; *format != NULL; format++)
    if ((*format)->claims_object != NULL && (*format)->claims_object (object))
      return (*format)->read_object (object, error);

  kiku_refuse (error, _ ("this JSON is not a puzzle; expected “givens” or “cages”"));
  return NULL;
}

static void
read_value (KikuJsonStream *self, KikuSource *source, gsize length, GArray *results)
{
  guint64 line = source->line;
  g_autofree char *text = g_strchomp (kiku_source_copy (source, length));
  GError *error = NULL;
  g_autoptr (JsonNode) node = NULL;
  KikuDocument *document;

  if (source->error != NULL)
    return;

  node = kiku_json_parse (text, line, &error);
  document = node != NULL ? read_node (node, &error) : NULL;
  if (node != NULL)
    kiku_error_add_place (&error, line, 0);
  kiku_results_add (results, document, error, line);
  kiku_source_skip (source, length);
  self->in_list = source->line == line;
}

/* Passes over whatever stands in an array where an object should. */
static void
refuse_element (KikuSource *source, GArray *results)
{
  GError *error = NULL;
  KikuJsonScanner scanner = { 0 };

  kiku_refuse (&error, _ ("expected an object"));
  kiku_error_add_place (&error, source->line, 0);
  kiku_results_add (results, NULL, error, source->line);

  for (char c; (c = kiku_source_peek (source, 0)) != '\0'; kiku_source_skip (source, 1)) {
    if (!scanner.in_string && strchr ("{[]}", c) != NULL)
      break;
    kiku_json_scanner_feed (&scanner, c);
  }
}

void
kiku_json_stream_read (KikuJsonStream *self, KikuSource *source, GArray *results)
{
  gboolean is_closed;
  gsize length;
  char first;

  kiku_source_skip (source, pass_over (source, 0, self->in_array ? SPACES "\n," : SPACES));
  first = kiku_source_peek (source, 0);

  if (first == ']' || first == '}' || first == '\0') {
    self->in_array = FALSE;
    kiku_source_skip (source, 1);
  } else if (first != '{' && first != '[') {
    refuse_element (source, results);
  } else if ((length = measure_value (self, source, &is_closed)) == 0) {
    self->in_array = FALSE;
  } else if (first == '[' && is_closed && !self->in_array) {
    self->in_array = TRUE;
    kiku_source_skip (source, 1);
  } else {
    read_value (self, source, length, results);
  }

  /* What is left of the line is not a line of its own. */
  if (!self->in_array) {
    length = pass_over (source, 0, SPACES ",");
    kiku_source_skip (source, length + (kiku_source_peek (source, length) == '\n'));
  }
}
