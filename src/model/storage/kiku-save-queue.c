/* Results are written first and games are deleted last, so that at no moment has the disk lost a
 * game and not yet got its result, or the collection that its puzzle went to. */

#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/storage/kiku-disk.h"
#include "model/storage/kiku-game-file.h"
#include "model/storage/kiku-save-queue.h"
#include "model/storage/kiku-saved-json.h"
#include "model/storage/kiku-saved-results.h"

typedef struct {
  enum {
    SEEN,
    GAME,
    RESULT,
    CHORE,
    OPEN
  } kind;
  char *id;
  GBytes *text;
  KikuSnapshot *snapshot;
  KikuResult *result;
  KikuChore *chore;
} Change;

struct _KikuSaveQueue {
  char *folder;
  GAsyncQueue *incoming; /* of Change */
  GAsyncQueue *remarks;

  GMutex mutex;          /* held while writing; it guards what follows */
  GHashTable *files;     /* of KikuGameFile, by the game's id */
  GHashTable *snapshots; /* to be saved, by id */
  GHashTable *deletions; /* of ids */
  GHashTable *chores;    /* by id */
  GPtrArray *results;
  char *open_id;
  gboolean open_is_due;
};

static void
change_free (Change *change)
{
  g_free (change->id);
  g_bytes_unref (change->text);
  g_clear_pointer (&change->snapshot, kiku_snapshot_unref);
  g_clear_pointer (&change->result, kiku_result_unref);
  g_clear_pointer (&change->chore, kiku_chore_free);
  g_free (change);
}

KikuSaveQueue *
kiku_save_queue_new (const char *folder)
{
  KikuSaveQueue *self = g_atomic_rc_box_new0 (KikuSaveQueue);

  self->folder = g_strdup (folder);
  self->incoming = g_async_queue_new_full ((GDestroyNotify) change_free);
  self->remarks = g_async_queue_new_full (g_free);
  g_mutex_init (&self->mutex);
  self->files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) kiku_game_file_free);
  self->snapshots =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) kiku_snapshot_unref);
  self->deletions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->chores = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, kiku_chore_free);
  self->results = kiku_result_array_new ();
  return self;
}

KikuSaveQueue *
kiku_save_queue_ref (KikuSaveQueue *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
save_queue_clear (gpointer data)
{
  KikuSaveQueue *self = data;

  g_free (self->folder);
  g_async_queue_unref (self->incoming);
  g_async_queue_unref (self->remarks);
  g_mutex_clear (&self->mutex);
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->snapshots);
  g_hash_table_unref (self->deletions);
  g_hash_table_unref (self->chores);
  g_ptr_array_unref (self->results);
  g_free (self->open_id);
}

void
kiku_save_queue_unref (KikuSaveQueue *self)
{
  g_atomic_rc_box_release_full (self, save_queue_clear);
}

static void
add (KikuSaveQueue *self, Change change)
{
  g_async_queue_push (self->incoming, g_memdup2 (&change, sizeof change));
}

void
kiku_save_queue_add_seen (KikuSaveQueue *self, const char *id, GBytes *text)
{
  add (self, (Change){ SEEN, g_strdup (id), .text = g_bytes_ref (text) });
}

void
kiku_save_queue_add_game (KikuSaveQueue *self, const char *id, KikuSnapshot *snapshot)
{
  add (self, (Change){ GAME, g_strdup (id), .snapshot = snapshot });
}

void
kiku_save_queue_add_result (KikuSaveQueue *self, KikuResult *result)
{
  add (self, (Change){ RESULT, .result = kiku_result_ref (result) });
}

void
kiku_save_queue_add_chore (KikuSaveQueue *self, const char *id, KikuChore *chore)
{
  add (self, (Change){ CHORE, g_strdup (id), .chore = chore });
}

void
kiku_save_queue_add_open (KikuSaveQueue *self, const char *id)
{
  add (self, (Change){ OPEN, g_strdup (id) });
}

char *
kiku_save_queue_pop_remark (KikuSaveQueue *self)
{
  return g_async_queue_try_pop (self->remarks);
}

static void
set_open (KikuSaveQueue *self, const char *id)
{
  g_free (self->open_id);
  self->open_id = g_strdup (id);
  self->open_is_due = TRUE;
}

static void
take_in (KikuSaveQueue *self, Change *change)
{
  const char *id = change->id;

  if (change->kind == SEEN) {
    g_hash_table_insert (self->files, g_strdup (id), kiku_game_file_new (id, change->text));
  } else if (change->kind == RESULT) {
    g_ptr_array_add (self->results, g_steal_pointer (&change->result));
  } else if (change->kind == CHORE) {
    g_hash_table_insert (self->chores, g_strdup (id), g_steal_pointer (&change->chore));
  } else if (change->kind == OPEN) {
    set_open (self, id);
  } else if (change->snapshot != NULL) {
    g_hash_table_remove (self->deletions, id);
    g_hash_table_insert (self->snapshots, g_strdup (id), g_steal_pointer (&change->snapshot));
  } else {
    g_hash_table_remove (self->snapshots, id);
    g_hash_table_add (self->deletions, g_strdup (id));
  }
}

static void
take_in_all (KikuSaveQueue *self)
{
  for (Change *change; (change = g_async_queue_try_pop (self->incoming)) != NULL;
       change_free (change))
    take_in (self, change);
}

