/* Puts short phrases together into lists. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-arithmetic.h"
#include "model/session/kiku-session-words.h"

/* Takes over @item. */
static void
append (GString *list, const char *separator, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
  g_free (item);
}

static char *
describe_verdict (const KikuVerdict *verdict, const KikuPuzzle *puzzle)
{
  const char *const statuses[] = {
    [KIKU_STATUS_UNIQUE] = _ ("One solution"),
    [KIKU_STATUS_SEVERAL] = _ ("Several solutions"),
    [KIKU_STATUS_NONE] = _ ("No solution"),
    [KIKU_STATUS_INVALID] = _ ("Breaks the rules"),
  };
  guint total, expected;

  if (kiku_puzzle_has_wrong_total (puzzle, &total, &expected))
    return g_strdup_printf (_ ("Cages add up to %u, not %u"), total, expected);
  return g_strdup (statuses[kiku_verdict_get_status (verdict)]);
}

char *
kiku_session_describe_status (KikuSession *self)
{
  const KikuAnalysis *analysis = kiku_session_get_analysis (self);
  const KikuVerdict *verdict = analysis->verdict != NULL ? analysis->verdict : analysis->former;
  guint n_empty = kiku_cell_set_count (kiku_board_find_digit (kiku_session_get_board (self), 0));
  gboolean editing = kiku_session_is_editing (self);
  char *progress = kiku_job_describe_progress (kiku_session_get_job (self));

  if (progress != NULL)
    return progress;
  if (kiku_session_is_painting (self))
    return g_strdup (_ ("Regions unfinished"));
  if (analysis->verdict == NULL && !kiku_job_is_running (analysis->search))
    return g_strdup (_ ("Not checked"));
  if (analysis->verdict == NULL &&
      (kiku_job_is_slow (analysis->search) || (editing && verdict == NULL)))
    return g_strdup (_ ("Searching…"));
  if (verdict != NULL && (editing || kiku_verdict_get_status (verdict) != KIKU_STATUS_UNIQUE))
    return describe_verdict (verdict, analysis->puzzle);
  if (n_empty == 0)
    return g_strdup (_ ("Every cell is filled"));
  return g_strdup_printf (ngettext ("%u cell to go", "%u cells to go", n_empty), n_empty);
}

static void
append_puzzle_counts (KikuGame *game, GString *list)
{
  KikuPuzzle *puzzle = kiku_board_get_sketch (kiku_game_get_board (game));
  guint n_cells = kiku_puzzle_get_n_cells (puzzle);
  guint n_givens = kiku_puzzle_count_givens (puzzle);
  gboolean has_cages = kiku_game_is_killer (game);

  if (has_cages) {
    KikuCellSet covered;
    guint total = kiku_puzzle_add_up_cages (puzzle, &covered);

    /* Translators: how many of the board's cells are in a cage */
    append (list, " · ",
            g_strdup_printf (_ ("%u/%u cells"), kiku_cell_set_count (covered), n_cells));
    /* Translators: the total of the cage sums, and what it must come to */
    append (list, " · ",
            g_strdup_printf (_ ("total %u/%u"), total,
                             kiku_shape_get_total (kiku_game_get_shape (game))));
  }
  if (!has_cages || n_givens > 0)
    append (list, " · ", g_strdup_printf (ngettext ("%u clue", "%u clues", n_givens), n_givens));
}

