/* What the game page's files share. */

#pragma once

#include "ui/kiku-board-view.h"
#include "ui/kiku-cage-bar.h"
#include "ui/kiku-game-page.h"
#include "ui/kiku-message-area.h"
#include "ui/kiku-pad.h"
#include "ui/kiku-split.h"

G_BEGIN_DECLS

struct _KikuGamePage {
  GtkBox parent_instance;

  KikuDesk *desk;
  GSimpleActionGroup *actions;
  guint refresh_source;
  KikuKind export_kind; /* the kind that the Export menu was filled for */

  AdwWindowTitle *title;
  GtkWidget *play_button;
  GtkWidget *edit_button;
  GMenu *export_menu;
  KikuSplit *split;
  KikuBoardView *board;
  GtkLabel *status;
  GtkLabel *counts;
  GtkWidget *busy;
  GtkWidget *zoom_button;
  GtkWidget *tool_switch;
  GtkStack *input;
  KikuPad *pad;
  KikuCageBar *cage_bar;
  GtkWidget *tools;
  GtkWidget *notes_button;
  GtkWidget *solve_buttons;
  KikuMessageArea *message_area;
};

/* kiku-game-actions.c: the actions named "game.…". */
void kiku_game_page_add_actions (KikuGamePage *self);
void kiku_game_page_refresh_actions (KikuGamePage *self);

/* kiku-sharing.c: those among them that copy and export. */
void kiku_game_page_add_sharing (KikuGamePage *self);
void kiku_game_page_refresh_sharing (KikuGamePage *self);

G_END_DECLS
