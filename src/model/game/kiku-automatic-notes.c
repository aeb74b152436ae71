/* A board that has notes needs new ones only if its clues have just been edited. */

#include "model/game/kiku-automatic-notes.h"
#include "model/game/kiku-notes.h"

/* A puzzle that was pasted in brings its own notes. */
static gboolean
has_new_clues (const KikuHistory *history)
{
  g_auto (KikuHistory) past = kiku_history_copy (history);
  const KikuMove *move;

  do
    move = kiku_history_undo (&past);
  while (move != NULL &&
         (move->intent.kind == KIKU_MOVE_NAME || move->intent.kind == KIKU_MOVE_MARK_PATTERN));
  return move != NULL && kiku_move_changes_puzzle (move) && move->intent.kind != KIKU_MOVE_REPLACE;
}

KikuMove *
kiku_make_automatic_notes (const KikuHistory *history, gboolean has_started)
{
  g_auto (KikuBoard) board = kiku_board_copy (&history->board);
  KikuMove *move;

  if (!(board.note_rules & KIKU_NOTES_AUTOMATIC) ||
      (kiku_board_has_notes (&board) ? !has_new_clues (history) : has_started))
    return NULL;

  kiku_board_fill_notes (&board, kiku_board_find_digit (&board, 0));
  move = kiku_move_new_between ((KikuIntent){ KIKU_MOVE_FILL_NOTES, KIKU_NO_CELL }, &history->board,
                                &board);
  if (move != NULL)
    move->is_setup = TRUE;
  return move;
}
