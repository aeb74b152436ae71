/* The board, the pad and the message area are the game page's, so the actions here are named
 * "game.…" too: some of the session's, and the tutor's. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/learn/kiku-standing.h"
#include "ui/game/kiku-filter-button.h"
#include "ui/game/kiku-game-actions.h"
#include "ui/game/kiku-message-area.h"
#include "ui/game/kiku-pad.h"
#include "ui/learn/kiku-lesson-page.h"
#include "ui/widgets/kiku-after-frame.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-shortcuts.h"
#include "ui/widgets/kiku-split.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuLessonPage {
  GtkBox parent_instance;

  KikuTutor *tutor;
  KikuSession *session;
  GSimpleActionGroup *actions;
  KikuGameParts parts;
  const KikuLesson *lesson;
  KikuGame *game;      /* that the zoom was chosen for; only compared */
  gboolean is_reading; /* in a narrow window, where the text has a tab of its own */

  AdwWindowTitle *title;
  GtkWidget *play_button;
  KikuSplit *split;
  GtkWidget *board_scroller;
  KikuBoardView *board;
  GtkWidget *tabs;
  GtkWidget *read_tab;
  GtkWidget *study_tab;
  GtkWidget *practise_tab;
  GtkWidget *zoom_buttons;
  GtkScrolledWindow *reading;
  GtkLabel *idea;
  GtkLabel *spotting;
  GtkLabel *other_names;
  GtkWidget *example_heading;
  GtkWidget *tools;
  GtkMenuButton *filter_button;
  KikuPad *pad;
  KikuMessageArea *message_area;
};

G_DEFINE_FINAL_TYPE (KikuLessonPage, kiku_lesson_page, GTK_TYPE_BOX)

/* The rest of a game's would give the answer away, or leave the position. */
static const char *const game_actions[] = {
  "pad",  "tool",      "switch-tool", "filter", "select-same",       "next-page", "previous-page",
  "zoom", "next-grid", "fit-grid",    "strike", "update-cage-notes", NULL,
};

static void
refresh_actions (KikuLessonPage *self)
{
  GActionMap *map = G_ACTION_MAP (self->actions);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self->actions));
  const char *tab = self->is_reading && kiku_split_is_narrow (self->split) ? "read" : "study";

  kiku_game_actions_refresh (map, self->session);
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_strv_contains (game_actions, names[i]))
      kiku_action_set_enabled (map, names[i], FALSE);
  for (guint i = 0; kiku_tutor_get_command (i) != NULL; i++)
    kiku_action_set_enabled (map, kiku_tutor_get_command (i), TRUE);

  kiku_action_set_enabled (map, "tab", TRUE);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (map, "tab")),
      g_variant_new_string (kiku_tutor_is_practising (self->tutor) ? "practise" : tab));
}

/* A scrolled window cannot tell how tall wrapped text is. Its labels ask for too much, and this
 * holds it to what they need at the width that it has. */
static void
fit_reading (gpointer data)
{
  GtkScrolledWindow *reading = KIKU_LESSON_PAGE (data)->reading;
  GtkWidget *viewport = gtk_scrolled_window_get_child (reading);
  int height;

  if (!gtk_widget_get_mapped (viewport) || gtk_widget_get_width (viewport) == 0)
    return;

  gtk_widget_measure (viewport, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (viewport), NULL,
                      &height, NULL, NULL);
  gtk_scrolled_window_set_max_content_height (reading, height);
}

static void
on_reading_resized (KikuLessonPage *self)
{
  kiku_after_next_frame (self, fit_reading);
}

