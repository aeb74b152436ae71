/* The arithmetic that a Killer player does in the margin. */

#pragma once

#include "model/kiku-board.h"

G_BEGIN_DECLS

/* The sum of @cells, if it follows from the cages, houses and digits that they are made of. */
gboolean kiku_add_up_cells (const KikuBoard *board, KikuCellSet cells, guint *sum);

G_END_DECLS
