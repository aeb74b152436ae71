/* A fix is one change to a puzzle that leaves it with exactly one solution. It never changes, so
 * threads share it freely. */

#pragma once

#include "core/kiku-puzzle.h"

G_BEGIN_DECLS

typedef struct _KikuFix KikuFix;

/**
 * KikuFixKind:
 * @KIKU_FIX_CHANGE_GIVEN: a given becomes another digit
 * @KIKU_FIX_MOVE_GIVEN: a given moves to an empty cell that touches it at a side or a corner
 * @KIKU_FIX_REMOVE_GIVEN: a given is taken away
 * @KIKU_FIX_CHANGE_SUM: a cage gets another sum
 */
typedef enum {
  KIKU_FIX_CHANGE_GIVEN,
  KIKU_FIX_MOVE_GIVEN,
  KIKU_FIX_REMOVE_GIVEN,
  KIKU_FIX_CHANGE_SUM,
} KikuFixKind;

#define KIKU_TYPE_FIX (kiku_fix_get_type ())

KIKU_API GType kiku_fix_get_type (void);

KIKU_API KikuFix *kiku_fix_ref (KikuFix *self);
KIKU_API void kiku_fix_unref (KikuFix *self);

KIKU_API KikuFixKind kiku_fix_get_kind (const KikuFix *self);
KIKU_API const KikuCellSet *kiku_fix_get_cells (const KikuFix *self);
KIKU_API guint kiku_fix_get_cell (const KikuFix *self);
KIKU_API guint kiku_fix_get_destination (const KikuFix *self);
KIKU_API guint kiku_fix_get_cage (const KikuFix *self);
KIKU_API guint kiku_fix_get_old_value (const KikuFix *self);
KIKU_API guint kiku_fix_get_new_value (const KikuFix *self);
KIKU_API KikuPuzzle *kiku_fix_get_repaired (const KikuFix *self);
KIKU_API char *kiku_fix_describe (const KikuFix *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuFix, kiku_fix_unref)

G_END_DECLS
