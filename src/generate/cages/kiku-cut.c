/* Cuts cells into cages. Each starts in the tightest corner left, so that few cells are stranded,
 * and grows at random to a size drawn from its level's mix. */

#include "generate/cages/kiku-cage-layout-private.h"

/* Adds @cell to @cage, with its partner if it is tied. A cage that has a cell on the axis takes in
 * its own images. */
static KikuCellSet
extend (const KikuGenerator *generator, KikuCellSet cage, guint cell)
{
  cage = kiku_cell_set_union (cage, kiku_generator_add_partner (generator, cell));
  if (kiku_cell_set_intersects (cage, generator->axis))
    return kiku_generator_add_images (generator, cage);
  return cage;
}

static gboolean
is_allowed (const KikuGenerator *generator, KikuCellSet cage, guint largest)
{
  const KikuShape *shape = generator->shape;
  guint size = kiku_cell_set_count (cage);
  KikuCellSet image = cage;

  if (size > largest)
    return FALSE;

  do {
    if (kiku_digit_set_count (kiku_generator_get_digits (generator, image)) < size)
      return FALSE;
    image = kiku_generator_move (generator, image);
  } while (!kiku_cell_set_intersects (image, cage));
  if (!kiku_cell_set_equal (image, cage))
    return FALSE;

  for (guint grid = 0; grid < shape->n_grids; grid++)
    if (kiku_cell_set_is_subset (cage, shape->grids[grid].cell_set))
      return TRUE;
  return FALSE;
}

static guint
pick_size (KikuGenerator *generator, const KikuCageMix *mix)
{
  guint draw = kiku_random_below (&generator->random, 100);
  guint size = 0;

  while (draw >= mix->shares[size])
    draw -= mix->shares[size++];
  return size;
}

/* One of the cells that have the fewest others beside them. */
static guint
pick_tightest (KikuGenerator *generator, KikuCellSet cells)
{
  KikuCellSet by_room[5] = { 0 };
  guint room = 0;

  KIKU_FOREACH_CELL (cell, cells) {
    const guint16 *beside = generator->shape->cells[cell].beside;
    guint count = 0;

    for (guint side = 0; side < 4; side++)
      count += (beside[side] != cell) & kiku_cell_set_has (cells, beside[side]);
    kiku_cell_set_add (&by_room[count], cell);
  }
  while (kiku_cell_set_is_empty (by_room[room]))
    room++;
  return kiku_random_pick (&generator->random, by_room[room]);
}

static KikuCellSet
grow (KikuGenerator *generator, KikuCellSet open, guint start, guint size)
{
  KikuCellSet cage = extend (generator, KIKU_NO_CELLS, start);

  while (kiku_cell_set_count (cage) < size) {
    KikuCellSet choices = KIKU_NO_CELLS;

    KIKU_FOREACH_CELL (
        cell, kiku_cell_set_intersection (kiku_shape_get_border (generator->shape, cage), open))
      if (is_allowed (generator, extend (generator, cage, cell), size))
        kiku_cell_set_add (&choices, cell);
    if (kiku_cell_set_is_empty (choices))
      break;
    cage = extend (generator, cage, kiku_random_pick (&generator->random, choices));
  }
  return cage;
}

/* Gives a stranded cell to the cage beside it that stays smallest, if any can take it. */
static void
adopt (KikuCageLayout *self, const KikuGenerator *generator, guint largest, guint stray)
{
  KikuCellSet strays = kiku_generator_add_images (generator, kiku_cell_set_of (stray));
  KikuCellSet best = KIKU_NO_CELLS;
  KikuCellSet *taker = NULL;

  KIKU_FOREACH_CELL (cell, strays) {
    KikuCellSet border = kiku_shape_get_border (generator->shape, kiku_cell_set_of (cell));

    for (KikuCellSet *cage = self->cages; cage < self->cages + self->n_cages; cage++) {
      if (kiku_cell_set_intersects (*cage, border) &&
          is_allowed (generator, extend (generator, *cage, cell), largest)) {
        best = extend (generator, *cage, cell);
        largest = kiku_cell_set_count (best) - 1;
        taker = cage;
      }
    }
  }
  if (taker != NULL)
    *taker = best;
}

void
kiku_cage_layout_cut (KikuCageLayout *self,
                      KikuGenerator *generator,
                      const KikuCageMix *mix,
                      KikuCellSet cells)
{
  while (!kiku_cell_set_is_empty (cells)) {
    /* A cage on the axis needs the most room, and grows on both sides to an odd size. */
    guint on_axis = kiku_cell_set_first (kiku_cell_set_intersection (cells, generator->axis));
    guint start = on_axis != KIKU_NO_CELL ? on_axis : pick_tightest (generator, cells);
    guint size = pick_size (generator, mix) | (on_axis != KIKU_NO_CELL);
    KikuCellSet cage = grow (generator, cells, start, MIN (size, mix->largest));

    cells = kiku_cell_set_difference (cells, kiku_generator_add_images (generator, cage));
    if (kiku_cell_set_count (cage) > 1)
      self->cages[self->n_cages++] = cage;
    else
      adopt (self, generator, mix->largest, start);
  }
}
