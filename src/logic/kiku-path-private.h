/* How the solver makes a path. */

#pragma once

#include "logic/kiku-path.h"

G_BEGIN_DECLS

/* Takes @steps, an array that owns its deductions. */
KikuPath *kiku_path_new (GPtrArray *steps, gboolean solved);

G_END_DECLS
