/* Loading, measuring and drawing figures. */

#include "render/kiku-figures.h"

/* Enough for any guint. */
#define MAX_FIGURES 10

void
kiku_figures_init (KikuFigures *self,
                   PangoContext *context,
                   const char *family,
                   PangoWeight weight,
                   double size)
{
  PangoFontDescription *description = pango_font_description_new ();
  PangoFontset *fonts;
  PangoFont *font;

  pango_font_description_set_family (description, family);
  pango_font_description_set_weight (description, weight);
  pango_font_description_set_absolute_size (description, MAX (size, 1) * PANGO_SCALE);
  fonts = pango_context_load_fontset (context, description, pango_language_get_default ());
  pango_font_description_free (description);

  /* The family may be one for another script, so take the first font that has figures. */
  *self = (KikuFigures){ 0 };
  font = pango_fontset_get_font (fonts, '1');
  g_object_unref (fonts);
  if (font == NULL)
    return;

  self->font =
      cairo_scaled_font_reference (pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
  for (guint figure = 0; figure < 10; figure++) {
    hb_codepoint_t glyph = 0;
    cairo_text_extents_t extents;

    hb_font_get_nominal_glyph (pango_font_get_hb_font (font), '0' + figure, &glyph);
    cairo_scaled_font_glyph_extents (self->font, &(cairo_glyph_t){ glyph, 0, 0 }, 1, &extents);
    self->glyphs[figure] = glyph;
    self->advances[figure] = extents.x_advance;
    if (figure == 7)
      self->height = -extents.y_bearing;
  }
  g_object_unref (font);
}

void
kiku_figures_clear (KikuFigures *self)
{
  g_clear_pointer (&self->font, cairo_scaled_font_destroy);
}

cairo_glyph_t
kiku_figures_place (const KikuFigures *self, guint figure, KikuPoint centre)
{
  return (cairo_glyph_t){ self->glyphs[figure], centre.x - self->advances[figure] / 2,
                          centre.y + self->height / 2 };
}

double
kiku_figures_measure (const KikuFigures *self, guint number)
{
  return self->advances[number % 10] +
         (number >= 10 ? kiku_figures_measure (self, number / 10) : 0);
}

void
kiku_figures_show_glyphs (const KikuFigures *self,
                          cairo_t *cr,
                          const cairo_glyph_t *glyphs,
                          guint n_glyphs)
{
  if (self->font == NULL || n_glyphs == 0)
    return;

  cairo_set_scaled_font (cr, self->font);
  cairo_show_glyphs (cr, glyphs, (int) n_glyphs);
}

void
kiku_figures_show_number (const KikuFigures *self, cairo_t *cr, guint number, KikuPoint centre)
{
  cairo_glyph_t glyphs[MAX_FIGURES];
  guint first = MAX_FIGURES;
  double x = centre.x + kiku_figures_measure (self, number) / 2;

  do {
    x -= self->advances[number % 10];
    glyphs[--first] = (cairo_glyph_t){ self->glyphs[number % 10], x, centre.y + self->height / 2 };
    number /= 10;
  } while (number > 0);

  kiku_figures_show_glyphs (self, cr, glyphs + first, MAX_FIGURES - first);
}
