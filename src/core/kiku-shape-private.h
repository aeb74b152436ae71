/* A shape's tables, which the solvers read directly. */

#pragma once

#include "core/kiku-rules-private.h"
#include "core/kiku-shape.h"

G_BEGIN_DECLS

#define KIKU_MAX_SIZE 21
#define KIKU_MAX_HOUSES 131

/* The centre of a grid can lie in a row, a column, a region, both diagonals and a hidden house. */
#define KIKU_MAX_CELL_HOUSES 6
#define KIKU_MAX_CELL_PEERS 40

/* What nine digits add up to, which bounds every cage. For a house, ask the shape. */
#define KIKU_HOUSE_SUM 45

typedef struct {
  KikuHouseKind kind;
  guint8 grid;      /* the first of the grids that have it */
  guint8 index;     /* from 0, among those of its kind in that grid */
  guint16 cells[9]; /* one for each digit, in reading order */
  KikuCellSet cell_set;
} KikuHouse;

typedef struct {
  guint8 top;
  guint8 left;
  guint8 houses[3][9]; /* the rows, the columns, and the boxes or regions; each by index */
  guint16 cells[81];   /* in reading order, n_digits to a row */
  KikuCellSet cell_set;
} KikuGrid;

typedef struct {
  guint8 row;
  guint8 column;
  guint8 box; /* the house that is its box or region */
  guint8 n_houses;
  guint8 n_all_houses; /* with the hidden one, which comes last */
  guint8 n_peers;
  guint8 houses[KIKU_MAX_CELL_HOUSES];
  guint16 peers[KIKU_MAX_CELL_PEERS];
  guint16 beside[4]; /* above, left, right and below; the cell itself at an edge */
} KikuCellInfo;

struct _KikuShape {
  guint size;
  guint n_cells;
  guint n_grids;
  guint n_houses;     /* those that the rules state */
  guint n_all_houses; /* with the hidden ones, which come last */
  guint n_digits;
  KikuDigitSet digits;
  guint house_sum;
  guint box_height; /* of the layout, even if regions replace its boxes */
  guint box_width;
  gboolean has_regions;
  KikuHouse *houses; /* no two have the same cells: a region that is a whole row is just that row */
  KikuCellInfo *cells;
  KikuCellSet *peers; /* the other cells of a cell's stated houses */
  KikuCellSet all_cells;
  KikuCellSet shared_cells;
  KikuGrid grids[KIKU_MAX_GRIDS]; /* in reading order: a Samurai's centre is the third */
  guint16 canvas[KIKU_MAX_SIZE][KIKU_MAX_SIZE]; /* KIKU_NO_CELL in a gap */
  const KikuGridPlan *plan;
  KikuRules rules;

  /* The store's, and only for a shape with regions. */
  int n_references;
  int is_kept;
};

/* Whether @self is the plain 9×9 grid, with no other rule. */
static inline gboolean
kiku_shape_is_classic (const KikuShape *self)
{
  return self->rules.layout == KIKU_GRID_LAYOUT_9X9 && self->rules.extras == KIKU_EXTRAS_NONE &&
         !self->has_regions;
}

/* For the store alone. */
KikuShape *kiku_shape_build (const KikuRules *rules);
void kiku_shape_destroy (KikuShape *self);

/* Sees to it that @self is never freed, and returns it. */
const KikuShape *kiku_shape_keep (const KikuShape *self);

/* The classic or the Samurai shape, if it has so many live cells; or NULL. */
const KikuShape *kiku_shape_for_n_cells (gsize n_cells);

/* The cells that share a side with any of @cells and are not among them. */
KikuCellSet kiku_shape_get_border (const KikuShape *self, KikuCellSet cells);

/* The cells of a region that lie outside its largest piece. */
KikuCellSet kiku_shape_find_strays (const KikuShape *self, guint house);

/* A name for use inside a sentence, such as "the centre grid". */
const char *kiku_shape_name_grid (const KikuShape *self, guint grid);

G_END_DECLS
