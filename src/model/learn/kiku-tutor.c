/* Watches its session for answers, and begins its activity again whenever something ends that. The
 * next drill is found while the player is busy with this one. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/learn/kiku-exercise.h"
#include "model/learn/kiku-practice-game.h"
#include "model/learn/kiku-standing.h"
#include "model/learn/kiku-tutor.h"
#include "model/session/kiku-commands.h"
#include "model/session/tools/kiku-tools.h"

/* The example's side of a lesson, or the drills'. */
typedef struct {
  KikuTutor *tutor;
  KikuJob *job;
  KikuExercise *exercise; /* NULL until the first is found */
  KikuDrill *next;
  gboolean wants_next; /* as soon as it is found */
  guint64 series;
} Side;

struct _KikuTutor {
  KikuOpener *opener;
  KikuSession *session;
  const KikuLesson *lesson;
  Side example;
  Side practice;
  Side *shown;
};

typedef struct {
  const KikuLesson *lesson;
  guint64 series;
  gboolean is_example;
} Request;

gboolean
kiku_tutor_is_practising (KikuTutor *self)
{
  return self->shown == &self->practice;
}

static gboolean
is_asking (KikuTutor *self)
{
  return self->shown->exercise != NULL && kiku_exercise_is_open (self->shown->exercise);
}

static void
tell (KikuTutor *self, KikuMessage *message)
{
  if (self->shown->exercise == NULL) {
    kiku_message_set (message, KIKU_TONE_QUIET, _ ("Finding a Position…"), "%s", "");
    return;
  }

  kiku_exercise_tell (self->shown->exercise, message);
  if (kiku_tutor_is_practising (self) && !is_asking (self) &&
      kiku_lesson_is_learnt (self->lesson, kiku_tutor_get_progress (self)) &&
      kiku_lesson_get_next (self->lesson) != NULL)
    kiku_message_offer (message, _ ("Next Lesson"), "next-lesson");
}

static gboolean
decorate (KikuSession *session, gpointer state, KikuScene *scene)
{
  const KikuExercise *exercise = ((KikuTutor *) state)->shown->exercise;

  return exercise == NULL ||
         kiku_exercise_draw (exercise, kiku_session_get_selection (session)->cursor, scene);
}

static void
turn_to (KikuSession *session, gpointer state, guint page)
{
  KikuTutor *self = state;

  kiku_exercise_turn_to (self->shown->exercise, page);
  tell (self, kiku_session_edit_message (session));
}

static gboolean
outlasts_move (KikuSession *session, gpointer state)
{
  return TRUE;
}

/* The state is the tutor, which the session only borrows. */
static void
keep (gpointer state)
{
}

static void
show (KikuTutor *self)
{
  static const KikuActivity asking = { keep, .outlasts_move = outlasts_move, .decorate = decorate };
  static const KikuActivity telling = { keep, .locks_board = TRUE, .decorate = decorate,
                                        .turn_to = turn_to };

  tell (self, kiku_session_begin (self->session, is_asking (self) ? &asking : &telling, self));
  kiku_session_publish (self->session);
}

static void
on_changed (KikuTutor *self)
{
  KikuExercise *exercise = self->shown->exercise;
  KikuRulingKind ruling =
      is_asking (self) ? kiku_exercise_take_answer (exercise) : KIKU_RULING_NONE;

  if (ruling == KIKU_RULING_RIGHT)
    kiku_progress_add (kiku_tutor_get_progress (self), self->lesson->id,
                       (KikuScore){ 1, !exercise->is_aided });
  else if (kiku_session_is_idle (self->session) && ruling == KIKU_RULING_NONE && is_asking (self))
    kiku_ruling_clear (&exercise->ruling);

  if (ruling != KIKU_RULING_NONE || kiku_session_is_idle (self->session))
    show (self);
}

/* The cursor starts in the middle, from where a Samurai's shared boxes are all in view. */
static void
set_board (KikuTutor *self)
{
  const KikuExercise *exercise = self->shown->exercise;
  g_autoptr (KikuGame) blank = kiku_game_new_blank (kiku_lesson_get_kind (self->lesson));
  KikuSelection *selection = kiku_session_get_selection (self->session);

  kiku_game_set_mode (blank, KIKU_MODE_PLAY);
  kiku_session_set_game (self->session, exercise != NULL ? exercise->game : blank);
  kiku_selection_place (selection, kiku_shape_get_n_cells (selection->shape) / 2);
  if (exercise != NULL && !kiku_step_places_digit (exercise->showing->step) && is_asking (self))
    kiku_session_set_tool (self->session, &kiku_notes_tool);
  show (self);
}

static gpointer
find_drill (gpointer data, GCancellable *cancellable, GError **error)
{
  const Request *request = data;

  return kiku_drill_find (request->lesson, request->series, request->is_example, cancellable,
                          error);
}

static void on_found (gpointer owner, gpointer drill, const GError *error);

static void
look_ahead (Side *side)
{
  static const KikuWork work = { find_drill, on_found, g_free, (GDestroyNotify) kiku_drill_unref };
  Request request = { side->tutor->lesson, side->series, side == &side->tutor->example };

  if (side->next == NULL && !kiku_job_is_running (side->job)) {
    side->series++;
    kiku_job_start (side->job, &work, g_memdup2 (&request, sizeof request));
  }
}

