/* The table of commands, and those among them that are too small for a file of their own. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-bookmarks.h"
#include "model/game/kiku-editing.h"
#include "model/game/kiku-finish.h"
#include "model/game/kiku-marking.h"
#include "model/making/kiku-aids.h"
#include "model/making/kiku-pattern-tool.h"
#include "model/making/kiku-rearranging.h"
#include "model/making/kiku-supplying.h"
#include "model/session/activities/kiku-checking.h"
#include "model/session/activities/kiku-fixing.h"
#include "model/session/activities/kiku-hinting.h"
#include "model/session/activities/kiku-reviewing.h"
#include "model/session/activities/kiku-solving.h"
#include "model/session/activities/kiku-undoing.h"
#include "model/session/activities/kiku-walking.h"
#include "model/session/kiku-commands.h"
#include "model/session/kiku-rule-switches.h"
#include "model/session/tools/kiku-cages-tool.h"
#include "model/session/tools/kiku-selecting.h"
#include "model/session/tools/kiku-tools.h"
#include "model/session/tools/kiku-writing.h"

static void
toggle_pause (KikuSession *self)
{
  kiku_session_set_paused (self, !kiku_session_is_paused (self));
}

static void
start (KikuSession *self)
{
  kiku_session_set_mode (self, KIKU_MODE_PLAY);
}

static void
stop (KikuSession *self)
{
  if (!kiku_session_is_working (self))
    return;

  kiku_job_stop (kiku_session_get_analysis (self)->search);
  kiku_message_set (kiku_session_begin_notice (self), KIKU_TONE_INFO, _ ("Stopped"),
                    _ ("The search was stopped before it had an answer."));
}

static void
press_pad (KikuSession *self, guint digit)
{
  const KikuTool *tool = kiku_session_get_tool (self);

  if (digit >= 1 && digit <= 9)
    (tool->press_pad != NULL ? tool->press_pad : tool->type_digit) (self, digit);
}

static void
erase (KikuSession *self)
{
  kiku_session_get_tool (self)->type_key (self, KIKU_KEY_ERASE);
}

static void
switch_cages (KikuSession *self)
{
  kiku_session_set_tool (self, kiku_session_get_tool (self) == &kiku_cages_tool ? &kiku_clues_tool
                                                                                : NULL);
}

static void
switch_order (KikuSession *self)
{
  KikuSelection *selection = kiku_session_get_selection (self);

  selection->types_across = !selection->types_across;
  kiku_session_speak (self, selection->types_across ? _ ("Typing Straight Across")
                                                    : _ ("Typing Grid by Grid"));
}

static void
go_to_grid (KikuSession *self, guint grid)
{
  KikuSelection *selection = kiku_session_get_selection (self);

  if (grid < kiku_shape_get_n_grids (selection->shape) && grid != selection->grid)
    kiku_selection_go_to_grid (selection, grid);
}

static void
select_same_digit (KikuSession *self)
{
  kiku_select_same_digit (self);
}

guint
kiku_session_get_filter (KikuSession *self)
{
  const KikuSelection *selection = kiku_session_get_selection (self);

  if (selection->filter == KIKU_FILTER_PAIRS)
    return KIKU_FILTER_TWO_NOTES;
  return selection->filter == KIKU_FILTER_DIGIT ? selection->digit : 0;
}

/* Asking for the filter that is on switches it off. */
static void
filter (KikuSession *self, guint value)
{
  KikuSelection *selection = kiku_session_get_selection (self);
  g_autofree char *text = NULL;
  guint count;

  if (value == 0 || value == kiku_session_get_filter (self)) {
    selection->filter = KIKU_FILTER_NONE;
    selection->digit = 0;
    kiku_session_speak (self, _ ("Filter off."));
    return;
  }

  if (value <= 9 && !kiku_require_digit (self, value))
    return;

  selection->filter = value <= 9 ? KIKU_FILTER_DIGIT : KIKU_FILTER_PAIRS;
  selection->digit = value <= 9 ? value : 0;
  count = kiku_cell_set_count (kiku_find_filtered (self));
  text = value <= 9
             ? g_strdup_printf (ngettext ("%u can go in %u cell.", "%u can go in %u cells.", count),
                                value, count)
             : g_strdup_printf (
                   ngettext ("%u cell has two notes.", "%u cells have two notes.", count), count);
  kiku_session_speak (self, text);
}

static void
shift_row (KikuSession *self, gboolean (*shift) (KikuGame *game, guint grid, guint cell))
{
  const KikuSelection *selection = kiku_session_get_selection (self);

  kiku_session_speak_move (
      self, shift (kiku_session_get_game (self), selection->grid, selection->cursor));
}

