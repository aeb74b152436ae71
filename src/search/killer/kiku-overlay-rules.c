/* What the layers of an overlay tell one another: a cell has one digit, and a cage has the digits
 * of one combination. Each rule acts on the whole board at once, and returns where it is broken. */

#include "search/killer/kiku-sift-private.h"

#define SHORT_LIST 100

static KikuMarks
apply_cells (KikuOverlay *self)
{
  KikuMarks taken = KIKU_NO_MARKS;
  KikuMarks taken_twice = KIKU_NO_MARKS;
  KikuMarks once = KIKU_NO_MARKS;
  KikuMarks twice = KIKU_NO_MARKS;

  for (const KikuLayer *layer = self->layers; layer < self->layers + 9; layer++) {
    taken_twice |= taken & layer->must;
    taken |= layer->must & KIKU_CELL_MARKS;
  }
  for (KikuLayer *layer = self->layers; layer < self->layers + 9; layer++) {
    layer->may &= ~taken | layer->must;
    twice |= once & layer->may;
    once |= layer->may;
  }
  for (KikuLayer *layer = self->layers; layer < self->layers + 9; layer++)
    layer->must |= layer->may & ~twice & KIKU_CELL_MARKS;

  return (taken_twice | ~once) & KIKU_CELL_MARKS;
}

/* How many registers a KikuCageSets fills. */
#define N_PARTS (KIKU_MAX_COMBINATIONS / (2 * SETS_AT_ONCE))

/* The cages of any of the @words, as marks, among others that mean nothing. */
static inline KikuMarks
unite_cages (Words words)
{
  KikuMarks two = unite_sets (words);

  return two | (KikuMarks){ two[1], two[0] };
}

/* A combination is lost if it has a digit that its cage may not, or lacks one that it must. */
static KikuMarks
drop_combinations (KikuOverlay *self, const KikuCageMarks *cages)
{
  Words *allowing = (Words *) self->allowing;
  Words possible = { 0 };

#pragma GCC unroll 9
  for (guint digit = 0; digit < 9; digit++) {
    const Words *holding = (const Words *) cages->holding[digit];
    guint64 may = self->layers[digit].may[1];
    guint64 must = self->layers[digit].must[1];

#pragma GCC unroll 6
    for (guint i = 0; i < N_PARTS; i++)
      allowing[i] &= (holding[i] & may) | ~(holding[i] | must);
  }
  for (guint i = 0; i < N_PARTS; i++)
    possible |= allowing[i];
  return cages->all & ~unite_cages (possible);
}

static void
apply_combinations (KikuOverlay *self, const KikuCageMarks *cages)
{
  const Words *allowing = (const Words *) self->allowing;

#pragma GCC unroll 9
  for (guint digit = 0; digit < 9; digit++) {
    const Words *holding = (const Words *) cages->holding[digit];
    Words with = { 0 };
    Words without = { 0 };

#pragma GCC unroll 6
    for (guint i = 0; i < N_PARTS; i++) {
      with |= allowing[i] & holding[i];
      without |= allowing[i] & ~holding[i];
    }
    self->layers[digit].may &= unite_cages (with) | KIKU_CELL_MARKS;
    self->layers[digit].must |= cages->all & ~unite_cages (without);
  }
}

/* A bit for each layer to sift next: those that have changed, except any with a far longer list
 * than another's. A conflict may yet spare the trouble of that. */
static guint
find_due (const KikuOverlay *self)
{
  guint shortest = G_MAXUINT / 4;
  guint due = 0;

#pragma GCC unroll 9
  for (guint digit = 0; digit < 9; digit++) {
    const KikuLayer *layer = &self->layers[digit];
    guint has_changed = !kiku_marks_equal (find_settled (layer), layer->settled);

    due |= has_changed << digit;
    shortest = MIN (shortest, layer->n_templates | (has_changed - 1));
  }
#pragma GCC unroll 9
  for (guint digit = 0; digit < 9; digit++)
    due &= ~((guint) (self->layers[digit].n_templates > 2 * shortest + SHORT_LIST) << digit);
  return due;
}

/* Applies the rules and sifts the layers until nothing changes. Returns FALSE on a conflict, with
 * the cells or cages that are @broken: none, if a layer has run out of templates. */
gboolean
KIKU_THIS_BUILD (kiku_overlay_propagate) (KikuOverlay *self,
                                          const KikuCageMarks *cages,
                                          KikuMarks *broken)
{
  for (;;) {
    guint due;

    *broken = apply_cells (self);
    if (!kiku_marks_any (*broken))
      *broken = drop_combinations (self, cages);
    if (kiku_marks_any (*broken))
      return FALSE;
    apply_combinations (self, cages);

    due = find_due (self);
    if (due == 0)
      return TRUE;
    KIKU_FOREACH_BIT (digit, due)
      if (!sift (&self->layers[digit]))
        return FALSE;
  }
}
