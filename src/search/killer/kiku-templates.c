/* Lists the templates of a board, and sifts a digit's list for those that still fit. */

#include "search/killer/kiku-overlay-private.h"

/* The ways to cross a band through given columns, one in each box, without repeating in a cage. */
typedef struct {
  guint len;
  KikuMarks items[6];
} Crossings;

/* A choice of a column in each box has a number, with a ternary digit for each. */
#define N_COLUMN_CHOICES 27

static const guint place_values[3] = { 1, 3, 9 };

static Crossings
list_crossings (const KikuCageMarks *cages, guint band, guint columns)
{
  static const guint8 row_orders[6][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 },
                                           { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };
  Crossings crossings = { 0 };

  for (guint order = 0; order < G_N_ELEMENTS (row_orders); order++) {
    KikuMarks marks = KIKU_NO_MARKS;
    KikuMarks repeated = KIKU_NO_MARKS;

    for (guint box = 0; box < 3; box++) {
      guint cell =
          (band * 3 + row_orders[order][box]) * 9 + box * 3 + columns / place_values[box] % 3;

      repeated |= marks & cages->around[cell];
      marks |= kiku_marks_of (cell) | cages->around[cell];
    }
    if (!kiku_marks_any (repeated))
      crossings.items[crossings.len++] = marks;
  }
  return crossings;
}

/* Moves each box's column round by one or, where @by_two has the box's bit, by two. */
static guint
turn_columns (guint columns, guint by_two)
{
  guint turned = 0;

  for (guint box = 0; box < 3; box++)
    turned += (columns / place_values[box] + 1 + (by_two >> box & 1)) % 3 * place_values[box];
  return turned;
}

static void
join_bands (GArray *templates,
            const Crossings *top,
            const Crossings *middle,
            const Crossings *bottom)
{
  KikuMarks joined[6 * 6 * 6];
  guint n_joined = 0;

  for (guint i = 0; i < top->len; i++) {
    for (guint j = 0; j < middle->len; j++) {
      KikuMarks upper = top->items[i] | middle->items[j];

      if (kiku_marks_any (top->items[i] & middle->items[j]))
        continue;
      for (guint k = 0; k < bottom->len; k++) {
        joined[n_joined] = upper | bottom->items[k];
        n_joined += !kiku_marks_any (upper & bottom->items[k]);
      }
    }
  }
  g_array_append_vals (templates, joined, n_joined);
}

/* Returns an array of KikuMarks, or NULL if there would be more than @limit. */
GArray *
kiku_list_templates (const KikuCageMarks *cages, guint limit)
{
  g_autoptr (GArray) templates = g_array_sized_new (FALSE, FALSE, sizeof (KikuMarks), limit);
  Crossings crossings[3][N_COLUMN_CHOICES];

  for (guint band = 0; band < 3; band++)
    for (guint columns = 0; columns < N_COLUMN_CHOICES; columns++)
      crossings[band][columns] = list_crossings (cages, band, columns);

  for (guint columns = 0; columns < N_COLUMN_CHOICES; columns++) {
    for (guint by_two = 0; by_two < 1U << 3; by_two++)
      join_bands (templates, &crossings[0][columns], &crossings[1][turn_columns (columns, by_two)],
                  &crossings[2][turn_columns (columns, ~by_two)]);
    if (templates->len > limit)
      return NULL;
  }
  return g_steal_pointer (&templates);
}

/* Copies the templates that fit into the spare room. Which do is unpredictable, so each is written,
 * and is written over unless it fits. */
static guint
copy_fitting (const KikuLayer *self)
{
  const KikuMarks *end = self->templates + self->n_templates;
  KikuMarks known = ~self->may | self->must;
  KikuMarks must = self->must;
  KikuMarks *copies = self->spare;
  gsize n_copies = 0;

#pragma GCC unroll 4
  for (const KikuMarks *next = self->templates; next < end; next++) {
    KikuMarks template = *next;

    copies[n_copies] = template;
    n_copies += kiku_marks_equal (template & known, must);
  }
  return n_copies;
}

/* Four at a time, so that the processor need not wait for each result in turn. */
static void
overlay_fitting (KikuLayer *self)
{
  const KikuMarks *next = self->spare;
  KikuMarks in_some = KIKU_NO_MARKS;
  KikuMarks in_all = ~KIKU_NO_MARKS;

  for (guint i = 0; i < self->n_fitting / 4; i++, next += 4) {
    in_some |= (next[0] | next[1]) | (next[2] | next[3]);
    in_all &= (next[0] & next[1]) & (next[2] & next[3]);
  }
  for (guint i = 0; i < self->n_fitting % 4; i++) {
    in_some |= next[i];
    in_all &= next[i];
  }
  self->may = self->sifted_may = in_some;
  self->must = self->sifted_must = in_all;
}

/* Narrows a layer to what its templates allow. Returns FALSE if none of them fits. */
gboolean
kiku_layer_sift (KikuLayer *self)
{
  if (kiku_marks_any (self->must & ~self->may))
    return FALSE;

  self->n_fitting = copy_fitting (self);
  overlay_fitting (self);

  /* Keeping a list only when it has shrunk by this much holds the lists within their room. */
  if (self->n_fitting * (KIKU_TEMPLATE_ROOM + 1) <= self->n_templates * KIKU_TEMPLATE_ROOM) {
    self->templates = self->spare;
    self->n_templates = self->n_fitting;
    self->spare += self->n_fitting;
  }
  return self->n_fitting > 0;
}
