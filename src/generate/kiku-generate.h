/* Making puzzles. A recipe gives the same puzzle on every machine and in every release;
 * docs/generation.md says how. */

#pragma once

#include "core/kiku-puzzle.h"
#include "generate/kiku-recipe.h"

G_BEGIN_DECLS

KIKU_API KikuPuzzle *kiku_generate (const KikuRecipe *recipe,
                                    GCancellable *cancellable,
                                    GError **error);

G_END_DECLS
