/* An inquiry is one run of the mistake finder. Its parts give up quickly once it is stopped, and
 * what they return then means nothing: kiku_diagnose() throws it all away. */

#pragma once

#include "core/kiku-position.h"
#include "core/kiku-puzzle-private.h"
#include "repair/kiku-fix-private.h"
#include "repair/kiku-repair.h"
#include "repair/kiku-suspects-private.h"

G_BEGIN_DECLS

/* The ratings of the hardest step in an easy puzzle, and of the hardest step that a newspaper would
 * ask for. */
#define KIKU_EASY_RATING 2.5
#define KIKU_ORDINARY_RATING 4.5

typedef struct {
  KikuPuzzle *puzzle;
  KikuStatus status;
  KikuSuspects suspects;
  GPtrArray *fixes;
  GCancellable *cancellable;

  KikuProgressFunc progress;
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

guint kiku_inquiry_count_solutions (const KikuInquiry *self, const KikuPuzzle *puzzle, guint limit);

/* Takes every step up to @max_rating in a solvable @position, and returns whether that fills it. */
gboolean kiku_inquiry_reason (const KikuInquiry *self, KikuPosition *position, double max_rating);

void kiku_inquiry_find_fixes (KikuInquiry *self);
KikuCellSet kiku_inquiry_find_open_cells (const KikuInquiry *self);
void kiku_inquiry_rank_fixes (KikuInquiry *self);

G_END_DECLS
