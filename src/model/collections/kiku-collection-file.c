/* Once a file is made, only its chores touch it, and those run one at a time. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-collection-file.h"
#include "model/storage/kiku-disk.h"

struct _KikuCollectionFile {
  char *id;
  char *revision; /* the last that was read or written */
};

typedef struct {
  KikuCollectionFile *file;
  KikuSpine spine;
  GPtrArray *items;
  KikuAssessment *assessments;
} Snapshot;

typedef enum {
  ABSENT,
  OURS,
  THEIRS,
} Ownership;

char *
kiku_collection_file_get_path (const char *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, KIKU_COLLECTION_SUFFIX, NULL);

  return g_build_filename (folder, KIKU_COLLECTIONS_FOLDER, name, NULL);
}

KikuCollectionFile *
kiku_collection_file_new (const char *id, const char *revision)
{
  KikuCollectionFile file = { g_strdup (id), g_strdup (revision) };

  return g_atomic_rc_box_dup (sizeof file, &file);
}

static void
file_clear (gpointer data)
{
  KikuCollectionFile *self = data;

  g_free (self->id);
  g_free (self->revision);
}

void
kiku_collection_file_unref (KikuCollectionFile *self)
{
  g_atomic_rc_box_release_full (self, file_clear);
}

/* Whatever cannot be read is not ours to write over. */
static Ownership
inspect (const KikuCollectionFile *self, const char *folder)
{
  g_autofree char *path = kiku_collection_file_get_path (folder, self->id);
  g_auto (KikuSpine) spine = { 0 };

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return ABSENT;
  return kiku_spine_read (&spine, path, NULL) && g_strcmp0 (spine.revision, self->revision) == 0
             ? OURS
             : THEIRS;
}

static void
note_revision (const Snapshot *snapshot)
{
  g_free (snapshot->file->revision);
  snapshot->file->revision = g_strdup (snapshot->spine.revision);
}

/* GIO replaces a file in one step only if it is there already. */
static gboolean
create (const Snapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (GBytes) text = kiku_spine_save_bare (&snapshot->spine);

  if (!kiku_disk_replace (path, text, error))
    return FALSE;
  note_revision (snapshot);
  return TRUE;
}

static gboolean
replace (const Snapshot *snapshot, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GOutputStream) stream = (GOutputStream *) g_file_replace (
      file, NULL, FALSE, G_FILE_CREATE_PRIVATE | G_FILE_CREATE_REPLACE_DESTINATION, NULL, error);

  if (stream == NULL)
    return FALSE;
  if (!kiku_items_save (&snapshot->spine, snapshot->items, snapshot->assessments, stream, error)) {
    g_cancellable_cancel (abandon);
    g_output_stream_close (stream, abandon, NULL);
    return FALSE;
  }
  if (!g_output_stream_close (stream, NULL, error))
    return FALSE;
  note_revision (snapshot);
  return TRUE;
}

static gboolean
write_snapshot (gpointer data, const char *folder, char **remark, GError **error)
{
  const Snapshot *snapshot = data;
  KikuCollectionFile *self = snapshot->file;
  Ownership ownership = inspect (self, folder);
  g_autofree char *path = NULL;

  /* Ratings and counts can be worked out again, and are not worth undoing another Kiku's work. */
  if (ownership != OURS && g_strcmp0 (snapshot->spine.revision, self->revision) == 0)
    return TRUE;

  if (ownership == THEIRS) {
    g_free (self->id);
    self->id = g_uuid_string_random ();
    *remark = g_strdup (_ ("This collection was also changed in another Kiku. Both collections are "
                           "kept, and the next launch will find the other one."));
  }
  path = kiku_collection_file_get_path (folder, self->id);
  return (ownership == OURS || create (snapshot, path, error)) && replace (snapshot, path, error);
}

static void
snapshot_free (gpointer data)
{
  g_autofree Snapshot *snapshot = data;

  kiku_collection_file_unref (snapshot->file);
  kiku_spine_clear (&snapshot->spine);
  g_ptr_array_unref (snapshot->items);
  g_free (snapshot->assessments);
}

KikuChore
kiku_collection_file_save (KikuCollectionFile *self, const KikuSpine *spine, const GPtrArray *items)
{
  Snapshot snapshot = { g_atomic_rc_box_acquire (self), kiku_spine_copy (spine),
                        kiku_item_array_new (), g_new (KikuAssessment, items->len) };

  for (guint i = 0; i < items->len; i++) {
    KikuItem *item = items->pdata[i];

    g_ptr_array_add (snapshot.items, g_object_ref (item));
    snapshot.assessments[i] = item->assessment;
  }
  return (KikuChore){ write_snapshot, g_memdup2 (&snapshot, sizeof snapshot), snapshot_free };
}

static gboolean
delete_file (gpointer data, const char *folder, char **remark, GError **error)
{
  KikuCollectionFile *self = data;
  g_autofree char *path = kiku_collection_file_get_path (folder, self->id);

  if (inspect (self, folder) == OURS && !kiku_disk_delete (path, error))
    return FALSE;

  g_clear_pointer (&self->revision, g_free);
  return TRUE;
}

KikuChore
kiku_collection_file_delete (KikuCollectionFile *self)
{
  return (KikuChore){ delete_file, g_atomic_rc_box_acquire (self),
                      (GDestroyNotify) kiku_collection_file_unref };
}
