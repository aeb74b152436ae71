/* Boards and text drawn in characters, for people. */

#pragma once

#include <kiku.h>

/* Draws @digits, or the givens if that is NULL. On a terminal, givens are bold, other digits are
 * blue, and the @marked cells stand out; without colour those are in brackets. */
void cli_draw_board (GString *text,
                     const KikuPuzzle *puzzle,
                     const guint8 *digits,
                     KikuCellSet marked);

/* A line that is bold on a terminal. */
void cli_draw_heading (GString *text, const char *heading);

/* Breaks each line of @paragraphs to a width that is easy to read, after @indent spaces. */
void cli_draw_paragraphs (GString *text, const char *paragraphs, int indent);
