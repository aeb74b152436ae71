/* Simple Sudoku's .ss is a plain grid, but moves may follow it: "I055" enters 5 in cell 5, and
 * "E12007" removes the candidate 7 from cell 12. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/plain/kiku-plain-private.h"

static gboolean
parse_move (const char *line, guint *cell, guint *digit)
{
  gboolean is_entry = line[0] == 'I' && strlen (line) == 4;
  gboolean is_removal = line[0] == 'E' && strlen (line) == 6;
  guint divisor = is_entry ? 10 : 1000;
  guint number;

  if (!(is_entry || is_removal) || !kiku_parse_number (line + 1, &number))
    return FALSE;
  *cell = number / divisor;
  *digit = number % divisor;
  return TRUE;
}

/* Where the first move starts, and on which line, or NULL. */
static const char *
find_moves (const char *text, guint64 *number)
{
  for (*number = 1; *text != '\0'; (*number)++) {
    const char *start = text;
    g_autofree char *line = kiku_scan_line (&text);
    guint cell;
    guint digit;

    if (parse_move (line, &cell, &digit))
      return start;
  }
  return NULL;
}

static gboolean
play_move (const char *line, KikuDocument *document, KikuDigitSet *removed, GError **error)
{
  guint8 entries[81] = { 0 };
  guint cell;
  guint digit;

  if (!parse_move (line, &cell, &digit) || cell >= 81 || digit < 1 || digit > 9)
    return kiku_refuse (error, _ ("expected a move, such as I055 or E12007"));

  if (line[0] == 'E') {
    removed[cell] |= kiku_digit_set_of (digit);
    return TRUE;
  }
  for (guint i = 0; i < 81; i++)
    entries[i] = i == cell ? digit : kiku_document_get_entry (document, i);
  return kiku_document_enter_board (document, kiku_shape_get_classic (), entries, error);
}

static gboolean
read_text (const char *text, GArray *results, GCancellable *cancellable, GError **error)
{
  guint64 number;
  const char *moves = find_moves (text, &number);
  g_autofree char *grid = g_strndup (text, moves != NULL ? (gsize) (moves - text) : strlen (text));
  g_autoptr (KikuDocument) document = kiku_plain_read_classic (grid, 1, error);
  KikuDigitSet removed[81] = { 0 };

  if (document == NULL)
    return FALSE;

  for (; moves != NULL && *moves != '\0'; number++) {
    g_autofree char *line = kiku_scan_line (&moves);

    if (line[0] != '\0' && !play_move (line, document, removed, error)) {
      kiku_error_add_place (error, number, 0);
      return FALSE;
    }
  }
  kiku_document_note_candidates_without (document, removed);
  return kiku_results_add_document (results, g_steal_pointer (&document), 1);
}

/* Something like a move in the first lines is a title. */
static gboolean
claims_text (const char *start)
{
  guint64 number;
  const char *moves = strpbrk (start, "IE") != NULL ? find_moves (start, &number) : NULL;

  return moves != NULL && moves - start > 81;
}

const KikuFormat kiku_format_simple_sudoku = {
  .claims_text = claims_text,
  .read_text = read_text,
};
