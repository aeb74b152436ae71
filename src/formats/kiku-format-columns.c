/* A classic with spaces for its blanks. Only the columns that the digits stand in say where they
 * belong, so it is read only as a whole input, and only if there is one way to line them up. */

#include "formats/kiku-aside-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"

/* With more, it is a full grid with some digits lost. */
#define MAX_CLUES 60

#define WIDEST_BOX 16

typedef struct {
  gsize left;
  gsize right;
  guint parities; /* 1 for a digit in an even column, 2 in an odd one */
  guint n_clues;
  guint n_gaps;
} Spread;

static gboolean
is_row (const char *line)
{
  return line[strspn (line, " |123456789")] == '\0';
}

static gboolean
is_blank (const char *line)
{
  return line[strspn (line, " ")] == '\0';
}

static gboolean
is_frame (const char *line)
{
  return strpbrk (line, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z) == NULL &&
         (strstr (line, "--") != NULL || strstr (line, "==") != NULL ||
          strstr (line, "─") != NULL || strstr (line, "━") != NULL || strstr (line, "═") != NULL);
}

static Spread
measure (GStrv rows)
{
  Spread spread = { G_MAXSIZE };

  for (guint row = 0; row < 9; row++)
    for (gsize column = 0; rows[row][column] != '\0'; column++)
      if (rows[row][column] != ' ') {
        spread.left = MIN (spread.left, column);
        spread.right = MAX (spread.right, column);
        spread.parities |= 1U << column % 2;
        spread.n_clues++;
        spread.n_gaps += column > 1 && rows[row][column - 1] == ' ' && rows[row][column - 2] == ' ';
      }
  return spread;
}

/* Finds the two bars between the boxes, which must run straight down. */
static gboolean
find_bars (GStrv rows, gsize *left, gsize *right)
{
  gsize bars[5];
  guint n_bars = 0;

  for (const char *p = rows[0]; n_bars < G_N_ELEMENTS (bars) && (p = strchr (p, '|')) != NULL; p++)
    bars[n_bars++] = p - rows[0];
  if (n_bars != 2 && n_bars != 4)
    return FALSE;

  *left = bars[n_bars / 2 - 1];
  *right = bars[n_bars / 2];
  for (guint row = 0; row < 9; row++)
    if (strlen (rows[row]) <= *right || rows[row][*left] != '|' || rows[row][*right] != '|')
      return FALSE;
  return *right - *left <= WIDEST_BOX;
}

/* Every digit must stand at one of three distances from the start of its box. */
static KikuDocument *
read_barred_rows (GStrv rows, gsize left, gsize width)
{
  char boxes[9 * 3][WIDEST_BOX] = { 0 };
  guint8 givens[81] = { 0 };
  guint n_offsets = 0;

  for (gsize row = 0; row < 9; row++)
    for (gsize column = 0; rows[row][column] != '\0'; column++) {
      gsize place = column + width - left;

      if (g_ascii_isdigit (rows[row][column]) && place >= 3 * width)
        return NULL;
      if (g_ascii_isdigit (rows[row][column]))
        boxes[row * 3 + place / width][place % width] = rows[row][column];
    }

  for (gsize offset = 0; offset < width; offset++) {
    gboolean is_used = FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
      if (boxes[i][offset] != '\0') {
        is_used = TRUE;
        givens[3 * i + n_offsets % 3] = boxes[i][offset] - '0';
      }
    n_offsets += is_used;
  }
  return n_offsets == 3 && memchr (givens, 0, sizeof givens) != NULL
             ? kiku_document_new_from_parts (kiku_shape_get_classic (), givens, NULL)
             : NULL;
}

static KikuDocument *
read_bare_rows (GStrv rows)
{
  Spread spread = measure (rows);
  gsize step = spread.parities == 3 ? 1 : 2;
  gsize origin = spread.right - spread.left == 8 * step ? spread.left : 0;
  guint8 givens[81] = { 0 };

  if (spread.n_clues < 9 || spread.n_clues > MAX_CLUES || spread.n_gaps < 3 ||
      spread.right - origin > 8 * step || (spread.left - origin) % step != 0)
    return NULL;

  for (gsize row = 0; row < 9; row++)
    for (gsize column = 0; rows[row][column] != '\0'; column++)
      if (rows[row][column] != ' ')
        givens[row * 9 + (column - origin) / step] = rows[row][column] - '0';
  return kiku_document_new_from_parts (kiku_shape_get_classic (), givens, NULL);
}

static KikuDocument *
read_rows (GStrv rows)
{
  gsize left, right;

  if (find_bars (rows, &left, &right))
    return read_barred_rows (rows, left, right - left);
  for (guint row = 0; row < 9; row++)
    if (strchr (rows[row], '|') != NULL)
      return NULL;
  return read_bare_rows (rows);
}

/* The lines of @text without those of a frame, and with "|" for every sort of bar. */
static GStrv
list_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (GStrv line = lines; *line != NULL; line++) {
    g_autoptr (GString) plain = g_string_new (*line);

    g_string_replace (plain, "│", "|", 0);
    g_string_replace (plain, "┃", "|", 0);
    g_string_replace (plain, "║", "|", 0);
    if (!is_frame (*line))
      g_strv_builder_add (kept, plain->str);
  }
  return g_strv_builder_end (kept);
}

static gboolean
try_text (const char *text, GArray *results)
{
  g_auto (GStrv) lines = strlen (text) < 2048 ? list_lines (text) : g_new0 (char *, 1);
  guint end = g_strv_length (lines);
  guint first = 0;
  const char *title = NULL;
  KikuAside aside = { 0 };
  KikuDocument *document;
  GError *error = NULL;

  /* An empty line at either end is a row only if it has a row's spaces. */
  for (; first < end &&
         (!is_row (lines[first]) || (is_blank (lines[first]) && strlen (lines[first]) < 9));
       first++) {
    if (!is_blank (lines[first]) &&
        (title != NULL || strpbrk (lines[first], G_CSET_a_2_z G_CSET_A_2_Z) == NULL))
      return FALSE;
    title = is_blank (lines[first]) ? title : lines[first];
  }
  while (end > first && is_blank (lines[end - 1]) && strlen (lines[end - 1]) < 9)
    end--;
  for (guint i = first; i < end; i++)
    if (!is_row (lines[i]))
      return FALSE;

  document = end - first == 9 ? read_rows (lines + first) : NULL;
  if (document == NULL)
    return FALSE;
  kiku_document_set_title (document, title);
  kiku_aside_take_line (&aside, title != NULL ? title : "");
  document = kiku_aside_apply (&aside, document, &error);
  kiku_error_add_place (&error, 1, 0);
  kiku_results_add (results, document, error, first + 1);
  return TRUE;
}

const KikuFormat kiku_format_columns = {
  .try_text = try_text,
};
