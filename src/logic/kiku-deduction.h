/* A deduction is one step of reasoning, as data: what it concludes, and the marks and links that
 * show why. It keeps a copy of the position that it was found in and never changes, so it can cross
 * threads and be explained at any later time. */

#pragma once

#include "logic/kiku-strategy.h"

G_BEGIN_DECLS

typedef struct _KikuDeduction KikuDeduction;

#define KIKU_TYPE_DEDUCTION (kiku_deduction_get_type ())

KIKU_API GType kiku_deduction_get_type (void);

KIKU_API KikuDeduction *kiku_deduction_ref (KikuDeduction *self);
KIKU_API void kiku_deduction_unref (KikuDeduction *self);

KIKU_API const KikuStrategy *kiku_deduction_get_strategy (const KikuDeduction *self);
KIKU_API double kiku_deduction_get_rating (const KikuDeduction *self);
KIKU_API const KikuPosition *kiku_deduction_get_position (const KikuDeduction *self);

KIKU_API const KikuCandidate *kiku_deduction_get_placements (const KikuDeduction *self,
                                                             guint *n_placements);
KIKU_API const KikuCandidate *kiku_deduction_get_eliminations (const KikuDeduction *self,
                                                               guint *n_eliminations);
KIKU_API const KikuMark *kiku_deduction_get_marks (const KikuDeduction *self, guint *n_marks);
KIKU_API const KikuLink *kiku_deduction_get_links (const KikuDeduction *self, guint *n_links);

KIKU_API char *kiku_deduction_nudge (const KikuDeduction *self);
KIKU_API char *kiku_deduction_summarize (const KikuDeduction *self);
KIKU_API char *kiku_deduction_explain (const KikuDeduction *self);
KIKU_API gboolean kiku_deduction_is_told_by_links (const KikuDeduction *self);
KIKU_API char **kiku_deduction_explain_links (const KikuDeduction *self);
KIKU_API char *kiku_deduction_to_eureka (const KikuDeduction *self);

KIKU_API void kiku_deduction_apply (const KikuDeduction *self, KikuPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuDeduction, kiku_deduction_unref)

G_END_DECLS
