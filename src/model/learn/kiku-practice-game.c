/* It is made by the opener's job, so it has Stop, and any other request calls it off. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/learn/kiku-practice-game.h"

typedef struct {
  const KikuLesson *lesson;
  guint64 series;
} Request;

static gpointer
make_document (gpointer data, GCancellable *cancellable, GError **error)
{
  const Request *request = data;
  g_autoptr (KikuPuzzle) puzzle = kiku_generate_needing (kiku_lesson_get_strategy (request->lesson),
                                                         kiku_lesson_get_kind (request->lesson),
                                                         request->series, 0, cancellable, error);
  g_autofree char *title =
      /* Translators: the title of a puzzle that needs a technique */
      g_strdup_printf (_ ("Practice: %s"), kiku_lesson_get_title (request->lesson));
  KikuDocument *document;

  if (puzzle == NULL)
    return NULL;

  document = kiku_document_new (puzzle);
  kiku_document_set_title (document, title);
  return document;
}

static void
on_made (gpointer opener, gpointer document, const GError *error)
{
  if (error == NULL) {
    g_autoptr (KikuGame) game = kiku_game_new (document, KIKU_MODE_PLAY);

    kiku_opener_show (opener, game);
  } else {
    kiku_opener_remark (opener, _ ("Nothing Found"), error->message);
  }
}

void
kiku_start_practice_game (KikuOpener *opener, const KikuLesson *lesson)
{
  static const KikuWork work = { make_document, on_made, g_free,
                                 (GDestroyNotify) kiku_document_unref };
  Request request = { lesson, g_random_int () };

  kiku_job_start (kiku_opener_get_job (opener), &work, g_memdup2 (&request, sizeof request));
}
