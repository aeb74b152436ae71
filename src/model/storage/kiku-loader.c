/* Each kind of file, and what becomes of one that will not load. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/storage/kiku-disk.h"
#include "model/storage/kiku-game-index.h"
#include "model/storage/kiku-loader.h"
#include "model/storage/kiku-saved-json.h"
#include "model/storage/kiku-saved-results.h"

/* A report of more files than this would not fit in a dialog. */
#define MOST_FILES_NAMED 4

struct _KikuLoader {
  char *folder;
  gboolean may_write;
  GPtrArray *complaints;
};

KikuLoader *
kiku_loader_new (const char *folder, gboolean may_write)
{
  KikuLoader *self = g_atomic_rc_box_new (KikuLoader);

  *self = (KikuLoader){ g_strdup (folder), may_write, g_ptr_array_new_with_free_func (g_free) };
  return self;
}

KikuLoader *
kiku_loader_ref (KikuLoader *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
loader_clear (gpointer data)
{
  KikuLoader *self = data;

  g_free (self->folder);
  g_ptr_array_unref (self->complaints);
}

void
kiku_loader_unref (KikuLoader *self)
{
  g_atomic_rc_box_release_full (self, loader_clear);
}

static void
leave_out (KikuLoader *self, const char *path, const GError *reason)
{
  g_ptr_array_add (self->complaints, kiku_disk_leave_out (path, reason, self->may_write));
}

GPtrArray *
kiku_loader_read_results (KikuLoader *self)
{
  g_autofree char *path = g_build_filename (self->folder, KIKU_STATISTICS_FILE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = kiku_disk_read (path, &error);
  GPtrArray *results = error == NULL ? kiku_results_load (text, &error) : NULL;

  if (error == NULL)
    return results;

  leave_out (self, path, error);
  return g_error_matches (error, KIKU_ERROR, KIKU_ERROR_NEWER_VERSION) ? NULL
                                                                       : kiku_result_array_new ();
}

/* The state only says where to start, so without it Kiku starts at Home and nothing is lost. */
static char *
read_open_id (KikuLoader *self)
{
  g_autofree char *path = g_build_filename (self->folder, KIKU_STATE_FILE, NULL);
  g_autoptr (GBytes) text = kiku_disk_read (path, NULL);
  g_autoptr (json_t) state =
      text != NULL ? kiku_saved_parse (g_bytes_get_data (text, NULL), g_bytes_get_size (text),
                                       KIKU_STATE_VERSION, NULL)
                   : NULL;
  const char *id = json_string_value (json_object_get (state, "open"));

  return id != NULL && strchr (id, G_DIR_SEPARATOR) == NULL ? g_strdup (id) : NULL;
}

/* One that will not load is reported with the other games. */
KikuGame *
kiku_loader_read_open_game (KikuLoader *self, GBytes **text)
{
  g_autofree char *id = read_open_id (self);
  g_autofree char *path = id != NULL ? kiku_disk_get_game_path (self->folder, id) : NULL;

  *text = path != NULL ? kiku_disk_read (path, NULL) : NULL;
  return *text != NULL ? kiku_game_load_with_id (id, *text, NULL) : NULL;
}

KikuKeptGame *
kiku_loader_read_game (KikuLoader *self, const char *id)
{
  g_autofree char *path = kiku_disk_get_game_path (self->folder, id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = kiku_disk_read (path, &error);
  KikuKeptGame *game = text != NULL ? kiku_kept_game_new_from_text (id, text, &error) : NULL;

  if (error != NULL)
    leave_out (self, path, error);
  return game;
}

/* From @index if the file has not changed, and then @is_news is left alone. */
static KikuKeptGame *
look_up_game (KikuLoader *self, const char *name, GHashTable *index, gboolean *is_news)
{
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (KIKU_GAME_SUFFIX));
  g_autofree char *path = kiku_disk_get_game_path (self->folder, id);
  guint64 stamp = kiku_disk_get_stamp (path);
  KikuKeptGame *game = g_hash_table_lookup (index, id);

  if (game != NULL && game->stamp == stamp) {
    g_hash_table_steal (index, id);
    return game;
  }

  game = kiku_loader_read_game (self, id);
  if (game != NULL) {
    game->stamp = stamp;
    *is_news = TRUE;
  }
  return game;
}

/* Moves those that are not worth keeping to @waste. */
static GPtrArray *
list_games (KikuLoader *self, GPtrArray *waste, GCancellable *cancellable)
{
  g_autofree char *folder = g_build_filename (self->folder, KIKU_GAMES_FOLDER, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) names = kiku_disk_list (folder, &error);
  g_autoptr (GHashTable) index = kiku_game_index_read (self->folder);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_kept_game_free);
  gboolean are_many = names->len > KIKU_GAMES_AT_HAND;
  gboolean is_news = FALSE;

  if (error != NULL)
    leave_out (self, folder, error);
  for (guint i = 0; i < names->len && !g_cancellable_is_cancelled (cancellable); i++) {
    const char *name = names->pdata[i];
    KikuKeptGame *game = g_str_has_suffix (name, KIKU_GAME_SUFFIX)
                             ? look_up_game (self, name, index, &is_news)
                             : NULL;

    if (game == NULL)
      continue;
    if (game->worth_keeping && are_many)
      g_clear_pointer (&game->text, g_bytes_unref);
    g_ptr_array_add (game->worth_keeping ? games : waste, game);
  }

  if (are_many && is_news && self->may_write && !g_cancellable_is_cancelled (cancellable))
    kiku_game_index_write (self->folder, games);
  return games;
}

gpointer
kiku_loader_read_games (gpointer loader, GCancellable *cancellable, GError **error)
{
  GPtrArray *waste = g_ptr_array_new ();
  GPtrArray *games = list_games (loader, waste, cancellable);

  g_ptr_array_sort (games, kiku_kept_game_compare);
  for (guint i = MIN (games->len, KIKU_GAMES_AT_HAND); i > 0; i--) {
    KikuKeptGame *game = games->pdata[i - 1];

    if (game->text == NULL) {
      game = kiku_loader_read_game (loader, game->id);
      g_ptr_array_remove_index (games, i - 1);
      if (game != NULL)
        g_ptr_array_insert (games, (int) i - 1, game);
    }
  }
  g_ptr_array_extend_and_steal (games, waste);
  return games;
}

char *
kiku_loader_describe_complaints (KikuLoader *self, const char **title)
{
  guint count = self->complaints->len;
  guint n_unnamed = count - MIN (count, MOST_FILES_NAMED);
  GString *text;

  if (count == 0)
    return NULL;

  *title = ngettext ("A Saved File Could Not Be Read", "Some Saved Files Could Not Be Read", count);
  text = g_string_new (_ ("Everything else has opened as usual."));
  for (guint i = 0; i < count - n_unnamed; i++)
    g_string_append_printf (text, "\n\n%s", (const char *) self->complaints->pdata[i]);
  if (n_unnamed > 0)
    g_string_append_printf (
        g_string_append (text, "\n\n"),
        ngettext ("%u more file was left out.", "%u more files were left out.", n_unnamed),
        n_unnamed);
  return g_string_free (text, FALSE);
}
