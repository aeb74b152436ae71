/* Builds each shape from the corners of its grids, once, and answers questions about it. */

#include "core/kiku-shape-private.h"

typedef struct {
  guint8 top;
  guint8 left;
} Origin;

/* Shapes live for ever, so bindings may copy and free them at no cost. */
static KikuShape *
shape_copy (KikuShape *self)
{
  return self;
}

static void
shape_free (KikuShape *self)
{
}

G_DEFINE_BOXED_TYPE (KikuShape, kiku_shape, shape_copy, shape_free)

static gboolean
grid_covers (const KikuGrid *grid, guint row, guint column)
{
  return row >= grid->top && row < grid->top + 9U && column >= grid->left &&
         column < grid->left + 9U;
}

static void
add_cell (KikuShape *self, guint row, guint column)
{
  guint cell = self->n_cells;
  guint n_grids = 0;

  for (guint g = 0; g < self->n_grids; g++) {
    KikuGrid *grid = &self->grids[g];

    if (grid_covers (grid, row, column)) {
      grid->cells[(row - grid->top) * 9 + column - grid->left] = cell;
      kiku_cell_set_add (&grid->cell_set, cell);
      n_grids++;
    }
  }

  self->canvas[row][column] = n_grids > 0 ? cell : KIKU_NO_CELL;
  if (n_grids == 0)
    return;

  self->cells[cell].row = row;
  self->cells[cell].column = column;
  kiku_cell_set_add (&self->all_cells, cell);
  if (n_grids > 1)
    kiku_cell_set_add (&self->shared_cells, cell);
  self->n_cells++;
}

/* Where the @i-th cell of a house lies among the 81 of its grid. */
static guint
place_in_grid (KikuHouseKind kind, guint index, guint i)
{
  if (kind == KIKU_HOUSE_ROW)
    return index * 9 + i;
  if (kind == KIKU_HOUSE_COLUMN)
    return i * 9 + index;
  return (index / 3 * 3 + i / 3) * 9 + index % 3 * 3 + i % 3;
}

/* Returns the house's number, which is an earlier one if another grid has the same box. */
static guint
add_house (KikuShape *self, guint grid, KikuHouseKind kind, guint index)
{
  KikuHouse house = { .kind = kind, .grid = grid, .index = index };

  for (guint i = 0; i < 9; i++) {
    house.cells[i] = self->grids[grid].cells[place_in_grid (kind, index, i)];
    kiku_cell_set_add (&house.cell_set, house.cells[i]);
  }

  for (guint earlier = 0; earlier < self->n_houses; earlier++)
    if (kiku_cell_set_equal (self->houses[earlier].cell_set, house.cell_set))
      return earlier;

  KIKU_FOREACH_CELL (cell, house.cell_set) {
    KikuCellInfo *info = &self->cells[cell];

    info->houses[info->n_houses++] = self->n_houses;
    self->peers[cell] = kiku_cell_set_union (self->peers[cell], house.cell_set);
    kiku_cell_set_remove (&self->peers[cell], cell);
  }
  self->houses[self->n_houses] = house;
  return self->n_houses++;
}

static void
build_shape (KikuShape *self, const Origin *origins, guint n_grids)
{
  self->n_grids = n_grids;
  for (guint g = 0; g < n_grids; g++) {
    self->grids[g].top = origins[g].top;
    self->grids[g].left = origins[g].left;
    self->size = MAX (self->size, origins[g].top + 9U);
  }

  for (guint row = 0; row < self->size; row++)
    for (guint column = 0; column < self->size; column++)
      add_cell (self, row, column);

  for (guint g = 0; g < n_grids; g++)
    for (KikuHouseKind kind = KIKU_HOUSE_ROW; kind <= KIKU_HOUSE_BOX; kind++)
      for (guint index = 0; index < 9; index++)
        self->grids[g].houses[kind][index] = add_house (self, g, kind, index);

  for (guint cell = 0; cell < self->n_cells; cell++) {
    KikuCellInfo *info = &self->cells[cell];

    KIKU_FOREACH_CELL (peer, self->peers[cell])
      info->peers[info->n_peers++] = peer;
  }
}

/**
 * kiku_shape_get_classic:
 *
 * Returns: (transfer none): the single 9×9 grid
 */
const KikuShape *
kiku_shape_get_classic (void)
{
  static const Origin origins[] = { { 0, 0 } };
  static KikuShape shape;
  static gsize built;

  if (g_once_init_enter (&built)) {
    build_shape (&shape, origins, G_N_ELEMENTS (origins));
    g_once_init_leave (&built, TRUE);
  }
  return &shape;
}

/**
 * kiku_shape_get_samurai:
 *
 * Returns: (transfer none): five grids on a 21×21 canvas
 */
const KikuShape *
kiku_shape_get_samurai (void)
{
  static const Origin origins[] = { { 0, 0 }, { 0, 12 }, { 6, 6 }, { 12, 0 }, { 12, 12 } };
  static KikuShape shape;
  static gsize built;

  if (g_once_init_enter (&built)) {
    build_shape (&shape, origins, G_N_ELEMENTS (origins));
    g_once_init_leave (&built, TRUE);
  }
  return &shape;
}

const KikuShape *
kiku_shape_for_n_cells (gsize n_cells)
{
  if (n_cells == 81)
    return kiku_shape_get_classic ();
  return n_cells == KIKU_MAX_CELLS ? kiku_shape_get_samurai () : NULL;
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
  static const int sides[4][2] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  KikuCellSet border = KIKU_NO_CELLS;

  KIKU_FOREACH_CELL (cell, cells) {
    for (guint side = 0; side < G_N_ELEMENTS (sides); side++) {
      guint next = kiku_shape_get_neighbour (self, cell, sides[side][0], sides[side][1]);

      if (next != KIKU_NO_CELL)
        kiku_cell_set_add (&border, next);
    }
  }
  return kiku_cell_set_difference (border, cells);
}

/**
 * kiku_shape_get_n_grids:
 *
 * Grids are numbered in reading order, so a Samurai's centre is grid 2.
 *
 * Returns: the number of 9×9 grids
 */
guint
kiku_shape_get_n_grids (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_grids;
}

/**
 * kiku_shape_get_grid_cell:
 * @index: 0 to 80, in the grid's own reading order
 *
 * Returns: the cell at that place in @grid
 */
guint
kiku_shape_get_grid_cell (const KikuShape *self, guint grid, guint index)
{
  g_return_val_if_fail (self != NULL && grid < self->n_grids && index < 81, 0);

  return self->grids[grid].cells[index];
}

/**
 * kiku_shape_get_grid_cells:
 *
 * Returns: the 81 cells of @grid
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
 * Returns: the cells that belong to two grids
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
 * Returns: the number of distinct rows, columns and boxes; a shared box counts once
 */
guint
kiku_shape_get_n_houses (const KikuShape *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_houses;
}

/**
 * kiku_shape_get_house_kind:
 *
 * Returns: whether @house is a row, a column or a box
 */
KikuHouseKind
kiku_shape_get_house_kind (const KikuShape *self, guint house)
{
  g_return_val_if_fail (self != NULL && house < self->n_houses, KIKU_HOUSE_ROW);

  return self->houses[house].kind;
}

/**
 * kiku_shape_get_house_cells:
 *
 * Returns: the nine cells of @house
 */
const KikuCellSet *
kiku_shape_get_house_cells (const KikuShape *self, guint house)
{
  g_return_val_if_fail (self != NULL && house < self->n_houses, NULL);

  return &self->houses[house].cell_set;
}