char *
kiku_session_describe_counts (KikuSession *self)
{
  KikuGame *game = kiku_session_get_game (self);
  KikuCellSet cells = kiku_session_get_selection (self)->cells;
  GString *list = g_string_new (NULL);
  guint n_hints = kiku_game_get_n_hints (game);
  guint sum;

  if (kiku_session_is_editing (self)) {
    append_puzzle_counts (game, list);
    return g_string_free (list, FALSE);
  }

  if (kiku_game_is_killer (game) && kiku_cell_set_count (cells) > 1 &&
      kiku_add_up_cells (kiku_game_get_board (game), cells, &sum))
    append (list, " · ", g_strdup_printf (_ ("Selection adds up to %u"), sum));
  append (list, " · ",
          n_hints == 0 ? g_strdup (_ ("No hints"))
                       : g_strdup_printf (ngettext ("%u hint", "%u hints", n_hints), n_hints));
  if (kiku_game_get_board (game)->n_bookmarks > 0)
    append (list, " · ",
            g_strdup_printf (_ ("Bookmark %u"), kiku_game_get_board (game)->n_bookmarks));
  if (kiku_game_is_assisted (game))
    append (list, " · ", g_strdup (_ ("assisted")));
  return g_string_free (list, FALSE);
}

static void
append_marks (GString *name, const KikuSceneCell *content)
{
  g_autofree char *notes = kiku_format_digits (content->notes);
  g_autofree char *corner_marks = kiku_format_digits (content->corner_marks);

  if (content->notes != 0)
    append (name, ", ",
            g_strdup_printf (
                ngettext ("note %s", "notes %s", kiku_digit_set_count (content->notes)), notes));
  KIKU_FOREACH_DIGIT (digit, content->notes) {
    guint colour = kiku_note_colours_get (content->note_colours, digit);

    if (colour != 0)
      /* Translators: a note and its colour, as in "7 in blue" */
      append (name, ", ", g_strdup_printf (_ ("%u in %s"), digit, kiku_colour_get_name (colour)));
  }
  if (content->corner_marks != 0)
    /* Translators: a cell's corner marks, as in "corner 2 7" */
    append (name, ", ", g_strdup_printf (_ ("corner %s"), corner_marks));
  KIKU_FOREACH_DIGIT (colour, content->colours)
    append (name, ", ", g_strdup (kiku_colour_get_name (colour)));
}

static char *
describe_cage (const KikuScene *scene, guint index)
{
  const KikuCage *cage = kiku_puzzle_get_cage (scene->puzzle, index);
  guint size = kiku_cage_get_size (cage);

  if (cage->sum == 0)
    return g_strdup_printf (
        ngettext ("cage with no sum in %u cell", "cage with no sum in %u cells", size), size);
  if (scene->cells[kiku_cell_set_first (cage->cells)].cues & KIKU_CUE_BAD_CAGE)
    return g_strdup_printf (
        ngettext ("impossible cage of %u in %u cell", "impossible cage of %u in %u cells", size),
        cage->sum, size);
  return g_strdup_printf (ngettext ("cage of %u in %u cell", "cage of %u in %u cells", size),
                          cage->sum, size);
}

/* Those that a listener could not work out from the row and the column. */
static void
append_houses (GString *name, const KikuScene *scene, guint cell)
{
  const KikuShape *shape = kiku_puzzle_get_shape (scene->puzzle);

  if (scene->draft_regions != NULL && g_ascii_isdigit (scene->draft_regions[cell]))
    append (name, ", ",
            g_strdup_printf (_ ("region %u"), g_ascii_digit_value (scene->draft_regions[cell])));
  if (scene->draft_regions != NULL ||
      (kiku_shape_get_extras (shape) == KIKU_EXTRAS_NONE && kiku_shape_get_regions (shape) == NULL))
    return;

  for (guint house = 0; house < kiku_shape_get_n_houses (shape); house++)
    if (kiku_shape_get_house_kind (shape, house) > KIKU_HOUSE_BOX &&
        kiku_cell_set_has (*kiku_shape_get_house_cells (shape, house), cell))
      append (name, ", ", kiku_shape_name_house (shape, house));
}

/* A hint's digit is not there yet. A repair's is a given of the puzzle that it shows. */
static char *
describe_digit (const KikuScene *scene, guint cell)
{
  guint digit = scene->cells[cell].digit;

  if (scene->cells[cell].ink != KIKU_INK_PROPOSED)
    return digit != 0 ? g_strdup_printf ("%u", digit) : g_strdup (_ ("empty"));
  if (digit != kiku_puzzle_get_given (scene->puzzle, cell))
    return g_strdup (_ ("empty"));
  return digit != 0 ? g_strdup_printf (_ ("%u after this repair"), digit)
                    : g_strdup (_ ("empty after this repair"));
}

