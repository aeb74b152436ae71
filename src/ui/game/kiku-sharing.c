/* Writes the game in a format, and hands the text to the clipboard or a file. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-variety.h"
#include "model/session/kiku-rule-switches.h"
#include "model/session/kiku-session-scene.h"
#include "model/session/kiku-summaries.h"
#include "render/kiku-replace-file.h"
#include "ui/game/kiku-sharing.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-theme.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuSharing {
  GtkWidget *page;
  KikuSession *session;
  GActionMap *actions;
  GMenu *export_menu;
  guint64 export_formats; /* a bit for each one in that menu */
  KikuJob *writing;
};

/* Writing is a job, because a link is checked against its code by generating the puzzle again. */
typedef struct {
  KikuDocument *document;
  const char *format; /* interned */
  GString *text;      /* which the worker adds to */
  const char *notice; /* for the clipboard, or NULL for a file */
} Writing;

static void
clear_writing (gpointer data)
{
  Writing *writing = data;

  kiku_document_unref (writing->document);
  g_string_free (writing->text, TRUE);
}

static void
release_writing (gpointer writing)
{
  g_atomic_rc_box_release_full (writing, clear_writing);
}

static gpointer
write_document (gpointer data, GCancellable *cancellable, GError **error)
{
  Writing *writing = data;
  g_autofree char *text = kiku_document_write (writing->document, writing->format, error);

  if (text == NULL)
    return NULL;
  g_string_append (writing->text, text);
  return g_atomic_rc_box_acquire (writing);
}

static void
copy (KikuSharing *self, const char *text, const char *notice)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->page), text);
  gtk_widget_activate_action (self->page, "win.notify", "s", notice);
}

typedef struct {
  char *path;
  char *text;
} Export;

static void
write_export (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree Export *export = data;
  g_autofree char *path = export->path;
  g_autofree char *text = export->text;
  GError *error = NULL;

  if (kiku_replace_file (path, text, strlen (text), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  g_autoptr (GError) error = NULL;
  gboolean written = g_task_propagate_boolean (G_TASK (result), &error);

  g_application_release (g_application_get_default ());
  if (gtk_widget_get_root (page) == NULL)
    return;

  if (written)
    gtk_widget_activate_action (page, "win.notify", "s", _ ("Puzzle exported"));
  else
    kiku_compat_alert (page, _ ("Could Not Export"), error->message);
}

static void
on_export_file_chosen (GtkWidget *page, GFile *file, gpointer text)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, g_object_ref (page));
  Export export = { g_file_get_path (file), g_strdup (text) };

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&export, sizeof export), NULL);
  g_task_run_in_thread (task, write_export);
}

static void
choose_export_file (KikuSharing *self, const Writing *writing)
{
  g_autofree char *kind =
      kiku_variety_name (kiku_variety_for_puzzle (kiku_document_get_puzzle (writing->document)));
  g_autofree char *name =
      g_strdup_printf ("%s.%s", kind, kiku_format_get_extension (writing->format));

  kiku_compat_choose_file (self->page, _ ("Export Puzzle"), name, on_export_file_chosen,
                           g_strdup (writing->text->str), g_free);
}

static void
on_written (gpointer owner, gpointer result, const GError *error)
{
  KikuSharing *self = owner;
  const Writing *writing = result;

  if (error != NULL)
    kiku_compat_alert (self->page, _ ("Not in This Format"), error->message);
  else if (writing->notice != NULL)
    copy (self, g_strchomp (writing->text->str), writing->notice);
  else
    choose_export_file (self, writing);
}

typedef enum {
  CLUES_ONLY,
  WITH_PROGRESS,
  AFTER_RESULT,
} Contents;

