/* What stands beside or under the board: the status, the tools, the pad and the message. */

#pragma once

#include "ui/board/kiku-board-view.h"

G_BEGIN_DECLS

#define KIKU_TYPE_PANEL (kiku_panel_get_type ())
G_DECLARE_FINAL_TYPE (KikuPanel, kiku_panel, KIKU, PANEL, GtkBox)

/* Call once. Its map shows @board, and its menus return the focus there. */
void kiku_panel_attach (KikuPanel *self, KikuBoardView *board, KikuSession *session);

void kiku_panel_arrange (KikuPanel *self, gboolean narrow, gboolean cramped);
void kiku_panel_set_full_screen (KikuPanel *self, gboolean full_screen);
void kiku_panel_refresh (KikuPanel *self, KikuSession *session);

G_END_DECLS
