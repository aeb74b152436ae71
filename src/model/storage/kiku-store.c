/* Which games the store holds. The loader reads them, and the autosave writes them. */

#include "model/storage/kiku-store.h"
#include "model/game/kiku-game-private.h"
#include "model/kiku-job.h"
#include "model/storage/kiku-autosave.h"
#include "model/storage/kiku-fingerprint.h"
#include "model/storage/kiku-game-list.h"
#include "model/storage/kiku-loader.h"

struct _KikuStore {
  GObject parent_instance;

  char *folder;
  KikuGame *open;
  KikuGameList *put_aside;
  KikuStatistics *statistics;
  KikuShelf *shelf;
  KikuProgress *progress;
  KikuAutosave *autosave;
  gboolean results_are_due;
  gboolean results_are_locked; /* their file is a newer Kiku's, and must not be added to */

  KikuLoader *loader; /* until the games put aside have been read */
  KikuJob *loading;
  GHashTable *held_ids; /* of the games held since the launch, which loading must skip */
};

enum {
  PROP_SAVING = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];
static guint problem_signal;
static guint loaded_signal;

G_DEFINE_FINAL_TYPE (KikuStore, kiku_store, G_TYPE_OBJECT)

static void
report (KikuStore *self, const char *title, const char *text)
{
  g_signal_emit (self, problem_signal, 0, title, text);
}

static void
save (KikuStore *self, KikuGame *game)
{
  kiku_autosave_set_game (self->autosave, game->id, game);
}

static void
load_results (KikuStore *self)
{
  g_autoptr (GPtrArray) results = NULL;

  if (!self->results_are_due)
    return;

  results = kiku_loader_read_results (self->loader);
  self->results_are_due = FALSE;
  self->results_are_locked = results == NULL;
  kiku_statistics_set_results (self->statistics, results);
}

static void
on_game_finished (KikuStore *self, KikuGame *game)
{
  g_autoptr (KikuResult) result = NULL;

  load_results (self);
  result = kiku_statistics_record (self->statistics, game);
  if (!self->results_are_locked)
    kiku_autosave_add_result (self->autosave, result);
}

/* Starts watching @game, which gets an id if it has none. */
static void
hold (KikuStore *self, KikuGame *game)
{
  if (game->id == NULL)
    game->id = g_uuid_string_random ();
  g_hash_table_add (self->held_ids, g_strdup (game->id));

  g_signal_handlers_disconnect_by_data (game, self);
  g_signal_connect_object (game, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "finished", G_CALLBACK (on_game_finished), self,
                           G_CONNECT_SWAPPED);
}

void
kiku_store_load (KikuStore *self)
{
  g_autoptr (GBytes) text = NULL;

  self->loader = kiku_loader_new (self->folder, kiku_autosave_is_on (self->autosave));
  self->results_are_due = TRUE;

  self->open = kiku_loader_read_open_game (self->loader, &text);
  if (self->open != NULL) {
    kiku_autosave_note_file (self->autosave, self->open->id, text);
    hold (self, self->open);
    if (kiku_game_is_finished (self->open)) /* its result is shown beside the best */
      load_results (self);
  }
}

/* Lists those of @games that belong there, and empties it. A crash can leave behind a game that is
 * not worth keeping, and one whose id has another's hash is read twice. */
static void
take_in (KikuStore *self, GPtrArray *games)
{
  GPtrArray *listed = g_ptr_array_new ();

  while (games->len > 0) {
    g_autoptr (KikuKeptGame) game = g_ptr_array_steal_index (games, games->len - 1);

    if (g_hash_table_contains (self->held_ids, game->id) ||
        kiku_game_list_find (self->put_aside, (KikuGameKey){ .id = game->id }, NULL) != NULL)
      continue;

    kiku_autosave_note_file (self->autosave, game->id, game->text);
    if (game->worth_keeping)
      g_ptr_array_add (listed, g_steal_pointer (&game));
    else
      kiku_autosave_set_game (self->autosave, game->id, NULL);
  }
  kiku_game_list_add_all (self->put_aside, listed);
}

static void
report_complaints (KikuStore *self, KikuLoader *loader)
{
  const char *title = NULL;
  g_autofree char *complaints = kiku_loader_describe_complaints (loader, &title);

  if (complaints != NULL)
    report (self, title, complaints);
}

static void
on_inventory_taken (gpointer data, gpointer result, const GError *error)
{
  KikuStore *self = data;
  KikuInventory *inventory = result;
  g_autoptr (KikuLoader) loader = g_steal_pointer (&self->loader);

  kiku_game_list_set_unread (self->put_aside, inventory->unread);
  take_in (self, inventory->games);
  report_complaints (self, loader);
  g_signal_emit (self, loaded_signal, 0);
}

