/* Boards drawn in characters, for people. */

#pragma once

#include <kiku.h>

/* Draws @digits, or the givens if that is NULL. On a terminal, givens are bold, other digits are
 * blue, and the @marked cells stand out; without colour those are in brackets. */
void cli_draw_board (GString *text,
                     const KikuPuzzle *puzzle,
                     const guint8 *digits,
                     KikuCellSet marked);