static void
show_lesson (KikuLessonPage *self, const KikuLesson *lesson)
{
  g_autofree char *names = lesson->other_names != NULL
                               ? g_strdup_printf (_ ("Also called: %s"), _ (lesson->other_names))
                               : NULL;

  self->lesson = lesson;
  self->is_reading = TRUE;
  adw_window_title_set_title (self->title, kiku_lesson_get_title (lesson));
  gtk_label_set_text (self->idea, _ (lesson->idea));
  gtk_label_set_text (self->spotting, _ (lesson->spotting));
  gtk_label_set_text (self->other_names, names != NULL ? names : "");
  gtk_widget_set_visible (GTK_WIDGET (self->other_names), names != NULL);
  gtk_widget_set_visible (self->practise_tab, kiku_lesson_has_drills (lesson));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->reading), 0);
  fit_reading (self);
}

static void
refresh_panel (KikuLessonPage *self)
{
  gboolean narrow = kiku_split_is_narrow (self->split);
  gboolean practising = kiku_tutor_is_practising (self->tutor);
  gboolean only_reading = narrow && self->is_reading && !practising;
  gboolean has_grids = kiku_shape_get_n_grids (kiku_session_get_shape (self->session)) > 1;

  gtk_widget_set_visible (self->tabs, narrow || kiku_lesson_has_drills (self->lesson));
  gtk_widget_set_visible (self->zoom_buttons, has_grids);
  gtk_widget_set_visible (GTK_WIDGET (self->reading), only_reading || (!narrow && !practising));
  gtk_widget_set_visible (self->example_heading, !narrow && !practising);
  gtk_widget_set_visible (self->tools, practising);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), practising);
  gtk_widget_set_visible (GTK_WIDGET (self->message_area), !only_reading);

  kiku_filter_button_refresh (self->filter_button, self->session);
  kiku_pad_refresh (self->pad, self->session);
  kiku_message_area_refresh (self->message_area, self->session);
}

static void
refresh (KikuLessonPage *self)
{
  const KikuLesson *lesson = kiku_tutor_get_lesson (self->tutor);
  g_autofree char *speech = kiku_session_take_speech (self->session);
  g_autofree char *score = NULL;
  GtkWidget *focus;

  if (lesson == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (lesson != self->lesson)
    show_lesson (self, lesson);
  score = kiku_lesson_describe_score (lesson, kiku_tutor_get_progress (self->tutor));
  adw_window_title_set_subtitle (self->title, score != NULL ? score : "");
  refresh_actions (self);
  refresh_panel (self);
  kiku_board_view_refresh (self->board);
  if (self->game != kiku_session_get_game (self->session)) {
    self->game = kiku_session_get_game (self->session);
    kiku_board_view_recall_zoom (self->board);
  }

  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (speech != NULL)
    kiku_compat_announce (GTK_WIDGET (self), speech);
}

static void
refresh_play_button (gpointer data)
{
  KikuLessonPage *self = data;

  if (kiku_split_is_narrow (self->split)) {
    gtk_button_set_icon_name (GTK_BUTTON (self->play_button), "media-playback-start-symbolic");
  } else {
    gtk_button_set_label (GTK_BUTTON (self->play_button), _ ("Play a Puzzle with This"));
    kiku_button_allow_shrinking (self->play_button);
  }
  kiku_widget_set_label (self->play_button, _ ("Play a Puzzle with This"));
}

/* This comes while the page is being laid out, when the header bar has its size already. */
static void
on_rearranged (KikuLessonPage *self)
{
  gboolean narrow = kiku_split_is_narrow (self->split);

  kiku_after_next_frame (self, refresh_play_button);
  gtk_button_set_label (GTK_BUTTON (self->study_tab), narrow ? _ ("Example") : _ ("Lesson"));
  gtk_widget_set_visible (self->read_tab, narrow);
  g_object_set (self->reading, "vexpand", narrow, "propagate-natural-height", !narrow, NULL);
  kiku_pad_set_flat (self->pad, kiku_split_is_cramped (self->split));
  kiku_message_area_set_narrow (self->message_area, narrow);
  if (self->tutor != NULL)
    refresh (self);
}

static void
on_command (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiku_tutor_run (KIKU_LESSON_PAGE (self)->tutor, g_action_get_name (G_ACTION (action)));
}

static void
on_tab (GSimpleAction *action, GVariant *value, gpointer data)
{
  KikuLessonPage *self = data;
  const char *tab = g_variant_get_string (value, NULL);

  self->is_reading = g_str_equal (tab, "read");
  kiku_tutor_run (self->tutor, self->is_reading ? "study" : tab);
}

/* It goes ahead of the board's own keys, to which Enter means nothing here. */
static gboolean
on_enter (GtkWidget *board, GVariant *arguments, gpointer data)
{
  KikuLessonPage *self = data;

  if (gtk_widget_get_visible (GTK_WIDGET (self->message_area)))
    kiku_tutor_run (self->tutor, "go-on");
  else
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "tab",
                                    g_variant_new_string ("study"));
  return GDK_EVENT_STOP;
}

