/* Cuts plain text into boards. Rows are gathered until a line comes that cannot belong with them.
 * An empty line ends a board only if the board is whole, since people also put empty lines between
 * its bands. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-boxes-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-source-private.h"
#include "formats/plain/kiku-plain-block-private.h"
#include "formats/plain/kiku-plain-margin-private.h"
#include "formats/plain/kiku-plain-private.h"
#include "formats/plain/kiku-plain-solutions-private.h"

/* Enough for a canvas with one cell to a line. */
#define MAX_BLOCK_LINES 512

/* More lines of 16 cells than a wrapped canvas has. */
#define LONGEST_SMALL_LIST 32

struct _KikuPlainReader {
  GArray *results;
  GArray *block;   /* of KikuLine */
  guint paragraph; /* where in the block the lines since the last empty one start */
  KikuReading reading;
  char *title;          /* for the next board */
  GError *absence;      /* what was wrong with the first line of words */
  gboolean in_list;     /* whether the last line was a whole puzzle with no title above it */
  gboolean is_skipping; /* the rest of a paragraph that has been refused as too long */
  KikuMargin margin;
  KikuSolutions *solutions;
  const char *fields; /* the line of the board that is being added, if it has just one */
  guint64 n_boards;
  gboolean has_read_marks;
};

KikuPlainReader *
kiku_plain_reader_new (GArray *results)
{
  KikuPlainReader *self = g_new0 (KikuPlainReader, 1);

  self->results = results;
  self->solutions = kiku_solutions_new (results);
  self->block = g_array_new (FALSE, FALSE, sizeof (KikuLine));
  g_array_set_clear_func (self->block, (GDestroyNotify) kiku_line_clear);
  self->reading.boards = g_array_new (FALSE, FALSE, sizeof (KikuBareBoard));
  return self;
}

void
kiku_plain_reader_free (KikuPlainReader *self)
{
  g_array_unref (self->block);
  g_array_unref (self->reading.boards);
  kiku_solutions_free (self->solutions);
  g_free (self->title);
  g_clear_error (&self->absence);
  g_free (self);
}

static KikuLine *
line_at (const KikuPlainReader *self, guint index)
{
  return &g_array_index (self->block, KikuLine, index);
}

/* @first is the board's first row, unless it is a bare line. */
static void
add_board (KikuPlainReader *self,
           const KikuBareBoard *board,
           const KikuLine *first,
           const char *remark,
           guint64 number)
{
  GError *error = NULL;
  KikuDocument *document = kiku_plain_make_document (board, self->fields, &error);

  if (document != NULL && self->title != NULL)
    kiku_document_set_title (document, self->title);
  if (document != NULL && remark != NULL)
    kiku_document_set_remark (document, remark);
  if (document != NULL && first != NULL && (first->has_brackets || self->fields == NULL))
    kiku_document_consider_boxes (document, first->has_brackets);
  if (error != NULL)
    kiku_error_add_place (&error, number, 0);
  g_clear_pointer (&self->title, g_free);
  kiku_results_add (self->results, document, error, number);
  kiku_margin_apply (&self->margin, self->results, self->results->len - 1);

  if (g_array_index (self->results, KikuResult, self->results->len - 1).document == NULL)
    return;
  if (kiku_solutions_sift (self->solutions, board, self->fields))
    self->margin.n_puzzles--;
  else
    self->n_boards++;
}

static void
add_fault (KikuPlainReader *self, const KikuLine *lines, guint n_lines)
{
  g_clear_pointer (&self->title, g_free);
  kiku_results_add (self->results, NULL, kiku_block_explain (lines, n_lines), lines->number);
}

static gboolean
try_lines (KikuPlainReader *self, const KikuLine *lines, guint n_lines)
{
  if (kiku_block_has_marks (lines, n_lines))
    return kiku_block_check_marks (lines, n_lines, NULL);
  return kiku_block_read (lines, n_lines, !self->in_list, &self->reading);
}

