/* A strategy looks for one technique. It reads a position, changes nothing, and tells a finder
 * what it sees. Strategies never change, so threads share them freely. */

#pragma once

#include "core/kiku-position.h"
#include "logic/kiku-marks.h"

G_BEGIN_DECLS

typedef struct _KikuStrategy KikuStrategy;

/* Builds the deductions that a strategy finds. It lasts for one call of the strategy. */
typedef struct _KikuFinder KikuFinder;

/**
 * KikuStrategyFunc:
 * @user_data: (closure): what was given to kiku_strategy_new()
 *
 * Describes each deduction to @finder, ending each with kiku_finder_report().
 */
typedef void (*KikuStrategyFunc) (KikuFinder *finder,
                                  const KikuPosition *position,
                                  gpointer user_data);

#define KIKU_TYPE_STRATEGY (kiku_strategy_get_type ())

KIKU_API GType kiku_strategy_get_type (void);

KIKU_API const KikuStrategy *const *kiku_strategy_get_built_in (guint *n_strategies);
KIKU_API const KikuStrategy *kiku_strategy_from_id (const char *id, GError **error);

KIKU_API KikuStrategy *kiku_strategy_new (const char *id,
                                          const char *name,
                                          double rating,
                                          KikuStrategyFunc func,
                                          gpointer user_data,
                                          GDestroyNotify destroy);
KIKU_API KikuStrategy *kiku_strategy_ref (const KikuStrategy *self);
KIKU_API void kiku_strategy_unref (KikuStrategy *self);

KIKU_API const char *kiku_strategy_get_id (const KikuStrategy *self);
KIKU_API const char *kiku_strategy_get_name (const KikuStrategy *self);
KIKU_API double kiku_strategy_get_rating (const KikuStrategy *self);

KIKU_API void kiku_finder_place (KikuFinder *self, guint cell, guint digit);
KIKU_API void kiku_finder_eliminate (KikuFinder *self, guint cell, KikuDigitSet digits);
KIKU_API void kiku_finder_mark (KikuFinder *self,
                                KikuMarkKind kind,
                                KikuRole role,
                                guint index,
                                guint digit);
KIKU_API void kiku_finder_link (KikuFinder *self,
                                guint from_cell,
                                guint from_digit,
                                guint to_cell,
                                guint to_digit,
                                gboolean strong);
KIKU_API void kiku_finder_report (KikuFinder *self, const char *explanation);
KIKU_API gboolean kiku_finder_is_done (const KikuFinder *self);
KIKU_API gboolean kiku_finder_knows_unique (const KikuFinder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuStrategy, kiku_strategy_unref)

G_END_DECLS
