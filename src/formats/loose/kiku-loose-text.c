/* Killers and jigsaws as people type them. Lines that make up a square are a table, and all the
 * others are a list. Text that has neither cages nor regions in it is left to the plain reader. */

#include "formats/kiku-aside-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/loose/kiku-cages-private.h"
#include "formats/loose/kiku-cuts-private.h"
#include "formats/loose/kiku-parts-private.h"
#include "formats/loose/kiku-region-list-private.h"
#include "formats/plain/kiku-plain-private.h"

/* With no cages to explain them, more numbers than this beside the tables are another puzzle. */
#define MAX_SPARE_FIGURES 15

#define MAX_CAPTIONS 3

/* A spreadsheet's errors, such as "#N/A" and "#REF!", stand where something has been lost. */
static gboolean
is_comment (const char *line)
{
  gsize n_capitals = line[0] == '#' ? strspn (line + 1, G_CSET_A_2_Z) : 0;

  if (n_capitals > 0 && line[1 + n_capitals] != '\0' &&
      strchr ("/!?", line[1 + n_capitals]) != NULL)
    return FALSE;
  return line[0] == '#' || g_str_has_prefix (line, "//");
}

static gboolean
is_frame (const char *line)
{
  return strpbrk (line, G_CSET_DIGITS G_CSET_A_2_Z G_CSET_a_2_z "._^<") == NULL &&
         (strchr (line, ',') == NULL || strpbrk (line, "])}") != NULL) &&
         strstr (line, ";;") == NULL &&
         !(strstr (line, "- -") != NULL || strstr (line, "* *") != NULL);
}

/* In code, a table's first row may share its line with the table's name. */
static const char *
skip_name (const char *line)
{
  const char *value = kiku_skip_declaration (line);

  return value != NULL && !is_frame (value) ? value : line;
}

typedef gboolean (*RowReader) (const char *text, guint n_values, guint *values);

/* Takes the @n_tables tables that share their rows from line @first on, if there are so many. */
static gboolean
take_rows (KikuText *text, guint first, RowReader read, gsize n_tables, KikuPart *parts)
{
  const gsize side = parts->table.side;
  guint values[2 * 9];
  guint end = first;

  for (gsize row = 0; row < side; end++) {
    const char *line = end == first ? skip_name (text->lines[end]) : text->lines[end];

    if (line == NULL || (is_frame (line) ? end == first : !read (line, n_tables * side, values)))
      return FALSE;
    if (is_frame (line))
      continue;
    for (gsize i = 0; i < n_tables; i++)
      memcpy (&parts[i].table.values[row * side], &values[i * side], side * sizeof *values);
    row++;
  }
  for (guint i = first; i < end; i++)
    text->is_taken[i] = TRUE;
  return TRUE;
}

/* A line that has each number once is a list of all the cells. */
static gboolean
has_repeats (const KikuTable *table)
{
  for (guint cell = 0; cell < table->side * table->side; cell++)
    if (kiku_table_count (table, table->values[cell]) > 1)
      return TRUE;
  return FALSE;
}

/* Returns how many tables start on line @first. */
static guint
take_table (KikuText *text, guint first, KikuPart parts[2])
{
  if (kiku_read_fields (skip_name (text->lines[first]), parts->table.side * parts->table.side,
                        parts->table.values) &&
      has_repeats (&parts->table))
    return text->is_taken[first] = TRUE;
  if (take_rows (text, first, kiku_read_labelled_digits, 2, parts))
    return 2;
  if (take_rows (text, first, kiku_read_fields, 1, parts))
    return 1;
  return take_rows (text, first, kiku_read_fields, 2, parts) ? 2 : 0;
}

/* A spreadsheet's empty row, or a word of as many letters as a row, may stand above a table. */
static gboolean
is_heading (const KikuText *text, guint first, guint side)
{
  guint values[9];
  guint n_rows = 0;
  guint i = first;

  g_assert (side >= 4 && side <= G_N_ELEMENTS (values));
  for (; text->lines[i] != NULL && n_rows <= 2 * side &&
         kiku_read_fields (text->lines[i], side, values);
       i++)
    n_rows++;
  if (text->lines[first][strspn (text->lines[first], ",;\" \t")] == '\0')
    return n_rows > side && n_rows % side != 0;
  return n_rows % side == 1 && n_rows > side && kiku_plain_is_words (text->lines[first]) &&
         !kiku_plain_is_words (text->lines[first + 1]);
}