static void
move_on (Side *side)
{
  g_autoptr (KikuDrill) next = g_steal_pointer (&side->next);

  side->wants_next = next == NULL;
  if (next != NULL) {
    g_clear_pointer (&side->exercise, kiku_exercise_free);
    side->exercise = kiku_exercise_new (next, side == &side->tutor->example);
    if (side == side->tutor->shown)
      set_board (side->tutor);
  }
  if (next == NULL || side == &side->tutor->practice)
    look_ahead (side);
}

static void
on_found (gpointer owner, gpointer drill, const GError *error)
{
  Side *side = owner;
  KikuSession *session = side->tutor->session;

  if (error == NULL) {
    side->next = kiku_drill_ref (drill);
    if (side->wants_next)
      move_on (side);
  } else if (side->wants_next && side == side->tutor->shown) {
    KikuMessage *message = kiku_session_edit_message (session);

    kiku_message_set (message, KIKU_TONE_ERROR, _ ("Nothing Found"), "%s", error->message);
    kiku_message_offer (message, _ ("Try Again"), "another");
    kiku_session_publish (session);
  }
}

static void
reset (Side *side, guint64 series)
{
  kiku_job_stop (side->job);
  g_clear_pointer (&side->exercise, kiku_exercise_free);
  g_clear_pointer (&side->next, kiku_drill_unref);
  side->wants_next = FALSE;
  side->series = series;
}

static void
go_to (KikuTutor *self, Side *side)
{
  self->shown = side;
  set_board (self);
  if (side->exercise == NULL)
    move_on (side);
}

/* A lesson always opens with the same example. */
void
kiku_tutor_open (KikuTutor *self, const KikuLesson *lesson)
{
  self->lesson = lesson;
  reset (&self->example, 0);
  reset (&self->practice, g_random_int ());
  go_to (self, &self->example);
  if (kiku_lesson_has_drills (lesson))
    look_ahead (&self->practice);
}

static void
study (KikuTutor *self)
{
  go_to (self, &self->example);
}

static void
practise (KikuTutor *self)
{
  if (kiku_lesson_has_drills (self->lesson))
    go_to (self, &self->practice);
}

static void
find_another (KikuTutor *self)
{
  move_on (self->shown);
}

static void
give_hint (KikuTutor *self)
{
  if (is_asking (self)) {
    kiku_exercise_give_help (self->shown->exercise);
    show (self);
  }
}

static void
go_on (KikuTutor *self)
{
  if (self->shown->exercise == NULL || is_asking (self))
    return;

  if (kiku_tutor_is_practising (self))
    find_another (self);
  else if (!kiku_session_run (self->session, "next-page"))
    practise (self);
}

static void
open_next (KikuTutor *self)
{
  if (kiku_lesson_get_next (self->lesson) != NULL)
    kiku_tutor_open (self, kiku_lesson_get_next (self->lesson));
}

static void
play (KikuTutor *self)
{
  kiku_start_practice_game (self->opener, self->lesson);
}

static const struct {
  const char *name;
  void (*run) (KikuTutor *tutor);
} commands[] = {
  { "study", study },    { "practise", practise }, { "another", find_another },
  { "hint", give_hint }, { "go-on", go_on },       { "next-lesson", open_next },
  { "play", play },
};

const char *
kiku_tutor_get_command (guint index)
{
  return index < G_N_ELEMENTS (commands) ? commands[index].name : NULL;
}

void
kiku_tutor_run (KikuTutor *self, const char *command)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, command))
      commands[i].run (self);
}

void
kiku_tutor_set_preferences (KikuTutor *self, KikuPreferences preferences)
{
  kiku_session_set_preferences (
      self->session, preferences & ~(KIKU_PREFER_MISTAKES_SHOWN | KIKU_PREFER_AUTOMATIC_NOTES));
  if (self->lesson != NULL)
    kiku_session_publish (self->session);
}

KikuSession *
kiku_tutor_get_session (KikuTutor *self)
{
  return self->session;
}

KikuProgress *
kiku_tutor_get_progress (KikuTutor *self)
{
  return kiku_store_get_progress (kiku_opener_get_store (self->opener));
}

const KikuLesson *
kiku_tutor_get_lesson (KikuTutor *self)
{
  return self->lesson;
}

const KikuDrill *
kiku_tutor_get_drill (KikuTutor *self)
{
  return self->shown->exercise != NULL ? self->shown->exercise->drill : NULL;
}

gboolean
kiku_tutor_is_working (KikuTutor *self)
{
  return self->shown->wants_next && kiku_job_is_running (self->shown->job);
}

KikuTutor *
kiku_tutor_new (KikuOpener *opener)
{
  KikuTutor *self = g_new0 (KikuTutor, 1);

  self->opener = g_object_ref (opener);
  self->session = kiku_session_new (kiku_tools, NULL);
  self->example = (Side){ self, kiku_job_new (&self->example) };
  self->practice = (Side){ self, kiku_job_new (&self->practice) };
  self->shown = &self->example;
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_changed), self);
  return self;
}

void
kiku_tutor_free (KikuTutor *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  kiku_session_rest (self->session);
  g_object_unref (self->session);
  reset (&self->example, 0);
  reset (&self->practice, 0);
  kiku_job_destroy (self->example.job);
  kiku_job_destroy (self->practice.job);
  g_object_unref (self->opener);
  g_free (self);
}
