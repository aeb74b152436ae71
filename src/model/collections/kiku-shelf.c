/* Each collection has a place, which outlasts its removal so that this can be taken back. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-place.h"
#include "model/collections/kiku-shelf.h"
#include "model/storage/kiku-disk.h"

/* The spare one serves while the first is a file that must be left alone. */
static const char *const pack_ids[] = { "pack", "spare-pack", NULL };

struct _KikuShelf {
  GObject parent_instance;

  KikuShelving shelving;
  GPtrArray *places;
  gboolean is_loaded;
};

static guint changed_signal;
static guint problem_signal;

G_DEFINE_FINAL_TYPE (KikuShelf, kiku_shelf, G_TYPE_OBJECT)

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Freeing a place stops its collection, whose listeners may look at the shelf meanwhile. */
static void
drop_place (KikuShelf *self, guint index)
{
  kiku_place_free (g_ptr_array_steal_index (self->places, index));
}

static void
drop_places (KikuShelf *self)
{
  while (self->places->len > 0)
    drop_place (self, self->places->len - 1);
}

/* Takes over @id. */
static KikuPlace *
add_place (KikuShelf *self, char *id)
{
  KikuPlace *place = kiku_place_new (&self->shelving, id);

  g_ptr_array_add (self->places, place);
  return place;
}

/* A file's address finds the collection that was last read from it, whether that is kept or not. */
static KikuPlace *
find_key (KikuShelf *self, const char *key)
{
  kiku_shelf_load (self);
  for (guint i = self->places->len; i-- > 0;) {
    KikuPlace *place = self->places->pdata[i];
    gboolean is_removed = place->file != NULL && !place->is_saved;

    if (!is_removed && (g_str_equal (place->id, key) || g_strcmp0 (place->spine.source, key) == 0))
      return place;
  }
  return NULL;
}

static KikuPlace *
find_collection (KikuShelf *self, KikuCollection *collection)
{
  for (guint i = 0; i < self->places->len; i++)
    if (((KikuPlace *) self->places->pdata[i])->collection == collection)
      return self->places->pdata[i];
  return NULL;
}

static gboolean
is_listed (const KikuPlace *place)
{
  return place->is_saved && !g_strv_contains (pack_ids, place->id);
}

static void
leave_out (KikuShelf *self, const char *path, const GError *reason, GString *complaints)
{
  g_autofree char *complaint =
      kiku_disk_leave_out (path, reason, kiku_autosave_is_on (self->shelving.autosave));

  g_string_append_printf (complaints, "%s%s", complaints->len > 0 ? "\n\n" : "", complaint);
}

static void
complain (KikuShelf *self, const GString *complaints)
{
  if (complaints->len > 0)
    g_signal_emit (self, problem_signal, 0, _ ("A Collection Could Not Be Read"), complaints->str);
}

static void
load_spine (KikuShelf *self, const char *name, GString *complaints)
{
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (KIKU_COLLECTION_SUFFIX));
  g_autofree char *path = kiku_collection_file_get_path (self->shelving.folder, id);
  g_autoptr (GError) error = NULL;
  KikuSpine spine;

  if (kiku_spine_read (&spine, path, &error)) {
    KikuPlace *place = add_place (self, g_steal_pointer (&id));

    place->spine = spine;
    place->is_saved = TRUE;
  } else if (error != NULL) {
    leave_out (self, path, error, complaints);
  }
}

void
kiku_shelf_load (KikuShelf *self)
{
  g_autofree char *folder = NULL;
  g_autoptr (GString) complaints = NULL;
  g_autoptr (GPtrArray) names = NULL;
  g_autoptr (GError) error = NULL;

  if (self->is_loaded)
    return;

  self->is_loaded = TRUE;
  folder = g_build_filename (self->shelving.folder, KIKU_COLLECTIONS_FOLDER, NULL);
  complaints = g_string_new (NULL);
  names = kiku_disk_list (folder, &error);
  if (error != NULL)
    leave_out (self, folder, error, complaints);
  for (guint i = 0; i < names->len; i++)
    if (g_str_has_suffix (names->pdata[i], KIKU_COLLECTION_SUFFIX))
      load_spine (self, names->pdata[i], complaints);

  emit_changed (self);
  complain (self, complaints);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(KikuPlace *const *) a)->spine.last_opened;
  gint64 second = (*(KikuPlace *const *) b)->spine.last_opened;

  return (first > second) - (first < second);
}

GStrv
kiku_shelf_list (KikuShelf *self)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  g_ptr_array_sort (self->places, compare_places);
  for (guint i = self->places->len; i-- > 0;)
    if (is_listed (self->places->pdata[i]))
      g_strv_builder_add (keys, ((KikuPlace *) self->places->pdata[i])->id);
  return g_strv_builder_end (keys);
}

const KikuSpine *
kiku_shelf_get_spine (KikuShelf *self, const char *key)
{
  return &find_key (self, key)->spine;
}

static gboolean
load_items (KikuShelf *self, KikuPlace *place, GString *complaints)
{
  g_autofree char *path = kiku_collection_file_get_path (self->shelving.folder, place->id);
  g_autoptr (GError) error = NULL;

  if (!kiku_place_load (place, &error) && error != NULL)
    leave_out (self, path, error, complaints);
  return place->collection != NULL;
}

