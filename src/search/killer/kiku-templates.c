/* Lists the templates of a board. */

#include "search/killer/kiku-overlay-private.h"

/* A way to place a digit in the three rows of a band. */
typedef struct {
  KikuMarks marks;
  guint64 houses;
} Crossing;

/* A band's crossings through the same three columns. */
typedef struct {
  guint len;
  Crossing items[6];
} Crossings;

#define ALL_COLUMNS 0x1ff
#define N_COLUMN_TRIPLES 84

typedef struct {
  Crossing cells[KIKU_FIRST_CAGE_MARK];
  guint16 triples[N_COLUMN_TRIPLES]; /* every set of three columns */
  guint8 numbers[ALL_COLUMNS + 1];   /* and the way back */
  Crossings bands[3][N_COLUMN_TRIPLES];
} Lister;

static inline gboolean
clash (const Crossing *a, const Crossing *b)
{
  return kiku_marks_any (a->marks & b->marks) | ((a->houses & b->houses) != 0);
}

static inline Crossing
join (const Crossing *a, const Crossing *b)
{
  return (Crossing){ a->marks | b->marks, a->houses | b->houses };
}

/* Takes @so_far on from @row down to the end of its band, through the @columns that are left. */
static void
list_crossings (const Lister *self, guint row, guint columns, Crossing so_far, Crossings *list)
{
  if (columns == 0)
    list->items[list->len++] = so_far;

  KIKU_FOREACH_BIT (column, columns) {
    const Crossing *cell = &self->cells[row * 9 + column];

    if (!clash (&so_far, cell))
      list_crossings (self, row + 1, columns ^ 1U << column, join (&so_far, cell), list);
  }
}

static Lister *
lister_new (const KikuShape *shape, const KikuCageMarks *cages)
{
  Lister *self = g_new0 (Lister, 1);
  guint n_triples = 0;

  for (guint cell = 0; cell < shape->n_cells; cell++) {
    self->cells[cell].marks = kiku_marks_of (cell) | cages->around[cell];
    for (guint i = 0; i < shape->cells[cell].n_houses; i++)
      self->cells[cell].houses |= G_GUINT64_CONSTANT (1) << shape->cells[cell].houses[i];
  }

  for (guint columns = 0; columns <= ALL_COLUMNS; columns++) {
    if (kiku_count_values (columns) != 3)
      continue;
    for (guint band = 0; band < 3; band++)
      list_crossings (self, band * 3, columns, (Crossing){ 0 }, &self->bands[band][n_triples]);
    self->numbers[columns] = n_triples;
    self->triples[n_triples++] = columns;
  }
  return self;
}

/* Nine cells that repeat in no house reach every row, column and box, but may miss an extra house.
 * So a template must be seen to have @all_houses. */
static void
join_bands (GArray *templates,
            guint64 all_houses,
            const Crossings *top,
            const Crossings *middle,
            const Crossings *bottom)
{
  KikuMarks joined[6 * 6 * 6];
  guint n_joined = 0;

  for (guint i = 0; i < top->len; i++) {
    for (guint j = 0; j < middle->len; j++) {
      Crossing upper = join (&top->items[i], &middle->items[j]);

      if (clash (&top->items[i], &middle->items[j]))
        continue;
      for (const Crossing *lower = bottom->items; lower < bottom->items + bottom->len; lower++) {
        joined[n_joined] = upper.marks | lower->marks;
        n_joined += !kiku_marks_any (upper.marks & lower->marks) &
                    ((upper.houses ^ lower->houses) == all_houses);
      }
    }
  }
  g_array_append_vals (templates, joined, n_joined);
}

/* Returns an array of KikuMarks, or NULL if there would be more than @limit. */
GArray *
kiku_list_templates (const KikuShape *shape, const KikuCageMarks *cages, guint limit)
{
  g_autoptr (GArray) templates = g_array_sized_new (FALSE, FALSE, sizeof (KikuMarks), limit);
  g_autofree Lister *self = lister_new (shape, cages);
  guint64 all_houses = (G_GUINT64_CONSTANT (1) << shape->n_houses) - 1;

  for (guint top = 0; top < N_COLUMN_TRIPLES; top++) {
    for (guint middle = 0; middle < N_COLUMN_TRIPLES && self->bands[0][top].len > 0; middle++) {
      guint rest = ALL_COLUMNS ^ self->triples[top] ^ self->triples[middle];

      if ((self->triples[top] & self->triples[middle]) == 0)
        join_bands (templates, all_houses, &self->bands[0][top], &self->bands[1][middle],
                    &self->bands[2][self->numbers[rest]]);
    }
    if (templates->len > limit)
      return NULL;
  }
  return g_steal_pointer (&templates);
}
