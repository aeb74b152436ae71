/* A deduction in words, at three lengths: where to look, the idea and the result, and the whole
 * reason. */

#include "core/kiku-names-private.h"
#include "logic/kiku-technique-private.h"

#define MAX_SUMMARY_WORDS 40

static KikuProse
start_prose (const KikuDeduction *deduction)
{
  return (KikuProse){
    .position = &deduction->position,
    .shape = deduction->position.puzzle->shape,
    .home_grid = KIKU_NO_GRID,
    .string = g_string_new (NULL),
    .names = g_ptr_array_new_with_free_func (g_free),
    .links = deduction->links,
    .link_ends = g_array_new (FALSE, FALSE, sizeof (guint)),
  };
}

static char *
finish_prose (KikuProse *self)
{
  g_ptr_array_unref (self->names);
  g_array_unref (self->link_ends);
  return g_string_free (self->string, FALSE);
}

/* Cells that lose the same digits are named together. */
static void
say_eliminations (KikuProse *self, const GArray *eliminations)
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
                            kiku_prose_digits (self, digits), kiku_prose_cells (self, alike));
  }

  if (list->len > 0)
    /* Translators: as in "Remove 1 from R1C1; 2 and 3 from R1C2." */
    kiku_prose_say (self, _ ("Remove %s."), list->str);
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

/* Names two grids that overlap and between them hold @cells, if there are any. */
static void
say_crossing (KikuProse *self, KikuCellSet cells)
{
  const KikuShape *shape = self->shape;

  for (guint first = 0; first < shape->n_grids; first++) {
    for (guint second = first + 1; second < shape->n_grids; second++) {
      KikuCellSet a = shape->grids[first].cell_set;
      KikuCellSet b = shape->grids[second].cell_set;

      if (kiku_cell_set_intersects (a, b) &&
          kiku_cell_set_is_subset (cells, kiku_cell_set_union (a, b))) {
        /* Translators: as in "the top-left grid and the centre grid" */
        kiku_prose_say (self, _ ("This step works across %s and %s."),
                        kiku_shape_name_grid (shape, first), kiku_shape_name_grid (shape, second));
        return;
      }
    }
  }
  kiku_prose_say (self, _ ("This step works across several grids."));
}

/* Names the first grid that holds the whole step, unless that keeps to a shared box with a name. */
static void
say_grid (KikuProse *self, const KikuDeduction *deduction)
{
  const KikuShape *shape = self->shape;
  KikuCellSet cells = KIKU_NO_CELLS;
  guint box;

  for (guint i = 0; i < deduction->marks->len; i++)
    cells = kiku_cell_set_union (
        cells, get_marked_cells (deduction, &g_array_index (deduction->marks, KikuMark, i)));

  box = shape->cells[kiku_cell_set_first (cells)].box;
  if (kiku_shape_names_by_corner (shape, box) &&
      kiku_cell_set_is_subset (cells, shape->houses[box].cell_set))
    return;

  for (guint grid = 0; grid < shape->n_grids; grid++) {
    if (kiku_cell_set_is_subset (cells, shape->grids[grid].cell_set)) {
      self->home_grid = grid;
      kiku_prose_say (self, _ ("This step is in %s."), kiku_shape_name_grid (shape, grid));
      return;
    }
  }
  say_crossing (self, cells);
}

static void
say_reason (KikuProse *self, const KikuDeduction *deduction)
{
  if (self->shape->n_grids > 1)
    say_grid (self, deduction);
  deduction->strategy->explain (self, &deduction->position, deduction->pattern);
  say_eliminations (self, deduction->eliminations);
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
  KikuProse prose;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->strategy->explain == NULL)
    return g_strdup (self->pattern);

  prose = start_prose (self);
  say_reason (&prose, self);
  return finish_prose (&prose);
}

/**
 * kiku_deduction_is_told_by_links:
 *
 * Returns: whether the step is a chain, for which kiku_deduction_explain_links() has parts
 */
gboolean
kiku_deduction_is_told_by_links (const KikuDeduction *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->strategy->is_told_by_links && self->links->len > 0;
}

/**
 * kiku_deduction_explain_links:
 *
 * Cuts a chain's explanation into a part for each link, and one more for the conclusion. A link
 * that is told along with a later one has an empty part. Where a part has several lines, those
 * before the last tell cases that have no links.
 *
 * Returns: (transfer full) (nullable): the parts, or %NULL if the step is not told link by link
 */