static void
add_actions (KikuLessonPage *self)
{
  GActionMap *map = G_ACTION_MAP (self->actions);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->parts = (KikuGameParts){ .session = self->session, .board = self->board };
  kiku_game_actions_add (map, &self->parts);
  g_action_map_add_action_entries (map, &(GActionEntry){ "tab", on_tab, "s", "'study'" }, 1, self);
  for (guint i = 0; kiku_tutor_get_command (i) != NULL; i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ kiku_tutor_get_command (i), on_command },
                                     1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));
  kiku_shortcuts_add (GTK_WIDGET (self), "game.");

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (on_enter, self, NULL)));
  gtk_widget_add_controller (self->board_scroller, keys);
}

KikuTutor *
kiku_lesson_page_get_tutor (KikuLessonPage *self)
{
  return self->tutor;
}

void
kiku_lesson_page_open (KikuLessonPage *self, const KikuLesson *lesson)
{
  self->lesson = NULL;
  kiku_tutor_open (self->tutor, lesson);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  kiku_compat_announce (GTK_WIDGET (self), _ (lesson->idea));
}

static void
kiku_lesson_page_dispose (GObject *object)
{
  KikuLessonPage *self = KIKU_LESSON_PAGE (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  self->session = NULL;

  G_OBJECT_CLASS (kiku_lesson_page_parent_class)->dispose (object);

  g_clear_object (&self->actions);
  g_clear_pointer (&self->tutor, kiku_tutor_free);
}

static void
kiku_lesson_page_class_init (KikuLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_lesson_page_dispose;

  g_type_ensure (KIKU_TYPE_BOARD_VIEW);
  g_type_ensure (KIKU_TYPE_MESSAGE_AREA);
  g_type_ensure (KIKU_TYPE_PAD);
  g_type_ensure (KIKU_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("learn/kiku-lesson-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, title);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, split);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, board_scroller);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, board);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, read_tab);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, study_tab);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, practise_tab);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, reading);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, idea);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, spotting);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, other_names);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, example_heading);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, tools);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, filter_button);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, pad);
  gtk_widget_class_bind_template_child (widget_class, KikuLessonPage, message_area);
  gtk_widget_class_bind_template_callback (widget_class, on_rearranged);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
kiku_lesson_page_init (KikuLessonPage *self)
{
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->reading), "changed",
                           G_CALLBACK (on_reading_resized), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->reading, "map", G_CALLBACK (on_reading_resized), self);
  on_rearranged (self);
}

KikuLessonPage *
kiku_lesson_page_new (KikuTutor *tutor)
{
  KikuLessonPage *self = g_object_new (KIKU_TYPE_LESSON_PAGE, NULL);

  self->tutor = tutor;
  self->session = kiku_tutor_get_session (tutor);
  add_actions (self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (refresh), self);
  kiku_board_view_set_session (self->board, self->session);
  kiku_filter_button_attach (self->filter_button, self->session, GTK_WIDGET (self->board));
  return self;
}
