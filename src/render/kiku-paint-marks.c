/* The shapes that go with the shadings, so that nothing shows by colour alone: the cursor's frame,
 * flags, and a hint's outlines, rings, strokes and arrows. */

#include <math.h>

#include "render/kiku-painter-private.h"

static KikuCellSet
find_marked (const KikuPainter *self, KikuCues cues)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_shape_get_n_cells (self->layout->shape); cell++)
    if (self->scene->cells[cell].cues & cues)
      kiku_cell_set_add (&cells, cell);
  return cells;
}

/* A folded top-right corner. */
static void
paint_flags (const KikuPainter *self)
{
  double side = 0.26 * self->layout->cell;

  KIKU_FOREACH_CELL (cell, find_marked (self, KIKU_CUE_FLAGGED)) {
    KikuPoint corner = kiku_layout_locate (self->layout, cell, 1, 0);

    cairo_move_to (self->cr, corner.x, corner.y);
    cairo_rel_line_to (self->cr, 0, side);
    cairo_rel_line_to (self->cr, -side, -side);
    cairo_close_path (self->cr);
  }
  kiku_painter_set_colour (self, self->palette->area_line);
  cairo_fill (self->cr);
}

void
kiku_paint_cell_marks (const KikuPainter *self)
{
  const KikuLayout *layout = self->layout;
  const KikuPalette *palette = self->palette;
  double heavy = layout->thick + (self->has_cages ? 0 : layout->thin);

  paint_flags (self);
  for (guint i = 0; i < self->scene->n_areas; i++)
    kiku_painter_outline (self, self->scene->areas[i], 0, layout->thick, palette->area_line);
  KIKU_FOREACH_CELL (cell, find_marked (self, KIKU_CUE_PATTERN))
    kiku_painter_outline (self, kiku_cell_set_of (cell), 0, 2 * layout->thin, palette->area_line);

  kiku_painter_outline (self, find_marked (self, KIKU_CUE_SELECTED), 0, 2 * layout->thin,
                        palette->accent);
  kiku_painter_outline (self, find_marked (self, KIKU_CUE_CURSOR), 0, heavy, palette->accent);
  KIKU_FOREACH_CELL (cell, find_marked (self, KIKU_CUE_TARGET))
    kiku_painter_outline (self, kiku_cell_set_of (cell), 0, heavy + layout->thin,
                          palette->texts[KIKU_TEXT_PLAYER]);
}

static void
add_arrow_head (cairo_t *cr, KikuPoint tip, KikuPoint from, double size)
{
  double angle = atan2 (tip.y - from.y, tip.x - from.x);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - size * cos (angle - 0.42), tip.y - size * sin (angle - 0.42));
  cairo_line_to (cr, tip.x - size * cos (angle + 0.42), tip.y - size * sin (angle + 0.42));
  cairo_close_path (cr);
}

static KikuPoint
move_towards (KikuPoint from, KikuPoint to, double distance)
{
  double share = distance / hypot (to.x - from.x, to.y - from.y);

  return (KikuPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* A solid arrow for a strong link and a dashed one for a weak link. It bows a little, so that it
 * does not run through the notes that lie in line with its ends. */
static void
paint_link (const KikuPainter *self, const KikuSceneLink *link)
{
  KikuPoint from = kiku_painter_locate_note (self, link->from_cell, link->from_digit);
  KikuPoint to = kiku_painter_locate_note (self, link->to_cell, link->to_digit);
  double radius = kiku_painter_get_note_radius (self, link->to_cell);
  double length = hypot (to.x - from.x, to.y - from.y);
  double dashes[] = { 0.1 * self->layout->cell, 0.07 * self->layout->cell };
  KikuPoint bend;
  double bow;

  if (length < 2.6 * radius)
    return; /* the rings touch, which says as much */

  bow = MIN (0.18, 0.3 * self->layout->cell / length);
  bend = (KikuPoint){ (from.x + to.x) / 2 + (to.y - from.y) * bow,
                      (from.y + to.y) / 2 - (to.x - from.x) * bow };
  from = move_towards (from, bend, radius);
  to = move_towards (to, bend, radius);

  cairo_set_dash (self->cr, dashes, link->strong ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_move_to (self->cr, from.x, from.y);
  cairo_curve_to (self->cr, bend.x, bend.y, bend.x, bend.y, to.x, to.y);
  cairo_stroke (self->cr);
  add_arrow_head (self->cr, to, bend, 1.1 * radius);
  cairo_fill (self->cr);
}

static void
stroke_on_plain (const KikuPainter *self, KikuText text)
{
  kiku_painter_set_colour (self, self->palette->shades[KIKU_SHADE_PLAIN]);
  cairo_fill_preserve (self->cr);
  kiku_painter_set_colour (self, self->palette->texts[text]);
  cairo_stroke (self->cr);
}

static void
paint_note_mark (const KikuPainter *self, guint cell, guint digit)
{
  const KikuSceneCell *content = &self->scene->cells[cell];
  KikuPoint centre = kiku_painter_locate_note (self, cell, digit);
  double radius = kiku_painter_get_note_radius (self, cell);

  if (kiku_digit_set_has (content->struck, digit)) {
    cairo_move_to (self->cr, centre.x - 0.9 * radius, centre.y + 0.75 * radius);
    cairo_line_to (self->cr, centre.x + 0.9 * radius, centre.y - 0.75 * radius);
    stroke_on_plain (self, KIKU_TEXT_ERROR);
  } else if (kiku_digit_set_has (content->ringed, digit)) {
    cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    stroke_on_plain (self, KIKU_TEXT_HINT);
  } else if (kiku_digit_set_has (content->boxed, digit)) {
    cairo_rectangle (self->cr, centre.x - 0.9 * radius, centre.y - 0.9 * radius, 1.8 * radius,
                     1.8 * radius);
    stroke_on_plain (self, KIKU_TEXT_OTHER_HINT);
  } else {
    cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    kiku_painter_set_colour (self, self->palette->shades[KIKU_SHADE_SELECTED]);
    cairo_fill (self->cr);
  }
}

void
kiku_paint_note_marks (const KikuPainter *self)
{
  KikuDigitSet focus = kiku_digit_set_of (self->scene->focus_digit);

  cairo_set_line_width (self->cr, MAX (0.024 * self->layout->cell, self->layout->pixel));
  kiku_painter_set_colour (self, self->palette->texts[KIKU_TEXT_HINT]);
  for (guint i = 0; i < self->scene->n_links; i++)
    paint_link (self, &self->scene->links[i]);
  cairo_set_dash (self->cr, NULL, 0, 0);

  KIKU_FOREACH_CELL (cell, self->visible) {
    const KikuSceneCell *content = &self->scene->cells[cell];
    KikuDigitSet framed = content->ringed | content->boxed;

    /* Many rings in a Killer's small notes would hide them; those notes are bold all the same. */
    if (self->has_cages && kiku_digit_set_count (framed) > 3)
      framed = 0;
    if (content->digit == 0)
      KIKU_FOREACH_DIGIT (digit, content->struck | framed | (content->notes & focus))
        paint_note_mark (self, cell, digit);
  }
}
