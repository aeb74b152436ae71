/* What a format is. A new one is a file that defines a KikuFormat, its declaration here, and a
 * line in the table in kiku-format.c.
 *
 * Readers get valid UTF-8 with "\n" for every line break, and with full-width digits and odd spaces
 * made plain, except within JSON's strings. Their messages start in lower case and leave the line
 * out, because the caller puts the place in front. Only read_text(), which adds a KikuResult for
 * each puzzle, names the places itself. */

#pragma once

#include <jansson.h>

#include "core/kiku-error.h"
#include "formats/kiku-document-private.h"

G_BEGIN_DECLS

#define KIKU_MEBIBYTE ((gsize) 1 << 20)
#define KIKU_MAX_LINE_BYTES KIKU_MEBIBYTE
#define KIKU_MAX_DOCUMENT_BYTES (16 * KIKU_MEBIBYTE)
#define KIKU_MAX_NESTING 64
#define KIKU_MAX_JSON_VALUES 100000

/* What a format has a place for, beyond the givens of a classic. */
typedef enum {
  KIKU_HOLDS_DIAGONALS = KIKU_EXTRAS_DIAGONALS,
  KIKU_HOLDS_WINDOWS = KIKU_EXTRAS_WINDOWS,
  KIKU_HOLDS_REGIONS = 1 << 8,
  KIKU_HOLDS_CAGES = 1 << 9,
  KIKU_HOLDS_SMALL_GRIDS = 1 << 10,
  KIKU_HOLDS_SEVERAL_GRIDS = 1 << 11,

  KIKU_HOLDS_LAYOUTS = KIKU_HOLDS_SMALL_GRIDS | KIKU_HOLDS_SEVERAL_GRIDS,
  KIKU_HOLDS_ANY = KIKU_ALL_EXTRAS | KIKU_HOLDS_REGIONS | KIKU_HOLDS_CAGES | KIKU_HOLDS_LAYOUTS,
} KikuHolds;

typedef struct {
  /* A format that is read has one or more of these pairs: for a single line without the spaces
   * around it, for a JSON object, or for the whole input, which it tells from its first few
   * kilobytes. Whatever no format claims is plain text. */
  gboolean (*claims_line) (const char *line);
  KikuDocument *(*read_line) (const char *line, GCancellable *cancellable, GError **error);
  gboolean (*claims_object) (json_t *object);
  KikuDocument *(*read_object) (json_t *object, GError **error);
  gboolean (*claims_text) (const char *start);
  gboolean (*read_text) (const char *text,
                         GArray *results,
                         GCancellable *cancellable,
                         GError **error);

  /* For a format with no mark of its own: reads a short input that no other has claimed, or passes.
   */
  gboolean (*try_text) (const char *text, GArray *results);

  /* Optional: whether @next is more of a claimed @line, which a forum or a mail program broke. */
  gboolean (*continues_line) (const char *line, const char *next);

  /* A format that is written has these. write() leaves out the last line break. */
  const char *id;
  const char *name;
  const char *extension;
  KikuHolds holds;
  void (*write) (const KikuDocument *document, GString *text);

  /* Optional: refuses a puzzle whose rules it holds, with KIKU_ERROR_CANNOT_HOLD. */
  gboolean (*check_fit) (const KikuPuzzle *puzzle, GError **error);

  /* Optional: what stands before the first document, between two, and after the last. */
  void (*write_opening) (const KikuDocument *first, GString *text);
  const char *separator;
  const char *closing;
} KikuFormat;

extern const KikuFormat kiku_format_andoku;
extern const KikuFormat kiku_format_canvas;
extern const KikuFormat kiku_format_coach;
extern const KikuFormat kiku_format_code;
extern const KikuFormat kiku_format_columns;
extern const KikuFormat kiku_format_csv;
extern const KikuFormat kiku_format_fpuzzles;
extern const KikuFormat kiku_format_gnome;
extern const KikuFormat kiku_format_gnome_share;
extern const KikuFormat kiku_format_grid;
extern const KikuFormat kiku_format_hodoku;
extern const KikuFormat kiku_format_ipuz;
extern const KikuFormat kiku_format_killer_string;
extern const KikuFormat kiku_format_ksudoku;
extern const KikuFormat kiku_format_line;
extern const KikuFormat kiku_format_link;
extern const KikuFormat kiku_format_loose_text;
extern const KikuFormat kiku_format_loose_trees;
extern const KikuFormat kiku_format_native;
extern const KikuFormat kiku_format_opensudoku;
extern const KikuFormat kiku_format_pencil_marks;
extern const KikuFormat kiku_format_sdk;
extern const KikuFormat kiku_format_simple_sudoku;
extern const KikuFormat kiku_format_sites;
extern const KikuFormat kiku_format_solo;
extern const KikuFormat kiku_format_strategy;
extern const KikuFormat kiku_format_sudokupad;
extern const KikuFormat kiku_format_sudokuwiki;
extern const KikuFormat kiku_format_sumocue;
extern const KikuFormat kiku_format_susser;

/* Ends with NULL. */
extern const KikuFormat *const kiku_formats[];

/* The format that claims @line, or NULL. */
const KikuFormat *kiku_format_for_line (const char *line);

/* Whether two words of @line would each be a puzzle on a line of their own. */
gboolean kiku_has_several_puzzles (const char *line);

/* Sets a KIKU_ERROR_UNREADABLE and returns FALSE. */
gboolean kiku_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sets a KIKU_ERROR_TOO_LARGE, with its place, for what is past KIKU_MAX_DOCUMENT_BYTES. */
void kiku_refuse_large_document (GError **error, guint64 line);

/* These set a KIKU_ERROR_UNSUPPORTED and return FALSE. @word is the format's own for the rule. */
gboolean kiku_refuse_unsupported (GError **error, const char *message);
gboolean kiku_refuse_rule (GError **error, const char *word);
gboolean kiku_refuse_named_rule (GError **error, const char *name);
gboolean kiku_refuse_short_link (GError **error);
gboolean kiku_refuse_size (GError **error, gint64 side);

/* These take Kiku's own ids, and refuse any other by name. The extra is added to @extras. */
gboolean kiku_read_layout (const char *id, KikuGridLayout *layout, GError **error);
gboolean kiku_read_extra (const char *id, KikuExtras *extras, GError **error);

/* Refuses a digit in @cell that is too large for @shape. */
gboolean kiku_check_digit_fits (const KikuShape *shape, guint cell, guint digit, GError **error);

/* The check_fit() of plain text, in which only its digits tell a small grid from part of a large
 * one. */
gboolean kiku_check_plain_fit (const KikuPuzzle *puzzle, GError **error);

/* Puts the place in front of a message. Both count from 1, and @column is 0 if unknown. */
void kiku_error_add_place (GError **error, guint64 line, guint column);

/* Puts the name of the key or parameter at fault in front of a message, and returns FALSE. */
gboolean kiku_error_add_key (GError **error, const char *key);

/* Adds @cell to @cage, unless it is off the board or there already. */
gboolean kiku_cage_read_cell (KikuCage *cage, const KikuShape *shape, gint64 cell, GError **error);

/* Adds a cage of @cells to an array of KikuCage. An impossible sum is let through, so that it can
 * be fixed, but not an absurd one. */
gboolean kiku_cages_append (GArray *cages, gint64 sum, KikuCellSet cells, GError **error);

G_END_DECLS
