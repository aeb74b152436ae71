/* Which combinations still fit a cage. */

#pragma once

#include "core/kiku-cage.h"

G_BEGIN_DECLS

KIKU_API guint kiku_cage_list_combinations (const KikuCage *self,
                                            const guint8 *digits,
                                            const KikuDigitSet *allowed,
                                            KikuDigitSet combinations[KIKU_MAX_COMBINATIONS]);

G_END_DECLS
