/* Rewrites a line that a program printed, or that was pasted from one, as the cells that it means.
 * A line that needs none of this is left alone, so that its columns are still right in messages. */

#include "formats/kiku-mentions-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/kiku-source-private.h"
#include "formats/plain/kiku-plain-block-private.h"
#include "formats/plain/kiku-plain-private.h"

#define BETWEEN_ITEMS " \t,;|[](){}"
#define IN_NAMES " \t.!<>:_" G_CSET_A_2_Z G_CSET_a_2_z
#define FEWEST_ITEMS 4

/* Takes the place of any other negative number than -1, so that the row is refused. */
#define NEGATIVE "⁻"

/* How many cells @text has, or 0 if it has anything else but spaces and frame. */
static guint
count_cells (const char *text, const char *end)
{
  guint count = 0;

  for (const char *p = text; p < end; p = g_utf8_next_char (p)) {
    char symbol = kiku_symbol_for (g_utf8_get_char (p));

    if (symbol == KIKU_SYMBOL_STRAY)
      return 0;
    count += symbol != KIKU_SYMBOL_SPACE && symbol != KIKU_SYMBOL_FRAME;
  }
  return count;
}

/* The cell that an item of an array stands for, or 0. *@is_plain is cleared if it needed this. */
static char
read_item (const char *item, gsize length, gboolean *is_plain)
{
  static const char *const blanks[] = { "-1", "none", "null", "nil", "nothing" };
  gboolean is_quoted =
      length >= 2 && (item[0] == '\'' || item[0] == '"') && item[length - 1] == item[0];

  *is_plain &= !is_quoted || (item[0] == '"' && length > 2 && item[1] != ' ');
  item += is_quoted;
  length -= 2UL * is_quoted;
  for (guint i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (length == strlen (blanks[i]) && g_ascii_strncasecmp (item, blanks[i], length) == 0) {
      *is_plain = FALSE;
      return KIKU_SYMBOL_BLANK;
    }
  if (length == 0 || (length == 1 && strchr (" ._-?*xX", item[0]) != NULL))
    return KIKU_SYMBOL_BLANK;
  return (char) (length == 1 && g_ascii_isdigit (item[0]) ? item[0] : 0);
}

/* A row of items that are each one cell, or a quoted run of cells. */
static char *
read_items (const char *text, gboolean is_plain)
{
  g_autoptr (GString) cells = g_string_new (NULL);

  /* A dash before a quote or a bracket starts an item of a YAML list. */
  text += strspn (text, " ");
  text += g_str_has_prefix (text, "- ") && text[2] != '\0' && strchr ("[\"'", text[2]) != NULL;
  is_plain &= strpbrk (text, "()") == NULL;
  for (gsize length; *(text += strspn (text, BETWEEN_ITEMS)) != '\0'; text += length) {
    const char *quote = *text == '\'' || *text == '"' ? strchr (text + 1, *text) : NULL;
    gboolean is_negative;
    char cell;

    if (cells->len > 0 && (*text == '#' || g_str_has_prefix (text, "//")))
      break;
    length = quote != NULL ? (gsize) (quote - text) + 1 : strcspn (text, BETWEEN_ITEMS);
    cell = read_item (text, length, &is_plain);
    is_negative = cell == 0 && length == 2 && text[0] == '-' && g_ascii_isdigit (text[1]);
    is_plain &= !is_negative;
    if (cell != 0)
      g_string_append_c (cells, cell);
    else if (is_negative)
      g_string_append (cells, NEGATIVE);
    else if (quote != NULL && count_cells (text + 1, quote) >= FEWEST_ITEMS &&
             (!is_plain || *text == '\''))
      g_string_append_len (cells, text + 1, quote - text - 1);
    else
      return NULL;
  }
  return !is_plain && g_utf8_strlen (cells->str, -1) >= FEWEST_ITEMS
             ? g_string_free (g_steal_pointer (&cells), FALSE)
             : NULL;
}

const char *
kiku_skip_declaration (const char *text)
{
  const char *p = text + strspn (text, " \t");
  const char *sign = strchr (p, '=');

  if (!g_ascii_isalpha (*p) && *p != '$')
    return NULL;
  p = sign != NULL ? sign + 1 : p;
  p += strspn (p, IN_NAMES);
  for (gsize length; *p == '(' && (length = strspn (p + 1, IN_NAMES)) > 1 && p[1 + length] == '(';)
    p += 1 + length; /* a call within a call */
  while (p[0] == '[' && p[1 + strspn (p + 1, ",")] == ']')
    p += 2 + strspn (p + 1, ",");
  p += strspn (p, " ");
  return *p != '\0' && strchr (sign != NULL ? "[{('" : "(", *p) != NULL ? p : NULL;
}

/* A spreadsheet's title has delimiters only after it; its header has them between the names. */
char *
kiku_plain_make_title (const char *text)
{
  g_autofree char *title = kiku_trim (text);
  gsize length = strlen (title);
  guint n_commas = 0;

  while (length > 0 && (strchr (",;\t| ", title[length - 1]) != NULL ||
                        (length > 2 && strchr (",;\t", title[length - 3]) != NULL &&
                         strncmp (title + length - 2, "\"\"", 2) == 0)))
    length -= title[length - 1] == '"' ? 2 : 1;
  title[length] = '\0';

  for (const char *p = title; (p = strpbrk (p, ",;\t")) != NULL; p++)
    if (*p == '\t' || p[1] != ' ' || ++n_commas > 2)
      return NULL;
  if (title[0] == '|' || (length > 0 && strchr ("[{(=", title[length - 1]) != NULL))
    return NULL;
  if (length >= 2 && title[0] == '"' && title[length - 1] == '"')
    return g_strndup (title + 1, length - 2);
  return g_steal_pointer (&title);
}

/* Where the cells start in "Row 3: …", "r3 = …" or "C) …", or NULL. */
static const char *
skip_label (const char *text, guint *label)
{
  const char *word = text + strspn (text, " \t");
  gsize n_letters = strspn (word, G_CSET_A_2_Z G_CSET_a_2_z);
  const char *p = word + n_letters + strspn (word + n_letters, " _");

  if (kiku_scan_number (&p, label))
    *label += 1;
  else if (n_letters == 1)
    *label = g_ascii_toupper (*word) == 'J' ? 'I' : g_ascii_toupper (*word);
  else
    return NULL;
  p += strspn (p, " ");
  if (*label > 10 && n_letters != 1)
    return NULL;
  return *p != '\0' && strchr (n_letters > 1 ? ":=)|\t,;" : ":=)", *p) != NULL ? p + 1 : NULL;
}

/* Nine rows on one line, with a character between them that is nowhere else in it. */
static char *
join_rows (const char *text)
{
  for (const char *mark = "/.:!\\"; *mark != '\0'; mark++) {
    const char *p = text;
    guint n_rows = 0;

    for (const char *end;
         n_rows < 9 && (end = p + strcspn (p, (char[]){ *mark, '\0' }), count_cells (p, end) == 9);
         n_rows++)
      p = end + (*end != '\0');
    if (n_rows == 9 && p[strspn (p, " \t")] == '\0')
      return g_strdelimit (g_strdup (text), (char[]){ *mark, '\0' }, ' ');
  }
  return NULL;
}

static char *
take_labelled_row (const char *text, guint *label)
{
  const char *rest = skip_label (text, label);
  char *cells = rest != NULL ? read_items (rest, FALSE) : NULL;
  guint n_cells;

  if (rest != NULL && cells == NULL)
    cells = g_strdup (rest);
  n_cells = cells != NULL ? count_cells (cells, cells + strlen (cells)) : 0;
  if (n_cells == 9 || ((n_cells == 4 || n_cells == 6) && kiku_has_word (text, "row. r.")))
    return cells;
  *label = 0;
  g_free (cells);
  return NULL;
}

/* Long lists pass through here: rows of bare cells, and lines with a whole puzzle in one run. */
static gboolean
is_tidy (const char *line)
{
  gsize n_plain = strspn (line, G_CSET_DIGITS ". |");

  if (line[n_plain] == '\0' && n_plain <= 81)
    return TRUE;
  for (gsize length; *(line += strcspn (line, G_CSET_DIGITS ".")) != '\0'; line += length) {
    length = strspn (line, G_CSET_DIGITS ".");
    if (length == 81 && line[length] != '\'')
      return TRUE;
  }
  return FALSE;
}

char *
kiku_tidy_line (const char *line, guint *label)
{
  g_autofree char *text = NULL;
  const char *value;
  char *cells;

  *label = 0;
  if (strlen (line) > 8UL * KIKU_CANVAS_CELLS || is_tidy (line))
    return NULL;

  text = kiku_fold (g_strdup (line));
  value = kiku_skip_declaration (text);
  cells = take_labelled_row (text, label);
  if (cells == NULL)
    cells = read_items (value != NULL ? value : text, value == NULL);
  return cells != NULL ? cells : join_rows (text);
}
