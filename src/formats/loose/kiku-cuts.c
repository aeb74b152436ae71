/* Most lists mark their records with punctuation. Where one runs over several lines with none, the
 * cut is a guess, which counts only if it makes a whole puzzle. */

#include "formats/loose/kiku-cuts-private.h"

#define DEEPEST_RECORD 3

/* No Killer has fewer cages. */
#define FEWEST_RECORDS 4

/* How many numbers at the top may be a size or a count. */
#define MAX_HEADER_TOKENS 3

#define LETTERS G_CSET_A_2_Z G_CSET_a_2_z

/* A record ends with its line, or at any of @ends. */
static KikuList *
cut_at (const KikuText *text, const char *ends)
{
  KikuList *list = kiku_list_new ();

  for (guint i = 0; text->lines[i] != NULL; i++)
    for (const char *p = text->lines[i]; !text->is_taken[i] && *p != '\0'; p += *p != '\0') {
      gsize length = strcspn (p, ends);

      kiku_list_add_text (list, p, length, i + 1);
      kiku_list_end_record (list);
      p += length;
    }
  return list;
}

static KikuList *
cut_into_paragraphs (const KikuText *text)
{
  KikuList *list = kiku_list_new ();

  for (guint i = 0; text->lines[i] != NULL; i++)
    if (text->is_taken[i] || text->lines[i][0] == '\0')
      kiku_list_end_record (list);
    else
      kiku_list_add_text (list, text->lines[i], strlen (text->lines[i]), i + 1);
  return list;
}

/* In code, a record ends with a bracket at some depth, however it is spread over lines. */
static KikuList *
cut_at_depth (const KikuText *text, int wanted)
{
  KikuList *list = kiku_list_new ();
  int depth = 0;

  for (guint i = 0; text->lines[i] != NULL; i++)
    for (const char *p = text->lines[i]; !text->is_taken[i] && *p != '\0'; p += *p != '\0') {
      gsize length = strcspn (p, "([{}])");

      kiku_list_add_text (list, p, length, i + 1);
      p += length;
      if (*p == '\0'                   ? depth == 0
          : strchr ("([{", *p) != NULL ? ++depth < wanted
                                       : depth-- <= wanted)
        kiku_list_end_record (list);
    }
  return list;
}

static gboolean
have_same_key (const char *line, const char *other)
{
  gsize length;

  line += strspn (line, " -[");
  other += strspn (other, " -[");
  length = strspn (line, LETTERS);
  return length > 2 && strspn (other, LETTERS) == length && memcmp (line, other, length) == 0;
}

/* As in YAML, a record starts with each line that has the first of the keys that keep coming. */
static KikuList *
cut_at_key (const KikuText *text)
{
  const char *keyed = NULL;
  KikuList *list;

  for (guint i = 0; keyed == NULL && i < 20 && text->lines[i] != NULL; i++)
    for (guint k = i, count = 0; keyed == NULL && text->lines[k] != NULL; k++)
      if (have_same_key (text->lines[i], text->lines[k]) && ++count == FEWEST_RECORDS)
        keyed = text->lines[i];
  if (keyed == NULL)
    return NULL;

  list = kiku_list_new ();
  for (guint i = 0; text->lines[i] != NULL; i++) {
    if (have_same_key (keyed, text->lines[i]))
      kiku_list_end_record (list);
    if (!text->is_taken[i])
      kiku_list_add_text (list, text->lines[i], strlen (text->lines[i]), i + 1);
  }
  return list;
}

/* Spreadsheets write 15 as 15.0, whereas people write a cell as 1.0. */
static KikuList *
cut_without_points (const KikuText *text)
{
  KikuList *list = kiku_list_new ();

  for (guint i = 0; text->lines[i] != NULL; i++) {
    for (const char *p = text->lines[i]; !text->is_taken[i] && *p != '\0';) {
      gsize length = strcspn (p, ".");

      kiku_list_add_text (list, p, length, i + 1);
      p += length + (p[length] != '\0');
      p += *p == '0';
    }
    kiku_list_end_record (list);
  }
  return list;
}

/* A line with one number starts a record, or else every other line does. */
static KikuList *
join_lines (const KikuList *lines, gboolean in_twos)
{
  KikuList *list = kiku_list_new ();

  for (guint i = 0; i < lines->records->len; i++) {
    if (in_twos ? (lines->records->len - i) % 2 == 0
                : kiku_list_get_record (lines, i)->n_tokens == 1)
      kiku_list_end_record (list);
    kiku_list_add_record (list, lines, i);
  }
  return list;
}

