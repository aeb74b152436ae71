/* Hands each part of the input to the format that claims it, and queues what comes back. The
 * choice is made afresh at each line, so lists in different formats can be joined end to end. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-csv-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-json-stream-private.h"
#include "formats/kiku-reader.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/plain/kiku-plain-private.h"

/* How much of the input's start a format may tell itself by. */
#define START_BYTES 8192

/* The most that a format with no mark of its own is offered. */
#define SHORT_BYTES 131072

/* Well above the longest link that Kiku writes, without its title. */
#define MAX_BROKEN_BYTES 8192

#define LAST_HEADER_LINE 20

struct _KikuReader {
  KikuSource source;
  KikuJsonStream json;
  KikuPlainReader *plain;
  KikuCsvHeader *header; /* of the table that is being read, if any */
  GArray *results;       /* of KikuResult */
  guint n_taken;         /* how many of them have been handed out */
  guint64 line;
  gboolean has_started;
  gboolean has_ended;
};

G_DEFINE_BOXED_TYPE (KikuReader, kiku_reader, kiku_reader_ref, kiku_reader_unref)

/**
 * kiku_reader_new:
 * @stream: the input, which the reader does not close
 *
 * Returns: (transfer full): a reader, whose memory does not grow with the length of a list
 */
KikuReader *
kiku_reader_new (GInputStream *stream)
{
  KikuReader *self;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  self = g_atomic_rc_box_new0 (KikuReader);
  kiku_source_init (&self->source, stream);
  self->results = kiku_results_new ();
  self->plain = kiku_plain_reader_new (self->results);
  return self;
}

/**
 * kiku_reader_ref:
 *
 * Returns: (transfer full): @self
 */
KikuReader *
kiku_reader_ref (KikuReader *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
reader_clear (gpointer data)
{
  KikuReader *self = data;

  kiku_source_clear (&self->source);
  kiku_plain_reader_free (self->plain);
  g_clear_pointer (&self->header, kiku_csv_header_free);
  g_array_unref (self->results);
}

/**
 * kiku_reader_unref:
 *
 * Drops a reference, and frees the reader with the last one.
 */
void
kiku_reader_unref (KikuReader *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, reader_clear);
}

static void
read_whole_text (KikuReader *self, const KikuFormat *format)
{
  gboolean has_more = kiku_source_peek (&self->source, KIKU_MAX_DOCUMENT_BYTES) != '\0';
  g_autofree char *text = kiku_source_copy (&self->source, KIKU_MAX_DOCUMENT_BYTES);
  GError *error = NULL;

  if (self->source.error != NULL)
    return;

  /* Windows-1252 can grow threefold. */
  if (has_more || strlen (text) > KIKU_MAX_DOCUMENT_BYTES)
    kiku_refuse_large_document (&error, 1);
  else
    format->read_text (kiku_fold (text), self->results, self->source.cancellable, &error);
  if (error != NULL)
    kiku_results_add (self->results, NULL, error, 1);
  self->has_ended = TRUE;
}

/* A list with a puzzle on each line is streamed without waiting for so much. */
static void
offer_short_text (KikuReader *self, const char *start)
{
  gsize limit =
      strcspn (start, "\n") >= 81 && start[0] != '<' && start[0] != '[' ? START_BYTES : SHORT_BYTES;
  g_autofree char *text = NULL;

  if (kiku_source_peek (&self->source, limit) != '\0' || self->source.error != NULL)
    return;

  text = kiku_fold (kiku_source_copy (&self->source, limit));
  for (const KikuFormat *const *format = kiku_formats; *format != NULL && !self->has_ended;
       format++)
    self->has_ended = (*format)->try_text != NULL && (*format)->try_text (text, self->results);
}

static gboolean
starts_with_header (const char *start)
{
  g_autofree char *line = kiku_scan_line (&start);
  g_autoptr (KikuCsvHeader) header = line != NULL ? kiku_csv_header_new (line) : NULL;

  return header != NULL;
}

static void
offer_whole_text (KikuReader *self)
{
  g_autofree char *start = kiku_fold (kiku_source_copy (&self->source, START_BYTES));

  if (starts_with_header (start))
    return;
  for (const KikuFormat *const *format = kiku_formats; *format != NULL; format++)
    if ((*format)->claims_text != NULL && (*format)->claims_text (start)) {
      read_whole_text (self, *format);
      return;
    }
  offer_short_text (self, start);
}

/* A spreadsheet pads a line with delimiters and may quote it; mail puts a link in angle brackets.
 */
static char *
unwrap_line (const char *text)
{
  g_autofree char *line = kiku_fold (kiku_trim (text));
  gsize length = strlen (line);

  if (line[0] == '#') /* GNOME Sudoku's string may end in any character */
    return g_steal_pointer (&line);
  while (length > 0 && strchr (",;\t ", line[length - 1]) != NULL)
    length--;
  if (length > 2 &&
      ((line[0] == '"' && line[length - 1] == '"') || (line[0] == '<' && line[length - 1] == '>')))
    return g_strndup (line + 1, length - 2);
  line[length] = '\0';
  return g_steal_pointer (&line);
}

