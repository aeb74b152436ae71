/* The actions named "game.…". Each passes the user's wish on to the desk or the board. */

#include "ui/kiku-game-page-private.h"

static void
edit (KikuDesk *desk)
{
  kiku_desk_set_mode (desk, KIKU_MODE_EDIT);
}

static void
play (KikuDesk *desk)
{
  kiku_desk_set_mode (desk, KIKU_MODE_PLAY);
}

static void
erase (KikuDesk *desk)
{
  kiku_desk_type_key (desk, KIKU_KEY_DELETE);
}

/* What an action needs to be enabled. */
typedef enum {
  ALWAYS = 0,
  IN_EDIT = 1 << 0,
  IN_PLAY = 1 << 1,
  UNFINISHED = 1 << 2,
  CAN_UNDO = 1 << 3,
  CAN_REDO = 1 << 4,
  HAS_DRAFT = 1 << 5,
  UNPAUSED = 1 << 6,
} Needs;

static const struct {
  const char *name;
  void (*run) (KikuDesk *desk);
  Needs needs;
} commands[] = {
  { "edit", edit, IN_PLAY },
  { "play", play, IN_EDIT },
  { "undo", kiku_desk_undo, CAN_UNDO | UNPAUSED },
  { "redo", kiku_desk_redo, CAN_REDO | UNPAUSED },
  { "erase", erase, UNFINISHED | UNPAUSED },
  { "clear", kiku_desk_clear, UNPAUSED },
  { "clear-all", kiku_desk_clear_all, IN_EDIT },
  { "commit-cage", kiku_desk_commit_draft, IN_EDIT },
  { "delete-cage", kiku_desk_delete_cage, HAS_DRAFT },
  { "solve", kiku_desk_solve, UNFINISHED | UNPAUSED },
  { "other-solution", kiku_desk_show_other_solution, UNPAUSED },
  { "step", kiku_desk_step, UNFINISHED | UNPAUSED },
  { "stop", kiku_desk_stop, ALWAYS },
};

static const char *const tool_names[] = {
  [KIKU_TOOL_DIGITS] = "digits",
  [KIKU_TOOL_NOTES] = "notes",
  [KIKU_TOOL_CAGES] = "cages",
};

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuGamePage *self = data;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (G_ACTION (action))))
      commands[i].run (self->desk);
}

static void
on_digit (GSimpleAction *action, GVariant *digit, gpointer self)
{
  kiku_desk_type_digit (KIKU_GAME_PAGE (self)->desk, g_variant_get_int32 (digit), FALSE);
}

static void
on_cage_sum (GSimpleAction *action, GVariant *sum, gpointer self)
{
  kiku_desk_set_draft_sum (KIKU_GAME_PAGE (self)->desk, g_variant_get_int32 (sum));
}

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer self)
{
  for (KikuTool tool = 0; tool < G_N_ELEMENTS (tool_names); tool++)
    if (g_str_equal (tool_names[tool], g_variant_get_string (name, NULL)))
      kiku_desk_set_tool (KIKU_GAME_PAGE (self)->desk, tool);
}

/* Between digits and the mode's other tool: notes in Play, and cages in Edit. */
static void
on_switch_tool (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KikuDesk *desk = KIKU_GAME_PAGE (self)->desk;
  gboolean editing = kiku_game_get_mode (kiku_desk_get_game (desk)) == KIKU_MODE_EDIT;

  if (kiku_desk_get_tool (desk) != KIKU_TOOL_DIGITS)
    kiku_desk_set_tool (desk, KIKU_TOOL_DIGITS);
  else
    kiku_desk_set_tool (desk, editing ? KIKU_TOOL_CAGES : KIKU_TOOL_NOTES);
}

static void
on_zoom (GSimpleAction *action, GVariant *steps, gpointer self)
{
  if (g_variant_get_int32 (steps) == 0)
    kiku_board_view_fit_board (KIKU_GAME_PAGE (self)->board);
  else
    kiku_board_view_zoom (KIKU_GAME_PAGE (self)->board, g_variant_get_int32 (steps));
}

static void
on_fit_grid (GSimpleAction *action, GVariant *grid, gpointer data)
{
  KikuGamePage *self = data;

  if ((guint) g_variant_get_int32 (grid) <
      kiku_shape_get_n_grids (kiku_game_get_shape (kiku_desk_get_game (self->desk))))
    kiku_board_view_fit_grid (self->board, g_variant_get_int32 (grid));
}

void
kiku_game_page_add_actions (KikuGamePage *self)
{
  static const GActionEntry entries[] = {
    { "digit", on_digit, "i" },
    { "cage-sum", on_cage_sum, "i" },
    { "tool", on_tool, "s", "'digits'" },
    { "switch-tool", on_switch_tool, NULL, "false" },
    { "zoom", on_zoom, "i" },
    { "fit-grid", on_fit_grid, "i" },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ commands[i].name, on_command }, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));
}

static Needs
find_met_needs (KikuDesk *desk)
{
  KikuGame *game = kiku_desk_get_game (desk);
  gboolean editing = kiku_game_get_mode (game) == KIKU_MODE_EDIT;

  return (editing ? IN_EDIT : IN_PLAY) |
         (editing || !kiku_game_is_finished (game) ? UNFINISHED : 0) |
         (kiku_game_can_undo (game) ? CAN_UNDO : 0) | (kiku_game_can_redo (game) ? CAN_REDO : 0) |
         (kiku_cell_set_is_empty (kiku_desk_get_draft (desk)->cells) ? 0 : HAS_DRAFT) |
         (kiku_desk_is_paused (desk) ? 0 : UNPAUSED);
}

static GSimpleAction *
get_action (KikuGamePage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

void
kiku_game_page_refresh_actions (KikuGamePage *self)
{
  Needs met = find_met_needs (self->desk);
  KikuTool tool = kiku_desk_get_tool (self->desk);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (get_action (self, commands[i].name),
                                 (commands[i].needs & ~met) == 0);

  g_simple_action_set_enabled (get_action (self, "digit"), (met & UNFINISHED) && (met & UNPAUSED));
  g_simple_action_set_state (get_action (self, "tool"), g_variant_new_string (tool_names[tool]));
  g_simple_action_set_state (get_action (self, "switch-tool"),
                             g_variant_new_boolean (tool != KIKU_TOOL_DIGITS));
}
