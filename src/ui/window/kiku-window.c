/* The window's life: its model, its settings, its pages, its dialogs and closing. */

#include "config.h"

#include <glib/gi18n.h>
#include <malloc.h>

#include "model/session/kiku-commands.h"
#include "model/session/kiku-rule-switches.h"
#include "model/session/tools/kiku-tools.h"
#include "ui/collections/kiku-collection-actions.h"
#include "ui/dialogs/kiku-preferences.h"
#include "ui/dialogs/kiku-statistics-page.h"
#include "ui/game/kiku-game-page.h"
#include "ui/home/kiku-home-page.h"
#include "ui/learn/kiku-learn.h"
#include "ui/print/kiku-print-dialog.h"
#include "ui/widgets/kiku-after-frame.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-settings.h"
#include "ui/widgets/kiku-shortcuts.h"
#include "ui/widgets/kiku-stack.h"
#include "ui/widgets/kiku-toasts.h"
#include "ui/widgets/kiku-widgets.h"
#include "ui/window/kiku-busy-toast.h"
#include "ui/window/kiku-open-actions.h"
#include "ui/window/kiku-start-actions.h"
#include "ui/window/kiku-window.h"

struct _KikuWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  KikuStore *store;
  KikuSession *session;
  KikuOpener *opener;
  KikuStarter starter;

  AdwToastOverlay *toasts;
  KikuStack *pages;
  KikuHomePage *home_page; /* each is NULL until it is first shown */
  KikuGamePage *game_page;
  KikuLearn *learn;
};

G_DEFINE_FINAL_TYPE (KikuWindow, kiku_window, ADW_TYPE_APPLICATION_WINDOW)

KikuOpener *
kiku_window_get_opener (KikuWindow *self)
{
  return self->opener;
}

KikuLevel
kiku_window_get_level (KikuWindow *self)
{
  return kiku_settings_get_level (self->settings);
}

static void
on_notify (GSimpleAction *action, GVariant *text, gpointer self)
{
  kiku_toasts_tell (KIKU_WINDOW (self)->toasts, g_variant_get_string (text, NULL));
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  KikuSession *session = KIKU_WINDOW (self)->session;

  if (kiku_session_is_paused (session)) /* the preview shows what a pause hides */
    kiku_session_run (session, "pause");
  if (kiku_prepare_to_share (session))
    kiku_print_dialog_present (self, kiku_session_get_game (session));
}

static void
on_print_pack (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiku_print_dialog_present_pack (self, KIKU_WINDOW (self)->store);
}

static void
on_full_screen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiku_preferences_present (self, KIKU_WINDOW (self)->settings);
}

static void
on_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiku_statistics_page_present (self, KIKU_WINDOW (self)->store);
}

static void
on_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (KIKU_RESOURCE ("dialogs/kiku-rules.ui"));

  kiku_compat_present_dialog (self, GTK_WIDGET (gtk_builder_get_object (builder, "page")),
                              _ ("How to Play"), 560, 640);
}

static void
on_forget (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuWindow *self = data;

  kiku_opener_show (self->opener, NULL);
  kiku_store_forget (self->store);
  kiku_toasts_withdraw (self->toasts, NULL); /* nothing can be brought back now */
  kiku_toasts_tell (self->toasts, _ ("Everything is forgotten"));
}

static gboolean
is_learning (KikuWindow *self)
{
  return self->learn != NULL && kiku_stack_get_shown (self->pages) == GTK_WIDGET (self->learn);
}

/* The clock counts only while the board can be seen. */
static void
follow_state (KikuWindow *self)
{
  kiku_session_set_visible (self->session, kiku_store_get_open (self->store) != NULL &&
                                               !is_learning (self) &&
                                               gtk_widget_get_mapped (GTK_WIDGET (self)) &&
                                               !kiku_compat_is_out_of_sight (GTK_WINDOW (self)));
  kiku_session_publish (self->session);
  if (self->game_page != NULL)
    kiku_game_page_set_full_screen (self->game_page, gtk_window_is_fullscreen (GTK_WINDOW (self)));
}

