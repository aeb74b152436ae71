/* The desk is the middle layer between a game and its widgets. It holds what the user sees but
 * never saves: the cursor, the tool, the cage being drawn, the verdict and the message. Widgets
 * tell it what the user did, and redraw from it on "changed".
 *
 * Properties: "tint-cages". */

#pragma once

#include "model/kiku-game.h"
#include "model/kiku-message.h"
#include "render/kiku-scene.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_TOOL_DIGITS,
  KIKU_TOOL_NOTES, /* in Play */
  KIKU_TOOL_CAGES, /* in Edit */
} KikuTool;

typedef enum {
  KIKU_KEY_SKIP, /* a dot or Space */
  KIKU_KEY_BACKSPACE,
  KIKU_KEY_DELETE,
  KIKU_KEY_ENTER,
  KIKU_KEY_ESCAPE,
} KikuKey;

#define KIKU_TYPE_DESK (kiku_desk_get_type ())
G_DECLARE_FINAL_TYPE (KikuDesk, kiku_desk, KIKU, DESK, GObject)

/* kiku-desk.c: the game on the desk, and the message. A new desk has a blank classic board. */
KikuDesk *kiku_desk_new (void);
KikuGame *kiku_desk_get_game (KikuDesk *self);
void kiku_desk_set_game (KikuDesk *self, KikuGame *game);
void kiku_desk_set_mode (KikuDesk *self, KikuMode mode);
KikuTool kiku_desk_get_tool (KikuDesk *self);
void kiku_desk_set_tool (KikuDesk *self, KikuTool tool);
void kiku_desk_set_visible (KikuDesk *self, gboolean visible);
gboolean kiku_desk_is_paused (KikuDesk *self);
void kiku_desk_set_paused (KikuDesk *self, gboolean paused);

const KikuMessage *kiku_desk_get_message (KikuDesk *self);
void kiku_desk_say (KikuDesk *self, KikuTone tone, const char *title, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* What a screen reader has yet to be told, or NULL. */
char *kiku_desk_take_speech (KikuDesk *self);

/* kiku-desk-input.c: keys and pointer. @extend is Shift with an arrow, or Ctrl with a click. */
guint kiku_desk_get_cursor (KikuDesk *self);
guint kiku_desk_get_cursor_grid (KikuDesk *self);
void kiku_desk_select (KikuDesk *self, guint cell);
void kiku_desk_move_cursor (KikuDesk *self, int down, int right, gboolean extend);
void kiku_desk_press (KikuDesk *self, guint cell, gboolean extend);
void kiku_desk_drag (KikuDesk *self, guint cell);
void kiku_desk_release (KikuDesk *self);
void kiku_desk_type_digit (KikuDesk *self, guint digit, gboolean as_note);
void kiku_desk_type_key (KikuDesk *self, KikuKey key);
void kiku_desk_undo (KikuDesk *self);
void kiku_desk_redo (KikuDesk *self);
void kiku_desk_clear (KikuDesk *self);
void kiku_desk_clear_all (KikuDesk *self);

/* kiku-desk-cages.c: the cage being drawn, or the one opened for changing. */
const KikuCage *kiku_desk_get_draft (KikuDesk *self);
gboolean kiku_desk_draft_is_new (KikuDesk *self);
void kiku_desk_set_draft_sum (KikuDesk *self, guint sum);
void kiku_desk_commit_draft (KikuDesk *self);
void kiku_desk_delete_cage (KikuDesk *self);

/* kiku-desk-solving.c: the exact search. */
void kiku_desk_play_if_unique (KikuDesk *self);
void kiku_desk_solve (KikuDesk *self);
void kiku_desk_show_other_solution (KikuDesk *self);
void kiku_desk_step (KikuDesk *self);
gboolean kiku_desk_is_working (KikuDesk *self);
gboolean kiku_desk_is_slow (KikuDesk *self);
void kiku_desk_stop (KikuDesk *self);

/* kiku-desk-scene.c: the picture. The scene is good until the next change. */
void kiku_desk_build_scene (KikuDesk *self, KikuScene *scene);

/* kiku-desk-words.c: the same in words. */
char *kiku_desk_describe_status (KikuDesk *self);
char *kiku_desk_describe_counts (KikuDesk *self);
char *kiku_desk_describe_cell (KikuDesk *self, const KikuScene *scene, guint cell);

/* How many more of @digit the board needs, and whether all are placed with no clash. */
guint kiku_desk_count_missing (KikuDesk *self, guint digit, gboolean *complete);

G_END_DECLS