static void
share (KikuSharing *self, const char *format, Contents contents, const char *notice)
{
  static const KikuWork work = { write_document, on_written, release_writing, release_writing };
  KikuGame *game = kiku_session_get_game (self->session);
  g_autofree char *result = NULL;
  Writing writing;

  if (!kiku_prepare_to_share (self->session))
    return;

  result = contents == AFTER_RESULT ? kiku_game_share_result (game) : NULL;
  writing = (Writing){ kiku_game_to_document (game, contents == WITH_PROGRESS),
                       g_intern_string (format), g_string_new (result), notice };
  kiku_job_start (self->writing, &work, g_atomic_rc_box_dup (sizeof writing, &writing));
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuSharing *self = data;
  KikuGame *game = kiku_session_get_game (self->session);

  kiku_session_keep_work (self->session); /* which may be a first cage */
  share (self, kiku_puzzle_get_n_cages (kiku_game_get_puzzle (game)) > 0 ? "json" : "line",
         CLUES_ONLY, _ ("Puzzle copied"));
}

static void
on_copy_grid (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, "grid", CLUES_ONLY, _ ("Grid copied"));
}

static void
on_copy_picture (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuSharing *self = data;
  g_autoptr (GdkTexture) texture = NULL;
  KikuScene scene;

  if (!kiku_prepare_to_share (self->session))
    return;

  kiku_session_build_bare_scene (self->session, &scene);
  texture = kiku_theme_paint_texture (self->page, &scene);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (self->page), texture);
  gtk_widget_activate_action (self->page, "win.notify", "s", _ ("Picture copied"));
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, kiku_game_get_code (kiku_session_get_game (((KikuSharing *) self)->session)),
        _ ("Code copied"));
}

static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, "link", CLUES_ONLY, _ ("Link copied"));
}

static void
on_copy_progress (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, "link", WITH_PROGRESS, _ ("Link copied"));
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, "link", AFTER_RESULT, _ ("Result copied"));
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  share (self, g_variant_get_string (parameter, NULL), WITH_PROGRESS, NULL);
}

KikuSharing *
kiku_sharing_new (GtkWidget *page, KikuSession *session, GActionMap *actions, GMenu *export_menu)
{
  static const GActionEntry entries[] = {
    { "copy", on_copy },
    { "copy-grid", on_copy_grid },
    { "copy-picture", on_copy_picture },
    { "copy-code", on_copy_code },
    { "copy-link", on_copy_link },
    { "copy-progress", on_copy_progress },
    { "copy-result", on_copy_result },
    { "export", on_export, "s" },
  };
  KikuSharing *self =
      g_memdup2 (&(KikuSharing){ page, session, actions, export_menu }, sizeof *self);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  self->writing = kiku_job_new (self);
  return self;
}

void
kiku_sharing_free (KikuSharing *self)
{
  kiku_job_destroy (self->writing);
  g_free (self);
}

void
kiku_sharing_refresh (KikuSharing *self)
{
  KikuGame *game = kiku_session_get_game (self->session);
  KikuPuzzle *puzzle = kiku_game_get_puzzle (game);
  g_auto (GStrv) formats = kiku_format_list_ids ();
  guint64 fitting = 0;

  kiku_action_set_enabled (self->actions, "copy-code", kiku_game_get_code (game) != NULL);
  kiku_action_set_enabled (self->actions, "copy-grid", kiku_format_can_hold ("grid", puzzle, NULL));

  for (guint i = 0; formats[i] != NULL; i++)
    fitting |= (guint64) kiku_format_can_hold (formats[i], puzzle, NULL) << i;
  if (fitting == self->export_formats)
    return;

  self->export_formats = fitting;
  g_menu_remove_all (self->export_menu);
  for (guint i = 0; formats[i] != NULL; i++) {
    g_autofree char *action = g_strconcat ("game.export::", formats[i], NULL);
    g_autoptr (GString) label = g_string_new (NULL);

    /* Translators: the name of a file format, as a menu item that opens a dialog */
    g_string_printf (label, _ ("%s…"), kiku_format_get_name (formats[i]));
    g_string_replace (label, "_", "__", 0); /* a lone one marks a mnemonic */
    if (fitting >> i & 1)
      g_menu_append (self->export_menu, label->str, action);
  }
}
