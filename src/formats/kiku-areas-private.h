/* Cages from a drawing of a 9×9 Killer: which neighbours belong together, and where the sums are
 * written. */

#pragma once

#include "formats/kiku-document.h"

G_BEGIN_DECLS

typedef struct {
  guint8 givens[81];
  guint sums[81]; /* 0 where none is written */
  gboolean joins_right[81];
  gboolean joins_below[81];
} KikuAreas;

/* Makes a cage of each area, which must have exactly one sum. */
KikuDocument *kiku_areas_make_document (const KikuAreas *self, GError **error);

G_END_DECLS
