/* A list as people write one: records of numbers and names, with the punctuation and the longer
 * words left out. */

#pragma once

#include "formats/loose/kiku-table-private.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_TOKEN_NUMBER,
  KIKU_TOKEN_NAME,
  KIKU_TOKEN_LETTER_NUMBER, /* "B7" */
  KIKU_TOKEN_ROW_COLUMN,    /* "R2C7" */
} KikuTokenType;

typedef struct {
  KikuTokenType type;
  guint value; /* as in a table */
  guint row;   /* or the letter */
  guint column;
} KikuToken;

typedef struct {
  guint first; /* among the tokens */
  guint n_tokens;
  guint64 line; /* 0 in JSON */
} KikuRecord;

typedef struct {
  GArray *tokens;
  GArray *records;
  guint n_named_cells; /* tokens such as "B7" and "R2C7" */
  gboolean is_open;
  gboolean is_guess; /* whether nothing in the text marks its records */
  gboolean is_called_cages;
  gboolean is_called_givens;
  gboolean has_clues_beside; /* which may make up for cells that are in no cage */
  gboolean has_digits;       /* whether its cells held any, which were left out */
  gboolean has_sums_first;   /* whether keys said which number is the sum */
  gboolean has_rows_first;   /* and which is the row */
} KikuList;

KikuList *kiku_list_new (void);
void kiku_list_free (KikuList *self);

/* These add to the last record, or start one on @line if that has been ended. */
void kiku_list_add (KikuList *self, KikuToken token, guint64 line);
void kiku_list_add_text (KikuList *self, const char *text, gsize length, guint64 line);
void kiku_list_add_record (KikuList *self, const KikuList *other, guint index);

static inline void
kiku_list_end_record (KikuList *self)
{
  self->is_open = FALSE;
}

static inline const KikuRecord *
kiku_list_get_record (const KikuList *self, guint index)
{
  return &g_array_index (self->records, KikuRecord, index);
}

static inline const KikuToken *
kiku_list_get_token (const KikuList *self, guint index)
{
  return &g_array_index (self->tokens, KikuToken, index);
}

/* The row of "B7", from 0. Some letter the ninth row J, since I looks like 1. */
static inline guint
kiku_token_get_lettered_row (const KikuToken *self)
{
  guint letter = (guchar) g_ascii_toupper ((char) self->row);

  return (letter == 'J' ? 'I' : letter) - 'A';
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuList, kiku_list_free)

G_END_DECLS
