/* Reads puzzles, going on past the puzzles that cannot be read. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/open/kiku-contents.h"
#include "vision/kiku-vision.h"

/* A batch ends at whichever comes first. A Killer takes 20 kB until it becomes an item. */
#define BATCH_TIME (100 * G_TIME_SPAN_MILLISECOND)
#define FIRST_BATCH_SIZE 100
#define BATCH_SIZE 400

/* Input may be endless, and hold no puzzle at all. */
#define MOST_ERRORS_BEFORE_A_PUZZLE 100000

static void
contents_clear (gpointer data)
{
  KikuContents *self = data;

  g_ptr_array_unref (self->documents);
  g_ptr_array_unref (self->errors);
  g_clear_pointer (&self->rest, kiku_reader_unref);
  g_clear_object (&self->file);
  g_clear_pointer (&self->picture, kiku_picture_unref);
  g_clear_pointer (&self->sightings, g_ptr_array_unref);
  g_free (self->remark);
}

KikuContents *
kiku_contents_ref (KikuContents *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
kiku_contents_unref (KikuContents *self)
{
  g_atomic_rc_box_release_full (self, contents_clear);
}

static KikuContents *
contents_new (KikuPicture *picture)
{
  KikuContents *self = g_atomic_rc_box_new0 (KikuContents);

  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_document_unref);
  self->errors = g_ptr_array_new_with_free_func (g_free);
  if (picture != NULL) {
    self->picture = kiku_picture_ref (picture);
    self->sightings = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_sighting_unref);
  }
  return self;
}

static void
add_reading (gpointer reading, gpointer data)
{
  KikuContents *self = data;

  g_ptr_array_add (self->documents, kiku_document_ref (kiku_reading_get_document (reading)));
  g_ptr_array_add (self->sightings, kiku_sighting_new (self->picture, reading));
}

gpointer
kiku_contents_read_picture (gpointer bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuPicture) picture = kiku_picture_new (bytes, cancellable, error);
  g_autoptr (KikuContents) self = NULL;
  g_autoptr (GPtrArray) readings = NULL;
  g_autoptr (GError) failure = NULL;

  if (picture == NULL)
    return NULL;

  self = contents_new (picture);
  readings = kiku_picture_read (picture, &self->remark, cancellable, &failure);
  if (readings != NULL) {
    g_ptr_array_foreach (readings, add_reading, self);
  } else if (g_error_matches (failure, KIKU_ERROR, KIKU_ERROR_UNREADABLE)) {
    g_ptr_array_add (self->errors, g_strdup (failure->message));
  } else {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  return g_steal_pointer (&self);
}

KikuOutline *
kiku_outline_new (KikuPicture *picture, guint page)
{
  return g_memdup2 (&(KikuOutline){ kiku_picture_ref (picture), page }, sizeof (KikuOutline));
}

void
kiku_outline_free (KikuOutline *self)
{
  kiku_picture_unref (self->picture);
  g_free (self);
}

gpointer
kiku_contents_read_outline (gpointer data, GCancellable *cancellable, GError **error)
{
  const KikuOutline *outline = data;
  g_autoptr (KikuReading) reading = kiku_picture_read_at (
      outline->picture, outline->page, outline->corners, outline->kind, cancellable, error);
  KikuContents *self;

  if (reading == NULL)
    return NULL;

  self = contents_new (outline->picture);
  add_reading (reading, self);
  return self;
}

/* Adds a document or an error, and lets go of the reader at the end. */
static gboolean
read_next (KikuContents *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;
  KikuDocument *document = kiku_reader_next (self->rest, cancellable, &failure);

  if (document != NULL) {
    g_ptr_array_add (self->documents, document);
  } else if (failure != NULL && failure->domain == KIKU_ERROR) {
    g_ptr_array_add (self->errors, g_strdup (failure->message));
  } else {
    g_clear_pointer (&self->rest, kiku_reader_unref);
    if (failure != NULL) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  }
  return TRUE;
}

static guint
count_parts (const KikuContents *self)
{
  return self->documents->len + self->errors->len;
}

static gboolean
is_full (const KikuContents *self, guint size, gint64 start)
{
  return count_parts (self) >= size || g_get_monotonic_time () > start + BATCH_TIME;
}

KikuContents *
kiku_contents_read_on (KikuContents *self, GCancellable *cancellable)
{
  KikuContents *next = contents_new (NULL);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;

  next->rest = kiku_reader_ref (self->rest);
  while (next->rest != NULL && !is_full (next, BATCH_SIZE, start))
    if (!read_next (next, cancellable, &error))
      g_ptr_array_add (next->errors, g_strdup (error->message));
  return next;
}

/* It must find a puzzle, and whether there is anything more. */
static gboolean
is_first_batch_full (const KikuContents *self, gint64 start)
{
  if (self->documents->len == 0)
    return self->errors->len >= MOST_ERRORS_BEFORE_A_PUZZLE;
  return count_parts (self) > 1 && is_full (self, FIRST_BATCH_SIZE, start);
}

static KikuContents *
read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuContents) self = contents_new (NULL);
  gint64 start = g_get_monotonic_time ();

  self->rest = kiku_reader_new (stream);
  while (self->rest != NULL && !is_first_batch_full (self, start))
    if (!read_next (self, cancellable, error))
      return NULL;

  if (self->documents->len > 0)
    return g_steal_pointer (&self);

  g_set_error_literal (error, KIKU_ERROR, KIKU_ERROR_UNREADABLE,
                       self->errors->len > 0 ? self->errors->pdata[0]
                                             : _ ("there is no puzzle in it"));
  return NULL;
}

static KikuContents *
read_text_or_picture (GFile *file, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) text = NULL;
  g_autoptr (GBytes) picture = NULL;

  if (!kiku_sort_input (stream, g_file_peek_path (file), &text, &picture, cancellable, error))
    return NULL;
  return text != NULL ? read_stream (text, cancellable, error)
                      : kiku_contents_read_picture (picture, cancellable, error);
}

gpointer
kiku_contents_read_file (gpointer file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  KikuContents *self;

  if (stream == NULL)
    return NULL;

  self = read_text_or_picture (file, G_INPUT_STREAM (stream), cancellable, error);
  if (self == NULL) {
    g_autofree char *path = g_file_get_parse_name (file);
    g_autofree char *name = g_path_get_basename (path);

    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  self->file = g_object_ref (file);
  return self;
}

gpointer
kiku_contents_read_text (gpointer text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_strdup (text), (gssize) strlen (text), g_free);

  return read_stream (stream, cancellable, error);
}

/* Reading a code makes its puzzle. */
KikuContents *
kiku_contents_new_for_order (const GPtrArray *order)
{
  g_autoptr (GInputStream) codes = g_memory_input_stream_new ();
  KikuContents *self = contents_new (NULL);

  for (guint i = 0; i < order->len; i++)
    g_memory_input_stream_add_data (
        G_MEMORY_INPUT_STREAM (codes),
        g_strconcat (kiku_recipe_get_code (order->pdata[i]), "\n", NULL), -1, g_free);
  self->n_ordered = order->len;
  self->rest = order->len > 0 ? kiku_reader_new (codes) : NULL;
  return self;
}
