/* Everything that Kiku keeps between launches: the open game, the games put aside, the statistics,
 * the collections and the progress in lessons. It watches the games that it holds, and saves each
 * change by itself.
 *
 * Property: "saving"; while it is off, the disk is left as it is.
 * Signals: "loaded", once all the games have been read; and "problem", with a title and a text, for
 * a file that cannot be read or written. */

#pragma once

#include "model/collections/kiku-shelf.h"
#include "model/storage/kiku-progress.h"
#include "model/storage/kiku-statistics.h"

G_BEGIN_DECLS

#define KIKU_TYPE_STORE (kiku_store_get_type ())
G_DECLARE_FINAL_TYPE (KikuStore, kiku_store, KIKU, STORE, GObject)

KikuStore *kiku_store_new (const char *folder, KikuDayFunc today);

/* The first reads the open game. The second reads the statistics and starts to read the other
 * games in the background, and the store is loading until that is done. */
void kiku_store_load (KikuStore *self);
void kiku_store_load_put_aside (KikuStore *self);
gboolean kiku_store_is_loading (KikuStore *self);

KikuStatistics *kiku_store_get_statistics (KikuStore *self);
KikuShelf *kiku_store_get_shelf (KikuStore *self);
KikuProgress *kiku_store_get_progress (KikuStore *self);

/* The games other than the open one: the unfinished ones, the latest first, and then the finished
 * ones that have no code to make them again. */
GListModel *kiku_store_get_put_aside (KikuStore *self);

/* That list starts with a few dozen. Older games join it when they are looked for, or on request.
 */
guint kiku_store_count_unread (KikuStore *self);
void kiku_store_read_more (KikuStore *self, guint count);

/* NULL stands for Home. The game that was open is put aside, if it belongs in that list. */
KikuGame *kiku_store_get_open (KikuStore *self);
void kiku_store_open (KikuStore *self, KikuGame *game);

/* The unfinished game, open or put aside, that has this code; or NULL. */
KikuGame *kiku_store_find (KikuStore *self, const char *code);

/* The game, open or put aside, whose puzzle has this fingerprint, or NULL; and the fingerprints of
 * them all. */
KikuGame *kiku_store_find_puzzle (KikuStore *self, guint64 fingerprint);
GArray *kiku_store_list_puzzles (KikuStore *self);

/* A new reference to the game to show for @document, or NULL if it calls for a new one. That is the
 * game begun on this very puzzle, or else the finished grid of its latest result; but never for a
 * document with no code, or with progress of its own. Ask once loading is done. */
KikuGame *kiku_store_recall (KikuStore *self, const KikuDocument *document);

/* Whether it holds the game with this id. @position is among those put aside, or -1 if it is open.
 */
gboolean kiku_store_locate (KikuStore *self, const char *id, int *position);

/* Removes a game that was put aside, and takes that back. */
void kiku_store_remove (KikuStore *self, KikuGame *game);
void kiku_store_put_aside (KikuStore *self, KikuGame *game);

/* Deletes every game, result, collection and score, unreadable files included. */
void kiku_store_forget (KikuStore *self);

/* Waits until the disk is up to date. */
gboolean kiku_store_flush (KikuStore *self, GError **error);

G_END_DECLS
