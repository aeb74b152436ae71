/* A cage is a set of cells whose digits differ and add up to its sum. It is not a house: it need
 * not hold every digit. A combination is a set of digits with a cage's size and sum. */

#pragma once

#include "core/kiku-digit-set.h"
#include "core/kiku-shape.h"

G_BEGIN_DECLS

typedef struct {
  guint sum;
  KikuCellSet cells;
} KikuCage;

/* No size and sum has more combinations than this. */
#define KIKU_MAX_COMBINATIONS 12

KIKU_API guint kiku_cage_min_sum (guint size);
KIKU_API guint kiku_cage_max_sum (guint size);
KIKU_API gboolean kiku_cage_equal (const KikuCage *self, const KikuCage *other);
KIKU_API guint kiku_cage_get_size (const KikuCage *self);
KIKU_API void kiku_cage_get_piece (const KikuCage *self,
                                   const KikuShape *shape,
                                   guint cell,
                                   KikuCellSet *piece);
KIKU_API gboolean kiku_cage_is_connected (const KikuCage *self, const KikuShape *shape);

KIKU_API guint kiku_list_combinations (guint sum,
                                       guint size,
                                       KikuDigitSet with,
                                       KikuDigitSet without,
                                       KikuDigitSet combinations[KIKU_MAX_COMBINATIONS]);

G_END_DECLS
