/* Reads a block of lines by its shape. Every way of taking the lines as rows is tried in turn, and
 * one is accepted only if each row has exactly the cells that the board needs there. So the shape
 * settles whether dashes are blanks, and a row with a cell too many cannot make up for a row with a
 * cell too few. */

#include "formats/plain/kiku-plain-block-private.h"

/* How many lines above a grid may be set aside as titles made of digits. */
#define MAX_HEADERS 3

typedef enum {
  LAYOUT_CANVAS,    /* 21 rows of 21 */
  LAYOUT_CLOSED_UP, /* 21 rows without their gaps */
  LAYOUT_CLASSIC,   /* 9 rows of 9, or several times that */
} Layout;

/* Some span of rows or columns has @spare too many, and is empty for @before at its start and
 * @after at its end. Finds how many to drop at the start, if that is beyond doubt. */
static gboolean
find_margin (guint spare, guint before, guint after, guint *margin)
{
  *margin = MIN (spare, before);
  return spare == 0 || before + after == spare ||
         (before + after > spare && (before == 0 || after == 0));
}

/* A spreadsheet pads all of its rows alike, with empty columns on either side of the board. */
static gboolean
find_side_margin (const GPtrArray *rows, guint width, guint *margin)
{
  gsize length = ((const KikuLine *) rows->pdata[0])->symbols->len;
  guint before = G_MAXUINT;
  guint after = G_MAXUINT;

  for (guint i = 0; i < rows->len; i++) {
    const KikuLine *row = rows->pdata[i];

    if (row->symbols->len != length)
      return FALSE;
    before = MIN (before, row->n_empty_before);
    after = MIN (after, row->n_empty_after);
  }
  return length > width && find_margin (length - width, before, after, margin);
}

/* Whether a classic's rows are all lettered, or numbered in order from 0 or 1. */
static gboolean
has_row_labels (const GPtrArray *rows)
{
  char first = ((const KikuLine *) rows->pdata[0])->symbols->str[0];

  for (guint i = 0; i < rows->len; i++) {
    const GString *symbols = ((const KikuLine *) rows->pdata[i])->symbols;

    if (symbols->len != 10 || symbols->str[0] != first + (first == KIKU_SYMBOL_STRAY ? 0 : (int) i))
      return FALSE;
  }
  return rows->len == 9;
}

