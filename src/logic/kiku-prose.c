/* Sentences, and the names that go into them. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-names-private.h"
#include "logic/kiku-prose-private.h"
#include "logic/kiku-sight-private.h"

void
kiku_prose_say (KikuProse *self, const char *format, ...)
{
  va_list arguments;

  if (self->string->len > 0 && self->string->str[self->string->len - 1] != '\n')
    g_string_append_c (self->string, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (self->string, format, arguments);
  va_end (arguments);
}

void
kiku_prose_break (KikuProse *self)
{
  GArray *ends = self->link_ends;
  guint *end = ends->len > 0 ? &g_array_index (ends, guint, ends->len - 1) : NULL;

  /* The last link of a paragraph takes the rest of it. */
  if (end != NULL && *end > 0 && strchr (self->string->str + *end - 1, '\n') == NULL)
    *end = self->string->len + 1;
  g_string_append_c (self->string, '\n');
}

void
kiku_prose_reach (KikuProse *self, KikuCandidate candidate)
{
  GArray *ends = self->link_ends;
  guint end = ends->len > 0 ? g_array_index (ends, guint, ends->len - 1) : 0;
  gboolean reached = FALSE;

  while (!reached && ends->len < self->links->len) {
    KikuCandidate to = g_array_index (self->links, KikuLink, ends->len).to;

    reached = to.cell == candidate.cell && to.digit == candidate.digit;
    if (reached)
      end = self->string->len;
    g_array_append_val (ends, end);
  }
}

const char *
kiku_prose_keep (KikuProse *self, char *name)
{
  g_ptr_array_add (self->names, name);
  return name;
}

const char *
kiku_prose_cell (KikuProse *self, guint cell)
{
  return kiku_prose_keep (self, kiku_shape_name_cell (self->shape, cell));
}

const char *
kiku_prose_candidate (KikuProse *self, KikuCandidate candidate)
{
  /* Translators: a digit and its cell */
  return kiku_prose_keep (self, g_strdup_printf (_ ("the %u at %s"), candidate.digit,
                                                 kiku_prose_cell (self, candidate.cell)));
}

const char *
kiku_prose_cells (KikuProse *self, KikuCellSet cells)
{
  return kiku_prose_keep (self, kiku_shape_name_cells (self->shape, &cells));
}

const char *
kiku_prose_cells_or (KikuProse *self, KikuCellSet cells)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  KIKU_FOREACH_CELL (cell, cells)
    g_ptr_array_add (names, kiku_shape_name_cell (self->shape, cell));
  return kiku_prose_keep (self, kiku_join_with_or (names));
}

const char *
kiku_prose_digits (KikuProse *self, KikuDigitSet digits)
{
  g_autoptr (GPtrArray) names = kiku_digit_set_to_names (digits);

  return kiku_prose_keep (self, kiku_join_with_and (names));
}

const char *
kiku_prose_digits_or (KikuProse *self, KikuDigitSet digits)
{
  g_autoptr (GPtrArray) names = kiku_digit_set_to_names (digits);

  return kiku_prose_keep (self, kiku_join_with_or (names));
}

const char *
kiku_prose_house (KikuProse *self, guint house)
{
  return kiku_prose_houses (self, (guint8[]){ house }, 1);
}

/* Whether @houses are all rows, all columns, all boxes or all regions of @grid. */
static gboolean
are_alike_in (const KikuShape *shape, guint grid, const guint8 *houses, guint n_houses)
{
  KikuHouseKind kind = shape->houses[houses[0]].kind;

  for (guint i = 0; i < n_houses; i++) {
    const KikuHouse *house = &shape->houses[houses[i]];

    if (house->kind != kind || kiku_shape_names_by_corner (shape, houses[i]) ||
        !kiku_cell_set_is_subset (house->cell_set, shape->grids[grid].cell_set))
      return FALSE;
  }
  return kind <= KIKU_HOUSE_BOX || (kind == KIKU_HOUSE_REGION && n_houses > 1);
}

/* Where grids overlap far, a house is in several. The one that has been named is best. */
static guint
find_common_grid (const KikuProse *self, const guint8 *houses, guint n_houses)
{
  if (self->home_grid != KIKU_NO_GRID &&
      are_alike_in (self->shape, self->home_grid, houses, n_houses))
    return self->home_grid;
  for (guint grid = 0; grid < self->shape->n_grids; grid++)
    if (are_alike_in (self->shape, grid, houses, n_houses))
      return grid;
  return KIKU_NO_GRID;
}

