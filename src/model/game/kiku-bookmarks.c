/* A board holds only the number of its bookmarks. What each one marked is in the history. */

#include "model/game/kiku-bookmarks.h"

gboolean
kiku_game_set_bookmark (KikuGame *self)
{
  g_auto (KikuBoard) board = kiku_board_copy (kiku_game_get_board (self));

  board.n_bookmarks++;
  return kiku_game_commit (
      self, (KikuIntent){ KIKU_MOVE_SET_BOOKMARK, KIKU_NO_CELL, board.n_bookmarks }, &board);
}

gboolean
kiku_game_go_back (KikuGame *self)
{
  g_auto (KikuHistory) past = kiku_history_copy (kiku_game_get_history (self));
  guint latest = past.board.n_bookmarks;

  if (latest == 0)
    return FALSE;

  while (past.board.n_bookmarks >= latest && past.n_played > 0)
    kiku_history_undo (&past);

  /* Only a saved game that someone has altered has an edit after a bookmark. */
  return past.n_edits == kiku_game_get_history (self)->n_edits &&
         kiku_game_commit (self, (KikuIntent){ KIKU_MOVE_GO_BACK, KIKU_NO_CELL, latest },
                           &past.board);
}

gboolean
kiku_game_keep (KikuGame *self)
{
  g_auto (KikuBoard) board = kiku_board_copy (kiku_game_get_board (self));
  guint latest = board.n_bookmarks;

  if (latest == 0)
    return FALSE;

  kiku_board_drop_bookmarks (&board, latest - 1);
  return kiku_game_commit (self, (KikuIntent){ KIKU_MOVE_KEEP, KIKU_NO_CELL, latest }, &board);
}
