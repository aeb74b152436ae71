/* A puzzle that was read from a picture, while the user compares the two. */

#pragma once

#include <cairo.h>

#include "model/session/kiku-analysis.h"
#include "model/session/kiku-message.h"

G_BEGIN_DECLS

typedef struct {
  cairo_surface_t *picture; /* straightened, so that it covers the board's canvas exactly */
  KikuCellSet cells;        /* whose digits are still in doubt */
  KikuCellSet cages;        /* the first cell of each cage that is */
} KikuReview;

void kiku_review_free (KikuReview *self);

/* Every cell where a doubt begins. */
static inline KikuCellSet
kiku_review_get_doubts (const KikuReview *self)
{
  return kiku_cell_set_union (self->cells, self->cages);
}

/* What the user has changed is in doubt no longer. FALSE if the board is now unlike the picture. */
gboolean kiku_review_follow_move (KikuReview *self, const KikuMove *move);

/* Makes of an idle session's @message what there is left to compare, or that play can start. */
void kiku_review_report (const KikuReview *self,
                         KikuMessage *message,
                         const KikuAnalysis *analysis,
                         guint cursor);

G_END_DECLS
