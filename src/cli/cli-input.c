/* Opens each input when its turn comes, and streams its puzzles. */

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "cli/cli-input.h"
#include "cli/cli-reader.h"
#include "vision/kiku-arguments.h"

/* Messages quote an argument that is shorter than this, and number the others. */
#define LONGEST_QUOTED 40

typedef enum {
  SOURCE_STANDARD_INPUT,
  SOURCE_FILE,
  SOURCE_TEXT,
} SourceType;

typedef struct {
  SourceType type;
  const char *argument;
  char *name;
  guint64 n_lines; /* 0 until a progress bar needs it */
} Source;

struct _CliInput {
  Source *sources;
  guint n_sources;
  guint current;
  KikuKind kind;
  CliReader *reader;
  guint64 n_items;
  CliItem second; /* read early, to tell whether the first is alone */
  gboolean has_second;
};

static SourceType
classify (const char *argument)
{
  if (g_str_equal (argument, "-"))
    return SOURCE_STANDARD_INPUT;
  return g_file_test (argument, G_FILE_TEST_EXISTS) || kiku_looks_like_path (argument)
             ? SOURCE_FILE
             : SOURCE_TEXT;
}

static Source
describe_source (const char *argument, guint index)
{
  Source source = { .type = classify (argument), .argument = argument };

  if (source.type == SOURCE_STANDARD_INPUT)
    source.name = g_strdup (_ ("standard input"));
  else if (source.type == SOURCE_FILE || strlen (argument) < LONGEST_QUOTED)
    source.name = g_filename_display_name (argument);
  else
    source.name = g_strdup_printf (_ ("input %u"), index + 1);
  return source;
}

CliInput *
cli_input_new (GStrv arguments, KikuKind kind)
{
  CliInput *self = g_new0 (CliInput, 1);

  self->kind = kind;
  self->n_sources = MAX (g_strv_length (arguments), 1);
  self->sources = g_new0 (Source, self->n_sources);
  for (guint i = 0; i < self->n_sources; i++)
    self->sources[i] = describe_source (arguments[i] != NULL ? arguments[i] : "-", i);
  return self;
}

void
cli_input_free (CliInput *self)
{
  for (guint i = 0; i < self->n_sources; i++)
    g_free (self->sources[i].name);
  g_free (self->sources);
  g_clear_pointer (&self->reader, cli_reader_free);
  cli_item_clear (&self->second);
  g_free (self);
}

static GInputStream *
open_source (const Source *source, GError **error)
{
  int failure = EISDIR;

  if (source->type == SOURCE_STANDARD_INPUT)
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);
  if (source->type == SOURCE_TEXT)
    return g_memory_input_stream_new_from_data (source->argument,
                                                (gssize) strlen (source->argument), NULL);

  if (!g_file_test (source->argument, G_FILE_TEST_IS_DIR)) {
    int fd = g_open (source->argument, O_RDONLY | O_CLOEXEC, 0);

    if (fd >= 0)
      return g_unix_input_stream_new (fd, TRUE);
    failure = errno;
  }
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure), g_strerror (failure));
  return NULL;
}

static gboolean
is_regular_file (const Source *source)
{
  return source->type == SOURCE_FILE && g_file_test (source->argument, G_FILE_TEST_IS_REGULAR);
}

static void
assume_kind (CliItem *item, KikuKind kind)
{
  if (kiku_document_assume_kind (item->document, kind, &item->error))
    return;
  g_clear_pointer (&item->document, kiku_document_unref);
  if (item->reading == NULL)
    g_prefix_error (&item->error, _ ("At line %lu: "), (gulong) item->line);
}

static gboolean
read_from_source (CliInput *self, CliItem *item, GCancellable *cancellable)
{
  const Source *source = &self->sources[self->current];

  *item = (CliItem){ .origin = source->name, .input = self->current };
  if (self->reader == NULL) {
    g_autoptr (GInputStream) stream = open_source (source, &item->error);

    if (stream == NULL) {
      self->current++;
      return TRUE;
    }
    self->reader = cli_reader_new (stream, is_regular_file (source) ? source->argument : NULL);
  }

  if (cli_reader_next (self->reader, item, cancellable)) {
    if (item->error != NULL && source->type == SOURCE_TEXT &&
        kiku_might_be_a_name (source->argument))
      g_prefix_error (&item->error, "%s. ", g_strerror (ENOENT));
    if (item->document != NULL && self->kind != KIKU_KIND_CUSTOM)
      assume_kind (item, self->kind);
    return TRUE;
  }

  g_clear_pointer (&self->reader, cli_reader_free);
  self->current++;
  return FALSE;
}

static gboolean
read_item (CliInput *self, CliItem *item, GCancellable *cancellable)
{
  while (self->current < self->n_sources)
    if (read_from_source (self, item, cancellable)) {
      item->index = self->n_items++;
      return TRUE;
    }
  return FALSE;
}

gboolean
cli_input_next (CliInput *self, CliItem *item, GCancellable *cancellable)
{
  if (self->has_second) {
    *item = self->second;
    self->second = (CliItem){ 0 };
    self->has_second = FALSE;
    return TRUE;
  }

  if (!read_item (self, item, cancellable))
    return FALSE;
  if (item->index == 0) {
    self->has_second = read_item (self, &self->second, cancellable);
    item->is_alone = !self->has_second;
  }
  return TRUE;
}

static guint64
count_lines (const Source *source)
{
  g_autoptr (GInputStream) stream = open_source (source, NULL);
  char chunk[16384];
  guint64 n_lines = 0;
  gssize length;

  while (stream != NULL &&
         (length = g_input_stream_read (stream, chunk, sizeof chunk, NULL, NULL)) > 0)
    for (const char *p = chunk; (p = memchr (p, '\n', chunk + length - p)) != NULL; p++)
      n_lines++;
  return MAX (n_lines, 1);
}

double
cli_input_locate (CliInput *self, const CliItem *item)
{
  Source *source = &self->sources[item->input];

  if (item->reading != NULL || (source->type != SOURCE_TEXT && !is_regular_file (source)))
    return -1;
  if (source->n_lines == 0)
    source->n_lines = count_lines (source);
  return (item->input + MIN ((double) item->line / (double) source->n_lines, 1)) / self->n_sources;
}