static const char *
choose_remark (const KikuPlainReader *self, const KikuLine *first, const KikuBareBoard *board)
{
  static const guint8 empty_row[9] = { 0 };

  if (self->reading.is_ragged)
    return _ ("The lines differ in length, so their cells were read as one run.");
  if (self->reading.header_may_be_row)
    return _ ("The digits in order at the top were read as a header, not as the first row.");
  if ((self->title != NULL || self->reading.n_headers > 0) && first->type == KIKU_LINE_FILLER &&
      memcmp (board->digits, empty_row, sizeof empty_row) == 0)
    return _ ("The empty row under the title was read as the first row of the puzzle.");
  return NULL;
}

static void
add_reading (KikuPlainReader *self, const KikuLine *lines)
{
  const KikuLine *first = &lines[self->reading.n_headers];

  for (guint i = 0; i < self->reading.boards->len; i++) {
    const KikuBareBoard *board = &g_array_index (self->reading.boards, KikuBareBoard, i);
    const char *remark = choose_remark (self, first, board);

    add_board (self, board, first, remark, first->number);

    /* Several boards in one block are grids with nothing between them. */
    for (guint row = 0;
         row < kiku_shape_get_size (board->shape) && i + 1 < self->reading.boards->len; first++)
      row += first->type != KIKU_LINE_FILLER;
  }
}

static void
add_marks (KikuPlainReader *self, const KikuLine *lines, guint n_lines)
{
  guint first = self->results->len;

  kiku_block_read_marks (lines, n_lines, self->title, self->results);
  kiku_margin_apply (&self->margin, self->results, first);
  self->has_read_marks = TRUE;
}

static guint
count_lines_of_type (const KikuLine *lines, guint n_lines, KikuLineType type)
{
  guint count = 0;

  for (guint i = 0; i < n_lines; i++)
    count += lines[i].type == type;
  return count;
}

static gboolean
is_small_list (const KikuLine *lines, guint n_lines)
{
  guint count = 0;

  for (guint i = 0; i < n_lines; i++)
    count += lines[i].may_be_small_grid;
  return 2 * count > n_lines;
}

/* In a list each line is a small grid or a fault of its own; elsewhere they are one bad board. */
static void
take_lines_singly (KikuPlainReader *self, const KikuLine *lines, guint n_lines)
{
  guint width;
  guint expected;

  if (count_lines_of_type (lines, n_lines, KIKU_LINE_LONG) < n_lines &&
      !is_small_list (lines, n_lines) &&
      (!self->in_list || kiku_block_has_marks (lines, n_lines) ||
       kiku_block_find_odd_row (lines, n_lines, &width, &expected) != NULL)) {
    add_fault (self, lines, n_lines);
    return;
  }
  for (guint i = 0; i < n_lines; i++)
    if (lines[i].may_be_small_grid && try_lines (self, &lines[i], 1))
      add_reading (self, &lines[i]);
    else if (lines[i].type != KIKU_LINE_FILLER)
      add_fault (self, &lines[i], 1);
}

/* Settles the first @n_lines of the block. Above a puzzle, one short line is a number or a date. */
static void
flush (KikuPlainReader *self, guint n_lines, gboolean puzzle_follows)
{
  const KikuLine *lines = line_at (self, 0);
  guint n_rows = n_lines - count_lines_of_type (lines, n_lines, KIKU_LINE_FILLER);
  gboolean is_heading =
      puzzle_follows && !self->in_list && n_rows == 1 && lines->symbols->len <= KIKU_MAX_ROW_WIDTH;

  if (try_lines (self, lines, n_lines)) {
    if (kiku_block_has_marks (lines, n_lines))
      add_marks (self, lines, n_lines);
    else
      add_reading (self, lines);
    g_clear_pointer (&self->title, g_free);
    self->in_list = FALSE;
  } else if (n_rows > 0 && !is_heading) {
    take_lines_singly (self, lines, n_lines);
  }
  g_array_remove_range (self->block, 0, n_lines);
  self->paragraph = 0;
}

