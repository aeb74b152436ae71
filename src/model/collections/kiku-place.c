/* An edit is saved at once. What Kiku can work out or read again waits. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-place.h"
#include "model/storage/kiku-disk.h"

/* The wait is this, and a second more for so many items. */
#define LAZY_DELAY_MS 700
#define ITEMS_A_SECOND 5000

KikuPlace *
kiku_place_new (const KikuShelving *shelving, char *id)
{
  return g_memdup2 (&(KikuPlace){ shelving, id }, sizeof (KikuPlace));
}

void
kiku_place_free (KikuPlace *self)
{
  if (self->collection != NULL) {
    g_signal_handlers_disconnect_by_data (self->collection, self);
    kiku_collection_stop (self->collection);
    g_object_unref (self->collection);
  }
  g_clear_handle_id (&self->lazy_timer, g_source_remove);
  g_clear_pointer (&self->file, kiku_collection_file_unref);
  kiku_spine_clear (&self->spine);
  g_free (self->id);
  g_free (self);
}

/* Returns whether anything in it has changed. */
static gboolean
update_spine (KikuPlace *self)
{
  KikuCollection *collection = self->collection;
  KikuSpine *spine = &self->spine;
  guint n_solved = kiku_collection_count_solved (collection);
  gboolean is_partial = kiku_collection_is_growing (collection);
  gboolean is_revised =
      spine->revision == NULL || self->revision != kiku_collection_get_revision (collection);

  if (!is_revised && n_solved == spine->n_solved && is_partial == spine->is_partial)
    return FALSE;

  if (is_revised) {
    g_free (spine->revision);
    g_free (spine->title);
    g_free (spine->layout);
    spine->layout = g_strdup (kiku_collection_get_layout (collection));
    spine->revision = g_uuid_string_random ();
    spine->title = g_strdup (kiku_collection_get_title (collection));
    self->revision = kiku_collection_get_revision (collection);
  }
  spine->n_items = kiku_collection_get_items (collection)->len;
  spine->n_solved = n_solved;
  spine->is_partial = is_partial;
  return TRUE;
}

static void
save (KikuPlace *self)
{
  if (self->file == NULL)
    self->file = kiku_collection_file_new (self->id, NULL);
  self->is_saved = TRUE;
  update_spine (self);
  g_clear_handle_id (&self->lazy_timer, g_source_remove);
  kiku_autosave_add_chore (
      self->shelving->autosave, self->id,
      kiku_collection_file_save (self->file, &self->spine,
                                 kiku_collection_get_items (self->collection)));
}

static void
on_lazy_timer (gpointer data)
{
  KikuPlace *self = data;

  self->lazy_timer = 0;
  save (self);
}

static void
save_lazily (KikuPlace *self)
{
  if (self->is_saved && self->lazy_timer == 0)
    self->lazy_timer = g_timeout_add_once (
        LAZY_DELAY_MS + 1000 * self->spine.n_items / ITEMS_A_SECOND, on_lazy_timer, self);
}

static void
on_changed (KikuPlace *self)
{
  if (update_spine (self) && self->is_saved) {
    save_lazily (self);
    self->shelving->changed (self->shelving->owner);
  }
}

void
kiku_place_keep (KikuPlace *self)
{
  gboolean was_saved = self->is_saved;

  save (self);
  if (!was_saved)
    self->shelving->changed (self->shelving->owner);
}

void
kiku_place_fill (KikuPlace *self, const char *title, GPtrArray *items)
{
  self->collection = kiku_collection_new (title, items, self->shelving->statistics);
  kiku_collection_set_layout (self->collection, self->spine.layout);
  self->revision = kiku_collection_get_revision (self->collection);
  self->spine.last_opened = g_get_real_time ();
  g_signal_connect_swapped (self->collection, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->collection, "edited", G_CALLBACK (kiku_place_keep), self);
  g_signal_connect_swapped (self->collection, "rated", G_CALLBACK (save_lazily), self);
  update_spine (self);
}

/* The spine is read again, since another Kiku may have changed the file meanwhile. */
gboolean
kiku_place_load (KikuPlace *self, GError **error)
{
  g_autofree char *path = kiku_collection_file_get_path (self->shelving->folder, self->id);
  g_autoptr (GBytes) text = kiku_disk_read (path, error);
  g_auto (KikuSpine) spine = { 0 };
  GPtrArray *items = text != NULL ? kiku_items_load (text, &spine, error) : NULL;

  if (items == NULL)
    return FALSE;

  kiku_spine_clear (&self->spine);
  self->spine = kiku_spine_copy (&spine);
  self->file = kiku_collection_file_new (self->id, spine.revision);
  kiku_place_fill (self, spine.title, items);
  if (spine.is_partial)
    kiku_collection_note_loss (self->collection,
                               _ ("Kiku closed before all the puzzles had been added."));
  return TRUE;
}

void
kiku_place_note_opening (KikuPlace *self)
{
  self->spine.last_opened = g_get_real_time ();
  save_lazily (self);
}

void
kiku_place_remove (KikuPlace *self)
{
  self->is_saved = FALSE;
  g_clear_handle_id (&self->lazy_timer, g_source_remove);
  kiku_autosave_add_chore (self->shelving->autosave, self->id,
                           kiku_collection_file_delete (self->file));
}

void
kiku_place_flush (KikuPlace *self)
{
  if (self->lazy_timer != 0)
    save (self);
}