static void
take_tables (KikuText *text, KikuParts *parts)
{
  for (guint i = 0; text->lines[i] != NULL; i++) {
    KikuPart found[2] = { { .table.side = parts->side, .line = i + 1 },
                          { .table.side = parts->side, .line = i + 1 } };
    guint n_found;

    text->is_taken[i] |= is_comment (text->lines[i]);
    n_found =
        text->is_taken[i] || is_heading (text, i, parts->side) ? 0 : take_table (text, i, found);
    for (guint k = 0; k < n_found; k++)
      kiku_table_classify (&found[k].table);
    if (n_found == 1 && kiku_table_follow_arrows (&found[0].table, &found[1].table))
      n_found++;
    g_array_append_vals (parts->tables, found, n_found);
  }
}

/* The last lines may each list the rows and columns of a region's cells. */
static void
take_regions (KikuText *text, KikuParts *parts)
{
  g_autoptr (KikuList) list = kiku_list_new ();
  KikuPart part = { .table.side = parts->side };
  guint first = g_strv_length (text->lines);

  while (first > 0 && list->records->len < parts->side) {
    first--;
    kiku_list_add_text (list, text->lines[first], strlen (text->lines[first]), first + 1);
    kiku_list_end_record (list);
  }
  if (list->tokens->len != 2 * parts->side * parts->side ||
      !kiku_read_region_list (list, parts->side, part.table.values))
    return;

  kiku_table_classify (&part.table);
  part.line = first + 1;
  g_array_append_val (parts->tables, part);
  for (guint i = first; text->lines[i] != NULL; i++)
    text->is_taken[i] = TRUE;
}

