/* Keeps the scores in step with their file. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/storage/kiku-progress.h"

struct _KikuProgress {
  GObject parent_instance;

  char *folder;
  KikuAutosave *autosave;
  KikuScores *scores; /* NULL until they are read */
};

static guint problem_signal;

G_DEFINE_FINAL_TYPE (KikuProgress, kiku_progress, G_TYPE_OBJECT)

static KikuScores *
get_scores (KikuProgress *self)
{
  g_autofree char *remark = NULL;

  if (self->scores == NULL)
    self->scores = kiku_scores_read (self->folder, kiku_autosave_is_on (self->autosave), &remark);
  if (remark != NULL)
    g_signal_emit (self, problem_signal, 0, _ ("Could Not Read the Progress in Lessons"), remark);
  return self->scores;
}

KikuScore
kiku_progress_get (KikuProgress *self, const char *lesson)
{
  return kiku_scores_get (get_scores (self), lesson);
}

void
kiku_progress_add (KikuProgress *self, const char *lesson, KikuScore score)
{
  g_autofree char *id = g_uuid_string_random (); /* no score may overtake another */

  kiku_scores_add (get_scores (self), lesson, score);
  kiku_autosave_add_chore (self->autosave, id, kiku_scores_make_chore (lesson, score));
}

void
kiku_progress_forget (KikuProgress *self)
{
  if (self->scores != NULL)
    g_hash_table_remove_all (self->scores);
}

static void
kiku_progress_finalize (GObject *object)
{
  KikuProgress *self = KIKU_PROGRESS (object);

  g_clear_pointer (&self->scores, g_hash_table_unref);
  g_object_unref (self->autosave);
  g_free (self->folder);

  G_OBJECT_CLASS (kiku_progress_parent_class)->finalize (object);
}

static void
kiku_progress_class_init (KikuProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_progress_finalize;

  problem_signal = g_signal_new ("problem", KIKU_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
kiku_progress_init (KikuProgress *self)
{
}

KikuProgress *
kiku_progress_new (const char *folder, KikuAutosave *autosave)
{
  KikuProgress *self = g_object_new (KIKU_TYPE_PROGRESS, NULL);

  self->folder = g_strdup (folder);
  self->autosave = g_object_ref (autosave);
  return self;
}