static KikuGameFile *
get_file (KikuSaveQueue *self, const char *id)
{
  if (!g_hash_table_contains (self->files, id))
    g_hash_table_insert (self->files, g_strdup (id), kiku_game_file_new (id, NULL));
  return g_hash_table_lookup (self->files, id);
}

/* Those in the file now, to which another Kiku may have added. */
static GPtrArray *
read_results (KikuSaveQueue *self, const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) text = kiku_disk_read (path, &failure);
  GPtrArray *results = failure == NULL ? kiku_results_load (text, &failure) : NULL;
  g_autofree char *remark = NULL;

  if (failure == NULL)
    return results;

  remark = kiku_disk_clear_the_way (path, failure, error);
  if (remark == NULL)
    return NULL;
  g_async_queue_push (self->remarks, g_steal_pointer (&remark));
  return kiku_result_array_new ();
}

static void
write_results (KikuSaveQueue *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, KIKU_STATISTICS_FILE, NULL);
  g_autoptr (GPtrArray) all = read_results (self, path, error);
  g_autoptr (GBytes) text = NULL;

  if (all == NULL)
    return;

  for (guint i = 0; i < self->results->len; i++)
    g_ptr_array_add (all, kiku_result_ref (self->results->pdata[i]));
  text = kiku_results_save (all);
  if (kiku_disk_replace (path, text, error))
    g_ptr_array_set_size (self->results, 0);
}

static gboolean
write_game (KikuSaveQueue *self, const char *id, const KikuSnapshot *snapshot, GError **error)
{
  KikuGameFile *file = get_file (self, id);
  g_autofree char *former_id = g_strdup (kiku_game_file_get_id (file));
  g_autoptr (GBytes) text = kiku_snapshot_save (snapshot);
  gboolean saved = kiku_game_file_save (file, self->folder, text, error);

  if (!g_str_equal (former_id, kiku_game_file_get_id (file))) {
    g_async_queue_push (self->remarks,
                        g_strdup (_ ("This game was also played in another Kiku. Both games are "
                                     "kept, and the next launch will find the other one.")));
    if (!self->open_is_due)
      set_open (self, id);
  }
  return saved;
}

static gboolean
do_chore (KikuSaveQueue *self, const KikuChore *chore, GError **error)
{
  char *remark = NULL;
  gboolean done = chore->write (chore->data, self->folder, &remark, error);

  if (remark != NULL)
    g_async_queue_push (self->remarks, remark);
  return done;
}

/* It holds no work, so of two Kikus the last to change games has the say. */
static void
write_state (KikuSaveQueue *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, KIKU_STATE_FILE, NULL);
  g_autoptr (GBytes) on_disk = kiku_disk_read (path, NULL);
  g_autoptr (json_t) state = kiku_saved_begin (KIKU_STATE_VERSION);
  g_autoptr (GBytes) text = NULL;

  if (self->open_id != NULL)
    kiku_saved_add_string (state, "open", kiku_game_file_get_id (get_file (self, self->open_id)));
  text = kiku_saved_finish (state);
  if ((on_disk != NULL && g_bytes_equal (text, on_disk)) || kiku_disk_replace (path, text, error))
    self->open_is_due = FALSE;
}

/* One file's failure does not hold up the others, and the first is the one to report. */
static GError **
if_first (GError **failure)
{
  return *failure == NULL ? failure : NULL;
}

static void
write_all (KikuSaveQueue *self, GError **failure)
{
  GHashTableIter iter;
  gpointer id;
  gpointer snapshot;
  gpointer chore;

  if (self->results->len > 0)
    write_results (self, failure);

  g_hash_table_iter_init (&iter, self->snapshots);
  while (g_hash_table_iter_next (&iter, &id, &snapshot))
    if (write_game (self, id, snapshot, if_first (failure)))
      g_hash_table_iter_remove (&iter);

  if (self->open_is_due)
    write_state (self, if_first (failure));

  g_hash_table_iter_init (&iter, self->chores);
  while (g_hash_table_iter_next (&iter, NULL, &chore))
    if (do_chore (self, chore, if_first (failure)))
      g_hash_table_iter_remove (&iter);

  g_hash_table_iter_init (&iter, self->deletions);
  while (self->results->len == 0 && g_hash_table_size (self->chores) == 0 &&
         g_hash_table_iter_next (&iter, &id, NULL))
    if (kiku_game_file_delete (get_file (self, id), self->folder, if_first (failure)))
      g_hash_table_iter_remove (&iter);
}

static gboolean
is_empty (KikuSaveQueue *self)
{
  return self->results->len == 0 && g_hash_table_size (self->snapshots) == 0 &&
         g_hash_table_size (self->deletions) == 0 && g_hash_table_size (self->chores) == 0 &&
         !self->open_is_due;
}

gboolean
kiku_save_queue_write (KikuSaveQueue *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GError *failure = NULL;
  int lock;

  take_in_all (self);
  if (is_empty (self))
    return TRUE;

  lock = kiku_disk_lock (self->folder, error);
  if (lock < 0)
    return FALSE;

  write_all (self, &failure);
  g_close (lock, NULL);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

gboolean
kiku_save_queue_delete_all (KikuSaveQueue *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  take_in_all (self);
  g_hash_table_remove_all (self->files);
  g_hash_table_remove_all (self->snapshots);
  g_hash_table_remove_all (self->deletions);
  g_hash_table_remove_all (self->chores);
  g_ptr_array_set_size (self->results, 0);
  self->open_is_due = FALSE;
  return kiku_disk_delete_all (self->folder, error);
}