static gboolean
has_spare_figures (const KikuText *text)
{
  for (guint i = 0; text->lines[i] != NULL; i++) {
    guint count = 0;

    for (const char *p = text->lines[i]; !text->is_taken[i] && *p != '\0'; p++)
      count += g_ascii_isdigit (*p) || *p == '.';
    if (count > MAX_SPARE_FIGURES ||
        (count >= 4 && !text->is_taken[i] && !kiku_plain_is_words (text->lines[i]) && i > 1))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_title (const char *line)
{
  g_autoptr (KikuList) list = kiku_list_new ();

  kiku_list_add_text (list, line, strlen (line), 0);
  for (guint i = 0; i < list->tokens->len; i++)
    if (kiku_list_get_token (list, i)->type >= KIKU_TOKEN_LETTER_NUMBER)
      return FALSE;
  return strpbrk (line, ";:=[(") == NULL && !kiku_has_word (line, "sum. sums. cell cage") &&
         kiku_plain_is_words (line);
}

static void
add_results (const KikuText *text, KikuParts *parts, GArray *results)
{
  KikuAside aside = { 0 };
  guint first = 0;
  g_autofree char *title = NULL;

  while (text->lines[first + 1] != NULL && text->lines[first][0] == '\0')
    first++;
  if (!text->is_taken[first] && is_title (text->lines[first]))
    title = kiku_plain_make_title (text->lines[first]);
  for (guint i = 0; text->lines[i] != NULL; i++)
    if (!text->is_taken[i] || is_comment (text->lines[i]))
      kiku_aside_take_line (&aside, text->lines[i]);
  if (parts->used_list != NULL || parts->clue_list != NULL)
    aside.about_cells[0] = '\0'; /* which has been read */

  for (guint i = 0; i < parts->documents->len; i++) {
    GError *error = NULL;
    KikuDocument *document =
        kiku_aside_apply (&aside, kiku_document_ref (parts->documents->pdata[i]), &error);
    guint64 line = i == 0 || parts->tables->len == 0
                       ? first + 1
                       : g_array_index (parts->tables, KikuPart,
                                        i * parts->tables->len / parts->documents->len)
                             .line;

    if (document != NULL && i == 0)
      kiku_document_set_title (document, title);
    kiku_error_add_place (&error, line, 0);
    kiku_results_add (results, document, error, line);
  }
}

/* Digits that crowd together may be a puzzle that is being typed, which loads to be fixed. */
static gboolean
could_be_plain (const KikuParts *parts)
{
  for (guint i = 0; i < parts->tables->len; i++) {
    const KikuTable *table = &g_array_index (parts->tables, KikuPart, i).table;

    if (table->type == KIKU_TABLE_REGIONS)
      return FALSE;
    for (guint cell = 0; table->type == KIKU_TABLE_MAP && cell < table->side * table->side; cell++)
      if (table->values[cell] > 9)
        return FALSE;
  }
  for (guint i = 0; i < parts->tables->len; i++)
    if (g_array_index (parts->tables, KikuPart, i).table.type == KIKU_TABLE_MAP)
      return TRUE;
  return FALSE;
}

/* Returns whether it has read the text. Otherwise @error may say why a grid of this side failed. */
static gboolean
try_side (GStrv lines, const char *whole, guint side, GArray *results, GError **error)
{
  g_autofree gboolean *is_taken = g_new0 (gboolean, g_strv_length (lines));
  g_autoptr (GError) failure = NULL;
  g_auto (KikuParts) parts = { 0 };
  KikuText text = { whole, lines, is_taken };

  kiku_parts_init (&parts, side);
  take_regions (&text, &parts);
  take_tables (&text, &parts);
  kiku_text_cut (&text, parts.lists);
  if (!kiku_parts_assemble (&parts, &failure)) {
    if (*error == NULL && !could_be_plain (&parts) && (side == 9 || parts.has_areas))
      *error = g_steal_pointer (&failure);
    return FALSE;
  }
  if (!parts.has_areas ||
      (parts.used_list == NULL && parts.clue_list == NULL && has_spare_figures (&text)))
    return FALSE;
  add_results (&text, &parts, results);
  return TRUE;
}

/* The plain reader knows a board of another size by its digits, but takes rows with many letters in
 * them for words. Returns whether the text is such a board, and little else. */
static gboolean
is_large_board (GStrv lines, guint side)
{
  guint values[25 * 25];
  guint n_values = 0;
  guint n_others = 0;
  guint n_blanks = 0;
  guint n_large = 0;

  for (; *lines != NULL && n_others <= MAX_CAPTIONS; lines++)
    if (n_values == 0 && kiku_read_fields (*lines, side * side, values))
      n_values = side * side;
    else if (n_values < side * side && kiku_read_fields (*lines, side, values + n_values))
      n_values += side;
    else if (!is_frame (*lines) && !is_comment (*lines))
      n_others += strlen (*lines) < 81 ? 1 : 1 + MAX_CAPTIONS;

  for (guint i = 0; i < n_values; i++) {
    n_blanks += values[i] == 0;
    n_large +=
        values[i] > 9 && values[i] != KIKU_FIRST_NAME + 'x' && values[i] != KIKU_FIRST_NAME + 'X';
  }
  return n_values == side * side && n_others <= MAX_CAPTIONS && n_blanks >= side &&
         n_large >= side / 2;
}

/* Whether the lines are cages, each with its sum first or last, that add up to such a board. Their
 * mean has to be over 10, which no rows of digits reach. */
static gboolean
is_large_killer (GStrv lines, guint side)
{
  guint totals[2] = { 0 };
  guint n_cages = 0;

  for (; *lines != NULL; lines++) {
    guint64 ends[2] = { 0 };
    guint n_numbers = 0;

    for (char *p = *lines; (p = strpbrk (p, "0123456789")) != NULL; n_numbers++) {
      ends[1] = g_ascii_strtoull (p, &p, 10);
      ends[0] = n_numbers == 0 ? ends[1] : ends[0];
      if (ends[1] > (guint64) side * side)
        return FALSE;
    }
    for (guint i = 0; i < 2 && n_numbers > 1; i++)
      totals[i] += ends[i];
    n_cages += n_numbers > 1;
  }
  return n_cages >= 2 * side && 10 * n_cages < kiku_grid_total (side) &&
         (totals[0] == kiku_grid_total (side) || totals[1] == kiku_grid_total (side));
}

static gboolean
is_json (const char *text)
{
  gsize length = strspn (text, "[{ \t\n");

  return (text[length] == '"' && memchr (text, '{', length) != NULL) ||
         strstr (text, "\"cages\"") != NULL;
}

static gboolean
try_text (const char *whole, GArray *results)
{
  static const guint sides[] = { 9, 6, 4 };
  static const guint large_sides[] = { 12, 16, 25 };
  g_auto (GStrv) lines = g_strsplit (whole, "\n", -1);
  g_autoptr (GError) error = NULL;

  if (strlen (whole) < 32 || is_json (whole))
    return FALSE;
  for (GStrv line = lines; *line != NULL; line++)
    g_strstrip (*line);
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (try_side (lines, whole, sides[i], results, &error))
      return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (large_sides) && strlen (whole) >= 144; i++)
    if ((error == NULL && is_large_board (lines, large_sides[i])) ||
        is_large_killer (lines, large_sides[i])) {
      g_clear_error (&error);
      kiku_refuse_size (&error, large_sides[i]);
      kiku_error_add_place (&error, 1, 0);
    }
  if (error == NULL)
    return FALSE;
  kiku_results_add (results, NULL, g_steal_pointer (&error), 1);
  return TRUE;
}

const KikuFormat kiku_format_loose_text = {
  .try_text = try_text,
};
