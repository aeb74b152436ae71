/* The last character written is all the state that is needed: it tells whether a comma is due. */

#include <string.h>

#include "cli/cli-json.h"

static void
start_value (GString *text, const char *key)
{
  if (text->len > 0 && strchr ("{[\n", text->str[text->len - 1]) == NULL)
    g_string_append_c (text, ',');
  if (key != NULL) {
    g_string_append_c (text, '"');
    g_string_append (text, key);
    g_string_append (text, "\":");
  }
}

void
cli_json_open (GString *text, const char *key, char bracket)
{
  start_value (text, key);
  g_string_append_c (text, bracket);
}

void
cli_json_close (GString *text, char bracket)
{
  g_string_append_c (text, bracket);
}

void
cli_json_end_line (GString *text)
{
  g_string_append (text, "}\n");
}

void
cli_json_add_string (GString *text, const char *key, const char *value)
{
  cli_json_open (text, key, '"');
  for (const char *p = value; *p != '\0'; p++) {
    if (*p == '"' || *p == '\\')
      g_string_append_c (text, '\\');
    if (g_ascii_iscntrl (*p))
      g_string_append_printf (text, "\\u%04x", (guint) *p);
    else
      g_string_append_c (text, *p);
  }
  cli_json_close (text, '"');
}

void
cli_json_add_number (GString *text, const char *key, guint64 value)
{
  start_value (text, key);
  g_string_append_printf (text, "%" G_GUINT64_FORMAT, value);
}

void
cli_json_add_tenths (GString *text, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  start_value (text, key);
  g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.1f", value));
}

void
cli_json_add_null (GString *text, const char *key)
{
  start_value (text, key);
  g_string_append (text, "null");
}

void
cli_json_add_boolean (GString *text, const char *key, gboolean value)
{
  start_value (text, key);
  g_string_append (text, value ? "true" : "false");
}

void
cli_json_add_cells (GString *text, const char *key, KikuCellSet cells)
{
  cli_json_open (text, key, '[');
  KIKU_FOREACH_CELL (cell, cells)
    cli_json_add_number (text, NULL, cell);
  cli_json_close (text, ']');
}

void
cli_json_add_grid (GString *text, const char *key, const guint8 *digits, guint n_cells)
{
  cli_json_open (text, key, '"');
  cli_append_digits (text, digits, n_cells);
  cli_json_close (text, '"');
}

void
cli_append_digits (GString *text, const guint8 *digits, guint n_cells)
{
  gsize start = text->len;
  char *characters = g_string_set_size (text, start + n_cells)->str + start;
  guint cell = 0;

  /* Eight at a time: no digit carries into its neighbour. */
  for (guint64 word; cell + sizeof word <= n_cells; cell += sizeof word) {
    memcpy (&word, digits + cell, sizeof word);
    word += '0' * G_GUINT64_CONSTANT (0x0101010101010101);
    memcpy (characters + cell, &word, sizeof word);
  }
  for (; cell < n_cells; cell++)
    characters[cell] = (char) ('0' + digits[cell]);
}