static gboolean
collect_cells (const GPtrArray *rows, Layout layout, gboolean dashes_are_cells, GString *cells)
{
  guint full_width = layout == LAYOUT_CLASSIC ? 9 : KIKU_MAX_ROW_WIDTH;
  guint margin = 0;
  gboolean is_padded = layout != LAYOUT_CLOSED_UP && find_side_margin (rows, full_width, &margin);

  if (has_row_labels (rows)) {
    is_padded = TRUE;
    margin = 1;
  }

  for (guint i = 0; i < rows->len; i++) {
    const KikuLine *row = rows->pdata[i];
    guint width = layout == LAYOUT_CLOSED_UP ? kiku_samurai_row_width (i) : full_width;
    guint found = kiku_line_get_width (row, dashes_are_cells);

    if (is_padded) {
      g_string_append_len (cells, row->symbols->str + margin, width);
      continue;
    }

    for (const char *p = row->symbols->str; *p != '\0'; p++)
      if (dashes_are_cells || *p != KIKU_SYMBOL_DASH)
        g_string_append_c (cells, *p);

    /* A canvas's middle rows may stop at their last live cell. */
    if (layout == LAYOUT_CANVAS && kiku_samurai_row_width (i) == 9 && found == 15)
      g_string_append_len (cells, row->symbols->str, 6);
    else if (found != width)
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_boards (const GString *cells, gsize board_size, GArray *boards)
{
  g_array_set_size (boards, cells->len / board_size);
  for (guint i = 0; i < boards->len; i++)
    if (!kiku_bare_board_from_symbols (&g_array_index (boards, KikuBareBoard, i),
                                       cells->str + i * board_size, board_size, NULL))
      return FALSE;
  return TRUE;
}

static gboolean
read_rows (const GPtrArray *rows, Layout layout, GArray *boards)
{
  if (layout == LAYOUT_CLASSIC ? rows->len == 0 || rows->len % 9 != 0 : rows->len != 21)
    return FALSE;

  for (gboolean dashes_are_cells = FALSE; dashes_are_cells <= TRUE; dashes_are_cells++) {
    g_autoptr (GString) cells = g_string_new (NULL);

    if (collect_cells (rows, layout, dashes_are_cells, cells))
      return add_boards (cells, layout == LAYOUT_CLASSIC ? 81 : cells->len, boards);
  }
  return FALSE;
}

/* A line of dashes can be an empty row only where the rows with clues have dashes too. */
static gboolean
fillers_can_be_rows (const KikuLine *lines, guint n_lines)
{
  gboolean dashes_in_fillers = FALSE;
  gboolean dashes_in_rows = FALSE;

  for (guint i = 0; i < n_lines; i++) {
    dashes_in_fillers |= lines[i].type == KIKU_LINE_FILLER && lines[i].n_dashes > 0;
    dashes_in_rows |= lines[i].type != KIKU_LINE_FILLER && lines[i].n_dashes > 0;
  }
  return dashes_in_rows || !dashes_in_fillers;
}

static gboolean
is_filler (const GPtrArray *rows, guint index)
{
  return ((const KikuLine *) rows->pdata[index])->type == KIKU_LINE_FILLER;
}

/* Takes the fillers as rows without clues, apart from spare ones above or below the board, and
 * lines of dashes too long for a classic. */
static gboolean
read_with_fillers (const KikuLine *lines, guint n_lines, Layout layout, GArray *boards)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  guint height = layout == LAYOUT_CLASSIC ? 9 : 21;
  guint before = 0;
  guint after = 0;
  guint margin;

  for (guint i = 0; i < n_lines; i++)
    if (layout != LAYOUT_CLASSIC || lines[i].type != KIKU_LINE_FILLER || lines[i].n_dashes <= 9)
      g_ptr_array_add (rows, (gpointer) &lines[i]);

  while (before < rows->len && is_filler (rows, before))
    before++;
  while (before + after < rows->len && is_filler (rows, rows->len - 1 - after))
    after++;
  if (rows->len < height || !find_margin (rows->len - height, before, after, &margin) ||
      !fillers_can_be_rows (lines, n_lines))
    return FALSE;

  g_ptr_array_remove_range (rows, 0, margin);
  g_ptr_array_set_size (rows, (int) height);
  return read_rows (rows, layout, boards);
}

static gboolean
read_as_rows (const KikuLine *lines, guint n_lines, GArray *boards)
{
  g_autoptr (GPtrArray) rows = NULL;

  if (n_lines < 9 || lines[0].symbols->len < 9)
    return FALSE;

  rows = g_ptr_array_new ();
  for (guint i = 0; i < n_lines; i++)
    if (lines[i].type != KIKU_LINE_FILLER)
      g_ptr_array_add (rows, (gpointer) &lines[i]);

  for (Layout layout = LAYOUT_CANVAS; layout <= LAYOUT_CLASSIC; layout++)
    if (read_rows (rows, layout, boards) || read_with_fillers (lines, n_lines, layout, boards))
      return TRUE;
  return FALSE;
}

/* Whether the lines are one run of text, broken at a fixed width. */
static gboolean
is_evenly_wrapped (const KikuLine *lines, guint n_lines)
{
  for (guint i = 1; i < n_lines; i++)
    if (i + 1 < n_lines ? lines[i].symbols->len != lines[0].symbols->len
                        : lines[i].symbols->len > lines[0].symbols->len)
      return FALSE;
  return TRUE;
}

static gboolean
read_as_run (const KikuLine *lines, guint n_lines, KikuReading *reading)
{
  g_autoptr (GString) cells = kiku_lines_join (lines, n_lines);
  guint width;
  guint expected;

  reading->is_ragged = !is_evenly_wrapped (lines, n_lines);
  if (reading->is_ragged && kiku_block_find_odd_row (lines, n_lines, &width, &expected) != NULL)
    return FALSE;
  return kiku_is_board_size (cells->len) && add_boards (cells, cells->len, reading->boards);
}

static gboolean
may_be_header (const KikuLine *line)
{
  guint width = kiku_line_get_width (line, TRUE);

  if (line->type != KIKU_LINE_ROW)
    return line->type == KIKU_LINE_FILLER;
  return line->n_strays > 0 || kiku_line_is_ruler (line) || line->n_empty_after + 1 == width ||
         (width != 9 && kiku_line_get_width (line, FALSE) != 9);
}

gboolean
kiku_block_read (const KikuLine *lines, guint n_lines, gboolean may_wrap, KikuReading *reading)
{
  reading->is_ragged = FALSE;
  reading->header_may_be_row = FALSE;
  for (guint i = 0; i < n_lines && i <= MAX_HEADERS; i++) {
    if (read_as_rows (lines + i, n_lines - i, reading->boards)) {
      /* With an empty row further down, 1 to 9 can be either a header or the first row. */
      reading->header_may_be_row = kiku_line_is_ruler (&lines[i]) &&
                                   read_as_rows (lines + i + 1, n_lines - i - 1, reading->boards);
      reading->n_headers = i + reading->header_may_be_row;
      return reading->header_may_be_row || read_as_rows (lines + i, n_lines - i, reading->boards);
    }
    if (!may_be_header (&lines[i]))
      break;
  }

  reading->n_headers = 0;
  return (may_wrap || n_lines == 1) && read_as_run (lines, n_lines, reading);
}