static void
insert_cell (KikuSession *self)
{
  shift_row (self, kiku_game_insert_cell);
}

static void
delete_cell (KikuSession *self)
{
  shift_row (self, kiku_game_delete_cell);
}

static void
clear_all (KikuSession *self)
{
  kiku_session_speak_move (self, kiku_game_clear_all (kiku_session_get_game (self)));
  kiku_selection_place (kiku_session_get_selection (self), 0);
}

static gboolean
fill_notes (KikuGame *game)
{
  return kiku_game_fill_notes (game, kiku_board_find_digit (kiku_game_get_board (game), 0));
}

static guint
find_cage (KikuSession *self)
{
  return kiku_puzzle_find_cage (kiku_session_get_board (self)->puzzle,
                                kiku_session_get_selection (self)->cursor);
}

static void
strike (KikuSession *self, guint index)
{
  kiku_session_speak_move (
      self, kiku_game_toggle_combination (kiku_session_get_game (self), find_cage (self), index));
}

static void
update_cage_notes (KikuSession *self)
{
  kiku_session_speak_move (
      self, kiku_game_update_cage_notes (kiku_session_get_game (self), find_cage (self)));
}

static void
turn_page (KikuSession *self, int by)
{
  kiku_session_get_activity (self)->turn_to (self, kiku_session_get_activity_state (self),
                                             kiku_session_get_message (self)->page + by);
}

static void
next_page (KikuSession *self)
{
  turn_page (self, 1);
}

static void
previous_page (KikuSession *self)
{
  turn_page (self, -1);
}

static gboolean
has_next_page (KikuSession *self)
{
  return kiku_session_get_message (self)->page + 1 < kiku_session_get_message (self)->n_pages;
}

static gboolean
has_previous_page (KikuSession *self)
{
  return kiku_session_get_message (self)->page > 0;
}

static gboolean
can_undo (KikuSession *self)
{
  return kiku_game_can_undo (kiku_session_get_game (self)) || kiku_session_has_draft (self);
}

static gboolean
can_redo (KikuSession *self)
{
  return kiku_game_can_redo (kiku_session_get_game (self));
}

static gboolean
has_bookmark (KikuSession *self)
{
  return kiku_session_get_board (self)->n_bookmarks > 0;
}

