/* A path is a list of deductions, each of which follows once those before it are applied. It never
 * changes, so threads share it freely. */

#pragma once

#include "logic/kiku-deduction.h"

G_BEGIN_DECLS

typedef struct _KikuPath KikuPath;

#define KIKU_TYPE_PATH (kiku_path_get_type ())

KIKU_API GType kiku_path_get_type (void);

KIKU_API KikuPath *kiku_path_ref (KikuPath *self);
KIKU_API void kiku_path_unref (KikuPath *self);

KIKU_API guint kiku_path_get_n_steps (const KikuPath *self);
KIKU_API KikuDeduction *kiku_path_get_step (const KikuPath *self, guint index);
KIKU_API gboolean kiku_path_is_solved (const KikuPath *self);

KIKU_API double kiku_path_get_rating (const KikuPath *self);
KIKU_API const KikuStrategy *kiku_path_get_hardest (const KikuPath *self);
KIKU_API GPtrArray *kiku_path_list_strategies (const KikuPath *self);
KIKU_API guint kiku_path_count_steps (const KikuPath *self, const KikuStrategy *strategy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuPath, kiku_path_unref)

G_END_DECLS