static void
flush_all (KikuPlainReader *self, gboolean puzzle_follows)
{
  guint start = self->paragraph;

  self->is_skipping = FALSE;
  if (self->block->len == 0)
    return;
  if (start > 0 && start < self->block->len &&
      try_lines (self, line_at (self, start), self->block->len - start))
    flush (self, start, TRUE);
  flush (self, self->block->len, puzzle_follows);
}

/* Nine rows may yet prove to be a header and eight rows, if they start with 1 to 9, or if they are
 * spaced out and start with an empty row under a title. */
static gboolean
may_start_with_header (const KikuPlainReader *self)
{
  const KikuLine *first = line_at (self, 0);

  return self->reading.n_headers == 0 &&
         (kiku_line_is_ruler (first) ||
          (first->type == KIKU_LINE_FILLER && self->title != NULL && self->paragraph == 8));
}

static void
end_paragraph (KikuPlainReader *self)
{
  guint start = self->paragraph;
  guint n_lines = self->block->len;

  if (start < n_lines) {
    if (self->in_list || (start > 0 && try_lines (self, line_at (self, start), n_lines - start)) ||
        (try_lines (self, line_at (self, 0), n_lines) && !may_start_with_header (self)))
      flush_all (self, FALSE);
  }
  self->paragraph = self->block->len;
  self->is_skipping = FALSE;
}

static void
take_row (KikuPlainReader *self, KikuLine *line)
{
  GError *error = NULL;

  if (self->block->len == LONGEST_SMALL_LIST && is_small_list (line_at (self, 0), self->block->len))
    flush_all (self, FALSE);
  if (self->block->len == MAX_BLOCK_LINES || line->symbols->len > 2UL * KIKU_CANVAS_CELLS) {
    gboolean is_one_paragraph = self->block->len == MAX_BLOCK_LINES && self->paragraph == 0 &&
                                line->type == KIKU_LINE_ROW && !self->in_list;

    if (is_one_paragraph) {
      guint64 first = line_at (self, 0)->number;

      kiku_refuse (&error, _ ("found hundreds of rows together; put an empty line between grids"));
      kiku_error_add_place (&error, first, 0);
      kiku_results_add (self->results, NULL, error, first);
      g_array_set_size (self->block, 0);
    }
    flush_all (self, FALSE);
    self->is_skipping = is_one_paragraph;
  }

  if (!self->is_skipping) {
    g_array_append_vals (self->block, line, 1);
    line->symbols = NULL;
  }
}

static GError *
explain_words (const KikuLine *line, const char *text)
{
  GError *error = NULL;

  if (kiku_is_address (text)) {
    g_set_error_literal (&error, KIKU_ERROR, KIKU_ERROR_UNSUPPORTED,
                         _ ("the link holds no puzzle that Kiku can read, and Kiku does not fetch "
                            "puzzles from a server"));
    kiku_error_add_place (&error, line->number, 0);
  } else {
    kiku_refuse_character (&error, line->stray);
    kiku_error_add_place (&error, line->number, line->stray_column);
  }
  return error;
}

static void
take_words (KikuPlainReader *self, const KikuLine *line, const char *text)
{
  flush_all (self, FALSE);
  if (kiku_solutions_hear (self->solutions, text))
    self->in_list = FALSE;
  kiku_margin_watch_for_rows (&self->margin, line, self->results);
  if (!kiku_margin_take_line (&self->margin, text, line->number) && self->in_list) {
    kiku_results_add (self->results, NULL, explain_words (line, text), line->number);
    return;
  }

  if (self->absence == NULL)
    self->absence = explain_words (line, text);
  if (self->title == NULL)
    self->title = kiku_plain_make_title (text);
}

static guint
count_commas (const char *text)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += *text == ',';
  return count;
}

