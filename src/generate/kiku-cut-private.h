/* Cuts parts of a solution into cages, by their looks alone. */

#pragma once

#include "generate/kiku-draft-private.h"

G_BEGIN_DECLS

/* Cages that do not overlap. A cell in none of them is a cage by itself. */
typedef struct {
  guint n_cages;
  KikuCellSet cages[KIKU_MAX_CELLS / 2];
} KikuLayout;

/* The cells that share a side with any of @cells and are not among them. */
KikuCellSet kiku_get_border (const KikuShape *shape, KikuCellSet cells);

/* Adds cages to @layout that cover @cells as well as they can. None splits a pair of a tie. */
void kiku_draft_cut (KikuDraft *self, KikuCellSet cells, KikuLayout *layout);

guint kiku_draft_pick_cell (KikuDraft *self, KikuCellSet cells);

G_END_DECLS
