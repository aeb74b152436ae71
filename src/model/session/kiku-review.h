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

  /* Those doubts come back whenever the board is as it was read, unless they were accepted. */
  KikuPuzzle *read;
  KikuCellSet unaccepted_cells;
  KikuCellSet unaccepted_cages;
} KikuReview;

/* A copy of @draft, of which only the picture and the doubts count, for the puzzle as it was read.
 */
KikuReview *kiku_review_new (const KikuReview *draft, KikuPuzzle *read);
void kiku_review_free (KikuReview *self);

/* Every cell where a doubt begins. */
static inline KikuCellSet
kiku_review_get_doubts (const KikuReview *self)
{
  return kiku_cell_set_union (self->cells, self->cages);
}

/* What the user has changed is not in doubt. */
void kiku_review_compare (KikuReview *self, const KikuPuzzle *puzzle);

/* The doubt about the digit in @cell, or else about the cage that begins there, ends. */
void kiku_review_accept (KikuReview *self, guint cell);

/* Whether @move leaves a board that the picture no longer shows. */
gboolean kiku_move_ends_review (const KikuMove *move);

/* Makes of an idle session's @message what there is left to compare, or that play can start. */
void kiku_review_report (const KikuReview *self,
                         KikuMessage *message,
                         const KikuAnalysis *analysis,
                         guint cursor);

G_END_DECLS
