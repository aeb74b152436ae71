/* Reading a layout. */

#include "generate/cages/kiku-cage-layout-private.h"

/* A cage with this many combinations says next to nothing at first sight, and more say no less. */
#define MANY_COMBINATIONS 4

KikuCellSet
kiku_cage_layout_get_singles (const KikuCageLayout *self, const KikuGenerator *generator)
{
  KikuCellSet caged = generator->tied;

  for (guint i = 0; i < self->n_cages; i++)
    caged = kiku_cell_set_union (caged, self->cages[i]);
  return kiku_cell_set_difference (generator->shape->all_cells,
                                   kiku_generator_add_images (generator, caged));
}

KikuCellSet
kiku_cage_layout_get_cage_at (const KikuCageLayout *self,
                              const KikuGenerator *generator,
                              guint cell)
{
  guint image = cell;

  do {
    for (guint i = 0; i < self->n_cages; i++) {
      if (kiku_cell_set_has (self->cages[i], image)) {
        KikuCellSet cage = self->cages[i];

        for (; image != cell; image = generator->moved[image])
          cage = kiku_generator_move (generator, cage);
        return cage;
      }
    }
    image = generator->moved[image];
  } while (image != cell);
  return kiku_generator_add_partner (generator, cell);
}

static guint
list_cages (const KikuCageLayout *self,
            const KikuGenerator *generator,
            KikuCage cages[KIKU_MAX_CELLS])
{
  KikuCellSet rest = generator->shape->all_cells;
  KikuCellSet starts = KIKU_NO_CELLS;
  KikuCellSet starting_at[KIKU_MAX_CELLS];
  guint n_cages = 0;

  for (guint i = 0; i < self->n_cages; i++) {
    KikuCellSet image = self->cages[i];

    for (guint start; !kiku_cell_set_has (starts, start = kiku_cell_set_first (image));) {
      kiku_cell_set_add (&starts, start);
      starting_at[start] = image;
      image = kiku_generator_move (generator, image);
    }
  }

  for (guint start; (start = kiku_cell_set_first (rest)) != KIKU_NO_CELL;) {
    KikuCage *cage = &cages[n_cages++];

    cage->cells = kiku_cell_set_has (starts, start) ? starting_at[start]
                                                    : kiku_generator_add_partner (generator, start);
    cage->sum = kiku_digit_set_sum (kiku_generator_get_digits (generator, cage->cells));
    rest = kiku_cell_set_difference (rest, cage->cells);
  }
  return n_cages;
}

guint
kiku_cage_layout_get_vagueness (const KikuCageLayout *self, const KikuGenerator *generator)
{
  KikuCage cages[KIKU_MAX_CELLS];
  guint n_cages = list_cages (self, generator, cages);
  KikuDigitSet too_big = KIKU_ALL_DIGITS & ~generator->shape->digits;
  guint vagueness = 0;

  for (guint i = 0; i < n_cages; i++) {
    KikuDigitSet combinations[KIKU_MAX_COMBINATIONS];
    guint size = kiku_cell_set_count (cages[i].cells);
    guint n_combinations = kiku_list_combinations (cages[i].sum, size, 0, too_big, combinations);

    vagueness += size * MIN (n_combinations, MANY_COMBINATIONS);
  }
  return vagueness;
}

KikuPuzzle *
kiku_cage_layout_to_puzzle (const KikuCageLayout *self, const KikuGenerator *generator)
{
  KikuCage cages[KIKU_MAX_CELLS];
  guint n_cages = list_cages (self, generator, cages);

  return kiku_puzzle_new (generator->shape, NULL, cages, n_cages);
}
