/* Writes into the selection, by key, by pad or, with Digit First, by a click on the board. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-marking.h"
#include "model/session/tools/kiku-writing.h"

typedef gboolean (*Move) (KikuGame *game, KikuCellSet cells, guint digit);

gboolean
kiku_is_played (KikuGame *game)
{
  return kiku_game_get_mode (game) == KIKU_MODE_PLAY;
}

gboolean
kiku_require_digit (KikuSession *session, guint digit)
{
  guint largest = kiku_shape_get_n_digits (kiku_session_get_shape (session));

  if (digit > largest)
    kiku_message_set (kiku_session_begin_notice (session), KIKU_TONE_INFO, _ ("Digit Too Large"),
                      _ ("This board has only the digits 1 to %u."), largest);
  return digit <= largest;
}

static void
write_with (KikuSession *session, Move move, guint digit)
{
  const KikuSelection *selection = kiku_session_get_selection (session);
  KikuGame *game = kiku_session_get_game (session);

  if (!kiku_require_digit (session, digit))
    return;

  if (digit == 0 ? kiku_game_erase (game, selection->cells)
                 : move (game, selection->cells, digit)) {
    kiku_session_speak_move (session, TRUE);
  } else if (kiku_puzzle_get_given (kiku_game_get_puzzle (game), selection->cursor) != 0) {
    g_autofree char *name = kiku_shape_name_cell (selection->shape, selection->cursor);

    kiku_message_set (kiku_session_begin_notice (session), KIKU_TONE_INFO,
                      _ ("This Cell Is a Given"),
                      _ ("%s is one of the puzzle’s clues, so it cannot be changed."), name);
  }
}

void
kiku_write_digit (KikuSession *session, guint digit)
{
  write_with (session, kiku_game_write_cells, digit);
}

void
kiku_write_note (KikuSession *session, guint digit)
{
  write_with (session, kiku_game_toggle_note, digit);
}

/* Erasing takes the corner marks alone, while there are any. */
void
kiku_write_corner_mark (KikuSession *session, guint digit)
{
  if (digit == 0 && kiku_game_erase_corner_marks (kiku_session_get_game (session),
                                                  kiku_session_get_selection (session)->cells))
    kiku_session_speak_move (session, TRUE);
  else
    write_with (session, kiku_game_toggle_corner_mark, digit);
}

/* The digit that a click writes, or 0. */
static guint
get_held_digit (KikuSession *session)
{
  return kiku_session_prefers (session, KIKU_PREFER_DIGIT_FIRST)
             ? kiku_session_get_selection (session)->digit
             : 0;
}

void
kiku_write_key (KikuSession *session, KikuKey key)
{
  if (key == KIKU_KEY_BACKSPACE || key == KIKU_KEY_DELETE || key == KIKU_KEY_ERASE)
    kiku_session_get_tool (session)->type_digit (session, 0);
  else if (key == KIKU_KEY_SPACE && get_held_digit (session) != 0)
    kiku_session_get_tool (session)->type_digit (session, get_held_digit (session));
}

void
kiku_write_click (KikuSession *session, KikuClick click)
{
  const KikuEntry *entry = &kiku_session_get_board (session)->entries[click.cell];
  guint held = get_held_digit (session);

  if (held != 0 && click.kind == KIKU_CLICK_SECONDARY) {
    kiku_write_note (session, held);
  } else if (held != 0) {
    kiku_session_get_tool (session)->type_digit (session, held);
  } else if (click.kind == KIKU_CLICK_DOUBLE) {
    if (!kiku_select_same_digit (session) && kiku_digit_set_count (entry->notes) == 1)
      kiku_write_digit (session, kiku_digit_set_min (entry->notes));
  } else if (click.kind == KIKU_CLICK_SECONDARY) {
    /* A hint also shows candidates that the player has not noted. */
    if (click.note != 0 && kiku_digit_set_has (entry->notes, click.note))
      kiku_write_note (session, click.note);
    else if (click.corner_mark != 0)
      kiku_write_corner_mark (session, click.corner_mark);
  }
}

void
kiku_write_from_pad (KikuSession *session, guint digit)
{
  KikuSelection *selection = kiku_session_get_selection (session);
  g_autofree char *text = NULL;

  /* Several cells were selected on purpose, so they take the digit at once. */
  if (!kiku_session_prefers (session, KIKU_PREFER_DIGIT_FIRST) ||
      kiku_cell_set_count (selection->cells) > 1) {
    kiku_session_get_tool (session)->type_digit (session, digit);
    return;
  }

  kiku_selection_choose_digit (selection, digit != selection->digit ? digit : 0);
  text = selection->digit != 0 ? g_strdup_printf (_ ("%u chosen."), digit)
                               : g_strdup (_ ("No digit chosen."));
  kiku_session_speak (session, text);
}
