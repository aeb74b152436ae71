/* Keeps the tool, the activity and the analysis in step with the game. It knows no tool and no
 * activity but the idle one. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/activities/kiku-idle.h"
#include "model/session/kiku-review-words.h"
#include "model/session/kiku-session.h"
#include "model/session/kiku-speech.h"
#include "model/session/kiku-toolbox.h"

struct _KikuSession {
  GObject parent_instance;

  KikuGame *game;
  KikuStatistics *statistics;
  KikuPreferences preferences;
  KikuAnalysis analysis;
  KikuSelection selection;
  KikuToolbox toolbox;
  KikuSpeech speech;
  gboolean visible;
  gboolean paused;

  const KikuActivity *activity;
  gpointer activity_state;
  KikuMessage message;
  KikuJob *job;
  KikuSessionFunc awaiting_verdict;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KikuSession, kiku_session, G_TYPE_OBJECT)

void
kiku_session_speak (KikuSession *self, const char *text)
{
  kiku_speech_add (&self->speech, text);
}

void
kiku_session_speak_running (KikuSession *self, const char *text)
{
  kiku_speech_set_running (&self->speech, text);
}

void
kiku_session_speak_move (KikuSession *self, gboolean moved)
{
  if (moved) {
    g_autofree char *text =
        kiku_move_describe (kiku_game_get_last_move (self->game), self->selection.shape);

    kiku_session_speak (self, text);
  }
}

char *
kiku_session_take_speech (KikuSession *self)
{
  return kiku_speech_take (&self->speech);
}

static void
update_idle_message (KikuSession *self)
{
  const KikuTool *tool = self->toolbox.in_hand;

  tool->advise (self, &self->message);
  if (tool->is_at_work != NULL && tool->is_at_work (self))
    return;

  if (!kiku_session_is_painting (self))
    kiku_idle_report (&self->message, self->game, &self->analysis, self->statistics,
                      kiku_session_shows_faults (self));
  if (kiku_session_get_review (self) != NULL)
    kiku_review_report (kiku_session_get_review (self), &self->message, &self->analysis,
                        self->selection.cursor);
}

void
kiku_session_publish (KikuSession *self)
{
  if (kiku_session_is_idle (self))
    update_idle_message (self);
  kiku_speech_add_message (&self->speech, &self->message);
  g_signal_emit (self, changed_signal, 0);
}

static void
stop_work (KikuSession *self)
{
  self->awaiting_verdict = NULL;
  kiku_job_stop (self->job);
}

KikuMessage *
kiku_session_begin (KikuSession *self, const KikuActivity *activity, gpointer state)
{
  stop_work (self);
  if (self->activity_state != NULL)
    self->activity->free_state (self->activity_state);
  self->activity = activity;
  self->activity_state = state;
  kiku_message_clear (&self->message);
  kiku_speech_forget_message (&self->speech);
  return &self->message;
}

KikuMessage *
kiku_session_begin_notice (KikuSession *self)
{
  static const KikuActivity notice = { 0 };

  return kiku_session_begin (self, &notice, NULL);
}

void
kiku_session_rest (KikuSession *self)
{
  kiku_session_begin (self, &kiku_idle_activity, NULL);
}

gboolean
kiku_session_is_idle (KikuSession *self)
{
  return self->activity == &kiku_idle_activity;
}

const KikuActivity *
kiku_session_get_activity (KikuSession *self)
{
  return self->activity;
}

gpointer
kiku_session_get_activity_state (KikuSession *self)
{
  return self->activity_state;
}

const KikuMessage *
kiku_session_get_message (KikuSession *self)
{
  return &self->message;
}

KikuMessage *
kiku_session_edit_message (KikuSession *self)
{
  return &self->message;
}

KikuJob *
kiku_session_get_job (KikuSession *self)
{
  return self->job;
}

void
kiku_session_await_verdict (KikuSession *self, KikuSessionFunc func)
{
  stop_work (self);
  kiku_analysis_resume (&self->analysis);
  if (self->analysis.verdict != NULL)
    func (self);
  else
    self->awaiting_verdict = func;
}

static void
on_search_updated (KikuSession *self)
{
  if (self->awaiting_verdict != NULL && self->analysis.verdict != NULL)
    kiku_session_await_verdict (self, self->awaiting_verdict);
  kiku_session_publish (self);
}

gboolean
kiku_session_is_working (KikuSession *self)
{
  return kiku_job_is_running (self->analysis.search) || kiku_job_is_running (self->job);
}

gboolean
kiku_session_is_slow (KikuSession *self)
{
  return kiku_job_is_slow (self->analysis.search) || kiku_job_is_slow (self->job);
}

const KikuTool *
kiku_session_get_tool (KikuSession *self)
{
  return self->toolbox.in_hand;
}

gpointer
kiku_session_get_tool_state (KikuSession *self)
{
  return kiku_toolbox_get_state (&self->toolbox);
}

gboolean
kiku_session_has_draft (KikuSession *self)
{
  return self->toolbox.in_hand->has_draft != NULL && self->toolbox.in_hand->has_draft (self);
}

void
kiku_session_keep_work (KikuSession *self)
{
  kiku_toolbox_keep_work (&self->toolbox, self);
}

void
kiku_session_set_tool (KikuSession *self, const KikuTool *tool)
{
  g_autofree char *title = NULL;

  if (tool == self->toolbox.in_hand || (tool != NULL && !tool->fits (self->game)))
    return;

  kiku_toolbox_put_down (&self->toolbox, self);
  kiku_toolbox_pick_up (&self->toolbox, tool, self->game);
  title = g_strconcat (_ (self->toolbox.in_hand->title), ".", NULL);
  kiku_session_speak (self, title);
}

static void
on_moved (KikuSession *self)
{
  self->selection.shape = kiku_puzzle_get_shape (kiku_game_get_puzzle (self->game));
  kiku_analysis_update (&self->analysis, self->game);
  kiku_toolbox_follow_move (&self->toolbox, self, self->game);

  stop_work (self);
  if (self->activity->outlasts_move == NULL ||
      !self->activity->outlasts_move (self, self->activity_state))
    kiku_session_rest (self);
}

static void
update_attendance (KikuSession *self)
{
  kiku_game_set_attended (self->game, self->visible && !self->paused);
}

static void
release_game (KikuSession *self)
{
  if (self->game == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->game, self);
  kiku_game_set_attended (self->game, FALSE);
  g_clear_object (&self->game);
}

KikuGame *
kiku_session_get_game (KikuSession *self)
{
  return self->game;
}

const KikuBoard *
kiku_session_get_board (KikuSession *self)
{
  return kiku_game_get_board (self->game);
}

const KikuShape *
kiku_session_get_shape (KikuSession *self)
{
  return self->selection.shape;
}

gboolean
kiku_session_is_editing (KikuSession *self)
{
  return kiku_game_get_mode (self->game) == KIKU_MODE_EDIT;
}

gboolean
kiku_session_is_painting (KikuSession *self)
{
  return kiku_session_is_editing (self) && kiku_board_is_painting (kiku_session_get_board (self));
}

static void
apply_note_rules (KikuSession *self)
{
  KikuNoteRules rules = KIKU_NOTES_DEFAULT;

  if (!kiku_session_prefers (self, KIKU_PREFER_NOTES_CLEARED))
    rules |= KIKU_NOTES_STAY;
  if (kiku_session_prefers (self, KIKU_PREFER_AUTOMATIC_NOTES))
    rules |= KIKU_NOTES_AUTOMATIC;
  kiku_game_set_note_rules (self->game, rules);
}

void
kiku_session_set_game (KikuSession *self, KikuGame *game)
{
  guint first_empty = kiku_cell_set_first (kiku_board_find_digit (kiku_game_get_board (game), 0));

  g_object_ref (game);
  release_game (self);
  kiku_speech_clear (&self->speech); /* it was about the last game */
  self->game = game;
  apply_note_rules (self);
  g_signal_connect_swapped (game, "moved", G_CALLBACK (on_moved), self);

  self->selection = (KikuSelection){ .shape = kiku_puzzle_get_shape (kiku_game_get_puzzle (game)),
                                     .types_across = self->selection.types_across };
  kiku_selection_place (
      &self->selection,
      first_empty == KIKU_NO_CELL || kiku_session_is_editing (self) ? 0 : first_empty);
  self->paused = FALSE;
  update_attendance (self);
  kiku_analysis_reset (&self->analysis);
  kiku_analysis_update (&self->analysis, game);
  kiku_toolbox_begin_game (&self->toolbox, game);
  kiku_session_rest (self);
}

