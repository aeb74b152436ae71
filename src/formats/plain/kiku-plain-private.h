/* Plain text: boards as people type them, draw them and save them from spreadsheets.
 *
 * Each line is first judged alone (kiku-plain-line.c). Lines that may be rows are gathered into a
 * block (kiku-plain-reader.c), whose shape then says what board it is (kiku-plain-block.c) or what
 * is wrong with it (kiku-plain-fault.c). */

#pragma once

#include "formats/kiku-board-text-private.h"

G_BEGIN_DECLS

#define KIKU_SAMURAI_GRIDS 5

typedef struct _KikuPlainReader KikuPlainReader;

/* The reader adds a KikuResult to @results for each board or fault, as soon as it is sure. */
KikuPlainReader *kiku_plain_reader_new (GArray *results);
void kiku_plain_reader_free (KikuPlainReader *self);

/* The quick way for long lists: takes an undecoded line only if it is 81 digits and dots. */
gboolean kiku_plain_reader_take_bare_line (KikuPlainReader *self,
                                           const char *bytes,
                                           gsize length,
                                           guint64 number);
void kiku_plain_reader_take_line (KikuPlainReader *self, const char *text, guint64 number);

/* Adds what another format made of a line. @document gets the title and the rules above it. */
void kiku_plain_reader_add (KikuPlainReader *self,
                            KikuDocument *document,
                            GError *error,
                            guint64 number);

/* These say that JSON comes next, or that nothing does. */
void kiku_plain_reader_interrupt (KikuPlainReader *self);
void kiku_plain_reader_finish (KikuPlainReader *self);

/* Whether the last result is a solution, which goes if its puzzle comes next. */
gboolean kiku_plain_reader_awaits_puzzle (const KikuPlainReader *self);

guint64 kiku_plain_reader_count_boards (const KikuPlainReader *self);
gboolean kiku_plain_reader_has_read_marks (const KikuPlainReader *self);

/* The error for an input that gave no result at all. */
GError *kiku_plain_reader_explain_absence (const KikuPlainReader *self);

/* If @results is five classics that agree on a Samurai's shared boxes, makes it that Samurai. */
void kiku_join_five_grids (GArray *results);

/* If @results, which is not empty, is one game at two or three stages, makes it that game. */
void kiku_join_stages (GArray *results);

/* For formats with a plain grid in them: the one classic in @text, which starts on @first_line of
 * the input. An error has its place. */
KikuDocument *kiku_plain_read_classic (const char *text, guint64 first_line, GError **error);

/* Where the value starts in "int grid[9][9] = {…" or "np.array([…", or NULL. */
const char *kiku_skip_declaration (const char *text);

/* A line of words as a title, or NULL if it is a table's header or a piece of code. */
char *kiku_plain_make_title (const char *text);

/* Whether a line would be taken as a title rather than as cells. */
gboolean kiku_plain_is_words (const char *text);

G_END_DECLS
