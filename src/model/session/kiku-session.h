/* A session is a game as the user has it in front of them: with a selection, one tool and one
 * activity, none of which is saved.
 *
 * Widgets change it only through kiku-commands.h and kiku-input.h, and redraw on "changed". Tools
 * and activities use the functions here, which emit nothing: whoever began the change publishes it
 * once, when the state is whole again. */

#pragma once

#include "model/session/kiku-activity.h"
#include "model/session/kiku-analysis.h"
#include "model/session/kiku-preferences.h"
#include "model/session/kiku-selection.h"
#include "model/storage/kiku-statistics.h"

G_BEGIN_DECLS

#define KIKU_TYPE_SESSION (kiku_session_get_type ())
G_DECLARE_FINAL_TYPE (KikuSession, kiku_session, KIKU, SESSION, GObject)

typedef void (*KikuSessionFunc) (KikuSession *self);

/* @tools ends with NULL, and the first that fits a game is picked up with it. @statistics, for a
 * finished game's result, may be NULL. A new session has a blank classic board. */
KikuSession *kiku_session_new (const KikuTool *const *tools, KikuStatistics *statistics);

/* Emits "changed". */
void kiku_session_publish (KikuSession *self);

KikuGame *kiku_session_get_game (KikuSession *self);
const KikuBoard *kiku_session_get_board (KikuSession *self);
const KikuShape *kiku_session_get_shape (KikuSession *self);
gboolean kiku_session_is_editing (KikuSession *self);

/* While a jigsaw's regions are half painted, its puzzle has other rules than the user means. */
gboolean kiku_session_is_painting (KikuSession *self);

void kiku_session_set_game (KikuSession *self, KikuGame *game);
void kiku_session_set_mode (KikuSession *self, KikuMode mode);

KikuSelection *kiku_session_get_selection (KikuSession *self);
KikuAnalysis *kiku_session_get_analysis (KikuSession *self);

/* The game's review while that applies, or else NULL. */
KikuReview *kiku_session_get_review (KikuSession *self);

gboolean kiku_session_prefers (KikuSession *self, KikuPreferences preference);
void kiku_session_set_preferences (KikuSession *self, KikuPreferences preferences);

/* A player who prefers it as on paper is told of a repeat only when the board is full. */
gboolean kiku_session_shows_faults (KikuSession *self);

/* The clock runs while the board is visible and not paused. */
void kiku_session_set_visible (KikuSession *self, gboolean visible);
gboolean kiku_session_is_paused (KikuSession *self);
void kiku_session_set_paused (KikuSession *self, gboolean paused);

/* Whether a pause or the activity keeps all moves off the board. */
gboolean kiku_session_is_locked (KikuSession *self);

/* Whether it is neither locked nor finished. */
gboolean kiku_session_takes_moves (KikuSession *self);

const KikuTool *kiku_session_get_tool (KikuSession *self);
gpointer kiku_session_get_tool_state (KikuSession *self);
gboolean kiku_session_has_draft (KikuSession *self);

/* For when the user turns to something else. */
void kiku_session_keep_work (KikuSession *self);

/* NULL stands for the first that fits. One that does not fit is ignored. */
void kiku_session_set_tool (KikuSession *self, const KikuTool *tool);

/* Each ends the present activity. The first takes over @state and returns the message to fill in;
 * the second is for a message with nothing behind it; the third leaves the session idle. */
KikuMessage *kiku_session_begin (KikuSession *self, const KikuActivity *activity, gpointer state);
KikuMessage *kiku_session_begin_notice (KikuSession *self);
void kiku_session_rest (KikuSession *self);
gboolean kiku_session_is_idle (KikuSession *self);

const KikuActivity *kiku_session_get_activity (KikuSession *self);
gpointer kiku_session_get_activity_state (KikuSession *self);
const KikuMessage *kiku_session_get_message (KikuSession *self);

/* For an activity that goes on, and has something else to say. */
KikuMessage *kiku_session_edit_message (KikuSession *self);

/* The activity's job, whose owner is the session. What its work does is published when it ends. */
KikuJob *kiku_session_get_job (KikuSession *self);

/* Calls @func once the verdict is known, unless the activity ends first. */
void kiku_session_await_verdict (KikuSession *self, KikuSessionFunc func);

gboolean kiku_session_is_working (KikuSession *self);
gboolean kiku_session_is_slow (KikuSession *self);

/* For a screen reader. A new message is spoken by itself, after these. */
void kiku_session_speak (KikuSession *self, const char *text);
void kiku_session_speak_move (KikuSession *self, gboolean moved);

/* For a figure that a drag keeps changing: only the latest is spoken. */
void kiku_session_speak_running (KikuSession *self, const char *text);

/* What it has yet to be told, or NULL. */
char *kiku_session_take_speech (KikuSession *self);

G_END_DECLS
