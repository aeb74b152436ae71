/* Paints a board from the bottom up. The shading, the grid and its numbers are here; the layers
 * above them have files of their own. */

#include "render/kiku-painter-private.h"

/* In device pixels. In a smaller cell, as on a thumbnail, outlines and sums would be a smudge. */
#define SMALLEST_CAGED_CELL 12

/* A cell takes the shading of the first of these cues that it has. */
static const struct {
  KikuCues cues;
  KikuShade shade;
} shading[] = {
  { KIKU_CUE_TARGET, KIKU_SHADE_TARGET },         { KIKU_CUE_PATTERN, KIKU_SHADE_PATTERN },
  { KIKU_CUE_SELECTED, KIKU_SHADE_SELECTED },     { KIKU_CUE_CLASH, KIKU_SHADE_CLASH },
  { KIKU_CUE_FLAGGED, KIKU_SHADE_PATTERN },       { KIKU_CUE_AREA, KIKU_SHADE_AREA },
  { KIKU_CUE_SAME_DIGIT, KIKU_SHADE_SAME_DIGIT }, { KIKU_CUE_PEER, KIKU_SHADE_PEER },
};

void
kiku_painter_set_colour (const KikuPainter *self, KikuColour colour)
{
  cairo_set_source_rgb (self->cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0);
}

void
kiku_painter_load_figures (const KikuPainter *self,
                           KikuFigures *figures,
                           PangoWeight weight,
                           double share)
{
  kiku_figures_init (figures, self->pango, self->font_family, weight, share * self->layout->cell);
}

void
kiku_painter_add_rule (const KikuPainter *self, KikuPoint from, KikuPoint to, double width)
{
  /* A line of odd width is half a pixel off whichever way it goes; the nudge picks the same way
   * for every line, whatever the rounding errors. */
  double start = width / 2 - self->layout->pixel / 100;
  double left = kiku_layout_snap (self->layout, MIN (from.x, to.x) - start);
  double top = kiku_layout_snap (self->layout, MIN (from.y, to.y) - start);
  double right = kiku_layout_snap (self->layout, MAX (from.x, to.x) - start) + width;
  double bottom = kiku_layout_snap (self->layout, MAX (from.y, to.y) - start) + width;

  cairo_rectangle (self->cr, left, top, right - left, bottom - top);
}

static void
choose_shades (const KikuPainter *self, KikuShade *shades)
{
  KIKU_FOREACH_CELL (cell, *kiku_shape_get_shared_cells (self->layout->shape))
    shades[cell] = KIKU_SHADE_SHARED;
  if (self->scene->tint_cages)
    kiku_painter_tint_cages (self, shades);

  KIKU_FOREACH_CELL (cell, self->visible) {
    for (guint i = 0; i < G_N_ELEMENTS (shading); i++) {
      if (self->scene->cells[cell].cues & shading[i].cues) {
        shades[cell] = shading[i].shade;
        break;
      }
    }
  }
}

static KikuPoint
locate_grid (const KikuLayout *layout, guint grid)
{
  return kiku_layout_locate (layout, kiku_shape_get_grid_cell (layout->shape, grid, 0), 0, 0);
}

static void
paint_shading (const KikuPainter *self)
{
  const KikuLayout *layout = self->layout;
  KikuShade shades[KIKU_MAX_CELLS] = { KIKU_SHADE_PLAIN };

  for (guint grid = 0; grid < kiku_shape_get_n_grids (layout->shape); grid++) {
    KikuPoint corner = locate_grid (layout, grid);

    cairo_rectangle (self->cr, corner.x, corner.y, 9 * layout->cell, 9 * layout->cell);
  }
  kiku_painter_set_colour (self, self->palette->shades[KIKU_SHADE_PLAIN]);
  cairo_fill (self->cr);

  choose_shades (self, shades);
  for (KikuShade shade = KIKU_SHADE_PLAIN + 1; shade < KIKU_N_SHADES; shade++) {
    KIKU_FOREACH_CELL (cell, self->visible) {
      if (shades[cell] == shade) {
        KikuPoint corner = kiku_layout_locate (layout, cell, 0, 0);

        cairo_rectangle (self->cr, corner.x, corner.y, layout->cell, layout->cell);
      }
    }
    kiku_painter_set_colour (self, self->palette->shades[shade]);
    cairo_fill (self->cr);
  }
}

