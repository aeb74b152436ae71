/* The page where a puzzle is entered or played. It owns the desk, and redraws from it.
 *
 * Property: "show-clock". */

#pragma once

#include <adwaita.h>

#include "model/kiku-desk.h"

G_BEGIN_DECLS

#define KIKU_TYPE_GAME_PAGE (kiku_game_page_get_type ())
G_DECLARE_FINAL_TYPE (KikuGamePage, kiku_game_page, KIKU, GAME_PAGE, GtkBox)

KikuDesk *kiku_game_page_get_desk (KikuGamePage *self);

/* Puts @game on the desk, and the focus on the board. */
void kiku_game_page_set_game (KikuGamePage *self, KikuGame *game);

G_END_DECLS
