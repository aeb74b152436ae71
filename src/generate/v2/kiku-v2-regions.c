/* Draws a jigsaw's regions. They start as the boxes, and two that touch swap a cell at a time, in
 * every image at once, so they keep their size and the symmetry. A region must stay in one piece
 * and keep a 2×2 block, which rules out snakes. */

#include "generate/v2/kiku-v2-private.h"

#define N_ROUNDS 240
#define MAX_SQUARES 1

/* How many sides the cells of a region share: in a 3×3 square, and in the loosest with a block. */
#define SQUARE_JOINS 12
#define FEWEST_JOINS 9

typedef struct {
  char of[81 + 1];
} Regions;

/* The sides that cells share in the region of @start, or 0 if it is in pieces. */
static guint
count_joins (const Regions *self, const KikuShape *shape, guint start)
{
  KikuCellSet seen = kiku_cell_set_of (start);
  guint piece[9] = { start };
  guint n_cells = 1;
  guint n_sides = 0;

  for (guint i = 0; i < n_cells; i++) {
    for (guint side = 0; side < 4; side++) {
      guint next = shape->cells[piece[i]].beside[side];

      if (next == piece[i] || self->of[next] != self->of[start])
        continue;
      n_sides++;
      if (!kiku_cell_set_has (seen, next))
        piece[n_cells++] = next;
      kiku_cell_set_add (&seen, next);
    }
  }
  return n_cells == 9 ? n_sides / 2 : 0;
}

/* The cells of the region @own that lie beside the region @other. */
static KikuCellSet
find_edge (const Regions *self, const KikuShape *shape, char own, char other)
{
  KikuCellSet edge = KIKU_NO_CELLS;

  for (guint cell = 0; cell < 81; cell++)
    for (guint side = 0; side < 4 && self->of[cell] == own; side++)
      if (self->of[shape->cells[cell].beside[side]] == other)
        kiku_cell_set_add (&edge, cell);
  return edge;
}

static void
try_swapping (Regions *self, const KikuGenerator *generator, guint one, guint other)
{
  KikuCellSet images = kiku_generator_add_images (generator, kiku_cell_set_of (one));
  Regions swapped = *self;

  if (kiku_cell_set_has (images, other) || kiku_cell_set_has (generator->axis, one) ||
      kiku_cell_set_has (generator->axis, other))
    return;

  for (guint n = kiku_cell_set_count (images); n > 0; n--) {
    swapped.of[one] = self->of[other];
    swapped.of[other] = self->of[one];
    one = generator->moved[one];
    other = generator->moved[other];
  }
  if (count_joins (&swapped, generator->shape, one) >= FEWEST_JOINS &&
      count_joins (&swapped, generator->shape, other) >= FEWEST_JOINS)
    *self = swapped;
}

KikuShape *
kiku_v2_draw_regions (KikuGenerator *self)
{
  Regions regions = { 0 };
  guint n_square_cells = 0;

  for (guint cell = 0; cell < 81; cell++)
    regions.of[cell] = (char) ('1' + cell / 27 * 3 + cell % 9 / 3);

  for (guint round = 0; round < N_ROUNDS; round++) {
    guint cell = kiku_random_below (&self->random, 81);
    guint next = self->shape->cells[cell].beside[kiku_random_below (&self->random, 4)];

    if (regions.of[next] != regions.of[cell]) {
      KikuCellSet edge = find_edge (&regions, self->shape, regions.of[next], regions.of[cell]);

      try_swapping (&regions, self, cell, kiku_random_pick (&self->random, edge));
    }
  }

  for (guint cell = 0; cell < 81; cell++)
    n_square_cells += count_joins (&regions, self->shape, cell) == SQUARE_JOINS;
  if (n_square_cells > 9 * MAX_SQUARES)
    return NULL;
  return kiku_shape_new (KIKU_GRID_LAYOUT_9X9, KIKU_EXTRAS_NONE, regions.of, NULL);
}
