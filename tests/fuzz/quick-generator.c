/* Takes the place of the library's generator when a target is linked. A real puzzle would cost as
 * much as thousands of inputs, and the readers need only one of the right kind. */

#include "fuzz/fuzz.h"

KikuPuzzle *
kiku_generate (const KikuRecipe *recipe, GCancellable *cancellable, GError **error)
{
  KikuKind kind = kiku_recipe_get_kind (recipe);
  KikuCage cage = { .sum = 1, .cells = kiku_cell_set_of (0) };

  return kiku_puzzle_new (kiku_kind_get_shape (kind), NULL, &cage, kiku_kind_has_cages (kind));
}
