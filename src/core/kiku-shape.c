/* Answers questions about a shape. */

#include "core/kiku-shape-private.h"

/**
 * kiku_shape_get_layout:
 *
 * Returns: the layout of its grids
 */
KikuGridLayout
kiku_shape_get_layout (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, KIKU_GRID_LAYOUT_9X9);

  return self->rules.layout;
}

/**
 * kiku_shape_get_extras:
 *
 * Returns: its extra houses
 */
KikuExtras
kiku_shape_get_extras (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, KIKU_EXTRAS_NONE);

  return self->rules.extras;
}

/**
 * kiku_shape_get_regions:
 *
 * Returns: (nullable): for each cell the number of its region, from "1" in the order of their first
 *   cells; or %NULL for a shape with boxes
 */
const char *
kiku_shape_get_regions (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->has_regions ? self->rules.regions : NULL;
}

/**
 * kiku_shape_get_n_digits:
 *
 * Returns: the highest digit, which is also the side of a grid and the size of a house
 */
guint
kiku_shape_get_n_digits (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_digits;
}

/**
 * kiku_shape_get_digits:
 *
 * Returns: the digits that every house holds
 */
KikuDigitSet
kiku_shape_get_digits (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->digits;
}

/**
 * kiku_shape_get_box_height:
 *
 * Returns: the number of rows in a box of its layout, even if regions replace the boxes
 */
guint
kiku_shape_get_box_height (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->box_height;
}

/**
 * kiku_shape_get_box_width:
 *
 * Returns: the number of columns in a box of its layout, even if regions replace the boxes
 */
guint
kiku_shape_get_box_width (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->box_width;
}

/**
 * kiku_shape_get_house_sum:
 *
 * Returns: what the digits of any house add up to: 45, 21 or 10
 */
guint
kiku_shape_get_house_sum (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->house_sum;
}

/**
 * kiku_shape_get_total:
 *
 * Returns: what the digits of a full board add up to
 */
guint
kiku_shape_get_total (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_cells / self->n_digits * self->house_sum;
}

/**
 * kiku_shape_get_max_sum:
 * @size: no more cells than there are digits
 *
 * The least is kiku_cage_min_sum(), whatever the shape.
 *
 * Returns: the most that so many different digits of the shape add up to
 */
guint
kiku_shape_get_max_sum (const KikuShape *self, guint size)
{
  g_return_val_if_fail (self != NULL && size <= self->n_digits, 0);

  return size * (2 * self->n_digits + 1 - size) / 2;
}

/**
 * kiku_shape_get_size:
 *
 * Returns: the number of rows on the canvas, which has as many columns
 */
guint
kiku_shape_get_size (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->size;
}

/**
 * kiku_shape_get_n_cells:
 *
 * Returns: the number of live cells; a shared cell counts once
 */
guint
kiku_shape_get_n_cells (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_cells;
}

/**
 * kiku_shape_get_row:
 *
 * Returns: the row of the canvas that @cell lies in
 */
guint
kiku_shape_get_row (const KikuShape *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < self->n_cells, 0);

  return self->cells[cell].row;
}

/**
 * kiku_shape_get_column:
 *
 * Returns: the column of the canvas that @cell lies in
 */
guint
kiku_shape_get_column (const KikuShape *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < self->n_cells, 0);

  return self->cells[cell].column;
}

/**
 * kiku_shape_get_cell_at:
 *
 * Returns: the cell there, or %KIKU_NO_CELL in a gap or off the canvas
 */
guint
kiku_shape_get_cell_at (const KikuShape *self, int row, int column)
{
  g_return_val_if_fail (self != NULL, KIKU_NO_CELL);

  if (row < 0 || column < 0 || row >= (int) self->size || column >= (int) self->size)
    return KIKU_NO_CELL;
  return self->canvas[row][column];
}

/**
 * kiku_shape_get_neighbour:
 *
 * Returns: the cell @down rows below and @right columns to the right of @cell, or %KIKU_NO_CELL
 */
guint
kiku_shape_get_neighbour (const KikuShape *self, guint cell, int down, int right)
{
  g_return_val_if_fail (self != NULL && cell < self->n_cells, KIKU_NO_CELL);

  return kiku_shape_get_cell_at (self, self->cells[cell].row + down,
                                 self->cells[cell].column + right);
}

KikuCellSet
kiku_shape_get_border (const KikuShape *self, KikuCellSet cells)
{
  KikuCellSet border = KIKU_NO_CELLS;

  KIKU_FOREACH_CELL (cell, cells)
    for (guint side = 0; side < 4; side++)
      kiku_cell_set_add (&border, self->cells[cell].beside[side]);
  return kiku_cell_set_difference (border, cells);
}

/**
 * kiku_shape_get_n_grids:
 *
 * Grids are numbered in reading order, so a Samurai's centre is grid 2.
 *
 * Returns: the number of grids
 */
guint
kiku_shape_get_n_grids (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_grids;
}

/**
 * kiku_shape_get_grid_cell:
 * @index: from 0, in the grid's own reading order
 *
 * Returns: the cell at that place in @grid
 */
guint
kiku_shape_get_grid_cell (const KikuShape *self, guint grid, guint index)
{
  g_return_val_if_fail (self != NULL && grid < self->n_grids, 0);
  g_return_val_if_fail (index < self->n_digits * self->n_digits, 0);

  return self->grids[grid].cells[index];
}

/**
 * kiku_shape_get_grid_cells:
 *
 * Returns: the cells of @grid
 */
const KikuCellSet *
kiku_shape_get_grid_cells (const KikuShape *self, guint grid)
{
  g_return_val_if_fail (self != NULL && grid < self->n_grids, NULL);

  return &self->grids[grid].cell_set;
}

/**
 * kiku_shape_get_shared_cells:
 *
 * Returns: the cells that belong to more than one grid
 */
const KikuCellSet *
kiku_shape_get_shared_cells (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->shared_cells;
}

/**
 * kiku_shape_get_n_houses:
 *
 * Returns: the number of houses that the rules state; those with the same cells count once
 */
guint
kiku_shape_get_n_houses (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_houses;
}

/**
 * kiku_shape_get_n_hidden_houses:
 *
 * Returns: the number of houses that only follow from the rules: five with windows. They are
 *   numbered after the stated ones, and make no peers.
 */
guint
kiku_shape_get_n_hidden_houses (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_all_houses - self->n_houses;
}

/**
 * kiku_shape_get_box:
 *
 * Returns: the house that is the box or the region of @cell
 */
guint
kiku_shape_get_box (const KikuShape *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < self->n_cells, 0);

  return self->cells[cell].box;
}

/**
 * kiku_shape_get_house_kind:
 *
 * Returns: what sort of house it is
 */
KikuHouseKind
kiku_shape_get_house_kind (const KikuShape *self, guint house)
{
  g_return_val_if_fail (self != NULL && house < self->n_all_houses, KIKU_HOUSE_ROW);

  return self->houses[house].kind;
}

/**
 * kiku_shape_get_house_cells:
 *
 * Returns: the cells of @house
 */
const KikuCellSet *
kiku_shape_get_house_cells (const KikuShape *self, guint house)
{
  g_return_val_if_fail (self != NULL && house < self->n_all_houses, NULL);

  return &self->houses[house].cell_set;
}
