/* The four kinds of puzzle: each shape, with and without cages. */

#pragma once

#include "core/kiku-shape.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_KIND_CLASSIC,
  KIKU_KIND_KILLER,
  KIKU_KIND_SAMURAI,
  KIKU_KIND_KILLER_SAMURAI,
} KikuKind;

/* How many kinds this header knows. A later library may return others. */
#define KIKU_N_KINDS 4

KIKU_API KikuKind kiku_kind_for_shape (const KikuShape *shape, gboolean has_cages);
KIKU_API gboolean kiku_kind_from_id (const char *id, KikuKind *kind, GError **error);
KIKU_API const char *kiku_kind_get_id (KikuKind kind);
KIKU_API const char *kiku_kind_get_name (KikuKind kind);
KIKU_API const KikuShape *kiku_kind_get_shape (KikuKind kind);
KIKU_API gboolean kiku_kind_has_cages (KikuKind kind);

G_END_DECLS
