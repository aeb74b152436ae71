/* The words that all techniques share: names, the gentle first hint, and the conclusion. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-names-private.h"
#include "logic/kiku-sight-private.h"
#include "logic/kiku-text-private.h"

struct _KikuText {
  const KikuPosition *position;
  const KikuShape *shape;
  GString *string;
  GPtrArray *names;
};

static KikuText
start_text (const KikuDeduction *deduction)
{
  return (KikuText){ &deduction->position, deduction->position.puzzle->shape, g_string_new (NULL),
                     g_ptr_array_new_with_free_func (g_free) };
}

static char *
finish_text (KikuText *self)
{
  g_ptr_array_unref (self->names);
  return g_string_free (self->string, FALSE);
}

void
kiku_text_say (KikuText *self, const char *format, ...)
{
  va_list arguments;

  if (self->string->len > 0 && self->string->str[self->string->len - 1] != '\n')
    g_string_append_c (self->string, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (self->string, format, arguments);
  va_end (arguments);
}

void
kiku_text_break (KikuText *self)
{
  g_string_append_c (self->string, '\n');
}

const char *
kiku_text_keep (KikuText *self, char *name)
{
  g_ptr_array_add (self->names, name);
  return name;
}

const char *
kiku_text_cell (KikuText *self, guint cell)
{
  return kiku_text_keep (self, kiku_shape_name_cell (self->shape, cell));
}

const char *
kiku_text_cells (KikuText *self, KikuCellSet cells)
{
  return kiku_text_keep (self, kiku_shape_name_cells (self->shape, &cells));
}

const char *
kiku_text_cells_or (KikuText *self, KikuCellSet cells)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  KIKU_FOREACH_CELL (cell, cells)
    g_ptr_array_add (names, kiku_shape_name_cell (self->shape, cell));
  return kiku_text_keep (self, kiku_join_with_or (names));
}

const char *
kiku_text_digits (KikuText *self, KikuDigitSet digits)
{
  g_autoptr (GPtrArray) names = kiku_digit_set_to_names (digits);

  return kiku_text_keep (self, kiku_join_with_and (names));
}

const char *
kiku_text_digits_or (KikuText *self, KikuDigitSet digits)
{
  g_autoptr (GPtrArray) names = kiku_digit_set_to_names (digits);

  return kiku_text_keep (self, kiku_join_with_or (names));
}

const char *
kiku_text_house (KikuText *self, guint house)
{
  return kiku_text_keep (self, kiku_shape_name_house (self->shape, house));
}

const char *
kiku_text_houses (KikuText *self, const guint8 *houses, guint n_houses)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_houses; i++)
    g_ptr_array_add (names, kiku_shape_name_house (self->shape, houses[i]));
  return kiku_text_keep (self, kiku_join_with_and (names));
}

const char *
kiku_text_cage (KikuText *self, guint cage)
{
  return kiku_text_keep (self, kiku_puzzle_name_cage (self->position->puzzle, cage));
}

const char *
kiku_text_group (KikuText *self, KikuCellSet cells)
{
  guint house = kiku_find_common_house (self->position, cells);

  if (house != KIKU_NO_HOUSE)
    return kiku_text_house (self, house);
  return kiku_text_cage (self,
                         kiku_puzzle_cage_of (self->position->puzzle, kiku_cell_set_first (cells)));
}

const char *
kiku_text_combinations (KikuText *self, const KikuDigitSet *sets, guint n_sets)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < n_sets; i++) {
    GString *name = g_string_new (NULL);

    KIKU_FOREACH_DIGIT (digit, sets[i])
      g_string_append_printf (name, "%s%u", name->len > 0 ? "+" : "", digit);
    g_ptr_array_add (names, g_string_free (name, FALSE));
  }
  return kiku_text_keep (self, kiku_join_with_or (names));
}

void
kiku_text_tell_fit (KikuText *self, const KikuFit *fit)
{
  if (fit->n_combinations == 0) {
    kiku_text_say (self, _ ("They do not all see each other, so a digit may repeat. Even so, some "
                            "candidates leave the other cells no way to reach that sum."));
    return;
  }

  kiku_text_say (self,
                 g_dngettext (GETTEXT_PACKAGE, "The only combination that fits is %s.",
                              "The combinations that fit are %s.", fit->n_combinations),
                 kiku_text_combinations (self, fit->combinations, fit->n_combinations));
  if (kiku_fit_needs_order (fit))
    kiku_text_say (self, _ ("Some of those digits work only in certain cells, as the other cells "
                            "must be able to take the rest."));
}

/* Cells that lose the same digits are named together. */
static void
say_eliminations (KikuText *self, const GArray *eliminations)
{
  g_autoptr (GString) list = g_string_new (NULL);
  KikuDigitSet lost[KIKU_MAX_CELLS] = { 0 };
  KikuCellSet untold = KIKU_NO_CELLS;

  for (guint i = 0; i < eliminations->len; i++) {
    KikuCandidate removed = g_array_index (eliminations, KikuCandidate, i);

    lost[removed.cell] |= kiku_digit_set_of (removed.digit);
    kiku_cell_set_add (&untold, removed.cell);
  }

  while (!kiku_cell_set_is_empty (untold)) {
    KikuDigitSet digits = lost[kiku_cell_set_first (untold)];
    KikuCellSet alike = KIKU_NO_CELLS;

    KIKU_FOREACH_CELL (cell, untold)
      if (lost[cell] == digits)
        kiku_cell_set_add (&alike, cell);
    untold = kiku_cell_set_difference (untold, alike);

    if (list->len > 0)
      /* Translators: goes between the parts of "Remove 1 from R1C1; 2 and 3 from R1C2." */
      g_string_append (list, C_ ("eliminations", "; "));
    /* Translators: digits and cells, as in "Remove 2 and 3 from R1C2." */
    g_string_append_printf (list, C_ ("eliminations", "%s from %s"),
                            kiku_text_digits (self, digits), kiku_text_cells (self, alike));
  }

  if (list->len > 0)
    /* Translators: as in "Remove 1 from R1C1; 2 and 3 from R1C2." */
    kiku_text_say (self, _ ("Remove %s."), list->str);
}

