/* A game as a file: the board that it started from, and every move since. Loading replays the
 * moves and checks each against the board, so a game that loads is whole. See docs/saving.md. */

#pragma once

#include "model/game/kiku-game.h"

G_BEGIN_DECLS

/* A game at one moment. It never changes, so threads share it freely, and taking one costs the same
 * however long the history is. */
typedef struct _KikuSnapshot KikuSnapshot;

KikuSnapshot *kiku_game_take_snapshot (KikuGame *self);
void kiku_snapshot_unref (KikuSnapshot *self);

/* This does grow with the history, so it is work for another thread. */
GBytes *kiku_snapshot_save (const KikuSnapshot *self);

/* Both steps at once. */
GBytes *kiku_game_save (KikuGame *self);

/* Safe on any thread. */
KikuGame *kiku_game_load (const char *text, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuSnapshot, kiku_snapshot_unref)

G_END_DECLS