KikuCollection *
kiku_shelf_open (KikuShelf *self, const char *key)
{
  g_autoptr (GString) complaints = g_string_new (NULL);
  KikuPlace *place = find_key (self, key);

  if (place == NULL)
    return NULL;

  if (place->collection == NULL && !load_items (self, place, complaints))
    g_ptr_array_remove (self->places, g_steal_pointer (&place));
  else
    kiku_place_note_opening (place);
  emit_changed (self);
  complain (self, complaints);
  return place != NULL ? place->collection : NULL;
}

/* That of the file, without its ending. */
static char *
suggest_title (const KikuContents *contents)
{
  g_autofree char *path = contents->file != NULL ? g_file_get_parse_name (contents->file) : NULL;
  char *title = path != NULL ? g_path_get_basename (path) : g_strdup ("");
  char *dot = strrchr (title, '.');

  if (dot != NULL && dot > title)
    *dot = '\0';
  return title;
}

KikuCollection *
kiku_shelf_open_contents (KikuShelf *self, KikuContents *contents)
{
  g_autofree char *title = suggest_title (contents);
  KikuPlace *place;

  kiku_shelf_load (self);
  for (guint i = self->places->len; i-- > 0;) {
    place = self->places->pdata[i];
    if (place->file == NULL && !place->is_saved)
      drop_place (self, i);
  }

  place = add_place (self, g_uuid_string_random ());
  if (contents->file != NULL && contents->picture == NULL)
    place->spine.source = g_file_get_uri (contents->file);
  kiku_place_fill (place, title, NULL);
  kiku_collection_read (place->collection, contents);
  return place->collection;
}

KikuCollection *
kiku_shelf_create (KikuShelf *self, const char *title, const GPtrArray *items)
{
  GPtrArray *copies = kiku_item_array_new ();
  KikuPlace *place;

  kiku_shelf_load (self);
  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (copies, kiku_item_copy (items->pdata[i]));
  place = add_place (self, g_uuid_string_random ());
  kiku_place_fill (place, title, copies);
  kiku_place_keep (place);
  return place->collection;
}

KikuCollection *
kiku_shelf_open_pack (KikuShelf *self, gboolean *is_new)
{
  g_autofree char *path = kiku_collection_file_get_path (self->shelving.folder, pack_ids[0]);
  KikuCollection *pack = NULL;
  KikuPlace *place;

  for (guint i = 0; pack_ids[i] != NULL && pack == NULL; i++)
    pack = kiku_shelf_open (self, pack_ids[i]);
  *is_new = pack == NULL;
  if (pack != NULL)
    return pack;

  place = add_place (self, g_strdup (pack_ids[g_file_test (path, G_FILE_TEST_EXISTS) ? 1 : 0]));
  kiku_place_fill (place, "", NULL);
  kiku_place_keep (place);
  return place->collection;
}

const char *
kiku_shelf_get_key (KikuShelf *self, KikuCollection *collection)
{
  const KikuPlace *place = find_collection (self, collection);

  if (place == NULL)
    return NULL;
  return !place->is_saved && place->spine.source != NULL ? place->spine.source : place->id;
}

gboolean
kiku_shelf_leads_to (KikuShelf *self, const char *key, KikuCollection *collection)
{
  const KikuPlace *place = find_key (self, key);

  return place != NULL && place->collection == collection;
}

gboolean
kiku_shelf_keeps (KikuShelf *self, KikuCollection *collection)
{
  const KikuPlace *place = find_collection (self, collection);

  return place != NULL && is_listed (place);
}

void
kiku_shelf_keep (KikuShelf *self, KikuCollection *collection)
{
  KikuPlace *place = find_collection (self, collection);

  if (place != NULL)
    kiku_place_keep (place);
}

void
kiku_shelf_remove (KikuShelf *self, KikuCollection *collection)
{
  KikuPlace *place = find_collection (self, collection);

  g_return_if_fail (place != NULL && place->is_saved);

  kiku_place_remove (place);
  emit_changed (self);
}

void
kiku_shelf_flush (KikuShelf *self)
{
  for (guint i = 0; i < self->places->len; i++)
    kiku_place_flush (self->places->pdata[i]);
}

void
kiku_shelf_forget (KikuShelf *self)
{
  self->is_loaded = TRUE;
  drop_places (self);
  emit_changed (self);
}

static void
kiku_shelf_finalize (GObject *object)
{
  KikuShelf *self = KIKU_SHELF (object);

  kiku_shelf_flush (self);
  drop_places (self);
  g_ptr_array_unref (self->places);
  g_object_unref (self->shelving.autosave);
  g_object_unref (self->shelving.statistics);
  g_free (self->shelving.folder);

  G_OBJECT_CLASS (kiku_shelf_parent_class)->finalize (object);
}

static void
kiku_shelf_class_init (KikuShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_shelf_finalize;

  changed_signal = g_signal_new ("changed", KIKU_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", KIKU_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
kiku_shelf_init (KikuShelf *self)
{
  self->places = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_place_free);
}

KikuShelf *
kiku_shelf_new (const char *folder, KikuAutosave *autosave, KikuStatistics *statistics)
{
  KikuShelf *self = g_object_new (KIKU_TYPE_SHELF, NULL);

  self->shelving = (KikuShelving){ g_strdup (folder), g_object_ref (autosave),
                                   g_object_ref (statistics), emit_changed, self };
  return self;
}
