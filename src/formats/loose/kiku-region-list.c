/* A cell is one number or two, as their count tells, from 0 if there is any and otherwise from 1.
 */

#include "formats/loose/kiku-region-list-private.h"

gboolean
kiku_read_region_list (const KikuList *list, guint side, guint *values)
{
  const guint n_cells = side * side;
  const guint width = list->tokens->len == n_cells ? 1 : 2;
  KikuCellSet seen = KIKU_NO_CELLS;
  guint base = 1;

  if (list->records->len != side || list->tokens->len != width * n_cells)
    return FALSE;
  for (guint i = 0; i < list->tokens->len; i++)
    base = MIN (base, kiku_list_get_token (list, i)->value);

  for (guint region = 0; region < side; region++) {
    const KikuRecord *record = kiku_list_get_record (list, region);

    for (guint i = 0; i + width <= record->n_tokens; i += width) {
      const KikuToken *token = kiku_list_get_token (list, record->first + i);
      guint64 cell = width == 1 ? token->value - base
                                : (guint64) (token->value - base) * side + token[1].value - base;

      if (cell >= n_cells)
        return FALSE;
      kiku_cell_set_add (&seen, cell);
      values[cell] = region + 1;
    }
  }
  return kiku_cell_set_count (seen) == n_cells;
}
