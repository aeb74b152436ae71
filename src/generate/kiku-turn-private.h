/* Generated puzzles look the same after a half turn, where their level allows it. Both shapes do
 * too, so the turn simply reverses the order of the cells. */

#pragma once

#include "core/kiku-shape-private.h"

G_BEGIN_DECLS

/* The one cell that is its own opposite. */
static inline guint
kiku_get_middle (const KikuShape *shape)
{
  return shape->n_cells / 2;
}

static inline guint
kiku_get_opposite (const KikuShape *shape, guint cell)
{
  return shape->n_cells - 1 - cell;
}

static inline KikuCellSet
kiku_get_opposites (const KikuShape *shape, KikuCellSet cells)
{
  KikuCellSet opposites = KIKU_NO_CELLS;

  KIKU_FOREACH_CELL (cell, cells)
    kiku_cell_set_add (&opposites, kiku_get_opposite (shape, cell));
  return opposites;
}

static inline KikuCellSet
kiku_add_opposites (const KikuShape *shape, KikuCellSet cells)
{
  return kiku_cell_set_union (cells, kiku_get_opposites (shape, cells));
}

G_END_DECLS