static gboolean
has_colours (KikuSession *self)
{
  const KikuBoard *board = kiku_session_get_board (self);

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (board->puzzle); cell++)
    if (board->entries[cell].colours != 0 || board->entries[cell].note_colours != 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_only_singles_left (KikuSession *self)
{
  return kiku_session_get_analysis (self)->can_finish;
}

static gboolean
is_in_cage (KikuSession *self)
{
  return find_cage (self) != KIKU_NO_CAGE;
}

static gboolean
can_update_cage_notes (KikuSession *self)
{
  return is_in_cage (self) &&
         kiku_game_can_update_cage_notes (kiku_session_get_game (self), find_cage (self));
}

static gboolean
is_drawing (KikuSession *self)
{
  return kiku_session_get_tool (self) == &kiku_cages_tool;
}

static gboolean
has_draft (KikuSession *self)
{
  return kiku_cage_get_size (&kiku_get_draft (self)->cage) > 0;
}

static gboolean
has_grids (KikuSession *self)
{
  return kiku_shape_get_n_grids (kiku_session_get_selection (self)->shape) > 1;
}

typedef enum {
  IN_EDIT = 1 << 0,
  IN_PLAY = 1 << 1,
  UNLOCKED = 1 << 2,
  UNFINISHED = 1 << 3,
  OFFERED = 1 << 4, /* by the message */
  VERDICT = 1 << 5, /* for which it waits */
  WHOLE = 1 << 6,   /* a puzzle with the tool's work in it, which a verdict implies */
  RULES = 1 << 7,   /* with no region left to paint, which it implies too */

  MOVES = UNLOCKED | UNFINISHED,
} Needs;

/* A command has one of the three functions. */
typedef struct {
  const char *name;
  Needs needs;
  KikuSessionFunc run;
  void (*run_with) (KikuSession *session, guint value);
  gboolean (*move) (KikuGame *game);
  gboolean (*when) (KikuSession *session);  /* a further condition */
  gboolean (*is_on) (KikuSession *session); /* for a switch */
} Command;

static const Command commands[] = {
  { "pause", IN_PLAY | UNFINISHED, toggle_pause },
  { "stop", 0, stop },
  { "dismiss", 0, kiku_session_rest },
  { "next-page", 0, next_page, .when = has_next_page },
  { "previous-page", 0, previous_page, .when = has_previous_page },
  { "undo", UNLOCKED, kiku_undo, .when = can_undo },
  { "redo", UNLOCKED, kiku_redo, .when = can_redo },
  { "clear", UNLOCKED, kiku_clear },
  { "pad", MOVES, .run_with = press_pad },
  { "erase", MOVES, erase },
  { "go-to-grid", 0, .run_with = go_to_grid, .when = has_grids },

  { "cages", IN_EDIT | MOVES, kiku_toggle_cages, .is_on = kiku_has_cages },
  { "diagonals", IN_EDIT | MOVES, kiku_toggle_diagonals, .when = kiku_can_have_diagonals,
    .is_on = kiku_has_diagonals },
  { "windows", IN_EDIT | MOVES, kiku_toggle_windows, .when = kiku_can_have_windows,
    .is_on = kiku_has_windows },
  { "regions", IN_EDIT | MOVES, kiku_toggle_regions, .when = kiku_can_have_regions,
    .is_on = kiku_has_regions },
  { "add-diagonals", MOVES | OFFERED, kiku_toggle_diagonals },
  { "add-windows", MOVES | OFFERED, kiku_toggle_windows },

  { "switch-cages", IN_EDIT | MOVES, switch_cages },
  { "switch-order", IN_EDIT, switch_order, .when = has_grids },
  { "insert-cell", IN_EDIT | MOVES, insert_cell },
  { "delete-cell", IN_EDIT | MOVES, delete_cell },
  { "clear-all", IN_EDIT | MOVES, clear_all },
  { "cage-sum", MOVES, .run_with = kiku_set_cage_sum, .when = is_drawing },
  { "commit-cage", MOVES, kiku_commit_cage, .when = is_drawing },
  { "commit-without-sum", MOVES | OFFERED, kiku_commit_cage_without_sum, .when = has_draft },
  { "delete-cage", MOVES, kiku_delete_cage, .when = has_draft },
  { "next-doubt", MOVES | WHOLE, kiku_go_to_next_doubt, .when = kiku_has_doubts },
  { "settle-doubt", MOVES, kiku_settle_doubt, .when = kiku_has_doubts },
  { "start", IN_EDIT | OFFERED | RULES, start },
  { "find-mistake", MOVES | WHOLE | RULES, kiku_find_the_mistake },
  { "point-at-fix", MOVES, .run_with = kiku_point_at_fix, .when = kiku_has_fixes },
  { "apply-fix", MOVES, .run_with = kiku_apply_fix, .when = kiku_has_fixes },
  { "accept-fix", MOVES, kiku_apply_pointed_fix, .when = kiku_has_fixes },

  { "symmetry", IN_EDIT, .run_with = kiku_set_symmetry },
  { "possible-digits", IN_EDIT, kiku_toggle_possible_digits, .is_on = kiku_shows_possible_digits },
  { "spare-clues", IN_EDIT, kiku_toggle_spare_clues, .is_on = kiku_marks_spare_clues },
  { "without-sums", IN_EDIT | MOVES, kiku_toggle_without_sums, .when = kiku_has_cages,
    .is_on = kiku_draws_without_sums },
  { "pattern", IN_EDIT | MOVES, kiku_toggle_pattern_tool, .is_on = kiku_is_marking_pattern },
  { "clear-pattern", IN_EDIT | MOVES, kiku_clear_pattern, .when = kiku_has_pattern },
  { "find-clues", IN_EDIT | MOVES | WHOLE | RULES, kiku_find_clues, .when = kiku_has_pattern },
  { "find-sums", IN_EDIT | MOVES | WHOLE | RULES, kiku_find_sums, .when = kiku_can_find_sums },
  { "complete", IN_EDIT | MOVES | WHOLE | RULES, .run_with = kiku_complete },
  { "thin-out", IN_EDIT | MOVES | WHOLE | RULES, .run_with = kiku_thin_out },
  { "thin-out-own", MOVES | OFFERED, kiku_thin_out_own },
  { "supply-another", MOVES | OFFERED, kiku_supply_another },
  { "supply-easier", MOVES | OFFERED, kiku_supply_easier },
  { "supply-more-clues", MOVES | OFFERED, kiku_supply_more_clues },
  { "supply-harder", MOVES | OFFERED, kiku_supply_harder },
  { "turn", IN_EDIT | MOVES | WHOLE, kiku_turn },
  { "mirror", IN_EDIT | MOVES | WHOLE, kiku_mirror, .when = kiku_can_mirror },

  { "filter", IN_PLAY | MOVES, .run_with = filter },
  { "select-same", IN_PLAY | MOVES, select_same_digit },
  { "fill-notes", IN_PLAY | MOVES, .move = fill_notes },
  { "clear-colours", IN_PLAY | MOVES, .move = kiku_game_clear_colours, .when = has_colours },
  { "bookmark", IN_PLAY | MOVES, .move = kiku_game_set_bookmark },
  { "go-back", IN_PLAY | MOVES, .move = kiku_game_go_back, .when = has_bookmark },
  { "keep", IN_PLAY | MOVES, .move = kiku_game_keep, .when = has_bookmark },
  { "finish", IN_PLAY | MOVES, .move = kiku_game_finish, .when = has_only_singles_left },
  { "strike", IN_PLAY | MOVES, .run_with = strike, .when = is_in_cage },
  { "update-cage-notes", IN_PLAY | MOVES, update_cage_notes, .when = can_update_cage_notes },

  { "hint", MOVES | VERDICT, kiku_give_hint },
  { "hint-to-digit", MOVES | VERDICT, kiku_give_hint_to_digit },
  { "apply-hint", MOVES | OFFERED, kiku_apply_hint },
  { "reveal", MOVES | VERDICT, kiku_reveal },
  { "reveal-easiest", MOVES | VERDICT | OFFERED, kiku_reveal_easiest },
  { "check", MOVES | VERDICT, kiku_check },
  { "erase-mistakes", MOVES | OFFERED, kiku_erase_mistakes },
  { "restore-notes", MOVES | OFFERED, kiku_restore_notes },
  { "back-to-correct", MOVES | VERDICT, kiku_back_to_correct },
  { "step", MOVES | VERDICT, kiku_step },
  { "solve", MOVES | VERDICT, kiku_show_solution },
  { "other-solution", MOVES | VERDICT | OFFERED, kiku_show_other_solution },
  { "walkthrough", UNLOCKED | VERDICT, kiku_open_walkthrough },
};

const char *
kiku_command_get (guint index, KikuCommandForm *form)
{
  if (index >= G_N_ELEMENTS (commands))
    return NULL;

  if (commands[index].is_on != NULL)
    *form = KIKU_COMMAND_SWITCH;
  else
    *form = commands[index].run_with != NULL ? KIKU_COMMAND_WITH_VALUE : KIKU_COMMAND_PLAIN;
  return commands[index].name;
}

static const Command *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      return &commands[i];
  g_error ("there is no command called %s", name);
}

