/* The scores, and their saved form. The names in it are for ever. */

#include "model/storage/kiku-scores.h"
#include "model/storage/kiku-disk.h"
#include "model/storage/kiku-saved-json.h"

#define FILE_NAME "progress.json"
#define VERSION 1
#define MOST_DRILLS 1000000000

static KikuScores *
new_scores (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

KikuScore
kiku_scores_get (KikuScores *self, const char *lesson)
{
  const KikuScore *score = g_hash_table_lookup (self, lesson);

  return score != NULL ? *score : (KikuScore){ 0 };
}

void
kiku_scores_add (KikuScores *self, const char *lesson, KikuScore score)
{
  KikuScore old = kiku_scores_get (self, lesson);
  KikuScore sum = { MIN (old.n_solved + score.n_solved, MOST_DRILLS),
                    MIN (old.n_unaided + score.n_unaided, MOST_DRILLS) };

  g_hash_table_insert (self, g_strdup (lesson), g_memdup2 (&sum, sizeof sum));
}

static KikuScores *
parse (GBytes *text, GError **error)
{
  g_autoptr (KikuScores) self = new_scores ();
  g_autoptr (json_t) object =
      kiku_saved_parse (g_bytes_get_data (text, NULL), g_bytes_get_size (text), VERSION, error);
  KikuSavedReader reader = { 0 };
  json_t *list;

  if (object == NULL)
    return NULL;

  list = kiku_saved_get_list (&reader, object, "lessons", JSON_OBJECT);
  for (gsize i = 0; i < json_array_size (list); i++) {
    json_t *item = json_array_get (list, i);
    const char *id = kiku_saved_get_string (&reader, item, "id");
    KikuScore score = { kiku_saved_get_int (&reader, item, "solved", MOST_DRILLS) };

    score.n_unaided = kiku_saved_get_int (&reader, item, "unaided", score.n_solved);
    kiku_saved_require (&reader, id != NULL, "id");
    if (id != NULL)
      kiku_scores_add (self, id, score);
  }
  return kiku_saved_check (&reader, error) ? g_steal_pointer (&self) : NULL;
}

static KikuScores *
read_file (const char *path, GError **error)
{
  GError *failure = NULL;
  g_autoptr (GBytes) text = kiku_disk_read (path, &failure);

  if (failure != NULL) {
    g_propagate_error (error, failure);
    return NULL;
  }
  return text != NULL ? parse (text, error) : new_scores ();
}

static gboolean
write_file (KikuScores *self, const char *path, GError **error)
{
  g_autoptr (json_t) object = kiku_saved_begin (VERSION);
  g_autoptr (GList) ids = g_list_sort (g_hash_table_get_keys (self), (GCompareFunc) strcmp);
  json_t *list = kiku_saved_add_array (object, "lessons");
  g_autoptr (GBytes) text = NULL;

  for (const GList *id = ids; id != NULL; id = id->next) {
    KikuScore score = kiku_scores_get (self, id->data);

    json_array_append_new (list, json_pack ("{sssisi}", "id", id->data, "solved", score.n_solved,
                                            "unaided", score.n_unaided));
  }
  text = kiku_saved_finish (object);
  return kiku_disk_replace (path, text, error);
}

KikuScores *
kiku_scores_read (const char *folder, gboolean may_rename, char **remark)
{
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GError) error = NULL;
  KikuScores *self = read_file (path, &error);

  if (self != NULL)
    return self;

  *remark = kiku_disk_leave_out (path, error, may_rename);
  return new_scores ();
}

typedef struct {
  KikuScore score;
  char lesson[];
} Addition;

/* A damaged file is moved aside. A newer Kiku's is not added to, as reading it has said. */
static gboolean
write_addition (gpointer data, const char *folder, char **remark, GError **error)
{
  const Addition *addition = data;
  g_autofree char *path = g_build_filename (folder, FILE_NAME, NULL);
  g_autoptr (GError) failure = NULL;
  g_autoptr (KikuScores) all = read_file (path, &failure);

  if (g_error_matches (failure, KIKU_ERROR, KIKU_ERROR_NEWER_VERSION))
    return TRUE;

  if (failure != NULL) {
    *remark = kiku_disk_clear_the_way (path, failure, error);
    if (*remark == NULL)
      return FALSE;
    all = new_scores ();
  }
  kiku_scores_add (all, addition->lesson, addition->score);
  return write_file (all, path, error);
}

KikuChore
kiku_scores_make_chore (const char *lesson, KikuScore score)
{
  gsize size = strlen (lesson) + 1;
  Addition *addition = g_malloc (sizeof *addition + size);

  addition->score = score;
  memcpy (addition->lesson, lesson, size);
  return (KikuChore){ write_addition, addition, g_free };
}
