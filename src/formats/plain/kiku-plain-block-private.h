/* Lines of plain text, and blocks of them. A block is an array of lines of the types ROW, LONG and
 * FILLER. */

#pragma once

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-runs-private.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_LINE_EMPTY,  /* nothing, or a comment */
  KIKU_LINE_FRAME,  /* certainly only decoration */
  KIKU_LINE_FILLER, /* only dashes or empty fields: decoration, or a row without clues */
  KIKU_LINE_WORDS,  /* a title, a header or a caption */
  KIKU_LINE_ROW,    /* some of a board's cells */
  KIKU_LINE_LONG,   /* a long run of cells: a damaged board, or part of a wrapped one */
  KIKU_LINE_BOARD,  /* as many cells as a board has */
} KikuLineType;

typedef struct {
  KikuLineType type;
  guint64 number;
  guint label;      /* of a row that has one: its number plus one, or its letter; otherwise 0 */
  GString *symbols; /* one for each cell, dash and stray character */
  guint n_clues;
  guint n_dashes;
  guint n_strays;
  gunichar stray; /* the first one */
  guint stray_column;
  gboolean has_mixed_strays;
  gboolean has_fields;
  gboolean has_brackets;
  gboolean may_be_small_grid; /* a row that has the cells and digits of a whole 4×4 or 6×6 */
  guint n_empty_before;       /* in a row of fields, the empty ones at each end */
  guint n_empty_after;
  KikuRun runs[9];
  gboolean has_runs;  /* whether it could be a row of pencil marks */
  gboolean has_marks; /* whether it can be nothing else */
} KikuLine;

void kiku_line_init (KikuLine *self, const char *text, guint64 number);
void kiku_line_clear (KikuLine *self);

/* @line as nothing but its cells, or NULL if it needs no rewriting. */
char *kiku_tidy_line (const char *line, guint *label);

gboolean kiku_is_address (const char *text);

/* Whether the line just numbers the columns, from 0 or from 1. */
gboolean kiku_line_is_ruler (const KikuLine *self);

static inline guint
kiku_line_get_width (const KikuLine *self, gboolean dashes_are_cells)
{
  return (guint) self->symbols->len - (dashes_are_cells ? 0 : self->n_dashes);
}

/* The cells of lines run together, with dashes kept only if they seem to be blanks. */
GString *kiku_lines_join (const KikuLine *lines, guint n_lines);

typedef struct {
  GArray *boards;     /* of KikuBareBoard */
  guint n_headers;    /* how many lines at the top were not part of them */
  gboolean is_ragged; /* whether only the number of cells vouches for the reading */
  gboolean header_may_be_row;
} KikuReading;

/* Replaces what @reading holds. With @may_wrap, the lines need not be the board's rows. */
gboolean kiku_block_read (const KikuLine *lines,
                          guint n_lines,
                          gboolean may_wrap,
                          KikuReading *reading);

/* The first line that spoils what is plainly meant as a board's rows, or NULL. */
const KikuLine *kiku_block_find_odd_row (const KikuLine *lines,
                                         guint n_lines,
                                         guint *width,
                                         guint *expected);

/* The first row whose label does not follow the one before, or NULL. */
const KikuLine *kiku_block_find_misplaced_row (const KikuLine *lines, guint n_lines);

/* A block with pencil marks must pass the check, whose error has its place, before it is read. */
gboolean kiku_block_has_marks (const KikuLine *lines, guint n_lines);
gboolean kiku_block_check_marks (const KikuLine *lines, guint n_lines, GError **error);
void kiku_block_read_marks (const KikuLine *lines,
                            guint n_lines,
                            const char *title,
                            GArray *results);

/* Why a block cannot be read, with the place. */
GError *kiku_block_explain (const KikuLine *lines, guint n_lines);

G_END_DECLS