static KikuCellSet
get_marked_cells (const KikuDeduction *deduction, const KikuMark *mark)
{
  if (mark->kind == KIKU_MARK_HOUSE)
    return kiku_house_cells (&deduction->position, mark->index);
  if (mark->kind == KIKU_MARK_CAGE)
    return deduction->position.puzzle->cages[mark->index].cells;
  return kiku_cell_set_of (mark->index);
}

static void
say_grids_crossed (KikuText *self, const KikuDeduction *deduction)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  KikuCellSet rest = KIKU_NO_CELLS;

  for (guint i = 0; i < deduction->marks->len; i++)
    rest = kiku_cell_set_union (
        rest, get_marked_cells (deduction, &g_array_index (deduction->marks, KikuMark, i)));
  rest = kiku_cell_set_difference (rest, self->shape->shared_cells);

  for (guint grid = 0; grid < self->shape->n_grids; grid++)
    if (kiku_cell_set_intersects (rest, self->shape->grids[grid].cell_set))
      g_ptr_array_add (names, (gpointer) kiku_shape_name_grid (self->shape, grid));

  if (names->len > 1)
    /* Translators: a list of grids, as in "the top-left grid and the centre grid" */
    kiku_text_say (self, _ ("This step works across %s."),
                   kiku_text_keep (self, kiku_join_with_and (names)));
}

/**
 * kiku_deduction_explain:
 *
 * Returns: (transfer full): the whole reason and its conclusion, as translated plain text. A long
 *   one has several lines.
 */
char *
kiku_deduction_explain (const KikuDeduction *self)
{
  KikuText text;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->strategy->explain == NULL)
    return g_strdup (self->pattern);

  text = start_text (self);
  say_grids_crossed (&text, self);
  self->strategy->explain (&text, &self->position, self->pattern);
  say_eliminations (&text, self->eliminations);
  return finish_text (&text);
}

/* The digit of all the marked candidates, or 0 if they differ. */
static guint
get_only_digit (const KikuDeduction *self)
{
  KikuDigitSet digits = 0;

  for (guint i = 0; i < self->marks->len; i++)
    digits |= kiku_digit_set_of (g_array_index (self->marks, KikuMark, i).digit);
  return kiku_digit_set_count (digits) == 1 ? kiku_digit_set_min (digits) : 0;
}

/* Names the first mark; for a house, along with those like it that follow. */
static const char *
name_focus (KikuText *text, const KikuMark *marks, guint n_marks)
{
  guint8 houses[9];
  guint n_houses = 0;

  if (marks->kind == KIKU_MARK_CAGE)
    return kiku_text_cage (text, marks->index);
  if (marks->kind != KIKU_MARK_HOUSE)
    return kiku_text_cell (text, marks->index);

  for (; n_houses < MIN (n_marks, G_N_ELEMENTS (houses)); n_houses++) {
    if (marks[n_houses].kind != KIKU_MARK_HOUSE || marks[n_houses].role != marks->role)
      break;
    houses[n_houses] = marks[n_houses].index;
  }
  return kiku_text_houses (text, houses, n_houses);
}

/**
 * kiku_deduction_nudge:
 *
 * Returns: (transfer full): a translated sentence that says only where to look, such as "Look at
 *   box 5."
 */
char *
kiku_deduction_nudge (const KikuDeduction *self)
{
  const KikuMark *marks;
  guint n_marks;
  KikuMark changed = { KIKU_MARK_CELL };
  KikuText text;

  g_return_val_if_fail (self != NULL, NULL);

  marks = kiku_deduction_get_marks (self, &n_marks);
  if (n_marks == 0) {
    const GArray *effects = self->placements->len > 0 ? self->placements : self->eliminations;

    changed.index = g_array_index (effects, KikuCandidate, 0).cell;
    marks = &changed;
    n_marks = 1;
  }

  text = start_text (self);
  if (marks->kind == KIKU_MARK_CANDIDATE && get_only_digit (self) != 0)
    kiku_text_say (&text, _ ("Look at where %u can go, starting from %s."), marks->digit,
                   kiku_text_cell (&text, marks->index));
  else
    /* Translators: a cell, a cage, or one or more houses */
    kiku_text_say (&text, _ ("Look at %s."), name_focus (&text, marks, n_marks));
  return finish_text (&text);
}