char *
kiku_session_describe_cell (KikuSession *self, const KikuScene *scene, guint cell)
{
  const KikuShape *shape = kiku_puzzle_get_shape (scene->puzzle);
  const KikuSceneCell *content = &scene->cells[cell];
  guint cage = kiku_puzzle_find_cage (scene->puzzle, cell);
  gboolean filled = content->digit != 0;
  GString *name = g_string_new (NULL);

  g_string_printf (name, _ ("Row %u, column %u"), kiku_shape_get_row (shape, cell) + 1,
                   kiku_shape_get_column (shape, cell) + 1);
  append (name, ", ", describe_digit (scene, cell));
  if (filled && content->ink == KIKU_INK_GIVEN)
    append (name, ", ", g_strdup (_ ("given")));
  if (filled && content->ink == KIKU_INK_GUESS)
    /* Translators: said of a digit that was written after a bookmark */
    append (name, ", ", g_strdup (_ ("guess")));
  append_marks (name, content);

  if (kiku_cell_set_has (scene->draft.cells, cell))
    append (name, ", ", g_strdup (_ ("in the cage being drawn")));
  else if (cage != KIKU_NO_CAGE && cage != scene->hidden_cage)
    append (name, ", ", describe_cage (scene, cage));

  append_houses (name, scene, cell);

  if (content->cues & KIKU_CUE_CLASH) {
    KikuCellSet others = kiku_analysis_find_clashes (kiku_session_get_analysis (self), cell);
    g_autofree char *names = kiku_shape_name_cells (shape, &others);

    append (name, ", ", g_strdup_printf (_ ("clashes with %s"), names));
  }
  if (kiku_session_prefers (self, KIKU_PREFER_MISTAKES_SHOWN) && (content->cues & KIKU_CUE_MISTAKE))
    append (name, ", ", g_strdup (_ ("mistake")));
  if (content->cues & KIKU_CUE_FLAGGED)
    append (name, ", ", g_strdup (_ ("marked")));
  if (content->cues & KIKU_CUE_FILTERED)
    /* Translators: said of a cell that a filter picks out */
    append (name, ", ", g_strdup (_ ("lit")));
  return g_string_free (name, FALSE);
}

KikuPadKey
kiku_session_describe_key (KikuSession *self, guint digit)
{
  const KikuSelection *selection = kiku_session_get_selection (self);
  KikuCellSet holders = kiku_board_find_digit (kiku_session_get_board (self), digit);
  guint needed =
      kiku_shape_get_n_cells (selection->shape) / kiku_shape_get_n_digits (selection->shape);
  guint missing = needed - MIN (kiku_cell_set_count (holders), needed);
  KikuPadKey key = { .spent = kiku_cell_set_count (holders) == needed };

  if (kiku_session_get_tool (self)->describe_key != NULL)
    return kiku_session_get_tool (self)->describe_key (self, digit);
  if (digit > kiku_shape_get_n_digits (selection->shape))
    return (KikuPadKey){ 0 };

  KIKU_FOREACH_CELL (cell, holders)
    key.spent &= kiku_cell_set_is_empty (
        kiku_analysis_find_clashes (kiku_session_get_analysis (self), cell));

  key.chosen = digit == selection->digit && kiku_session_prefers (self, KIKU_PREFER_DIGIT_FIRST);
  key.figure = g_strdup_printf ("%u", digit);
  key.caption = key.spent ? g_strdup ("") : g_strdup_printf ("%u", missing);
  key.name = key.spent ? g_strdup_printf (_ ("%u, all placed"), digit)
                       /* Translators: a digit, and how many more of it the board needs */
                       : g_strdup_printf (ngettext ("%u, %u left", "%u, %u left", missing), digit,
                                          missing);
  return key;
}
