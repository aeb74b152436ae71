/* The flat shading of each cell, from its cues, its cage or region, and the rules. */

#include "render/kiku-layers.h"

/* A cell takes the shading of the first of these cues that it has. */
static const struct {
  KikuCues cues;
  KikuShade shade;
} shading[] = {
  { KIKU_CUE_TARGET, KIKU_SHADE_TARGET },     { KIKU_CUE_PATTERN, KIKU_SHADE_PATTERN },
  { KIKU_CUE_SELECTED, KIKU_SHADE_SELECTED }, { KIKU_CUE_CLASH, KIKU_SHADE_CLASH },
  { KIKU_CUE_FLAGGED, KIKU_SHADE_PATTERN },   { KIKU_CUE_AREA, KIKU_SHADE_AREA },
  { KIKU_CUE_FILTERED, KIKU_SHADE_FILTERED }, { KIKU_CUE_SAME_DIGIT, KIKU_SHADE_SAME_DIGIT },
  { KIKU_CUE_PEER, KIKU_SHADE_PEER },
};

/* Gives each caged cell a tint that the cages beside it do not have. */
static void
tint_cages (const KikuPuzzle *puzzle, KikuShade *shades)
{
  for (guint i = 0; i < kiku_puzzle_get_n_cages (puzzle); i++) {
    KikuCellSet cells = kiku_puzzle_get_cage (puzzle, i)->cells;
    guint taken = 0;
    guint tint = i % KIKU_N_CAGE_TINTS;

    KIKU_FOREACH_CELL (cell, cells) {
      for (guint side = 0; side < KIKU_N_SIDES; side++) {
        guint other = kiku_shape_get_neighbour (kiku_puzzle_peek_shape (puzzle), cell,
                                                kiku_sides[side].down, kiku_sides[side].right);

        if (other != KIKU_NO_CELL)
          taken |= 1U << shades[other];
      }
    }

    for (guint tries = 0; tries < KIKU_N_CAGE_TINTS && taken >> (KIKU_SHADE_TINT + tint) & 1;
         tries++)
      tint = (tint + 1) % KIKU_N_CAGE_TINTS;
    KIKU_FOREACH_CELL (cell, cells)
      shades[cell] = KIKU_SHADE_TINT + tint;
  }
}

static void
shade_shared_cells (const KikuShape *shape, KikuShade *shades)
{
  KIKU_FOREACH_CELL (cell, *kiku_shape_get_shared_cells (shape)) {
    guint n_grids = 0;

    for (guint grid = 0; grid < kiku_shape_get_n_grids (shape); grid++)
      n_grids += kiku_cell_set_has (*kiku_shape_get_grid_cells (shape, grid), cell);
    shades[cell] = n_grids > 2 ? KIKU_SHADE_SHARED_BY_MORE : KIKU_SHADE_SHARED;
  }
}

/* Where there are both, the windows have the shading to themselves. */
static void
shade_extras (const KikuShape *shape, KikuShade *shades)
{
  KikuHouseKind kind =
      kiku_shape_get_extras (shape) & KIKU_EXTRAS_WINDOWS ? KIKU_HOUSE_WINDOW : KIKU_HOUSE_DIAGONAL;

  for (guint house = 0; house < kiku_shape_get_n_houses (shape); house++)
    if (kiku_shape_get_house_kind (shape, house) == kind)
      KIKU_FOREACH_CELL (cell, *kiku_shape_get_house_cells (shape, house))
        shades[cell] = KIKU_SHADE_EXTRA;
}

/* The tint goes by the character, so a region keeps it as others come and go. */
static void
tint_regions (const KikuScene *scene, KikuShade *shades)
{
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (scene->puzzle); cell++)
    if (scene->draft_regions[cell] != KIKU_UNPAINTED)
      shades[cell] = KIKU_SHADE_TINT + (guchar) scene->draft_regions[cell] % KIKU_N_TINTS;
}

static void
choose_shades (const KikuCanvas *canvas, const KikuScene *scene, KikuShade *shades)
{
  if (scene->draft_regions != NULL) {
    tint_regions (scene, shades);
  } else {
    shade_shared_cells (canvas->layout->shape, shades);
    shade_extras (canvas->layout->shape, shades);
    if (scene->tint_cages)
      tint_cages (scene->puzzle, shades);
  }

  KIKU_FOREACH_CELL (cell, canvas->visible) {
    for (guint i = 0; i < G_N_ELEMENTS (shading); i++) {
      if (scene->cells[cell].cues & shading[i].cues) {
        shades[cell] = shading[i].shade;
        break;
      }
    }
  }
}

void
kiku_paint_shading (const KikuCanvas *canvas, const KikuScene *scene)
{
  KikuShade shades[KIKU_MAX_CELLS] = { KIKU_SHADE_PLAIN };

  kiku_canvas_add_grids (canvas);
  kiku_canvas_fill (canvas, canvas->palette->shades[KIKU_SHADE_PLAIN]);

  choose_shades (canvas, scene, shades);
  for (KikuShade shade = KIKU_SHADE_PLAIN + 1; shade < KIKU_N_SHADES; shade++) {
    KIKU_FOREACH_CELL (cell, canvas->visible)
      if (shades[cell] == shade)
        kiku_canvas_add_cell (canvas, cell);
    kiku_canvas_fill (canvas, canvas->palette->shades[shade]);
  }
}
