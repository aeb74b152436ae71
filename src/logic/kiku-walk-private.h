/* Some strategies at work on their own copy of a position. */

#pragma once

#include "logic/kiku-finder-private.h"

G_BEGIN_DECLS

typedef struct {
  const GPtrArray *strategies;
  gboolean easiest_first; /* or else in the order of the list */
  guint stage;
  guint max_lead; /* the length of the longest that is worth taking up */
  guint hardest;  /* the rating of the hardest strategy that it has taken */
  KikuPosition position;
  KikuFinder finder;
  KikuNews news[]; /* for each strategy */
} KikuWalk;

/* @strategies must outlive it. To go easiest first, they must be in order of rating. */
KikuWalk *kiku_walk_new (const GPtrArray *strategies,
                         gboolean easiest_first,
                         const KikuPosition *position,
                         gboolean unique,
                         GCancellable *cancellable);
void kiku_walk_free (KikuWalk *self);

/* The next step, or NULL. */
KikuDeduction *kiku_walk_find_next (KikuWalk *self);

/* The same, but it prefers a digit to a removal, if that is rated at most @ceiling. */
KikuDeduction *kiku_walk_find_direct (KikuWalk *self, guint ceiling);

/* The same again, and of the removals up to @ceiling it takes the one that opens most. */
KikuDeduction *kiku_walk_find_telling (KikuWalk *self, guint ceiling);

/* Every step of @stage that is rated at most @ceiling. */
GPtrArray *kiku_walk_find_all (KikuWalk *self, guint stage, guint ceiling);

void kiku_walk_take (KikuWalk *self, const KikuDeduction *step);

/* Takes the instances of the strategy of @model that are rated no higher, apart from those that an
 * earlier one disturbs, and adds them to @steps. The strategy must only remove candidates. */
void kiku_walk_take_like (KikuWalk *self, const KikuDeduction *model, GPtrArray *steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuWalk, kiku_walk_free)

G_END_DECLS
