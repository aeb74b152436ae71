/* Paints a board's layers in their order. */

#include "render/kiku-painter.h"
#include "render/kiku-layers.h"

/* In pixels. A picture's notes are readable at any size of board, and a 9×9 one is not tiny. */
#define LEAST_IMAGE_CELL 72
#define LEAST_IMAGE_SIDE 900
#define IMAGE_MARGIN 24

void
kiku_paint_board (cairo_t *cr,
                  const KikuScene *scene,
                  const KikuLayout *layout,
                  const KikuPalette *palette,
                  const char *font_family)
{
  g_auto (KikuCanvas) canvas = kiku_canvas_new (cr, layout, palette, font_family);
  KikuPlaces board = kiku_places_new (scene, layout);

  kiku_paint_shading (&canvas, scene);
  kiku_paint_colours (&canvas, scene);
  kiku_paint_cell_lines (&canvas);
  kiku_paint_extras (&canvas, &board);
  kiku_paint_walls (&canvas, scene);
  kiku_paint_cues (&canvas, scene);
  kiku_paint_cages (&canvas, &board);
  kiku_paint_links (&canvas, &board);
  kiku_paint_notes (&canvas, &board);
  kiku_paint_digits (&canvas, &board);
  if (layout->margin > 0)
    kiku_paint_numbers (&canvas);
}

cairo_surface_t *
kiku_paint_image (const KikuScene *scene, const KikuPalette *palette, const char *font_family)
{
  const KikuShape *shape = kiku_puzzle_peek_shape (scene->puzzle);
  int side = MAX (LEAST_IMAGE_CELL * (int) kiku_shape_get_size (shape), LEAST_IMAGE_SIDE);
  KikuLayout layout = kiku_layout_fit (
      shape, (cairo_rectangle_t){ IMAGE_MARGIN, IMAGE_MARGIN, side, side }, 1, FALSE);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side + 2 * IMAGE_MARGIN,
                                                       side + 2 * IMAGE_MARGIN);
  cairo_t *cr = cairo_create (image);

  kiku_set_source_colour (cr, palette->shades[KIKU_SHADE_PLAIN]);
  cairo_paint (cr);
  kiku_paint_board (cr, scene, &layout, palette, font_family);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