static void
take_board (KikuPlainReader *self, const KikuLine *line, const char *text)
{
  gboolean has_title;

  /* Words with a name for each field are a header. */
  if (self->title != NULL && strchr (text, ',') != NULL &&
      count_commas (self->title) == count_commas (text))
    g_clear_pointer (&self->title, g_free);
  has_title = self->title != NULL;

  flush_all (self, TRUE);
  kiku_aside_hear (&self->margin.aside, text);
  self->fields = text;
  if (try_lines (self, line, 1))
    add_reading (self, line);
  else
    add_fault (self, line, 1);
  self->fields = NULL;
  self->in_list = !has_title;
}

/* Has no branches, and pads the line to a multiple of 16, so that compilers use vectors. */
static gboolean
read_bare_cells (const char *bytes, guint8 *digits)
{
  guint8 cells[96];
  guint8 highest = 0;

  memset (cells, '0', sizeof cells);
  memcpy (cells, bytes, 81);
  for (guint i = 0; i < sizeof cells; i++) {
    cells[i] = (guint8) (cells[i] - '0') & (guint8) - (cells[i] != '.');
    highest = MAX (highest, cells[i]);
  }
  memcpy (digits, cells, 81);
  return highest <= 9;
}

gboolean
kiku_plain_reader_take_bare_line (KikuPlainReader *self,
                                  const char *bytes,
                                  gsize length,
                                  guint64 number)
{
  KikuBareBoard board;

  if (length != 81 || !read_bare_cells (bytes, board.digits))
    return FALSE;

  board.shape = kiku_shape_get_classic ();
  flush_all (self, TRUE);
  self->in_list = self->title == NULL;
  add_board (self, &board, NULL, NULL, number);
  return TRUE;
}

void
kiku_plain_reader_take_line (KikuPlainReader *self, const char *text, guint64 number)
{
  KikuLine line;

  kiku_line_init (&line, text, number);
  switch (line.type) {
  case KIKU_LINE_EMPTY:
    end_paragraph (self);
    if (strchr (text, '#') != NULL) {
      kiku_margin_take_line (&self->margin, text, number);
      kiku_solutions_hear (self->solutions, text);
    }
    self->in_list = FALSE;
    break;
  case KIKU_LINE_FRAME:
    break;
  case KIKU_LINE_WORDS:
    take_words (self, &line, text);
    break;
  case KIKU_LINE_BOARD:
    take_board (self, &line, text);
    break;
  case KIKU_LINE_FILLER:
  case KIKU_LINE_ROW:
  case KIKU_LINE_LONG:
    take_row (self, &line);
    break;
  }
  kiku_line_clear (&line);
}

void
kiku_plain_reader_interrupt (KikuPlainReader *self)
{
  flush_all (self, TRUE);
  self->in_list = self->title == NULL;
  g_clear_pointer (&self->title, g_free);
}

void
kiku_plain_reader_add (KikuPlainReader *self, KikuDocument *document, GError *error, guint64 number)
{
  flush_all (self, TRUE);
  if (document != NULL && kiku_document_get_title (document) == NULL)
    kiku_document_set_title (document, self->title);
  kiku_plain_reader_interrupt (self);
  kiku_results_add (self->results, document, error, number);
  kiku_margin_apply (&self->margin, self->results, self->results->len - 1);
}

void
kiku_plain_reader_finish (KikuPlainReader *self)
{
  flush_all (self, FALSE);
  kiku_margin_finish (&self->margin, self->results);
}

gboolean
kiku_plain_reader_awaits_puzzle (const KikuPlainReader *self)
{
  return kiku_solutions_await_puzzle (self->solutions);
}

guint64
kiku_plain_reader_count_boards (const KikuPlainReader *self)
{
  return self->n_boards;
}

gboolean
kiku_plain_reader_has_read_marks (const KikuPlainReader *self)
{
  return self->has_read_marks;
}

GError *
kiku_plain_reader_explain_absence (const KikuPlainReader *self)
{
  if (self->absence == NULL)
    return g_error_new_literal (KIKU_ERROR, KIKU_ERROR_UNREADABLE, _ ("Found no puzzle"));
  return g_error_new (KIKU_ERROR, self->absence->code, _ ("Found no puzzle. %s"),
                      self->absence->message);
}