static void
show_home (KikuWindow *self)
{
  if (self->home_page == NULL)
    self->home_page = kiku_home_page_new (self->store, self->settings);
  kiku_stack_show (self->pages, self->home_page);
  gtk_widget_grab_focus (GTK_WIDGET (self->home_page));
}

static void
on_switched (KikuWindow *self)
{
  if (kiku_store_get_open (self->store) == NULL) {
    show_home (self);
    return;
  }

  if (self->game_page == NULL)
    self->game_page = kiku_game_page_new (self->session, self->opener, self->settings);
  kiku_stack_show (self->pages, self->game_page);
  follow_state (self);
  kiku_game_page_begin (self->game_page);
}

static void
on_touched (KikuWindow *self)
{
  if (is_learning (self))
    on_switched (self);
}

/* Learn covers Home or the game, which waits as it is. */
static void
on_learn (GSimpleAction *action, GVariant *lesson, gpointer data)
{
  KikuWindow *self = data;

  if (self->learn == NULL) {
    self->learn = kiku_learn_new (self->opener, self->settings);
    g_signal_connect_swapped (self->learn, "left", G_CALLBACK (on_switched), self);
  }
  kiku_stack_show (self->pages, self->learn);
  follow_state (self);
  if (lesson != NULL)
    kiku_learn_show_lesson (self->learn, g_variant_get_string (lesson, NULL));
  else
    kiku_learn_show_list (self->learn);
}

static void
on_realize (KikuWindow *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state",
                           G_CALLBACK (follow_state), self, G_CONNECT_SWAPPED);
}

/* The last save cannot wait for dispose, which any pending callback that holds the window puts off
 * until the program has ended. */
static void
on_unrealize (KikuWindow *self)
{
  kiku_session_set_visible (self->session, FALSE);
  kiku_store_flush (self->store, NULL);
}

