/* Cages: their outlines, sums and tints. An outline is made of straight runs. Each run is dashed on
 * its own, with a dash at both ends, so that every corner is drawn and every dash is crisp. */

#include <math.h>

#include "render/kiku-painter-private.h"

/* Shares of a cell's side. */
#define DASH_PERIOD 0.115
#define SUM_LEFT 0.065

/* The share of each period that is ink. */
#define DASH_INK 0.56

typedef struct {
  int down;
  int right;
} Step;

/* Clockwise, so the next one is a right turn. */
static const Step sides[4] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

typedef struct {
  KikuCellSet cells;
  double inset;
  double width;
  gboolean dashed;
  cairo_rectangle_t gap; /* left open for the sum */
} Outline;

static gboolean
has_neighbour (const KikuShape *shape, KikuCellSet cells, guint cell, int down, int right)
{
  guint other = kiku_shape_get_neighbour (shape, cell, down, right);

  return other != KIKU_NO_CELL && kiku_cell_set_has (cells, other);
}

/* Follows the @out side of @cell in the direction @along, to the corner where the outline turns. */
static KikuPoint
find_corner (const KikuLayout *layout, const Outline *outline, guint cell, Step out, Step along)
{
  double half = layout->cell / 2;
  double reach = half - outline->inset;
  KikuPoint middle;

  while (has_neighbour (layout->shape, outline->cells, cell, along.down, along.right)) {
    if (has_neighbour (layout->shape, outline->cells, cell, along.down + out.down,
                       along.right + out.right)) {
      reach = half + outline->inset; /* an inner corner */
      break;
    }
    cell = kiku_shape_get_neighbour (layout->shape, cell, along.down, along.right);
  }

  middle = kiku_layout_locate (layout, cell, 0.5, 0.5);
  return (KikuPoint){ middle.x + out.right * (half - outline->inset) + along.right * reach,
                      middle.y + out.down * (half - outline->inset) + along.down * reach };
}

static void
skip_gap (const cairo_rectangle_t *gap, KikuPoint *point, Step along)
{
  if (point->x < gap->x || point->x > gap->x + gap->width || point->y < gap->y ||
      point->y > gap->y + gap->height)
    return;

  if (along.right != 0)
    point->x = gap->x + gap->width;
  else
    point->y = gap->y + gap->height;
}

