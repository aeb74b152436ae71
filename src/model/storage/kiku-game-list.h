/* The games put aside, as a GListModel of KikuGame: the unfinished ones and then the finished ones,
 * each with the latest first. Those that are unread are known too, but are no items of the model.
 */

#pragma once

#include "model/storage/kiku-kept-game.h"

G_BEGIN_DECLS

#define KIKU_TYPE_GAME_LIST (kiku_game_list_get_type ())
G_DECLARE_FINAL_TYPE (KikuGameList, kiku_game_list, KIKU, GAME_LIST, GObject)

KikuGameList *kiku_game_list_new (void);

void kiku_game_list_add (KikuGameList *self, KikuGame *game);

/* Takes over @games, an array of KikuKeptGame, of which any unread ones are in order. */
void kiku_game_list_add_all (KikuGameList *self, GPtrArray *games);

/* Does nothing if there is no such game. */
void kiku_game_list_remove (KikuGameList *self, const char *id);
void kiku_game_list_clear (KikuGameList *self);

gboolean kiku_game_list_find_id (KikuGameList *self, const char *id, guint *position);

/* The first whose KikuKeptGame matches @key, or NULL. */
KikuGame *kiku_game_list_find (KikuGameList *self, GEqualFunc matches, gconstpointer key);

guint kiku_game_list_count_unread (KikuGameList *self);

/* Gives up the first @count unread games that match @key, for the caller to read and add. Any
 * matches if @matches is NULL. */
GPtrArray *kiku_game_list_take_unread (KikuGameList *self,
                                       guint count,
                                       GEqualFunc matches,
                                       gconstpointer key);

/* The fingerprints of all, in order. */
GArray *kiku_game_list_list_puzzles (KikuGameList *self);

G_END_DECLS
