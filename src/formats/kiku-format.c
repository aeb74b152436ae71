/* The table of formats, and which of them a line belongs to. */

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-scan-private.h"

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
  &kiku_format_ipuz,          /* ipuz */
  &kiku_format_gnome_share,   /* gnome */
  &kiku_format_csv,           /* csv */

  /* These are only read. */
  &kiku_format_andoku,
  &kiku_format_coach,
  &kiku_format_code,
  &kiku_format_fpuzzles,
  &kiku_format_gnome,
  &kiku_format_hodoku,
  &kiku_format_ksudoku,
  &kiku_format_pencil_marks,
  &kiku_format_simple_sudoku,
  &kiku_format_sites,
  &kiku_format_solo,
  &kiku_format_sudokuwiki,
  &kiku_format_sumocue,

  /* These have no mark of their own. */
  &kiku_format_loose_trees,
  &kiku_format_loose_text,
  &kiku_format_columns,
  NULL,
};

const KikuFormat *
kiku_format_for_line (const char *line)
{
  if (line[0] == '#') /* a comment, to every other format */
    return kiku_format_gnome_share.claims_line (line) ? &kiku_format_gnome_share : NULL;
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
