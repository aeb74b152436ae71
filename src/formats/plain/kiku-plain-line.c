/* Judges one line of plain text by itself: which cells it holds, and what it is likely to be. */

#include "formats/plain/kiku-plain-block-private.h"

/* A run of cells this long is meant as a whole board. */
#define LONG_RUN 60

/* With fewer cells than this, a line that has other characters in it is words. */
#define FEWEST_ROW_CELLS 6

static gboolean
is_cell (char symbol)
{
  return symbol != KIKU_SYMBOL_SPACE && symbol != KIKU_SYMBOL_FRAME;
}

static void
reset (KikuLine *self)
{
  *self = (KikuLine){ .number = self->number, .symbols = g_string_truncate (self->symbols, 0) };
}

static void
add_character (KikuLine *self, gunichar c, guint column)
{
  char symbol = kiku_symbol_for (c);

  /* Word processors and phones make one character of three dots. */
  if (c == U'…') {
    for (guint i = 0; i < 3; i++)
      g_string_append_c (self->symbols, KIKU_SYMBOL_BLANK);
    return;
  }
  if (!is_cell (symbol))
    return;

  g_string_append_c (self->symbols, symbol);
  self->n_clues += kiku_symbol_is_clue (symbol);
  self->n_dashes += symbol == KIKU_SYMBOL_DASH;
  if (symbol != KIKU_SYMBOL_STRAY)
    return;

  if (self->n_strays++ == 0) {
    self->stray = c;
    self->stray_column = column;
  }
  self->has_mixed_strays |= c != self->stray;
}

static void
recount (KikuLine *self)
{
  self->n_clues = self->n_dashes = self->n_strays = 0;
  for (const char *p = self->symbols->str; *p != '\0'; p++) {
    self->n_clues += kiku_symbol_is_clue (*p);
    self->n_dashes += *p == KIKU_SYMBOL_DASH;
    self->n_strays += *p == KIKU_SYMBOL_STRAY;
  }
}

static void
read_characters (KikuLine *self, const char *text)
{
  guint column = 1;

  reset (self);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    add_character (self, g_utf8_get_char (p), column++);
}

static gboolean
ends_field (gunichar c)
{
  return c == '\0' || c == '=' || kiku_symbol_for (c) == KIKU_SYMBOL_SPACE;
}

/* Reads the first long run of cells from *@text on, even a damaged one, and moves past it. */
static gboolean
read_long_field (KikuLine *self, const char **text, guint *column)
{
  reset (self);
  for (;; *text = g_utf8_next_char (*text), (*column)++) {
    gunichar c = g_utf8_get_char (*text);
    gsize length = self->symbols->len;

    if (!ends_field (c))
      add_character (self, c, *column);
    else if (length >= LONG_RUN && (self->n_strays <= length / 10 || !self->has_mixed_strays))
      return TRUE;
    else if (c == '\0')
      return FALSE;
    else
      reset (self);
  }
}

/* Finds the puzzle in a line such as "hash puzzle rating". It is the first long field that has a
 * blank, since a solution may stand on either side of it, or else the first of all. */
static gboolean
read_puzzle_field (KikuLine *self, const char *text)
{
  const char *rest = text;
  guint column = 1;

  while (read_long_field (self, &rest, &column))
    if (self->n_clues < MIN (self->symbols->len, KIKU_MAX_CELLS))
      return TRUE;

  column = 1;
  return read_long_field (self, &text, &column);
}

/* A delimiter at the end of a row that spells out its blanks starts no further cell. */
static void
drop_closing_delimiter (KikuLine *self, guint n_empty)
{
  gsize n_filled = self->symbols->len - 1;

  if (n_empty == 1 && self->n_empty_after == 1 &&
      (self->n_clues < n_filled || n_filled == 9 || kiku_is_board_size (n_filled))) {
    g_string_truncate (self->symbols, n_filled);
    self->n_empty_after = 0;
  }
}

/* Makes one symbol of a field that has several: the digit of "5.0", or a stray for a word. */
static gboolean
shorten_field (KikuLine *self, const char *field, gsize start)
{
  char *symbols = self->symbols->str + start;

  if (strchr (symbols, KIKU_SYMBOL_STRAY) != NULL)
    symbols[0] = KIKU_SYMBOL_STRAY;
  else if (strlen (symbols) != 3 || strncmp (field + strspn (field, " \"") + 1, ".0", 2) != 0)
    return FALSE;

  g_string_truncate (self->symbols, start + 1);
  recount (self);
  return TRUE;
}

