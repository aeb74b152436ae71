/* Lists the almost locked sets of a position. */

#include "logic/kiku-als-private.h"
#include "logic/kiku-sight-private.h"

typedef struct {
  const KikuPosition *position;
  guint max_size;
  GArray *sets[KIKU_MAX_SET_SIZE + 1]; /* of KikuAls, by size */
} Search;

/* Adds each of the @rest of the house to @als in turn. */
static void
extend (Search *search, const KikuAls *als, const guint16 *rest, guint n_rest)
{
  for (guint i = 0; i < n_rest; i++) {
    KikuDigitSet digits = als->digits | search->position->candidates[rest[i]];
    guint n_digits = kiku_digit_set_count (digits);
    KikuAls wider;

    if (n_digits > search->max_size + 1)
      continue;

    wider = (KikuAls){ als->house, als->size + 1, als->cells, digits };
    kiku_cell_set_add (&wider.cells, rest[i]);

    /* A set that lies in several houses is listed under the first. */
    if (n_digits == wider.size + 1 &&
        kiku_find_common_house (search->position, wider.cells) == als->house)
      g_array_append_val (search->sets[wider.size], wider);
    if (wider.size < search->max_size)
      extend (search, &wider, rest + i + 1, n_rest - i - 1);
  }
}

static void
search_house (Search *search, guint house)
{
  guint16 cells[9];
  guint n_cells = 0;

  KIKU_FOREACH_CELL (cell,
                     kiku_empty_in (search->position, kiku_house_cells (search->position, house)))
    cells[n_cells++] = cell;
  extend (search, &(KikuAls){ house }, cells, n_cells);
}

KikuAlsEntry
kiku_als_make_entry (const KikuAls *self, const KikuPosition *position)
{
  KikuAlsEntry entry = { *self };

  KIKU_FOREACH_DIGIT (digit, self->digits)
    entry.watchers[digit] = kiku_seeing_all (position, position->places[digit],
                                             kiku_als_get_places (self, position, digit));
  return entry;
}

GArray *
kiku_index_almost_locked (const KikuPosition *position, guint max_size, KikuCellSet near)
{
  Search search = { position, max_size };
  GArray *entries = g_array_sized_new (FALSE, FALSE, sizeof (KikuAlsEntry), 128);

  for (guint size = 1; size <= max_size; size++)
    search.sets[size] = g_array_new (FALSE, FALSE, sizeof (KikuAls));
  for (guint house = 0; house < position->puzzle->shape->n_houses; house++)
    if (kiku_cell_set_intersects (kiku_house_cells (position, house), near))
      search_house (&search, house);

  for (guint size = 1; size <= max_size; size++) {
    for (guint i = 0; i < search.sets[size]->len; i++) {
      KikuAlsEntry entry =
          kiku_als_make_entry (&g_array_index (search.sets[size], KikuAls, i), position);

      g_array_append_val (entries, entry);
    }
    g_array_unref (search.sets[size]);
  }
  return entries;
}
