/* Selecting cells, and shading the board round them. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-notes.h"
#include "model/game/kiku-sum-helper.h"
#include "model/session/tools/kiku-selecting.h"

GArray *
kiku_list_selected_sums (KikuSession *session)
{
  const KikuBoard *board = kiku_session_get_board (session);
  KikuCellSet cells = kiku_session_get_selection (session)->cells;

  if (kiku_puzzle_get_n_cages (board->puzzle) == 0 || kiku_cell_set_count (cells) == 1 ||
      kiku_session_is_editing (session) || !kiku_session_takes_moves (session))
    return NULL;
  return kiku_list_sums (board, cells);
}

static void
speak_sums (KikuSession *session)
{
  g_autoptr (GArray) lines = kiku_list_selected_sums (session);
  g_autofree char *sums = lines != NULL ? kiku_join_sums (lines) : NULL;

  if (sums != NULL)
    kiku_session_speak_running (session, sums);
}

void
kiku_select_press (KikuSession *session, guint cell, gboolean extend)
{
  if (extend)
    kiku_selection_toggle (kiku_session_get_selection (session), cell);
  else
    kiku_selection_place (kiku_session_get_selection (session), cell);
  speak_sums (session);
}

void
kiku_select_drag (KikuSession *session, guint cell)
{
  kiku_selection_extend (kiku_session_get_selection (session), cell);
  speak_sums (session);
}

gboolean
kiku_select_same_digit (KikuSession *session)
{
  KikuSelection *selection = kiku_session_get_selection (session);
  const KikuBoard *board = kiku_session_get_board (session);
  guint digit = kiku_board_get_digit (board, selection->cursor);
  g_autofree char *text = NULL;
  guint count;

  if (digit == 0)
    return FALSE;

  selection->cells = kiku_board_find_digit (board, digit);
  count = kiku_cell_set_count (selection->cells);
  text = g_strdup_printf (
      ngettext ("Selected %u cell that holds %u.", "Selected %u cells that hold %u.", count), count,
      digit);
  kiku_session_speak (session, text);
  return TRUE;
}

KikuCellSet
kiku_find_filtered (KikuSession *session)
{
  const KikuSelection *selection = kiku_session_get_selection (session);

  if (selection->filter == KIKU_FILTER_PAIRS)
    return kiku_board_find_two_notes (kiku_session_get_board (session));
  if (selection->filter == KIKU_FILTER_DIGIT)
    return kiku_board_find_places (kiku_session_get_board (session), selection->digit);
  return KIKU_NO_CELLS;
}

void
kiku_select_decorate (KikuSession *session, KikuScene *scene)
{
  const KikuSelection *selection = kiku_session_get_selection (session);
  gboolean single = kiku_cell_set_count (selection->cells) == 1;

  scene->cells[selection->cursor].cues |= KIKU_CUE_CURSOR;
  kiku_scene_mark (scene, selection->cells, KIKU_CUE_SELECTED);
  kiku_scene_mark (scene, kiku_find_filtered (session), KIKU_CUE_FILTERED);
  scene->focus_digit = selection->digit;
  if (scene->focus_digit == 0 && single)
    scene->focus_digit = scene->cells[selection->cursor].digit;
  if (scene->focus_digit != 0)
    kiku_scene_mark (scene,
                     kiku_board_find_digit (kiku_session_get_board (session), scene->focus_digit),
                     KIKU_CUE_SAME_DIGIT);

  /* Shaded peers would drown a filter's lights. */
  if (single && selection->filter == KIKU_FILTER_NONE && !kiku_session_is_painting (session) &&
      kiku_session_prefers (session, KIKU_PREFER_PEERS_SHADED))
    kiku_scene_mark (scene, *kiku_puzzle_get_peers (scene->puzzle, selection->cursor),
                     KIKU_CUE_PEER);
}
