/* Keeps the doubts, and words them. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/kiku-review.h"

KikuReview *
kiku_review_new (const KikuReview *draft, KikuPuzzle *read)
{
  KikuReview review = { cairo_surface_reference (draft->picture),
                        draft->cells,
                        draft->cages,
                        kiku_puzzle_ref (read),
                        draft->cells,
                        draft->cages };

  return g_memdup2 (&review, sizeof review);
}

void
kiku_review_free (KikuReview *self)
{
  cairo_surface_destroy (self->picture);
  g_clear_pointer (&self->read, kiku_puzzle_unref);
  g_free (self);
}

static gboolean
have_same_cage (const KikuPuzzle *one, const KikuPuzzle *other, guint cell)
{
  guint first = kiku_puzzle_find_cage (one, cell);
  guint second = kiku_puzzle_find_cage (other, cell);

  if (first == KIKU_NO_CAGE || second == KIKU_NO_CAGE)
    return first == second;
  return kiku_puzzle_get_cage (one, first)->sum == kiku_puzzle_get_cage (other, second)->sum &&
         kiku_cell_set_equal (kiku_puzzle_get_cage (one, first)->cells,
                              kiku_puzzle_get_cage (other, second)->cells);
}

void
kiku_review_compare (KikuReview *self, const KikuPuzzle *puzzle)
{
  self->cells = self->cages = KIKU_NO_CELLS;
  KIKU_FOREACH_CELL (cell, self->unaccepted_cells)
    if (kiku_puzzle_get_given (puzzle, cell) == kiku_puzzle_get_given (self->read, cell))
      kiku_cell_set_add (&self->cells, cell);
  KIKU_FOREACH_CELL (cell, self->unaccepted_cages)
    if (have_same_cage (puzzle, self->read, cell))
      kiku_cell_set_add (&self->cages, cell);
}

void
kiku_review_accept (KikuReview *self, guint cell)
{
  gboolean is_digit = kiku_cell_set_has (self->cells, cell);

  kiku_cell_set_remove (is_digit ? &self->cells : &self->cages, cell);
  kiku_cell_set_remove (is_digit ? &self->unaccepted_cells : &self->unaccepted_cages, cell);
}

gboolean
kiku_move_ends_review (const KikuMove *move)
{
  KikuMoveKind kind = move->intent.kind;

  return kind == KIKU_MOVE_REPLACE || kind == KIKU_MOVE_TURN || kind == KIKU_MOVE_MIRROR ||
         kind == KIKU_MOVE_RENAME_DIGITS;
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
