/* The first few bytes tell a picture from text. Text is streamed, and a picture is taken whole. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "vision/kiku-vision.h"
#include "vision/vision-image.h"

/* The most of a picture that is taken from a pipe. */
#define MAX_MEGABYTES 256

/* Once this much has come, the header is asked whether to go on. */
#define SUSPECT_SIZE 30000000
#define HEADER_SIZE 1000000

/* A PDF is read from for as long as it is open, and a mapping would crash if its file shrank. */
static GBytes *
take_file (const char *path, const VisionFormat *format, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GMappedFile) mapping = NULL;

  if (format == &vision_format_pdf)
    return g_file_load_bytes (file, NULL, NULL, error);
  mapping = g_mapped_file_new (path, FALSE, error);
  return mapping != NULL ? g_mapped_file_get_bytes (mapping) : NULL;
}

static gboolean
claims_too_much (const GByteArray *bytes)
{
  const VisionFormat *format = vision_format_find (bytes->data, bytes->len);
  g_autoptr (GBytes) header = g_bytes_new_static (bytes->data, HEADER_SIZE);
  g_autoptr (GError) error = NULL;

  cairo_surface_destroy (vision_image_decode (header, format, NULL, &error));
  return g_error_matches (error, KIKU_ERROR, KIKU_ERROR_TOO_LARGE);
}

/* A picture that will be refused is left unfinished. */
static GBytes *
drain (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 chunk[16384];
  gssize length;

  while ((length = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, error)) > 0) {
    if (g_byte_array_append (bytes, chunk, length)->len > MAX_MEGABYTES * 1000000) {
      g_set_error (error, KIKU_ERROR, KIKU_ERROR_TOO_LARGE,
                   _ ("More than %d MB came through the pipe. Name the picture’s file instead."),
                   MAX_MEGABYTES);
      return NULL;
    }
    if (bytes->len >= SUSPECT_SIZE && bytes->len - length < SUSPECT_SIZE && claims_too_much (bytes))
      break;
  }
  return length >= 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

gboolean
kiku_sort_input (GInputStream *input,
                 const char *path,
                 GInputStream **text,
                 GBytes **picture,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (input);
  const void *head;
  gssize length;
  gsize size;

  /* A short line is known to be text without waiting for more. */
  do {
    length =
        g_buffered_input_stream_fill (G_BUFFERED_INPUT_STREAM (stream), -1, cancellable, error);
    head = g_buffered_input_stream_peek_buffer (G_BUFFERED_INPUT_STREAM (stream), &size);
  } while (length > 0 && size < VISION_FORMAT_HEAD_SIZE && memchr (head, '\n', size) == NULL);

  *text = NULL;
  *picture = NULL;
  if (length < 0)
    return FALSE;

  /* The last case saves a terminal from being told twice that the input has ended. */
  if (vision_format_find (head, size) != NULL)
    *picture = path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                   ? take_file (path, vision_format_find (head, size), error)
                   : drain (stream, cancellable, error);
  else if (length > 0)
    *text = g_steal_pointer (&stream);
  else
    *text = g_memory_input_stream_new_from_data (g_memdup2 (head, size), (gssize) size, g_free);
  return *text != NULL || *picture != NULL;
}