/* Draws every @step-th line of each grid. */
static void
paint_lines (const KikuPainter *self, guint step, double width, KikuColour colour)
{
  double side = 9 * self->layout->cell;

  for (guint grid = 0; grid < kiku_shape_get_n_grids (self->layout->shape); grid++) {
    KikuPoint corner = locate_grid (self->layout, grid);

    for (guint line = 0; line <= 9; line += step) {
      double x = corner.x + line * self->layout->cell;
      double y = corner.y + line * self->layout->cell;

      kiku_painter_add_rule (self, (KikuPoint){ x, corner.y }, (KikuPoint){ x, corner.y + side },
                             width);
      kiku_painter_add_rule (self, (KikuPoint){ corner.x, y }, (KikuPoint){ corner.x + side, y },
                             width);
    }
  }
  kiku_painter_set_colour (self, colour);
  cairo_fill (self->cr);
}

/* The numbers that names such as R4C7 refer to. Where the edge of a zoomed board has scrolled away,
 * they stay at the edge of the view, on a strip of their own. */
static void
paint_numbers (const KikuPainter *self)
{
  const KikuLayout *layout = self->layout;
  double outside = (layout->margin + layout->thick) / 2 + layout->margin / 12;
  double side = kiku_shape_get_size (layout->shape) * layout->cell;
  KikuPoint edge = { MAX (layout->x, layout->margin), MAX (layout->y, layout->margin) };
  g_auto (KikuFigures) figures = { 0 };

  if (edge.y > layout->y)
    cairo_rectangle (self->cr, layout->x - layout->thick, 0, side + 2 * layout->thick,
                     layout->margin);
  if (edge.x > layout->x)
    cairo_rectangle (self->cr, 0, layout->y - layout->thick, layout->margin,
                     side + 2 * layout->thick);
  kiku_painter_set_colour (self, self->palette->shades[KIKU_SHADE_PLAIN]);
  cairo_fill (self->cr);

  kiku_painter_load_figures (self, &figures, PANGO_WEIGHT_NORMAL,
                             MAX (0.58 * layout->margin, 8) / layout->cell);
  kiku_painter_set_colour (self, self->palette->texts[KIKU_TEXT_SOLVER]);
  for (guint i = 0; i < kiku_shape_get_size (layout->shape); i++) {
    double along = (i + 0.5) * layout->cell;

    if (layout->x + along > edge.x)
      kiku_figures_show_number (&figures, self->cr, i + 1,
                                (KikuPoint){ layout->x + along, edge.y - outside });
    if (layout->y + along > edge.y)
      kiku_figures_show_number (&figures, self->cr, i + 1,
                                (KikuPoint){ edge.x - outside, layout->y + along });
  }
}

static KikuCellSet
find_visible_cells (cairo_t *cr, const KikuLayout *layout)
{
  KikuCellSet cells = KIKU_NO_CELLS;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  for (guint cell = 0; cell < kiku_shape_get_n_cells (layout->shape); cell++) {
    KikuPoint corner = kiku_layout_locate (layout, cell, 0, 0);

    if (corner.x < right && corner.y < bottom && corner.x + layout->cell > left &&
        corner.y + layout->cell > top)
      kiku_cell_set_add (&cells, cell);
  }
  return cells;
}

static KikuCellSet
find_sum_cells (const KikuScene *scene)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cage = 0; cage < kiku_puzzle_get_n_cages (scene->puzzle); cage++)
    kiku_cell_set_add (&cells,
                       kiku_cell_set_first (kiku_puzzle_get_cage (scene->puzzle, cage)->cells));
  if (!kiku_cell_set_is_empty (scene->draft.cells))
    kiku_cell_set_add (&cells, kiku_cell_set_first (scene->draft.cells));
  return cells;
}

void
kiku_paint_board (cairo_t *cr,
                  const KikuScene *scene,
                  const KikuLayout *layout,
                  const KikuPalette *palette,
                  const char *font_family)
{
  KikuPainter painter = {
    .cr = cr,
    .scene = scene,
    .layout = layout,
    .palette = palette,
    .font_family = font_family,
    .pango = pango_cairo_create_context (cr),
    .visible = find_visible_cells (cr, layout),
    .sum_cells = find_sum_cells (scene),
    .has_cages = kiku_puzzle_get_n_cages (scene->puzzle) > 0,
  };

  cairo_save (cr);
  cairo_new_path (cr);
  paint_shading (&painter);
  paint_lines (&painter, 1, layout->thin, palette->cell_line);
  paint_lines (&painter, 3, layout->thick, palette->box_line);
  kiku_paint_cell_marks (&painter);
  if (layout->pixel == 0 || layout->cell >= SMALLEST_CAGED_CELL * layout->pixel)
    kiku_paint_cages (&painter);
  kiku_paint_note_marks (&painter);
  kiku_paint_digits (&painter);
  if (layout->margin > 0)
    paint_numbers (&painter);
  cairo_restore (cr);
  g_object_unref (painter.pango);
}
