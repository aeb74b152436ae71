/* Pencil marks on one line: 81 runs of digits, or Sudoku Explainer's nine characters for each
 * cell. Runs in nine rows are gathered like any other grid, in plain/kiku-plain-marks.c. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-runs-private.h"

#define N_PLACES 729

/* Digits out of order are more likely a row of cells, such as a solution's, than notes. */
static const char *
read_run (const char *text, KikuRun *run)
{
  const char *p = text + (text[0] == 'u');

  *run = (KikuRun){ .is_entry = p != text };
  for (; *p != '\0'; p = g_utf8_next_char (p)) {
    char symbol = kiku_symbol_for (g_utf8_get_char (p));

    if (symbol == KIKU_SYMBOL_SPACE || symbol == KIKU_SYMBOL_FRAME)
      break;
    if (!kiku_symbol_is_clue (symbol) || (guint) (symbol - '0') <= kiku_digit_set_max (run->digits))
      return NULL;
    run->digits |= kiku_digit_set_of (symbol - '0');
  }
  return !run->is_entry || kiku_digit_set_count (run->digits) == 1 ? p : NULL;
}

gboolean
kiku_runs_read (const char *text, KikuRun *runs, guint n_runs)
{
  guint n_found = 0;

  for (const char *p = text; *p != '\0';) {
    KikuRun run;

    p = read_run (p, &run);
    if (p == NULL || (run.digits != 0 && n_found == n_runs))
      return FALSE;
    if (run.digits != 0)
      runs[n_found++] = run;
    else
      p = g_utf8_next_char (p);
  }
  return n_found == n_runs;
}

gboolean
kiku_runs_have_marks (const KikuRun *runs, guint n_runs)
{
  for (guint i = 0; i < n_runs; i++)
    if (runs[i].is_entry || kiku_digit_set_count (runs[i].digits) > 1)
      return TRUE;
  return FALSE;
}

KikuDocument *
kiku_runs_make_document (const KikuRun *runs)
{
  KikuSheet sheet = { 0 };

  for (guint cell = 0; cell < 81; cell++)
    if (kiku_digit_set_count (runs[cell].digits) == 1)
      kiku_sheet_write (&sheet, cell, kiku_digit_set_min (runs[cell].digits), !runs[cell].is_entry);
    else
      sheet.notes[cell] = runs[cell].digits;
  return kiku_sheet_make_document (&sheet, NULL);
}

static gboolean
has_places (const char *line)
{
  return strlen (line) == N_PLACES && strspn (line, ".0123456789") == N_PLACES;
}

static gboolean
read_places (const char *line, KikuRun *runs, GError **error)
{
  for (guint i = 0; i < N_PLACES; i++) {
    guint digit = i % 9 + 1;

    if (line[i] == (char) ('0' + digit))
      runs[i / 9].digits |= kiku_digit_set_of (digit);
    else if (kiku_symbol_is_clue (line[i]))
      return kiku_refuse (error,
                          _ ("found %c at character %u of 729 candidates; expected %u or a dot"),
                          line[i], i + 1, digit);
  }
  return TRUE;
}

static KikuDocument *
read_line (const char *line, GCancellable *cancellable, GError **error)
{
  KikuRun runs[81] = { 0 };

  if (has_places (line) ? !read_places (line, runs, error) : !kiku_runs_read (line, runs, 81))
    return NULL;
  return kiku_runs_make_document (runs);
}

static gboolean
claims_line (const char *line)
{
  KikuRun runs[81];

  return has_places (line) || (kiku_runs_read (line, runs, 81) && kiku_runs_have_marks (runs, 81));
}

const KikuFormat kiku_format_pencil_marks = {
  .claims_line = claims_line,
  .read_line = read_line,
};
