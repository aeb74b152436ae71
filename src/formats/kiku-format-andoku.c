/* A line of Andoku's collections: the givens, the regions if any, and a letter for further houses,
 * with bars between them. Without that letter it is plain text. */

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-format-private.h"

static gboolean
claims_line (const char *line)
{
  gsize length = strlen (line);

  return (length == 81 + 3 || length == 2 * 81 + 3) && line[81] == '|' && line[length - 2] == '|' &&
         g_ascii_isupper (line[length - 1]) && strspn (line, G_CSET_DIGITS ".") == 81;
}

static KikuDocument *
read_line (const char *line, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (line, "|", 3);
  const char *letter = line + strlen (line) - 1;
  KikuExtras extras = *letter == 'X' ? KIKU_EXTRAS_DIAGONALS : KIKU_EXTRAS_WINDOWS;
  g_autoptr (KikuDocument) document = NULL;
  KikuBareBoard board;

  if ((strchr ("XH", *letter) == NULL && !kiku_refuse_rule (error, letter)) ||
      !kiku_bare_board_from_string (&board, fields[0], error))
    return NULL;

  document = kiku_document_new_from_parts (board.shape, board.digits, NULL);
  if (!kiku_document_add_rules (document, extras, fields[1][0] != '\0' ? fields[1] : NULL, error))
    return NULL;
  return g_steal_pointer (&document);
}

const KikuFormat kiku_format_andoku = {
  .claims_line = claims_line,
  .read_line = read_line,
};
