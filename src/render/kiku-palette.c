/* The palettes. The shadings that follow the accent colour are mixed to a fixed luminance, which
 * is why no accent can spoil the contrast of the text on them. */

#include <math.h>

#include "render/kiku-palette.h"

static const KikuPalette light = {
  .shades = { 0xffffff, 0xf3efe8, 0xfdf5d7, 0xf9e49b, 0xc5edcc, 0xfde3e1,
              /* cage tints */
              0xfdf3dc, 0xe4f5e4, 0xfbe9ee, 0xe2f3f6, 0xefe9fa },
  .texts = { 0x1d1d20, 0x11662f, 0x57575e, 0x4b4b52, 0xb0151f, 0x1252a6, 0x80309a },
  .cell_line = 0xc6c6cc,
  .box_line = 0x3d3d44,
  .cage_line = 0x4b4b52,
  .area_line = 0xb27a00,
};

static const KikuPalette dark = {
  .shades = { 0x1d1d20, 0x2e2b28, 0x35301c, 0x51431a, 0x1b4a2b, 0x4a2224,
              /* cage tints */
              0x312c1e, 0x1f3025, 0x34232b, 0x1c2f34, 0x2a2539 },
  .texts = { 0xffffff, 0x8ff0a4, 0xbcbcc4, 0xcfcfd6, 0xffa49c, 0x9fcaff, 0xe9b0f5 },
  .cell_line = 0x48484f,
  .box_line = 0xa4a4ad,
  .cage_line = 0xb4b4bc,
  .area_line = 0xe5b642,
};

/* Only greys, and only one tint, light enough for a photocopier to drop or keep harmlessly. */
static KikuPalette
paper_palette (void)
{
  KikuPalette self = { .cell_line = 0x000000 };

  for (guint shade = 0; shade < KIKU_N_SHADES; shade++)
    self.shades[shade] = shade == KIKU_SHADE_SHARED ? 0xebebeb : 0xffffff;
  return self;
}

static double
channel (KikuColour colour, guint shift)
{
  return (colour >> shift & 0xff) / 255.0;
}

static double
luminance (KikuColour colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++) {
    double value = channel (colour, 8 * i);

    sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static KikuColour
mix (KikuColour from, KikuColour to, double share)
{
  KikuColour mixed = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    mixed |= (KikuColour) lround (
                 255 * (channel (from, shift) * (1 - share) + channel (to, shift) * share))
             << shift;
  return mixed;
}

/* As much of @accent over @paper as moves its luminance by no more than @distance. */
static KikuColour
tint (KikuColour paper, KikuColour accent, double distance)
{
  double share = 0;

  for (int bit = 1; bit <= 8; bit++) {
    double more = share + ldexp (1, -bit);

    if (fabs (luminance (mix (paper, accent, more)) - luminance (paper)) <= distance)
      share = more;
  }
  return mix (paper, accent, share);
}

static void
raise_contrast (KikuPalette *self)
{
  KikuColour extreme = self->shades[KIKU_SHADE_PLAIN] == 0xffffff ? 0x000000 : 0xffffff;

  for (guint text = 0; text < KIKU_N_TEXTS; text++)
    self->texts[text] = mix (self->texts[text], extreme, 0.3);
  self->cell_line = mix (self->cell_line, extreme, 0.4);
  self->box_line = extreme;
  self->cage_line = extreme;
  self->accent = mix (self->accent, extreme, 0.3);
}

KikuPalette
kiku_palette_for_style (KikuStyle style, KikuColour accent)
{
  gboolean is_dark = style == KIKU_STYLE_DARK || style == KIKU_STYLE_HIGH_CONTRAST_DARK;
  KikuPalette self = is_dark ? dark : light;
  KikuColour paper = self.shades[KIKU_SHADE_PLAIN];

  if (style == KIKU_STYLE_PAPER)
    return paper_palette ();

  self.shades[KIKU_SHADE_PEER] = tint (paper, accent, is_dark ? 0.013 : 0.12);
  self.shades[KIKU_SHADE_SAME_DIGIT] = tint (paper, accent, is_dark ? 0.038 : 0.26);
  self.shades[KIKU_SHADE_SELECTED] = tint (paper, accent, is_dark ? 0.054 : 0.31);
  self.accent = is_dark ? mix (accent, 0xffffff, 0.35) : accent;

  if (style == KIKU_STYLE_HIGH_CONTRAST_LIGHT || style == KIKU_STYLE_HIGH_CONTRAST_DARK)
    raise_contrast (&self);
  return self;
}