/* Reads a spreadsheet's row, in which each field is one cell and an empty one is a blank. */
static gboolean
read_fields (KikuLine *self, const char *text, gunichar delimiter)
{
  const char *field = text;
  guint column = 1;
  guint n_fields = 0;
  guint n_empty = 0;

  reset (self);
  for (const char *p = text;; p = g_utf8_next_char (p), column++) {
    gunichar c = g_utf8_get_char (p);

    if (c != delimiter && c != '\0') {
      add_character (self, c, column);
      continue;
    }
    if (self->symbols->len > n_fields + 1 &&
        (n_fields > KIKU_CANVAS_CELLS || self->symbols->len > n_fields + LONG_RUN ||
         !shorten_field (self, field, n_fields)))
      return FALSE;

    if (self->symbols->len == ++n_fields) {
      self->n_empty_after = 0;
    } else {
      g_string_append_c (self->symbols, KIKU_SYMBOL_BLANK);
      self->n_empty_after++;
      self->n_empty_before += ++n_empty == n_fields;
    }
    if (c == '\0')
      break;
    field = p + 1;
  }
  drop_closing_delimiter (self, n_empty);
  self->has_fields = TRUE;

  /* Words with no clue beside them are a title or a header. */
  if (n_fields < 9)
    return (n_fields == 4 || n_fields == 6) && self->symbols->len == n_fields &&
           self->n_strays == 0;
  return self->n_strays == 0 || self->n_clues > 0 || !self->has_mixed_strays;
}

static gboolean
is_bar (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return c == '|' || c == U'│' || c == U'┃' || c == U'║' || c == U'┆' || c == U'┊';
}

/* A drawn or Markdown table, with a bar on each side of every cell and spaces for blanks. */
static gboolean
read_boxed_cells (KikuLine *self, const char *text)
{
  guint n_bars = 0;

  reset (self);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    char symbol = kiku_symbol_for (g_utf8_get_char (p));

    if (is_bar (p) && p[1] != '|' && n_bars < 10) {
      if (self->symbols->len < n_bars++)
        add_character (self, KIKU_SYMBOL_BLANK, 0);
    } else if (kiku_symbol_is_clue (symbol) && self->symbols->len < MIN (n_bars, 9)) {
      add_character (self, symbol, 0);
    } else if (*p == '|' || symbol != KIKU_SYMBOL_SPACE) {
      return FALSE;
    }
  }
  self->n_empty_before = self->n_empty_after = self->n_clues == 0 ? n_bars - 1 : 0;
  return (n_bars == 10 || n_bars == 7 || (n_bars == 5 && self->n_clues > 0)) &&
         self->symbols->len == n_bars - 1;
}

static gboolean
read_any_fields (KikuLine *self, const char *text)
{
  for (const char *delimiter = ",;\t"; *delimiter != '\0'; delimiter++)
    if (strchr (text, *delimiter) != NULL && read_fields (self, text, *delimiter))
      return TRUE;
  return FALSE;
}

static gboolean
is_small_grid (const KikuLine *self)
{
  const GString *symbols = self->symbols;

  return self->n_strays == 0 &&
         (self->n_dashes == 0 || strchr (symbols->str, KIKU_SYMBOL_BLANK) == NULL) &&
         (self->n_clues > 0 || self->n_dashes == 0) &&
         (symbols->len == 16 ? strpbrk (symbols->str, "56789") == NULL
                             : symbols->len == 36 && strpbrk (symbols->str, "789") == NULL);
}

static gboolean
has_short_fields (const char *text)
{
  guint n_fields = 0;

  for (gsize length; *(text += strspn (text, ",;\t ")) != '\0'; text += length, n_fields++) {
    length = strcspn (text, ",;\t ");
    if (length >= LONG_RUN)
      return FALSE;
  }
  return n_fields > 1;
}

/* Finds a small grid among other fields, such as its solution or its rating. */
static gboolean
read_small_field (KikuLine *self, const char *text)
{
  reset (self);
  for (guint column = 1;; text = g_utf8_next_char (text), column++) {
    gunichar c = g_utf8_get_char (text);

    if (!ends_field (c))
      add_character (self, c, column);
    else if (is_small_grid (self) && self->n_clues > 0 && self->n_clues < self->symbols->len)
      return TRUE;
    else if (c == '\0')
      return FALSE;
    else
      reset (self);
  }
}

static void
read_cells (KikuLine *self, const char *text)
{
  gboolean is_samurai;

  if (read_any_fields (self, text) || read_boxed_cells (self, text))
    return;

  /* Spaces in a Samurai's gaps leave long runs that are not fields. */
  read_characters (self, text);
  if (self->symbols->len > 16 && self->symbols->len < 2UL * LONG_RUN && !is_small_grid (self) &&
      !kiku_is_board_size (self->symbols->len) && has_short_fields (text)) {
    if (read_small_field (self, text))
      return;
    read_characters (self, text);
  }
  is_samurai =
      self->n_strays == 0 && kiku_is_board_size (self->symbols->len) && self->symbols->len > 81;
  if (self->symbols->len < LONG_RUN)
    return;

  if (!read_puzzle_field (self, text) || (is_samurai && !kiku_is_board_size (self->symbols->len)))
    read_characters (self, text);
}

static gboolean
is_row_width (gsize width)
{
  return width == 9 || width == 18 || width == KIKU_MAX_ROW_WIDTH;
}

/* Judges a line without clues that has some frame in it. Frames may have dots, stars, slashes,
 * colons and apostrophes at their corners. */
static KikuLineType
classify_frame (const KikuLine *self, const char *text)
{
  gboolean could_be_row = is_row_width (self->symbols->len);

  return could_be_row && self->n_strays == 0 && strpbrk (text, "+=") == NULL ? KIKU_LINE_FILLER
                                                                             : KIKU_LINE_FRAME;
}

