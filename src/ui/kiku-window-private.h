/* What the window's files share. */

#pragma once

#include "model/kiku-collection.h"
#include "model/kiku-job.h"
#include "ui/kiku-game-page.h"
#include "ui/kiku-home-page.h"
#include "ui/kiku-window.h"

G_BEGIN_DECLS

struct _KikuWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  KikuJob *loading;
  gboolean load_into_editor; /* what is being loaded was brought to the open editor */

  AdwToastOverlay *toasts;
  GtkStack *pages;
  KikuHomePage *home_page;
  KikuGamePage *game_page;
};

gboolean kiku_window_shows_game (KikuWindow *self);
void kiku_window_show_game (KikuWindow *self, KikuGame *game);

/* kiku-window-loading.c */
void kiku_window_add_loading (KikuWindow *self);

G_END_DECLS