void
kiku_store_load_put_aside (KikuStore *self)
{
  static const KikuWork work = { kiku_loader_take_inventory, on_inventory_taken,
                                 (GDestroyNotify) kiku_loader_unref,
                                 (GDestroyNotify) kiku_inventory_free };

  load_results (self);
  if (self->loader != NULL && !kiku_job_is_running (self->loading))
    kiku_job_start (self->loading, &work, kiku_loader_ref (self->loader));
  kiku_shelf_load (self->shelf);
}

static void
read_unread (KikuStore *self, guint count, KikuGameKey key)
{
  g_autoptr (GHashTable) hashes = kiku_game_list_take_unread (self->put_aside, count, key);
  g_autoptr (KikuLoader) loader = NULL;
  g_autoptr (GPtrArray) games = NULL;

  if (g_hash_table_size (hashes) == 0)
    return;

  loader = kiku_loader_new (self->folder, kiku_autosave_is_on (self->autosave));
  games = kiku_loader_read_games (loader, hashes);
  take_in (self, games);
  report_complaints (self, loader);
}

guint
kiku_store_count_unread (KikuStore *self)
{
  return kiku_game_list_count_unread (self->put_aside);
}

void
kiku_store_read_more (KikuStore *self, guint count)
{
  read_unread (self, count, (KikuGameKey){ 0 });
}

gboolean
kiku_store_is_loading (KikuStore *self)
{
  return self->loader != NULL;
}

void
kiku_store_put_aside (KikuStore *self, KikuGame *game)
{
  if (game->last_opened == 0)
    game->last_opened = g_get_real_time ();
  hold (self, game);
  kiku_game_list_add (self->put_aside, game);
  save (self, game);
}

void
kiku_store_remove (KikuStore *self, KikuGame *game)
{
  g_signal_handlers_disconnect_by_data (game, self);
  kiku_autosave_set_game (self->autosave, game->id, NULL);
  kiku_game_list_remove (self->put_aside, game->id);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->put_aside)) < KIKU_GAMES_AT_HAND)
    kiku_store_read_more (self, KIKU_GAMES_AT_HAND);
}

KikuGame *
kiku_store_get_open (KikuStore *self)
{
  return self->open;
}

void
kiku_store_open (KikuStore *self, KikuGame *game)
{
  g_autoptr (KikuGame) former = NULL;

  if (game == self->open)
    return;

  former = g_steal_pointer (&self->open);
  if (game != NULL) {
    self->open = g_object_ref (game);
    game->last_opened = g_get_real_time ();
    hold (self, game);
    kiku_game_list_remove (self->put_aside, game->id);
    save (self, game);
  }

  if (former != NULL && kiku_game_is_worth_keeping (former))
    kiku_store_put_aside (self, former);
  else if (former != NULL)
    kiku_store_remove (self, former);
  kiku_autosave_set_open (self->autosave, game != NULL ? game->id : NULL);
}

static gboolean
has_open (KikuStore *self, const char *code)
{
  return self->open != NULL && g_strcmp0 (kiku_game_get_code (self->open), code) == 0;
}

static KikuKeptGame *
look_up (KikuStore *self, KikuGameKey key, guint *position)
{
  read_unread (self, G_MAXUINT, key);
  return kiku_game_list_find (self->put_aside, key, position);
}

static KikuGame *
find_put_aside (KikuStore *self, KikuGameKey key)
{
  KikuKeptGame *game = look_up (self, key, NULL);

  return game != NULL ? kiku_kept_game_get (game) : NULL;
}

KikuGame *
kiku_store_find (KikuStore *self, const char *code)
{
  if (has_open (self, code) && !kiku_game_is_finished (self->open))
    return self->open;
  return find_put_aside (self, (KikuGameKey){ .code = code });
}

KikuGame *
kiku_store_find_puzzle (KikuStore *self, guint64 fingerprint)
{
  if (self->open != NULL && kiku_fingerprint (kiku_game_get_puzzle (self->open)) == fingerprint)
    return self->open;
  return find_put_aside (self, (KikuGameKey){ .fingerprint = &fingerprint });
}

GArray *
kiku_store_list_puzzles (KikuStore *self)
{
  GArray *fingerprints = kiku_game_list_list_puzzles (self->put_aside);

  if (self->open != NULL)
    g_array_prepend_vals (fingerprints,
                          &(guint64){ kiku_fingerprint (kiku_game_get_puzzle (self->open)) }, 1);
  return fingerprints;
}

