/* The table of formats, and the checks and messages that they share. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-scan-private.h"

#define MAX_SUM 9999
#define BETWEEN_WORDS " \t,;|\"<>[]"

/* A word this short beside a puzzle is its name, even if it is a code. */
#define LONGEST_NAME 16

/* Menus list the formats in this order, and the first one to claim an input reads it. */
const KikuFormat *const kiku_formats[] = {
  &kiku_format_native,        /* json */
  &kiku_format_line,          /* line */
  &kiku_format_susser,        /* susser */
  &kiku_format_canvas,        /* canvas */
  &kiku_format_grid,          /* grid */
  &kiku_format_link,          /* link */
  &kiku_format_sudokupad,     /* fpuzzles */
  &kiku_format_opensudoku,    /* opensudoku */
  &kiku_format_sdk,           /* sdk */
  &kiku_format_killer_string, /* killer-string */
  &kiku_format_strategy,      /* strategy-json */

  /* These are only read. */
  &kiku_format_code,
  &kiku_format_fpuzzles,
  &kiku_format_gnome,
  &kiku_format_hodoku,
  &kiku_format_ksudoku,
  &kiku_format_pencil_marks,
  &kiku_format_simple_sudoku,
  &kiku_format_solo,
  &kiku_format_sudokuwiki,
  NULL,
};

const KikuFormat *
kiku_format_for_line (const char *line)
{
  if (line[0] == '#')
    return NULL;
  for (const KikuFormat *const *format = kiku_formats; *format != NULL; format++)
    if ((*format)->claims_line != NULL && (*format)->claims_line (line))
      return *format;
  return NULL;
}

/* A full grid does not count: beside a puzzle, it is the solution. */
static gboolean
is_puzzle (const char *word)
{
  KikuBareBoard board;

  if (kiku_format_for_line (word) != NULL)
    return TRUE;
  return kiku_bare_board_from_string (&board, word, NULL) &&
         memchr (board.digits, 0, kiku_shape_get_n_cells (board.shape)) != NULL;
}

gboolean
kiku_has_several_puzzles (const char *line)
{
  g_autofree char *text = kiku_fold (g_strdup (line));
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  guint n_puzzles = 0;
  char *rest;

  for (char *word = strtok_r (text, BETWEEN_WORDS, &rest); word != NULL;
       word = strtok_r (NULL, BETWEEN_WORDS, &rest))
    if (strlen (word) > LONGEST_NAME)
      g_ptr_array_add (words, word);

  /* Long lists pass through here, so look only while there are words enough left to make two. */
  for (guint i = words->len; n_puzzles < 2 && n_puzzles + i >= 2; i--)
    n_puzzles += is_puzzle (words->pdata[i - 1]);
  return n_puzzles == 2;
}

gboolean
kiku_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (KIKU_ERROR, KIKU_ERROR_UNREADABLE, format, arguments));
  va_end (arguments);
  return FALSE;
}

void
kiku_error_add_place (GError **error, guint64 line, guint column)
{
  if (column > 0)
    g_prefix_error (error, _ ("At line %lu, column %u: "), (gulong) line, column);
  else
    g_prefix_error (error, _ ("At line %lu: "), (gulong) line);
}

gboolean
kiku_error_add_key (GError **error, const char *key)
{
  /* Translators: this starts a message about one part of a file or link, such as “cages”. */
  g_prefix_error (error, _ ("in “%s”, "), key);
  return FALSE;
}

gboolean
kiku_cage_read_cell (KikuCage *cage, const KikuShape *shape, gint64 cell, GError **error)
{
  guint n_cells = kiku_shape_get_n_cells (shape);

  if (cell < 0 || cell >= n_cells)
    return kiku_refuse (error, _ ("there is no cell %lld; the cells are numbered from 0 to %u"),
                        (long long) cell, n_cells - 1);
  if (kiku_cell_set_has (cage->cells, cell))
    return kiku_refuse (error, _ ("a cage lists cell %u twice"), (guint) cell);

  kiku_cell_set_add (&cage->cells, cell);
  return TRUE;
}

gboolean
kiku_cages_append (GArray *cages, gint64 sum, KikuCellSet cells, GError **error)
{
  KikuCage cage = { .sum = (guint) sum, .cells = cells };

  if (sum < 0 || sum > MAX_SUM)
    return kiku_refuse (error, _ ("cage %u has the sum %lld; expected 1 to 45"), cages->len + 1,
                        (long long) sum);
  if (kiku_cell_set_is_empty (cells))
    return kiku_refuse (error, _ ("cage %u has no cells"), cages->len + 1);
  if (cages->len == KIKU_MAX_CELLS)
    return kiku_refuse (error, _ ("there are more cages than cells"));

  g_array_append_val (cages, cage);
  return TRUE;
}
