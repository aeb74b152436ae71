/* Clues: typing a puzzle in without looking up. Each key fills a cell and moves on. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-editing.h"
#include "model/making/kiku-aids.h"
#include "model/session/tools/kiku-selecting.h"
#include "model/session/tools/kiku-tools.h"
#include "model/session/tools/kiku-writing.h"

/* The fewest givens that a classic puzzle with one solution can have. */
#define FEWEST_GIVENS 17

static gboolean
fits (KikuGame *game)
{
  return kiku_game_get_mode (game) == KIKU_MODE_EDIT;
}

static void
drag (KikuSession *session, guint cell)
{
  kiku_selection_place (kiku_session_get_selection (session), cell);
}

static void
press (KikuSession *session, guint cell, gboolean extend)
{
  drag (session, cell);
}

static void
set_given (KikuSession *session, guint digit)
{
  kiku_session_speak_move (
      session, kiku_game_set_given (kiku_session_get_game (session),
                                    kiku_session_get_selection (session)->cursor, digit));
}

static void
type_digit (KikuSession *session, guint digit)
{
  KikuSelection *selection = kiku_session_get_selection (session);

  if (!kiku_require_digit (session, digit))
    return;

  if (digit != 0 || !kiku_selection_is_repassing (selection))
    set_given (session, digit);
  kiku_selection_advance (selection, 1);
}

static gboolean
was_just_typed (KikuGame *game, guint cell)
{
  const KikuMove *move = kiku_game_get_last_move (game);

  return move != NULL && move->intent.kind == KIKU_MOVE_SET_GIVEN && move->intent.cell == cell;
}

static void
type_key (KikuSession *session, KikuKey key)
{
  KikuSelection *selection = kiku_session_get_selection (session);
  KikuGame *game = kiku_session_get_game (session);
  gboolean on_given = kiku_puzzle_get_given (kiku_game_get_puzzle (game), selection->cursor) != 0;

  if (key == KIKU_KEY_SPACE) {
    kiku_selection_advance (selection, 1);
  } else if (key == KIKU_KEY_DOT) {
    type_digit (session, 0);
  } else if (key == KIKU_KEY_BACKSPACE) {
    /* The cursor cannot move past the last cell, so what was just typed there is under it. */
    if (!on_given || selection->cursor + 1 < kiku_shape_get_n_cells (selection->shape))
      kiku_selection_advance (selection, -1);
    if (!kiku_selection_is_repassing (selection) || was_just_typed (game, selection->cursor))
      set_given (session, 0);
  } else if (key == KIKU_KEY_DELETE && !on_given) {
    kiku_session_speak_move (session,
                             kiku_game_delete_cell (game, selection->grid, selection->cursor));
  } else if (key == KIKU_KEY_DELETE || key == KIKU_KEY_ERASE) {
    set_given (session, 0);
  }
}

static void
tell_order (const KikuSelection *selection, KikuMessage *message)
{
  if (selection->types_across) {
    kiku_message_set (message, KIKU_TONE_QUIET, _ ("Typing Straight Across"),
                      _ ("The cursor follows each row over the whole board. 0 or Space skips a "
                         "cell."));
    kiku_message_offer (message, _ ("Go Grid by Grid"), "switch-order");
  } else {
    kiku_message_set (message, KIKU_TONE_QUIET, _ ("Typing Grid by Grid"),
                      _ ("This is grid %u of %u. 0 or Space skips a cell, and a shared box keeps "
                         "its clues."),
                      selection->grid + 1, kiku_shape_get_n_grids (selection->shape));
    kiku_message_offer (message, _ ("Go Straight Across"), "switch-order");
  }
}

static void
advise (KikuSession *session, KikuMessage *message)
{
  const KikuSelection *selection = kiku_session_get_selection (session);
  KikuGame *game = kiku_session_get_game (session);
  guint n_givens = kiku_puzzle_count_givens (kiku_game_get_puzzle (game));

  if (kiku_aids_advise (session, message))
    return;

  if (kiku_shape_get_n_grids (selection->shape) > 1)
    tell_order (selection, message);
  else if (kiku_game_get_kind (game) == KIKU_KIND_CLASSIC && !kiku_session_is_painting (session) &&
           n_givens > 0 && n_givens < FEWEST_GIVENS)
    kiku_message_set (message, KIKU_TONE_QUIET, _ ("More Clues Needed"),
                      _ ("With fewer than 17 clues, a single solution is impossible."));
  else
    kiku_message_set (message, KIKU_TONE_QUIET, _ ("Type the Clues"),
                      _ ("The cursor moves on by itself, and 0 or Space skips a cell. Insert and "
                         "Delete shift a row. You can also paste a puzzle."));
}

static void
decorate (KikuSession *session, KikuScene *scene)
{
  kiku_select_decorate (session, scene);
  kiku_aids_decorate (session, scene);
}

const KikuTool kiku_clues_tool = {
  .name = "clues",
  .title = N_ ("Digits"),
  .fits = fits,
  .press = press,
  .drag = drag,
  .type_digit = type_digit,
  .type_key = type_key,
  .advise = advise,
  .decorate = decorate,
};
