/* The names here are for ever. An item's facts stand in columns ahead of its text, so that loading
 * parses no puzzle, and a checksum of all the items stands in for doing so. */

#include "model/collections/kiku-saved-collection.h"
#include "model/storage/kiku-saved-json.h"

#define VERSION 1
#define BYTES_AT_A_TIME 65536

enum {
  FINGERPRINT,
  KIND,
  STATE,
  LEVEL,
  TENTHS,
  TITLE,
  REMARK,
  N_FACTS,
};

/* A faster machine or a later Kiku may decide what this one could not. */
static const char *const state_names[] = {
  [KIKU_ITEM_UNRATED] = "unrated",           [KIKU_ITEM_RATED] = "rated",
  [KIKU_ITEM_SEVERAL_SOLUTIONS] = "several", [KIKU_ITEM_NO_SOLUTION] = "none",
  [KIKU_ITEM_UNDECIDED] = "unrated",         [KIKU_ITEM_BLANK] = "blank",
};

KikuSpine
kiku_spine_copy (const KikuSpine *self)
{
  KikuSpine copy = *self;

  copy.title = g_strdup (self->title);
  copy.source = g_strdup (self->source);
  copy.layout = g_strdup (self->layout);
  copy.revision = g_strdup (self->revision);
  return copy;
}

void
kiku_spine_clear (KikuSpine *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->source, g_free);
  g_clear_pointer (&self->layout, g_free);
  g_clear_pointer (&self->revision, g_free);
}

static GBytes *
write_spine (const KikuSpine *spine, const char *checksum)
{
  g_autoptr (json_t) object = kiku_saved_begin (VERSION);

  kiku_saved_add_string (object, "title", spine->title);
  kiku_saved_add_string (object, "source", spine->source);
  kiku_saved_add_string (object, "layout", spine->layout);
  kiku_saved_add_string (object, "revision", spine->revision);
  kiku_saved_add_int (object, "puzzles", spine->n_items);
  kiku_saved_add_int (object, "solved", spine->n_solved);
  kiku_saved_add_int (object, "last-opened", spine->last_opened);
  if (spine->is_partial)
    kiku_saved_add_boolean (object, "partial", TRUE);
  kiku_saved_add_string (object, "md5", checksum);
  return kiku_saved_finish (object);
}

static void
append_column (GString *text, const char *value)
{
  gsize start = text->len;

  g_string_append (text, value != NULL ? value : "");
  g_strdelimit (text->str + start, "\t\n", ' ');
  g_string_append_c (text, '\t');
}

static void
append_item (GString *text, const KikuItem *item, KikuAssessment assessment)
{
  g_string_append_printf (text, "%" G_GINT64_MODIFIER "x\t%s\t%s\t%s\t%u\t", item->fingerprint,
                          kiku_kind_get_id (item->kind), state_names[assessment.state],
                          assessment.level != KIKU_NO_LEVEL ? kiku_level_get_id (assessment.level)
                                                            : "",
                          assessment.tenths);
  append_column (text, item->title);
  append_column (text, item->remark);
  g_string_append_len (text, g_bytes_get_data (item->text, NULL),
                       (gssize) g_bytes_get_size (item->text));
  g_string_append_c (text, '\n');
}

GBytes *
kiku_spine_save_bare (const KikuSpine *self)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, "", 0);
  KikuSpine bare = *self;

  bare.n_items = bare.n_solved = 0;
  bare.is_partial = TRUE;
  return write_spine (&bare, checksum);
}

/* Each line is made twice, for the checksum and for the stream, so that they are never all held. */
gboolean
kiku_items_save (const KikuSpine *spine,
                 const GPtrArray *items,
                 const KikuAssessment *assessments,
                 GOutputStream *stream,
                 GError **error)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) first_line = NULL;

  for (guint i = 0; i < items->len; i++) {
    append_item (text, items->pdata[i], assessments[i]);
    g_checksum_update (checksum, (const guchar *) text->str, (gssize) text->len);
    g_string_truncate (text, 0);
  }

  first_line = write_spine (spine, g_checksum_get_string (checksum));
  g_string_append_len (text, g_bytes_get_data (first_line, NULL),
                       (gssize) g_bytes_get_size (first_line));
  for (guint i = 0; text->len > 0;) {
    if (!g_output_stream_write_all (stream, text->str, text->len, NULL, NULL, error))
      return FALSE;
    for (g_string_truncate (text, 0); i < items->len && text->len < BYTES_AT_A_TIME; i++)
      append_item (text, items->pdata[i], assessments[i]);
  }
  return TRUE;
}