/* "rows 1, 5 and 7" or "rows 1 to 5", for rows, columns or boxes of @grid. */
static char *
name_by_number (const KikuShape *shape, const KikuGrid *grid, const guint8 *houses, guint n_houses)
{
  KikuHouseKind kind = shape->houses[houses[0]].kind;
  guint offsets[] = {
    [KIKU_HOUSE_ROW] = grid->top, [KIKU_HOUSE_COLUMN] = grid->left, [KIKU_HOUSE_BOX] = 0
  };
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *numbers = NULL;
  guint indices = 0;

  for (guint index = 0; index < shape->n_digits; index++)
    if (memchr (houses, grid->houses[kind][index], n_houses) != NULL)
      indices |= 1U << index;
  KIKU_FOREACH_BIT (index, indices)
    g_ptr_array_add (names, g_strdup_printf ("%u", offsets[kind] + index + 1));
  if (names->len > 3 && (indices & (indices + (indices & -indices))) == 0)
    /* Translators: a run of numbers, as in "rows 1 to 5" */
    numbers = g_strdup_printf (C_ ("range", "%s to %s"), (const char *) names->pdata[0],
                               (const char *) names->pdata[names->len - 1]);
  else
    numbers = kiku_join_with_and (names);

  if (kind == KIKU_HOUSE_ROW)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "row %s", "rows %s", n_houses), numbers);
  if (kind == KIKU_HOUSE_COLUMN)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "column %s", "columns %s", n_houses),
                            numbers);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "box %s", "boxes %s", n_houses), numbers);
}

static char *
name_regions (KikuProse *self, const guint8 *houses, guint n_houses)
{
  KikuCellSet corners = KIKU_NO_CELLS;

  for (guint i = 0; i < n_houses; i++)
    kiku_cell_set_add (&corners, self->shape->houses[houses[i]].cells[0]);
  /* Translators: regions of a jigsaw, by their first cells */
  return g_strdup_printf (_ ("the regions at %s"), kiku_prose_cells (self, corners));
}

const char *
kiku_prose_houses (KikuProse *self, const guint8 *houses, guint n_houses)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint grid = find_common_grid (self, houses, n_houses);

  if (grid != KIKU_NO_GRID && self->shape->houses[houses[0]].kind == KIKU_HOUSE_REGION)
    return kiku_prose_keep (self, name_regions (self, houses, n_houses));
  if (grid != KIKU_NO_GRID) {
    const char *name = kiku_prose_keep (
        self, name_by_number (self->shape, &self->shape->grids[grid], houses, n_houses));

    if (self->shape->n_grids == 1 || grid == self->home_grid)
      return name;
    return kiku_prose_keep (self, g_strdup_printf (C_ ("house", "%s of %s"), name,
                                                   kiku_shape_name_grid (self->shape, grid)));
  }
  if (n_houses == 1)
    return kiku_prose_keep (self, kiku_shape_name_house (self->shape, houses[0]));

  for (guint i = 0; i < n_houses; i++)
    g_ptr_array_add (names, (gpointer) kiku_prose_house (self, houses[i]));
  return kiku_prose_keep (self, kiku_join_with_and (names));
}

const char *
kiku_prose_cage (KikuProse *self, guint cage)
{
  return kiku_prose_keep (self, kiku_puzzle_name_cage (self->position->puzzle, cage));
}

const char *
kiku_prose_group (KikuProse *self, KikuCellSet cells)
{
  guint house = kiku_find_common_house (self->position, cells);

  if (house != KIKU_NO_HOUSE)
    return kiku_prose_house (self, house);
  return kiku_prose_cage (
      self, kiku_puzzle_cage_of (self->position->puzzle, kiku_cell_set_first (cells)));
}

const char *
kiku_prose_combinations (KikuProse *self, const KikuDigitSet *sets, guint n_sets)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_sets; i++) {
    GString *name = g_string_new (NULL);

    KIKU_FOREACH_DIGIT (digit, sets[i])
      g_string_append_printf (name, "%s%u", name->len > 0 ? "+" : "", digit);
    g_ptr_array_add (names, g_string_free (name, FALSE));
  }
  return kiku_prose_keep (self, kiku_join_with_or (names));
}

/* One side of an equation: the empty ones of @cells and of @more, and @number if it is above 0. */
static void
append_side (GString *text, KikuProse *self, KikuCellSet cells, KikuCellSet more, int number)
{
  const char *plus = "";

  KIKU_FOREACH_CELL (cell, kiku_empty_in (self->position, kiku_cell_set_union (cells, more))) {
    gboolean is_in_both = kiku_cell_set_has (cells, cell) && kiku_cell_set_has (more, cell);

    g_string_append_printf (text, "%s%s%s", plus, is_in_both ? "2 × " : "",
                            kiku_prose_cell (self, cell));
    plus = " + ";
  }
  if (number > 0 || *plus == '\0')
    g_string_append_printf (text, "%s%d", plus, MAX (number, 0));
}

const char *
kiku_prose_equation (KikuProse *self,
                     KikuCellSet left,
                     KikuCellSet more,
                     KikuCellSet right,
                     int gap)
{
  GString *text = g_string_new (NULL);

  append_side (text, self, left, more, -gap);
  append_side (g_string_append (text, " = "), self, right, KIKU_NO_CELLS, gap);
  return kiku_prose_keep (self, g_string_free (text, FALSE));
}
