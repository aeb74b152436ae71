/* Keeps the doubts, and words them. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/kiku-review.h"

void
kiku_review_free (KikuReview *self)
{
  cairo_surface_destroy (self->picture);
  g_free (self);
}

gboolean
kiku_review_follow_move (KikuReview *self, const KikuMove *move)
{
  const GArray *changed = move->cages[KIKU_BEFORE];
  KikuMoveKind kind = move->intent.kind;

  self->cells =
      kiku_cell_set_difference (self->cells, kiku_move_find_cells (move, KIKU_LAYER_GIVEN));
  for (guint i = 0; i < changed->len; i++)
    self->cages =
        kiku_cell_set_difference (self->cages, g_array_index (changed, KikuCage, i).cells);
  return kind != KIKU_MOVE_REPLACE && kind != KIKU_MOVE_TURN && kind != KIKU_MOVE_MIRROR &&
         kind != KIKU_MOVE_RENAME_DIGITS;
}

static char *
describe_doubt (const KikuReview *self, const KikuPuzzle *puzzle, guint cursor)
{
  g_autofree char *cell = kiku_shape_name_cell (kiku_puzzle_get_shape (puzzle), cursor);
  guint cage = kiku_puzzle_find_cage (puzzle, cursor);
  guint given = kiku_puzzle_get_given (puzzle, cursor);

  if (kiku_cell_set_has (self->cells, cursor) && given != 0)
    return g_strdup_printf (
        _ ("%s was read as %u. Type the right digit, or press Enter to keep it."), cell, given);
  if (kiku_cell_set_has (self->cells, cursor))
    return g_strdup_printf (
        _ ("%s was read as no clue. Type its digit, or press Enter to leave it."), cell);
  if (kiku_cell_set_has (self->cages, cursor) && cage != KIKU_NO_CAGE) {
    g_autofree char *name = kiku_puzzle_name_cage (puzzle, cage);

    /* Translators: a cage, such as "the 17 cage at R1C1" */
    return g_strdup_printf (_ ("Compare %s with the picture. Change it, or press Enter if it is "
                               "right."),
                            name);
  }
  return g_strdup (_ ("Compare the marked cells with the picture. Enter goes to the next."));
}

static void
report_doubts (const KikuReview *self, KikuMessage *message, const KikuPuzzle *puzzle, guint cursor)
{
  guint count = kiku_cell_set_count (self->cells) + kiku_cell_set_count (self->cages);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Place to Check", "%u Places to Check", count), count);
  g_autofree char *doubt = describe_doubt (self, puzzle, cursor);

  if (message->tone == KIKU_TONE_ERROR)
    kiku_message_set (message, KIKU_TONE_ERROR, title, "%s %s", doubt, message->body);
  else
    kiku_message_set (message, KIKU_TONE_WARNING, title, "%s", doubt);

  if (kiku_cell_set_has (kiku_review_get_doubts (self), cursor))
    kiku_message_offer (message, _ ("It Is Right"), "settle-doubt");
  kiku_message_offer (message, _ ("Next"), "next-doubt");
  message->enter_command = "settle-doubt";

  message->marked = self->cells;
  KIKU_FOREACH_CELL (cell, self->cages) {
    guint cage = kiku_puzzle_find_cage (puzzle, cell);

    if (cage != KIKU_NO_CAGE)
      message->marked =
          kiku_cell_set_union (message->marked, kiku_puzzle_get_cage (puzzle, cage)->cells);
  }
}

void
kiku_review_report (const KikuReview *self,
                    KikuMessage *message,
                    const KikuAnalysis *analysis,
                    guint cursor)
{
  /* A rule that the picture does not show comes first: it is why the reading is in doubt. */
  if (!kiku_cell_set_is_empty (kiku_review_get_doubts (self)) &&
      analysis->missing == KIKU_EXTRAS_NONE) {
    report_doubts (self, message, analysis->puzzle, cursor);
  } else if (kiku_analysis_has_status (analysis, KIKU_STATUS_UNIQUE)) {
    kiku_message_set (message, KIKU_TONE_SUCCESS, _ ("Ready to Play"),
                      _ ("The puzzle has one solution, and nothing in it is in doubt. Press Enter "
                         "to play."));
    kiku_message_offer (message, _ ("Play"), "start");
    message->enter_command = "start";
  } else if (analysis->verdict != NULL) {
    kiku_message_set_verdict (message, analysis);
  }
}
