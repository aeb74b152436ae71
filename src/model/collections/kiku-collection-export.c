/* The whole text is made before the file is touched. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-collection-export.h"
#include "model/collections/kiku-rater.h"
#include "render/kiku-replace-file.h"

typedef struct {
  KikuItem *item;
  KikuAssessment assessment;
  guint number;
} Entry;

struct _KikuExportRequest {
  GArray *entries;
  char *format;
  GFile *file;
  int n_done;
};

GStrv
kiku_items_list_formats (const GPtrArray *items)
{
  g_auto (GStrv) all = kiku_format_list_ids ();
  g_autoptr (GStrvBuilder) fitting = g_strv_builder_new ();
  g_autofree gboolean *is_unfit = g_new0 (gboolean, g_strv_length (all));
  guint32 kinds_seen = 0;

  for (guint i = 0; i < items->len; i++) {
    const KikuItem *item = items->pdata[i];
    g_autoptr (KikuDocument) sample =
        kinds_seen >> item->kind & 1 ? NULL : kiku_item_to_document (item);

    kinds_seen |= 1u << item->kind;
    for (guint j = 0; sample != NULL && all[j] != NULL; j++)
      is_unfit[j] |= !kiku_format_can_hold (all[j], kiku_document_get_puzzle (sample), NULL);
  }
  for (guint j = 0; all[j] != NULL; j++)
    if (!is_unfit[j])
      g_strv_builder_add (fitting, all[j]);
  return g_strv_builder_end (fitting);
}

static void
entry_clear (gpointer entry)
{
  g_object_unref (((Entry *) entry)->item);
}

KikuExportRequest *
kiku_export_request_new (const GPtrArray *items, const char *format, GFile *file)
{
  KikuExportRequest request = { g_array_new (FALSE, FALSE, sizeof (Entry)), g_strdup (format),
                                g_object_ref (file) };

  g_array_set_clear_func (request.entries, entry_clear);
  for (guint i = 0; i < items->len; i++) {
    KikuItem *item = items->pdata[i];
    Entry entry = { g_object_ref (item), item->assessment, item->number };

    g_array_append_val (request.entries, entry);
  }
  return g_memdup2 (&request, sizeof request);
}

void
kiku_export_request_free (KikuExportRequest *self)
{
  g_array_unref (self->entries);
  g_free (self->format);
  g_object_unref (self->file);
  g_free (self);
}

static KikuDocument *
make_document (const Entry *entry, gboolean with_rating, GCancellable *cancellable)
{
  KikuDocument *document = kiku_item_to_document (entry->item);
  KikuAssessment assessment = entry->assessment;

  if (with_rating && assessment.state == KIKU_ITEM_UNRATED)
    assessment = kiku_assess (kiku_document_get_puzzle (document), cancellable);
  if (with_rating && assessment.state == KIKU_ITEM_RATED)
    kiku_document_set_rating (document, assessment.tenths / 10.0);
  return document;
}

static gboolean
write_entries (KikuExportRequest *self, GString *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuWriter) writer = kiku_writer_new (self->format, NULL);
  gboolean with_ratings = g_str_equal (self->format, "csv");

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = &g_array_index (self->entries, Entry, i);
    g_autoptr (KikuDocument) document = make_document (entry, with_ratings, cancellable);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (!kiku_writer_add (writer, document, text, error)) {
      /* Translators: the start of a message about one puzzle of several */
      g_prefix_error (error, _ ("Puzzle %u: "), entry->number);
      return FALSE;
    }
    g_atomic_int_inc (&self->n_done);
  }
  kiku_writer_finish (writer, text);
  return TRUE;
}

gpointer
kiku_export_items (gpointer request, GCancellable *cancellable, GError **error)
{
  KikuExportRequest *self = request;
  g_autoptr (GString) text = g_string_new (NULL);
  const char *path = g_file_peek_path (self->file);
  guint count = self->entries->len;

  if (!write_entries (self, text, cancellable, error) ||
      !kiku_replace_file (path, text->str, text->len, error))
    return NULL;
  return g_strdup_printf (ngettext ("%u puzzle exported", "%u puzzles exported", count), count);
}

char *
kiku_export_describe_progress (gpointer request)
{
  KikuExportRequest *self = request;

  return g_strdup_printf (_ ("Exporting puzzle %u of %u…"),
                          MIN ((guint) g_atomic_int_get (&self->n_done) + 1, self->entries->len),
                          self->entries->len);
}
