/* An inquiry is one run of the mistake finder. Its parts look for the same kind of stop: they watch
 * the cancellable, give up quickly once it is set, and leave it to kiku_diagnose() to throw away
 * whatever they had found by then. */

#pragma once

#include "core/kiku-puzzle-private.h"
#include "repair/kiku-fix-private.h"
#include "repair/kiku-repair.h"

G_BEGIN_DECLS

typedef struct {
  KikuPuzzle *puzzle;
  KikuStatus status;
  GPtrArray *fixes;
  GCancellable *cancellable;

  KikuDiagnoseProgressFunc progress;
  gpointer user_data;
  double stage_start; /* the part of all the work that the present stage takes up */
  double stage_end;
} KikuInquiry;

static inline gboolean
kiku_inquiry_is_stopped (const KikuInquiry *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

/* Tells the caller that @n_done of the present stage's @n_steps are done. */
static inline void
kiku_inquiry_report (const KikuInquiry *self, guint n_done, guint n_steps)
{
  double length = self->stage_end - self->stage_start;

  if (self->progress != NULL && !kiku_inquiry_is_stopped (self))
    self->progress (MIN (self->stage_start + length * n_done / n_steps, self->stage_end),
                    self->user_data);
}

/* kiku-suspects.c */
void kiku_inquiry_find_fixes (KikuInquiry *self);
KikuCellSet kiku_inquiry_find_open_cells (const KikuInquiry *self);

/* kiku-rank.c */
void kiku_inquiry_rank_fixes (KikuInquiry *self);

G_END_DECLS
