/* Floods each area from its first cell, so the cages come out in reading order. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-areas-private.h"
#include "formats/kiku-format-private.h"

static KikuCellSet
flood (const KikuAreas *self, guint first)
{
  KikuCellSet area = KIKU_NO_CELLS;
  KikuCellSet edge = kiku_cell_set_of (first);

  while (!kiku_cell_set_is_empty (edge)) {
    guint cell = kiku_cell_set_first (edge);

    kiku_cell_set_add (&area, cell);
    if (cell % 9 < 8 && self->joins_right[cell])
      kiku_cell_set_add (&edge, cell + 1);
    if (cell % 9 > 0 && self->joins_right[cell - 1])
      kiku_cell_set_add (&edge, cell - 1);
    if (cell < 72 && self->joins_below[cell])
      kiku_cell_set_add (&edge, cell + 9);
    if (cell >= 9 && self->joins_below[cell - 9])
      kiku_cell_set_add (&edge, cell - 9);
    edge = kiku_cell_set_difference (edge, area);
  }
  return area;
}

static gboolean
add_cage (const KikuAreas *self, KikuCellSet area, GArray *cages, GError **error)
{
  g_autofree char *name = NULL;
  guint n_sums = 0;
  guint sum = 0;

  KIKU_FOREACH_CELL (cell, area) {
    n_sums += self->sums[cell] != 0;
    sum = MAX (sum, self->sums[cell]);
  }
  if (n_sums == 1)
    return kiku_cages_append (cages, sum, area, error);

  name = kiku_shape_name_cell (kiku_shape_get_classic (), kiku_cell_set_first (area));
  return kiku_refuse (error,
                      n_sums == 0 ? _ ("the cage that starts at %s has no sum")
                                  : _ ("the cage that starts at %s has more than one sum"),
                      name);
}

KikuDocument *
kiku_areas_make_document (const KikuAreas *self, GError **error)
{
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (KikuCage));
  KikuCellSet caged = KIKU_NO_CELLS;

  for (guint cell = 0; cell < 81; cell++) {
    KikuCellSet area;

    if (kiku_cell_set_has (caged, cell))
      continue;
    area = flood (self, cell);
    if (!add_cage (self, area, cages, error))
      return NULL;
    caged = kiku_cell_set_union (caged, area);
  }
  return kiku_document_new_from_parts (kiku_shape_get_classic (), self->givens, cages);
}
