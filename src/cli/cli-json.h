/* Writes JSON straight onto the end of a string, since building a tree for each result would take
 * longer than solving the puzzle. Commas look after themselves. @key is NULL within an array. */

#pragma once

#include <kiku.h>

/* @bracket is one of { [ and } ]. */
void cli_json_open (GString *text, const char *key, char bracket);
void cli_json_close (GString *text, char bracket);

/* Closes the outermost object. */
void cli_json_end_line (GString *text);

void cli_json_add_string (GString *text, const char *key, const char *value);
void cli_json_add_number (GString *text, const char *key, guint64 value);
void cli_json_add_tenths (GString *text, const char *key, double value);
void cli_json_add_null (GString *text, const char *key);
void cli_json_add_boolean (GString *text, const char *key, gboolean value);
void cli_json_add_cells (GString *text, const char *key, KikuCellSet cells);
void cli_json_add_grid (GString *text, const char *key, const guint8 *digits, guint n_cells);

/* A grid as programs read it: a digit for each cell, with 0 for a blank. */
void cli_append_digits (GString *text, const guint8 *digits, guint n_cells);
