/* Most publishers lay their givens out symmetrically, so a flaw in the pattern shows a slip. */

#pragma once

#include "core/kiku-puzzle.h"

G_BEGIN_DECLS

gboolean kiku_givens_are_symmetric (const KikuPuzzle *puzzle);

/* The only one of @cells where a given would make a lopsided pattern symmetric, or KIKU_NO_CELL. */
guint kiku_find_gap_in_symmetry (const KikuPuzzle *puzzle, KikuCellSet cells);

G_END_DECLS