char **
kiku_deduction_explain_links (const KikuDeduction *self)
{
  g_autoptr (GArray) ends = NULL;
  g_autofree char *text = NULL;
  KikuProse prose;
  char **parts;
  guint start = 0;

  g_return_val_if_fail (self != NULL, NULL);

  if (!kiku_deduction_is_told_by_links (self))
    return NULL;

  prose = start_prose (self);
  say_reason (&prose, self);
  ends = g_array_ref (prose.link_ends);
  text = finish_prose (&prose);

  parts = g_new0 (char *, self->links->len + 2);
  for (guint i = 0; i < self->links->len; i++) {
    guint end = i < ends->len ? g_array_index (ends, guint, i) : start;

    parts[i] = g_strstrip (g_strndup (text + start, end - start));
    start = end;
  }
  parts[self->links->len] = g_strstrip (g_strdup (text + start));
  return parts;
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
name_focus (KikuProse *prose, const KikuMark *marks, guint n_marks)
{
  guint8 houses[9];
  guint n_houses = 0;

  if (marks->kind == KIKU_MARK_CAGE)
    return kiku_prose_cage (prose, marks->index);
  if (marks->kind != KIKU_MARK_HOUSE)
    return kiku_prose_cell (prose, marks->index);

  for (; n_houses < MIN (n_marks, G_N_ELEMENTS (houses)); n_houses++) {
    if (marks[n_houses].kind != KIKU_MARK_HOUSE || marks[n_houses].role != marks->role)
      break;
    houses[n_houses] = marks[n_houses].index;
  }
  return kiku_prose_houses (prose, houses, n_houses);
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
  KikuProse prose;

  g_return_val_if_fail (self != NULL, NULL);

  marks = kiku_deduction_get_marks (self, &n_marks);
  if (n_marks == 0) {
    const GArray *effects = self->placements->len > 0 ? self->placements : self->eliminations;

    changed.index = g_array_index (effects, KikuCandidate, 0).cell;
    marks = &changed;
    n_marks = 1;
  }

  prose = start_prose (self);
  if (marks->kind == KIKU_MARK_CANDIDATE && get_only_digit (self) != 0)
    kiku_prose_say (&prose, _ ("Look at where %u can go, starting from %s."), marks->digit,
                    kiku_prose_cell (&prose, marks->index));
  else
    /* Translators: a cell, a cage, or one or more houses */
    kiku_prose_say (&prose, _ ("Look at %s."), name_focus (&prose, marks, n_marks));
  return finish_prose (&prose);
}

static char *
tell_idea (const KikuDeduction *self)
{
  KikuProse prose;

  if (self->strategy->sum_up == NULL)
    return kiku_deduction_nudge (self);

  prose = start_prose (self);
  self->strategy->sum_up (&prose, &self->position, self->pattern);
  return finish_prose (&prose);
}

static char *
tell_result (const KikuDeduction *self)
{
  KikuProse prose = start_prose (self);
  KikuCellSet placed[10] = { 0 };

  for (guint i = 0; i < self->placements->len; i++) {
    KikuCandidate placement = g_array_index (self->placements, KikuCandidate, i);

    kiku_cell_set_add (&placed[placement.digit], placement.cell);
  }
  for (guint digit = 1; digit <= 9; digit++)
    if (!kiku_cell_set_is_empty (placed[digit]))
      kiku_prose_say (&prose, _ ("Write %u in %s."), digit,
                      kiku_prose_cells (&prose, placed[digit]));
  say_eliminations (&prose, self->eliminations);
  return finish_prose (&prose);
}

static guint
count_words (const char *text)
{
  guint count = 1;

  for (; *text != '\0'; text++)
    count += *text == ' ';
  return count;
}

/**
 * kiku_deduction_summarize:
 *
 * Returns: (transfer full): the idea and the result, as translated plain text of 40 words at most
 */
char *
kiku_deduction_summarize (const KikuDeduction *self)
{
  g_autofree char *idea = NULL;
  g_autofree char *result = NULL;
  g_autofree char *nudge = NULL;
  g_autofree char *count = NULL;
  guint n_effects;

  g_return_val_if_fail (self != NULL, NULL);

  n_effects = self->placements->len + self->eliminations->len;
  idea = tell_idea (self);
  result = tell_result (self);
  nudge = kiku_deduction_nudge (self);
  count = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "That settles %u candidate.",
                                        "That settles %u candidates.", n_effects),
                           n_effects);

  /* What does not fit gives way to something shorter: first the result, and then the idea. */
  for (guint cuts = 0; cuts < 4; cuts++) {
    const char *first = cuts < 2 ? idea : nudge;
    const char *second = cuts % 2 == 0 ? result : count;

    if (count_words (first) + count_words (second) <= MAX_SUMMARY_WORDS)
      return g_strjoin (" ", first, second, NULL);
  }
  return g_steal_pointer (&count);
}

/**
 * kiku_deduction_to_eureka:
 *
 * Returns: (transfer full) (nullable): a chain in Eureka notation, such as "(1=2)r1c1 - (2=1)r1c5
 *   => r1c9<>1"; %NULL for any other step
 */
char *
kiku_deduction_to_eureka (const KikuDeduction *self)
{
  GString *text;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->strategy->notate == NULL)
    return NULL;

  text = g_string_new (NULL);
  self->strategy->notate (text, &self->position, self->pattern);
  for (guint i = 0; i < self->eliminations->len; i++) {
    KikuCandidate removed = g_array_index (self->eliminations, KikuCandidate, i);
    const KikuCellInfo *cell = &self->position.puzzle->shape->cells[removed.cell];

    g_string_append_printf (text, "%s r%uc%u<>%u", i == 0 ? " =>" : ",", cell->row + 1U,
                            cell->column + 1U, removed.digit);
  }
  return g_string_free (text, FALSE);
}
