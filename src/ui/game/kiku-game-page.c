/* Brings the page's widgets into line with the session, once for each burst of changes. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/making/kiku-aids.h"
#include "model/session/activities/kiku-walking.h"
#include "model/session/kiku-summaries.h"
#include "ui/board/kiku-picture-view.h"
#include "ui/game/kiku-game-actions.h"
#include "ui/game/kiku-game-page.h"
#include "ui/game/kiku-panel.h"
#include "ui/game/kiku-sharing.h"
#include "ui/game/kiku-walkthrough.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-menu.h"
#include "ui/widgets/kiku-shortcuts.h"
#include "ui/widgets/kiku-split.h"
#include "ui/widgets/kiku-stack.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuGamePage {
  GtkBox parent_instance;

  KikuSession *session;
  GSettings *settings;
  GSimpleActionGroup *actions;
  KikuGameParts parts;
  KikuSharing *sharing;
  guint refresh_source;
  guint clock_timer;

  GtkWidget *header;
  AdwWindowTitle *title;
  GtkWidget *play_button;
  GtkWidget *pause_button;
  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GMenu *export_menu;
  KikuSplit *split;
  KikuStack *cover;
  GtkWidget *boards;
  GtkWidget *picture;
  KikuBoardView *board;
  KikuStack *side;
  KikuPanel *panel;

  GtkWidget *paused_page; /* each is NULL until it is first shown */
  GtkWidget *resume_button;
  KikuWalkthrough *walkthrough;
};

G_DEFINE_FINAL_TYPE (KikuGamePage, kiku_game_page, GTK_TYPE_BOX)

static gboolean
shows_clock (KikuGamePage *self)
{
  return g_settings_get_boolean (self->settings, "show-clock");
}

static char *
describe_subtitle (KikuGamePage *self, KikuGame *game)
{
  g_autofree char *time = kiku_format_time (kiku_game_get_time (game));
  /* The title gives way to the name of a collection. */
  const char *title = kiku_game_get_origin (game) != NULL ? kiku_game_get_title (game) : NULL;
  g_autofree char *origin = kiku_game_get_day (game) != KIKU_NO_DAY
                                ? kiku_format_day (kiku_game_get_day (game))
                                : g_strdup (title != NULL ? title : kiku_game_get_code (game));
  const char *level = kiku_name_found_level (self->session);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  g_auto (GStrv) texts = NULL;

  if (kiku_game_get_mode (game) == KIKU_MODE_EDIT)
    return g_strdup (_ ("Editing"));

  if (shows_clock (self))
    g_strv_builder_add (parts, time);
  if (level != NULL)
    g_strv_builder_add (parts, level);
  if (origin != NULL && !(shows_clock (self) && kiku_split_is_narrow (self->split)))
    g_strv_builder_add (parts, origin);
  texts = g_strv_builder_end (parts);
  return g_strjoinv (" · ", texts);
}

static void on_clock_timer (gpointer data);

/* Wakes just as the next second is due, and not at all while the clock stands. */
static void
refresh_subtitle (KikuGamePage *self)
{
  KikuGame *game = kiku_session_get_game (self->session);
  g_autofree char *subtitle = describe_subtitle (self, game);
  GTimeSpan wait = G_TIME_SPAN_SECOND - kiku_game_get_time (game) % G_TIME_SPAN_SECOND;

  adw_window_title_set_subtitle (self->title, subtitle);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (shows_clock (self) && kiku_game_is_clock_running (game))
    self->clock_timer =
        g_timeout_add_once (wait / G_TIME_SPAN_MILLISECOND + 1, on_clock_timer, self);
}

static void
on_clock_timer (gpointer data)
{
  KikuGamePage *self = data;

  self->clock_timer = 0;
  refresh_subtitle (self);
}

static void
refresh_play_button (KikuGamePage *self)
{
  GtkButton *button = GTK_BUTTON (self->play_button);

  if (kiku_split_is_narrow (self->split)) {
    gtk_button_set_icon_name (button, "media-playback-start-symbolic");
  } else {
    gtk_button_set_label (button, _ ("Play"));
    kiku_button_allow_shrinking (self->play_button);
  }
  kiku_widget_set_label (self->play_button, _ ("Play"));
}

static void
refresh_header (KikuGamePage *self, KikuGame *game)
{
  gboolean editing = kiku_game_get_mode (game) == KIKU_MODE_EDIT;
  g_autofree char *name = kiku_game_describe_name (game);

  adw_window_title_set_title (self->title, name);
  refresh_subtitle (self);
  refresh_play_button (self);
  gtk_widget_set_visible (self->play_button, editing);
  gtk_widget_set_visible (self->pause_button, !editing && !kiku_session_is_paused (self->session));
}

/* Keys must keep working when the button that had the focus goes away. */
static void
rescue_focus (KikuGamePage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (kiku_session_is_paused (self->session) ? self->resume_button
                                                                  : GTK_WIDGET (self->board));
}

static void
refresh_side (KikuGamePage *self)
{
  gboolean is_walking =
      kiku_get_walkthrough (self->session) != NULL && !kiku_session_is_paused (self->session);

  if (is_walking && self->walkthrough == NULL)
    self->walkthrough = g_object_new (KIKU_TYPE_WALKTHROUGH, NULL);
  kiku_stack_show (self->side,
                   is_walking ? GTK_WIDGET (self->walkthrough) : GTK_WIDGET (self->panel));
  kiku_panel_refresh (self->panel, self->session);
  if (self->walkthrough != NULL)
    kiku_walkthrough_refresh (self->walkthrough, self->session);
}

