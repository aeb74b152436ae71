/* The table flows down columns. An entry is a sum with its combinations, and is never split; a
 * heading opens each size and each column. Measuring and painting follow the same flow. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "render/kiku-figures.h"
#include "render/kiku-sum-table.h"

/* In ems. */
#define COLUMN 17.0
#define COLUMN_GAP 1.2
#define SUM_WIDTH 1.2
#define SUM_GAP 0.9
#define FIGURE 0.6
#define SPACE 0.65
#define ROW 1.25

/* In rows. The gap lies above a heading that does not open a column. */
#define HEADING_ROWS 1.3
#define HEADING_GAP 0.5

typedef struct {
  guint size;
  guint sum;
  guint n_combinations;
  KikuDigitSet combinations[KIKU_MAX_COMBINATIONS];
  guint per_row;
  guint column;
  double row;
  gboolean has_heading;
} Entry;

void
kiku_sum_table_add_cages (KikuSumTable *self, const KikuPuzzle *puzzle)
{
  const KikuShape *shape = kiku_puzzle_peek_shape (puzzle);

  for (guint i = 0; i < kiku_puzzle_get_n_cages (puzzle); i++) {
    const KikuCage *cage = kiku_puzzle_get_cage (puzzle, i);
    guint size = kiku_cage_get_size (cage);

    self->digits = kiku_shape_get_digits (shape);
    if (size >= 2 && size <= kiku_shape_get_n_digits (shape) &&
        cage->sum >= kiku_cage_min_sum (size) && cage->sum <= kiku_shape_get_max_sum (shape, size))
      self->sums[size] |= G_GUINT64_CONSTANT (1) << cage->sum;
  }
}

static GArray *
list_entries (const KikuSumTable *self)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint size = 2; size <= 9; size++) {
    for (guint sum = 0; self->sums[size] >> sum != 0; sum++) {
      Entry entry = { size, sum };

      if (self->sums[size] >> sum & 1) {
        entry.n_combinations = kiku_list_combinations (
            sum, size, 0, KIKU_ALL_DIGITS & ~self->digits, entry.combinations);
        g_array_append_val (entries, entry);
      }
    }
  }
  return entries;
}

static double
get_column_width (const KikuSumTable *self)
{
  return (self->area.width + COLUMN_GAP * self->type_size) / self->n_columns -
         COLUMN_GAP * self->type_size;
}

/* Gives each entry its place, and returns whether all of them fit. */
static gboolean
flow (const KikuSumTable *self, GArray *entries)
{
  double room = get_column_width (self) / self->type_size - SUM_WIDTH - SUM_GAP + SPACE;
  guint column = 0;
  double row = 0;

  for (guint i = 0; i < entries->len; i++) {
    Entry *entry = &g_array_index (entries, Entry, i);
    double n_rows;

    entry->per_row = MAX ((guint) (room / (entry->size * FIGURE + SPACE)), 1);
    n_rows = ceil ((double) entry->n_combinations / entry->per_row);
    entry->has_heading = i == 0 || entry[-1].size != entry->size;
    if (entry->has_heading)
      row += HEADING_ROWS + (i > 0 ? HEADING_GAP : 0);
    if (i > 0 && row + n_rows > self->n_rows) {
      column++;
      row = HEADING_ROWS;
      entry->has_heading = TRUE;
    }

    entry->column = column;
    entry->row = row;
    row += n_rows;
    if (column == self->n_columns || row > self->n_rows)
      return FALSE;
  }
  return TRUE;
}

void
kiku_sum_table_fit (KikuSumTable *self, cairo_rectangle_t room, double type_size)
{
  g_autoptr (GArray) entries = list_entries (self);

  if (entries->len == 0)
    return;

  self->area = room;
  self->type_size = type_size;
  for (;;) {
    self->n_columns = MAX ((guint) lround (room.width / (COLUMN * self->type_size)), 1);
    self->n_rows = 1;
    while (!flow (self, entries))
      self->n_rows++;

    self->area.height = self->n_rows * ROW * self->type_size;
    if (self->area.height <= room.height)
      break;
    self->type_size *= 0.96;
  }
  self->area.y += room.height - self->area.height;
}

static void
paint_heading (const KikuSumTable *self, const KikuLettering *lettering, guint size, KikuPoint foot)
{
  double em = self->type_size;
  g_autofree char *text =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u cell", "%u cells", size), size);
  KikuWords heading = { text, em, PANGO_WEIGHT_BOLD };

  kiku_lettering_show (lettering, heading, (KikuPoint){ foot.x, foot.y - 0.55 * em },
                       get_column_width (self), PANGO_ALIGN_LEFT);
  kiku_lettering_rule (lettering, (KikuPoint){ foot.x, foot.y - 0.15 * em },
                       get_column_width (self));
}

static void
paint_combinations (const KikuSumTable *self,
                    const Entry *entry,
                    const KikuFigures *figures,
                    cairo_t *cr,
                    KikuPoint start)
{
  double em = self->type_size;
  double pitch = (entry->size * FIGURE + SPACE) * em;

  for (guint i = 0; i < entry->n_combinations; i++) {
    guint row = i / entry->per_row;
    guint number = 0;

    KIKU_FOREACH_DIGIT (digit, entry->combinations[i])
      number = 10 * number + digit;
    kiku_figures_show_number (figures, cr, number,
                              (KikuPoint){ start.x + (i % entry->per_row) * pitch +
                                               kiku_figures_measure (figures, number) / 2,
                                           start.y + row * ROW * em });
  }
}

void
kiku_sum_table_paint (const KikuSumTable *self, const KikuLettering *lettering)
{
  g_autoptr (GArray) entries = list_entries (self);
  g_autoptr (KikuTypeface) typeface = kiku_typeface_new (lettering->pango, KIKU_PAPER_FONT);
  const KikuFigures *regular, *bold;
  double em = self->type_size;

  if (entries->len == 0)
    return;

  regular = kiku_typeface_get_figures (typeface, PANGO_WEIGHT_NORMAL, em);
  bold = kiku_typeface_get_figures (typeface, PANGO_WEIGHT_BOLD, em);
  flow (self, entries);

  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = &g_array_index (entries, Entry, i);
    double x = self->area.x + entry->column * (get_column_width (self) + COLUMN_GAP * em);
    double top = self->area.y + entry->row * ROW * em;
    double y = top + ROW * em / 2;

    if (entry->has_heading)
      paint_heading (self, lettering, entry->size, (KikuPoint){ x, top });
    kiku_figures_show_number (
        bold, lettering->cr, entry->sum,
        (KikuPoint){ x + SUM_WIDTH * em - kiku_figures_measure (bold, entry->sum) / 2, y });
    paint_combinations (self, entry, regular, lettering->cr,
                        (KikuPoint){ x + (SUM_WIDTH + SUM_GAP) * em, y });
  }
}