/* @checksum is what the items must come to, or NULL if they are not at hand. */
static gboolean
parse_spine (KikuSpine *self, const char *line, gsize length, const char *checksum, GError **error)
{
  g_autoptr (json_t) object = kiku_saved_parse (line, length, VERSION, error);
  KikuSavedReader reader = { 0 };
  g_auto (KikuSpine) spine = { 0 };

  if (object == NULL)
    return FALSE;

  spine.title = g_strdup (kiku_saved_get_string (&reader, object, "title"));
  spine.source = g_strdup (kiku_saved_get_string (&reader, object, "source"));
  spine.layout = g_strdup (kiku_saved_get_string (&reader, object, "layout"));
  spine.revision = g_strdup (kiku_saved_get_string (&reader, object, "revision"));
  spine.n_items = kiku_saved_get_int (&reader, object, "puzzles", G_MAXINT);
  spine.n_solved = kiku_saved_get_int (&reader, object, "solved", G_MAXINT);
  spine.last_opened = kiku_saved_get_int (&reader, object, "last-opened", KIKU_MAX_SAVED_TIME);
  spine.is_partial = json_is_true (json_object_get (object, "partial"));
  kiku_saved_require (&reader, spine.title != NULL, "title");
  kiku_saved_require (&reader, spine.revision != NULL, "revision");
  kiku_saved_require (&reader,
                      checksum == NULL ||
                          g_strcmp0 (kiku_saved_get_string (&reader, object, "md5"), checksum) == 0,
                      "puzzles");
  if (!kiku_saved_check (&reader, error))
    return FALSE;

  *self = kiku_spine_copy (&spine);
  return TRUE;
}

gboolean
kiku_spine_read (KikuSpine *self, const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GIOChannel) channel = g_io_channel_new_file (path, "r", &failure);
  g_autoptr (GString) line = g_string_new (NULL);

  if (channel != NULL) {
    g_io_channel_set_encoding (channel, NULL, NULL);
    g_io_channel_set_line_term (channel, "\n", 1); /* a title may hold U+2029 */
    g_io_channel_read_line_string (channel, line, NULL, &failure);
  }
  if (failure == NULL)
    return parse_spine (self, line->str, line->len, NULL, error);

  if (!g_error_matches (failure, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static char *
take_text (KikuSavedReader *reader, char **column)
{
  kiku_saved_require (reader, g_utf8_validate (*column, -1, NULL), "puzzles");
  return **column != '\0' ? g_steal_pointer (column) : NULL;
}

static void
read_facts (KikuSavedReader *reader, char **facts, KikuItem *item)
{
  KikuLevel level = KIKU_NO_LEVEL;
  guint state = 0;

  while (state < G_N_ELEMENTS (state_names) && !g_str_equal (facts[STATE], state_names[state]))
    state++;
  kiku_saved_require_known (reader, state < G_N_ELEMENTS (state_names), "puzzles");
  if (g_str_equal (facts[LEVEL], kiku_level_get_id (KIKU_LEVEL_EXTREME)))
    level = KIKU_LEVEL_EXTREME;
  else if (state == KIKU_ITEM_RATED)
    kiku_saved_require_known (reader, kiku_level_from_id (facts[LEVEL], &level, NULL), "puzzles");

  item->kind = KIKU_KIND_CUSTOM;
  kiku_saved_require_known (reader,
                            g_str_equal (facts[KIND], kiku_kind_get_id (KIKU_KIND_CUSTOM)) ||
                                kiku_kind_from_id (facts[KIND], &item->kind, NULL),
                            "puzzles");
  item->fingerprint = g_ascii_strtoull (facts[FINGERPRINT], NULL, 16);
  item->assessment = (KikuAssessment){ state, level, g_ascii_strtoull (facts[TENTHS], NULL, 10) };
  item->title = take_text (reader, &facts[TITLE]);
  item->remark = take_text (reader, &facts[REMARK]);
}

/* The item's puzzle is a slice of @text, and no copy. */
static KikuItem *
read_item (KikuSavedReader *reader, GBytes *text, const char *start, const char *end)
{
  KikuItem *item = kiku_item_new_empty ();
  char *facts[N_FACTS];
  guint n_facts = 0;

  for (const char *tab; n_facts < N_FACTS && (tab = memchr (start, '\t', end - start)) != NULL;
       start = tab + 1)
    facts[n_facts++] = g_strndup (start, tab - start);

  kiku_saved_require (reader, n_facts == N_FACTS, "puzzles");
  if (n_facts == N_FACTS)
    read_facts (reader, facts, item);
  item->text = g_bytes_new_from_bytes (text, start - (const char *) g_bytes_get_data (text, NULL),
                                       end - start);
  while (n_facts > 0)
    g_free (facts[--n_facts]);
  return item;
}

GPtrArray *
kiku_items_load (GBytes *text, KikuSpine *spine, GError **error)
{
  const char *start = g_bytes_get_data (text, NULL);
  const char *end = start + g_bytes_get_size (text);
  const char *line_end = memchr (start, '\n', end - start);
  const char *body = line_end != NULL ? line_end + 1 : end;
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, body, end - body);
  g_autoptr (GPtrArray) items = kiku_item_array_new ();
  KikuSavedReader reader = { 0 };

  if (!parse_spine (spine, start, body - start, checksum, error))
    return NULL;

  for (; (line_end = memchr (body, '\n', end - body)) != NULL; body = line_end + 1)
    g_ptr_array_add (items, read_item (&reader, text, body, line_end));
  kiku_saved_require (&reader, items->len == spine->n_items, "puzzles");
  return kiku_saved_check (&reader, error) ? g_steal_pointer (&items) : NULL;
}
