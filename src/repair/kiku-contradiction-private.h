/* A contradiction is a part of a puzzle that has no solution even on its own. Every repair must
 * change something in it. */

#pragma once

#include "repair/kiku-effort-private.h"
#include "repair/kiku-part-private.h"

G_BEGIN_DECLS

gboolean kiku_is_contradiction (KikuEffort *effort, const KikuPuzzle *puzzle, KikuPart part);

/* Takes from a @contradiction all that it can spare, beginning far from the cell @centre. */
KikuPart kiku_shrink_contradiction (KikuEffort *effort,
                                    const KikuPuzzle *puzzle,
                                    KikuPart contradiction,
                                    guint centre);

/* Some small ones in a puzzle with no solution, as KikuPart: at least one, the smallest first. */
GArray *kiku_find_contradictions (KikuEffort *effort, const KikuPuzzle *puzzle);

/* Looks all over the board for one with fewer cells than @contradiction. */
KikuPart kiku_find_smaller_contradiction (KikuEffort *effort,
                                          const KikuPuzzle *puzzle,
                                          KikuPart contradiction);

/* The others keep whatever a brief search cannot show to be needless. This searches at length. */
KikuPart kiku_pare_contradiction (KikuEffort *effort,
                                  const KikuPuzzle *puzzle,
                                  KikuPart contradiction);

/* Those givens and cages of a @contradiction that could be the puzzle's only mistake, each as a
 * KikuPart, likeliest first. It is in kiku-blame.c. */
GArray *kiku_blame (KikuEffort *effort, const KikuPuzzle *puzzle, KikuPart contradiction);

G_END_DECLS
