/* A sorted array, whose games are loaded only as they are asked for. */

#include "model/storage/kiku-game-list.h"

struct _KikuGameList {
  GObject parent_instance;

  GPtrArray *games;  /* of KikuKeptGame */
  GPtrArray *unread; /* likewise, and all older */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KikuGameList,
                               kiku_game_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

void
kiku_game_list_add (KikuGameList *self, KikuGame *game)
{
  KikuKeptGame *kept = kiku_kept_game_new (game);
  guint position = 0;

  while (position < self->games->len &&
         kiku_kept_game_compare (&self->games->pdata[position], &kept) < 0)
    position++;
  g_ptr_array_insert (self->games, (int) position, kept);
  g_list_model_items_changed (G_LIST_MODEL (self), position, 0, 1);
}

void
kiku_game_list_add_all (KikuGameList *self, GPtrArray *games)
{
  guint n_before = self->games->len;

  for (guint i = 0; i < games->len; i++) {
    KikuKeptGame *game = games->pdata[i];

    g_ptr_array_add (game->text != NULL ? self->games : self->unread, game);
  }
  g_ptr_array_unref (games);
  g_ptr_array_sort (self->games, kiku_kept_game_compare);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, self->games->len);
}

gboolean
kiku_game_list_find_id (KikuGameList *self, const char *id, guint *position)
{
  return g_ptr_array_find_with_equal_func (self->games, id, kiku_kept_game_has_id, position);
}

KikuGame *
kiku_game_list_find (KikuGameList *self, GEqualFunc matches, gconstpointer key)
{
  guint position;

  if (!g_ptr_array_find_with_equal_func (self->games, key, matches, &position))
    return NULL;
  return kiku_kept_game_get (self->games->pdata[position]);
}

guint
kiku_game_list_count_unread (KikuGameList *self)
{
  return self->unread->len;
}

GPtrArray *
kiku_game_list_take_unread (KikuGameList *self, guint count, GEqualFunc matches, gconstpointer key)
{
  GPtrArray *taken = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_kept_game_free);

  for (guint i = 0; i < self->unread->len && taken->len < count;) {
    if (matches == NULL || matches (self->unread->pdata[i], key))
      g_ptr_array_add (taken, g_ptr_array_steal_index (self->unread, i));
    else
      i++;
  }
  return taken;
}

static void
add_fingerprint (gpointer game, gpointer fingerprints)
{
  g_array_append_val (fingerprints, ((KikuKeptGame *) game)->fingerprint);
}

GArray *
kiku_game_list_list_puzzles (KikuGameList *self)
{
  GArray *fingerprints = g_array_new (FALSE, FALSE, sizeof (guint64));

  g_ptr_array_foreach (self->games, add_fingerprint, fingerprints);
  g_ptr_array_foreach (self->unread, add_fingerprint, fingerprints);
  return fingerprints;
}

void
kiku_game_list_remove (KikuGameList *self, const char *id)
{
  guint position;

  if (kiku_game_list_find_id (self, id, &position)) {
    g_ptr_array_remove_index (self->games, position);
    g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
  }
}

void
kiku_game_list_clear (KikuGameList *self)
{
  guint n_before = self->games->len;

  g_ptr_array_set_size (self->games, 0);
  g_ptr_array_set_size (self->unread, 0);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, 0);
}

static GType
get_item_type (GListModel *model)
{
  return KIKU_TYPE_GAME;
}

static guint
get_n_items (GListModel *model)
{
  return KIKU_GAME_LIST (model)->games->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *games = KIKU_GAME_LIST (model)->games;

  return position < games->len ? g_object_ref (kiku_kept_game_get (games->pdata[position])) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
kiku_game_list_finalize (GObject *object)
{
  g_ptr_array_unref (KIKU_GAME_LIST (object)->games);
  g_ptr_array_unref (KIKU_GAME_LIST (object)->unread);
  G_OBJECT_CLASS (kiku_game_list_parent_class)->finalize (object);
}

static void
kiku_game_list_class_init (KikuGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_game_list_finalize;
}

static void
kiku_game_list_init (KikuGameList *self)
{
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_kept_game_free);
  self->unread = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_kept_game_free);
}

KikuGameList *
kiku_game_list_new (void)
{
  return g_object_new (KIKU_TYPE_GAME_LIST, NULL);
}