static void
destroy (GtkWidget *window)
{
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
kiku_window_close_request (GtkWindow *window)
{
  KikuWindow *self = KIKU_WINDOW (window);
  g_autoptr (GError) error = NULL;

  kiku_session_set_visible (self->session,
                            FALSE); /* which stops the clock, and so saves its reading */
  if (kiku_store_flush (self->store, &error))
    return GTK_WINDOW_CLASS (kiku_window_parent_class)->close_request (window);

  follow_state (self);
  kiku_compat_confirm (GTK_WIDGET (self), _ ("Quit Without Saving?"), error->message, _ ("_Quit"),
                       destroy);
  return GDK_EVENT_STOP;
}

/* Any sooner, and the construct properties' defaults would overwrite what was saved. */
static void
kiku_window_constructed (GObject *object)
{
  GSettings *settings = KIKU_WINDOW (object)->settings;

  G_OBJECT_CLASS (kiku_window_parent_class)->constructed (object);

  g_settings_bind (settings, "window-width", object, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", object, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", object, "maximized", G_SETTINGS_BIND_DEFAULT);
}

static void
kiku_window_dispose (GObject *object)
{
  KikuWindow *self = KIKU_WINDOW (object);

  if (self->store != NULL) {
    kiku_job_stop (kiku_opener_get_job (self->opener));
    g_signal_handlers_disconnect_by_data (self->opener, self);
    g_signal_handlers_disconnect_by_data (self->settings, self);
    g_signal_handlers_disconnect_by_data (self->store, self);
    g_signal_handlers_disconnect_by_data (kiku_store_get_put_aside (self->store), self);
  }
  g_clear_object (&self->opener);
  g_clear_object (&self->settings);
  g_clear_object (&self->session);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (kiku_window_parent_class)->dispose (object);
}

static void
kiku_window_class_init (KikuWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = kiku_window_constructed;
  G_OBJECT_CLASS (klass)->dispose = kiku_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = kiku_window_close_request;

  g_type_ensure (KIKU_TYPE_STACK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("window/kiku-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KikuWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_realize);
  gtk_widget_class_bind_template_callback (widget_class, on_unrealize);
  gtk_widget_class_bind_template_callback (widget_class, follow_state);
}

static void
on_settings_changed (KikuWindow *self)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      kiku_settings_get_style (self->settings));
  kiku_session_change_preferences (self->session, kiku_settings_get_preferences (self->settings));
}

static void
bind_settings (KikuWindow *self)
{
  static const char *const action_keys[] = { "level", "show-mistakes" };

  g_settings_bind (self->settings, "save-games", self->store, "saving", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (on_settings_changed), self);
  on_settings_changed (self);
  for (guint i = 0; i < G_N_ELEMENTS (action_keys); i++) {
    g_autoptr (GAction) action = g_settings_create_action (self->settings, action_keys[i]);

    g_action_map_add_action (G_ACTION_MAP (self), action);
  }
}

static void
add_actions (KikuWindow *self)
{
  static const GActionEntry actions[] = {
    { "preferences", on_preferences },
    { "statistics", on_statistics },
    { "rules", on_rules },
    { "learn", on_learn },
    { "lesson", on_learn, "s" },
    { "forget", on_forget },
    { "notify", on_notify, "s" },
    { "full-screen", on_full_screen },
  };
  static const GActionEntry print_actions[] = {
    { "current", on_print },
    { "pack", on_print_pack },
  };
  g_autoptr (GSimpleActionGroup) printing = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action_entries (G_ACTION_MAP (printing), print_actions,
                                   G_N_ELEMENTS (print_actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "print", G_ACTION_GROUP (printing));

  self->starter = (KikuStarter){ self->opener, self->settings, self->toasts };
  kiku_add_start_actions (G_ACTION_MAP (self), &self->starter);
  kiku_add_open_actions (GTK_APPLICATION_WINDOW (self), self->opener);
  kiku_add_collection_actions (GTK_APPLICATION_WINDOW (self), self->session, self->opener,
                               self->toasts);
  kiku_shortcuts_add (GTK_WIDGET (self), "win.");
  kiku_shortcuts_add (GTK_WIDGET (self), "app.");
}

/* Loading and painting leave holes in the heap, which glibc keeps unless it is asked. */
static void
release_memory (gpointer self)
{
#ifdef __GLIBC__
  malloc_trim (0);
#endif
}

static void
on_loaded (KikuWindow *self)
{
  kiku_after_next_frame (self, release_memory);
}

static void
load_put_aside (gpointer self)
{
  kiku_store_load_put_aside (KIKU_WINDOW (self)->store);
}

static void
kiku_window_init (KikuWindow *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "kiku", NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = kiku_settings_new ();
  self->store = kiku_store_new (folder, kiku_get_today);
  self->session = kiku_session_new (kiku_tools, kiku_store_get_statistics (self->store));
  self->opener = kiku_opener_new (self->session, self->store);
  g_signal_connect_swapped (self->store, "problem", G_CALLBACK (kiku_compat_alert), self);
  g_signal_connect_swapped (self->store, "loaded", G_CALLBACK (on_loaded), self);
  g_signal_connect_swapped (self->opener, "switched", G_CALLBACK (on_switched), self);
  g_signal_connect_swapped (self->opener, "touched", G_CALLBACK (on_touched), self);
  kiku_busy_toast_watch (self->toasts, kiku_opener_get_job (self->opener));
  bind_settings (self);
  add_actions (self);

  kiku_store_load (self->store);
  kiku_after_next_frame (self, load_put_aside);
  kiku_opener_show (self->opener, kiku_store_get_open (self->store));
}

KikuWindow *
kiku_window_new (GtkApplication *application)
{
  return g_object_new (KIKU_TYPE_WINDOW, "application", application, "icon-name", APP_ID, NULL);
}