static gboolean
is_framelike (const KikuLine *self, const char *text)
{
  gboolean has_rule =
      self->n_dashes > 0 || strchr (text, '=') != NULL || strstr (text, "─") != NULL;
  gsize n_blanks = self->symbols->len - self->n_dashes - self->n_strays;

  if (self->n_clues > 0 || !has_rule || is_row_width (n_blanks) || kiku_is_board_size (n_blanks) ||
      strchr (text, '0') != NULL)
    return FALSE;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (kiku_symbol_for (g_utf8_get_char (p)) == KIKU_SYMBOL_STRAY && strchr (":'`,/", *p) == NULL)
      return FALSE;
  return TRUE;
}

/* Digits in an address that no format has claimed may mean anything, such as a cage's colour. */
gboolean
kiku_is_address (const char *text)
{
  const char *word = text + strspn (text, " \t");
  g_autofree char *first_word = g_strndup (word, strcspn (word, " \t,;"));

  return strstr (first_word, "://") != NULL ||
         (strchr (first_word, '?') != NULL && strchr (first_word, '=') != NULL);
}

/* Markdown's fences and Excel's "sep=" line count as comments. The rows of a canvas whose
 * gaps are filled with "#" do not, nor does a spreadsheet's row that starts with "#N/A". */
static gboolean
is_comment (const KikuLine *self, const char *text)
{
  const char *start = text + strspn (text, " \t\"");
  gboolean is_canvas_row = self->symbols->len == KIKU_MAX_ROW_WIDTH && self->n_strays % 3 == 0 &&
                           self->n_strays <= 12 && !self->has_mixed_strays;
  gboolean is_sheet_row = self->has_fields && self->n_strays == 1 && self->n_clues > 0;

  return (start[0] == '#' && !is_canvas_row && !is_sheet_row) || g_str_has_prefix (start, "```") ||
         g_str_has_prefix (start, "sep=");
}

static KikuLineType
classify (const KikuLine *self, const char *text)
{
  gsize n_cells = self->symbols->len - self->n_strays;
  g_autoptr (GString) cells = NULL;

  if (is_comment (self, text))
    return KIKU_LINE_EMPTY;
  if (kiku_is_address (text))
    return KIKU_LINE_WORDS;
  if (self->symbols->len == 0)
    return text[strspn (text, " \t,;")] == '\0' ? KIKU_LINE_EMPTY : KIKU_LINE_FRAME;
  if (self->n_empty_before == self->symbols->len && !kiku_is_board_size (n_cells))
    return KIKU_LINE_FILLER;
  if (is_framelike (self, text))
    return classify_frame (self, text);
  if (self->n_strays > 0 &&
      (n_cells < FEWEST_ROW_CELLS || (self->has_mixed_strays && n_cells < 3UL * self->n_strays)))
    return KIKU_LINE_WORDS;

  cells = kiku_lines_join (self, 1);
  if (kiku_is_board_size (cells->len))
    return KIKU_LINE_BOARD;
  return cells->len >= LONG_RUN ? KIKU_LINE_LONG : KIKU_LINE_ROW;
}

void
kiku_line_init (KikuLine *self, const char *text, guint64 number)
{
  guint label;
  g_autofree char *tidied = kiku_tidy_line (text, &label);
  gboolean has_brackets = strpbrk (text, "[{(") != NULL;

  text = tidied != NULL ? tidied : text;
  *self = (KikuLine){ .number = number, .symbols = g_string_new (NULL) };
  read_cells (self, text);
  self->label = label;
  self->has_brackets = has_brackets;
  self->has_runs = kiku_runs_read (text, self->runs, 9);
  self->has_marks = self->has_runs && kiku_runs_have_marks (self->runs, 9);
  self->type = self->has_marks ? KIKU_LINE_ROW : classify (self, text);
  self->may_be_small_grid = self->type == KIKU_LINE_ROW && !self->has_marks && is_small_grid (self);
}

void
kiku_line_clear (KikuLine *self)
{
  if (self->symbols != NULL)
    g_string_free (g_steal_pointer (&self->symbols), TRUE);
}

gboolean
kiku_line_is_ruler (const KikuLine *self)
{
  return g_str_equal (self->symbols->str, "123456789") ||
         g_str_equal (self->symbols->str, "012345678");
}

GString *
kiku_lines_join (const KikuLine *lines, guint n_lines)
{
  GString *cells = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    if (lines[i].type != KIKU_LINE_FILLER)
      g_string_append (cells, lines[i].symbols->str);

  /* Beside another kind of blank, dashes are decoration, unless they complete a canvas. */
  if (cells->len != KIKU_CANVAS_CELLS && strchr (cells->str, KIKU_SYMBOL_BLANK) != NULL) {
    gsize n_kept = 0;

    for (gsize i = 0; i < cells->len; i++)
      if (cells->str[i] != KIKU_SYMBOL_DASH)
        cells->str[n_kept++] = cells->str[i];
    g_string_truncate (cells, n_kept);
  }
  return cells;
}
