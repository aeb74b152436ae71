/* What the painter's layers share. */

#pragma once

#include "render/kiku-figures.h"
#include "render/kiku-painter.h"

G_BEGIN_DECLS

/* Shares of a cell's side. */
#define KIKU_CAGE_INSET 0.09
#define KIKU_SUM_BOTTOM 0.31 /* a sum lies above this, and the notes of its cell below */

typedef struct {
  cairo_t *cr;
  const KikuScene *scene;
  const KikuLayout *layout;
  const KikuPalette *palette;
  const char *font_family;
  PangoContext *pango;
  KikuCellSet visible;   /* the cells that reach into the clip */
  KikuCellSet sum_cells; /* the cells that show a cage's sum */
  gboolean has_cages;
} KikuPainter;

void kiku_painter_set_colour (const KikuPainter *self, KikuColour colour);

/* Loads figures whose size is a share of a cell's side. */
void kiku_painter_load_figures (const KikuPainter *self,
                                KikuFigures *figures,
                                PangoWeight weight,
                                double share);

/* Adds a level or upright line to the path, as a rectangle on whole pixels with square ends. */
void kiku_painter_add_rule (const KikuPainter *self, KikuPoint from, KikuPoint to, double width);

/* Draws a solid line round @cells, @inset inside their edge. */
void kiku_painter_outline (const KikuPainter *self,
                           KikuCellSet cells,
                           double inset,
                           double width,
                           KikuColour colour);

/* The middle of a note, and the radius of the room it has. */
KikuPoint kiku_painter_locate_note (const KikuPainter *self, guint cell, guint digit);
double kiku_painter_get_note_radius (const KikuPainter *self, guint cell);

/* Gives each caged cell a tint that the cages beside it do not have. */
void kiku_painter_tint_cages (const KikuPainter *self, KikuShade *shades);

/* The layers above the grid, from the bottom up. */
void kiku_paint_cell_marks (const KikuPainter *self);
void kiku_paint_cages (const KikuPainter *self);
void kiku_paint_note_marks (const KikuPainter *self);
void kiku_paint_digits (const KikuPainter *self);

G_END_DECLS