void
kiku_session_set_mode (KikuSession *self, KikuMode mode)
{
  if (mode == kiku_game_get_mode (self->game))
    return;

  kiku_toolbox_put_down (&self->toolbox, self);
  kiku_selection_place (&self->selection, self->selection.cursor);
  self->selection.digit = 0;
  self->selection.filter = KIKU_FILTER_NONE;
  kiku_session_set_paused (self, FALSE);
  kiku_session_rest (self);
  kiku_game_set_mode (self->game, mode);
}

KikuSelection *
kiku_session_get_selection (KikuSession *self)
{
  return &self->selection;
}

KikuAnalysis *
kiku_session_get_analysis (KikuSession *self)
{
  return &self->analysis;
}

KikuReview *
kiku_session_get_review (KikuSession *self)
{
  KikuReview *review = kiku_game_get_review (self->game);

  return review != NULL && kiku_review_applies (review, kiku_game_get_history (self->game)) ? review
                                                                                            : NULL;
}

gboolean
kiku_session_prefers (KikuSession *self, KikuPreferences preference)
{
  return (self->preferences & preference) != 0;
}

void
kiku_session_set_preferences (KikuSession *self, KikuPreferences preferences)
{
  self->preferences = preferences;
  if (!(preferences & KIKU_PREFER_DIGIT_FIRST) && self->selection.filter != KIKU_FILTER_DIGIT)
    self->selection.digit = 0;
  apply_note_rules (self);
}

