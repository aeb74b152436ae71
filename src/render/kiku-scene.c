/* Building a scene. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "render/kiku-layout.h"
#include "render/kiku-scene.h"

const char *
kiku_colour_get_name (guint colour)
{
  static const char *const names[KIKU_N_COLOURS] = {
    N_ ("blue"), N_ ("orange"), N_ ("green"), N_ ("pink"), N_ ("yellow"), N_ ("purple"),
  };

  g_return_val_if_fail (colour >= 1 && colour <= KIKU_N_COLOURS, NULL);

  return _ (names[colour - 1]);
}

void
kiku_scene_init (KikuScene *self, const KikuPuzzle *puzzle)
{
  *self = (KikuScene){ .puzzle = puzzle, .hidden_cage = KIKU_NO_CAGE };
  kiku_scene_fill (self, kiku_puzzle_get_givens (puzzle), KIKU_INK_GIVEN);
}

void
kiku_scene_fill (KikuScene *self, const guint8 *digits, KikuInk ink)
{
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++) {
    if (self->cells[cell].digit == 0 && digits[cell] != 0) {
      self->cells[cell].digit = digits[cell];
      self->cells[cell].ink = ink;
    }
  }
}

void
kiku_scene_mark (KikuScene *self, KikuCellSet cells, KikuCues cues)
{
  KIKU_FOREACH_CELL (cell, cells)
    self->cells[cell].cues |= cues;
}

void
kiku_scene_add_area (KikuScene *self, KikuCellSet cells)
{
  const KikuShape *shape = kiku_puzzle_peek_shape (self->puzzle);

  kiku_scene_mark (self, cells, KIKU_CUE_AREA);
  KIKU_FOREACH_CELL (cell, cells) {
    for (guint side = 0; side < KIKU_N_SIDES; side++) {
      guint other =
          kiku_shape_get_neighbour (shape, cell, kiku_sides[side].down, kiku_sides[side].right);

      if (other == KIKU_NO_CELL || !kiku_cell_set_has (cells, other))
        self->cells[cell].area_sides |= 1 << side;
    }
  }
}

void
kiku_scene_set_links (KikuScene *self, const KikuLink *links, guint n_links)
{
  self->links = links;
  self->n_links = n_links;
  for (guint i = 0; i < n_links; i++) {
    self->cells[links[i].from.cell].notes |= kiku_digit_set_of (links[i].from.digit);
    self->cells[links[i].to.cell].notes |= kiku_digit_set_of (links[i].to.digit);
  }
}

KikuCellSet
kiku_scene_find (const KikuScene *self, KikuCues cues)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    if (self->cells[cell].cues & cues)
      kiku_cell_set_add (&cells, cell);
  return cells;
}
