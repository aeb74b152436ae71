/* The ten figures of one font at one size. A Samurai can hold 3,321 notes, so Pango is asked for
 * the font once and the glyphs go straight to Cairo. */

#pragma once

#include <pango/pangocairo.h>

#include "render/kiku-layout.h"

G_BEGIN_DECLS

typedef struct {
  cairo_scaled_font_t *font;
  gulong glyphs[10];
  double advances[10];
  double height; /* from the baseline to the top of a figure */
} KikuFigures;

void kiku_figures_init (KikuFigures *self,
                        PangoContext *context,
                        const char *family,
                        PangoWeight weight,
                        double size);
void kiku_figures_clear (KikuFigures *self);

/* The glyph for one figure, with its middle at @centre. */
cairo_glyph_t kiku_figures_place (const KikuFigures *self, guint figure, KikuPoint centre);

double kiku_figures_measure (const KikuFigures *self, guint number);

/* Both draw with the current source. */
void kiku_figures_show_glyphs (const KikuFigures *self,
                               cairo_t *cr,
                               const cairo_glyph_t *glyphs,
                               guint n_glyphs);
void kiku_figures_show_number (const KikuFigures *self,
                               cairo_t *cr,
                               guint number,
                               KikuPoint centre);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KikuFigures, kiku_figures_clear)

G_END_DECLS
