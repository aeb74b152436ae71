/* Reads plain text that is one part of a file in another format. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-format-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/plain/kiku-plain-block-private.h"
#include "formats/plain/kiku-plain-private.h"

KikuDocument *
kiku_plain_read_classic (const char *text, guint64 first_line, GError **error)
{
  g_autoptr (GArray) results = kiku_results_new ();
  KikuPlainReader *reader = kiku_plain_reader_new (results);
  KikuResult *first;

  for (guint64 number = first_line; *text != '\0' && results->len < 2; number++) {
    g_autofree char *line = kiku_scan_line (&text);

    kiku_plain_reader_take_line (reader, line, number);
  }
  kiku_plain_reader_finish (reader);
  kiku_plain_reader_free (reader);

  first = (KikuResult *) results->data;
  if (results->len > 0 && first->error != NULL) {
    g_propagate_error (error, g_steal_pointer (&first->error));
    return NULL;
  }
  if (results->len == 1 &&
      kiku_puzzle_get_kind (kiku_document_get_puzzle (first->document)) == KIKU_KIND_CLASSIC)
    return g_steal_pointer (&first->document);

  kiku_refuse (error, _ ("expected one 9×9 grid"));
  kiku_error_add_place (error, first_line, 0);
  return NULL;
}

gboolean
kiku_plain_is_words (const char *text)
{
  KikuLine line;

  kiku_line_init (&line, text, 0);
  kiku_line_clear (&line);
  return line.type == KIKU_LINE_WORDS;
}