/* Where the record from token @at on ends, if it opens with a sum and with a count of cells that
 * are each @width numbers. */
static gsize
find_counted_end (const KikuList *lines, gsize at, guint count_at, guint width)
{
  return at + 2 > lines->tokens->len
             ? G_MAXUINT
             : at + 2 + (gsize) width * kiku_list_get_token (lines, at + count_at)->value;
}

/* Cages that count their cells need no marks between them, if the counts come out at the end. */
static KikuList *
cut_by_counts (const KikuList *lines, guint n_headers, guint count_at, guint width)
{
  gsize end = n_headers;
  KikuList *list;

  while (end < lines->tokens->len)
    end = find_counted_end (lines, end, count_at, width);
  if (end != lines->tokens->len)
    return NULL;

  list = kiku_list_new ();
  end = n_headers;
  for (guint at = n_headers, i = 0; at < lines->tokens->len; at++) {
    while (at >= kiku_list_get_record (lines, i)->first + kiku_list_get_record (lines, i)->n_tokens)
      i++;
    if (at == end) {
      kiku_list_end_record (list);
      end = find_counted_end (lines, at, count_at, width);
    }
    kiku_list_add (list, *kiku_list_get_token (lines, at), kiku_list_get_record (lines, i)->line);
  }
  return list;
}

/* The sums may all stand in the first or the last record, apart from their cells. */
static KikuList *
deal_out_sums (const KikuList *cut, guint index)
{
  const KikuRecord *sums = kiku_list_get_record (cut, index);
  KikuList *list;

  if (sums->n_tokens + 1 != cut->records->len)
    return NULL;

  list = kiku_list_new ();
  for (guint i = 0; i < sums->n_tokens; i++) {
    kiku_list_end_record (list);
    kiku_list_add (list, *kiku_list_get_token (cut, sums->first + i), sums->line);
    kiku_list_add_record (list, cut, i + (index == 0));
  }
  return list;
}

/* Instructions above a list of bare numbers leave their short words among its tokens. */
static guint
skip_words (const KikuList *lines)
{
  guint n_skipped = 0;

  for (guint i = 0; i < lines->tokens->len / 2; i++)
    if (kiku_list_get_token (lines, i)->type == KIKU_TOKEN_NAME)
      n_skipped = i + 1;
  return n_skipped;
}

static void
add_guess (GPtrArray *lists, KikuList *list)
{
  if (list != NULL) {
    list->is_guess = TRUE;
    g_ptr_array_add (lists, list);
  }
}

static void
add_guesses (const KikuText *text, GPtrArray *lists)
{
  const KikuList *lines = lists->pdata[0];

  for (guint i = 0, n_cuts = lists->len; i < n_cuts; i++) {
    const KikuList *cut = lists->pdata[i];

    if (cut->records->len > FEWEST_RECORDS) {
      add_guess (lists, deal_out_sums (cut, 0));
      add_guess (lists, deal_out_sums (cut, cut->records->len - 1));
    }
  }
  if (strstr (text->whole, ".0") != NULL)
    add_guess (lists, cut_without_points (text));
  if (lines->records->len >= 2 * FEWEST_RECORDS) {
    add_guess (lists, cut_at_key (text));
    add_guess (lists, join_lines (lines, TRUE));
    add_guess (lists, join_lines (lines, FALSE));
  }
  for (guint i = 0, n_words = skip_words (lines); i < 4 * (MAX_HEADER_TOKENS + 1); i++)
    add_guess (lists, cut_by_counts (lines, n_words + i / 4, i % 2, 1 + i / 2 % 2));
}

void
kiku_text_cut (const KikuText *text, GPtrArray *lists)
{
  KikuList *lines = cut_at (text, "");

  /* With fewer numbers than the smallest grid has cells, there is no Killer for a cut to find. */
  g_ptr_array_add (lists, lines);
  if (lines->tokens->len < 16 && lines->n_named_cells < 2 * FEWEST_RECORDS)
    return;

  g_ptr_array_add (lists, cut_into_paragraphs (text));
  for (const char *end = ";,|"; *end != '\0'; end++)
    if (strchr (text->whole, *end) != NULL)
      g_ptr_array_add (lists, cut_at (text, (char[]){ *end, '\0' }));
  for (int depth = 1; depth <= DEEPEST_RECORD && strpbrk (text->whole, "([{") != NULL; depth++)
    g_ptr_array_add (lists, cut_at_depth (text, depth));
  add_guesses (text, lists);
}
