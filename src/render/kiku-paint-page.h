/* Paints one page of a pack, in points, in black and on whatever is there already. */

#pragma once

#include "render/kiku-pages.h"

G_BEGIN_DECLS

void kiku_paint_page (cairo_t *cr, const KikuPack *pack, const KikuPage *page);

G_END_DECLS