gboolean
kiku_session_shows_faults (KikuSession *self)
{
  return kiku_session_is_editing (self) ||
         kiku_session_prefers (self, KIKU_PREFER_REPEATS_MARKED) ||
         kiku_cell_set_is_empty (kiku_board_find_digit (kiku_session_get_board (self), 0));
}

void
kiku_session_set_visible (KikuSession *self, gboolean visible)
{
  if (!visible)
    kiku_session_keep_work (self);
  self->visible = visible;
  update_attendance (self);
}

gboolean
kiku_session_is_paused (KikuSession *self)
{
  return self->paused;
}

void
kiku_session_set_paused (KikuSession *self, gboolean paused)
{
  if (paused == self->paused)
    return;

  stop_work (self); /* its answer would land on a hidden board */
  self->paused = paused;
  update_attendance (self);
  kiku_session_speak (self, paused ? _ ("Paused.") : _ ("Resumed."));
}

gboolean
kiku_session_is_locked (KikuSession *self)
{
  return self->paused || self->activity->locks_board;
}

gboolean
kiku_session_takes_moves (KikuSession *self)
{
  return !kiku_session_is_locked (self) &&
         (kiku_session_is_editing (self) || !kiku_game_is_finished (self->game));
}

static void
kiku_session_finalize (GObject *object)
{
  KikuSession *self = KIKU_SESSION (object);

  kiku_session_rest (self);
  release_game (self);
  kiku_job_destroy (self->job);
  g_signal_handlers_disconnect_by_data (self->analysis.search, self);
  kiku_analysis_clear (&self->analysis);
  g_clear_object (&self->statistics);
  kiku_toolbox_clear (&self->toolbox);
  kiku_speech_clear (&self->speech);

  G_OBJECT_CLASS (kiku_session_parent_class)->finalize (object);
}

static void
kiku_session_class_init (KikuSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_session_finalize;

  changed_signal = g_signal_new ("changed", KIKU_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
kiku_session_init (KikuSession *self)
{
  self->preferences = KIKU_DEFAULT_PREFERENCES;
  self->job = kiku_job_new (self);
  kiku_analysis_init (&self->analysis);
  g_signal_connect_swapped (self->job, "updated", G_CALLBACK (kiku_session_publish), self);
  g_signal_connect_swapped (self->analysis.search, "updated", G_CALLBACK (on_search_updated), self);
}

KikuSession *
kiku_session_new (const KikuTool *const *tools, KikuStatistics *statistics)
{
  KikuSession *self = g_object_new (KIKU_TYPE_SESSION, NULL);
  g_autoptr (KikuGame) blank = kiku_game_new_blank (KIKU_KIND_CLASSIC);

  self->toolbox = kiku_toolbox_new (tools);
  g_set_object (&self->statistics, statistics);
  kiku_session_set_game (self, blank);
  kiku_session_publish (self);
  return self;
}