gboolean
kiku_session_can_run (KikuSession *self, const char *name)
{
  const Command *command = find_command (name);
  gboolean editing = kiku_session_is_editing (self);
  Needs met = VERDICT | WHOLE | RULES | (editing ? IN_EDIT : IN_PLAY);

  if (!kiku_session_is_locked (self))
    met |= UNLOCKED;
  if (editing || !kiku_game_is_finished (kiku_session_get_game (self)))
    met |= UNFINISHED;
  if (kiku_message_has_offer (kiku_session_get_message (self), name))
    met |= OFFERED;
  return (command->needs & ~met) == 0 && (command->when == NULL || command->when (self));
}

gboolean
kiku_session_is_on (KikuSession *self, const char *name)
{
  return find_command (name)->is_on (self);
}

gboolean
kiku_session_run_with (KikuSession *self, const char *name, guint value)
{
  const Command *command = find_command (name);

  if (!kiku_session_can_run (self, name))
    return FALSE;

  if (command->needs & (VERDICT | WHOLE))
    kiku_session_keep_work (self);
  if ((command->needs & (VERDICT | RULES)) && !kiku_require_regions (self))
    return TRUE;

  if (command->move != NULL)
    kiku_session_speak_move (self, command->move (kiku_session_get_game (self)));
  else if (command->run_with != NULL)
    command->run_with (self, value);
  else if (command->needs & VERDICT)
    kiku_session_await_verdict (self, command->run);
  else
    command->run (self);
  kiku_session_publish (self);
  return TRUE;
}

gboolean
kiku_session_run (KikuSession *self, const char *name)
{
  return kiku_session_run_with (self, name, 0);
}

void
kiku_session_change_preferences (KikuSession *self, KikuPreferences preferences)
{
  gboolean counts = (preferences & KIKU_PREFER_MISTAKES_SHOWN) &&
                    !kiku_session_prefers (self, KIKU_PREFER_MISTAKES_SHOWN);

  kiku_session_set_preferences (self, preferences);
  if (!counts || !kiku_session_run (self, "check"))
    kiku_session_publish (self);
}
