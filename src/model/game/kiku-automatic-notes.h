/* The notes that a game is given for its play to start with, under Automatic Notes. */

#pragma once

#include "model/game/kiku-history.h"

G_BEGIN_DECLS

/* The move that fills them in, or NULL if none is due. */
KikuMove *kiku_make_automatic_notes (const KikuHistory *history, gboolean has_started);

G_END_DECLS