static GtkWidget *
get_paused_page (KikuGamePage *self)
{
  if (self->paused_page != NULL)
    return self->paused_page;

  self->resume_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Resume"), "halign",
                                      GTK_ALIGN_CENTER, "action-name", "game.pause", NULL);
  gtk_widget_add_css_class (self->resume_button, "pill");
  gtk_widget_add_css_class (self->resume_button, "suggested-action");
  self->paused_page =
      g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "media-playback-pause-symbolic", "title",
                    _ ("Paused"), "child", self->resume_button, NULL);
  gtk_widget_add_css_class (self->paused_page, "compact");
  return self->paused_page;
}

static void
refresh (KikuGamePage *self)
{
  KikuGame *game = kiku_session_get_game (self->session);
  g_autofree char *speech = kiku_session_take_speech (self->session);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  refresh_header (self, game);
  kiku_game_actions_refresh (G_ACTION_MAP (self->actions), self->session);
  kiku_sharing_refresh (self->sharing);
  refresh_side (self);
  kiku_board_view_refresh (self->board);
  kiku_stack_show (self->cover,
                   kiku_session_is_paused (self->session) ? get_paused_page (self) : self->boards);

  gtk_widget_set_visible (self->picture, kiku_session_get_review (self->session) != NULL);

  /* A picture needs more than the board's square, and several grids are looked at zoomed. */
  gtk_widget_set_vexpand (GTK_WIDGET (self->cover),
                          gtk_widget_get_visible (self->picture) ||
                              kiku_shape_get_n_grids (kiku_game_get_shape (game)) > 1);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  rescue_focus (self);
  if (speech != NULL)
    kiku_compat_announce (GTK_WIDGET (self), speech);
}

static void
on_idle (gpointer data)
{
  KikuGamePage *self = data;

  self->refresh_source = 0;
  refresh (self);
}

static void
on_session_changed (KikuGamePage *self)
{
  if (self->refresh_source != 0)
    return;

  /* Ahead of the next key, which may need an action that this change enables. */
  self->refresh_source = g_idle_add_once (on_idle, self);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, self->refresh_source),
                         G_PRIORITY_HIGH);
}

static void
on_rearranged (KikuGamePage *self)
{
  gboolean narrow = kiku_split_is_narrow (self->split);

  g_object_set (self->boards, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, "homogeneous",
                !narrow, NULL);
  kiku_panel_arrange (self->panel, narrow, kiku_split_is_cramped (self->split));
  on_session_changed (self);
}

void
kiku_game_page_begin (KikuGamePage *self)
{
  refresh (self);
  kiku_board_view_recall_zoom (self->board);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

void
kiku_game_page_set_full_screen (KikuGamePage *self, gboolean full_screen)
{
  gtk_widget_set_visible (self->header, !full_screen);
  kiku_panel_set_full_screen (self->panel, full_screen);
}

static void
kiku_game_page_dispose (GObject *object)
{
  KikuGamePage *self = KIKU_GAME_PAGE (object);

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  g_clear_pointer (&self->sharing, kiku_sharing_free);
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);

  G_OBJECT_CLASS (kiku_game_page_parent_class)->dispose (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->settings);
  g_clear_object (&self->session);
}

static void
kiku_game_page_class_init (KikuGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_game_page_dispose;

  g_type_ensure (KIKU_TYPE_BOARD_VIEW);
  g_type_ensure (KIKU_TYPE_STACK);
  g_type_ensure (KIKU_TYPE_PANEL);
  g_type_ensure (KIKU_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("game/kiku-game-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, header);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, title);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, play_button);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, main_button);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, main_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, export_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, split);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, cover);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, boards);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, board);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, side);
  gtk_widget_class_bind_template_child (widget_class, KikuGamePage, panel);
  gtk_widget_class_bind_template_callback (widget_class, on_rearranged);
}

static void
kiku_game_page_init (KikuGamePage *self)
{
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  kiku_stack_set_homogeneous (self->side, TRUE);
  kiku_menu_attach (self->main_button, self->main_menu, GTK_WIDGET (self->board));
  kiku_shortcuts_add (GTK_WIDGET (self), "game.");
  kiku_shortcuts_add (GTK_WIDGET (self), "print.");
}

KikuGamePage *
kiku_game_page_new (KikuSession *session, KikuOpener *opener, GSettings *settings)
{
  KikuGamePage *self = g_object_new (KIKU_TYPE_GAME_PAGE, NULL);

  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  self->parts = (KikuGameParts){ session, opener, self->board };
  self->sharing = kiku_sharing_new (GTK_WIDGET (self), session, G_ACTION_MAP (self->actions),
                                    self->export_menu);
  kiku_game_actions_add (G_ACTION_MAP (self->actions), &self->parts);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));

  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);
  kiku_board_view_set_session (self->board, session);
  self->picture = kiku_picture_view_new (self->board, session);
  gtk_box_append (GTK_BOX (self->boards), self->picture);
  kiku_panel_attach (self->panel, self->board, session);
  return self;
}
