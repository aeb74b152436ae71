/* A puzzle is read, then its code is checked, then it waits for the store, and then it is shown.
 * Another request at any point calls the whole of this off. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-editing.h"
#include "model/game/kiku-wording.h"
#include "model/open/kiku-opener.h"
#include "model/session/activities/kiku-reviewing.h"
#include "model/session/activities/kiku-solving.h"
#include "model/session/kiku-commands.h"
#include "model/session/kiku-rule-switches.h"
#include "model/storage/kiku-fingerprint.h"

struct _KikuOpener {
  GObject parent_instance;

  KikuSession *session;
  KikuStore *store;
  KikuJob *job;
  KikuPurpose purpose;        /* of the request under way */
  KikuPurpose listed_purpose; /* of the one whose list the user is picking from */
  KikuDocument *waiting;      /* for the store to know whether a game of it was put aside */
  KikuOrigin *origin;         /* of the request under way, if it is from a collection */
  char *remark;               /* on that puzzle, or NULL */
  KikuGame *original;         /* of the open game, if that is a copy to edit */
};

enum {
  SWITCHED,
  TOUCHED,
  LISTED,
  MISSED,
  REMARKED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (KikuOpener, kiku_opener, G_TYPE_OBJECT)

KikuStore *
kiku_opener_get_store (KikuOpener *self)
{
  return self->store;
}

KikuJob *
kiku_opener_get_job (KikuOpener *self)
{
  return self->job;
}

KikuPurpose
kiku_opener_guess_purpose (KikuOpener *self)
{
  return kiku_store_get_open (self->store) != NULL && kiku_session_is_editing (self->session)
             ? KIKU_TO_EDIT
             : KIKU_TO_PLAY_IF_UNIQUE;
}

static void
call_off (KikuOpener *self)
{
  kiku_job_stop (self->job);
  g_clear_pointer (&self->waiting, kiku_document_unref);
  g_clear_pointer (&self->origin, kiku_origin_unref);
  g_clear_pointer (&self->remark, g_free);
}

static void
on_straightened (gpointer owner, gpointer picture, const GError *error)
{
  KikuOpener *self = owner;
  KikuGame *game = kiku_session_get_game (self->session);

  if (error != NULL) {
    kiku_game_set_review (game, NULL);
    kiku_opener_report_failure (self, error->message);
  } else if (kiku_game_get_review (game) != NULL) {
    kiku_review_set_picture (kiku_game_get_review (game), cairo_surface_reference (picture));
    kiku_go_to_doubt (self->session, 0);
    kiku_session_publish (self->session);
  }
}

static void
review_if_sighted (KikuOpener *self, KikuGame *game)
{
  static const KikuWork work = { kiku_sighting_straighten, on_straightened,
                                 (GDestroyNotify) kiku_sighting_unref,
                                 (GDestroyNotify) cairo_surface_destroy };
  const KikuReview *review = kiku_game_get_review (game);

  if (review != NULL && review->sighting != NULL)
    kiku_job_start (self->job, &work, kiku_sighting_ref (review->sighting));
}

void
kiku_opener_show (KikuOpener *self, KikuGame *game)
{
  call_off (self);
  kiku_session_keep_work (self->session);
  if (game != NULL) {
    kiku_store_open (self->store, game);
    kiku_session_set_game (self->session, game);
    review_if_sighted (self, game);
    kiku_session_publish (self->session);
  } else {
    kiku_session_run (self->session, "stop");
    kiku_session_set_visible (self->session, FALSE);
    kiku_store_open (self->store, NULL);
  }
  g_clear_object (&self->original);
  g_signal_emit (self, signals[SWITCHED], 0);
}

void
kiku_opener_enter (KikuOpener *self, KikuKind kind)
{
  g_autoptr (KikuGame) game = kiku_game_new_blank (kind);

  kiku_opener_show (self, game);
}

void
kiku_opener_remark (KikuOpener *self, const char *title, const char *text)
{
  g_signal_emit (self, signals[REMARKED], 0, title, text);
}

void
kiku_opener_report_failure (KikuOpener *self, const char *reason)
{
  const char *title = _ ("Could Not Read the Puzzle");
  g_autofree char *sentence = kiku_make_sentence (reason);

  if (kiku_store_get_open (self->store) == NULL || kiku_session_is_locked (self->session)) {
    kiku_opener_remark (self, title, sentence);
  } else {
    kiku_message_set (kiku_session_begin_notice (self->session), KIKU_TONE_ERROR, title, "%s",
                      sentence);
    kiku_session_publish (self->session);
    g_signal_emit (self, signals[TOUCHED], 0);
  }
}

static void
play_if_unique (KikuSession *session)
{
  if (kiku_analysis_has_status (kiku_session_get_analysis (session), KIKU_STATUS_UNIQUE))
    kiku_session_set_mode (session, KIKU_MODE_PLAY);
  else
    kiku_tell_verdict (session);
}

/* Over work in the editor a puzzle is one more edit, so that Undo brings the work back. */
static gboolean
replaces_work (KikuOpener *self, const KikuDocument *document)
{
  KikuGame *game = kiku_session_get_game (self->session);

  return self->purpose == KIKU_TO_EDIT && kiku_opener_guess_purpose (self) == KIKU_TO_EDIT &&
         kiku_game_has_work (game) &&
         kiku_shape_get_layout (kiku_game_get_shape (game)) ==
             kiku_shape_get_layout (kiku_puzzle_get_shape (kiku_document_get_puzzle (document)));
}

/* Not the draft in which its puzzle was typed, which has no number to show. And an item with
 * progress of its own is resumed only by the game that was begun from it. */
static gboolean
can_resume (KikuGame *game, const KikuOrigin *origin, const KikuDocument *document)
{
  const KikuOrigin *own = kiku_game_get_origin (game);

  if (kiku_game_get_history (game)->n_edits > 0)
    return FALSE;
  if (own != NULL && g_str_equal (own->key, origin->key) && own->number == origin->number)
    return TRUE;
  return !kiku_document_has_progress (document);
}

/* A collection's puzzles need no code to be known again. */
static KikuGame *
recall (KikuOpener *self, const KikuDocument *document)
{
  guint64 fingerprint = kiku_fingerprint (kiku_document_get_puzzle (document));
  KikuGame *game = self->origin != NULL ? kiku_store_find_puzzle (self->store, fingerprint) : NULL;

  return game != NULL && can_resume (game, self->origin, document)
             ? g_object_ref (game)
             : kiku_store_recall (self->store, document);
}

static void
show_document (KikuOpener *self, const KikuDocument *document)
{
  g_autoptr (KikuGame) game = self->purpose != KIKU_TO_EDIT ? recall (self, document) : NULL;
  g_autofree char *remark =
      g_strdup (self->remark != NULL ? self->remark : kiku_document_get_remark (document));

  if (replaces_work (self, document)) {
    kiku_game_replace (kiku_session_get_game (self->session), document);
    g_signal_emit (self, signals[TOUCHED], 0);
  } else {
    if (game == NULL)
      game =
          kiku_game_new (document, self->purpose == KIKU_TO_PLAY ? KIKU_MODE_PLAY : KIKU_MODE_EDIT);
    if (self->origin != NULL)
      kiku_game_set_origin (game, self->origin);
    kiku_opener_show (self, game);
  }

  if (kiku_session_is_editing (self->session) && self->purpose != KIKU_TO_PLAY) {
    kiku_session_await_verdict (self->session,
                                self->purpose == KIKU_TO_EDIT ? kiku_tell_verdict : play_if_unique);
    kiku_session_publish (self->session);
  }

  if (remark != NULL) {
    g_autofree char *sentence = kiku_make_sentence (remark);

    kiku_opener_remark (self, _ ("About This Puzzle"), sentence);
  }
}

static void
show_waiting_document (KikuOpener *self)
{
  g_autoptr (KikuDocument) document = g_steal_pointer (&self->waiting);

  if (document != NULL)
    show_document (self, document);
}

static void
on_generated (gpointer owner, gpointer document, const GError *error)
{
  KikuOpener *self = owner;

  g_assert (error == NULL); /* generating fails only by being stopped */

  self->waiting = kiku_document_ref (document);
  if ((kiku_document_get_code (document) == NULL && self->origin == NULL) ||
      !kiku_store_is_loading (self->store))
    show_waiting_document (self);
}

static void
start (KikuOpener *self, KikuPurpose purpose, const KikuWork *work, gpointer input)
{
  call_off (self);
  self->purpose = purpose;
  kiku_job_start (self->job, work, input);
}

void
kiku_opener_generate (KikuOpener *self, KikuRecipe *recipe, KikuPurpose purpose)
{
  static const KikuWork work = { kiku_follow_recipe, on_generated,
                                 (GDestroyNotify) kiku_recipe_unref,
                                 (GDestroyNotify) kiku_document_unref };

  start (self, purpose, &work, recipe);
}

static KikuGame *
game_to_review (KikuSighting *sighting)
{
  KikuGame *game = kiku_game_new (kiku_sighting_get_document (sighting), KIKU_MODE_EDIT);

  kiku_game_set_review (game, kiku_review_new_for_sighting (sighting));
  return game;
}

void
kiku_opener_open (KikuOpener *self,
                  KikuDocument *document,
                  KikuOrigin *origin,
                  const char *remark,
                  KikuPurpose purpose)
{
  static const KikuWork work = { kiku_check_code, on_generated,
                                 (GDestroyNotify) kiku_document_unref,
                                 (GDestroyNotify) kiku_document_unref };

  start (self, purpose, &work, document);
  self->origin = kiku_origin_ref (origin);
  self->remark = g_strdup (remark);
}

static void
open_one (KikuOpener *self, KikuContents *contents, guint index, KikuPurpose purpose)
{
  if (contents->picture != NULL) {
    g_autoptr (KikuGame) game = game_to_review (contents->sightings->pdata[index]);

    kiku_opener_show (self, game);
  } else {
    kiku_opener_open (self, kiku_document_ref (contents->documents->pdata[index]), NULL, NULL,
                      purpose);
  }
}

KikuPurpose
kiku_opener_get_listed_purpose (KikuOpener *self)
{
  return self->listed_purpose;
}

void
kiku_opener_pick (KikuOpener *self, KikuContents *contents, guint index)
{
  open_one (self, contents, index, self->listed_purpose);
}

void
kiku_opener_pick_all (KikuOpener *self, KikuContents *contents)
{
  kiku_opener_show (self, NULL);

  /* The latest to be put aside is listed first. */
  for (guint i = contents->sightings->len; i-- > 0;) {
    KikuSighting *sighting = contents->sightings->pdata[i];
    g_autoptr (KikuGame) game =
        kiku_sighting_has_doubt (sighting)
            ? game_to_review (sighting)
            : kiku_game_new (kiku_sighting_get_document (sighting), KIKU_MODE_PLAY);

    kiku_store_put_aside (self->store, game);
  }
}

void
kiku_opener_take (KikuOpener *self, KikuContents *contents, KikuPurpose purpose)
{
  if (contents->documents->len == 0) {
    g_signal_emit (self, signals[MISSED], 0, contents);
  } else if (contents->documents->len > 1 || contents->errors->len > 0 ||
             contents->remark != NULL) {
    self->listed_purpose = purpose;
    g_signal_emit (self, signals[LISTED], 0, contents);
  } else {
    open_one (self, contents, 0, purpose);
  }
}

static void
on_read (gpointer self, gpointer contents, const GError *error)
{
  if (error != NULL)
    kiku_opener_report_failure (self, error->message);
  else
    kiku_opener_take (self, contents, KIKU_OPENER (self)->purpose);
}

void
kiku_opener_read (KikuOpener *self,
                  KikuWorkFunc read,
                  gpointer source,
                  GDestroyNotify free_source,
                  KikuPurpose purpose)
{
  KikuWork work = { read, on_read, free_source, (GDestroyNotify) kiku_contents_unref };

  start (self, purpose, &work, source);
}

void
kiku_opener_read_file (KikuOpener *self, GFile *file, KikuPurpose purpose)
{
  kiku_opener_read (self, kiku_contents_read_file, g_object_ref (file), g_object_unref, purpose);
}

void
kiku_opener_read_text (KikuOpener *self, const char *text, KikuPurpose purpose)
{
  kiku_opener_read (self, kiku_contents_read_text, g_strdup (text), g_free, purpose);
}

gboolean
kiku_would_edit_a_copy (KikuGame *game)
{
  return kiku_game_get_mode (game) == KIKU_MODE_PLAY && kiku_game_has_work (game) &&
         kiku_game_get_history (game)->n_edits == 0;
}

void
kiku_opener_edit (KikuOpener *self)
{
  g_autoptr (KikuGame) game = g_object_ref (kiku_session_get_game (self->session));

  if (kiku_would_edit_a_copy (game)) {
    g_autoptr (KikuGame) copy = kiku_game_new_copy (game);

    kiku_opener_show (self, copy);
    self->original = g_object_ref (game);
    kiku_message_set (kiku_session_begin_notice (self->session), KIKU_TONE_INFO,
                      _ ("Editing a Copy"),
                      _ ("The game itself is put aside, with its clues as they were."));
  } else {
    kiku_session_set_mode (self->session, KIKU_MODE_EDIT);
  }
  kiku_session_publish (self->session);
}

void
kiku_opener_play (KikuOpener *self)
{
  g_autoptr (KikuGame) game = g_object_ref (kiku_session_get_game (self->session));

  if (self->original != NULL && kiku_game_get_last_move (game) == NULL &&
      !kiku_session_has_draft (self->session)) {
    if (kiku_game_is_assisted (game) || kiku_game_get_n_hints (game) > 0)
      kiku_game_mark_assisted (self->original);
    kiku_opener_show (self, self->original);
    kiku_store_remove (self->store, game);
  } else if (kiku_require_regions (self->session)) {
    g_clear_object (&self->original);
    kiku_session_set_mode (self->session, KIKU_MODE_PLAY);
    kiku_session_publish (self->session);
  }
}

static void
kiku_opener_finalize (GObject *object)
{
  KikuOpener *self = KIKU_OPENER (object);

  call_off (self);
  kiku_job_destroy (self->job);
  g_clear_object (&self->original);
  g_object_unref (self->session);
  g_object_unref (self->store);

  G_OBJECT_CLASS (kiku_opener_parent_class)->finalize (object);
}

static void
kiku_opener_class_init (KikuOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_opener_finalize;

  signals[SWITCHED] = g_signal_new ("switched", KIKU_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[TOUCHED] = g_signal_new ("touched", KIKU_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[LISTED] = g_signal_new ("listed", KIKU_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[MISSED] = g_signal_new ("missed", KIKU_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REMARKED] = g_signal_new ("remarked", KIKU_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
kiku_opener_init (KikuOpener *self)
{
  self->job = kiku_job_new (self);
}

KikuOpener *
kiku_opener_new (KikuSession *session, KikuStore *store)
{
  KikuOpener *self = g_object_new (KIKU_TYPE_OPENER, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (store);
  g_signal_connect_object (store, "loaded", G_CALLBACK (show_waiting_document), self,
                           G_CONNECT_SWAPPED);
  return self;
}
