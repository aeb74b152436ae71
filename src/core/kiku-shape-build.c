/* Works out a shape's cells, houses and peers from its rules. */

#include "core/kiku-shape-private.h"

/* Two diagonals, four windows and five hidden houses. */
#define MAX_EXTRA_HOUSES 11

static gboolean
plan_covers (const KikuGridPlan *plan, guint grid, guint row, guint column)
{
  guint side = plan->box_height * plan->box_width;

  return row - plan->grids[grid].top < side && column - plan->grids[grid].left < side;
}

static void
add_cell (KikuShape *self, guint row, guint column)
{
  guint cell = self->n_cells;
  guint n_grids = 0;

  for (guint g = 0; g < self->n_grids; g++) {
    KikuGrid *grid = &self->grids[g];

    if (plan_covers (self->plan, g, row, column)) {
      grid->cells[(row - grid->top) * self->n_digits + column - grid->left] = cell;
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

/* Windows cut the lines of a grid into three sets: 0 is lines 2–4, 1 is lines 6–8, and 2 is the
 * frame, lines 1, 5 and 9. Any set of rows crosses any set of columns in a house. */
static guint
get_pane (guint line)
{
  return line % 4 == 0 ? 2 : line / 4;
}

/* Whether that place in a grid belongs to the house with this kind and index. */
static gboolean
house_covers (const KikuShape *self, const KikuHouse *house, guint row, guint column)
{
  static const guint8 hidden_panes[5][2] = { { 0, 2 }, { 1, 2 }, { 2, 0 }, { 2, 1 }, { 2, 2 } };
  guint index = house->index;

  switch (house->kind) {
  case KIKU_HOUSE_ROW:
    return row == index;
  case KIKU_HOUSE_COLUMN:
    return column == index;
  case KIKU_HOUSE_BOX:
    return row / self->box_height * self->box_height + column / self->box_width == index;
  case KIKU_HOUSE_REGION:
    return (guint) (self->rules.regions[row * self->n_digits + column] - '1') == index;
  case KIKU_HOUSE_DIAGONAL:
    return column == (index == 0 ? row : self->n_digits - 1 - row);
  case KIKU_HOUSE_WINDOW:
    return get_pane (row) == index / 2 && get_pane (column) == index % 2;
  case KIKU_HOUSE_HIDDEN:
  default:
    return get_pane (row) == hidden_panes[index][0] && get_pane (column) == hidden_panes[index][1];
  }
}

static void
join_cells (KikuShape *self, guint house)
{
  const KikuHouse *info = &self->houses[house];

  KIKU_FOREACH_CELL (cell, info->cell_set) {
    KikuCellInfo *member = &self->cells[cell];

    member->houses[member->n_all_houses++] = house;
    if (info->kind != KIKU_HOUSE_HIDDEN) {
      member->n_houses++;
      self->peers[cell] = kiku_cell_set_union (self->peers[cell], info->cell_set);
      kiku_cell_set_remove (&self->peers[cell], cell);
    }
  }
}

/* Returns the house's number, which is an earlier one if that has the same cells. */
static guint
add_house (KikuShape *self, guint grid, KikuHouseKind kind, guint index)
{
  KikuHouse house = { .kind = kind, .grid = grid, .index = index };
  guint n_cells = 0;

  for (guint row = 0; row < self->n_digits; row++) {
    for (guint column = 0; column < self->n_digits; column++) {
      if (house_covers (self, &house, row, column)) {
        house.cells[n_cells] = self->grids[grid].cells[row * self->n_digits + column];
        kiku_cell_set_add (&house.cell_set, house.cells[n_cells++]);
      }
    }
  }

  for (guint i = 0; i < self->cells[house.cells[0]].n_all_houses; i++) {
    guint earlier = self->cells[house.cells[0]].houses[i];

    if (kiku_cell_set_equal (self->houses[earlier].cell_set, house.cell_set))
      return earlier;
  }

  self->houses[self->n_all_houses] = house;
  join_cells (self, self->n_all_houses);
  return self->n_all_houses++;
}

static void
add_grid_houses (KikuShape *self, guint g)
{
  KikuGrid *grid = &self->grids[g];

  for (KikuHouseKind slot = KIKU_HOUSE_ROW; slot <= KIKU_HOUSE_BOX; slot++) {
    KikuHouseKind kind = slot == KIKU_HOUSE_BOX && self->has_regions ? KIKU_HOUSE_REGION : slot;

    for (guint index = 0; index < self->n_digits; index++)
      grid->houses[slot][index] = add_house (self, g, kind, index);
  }

  for (guint index = 0; index < self->n_digits; index++)
    KIKU_FOREACH_CELL (cell, self->houses[grid->houses[KIKU_HOUSE_BOX][index]].cell_set)
      self->cells[cell].box = grid->houses[KIKU_HOUSE_BOX][index];
}

static void
add_extra_houses (KikuShape *self, KikuExtras extra, KikuHouseKind kind, guint count)
{
  for (guint index = 0; index < count && (self->rules.extras & extra) != 0; index++)
    add_house (self, 0, kind, index);
}

/* The tables are no longer than the layout needs, since each jigsaw has its own. */
static KikuShape *
allocate (const KikuGridPlan *plan)
{
  gsize side = (gsize) plan->box_height * plan->box_width;
  gsize most_cells = MIN (plan->n_grids * side * side, KIKU_MAX_CELLS);
  gsize most_houses = plan->n_grids * side * 3 + MAX_EXTRA_HOUSES;
  KikuShape *self = g_new0 (KikuShape, 1);

  self->houses = g_new0 (KikuHouse, most_houses);
  self->cells = g_new0 (KikuCellInfo, most_cells);
  self->peers = g_new0 (KikuCellSet, most_cells);
  return self;
}

static guint
find_beside (const KikuShape *self, guint cell, guint side)
{
  static const int steps[4][2] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  guint row = self->cells[cell].row + steps[side][0];
  guint column = self->cells[cell].column + steps[side][1];

  return MAX (row, column) < self->size && self->canvas[row][column] != KIKU_NO_CELL
             ? self->canvas[row][column]
             : cell;
}

static void
add_cells (KikuShape *self)
{
  self->n_grids = self->plan->n_grids;
  for (guint g = 0; g < self->n_grids; g++) {
    self->grids[g].top = self->plan->grids[g].top;
    self->grids[g].left = self->plan->grids[g].left;
    self->size = MAX (self->size, self->grids[g].top + self->n_digits);
  }

  for (guint row = 0; row < self->size; row++)
    for (guint column = 0; column < self->size; column++)
      add_cell (self, row, column);
  for (guint cell = 0; cell < self->n_cells; cell++)
    for (guint side = 0; side < 4; side++)
      self->cells[cell].beside[side] = find_beside (self, cell, side);
}

KikuShape *
kiku_shape_build (const KikuRules *rules)
{
  const KikuGridPlan *plan = kiku_grid_layout_get_plan (rules->layout);
  KikuShape *self = allocate (plan);

  self->rules = *rules;
  self->plan = plan;
  self->has_regions = rules->regions[0] != '\0';
  self->box_height = plan->box_height;
  self->box_width = plan->box_width;
  self->n_digits = self->box_height * self->box_width;
  self->digits = (1U << self->n_digits) - 1;
  self->house_sum = kiku_digit_set_sum (self->digits);
  add_cells (self);

  for (guint g = 0; g < self->n_grids; g++)
    add_grid_houses (self, g);
  add_extra_houses (self, KIKU_EXTRAS_DIAGONALS, KIKU_HOUSE_DIAGONAL, 2);
  add_extra_houses (self, KIKU_EXTRAS_WINDOWS, KIKU_HOUSE_WINDOW, 4);
  self->n_houses = self->n_all_houses;
  add_extra_houses (self, KIKU_EXTRAS_WINDOWS, KIKU_HOUSE_HIDDEN, 5);

  for (guint cell = 0; cell < self->n_cells; cell++) {
    KikuCellInfo *info = &self->cells[cell];

    KIKU_FOREACH_CELL (peer, self->peers[cell])
      info->peers[info->n_peers++] = peer;
  }
  return self;
}

void
kiku_shape_destroy (KikuShape *self)
{
  g_free (self->houses);
  g_free (self->cells);
  g_free (self->peers);
  g_free (self);
}