/* Takes the next line that is not empty, if it belongs to @line. */
static gboolean
join_next_line (KikuReader *self, const KikuFormat *format, GString *line)
{
  gsize length = kiku_source_measure_line (&self->source, MAX_BROKEN_BYTES);
  g_autofree char *raw = kiku_source_copy (&self->source, length);
  g_autofree char *next = unwrap_line (raw);

  if (next[0] == '\0' || !format->continues_line (line->str, next))
    return FALSE;
  g_string_append (line, next);
  kiku_source_skip (&self->source, length);
  return TRUE;
}

static gboolean
offer_line (KikuReader *self, const char *text, guint64 number)
{
  g_autofree char *trimmed = unwrap_line (text);
  const KikuFormat *format = kiku_format_for_line (trimmed);
  g_autoptr (GString) line = NULL;
  KikuDocument *document;
  GError *error = NULL;

  if (format == NULL)
    return FALSE;

  line = g_string_new (trimmed);
  while (format->continues_line != NULL && line->len < MAX_BROKEN_BYTES)
    if (!join_next_line (self, format, line))
      break;

  document = format->read_line (line->str, self->source.cancellable, &error);
  if (error != NULL && error->domain == KIKU_ERROR)
    kiku_error_add_place (&error, number, 0);
  kiku_plain_reader_add (self->plain, document, error, number);
  return TRUE;
}

/* Formats pass over what stands beside a puzzle, which is usually its name or its rating. */
static void
remark_on_neighbours (KikuReader *self, const char *text, guint64 number)
{
  const KikuResult *last = self->results->len > 0
                               ? &g_array_index (self->results, KikuResult, self->results->len - 1)
                               : NULL;

  if (last != NULL && last->line == number && last->document != NULL &&
      kiku_has_several_puzzles (text))
    kiku_document_set_remark (last->document, _ ("This line has more than one puzzle, and only one "
                                                 "was read. Put each on a line of its own."));
}

/* A header may stand below a title, but is not looked for all through a long list. */
static gboolean
offer_header (KikuReader *self, const char *text, guint64 number)
{
  if (self->header != NULL || number > LAST_HEADER_LINE)
    return FALSE;
  self->header = kiku_csv_header_new (text);
  if (self->header != NULL)
    kiku_plain_reader_interrupt (self->plain);
  return self->header != NULL;
}

/* How many bytes reach to the first line break, or the first outside quotes; 0 if too many. */
static gsize
measure_row (KikuSource *source, gboolean heeds_quotes)
{
  gboolean is_quoted = FALSE;

  for (gsize length = 0; length < (heeds_quotes ? MAX_BROKEN_BYTES : KIKU_MAX_LINE_BYTES);
       length++) {
    char c = kiku_source_peek (source, length);

    if (c == '\0' || (c == '\n' && !is_quoted))
      return length + 1;
    is_quoted ^= heeds_quotes && c == '"';
  }
  return 0;
}

/* A row's title may start as JSON does, so the row is tried before it is taken from the source. */
static gboolean
take_row (KikuReader *self, gboolean heeds_quotes)
{
  guint64 number = self->source.line;
  gsize length = measure_row (&self->source, heeds_quotes);
  g_autofree char *text = g_strchomp (kiku_source_copy (&self->source, length));
  GError *error = NULL;
  KikuDocument *document = kiku_csv_read_row (self->header, text, self->source.cancellable, &error);

  if (document == NULL && error == NULL)
    return FALSE;
  if (error != NULL && error->domain == KIKU_ERROR)
    kiku_error_add_place (&error, number, 0);
  kiku_plain_reader_add (self->plain, document, error, number);
  remark_on_neighbours (self, text, number);
  kiku_source_skip (&self->source, length);
  return TRUE;
}

/* A source that failed may have stopped inside a grid, whose rows are then best left unread. */
static void
finish (KikuReader *self)
{
  GError *error = g_steal_pointer (&self->source.error);

  if (error != NULL)
    kiku_results_add (self->results, NULL, error, self->source.line);
  else
    kiku_plain_reader_finish (self->plain);
  self->has_ended = TRUE;
}

static void
refuse_long_line (KikuReader *self, guint64 number)
{
  GError *error = g_error_new_literal (KIKU_ERROR, KIKU_ERROR_TOO_LARGE,
                                       _ ("the line is longer than the limit of 1 MiB"));

  kiku_error_add_place (&error, number, 0);
  kiku_plain_reader_add (self->plain, NULL, error, number);
}

