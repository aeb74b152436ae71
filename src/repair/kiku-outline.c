/* Compares givens and cages with their images, by hashes that cancel where the two agree. */

#include "core/kiku-puzzle-private.h"
#include "repair/kiku-outline-private.h"

/* Spreads every bit over the whole word. */
static guint64
scramble (guint64 value)
{
  for (guint round = 0; round < 3; round++) {
    value = (value + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    value ^= value >> 32;
  }
  return value;
}

/* A windmill is not its own reflection, so the image may be KIKU_NO_CELL. */
static guint
find_image (const KikuShape *shape, guint cell, guint which)
{
  guint row = shape->cells[cell].row;
  guint column = shape->cells[cell].column;
  guint last = shape->size - 1;
  const guint images[KIKU_N_IMAGES] = {
    shape->canvas[last - row][last - column], shape->canvas[row][last - column],
    shape->canvas[last - row][column],        shape->canvas[column][row],
    shape->canvas[last - column][last - row],
  };

  return images[which];
}

void
kiku_outline_add_given (KikuOutline *self, const KikuShape *shape, guint cell, int times)
{
  guint box = cell / 27 * 3 + cell % 9 / 3;

  self->n_givens += times;
  self->boxes += (scramble (box) - scramble (shape->n_cells == 81 ? (box + 1) % 9 : G_MAXUINT)) *
                 (guint64) times;
  for (guint i = 0; i < KIKU_N_IMAGES; i++)
    self->givens[i] += (scramble (cell) - scramble (find_image (shape, cell, i))) * (guint64) times;
}

void
kiku_outline_add_cage (KikuOutline *self, const KikuShape *shape, const KikuCage *cage, int times)
{
  guint64 images[KIKU_N_IMAGES] = { 0 };
  guint64 own = 0;

  KIKU_FOREACH_CELL (cell, cage->cells) {
    own += scramble (cell);
    for (guint i = 0; i < KIKU_N_IMAGES; i++)
      images[i] += scramble (find_image (shape, cell, i));
    self->n_caged += times;
  }
  for (guint i = 0; i < KIKU_N_IMAGES; i++)
    self->cages[i] += (scramble (own) - scramble (images[i])) * (guint64) times;
  self->total += (gint64) cage->sum * times;
}

KikuOutline
kiku_outline_of (const KikuPuzzle *puzzle)
{
  KikuOutline outline = { 0 };

  for (guint cell = 0; cell < puzzle->shape->n_cells; cell++)
    if (puzzle->givens[cell] != 0)
      kiku_outline_add_given (&outline, puzzle->shape, cell, 1);
  for (guint cage = 0; cage < puzzle->n_cages; cage++)
    kiku_outline_add_cage (&outline, puzzle->shape, &puzzle->cages[cage], 1);
  return outline;
}

KikuCellSet
kiku_outline_find_orbit (const KikuOutline *self, const KikuShape *shape, guint cell)
{
  KikuCellSet orbit = kiku_cell_set_of (cell);

  for (guint i = 0; i < KIKU_N_IMAGES; i++)
    if (self->givens[i] == 0 && find_image (shape, cell, i) != KIKU_NO_CELL)
      kiku_cell_set_add (&orbit, find_image (shape, cell, i));
  return orbit;
}

guint
kiku_find_gap_in_symmetry (const KikuPuzzle *puzzle, KikuCellSet cells)
{
  KikuOutline outline = kiku_outline_of (puzzle);
  KikuCellSet gaps = KIKU_NO_CELLS;

  if (kiku_is_symmetric (outline.givens))
    return KIKU_NO_CELL;

  KIKU_FOREACH_CELL (cell, cells) {
    KikuOutline filled = outline;

    kiku_outline_add_given (&filled, puzzle->shape, cell, 1);
    if (kiku_is_symmetric (filled.givens))
      kiku_cell_set_add (&gaps, cell);
  }
  return kiku_cell_set_count (gaps) == 1 ? kiku_cell_set_first (gaps) : KIKU_NO_CELL;
}