KikuGame *
kiku_store_recall (KikuStore *self, const KikuDocument *document)
{
  const char *code = kiku_document_get_code (document);
  g_autoptr (KikuResult) result = NULL;
  KikuGame *game;

  if (code == NULL || kiku_document_has_progress (document))
    return NULL;

  game = has_open (self, code) ? self->open : find_put_aside (self, (KikuGameKey){ .code = code });
  if (game != NULL &&
      kiku_puzzle_equal (kiku_game_get_puzzle (game), kiku_document_get_puzzle (document)))
    return g_object_ref (game);

  result = kiku_statistics_find_code (self->statistics, code);
  return result != NULL ? kiku_result_rebuild_game (result, document) : NULL;
}

gboolean
kiku_store_locate (KikuStore *self, const char *id, int *position)
{
  guint index;

  *position =
      id != NULL && look_up (self, (KikuGameKey){ .id = id }, &index) != NULL ? (int) index : -1;
  return *position >= 0 || (self->open != NULL && g_strcmp0 (self->open->id, id) == 0);
}

GListModel *
kiku_store_get_put_aside (KikuStore *self)
{
  return G_LIST_MODEL (self->put_aside);
}

KikuStatistics *
kiku_store_get_statistics (KikuStore *self)
{
  return self->statistics;
}

KikuShelf *
kiku_store_get_shelf (KikuStore *self)
{
  return self->shelf;
}

KikuProgress *
kiku_store_get_progress (KikuStore *self)
{
  return self->progress;
}

void
kiku_store_forget (KikuStore *self)
{
  g_autoptr (KikuLoader) loader = g_steal_pointer (&self->loader);

  kiku_job_stop (self->loading);
  if (self->open != NULL)
    kiku_store_remove (self, self->open);
  g_clear_object (&self->open);
  kiku_game_list_clear (self->put_aside);
  kiku_shelf_forget (self->shelf);
  kiku_statistics_set_results (self->statistics, NULL);
  kiku_progress_forget (self->progress);
  kiku_autosave_delete_all (self->autosave);
  self->results_are_due = FALSE;
  self->results_are_locked = FALSE;

  if (loader != NULL)
    g_signal_emit (self, loaded_signal, 0);
}

gboolean
kiku_store_flush (KikuStore *self, GError **error)
{
  kiku_shelf_flush (self->shelf);
  return kiku_autosave_flush (self->autosave, error);
}

static void
kiku_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SAVING)
    g_value_set_boolean (value, kiku_autosave_is_on (KIKU_STORE (object)->autosave));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
kiku_store_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SAVING)
    kiku_autosave_set_on (KIKU_STORE (object)->autosave, g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
kiku_store_finalize (GObject *object)
{
  KikuStore *self = KIKU_STORE (object);

  kiku_job_destroy (self->loading);
  g_clear_pointer (&self->loader, kiku_loader_unref);
  g_hash_table_unref (self->held_ids);
  g_object_unref (self->shelf);
  g_object_unref (self->progress);
  g_object_unref (self->autosave);
  g_clear_object (&self->open);
  g_object_unref (self->put_aside);
  g_object_unref (self->statistics);
  g_free (self->folder);

  G_OBJECT_CLASS (kiku_store_parent_class)->finalize (object);
}

static void
kiku_store_class_init (KikuStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = kiku_store_finalize;
  object_class->get_property = kiku_store_get_property;
  object_class->set_property = kiku_store_set_property;

  props[PROP_SAVING] =
      g_param_spec_boolean ("saving", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  problem_signal = g_signal_new ("problem", KIKU_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  loaded_signal = g_signal_new ("loaded", KIKU_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
kiku_store_init (KikuStore *self)
{
  self->put_aside = kiku_game_list_new ();
  self->loading = kiku_job_new (self);
  self->held_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

KikuStore *
kiku_store_new (const char *folder, KikuDayFunc today)
{
  KikuStore *self = g_object_new (KIKU_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  self->statistics = kiku_statistics_new (today);
  self->autosave = kiku_autosave_new (folder);
  g_signal_connect_swapped (self->autosave, "problem", G_CALLBACK (report), self);
  self->shelf = kiku_shelf_new (folder, self->autosave, self->statistics);
  g_signal_connect_swapped (self->shelf, "problem", G_CALLBACK (report), self);
  self->progress = kiku_progress_new (folder, self->autosave);
  g_signal_connect_swapped (self->progress, "problem", G_CALLBACK (report), self);
  return self;
}