/* Paper has no pixels to keep to, and a dashed stroke makes a far smaller file than its dashes. */
static void
stroke_dashes (cairo_t *cr, KikuPoint from, KikuPoint to, double width, const double pattern[2])
{
  cairo_save (cr);
  cairo_set_dash (cr, pattern, 2, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width (cr, width);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
add_dashes (const KikuPainter *self, KikuPoint from, KikuPoint to, double width)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double period = MAX (DASH_PERIOD * self->layout->cell, 4 * width);
  double dash = MAX (kiku_layout_snap (self->layout, DASH_INK * period) - width, 0);
  int n_gaps = MAX ((int) lround ((length - dash) / period), 1);
  KikuPoint unit = { (to.x - from.x) / length, (to.y - from.y) / length };

  if (self->layout->pixel == 0 && length > dash) {
    double space = MAX ((length - dash) / n_gaps - dash, 0);

    stroke_dashes (self->cr, from, to, width, (double[]){ dash, space });
    return;
  }

  for (int i = 0; i <= n_gaps && length > dash; i++) {
    double start = (length - dash) * i / n_gaps;

    kiku_painter_add_rule (
        self, (KikuPoint){ from.x + unit.x * start, from.y + unit.y * start },
        (KikuPoint){ from.x + unit.x * (start + dash), from.y + unit.y * (start + dash) }, width);
  }
}

static void
add_outline (const KikuPainter *self, const Outline *outline)
{
  const KikuShape *shape = self->layout->shape;

  KIKU_FOREACH_CELL (cell, outline->cells) {
    for (guint side = 0; side < 4; side++) {
      Step out = sides[side];
      Step along = sides[(side + 1) % 4];
      Step back = sides[(side + 3) % 4];
      gboolean starts_run =
          !has_neighbour (shape, outline->cells, cell, back.down, back.right) ||
          has_neighbour (shape, outline->cells, cell, back.down + out.down, back.right + out.right);
      KikuPoint from, to;

      if (!starts_run || has_neighbour (shape, outline->cells, cell, out.down, out.right))
        continue;

      from = find_corner (self->layout, outline, cell, out, back);
      to = find_corner (self->layout, outline, cell, out, along);
      skip_gap (&outline->gap, &from, along);
      skip_gap (&outline->gap, &to, along);
      if (outline->dashed)
        add_dashes (self, from, to, outline->width);
      else
        kiku_painter_add_rule (self, from, to, outline->width);
    }
  }
}

void
kiku_painter_outline (const KikuPainter *self,
                      KikuCellSet cells,
                      double inset,
                      double width,
                      KikuColour colour)
{
  add_outline (self, &(Outline){ .cells = cells, .inset = inset, .width = width });
  kiku_painter_set_colour (self, colour);
  cairo_fill (self->cr);
}

/* Joins the nearest cells of @joined and @rest by a line, and returns the one in @rest. */
static guint
add_bridge (const KikuPainter *self, KikuCellSet joined, KikuCellSet rest, double inset)
{
  double shortest = G_MAXDOUBLE;
  KikuPoint from = { 0 }, span = { 0 };
  guint nearest = KIKU_NO_CELL;
  double inside;

  KIKU_FOREACH_CELL (a, joined) {
    KIKU_FOREACH_CELL (b, rest) {
      KikuPoint p = kiku_layout_locate (self->layout, a, 0.5, 0.5);
      KikuPoint q = kiku_layout_locate (self->layout, b, 0.5, 0.5);

      if (hypot (q.x - p.x, q.y - p.y) < shortest) {
        span = (KikuPoint){ q.x - p.x, q.y - p.y };
        shortest = hypot (span.x, span.y);
        from = p;
        nearest = b;
      }
    }
  }

  inside = (self->layout->cell / 2 - inset) / MAX (fabs (span.x), fabs (span.y));
  cairo_move_to (self->cr, from.x + span.x * inside, from.y + span.y * inside);
  cairo_rel_line_to (self->cr, span.x * (1 - 2 * inside), span.y * (1 - 2 * inside));
  return nearest;
}

static void
link_pieces (const KikuPainter *self, const KikuCage *cage, double inset)
{
  KikuCellSet joined = KIKU_NO_CELLS;
  guint cell = kiku_cell_set_first (cage->cells);

  for (;;) {
    KikuCellSet piece;

    kiku_cage_get_piece (cage, self->layout->shape, cell, &piece);
    joined = kiku_cell_set_union (joined, piece);
    if (kiku_cell_set_equal (joined, cage->cells))
      return;

    cell = add_bridge (self, joined, kiku_cell_set_difference (cage->cells, joined), inset);
    cairo_set_line_width (self->cr, 2 * self->layout->thin);
    cairo_stroke (self->cr);
  }
}

static void
paint_cage (const KikuPainter *self,
            const KikuCage *cage,
            const KikuFigures *figures,
            gboolean dashed,
            KikuColour line,
            KikuText text)
{
  const KikuLayout *layout = self->layout;
  KikuPoint corner = kiku_layout_locate (layout, kiku_cell_set_first (cage->cells), 0, 0);
  double width = kiku_figures_measure (figures, cage->sum);
  double clearance = layout->pixel > 0 ? layout->thin : 2 * layout->thin; /* ink spreads */
  double left = MAX (SUM_LEFT * layout->cell, layout->thick / 2 + clearance);
  Outline outline = {
    .cells = cage->cells,
    .inset = MAX (kiku_layout_snap (layout, KIKU_CAGE_INSET * layout->cell),
                  layout->thick + layout->pixel),
    .width = dashed ? layout->thin : 2 * layout->thin,
    .dashed = dashed,
  };

  if (cage->sum != 0 || dashed) {
    outline.gap = (cairo_rectangle_t){ corner.x, corner.y, left + width + 3 * layout->thin,
                                       left + figures->height + 4 * layout->thin };
    kiku_painter_set_colour (self, self->palette->texts[text]);
    kiku_figures_show_number (figures, self->cr, cage->sum,
                              (KikuPoint){ corner.x + left + width / 2,
                                           corner.y + left + layout->thin + figures->height / 2 });
  }

  kiku_painter_set_colour (self, line);
  add_outline (self, &outline);
  cairo_fill (self->cr);
  link_pieces (self, cage, outline.inset);
}

void
kiku_paint_cages (const KikuPainter *self)
{
  const KikuScene *scene = self->scene;
  const KikuPalette *palette = self->palette;
  g_auto (KikuFigures) figures = { 0 };

  if (kiku_cell_set_is_empty (self->sum_cells))
    return;

  kiku_painter_load_figures (self, &figures, PANGO_WEIGHT_BOLD, self->layout->sum_share);
  for (guint i = 0; i < kiku_puzzle_get_n_cages (scene->puzzle); i++) {
    const KikuCage *cage = kiku_puzzle_get_cage (scene->puzzle, i);

    if (i == scene->hidden_cage)
      continue;
    if (scene->cells[kiku_cell_set_first (cage->cells)].cues & KIKU_CUE_BAD_CAGE)
      paint_cage (self, cage, &figures, FALSE, palette->texts[KIKU_TEXT_ERROR], KIKU_TEXT_ERROR);
    else
      paint_cage (self, cage, &figures, TRUE, palette->cage_line, KIKU_TEXT_GIVEN);
  }

  if (!kiku_cell_set_is_empty (scene->draft.cells))
    paint_cage (self, &scene->draft, &figures, FALSE, palette->accent, KIKU_TEXT_GIVEN);
}

void
kiku_painter_tint_cages (const KikuPainter *self, KikuShade *shades)
{
  for (guint i = 0; i < kiku_puzzle_get_n_cages (self->scene->puzzle); i++) {
    KikuCellSet cells = kiku_puzzle_get_cage (self->scene->puzzle, i)->cells;
    guint taken = 0;
    guint tint = i % KIKU_N_CAGE_TINTS;

    KIKU_FOREACH_CELL (cell, cells) {
      for (guint side = 0; side < 4; side++) {
        guint other = kiku_shape_get_neighbour (self->layout->shape, cell, sides[side].down,
                                                sides[side].right);

        if (other != KIKU_NO_CELL)
          taken |= 1U << shades[other];
      }
    }

    for (guint tries = 0; tries < KIKU_N_CAGE_TINTS && taken >> (KIKU_SHADE_CAGE + tint) & 1;
         tries++)
      tint = (tint + 1) % KIKU_N_CAGE_TINTS;
    KIKU_FOREACH_CELL (cell, cells)
      shades[cell] = KIKU_SHADE_CAGE + tint;
  }
}
