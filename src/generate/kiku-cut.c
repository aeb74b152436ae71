/* A cage starts in the tightest corner left, so that few cells are stranded, and grows at random to
 * a size drawn from its level's mix. */

#include "generate/kiku-cut-private.h"

#define MAX_SIZE 7

typedef struct {
  guint largest;
  guint shares[MAX_SIZE + 1]; /* of each size, in hundredths */
} Mix;

static const Mix mixes[] = {
  [KIKU_LEVEL_EASY] = { 4, { [2] = 62, 30, 8 } },
  [KIKU_LEVEL_MEDIUM] = { 5, { [2] = 48, 34, 15, 3 } },
  [KIKU_LEVEL_HARD] = { 6, { [2] = 30, 36, 23, 9, 2 } },
  [KIKU_LEVEL_EXPERT] = { 7, { [2] = 22, 33, 26, 13, 4, 2 } },
};

KikuCellSet
kiku_get_border (const KikuShape *shape, KikuCellSet cells)
{
  static const int sides[4][2] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  KikuCellSet border = KIKU_NO_CELLS;

  KIKU_FOREACH_CELL (cell, cells) {
    for (guint side = 0; side < G_N_ELEMENTS (sides); side++) {
      guint next = kiku_shape_get_neighbour (shape, cell, sides[side][0], sides[side][1]);

      if (next != KIKU_NO_CELL)
        kiku_cell_set_add (&border, next);
    }
  }
  return kiku_cell_set_difference (border, cells);
}

guint
kiku_draft_pick_cell (KikuDraft *self, KikuCellSet cells)
{
  for (guint skip = kiku_random_below (&self->random, kiku_cell_set_count (cells)); skip > 0;
       skip--)
    kiku_cell_set_pop (&cells);
  return kiku_cell_set_first (cells);
}

/* Adds @cell to @cage, with its partner if it is in a tie. */
static KikuCellSet
extend (const KikuDraft *self, KikuCellSet cage, guint cell)
{
  for (guint i = 0; i < self->n_ties; i++)
    for (guint pair = 0; pair < 2; pair++)
      if (kiku_cell_set_has (self->ties[i].pairs[pair], cell))
        return kiku_cell_set_union (cage, self->ties[i].pairs[pair]);
  return kiku_cell_set_union (cage, kiku_cell_set_of (cell));
}

static gboolean
is_allowed (const KikuDraft *self, KikuCellSet cage, guint largest)
{
  KikuDigitSet digits = 0;
  guint size = 0;

  KIKU_FOREACH_CELL (cell, cage) {
    digits |= kiku_digit_set_of (self->solution[cell]);
    size++;
  }
  if (size > largest || kiku_digit_set_count (digits) < size)
    return FALSE;

  for (guint grid = 0; grid < self->shape->n_grids; grid++)
    if (kiku_cell_set_is_subset (cage, self->shape->grids[grid].cell_set))
      return TRUE;
  return FALSE;
}

static guint
pick_size (KikuDraft *self)
{
  guint draw = kiku_random_below (&self->random, 100);
  guint size = 0;

  while (draw >= mixes[self->level].shares[size])
    draw -= mixes[self->level].shares[size++];
  return size;
}

static guint
pick_tightest (KikuDraft *self, KikuCellSet cells)
{
  KikuCellSet by_room[5] = { 0 };
  guint room = 0;

  KIKU_FOREACH_CELL (cell, cells) {
    KikuCellSet border = kiku_get_border (self->shape, kiku_cell_set_of (cell));

    kiku_cell_set_add (&by_room[kiku_cell_set_count (kiku_cell_set_intersection (border, cells))],
                       cell);
  }
  while (kiku_cell_set_is_empty (by_room[room]))
    room++;
  return kiku_draft_pick_cell (self, by_room[room]);
}

static KikuCellSet
grow (KikuDraft *self, KikuCellSet open)
{
  guint size = pick_size (self);
  KikuCellSet cage = extend (self, KIKU_NO_CELLS, pick_tightest (self, open));

  for (;;) {
    KikuCellSet choices = KIKU_NO_CELLS;

    KIKU_FOREACH_CELL (cell, kiku_cell_set_intersection (kiku_get_border (self->shape, cage), open))
      if (is_allowed (self, extend (self, cage, cell), size))
        kiku_cell_set_add (&choices, cell);
    if (kiku_cell_set_is_empty (choices))
      return cage;
    cage = extend (self, cage, kiku_draft_pick_cell (self, choices));
  }
}

/* Gives a stranded cell to the first of the smallest cages beside it that can take it. */
static void
adopt (const KikuDraft *self, KikuLayout *layout, KikuCellSet stray)
{
  KikuCellSet border = kiku_get_border (self->shape, stray);

  for (guint size = 3; size <= mixes[self->level].largest; size++) {
    for (KikuCellSet *cage = layout->cages; cage < layout->cages + layout->n_cages; cage++) {
      if (kiku_cell_set_intersects (*cage, border) &&
          is_allowed (self, kiku_cell_set_union (*cage, stray), size)) {
        *cage = kiku_cell_set_union (*cage, stray);
        return;
      }
    }
  }
}

void
kiku_draft_cut (KikuDraft *self, KikuCellSet cells, KikuLayout *layout)
{
  while (!kiku_cell_set_is_empty (cells)) {
    KikuCellSet cage = grow (self, cells);

    cells = kiku_cell_set_difference (cells, cage);
    if (kiku_cell_set_count (cage) > 1)
      layout->cages[layout->n_cages++] = cage;
    else
      adopt (self, layout, cage);
  }
}