static void
advance (KikuReader *self)
{
  guint64 line = self->source.line;
  g_autofree char *text = NULL;
  const char *bytes;
  gsize length;

  if (self->header != NULL && !self->json.in_array &&
      (take_row (self, TRUE) || take_row (self, FALSE)))
    return;
  if (kiku_json_stream_is_next (&self->json, &self->source)) {
    kiku_plain_reader_interrupt (self->plain);
    kiku_json_stream_read (&self->json, &self->source, self->results);
    return;
  }

  bytes = kiku_source_take_line (&self->source, &length);
  if (bytes == NULL) {
    finish (self);
  } else if (length > KIKU_MAX_LINE_BYTES) {
    refuse_long_line (self, line);
  } else if (!kiku_plain_reader_take_bare_line (self->plain, bytes, length, line)) {
    text = kiku_decode (bytes, length);
    if (!offer_line (self, text, line) && !offer_header (self, text, line))
      kiku_plain_reader_take_line (self->plain, text, line);
    remark_on_neighbours (self, text, line);
  }
}

/* Reads on until there are more than @n_results, and one further if that may undo the last. */
static void
read_past (KikuReader *self, guint n_results)
{
  while (!self->has_ended &&
         self->results->len <= n_results + kiku_plain_reader_awaits_puzzle (self->plain))
    advance (self);
}

/* Reads one result past the five grids that may yet turn out to be a Samurai. */
static void
start (KikuReader *self)
{
  self->has_started = TRUE;
  offer_whole_text (self);
  read_past (self, KIKU_SAMURAI_GRIDS);

  if (self->results->len == 0)
    kiku_results_add (self->results, NULL, kiku_plain_reader_explain_absence (self->plain), 1);
  else if (kiku_plain_reader_count_boards (self->plain) == self->results->len)
    kiku_join_five_grids (self->results);
  else if (kiku_plain_reader_count_boards (self->plain) + 1 == self->results->len &&
           kiku_plain_reader_has_read_marks (self->plain))
    kiku_join_stages (self->results);
}

static void
refill (KikuReader *self, GCancellable *cancellable)
{
  g_array_set_size (self->results, self->n_taken = 0);
  self->source.cancellable = cancellable;
  if (!self->has_started)
    start (self);
  read_past (self, 0);
  self->source.cancellable = NULL;
}

/**
 * kiku_reader_next:
 *
 * Reads the next puzzle. After an error, call it again to go on with the rest of a list; where
 * there is no way on, as after cancelling, the input ends. An input without any puzzle gives
 * an error. A code is generated as it is read, which can take a good part of a second.
 *
 * Returns: (transfer full) (nullable): the next document; %NULL with @error set for something
 *   unreadable; %NULL without an error at the end
 */
KikuDocument *
kiku_reader_next (KikuReader *self, GCancellable *cancellable, GError **error)
{
  KikuResult *result;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->n_taken == self->results->len)
    refill (self, cancellable);
  if (self->results->len == 0)
    return NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error)) {
    g_array_set_size (self->results, self->n_taken = 0);
    self->has_ended = TRUE;
    return NULL;
  }

  result = &g_array_index (self->results, KikuResult, self->n_taken++);
  self->line = result->line;
  if (result->error != NULL)
    g_propagate_error (error, g_steal_pointer (&result->error));
  return g_steal_pointer (&result->document);
}

/**
 * kiku_reader_get_line:
 *
 * Returns: the line, counted from 1, on which the last document or unreadable part began
 */
guint64
kiku_reader_get_line (const KikuReader *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->line;
}

/**
 * kiku_read_all:
 * @length: the length of @text in bytes, or -1 if it ends with a nul
 *
 * Returns: (transfer container) (element-type KikuDocument): every puzzle in @text, which is at
 *   least one, or %NULL if any part of it is unreadable
 */
GPtrArray *
kiku_read_all (const char *text, gssize length, GError **error)
{
  g_autoptr (GPtrArray) documents = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (KikuReader) reader = NULL;
  KikuDocument *document;
  GError *failure = NULL;

  g_return_val_if_fail (text != NULL || length == 0, NULL);

  stream = g_memory_input_stream_new_from_data (text, length < 0 ? (gssize) strlen (text) : length,
                                                NULL);
  reader = kiku_reader_new (stream);
  documents = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_document_unref);
  while ((document = kiku_reader_next (reader, NULL, &failure)) != NULL)
    g_ptr_array_add (documents, document);

  if (failure == NULL)
    return g_steal_pointer (&documents);
  g_propagate_error (error, failure);
  return NULL;
}

/**
 * kiku_read_one:
 * @length: the length of @text in bytes, or -1 if it ends with a nul
 *
 * Returns: (transfer full): the puzzle in @text, or %NULL unless there is exactly one
 */
KikuDocument *
kiku_read_one (const char *text, gssize length, GError **error)
{
  g_autoptr (GPtrArray) documents = kiku_read_all (text, length, error);

  if (documents == NULL)
    return NULL;
  if (documents->len == 1)
    return kiku_document_ref (documents->pdata[0]);

  kiku_refuse (error,
               g_dngettext (GETTEXT_PACKAGE, "Found %u puzzle; expected just one",
                            "Found %u puzzles; expected just one", documents->len),
               documents->len);
  return NULL;
}
