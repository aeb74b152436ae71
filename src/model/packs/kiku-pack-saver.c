/* The worker leaves its progress in an atomic, and a timer on the main thread passes it on. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/packs/kiku-pack-saver.h"
#include "render/kiku-page-files.h"
#include "render/kiku-pages.h"

#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_STEPS 1000

/* In characters, which leaves room in a file's name for the numbers in any script. */
#define LONGEST_STEM 50

struct _KikuPackSaver {
  GObject parent_instance;

  GCancellable *cancellable; /* NULL unless it is running */
  guint timer;
  int progress;

  /* While it runs, these are the worker's. */
  KikuExport export;
  char *ending;
  GFile *place;
};

static guint progressed_signal;
static guint finished_signal;

G_DEFINE_FINAL_TYPE (KikuPackSaver, kiku_pack_saver, G_TYPE_OBJECT)

static void
note_progress (const KikuExport *export, double fraction)
{
  KikuPackSaver *self = export->data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

gboolean
kiku_pack_needs_folder (const KikuPack *pack, KikuPaper paper, const char *ending)
{
  g_autoptr (GArray) pages = kiku_paginate (pack, &paper);
  KikuExportFormat format;

  return pages->len > 1 && kiku_export_format_for_name (ending, &format) &&
         format != KIKU_EXPORT_PDF;
}

/* A dot at the start would hide the file. */
static char *
make_stem (const char *title)
{
  const char *shown = title != NULL ? title + strspn (title, ". ") : "";
  const char *name = *shown != '\0' ? shown : _ ("Sudoku");
  char *stem = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_STEM));

  return g_strdelimit (stem, "/", '-');
}

char *
kiku_suggest_file_name (const char *title, const char *ending)
{
  g_autofree char *stem = make_stem (title);

  return g_strconcat (stem, ending, NULL);
}

static gboolean
is_any_taken (GStrv paths)
{
  while (*paths != NULL && !g_file_test (*paths, G_FILE_TEST_EXISTS))
    paths++;
  return *paths != NULL;
}

static GStrv
find_free_paths (KikuPackSaver *self, const char *folder, guint n_files)
{
  g_autofree char *stem = make_stem (self->export.pack->title);

  for (guint copy = 1;; copy++) {
    g_autofree char *path = copy > 1
                                ? g_strdup_printf ("%s/%s (%u)%s", folder, stem, copy, self->ending)
                                : g_strdup_printf ("%s/%s%s", folder, stem, self->ending);
    g_auto (GStrv) paths = kiku_page_files_name (path, n_files);

    if (!is_any_taken (paths))
      return g_steal_pointer (&paths);
  }
}

static char *
describe_files (GStrv paths, guint count)
{
  g_autofree char *first = g_filename_display_basename (paths[0]);
  g_autofree char *last = g_filename_display_basename (paths[count - 1]);

  /* Translators: the first and the last of several numbered files */
  return count > 1 ? g_strdup_printf (_ ("Saved “%s” to “%s”."), first, last)
                   : g_strdup_printf (_ ("Saved “%s”."), first);
}

static gboolean
choose_format (KikuPackSaver *self, const char *name, gboolean into_folder, GError **error)
{
  KikuExport *export = &self->export;

  if (into_folder || !kiku_export_format_for_name (name, &export->format)) {
    name = self->ending;
    kiku_export_format_for_name (name, &export->format);
  }
  if (into_folder || !kiku_pack_needs_folder (export->pack, export->paper, name))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       _ ("A picture holds only one page. End the name with “.pdf”, or choose "
                          "pictures in the Save menu."));
  return FALSE;
}

static char *
save (KikuPackSaver *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = g_file_get_path (self->place);
  g_autoptr (GPtrArray) files = NULL;
  g_auto (GStrv) paths = NULL;
  gboolean into_folder;

  into_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  if (!choose_format (self, path, into_folder, error))
    return NULL;

  files = kiku_export_draw (&self->export, cancellable, error);
  if (files == NULL)
    return NULL;

  paths = into_folder ? find_free_paths (self, path, files->len) : kiku_page_files_name (path, 1);
  if (!kiku_page_files_write ((const char *const *) paths, files, cancellable, error))
    return NULL;
  return describe_files (paths, files->len);
}

static void
run_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  char *report = save (self, cancellable, &error);

  if (report != NULL)
    g_task_return_pointer (task, report, g_free);
  else
    g_task_return_error (task, error);
}

static gboolean
on_timer (gpointer self)
{
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  KikuPackSaver *self = KIKU_PACK_SAVER (source);
  g_autoptr (GError) error = NULL;
  g_autofree char *report = g_task_propagate_pointer (G_TASK (result), &error);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->export.pack, kiku_pack_unref);
  g_clear_pointer (&self->ending, g_free);
  g_clear_object (&self->place);
  g_signal_emit (self, finished_signal, 0, report, error);
}

void
kiku_pack_saver_start (KikuPackSaver *self,
                       KikuPack *pack,
                       KikuPaper paper,
                       const char *ending,
                       GFile *place)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (!kiku_pack_saver_is_running (self));

  self->export =
      (KikuExport){ kiku_pack_ref (pack), paper, .progress = note_progress, .data = self };
  self->ending = g_strdup (ending);
  self->place = g_object_ref (place);
  self->progress = 0;
  self->cancellable = g_cancellable_new ();
  self->timer = g_timeout_add (PROGRESS_INTERVAL_MS, on_timer, self);

  task = g_task_new (self, self->cancellable, on_finished, NULL);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, run_in_thread);
}

void
kiku_pack_saver_stop (KikuPackSaver *self)
{
  g_cancellable_cancel (self->cancellable);
}

gboolean
kiku_pack_saver_is_running (KikuPackSaver *self)
{
  return self->cancellable != NULL;
}

double
kiku_pack_saver_get_fraction (KikuPackSaver *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

static void
kiku_pack_saver_class_init (KikuPackSaverClass *klass)
{
  progressed_signal = g_signal_new ("progressed", KIKU_TYPE_PACK_SAVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", KIKU_TYPE_PACK_SAVER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
kiku_pack_saver_init (KikuPackSaver *self)
{
}

KikuPackSaver *
kiku_pack_saver_new (void)
{
  return g_object_new (KIKU_TYPE_PACK_SAVER, NULL);
}
