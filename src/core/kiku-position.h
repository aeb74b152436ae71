/* A position is a puzzle part-way through solving: a digit or a set of candidates in each cell.
 * A filled cell has no candidates. Functions that only read it take it as const. */

#pragma once

#include "core/kiku-puzzle.h"

G_BEGIN_DECLS

typedef struct _KikuPosition KikuPosition;

#define KIKU_TYPE_POSITION (kiku_position_get_type ())

KIKU_API GType kiku_position_get_type (void);

KIKU_API KikuPosition *kiku_position_new (KikuPuzzle *puzzle);
KIKU_API KikuPosition *kiku_position_copy (const KikuPosition *self);
KIKU_API void kiku_position_free (KikuPosition *self);

KIKU_API KikuPuzzle *kiku_position_get_puzzle (const KikuPosition *self);
KIKU_API guint kiku_position_get_digit (const KikuPosition *self, guint cell);
KIKU_API const guint8 *kiku_position_get_digits (const KikuPosition *self);
KIKU_API KikuDigitSet kiku_position_get_candidates (const KikuPosition *self, guint cell);
KIKU_API const KikuCellSet *kiku_position_get_places (const KikuPosition *self, guint digit);
KIKU_API const KikuCellSet *kiku_position_get_empty_cells (const KikuPosition *self);
KIKU_API gboolean kiku_position_is_complete (const KikuPosition *self);

KIKU_API void kiku_position_write_digit (KikuPosition *self, guint cell, guint digit);
KIKU_API void kiku_position_remove_candidates (KikuPosition *self, guint cell, KikuDigitSet digits);
KIKU_API void kiku_position_compute_candidates (KikuPosition *self);
KIKU_API void kiku_position_reset (KikuPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuPosition, kiku_position_free)

G_END_DECLS
