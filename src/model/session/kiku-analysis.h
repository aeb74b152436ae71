/* What Kiku knows about a board: the rules that it breaks, what hints have proved, and a verdict on
 * its puzzle. The search for the verdict runs in the background and sees the clues alone. */

#pragma once

#include "model/game/kiku-play.h"
#include "model/hints/kiku-hint.h"
#include "model/kiku-job.h"
#include "model/making/kiku-appraisal.h"

G_BEGIN_DECLS

typedef struct {
  KikuJob *search;         /* its "updated" tells of a new verdict */
  KikuPuzzle *puzzle;      /* what the search is about */
  KikuVerdict *verdict;    /* NULL until it is over */
  KikuExtras missing;      /* the rules that would each leave one of several solutions */
  KikuVerdict *former;     /* the one before, shown meanwhile so that the status does not flicker */
  GPtrArray *faults;       /* of KikuFault; one at the latest move comes first */
  gboolean can_finish;     /* in Play, only singles are left */
  gboolean is_all_singles; /* if so, whether there never was more to the puzzle */
  KikuRegionMap painting;  /* while the regions are half painted, and the rest means nothing */
  KikuProofs proofs;
  KikuAppraisal appraisal; /* which the same job goes on to */
} KikuAnalysis;

void kiku_analysis_init (KikuAnalysis *self);
void kiku_analysis_clear (KikuAnalysis *self);

/* Forgets everything, for another game. */
void kiku_analysis_reset (KikuAnalysis *self);

/* Catches up with @game, and starts a search if its puzzle is not the one last searched. */
void kiku_analysis_update (KikuAnalysis *self, KikuGame *game);

/* Starts the search again if it was stopped short of a verdict. */
void kiku_analysis_resume (KikuAnalysis *self);

gboolean kiku_analysis_has_status (const KikuAnalysis *self, KikuStatus status);

/* NULL unless the search is over and found exactly one. */
const guint8 *kiku_analysis_get_solution (const KikuAnalysis *self);

/* The wrong digits, as far as that solution tells. */
KikuCellSet kiku_analysis_find_mistakes (const KikuAnalysis *self, const KikuBoard *board);

/* The other cells whose digits clash with @cell's. */
KikuCellSet kiku_analysis_find_clashes (const KikuAnalysis *self, guint cell);

static inline gboolean
kiku_is_repeat (const KikuFault *fault)
{
  return kiku_fault_get_kind (fault) <= KIKU_FAULT_REPEAT_IN_CAGE;
}

G_END_DECLS
