/* The overlay search, for the 9×9 Killers and jigsaws that resist the general search.
 *
 * A *template* is one way to place a digit nine times: once in each house, and at most once in each
 * cage. It is written as the marks of those cells and of their cages. A solution is nine templates
 * that fill the board, and that give each cage one of its combinations.
 *
 * Each digit has a *layer*, with a list of the templates that it may still follow. What none of
 * them has is ruled out, and what all of them have is settled. That finds everything that can be
 * known from one digit alone, such as that these four cages need it and span only three rows.
 * Clauses are poor at such counting, and large cages and regions are full of it. They also leave
 * few templates to list.
 *
 * Nothing is learnt here but weights. The general search goes first, and hands over its derived
 * cages, what it has ruled out, and its weights. */

#pragma once

#include "search/kiku-engine-private.h"
#include "search/kiku-processor-private.h"
#include "search/killer/kiku-marks-private.h"

G_BEGIN_DECLS

/* How many times the length of a layer's first list is needed for all of its later ones. */
#define KIKU_TEMPLATE_ROOM 3

/* A list is read in groups of this many templates, and each group fills one cache line. */
#define KIKU_TEMPLATE_GROUP 4

/* For each n, a set of cages that have an nth combination. All lie in the second word of marks. */
typedef guint64 KikuCageSets[KIKU_MAX_COMBINATIONS];

typedef struct {
  KikuMarks may;  /* the cells and cages that may hold the digit */
  KikuMarks must; /* and those of them that are known to */

  /* As of the last sifting. */
  KikuMarks settled; /* the marks that were not in doubt */
  guint n_fitting;

  guint n_templates;
  const KikuMarks *templates; /* those that fit, and perhaps a few that no longer do */
  KikuMarks *spare;           /* room for shorter lists, which no earlier board uses */
} KikuLayer;

typedef struct {
  KikuLayer layers[9];
  KikuCageSets allowing; /* the cages that may still take their nth */
} KikuOverlay;

/* The puzzle's own cages, and as many derived ones as there are marks for. */
typedef struct {
  KikuMarks all;
  KikuMarks around[KIKU_FIRST_CAGE_MARK]; /* for each cell, the cages that it is in */
  KikuCageSets holding[9];                /* the cages whose nth combination has a digit */
} KikuCageMarks;

/* The room that a list of @n_templates takes, in whole groups. */
static inline guint
kiku_pad_list (guint n_templates)
{
  return (n_templates + KIKU_TEMPLATE_GROUP - 1) & -KIKU_TEMPLATE_GROUP;
}

/* kiku-templates.c */
GArray *kiku_list_templates (const KikuShape *shape, const KikuCageMarks *cages, guint limit);

/* kiku-overlay-rules.c */
typedef gboolean KikuOverlayRules (KikuOverlay *self,
                                   const KikuCageMarks *cages,
                                   KikuMarks *broken);

KikuOverlayRules kiku_overlay_propagate_portably;
KikuOverlayRules kiku_overlay_propagate_with_avx2;
KikuOverlayRules kiku_overlay_propagate_with_avx512;

/* kiku-overlay.c */
KikuDescentEnd kiku_descend_by_overlay (const KikuEngine *engine,
                                        KikuQuery *query,
                                        const guint8 *reported,
                                        guint max_templates);

G_END_DECLS
