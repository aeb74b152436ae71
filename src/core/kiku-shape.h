/* A shape is a set of 9×9 grids on a square canvas. Its live cells are numbered densely from 0 in
 * reading order, and a cell that two grids share is one cell. Rows and columns count from 0 across
 * the canvas. Shapes never change and are never freed. */

#pragma once

#include "core/kiku-cell-set.h"

G_BEGIN_DECLS

typedef struct _KikuShape KikuShape;

typedef enum {
  KIKU_HOUSE_ROW,
  KIKU_HOUSE_COLUMN,
  KIKU_HOUSE_BOX,
} KikuHouseKind;

#define KIKU_TYPE_SHAPE (kiku_shape_get_type ())

KIKU_API GType kiku_shape_get_type (void);

KIKU_API const KikuShape *kiku_shape_get_classic (void);
KIKU_API const KikuShape *kiku_shape_get_samurai (void);

KIKU_API guint kiku_shape_get_size (const KikuShape *self);
KIKU_API guint kiku_shape_get_n_cells (const KikuShape *self);
KIKU_API guint kiku_shape_get_row (const KikuShape *self, guint cell);
KIKU_API guint kiku_shape_get_column (const KikuShape *self, guint cell);
KIKU_API guint kiku_shape_get_cell_at (const KikuShape *self, int row, int column);
KIKU_API guint kiku_shape_get_neighbour (const KikuShape *self, guint cell, int down, int right);
KIKU_API char *kiku_shape_name_cell (const KikuShape *self, guint cell);
KIKU_API char *kiku_shape_name_cells (const KikuShape *self, const KikuCellSet *cells);

KIKU_API guint kiku_shape_get_n_grids (const KikuShape *self);
KIKU_API guint kiku_shape_get_grid_cell (const KikuShape *self, guint grid, guint index);
KIKU_API const KikuCellSet *kiku_shape_get_grid_cells (const KikuShape *self, guint grid);
KIKU_API const KikuCellSet *kiku_shape_get_shared_cells (const KikuShape *self);

KIKU_API guint kiku_shape_get_n_houses (const KikuShape *self);
KIKU_API KikuHouseKind kiku_shape_get_house_kind (const KikuShape *self, guint house);
KIKU_API const KikuCellSet *kiku_shape_get_house_cells (const KikuShape *self, guint house);
KIKU_API char *kiku_shape_name_house (const KikuShape *self, guint house);

G_END_DECLS
