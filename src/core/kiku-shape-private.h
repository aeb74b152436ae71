/* A shape's tables, which the solvers read directly. */

#pragma once

#include "core/kiku-shape.h"

G_BEGIN_DECLS

#define KIKU_MAX_SIZE 21
#define KIKU_MAX_GRIDS 5
#define KIKU_MAX_HOUSES 131

/* A shared cell lies in two rows, two columns and one box. */
#define KIKU_MAX_CELL_HOUSES 5
#define KIKU_MAX_CELL_PEERS 32

/* What the digits of any house add up to. */
#define KIKU_HOUSE_SUM 45

typedef struct {
  KikuHouseKind kind;
  guint8 grid;  /* for a shared box, the first of its two grids */
  guint8 index; /* 0 to 8, within that grid */
  guint16 cells[9];
  KikuCellSet cell_set;
} KikuHouse;

typedef struct {
  guint8 top;
  guint8 left;
  guint8 houses[3][9]; /* by KikuHouseKind, then by index */
  guint16 cells[81];
  KikuCellSet cell_set;
} KikuGrid;

typedef struct {
  guint8 row;
  guint8 column;
  guint8 n_houses;
  guint8 n_peers;
  guint8 houses[KIKU_MAX_CELL_HOUSES];
  guint16 peers[KIKU_MAX_CELL_PEERS];
} KikuCellInfo;

struct _KikuShape {
  guint size;
  guint n_cells;
  guint n_grids;
  guint n_houses;
  KikuGrid grids[KIKU_MAX_GRIDS]; /* in reading order: a Samurai's centre is the third */
  KikuHouse houses[KIKU_MAX_HOUSES];
  KikuCellInfo cells[KIKU_MAX_CELLS];
  KikuCellSet peers[KIKU_MAX_CELLS]; /* the other cells of a cell's houses */
  KikuCellSet all_cells;
  KikuCellSet shared_cells;
  guint16 canvas[KIKU_MAX_SIZE][KIKU_MAX_SIZE]; /* KIKU_NO_CELL in a gap */
};

/* The shape with so many live cells, or NULL. */
const KikuShape *kiku_shape_for_n_cells (gsize n_cells);

/* The cells that share a side with any of @cells and are not among them. */
KikuCellSet kiku_shape_get_border (const KikuShape *self, KikuCellSet cells);

/* A name for use inside a sentence, such as "the centre grid". */
const char *kiku_shape_name_grid (const KikuShape *self, guint grid);

G_END_DECLS
