/* The window's pages and its own actions. */

#include "config.h"

#include "ui/kiku-compat.h"
#include "ui/kiku-settings.h"
#include "ui/kiku-shortcuts.h"
#include "ui/kiku-widgets.h"
#include "ui/kiku-window-private.h"
#include "ui/print/kiku-print-actions.h"

G_DEFINE_FINAL_TYPE (KikuWindow, kiku_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
kiku_window_shows_game (KikuWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->game_page);
}

void
kiku_window_show_game (KikuWindow *self, KikuGame *game)
{
  kiku_job_stop (self->loading);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->game_page));
  kiku_game_page_set_game (self->game_page, game);
}

void
kiku_window_enter_puzzle (KikuWindow *self, KikuKind kind)
{
  g_autoptr (KikuGame) game = kiku_game_new_blank (kind);

  kiku_window_show_game (self, game);
}

void
kiku_window_notify (GtkWidget *widget, const char *text)
{
  KikuWindow *self = KIKU_WINDOW (gtk_widget_get_root (widget));
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (self->toasts,
                               g_object_new (ADW_TYPE_TOAST, "title", markup, "timeout", 2,
                                             "priority", ADW_TOAST_PRIORITY_HIGH, NULL));
  kiku_compat_announce (widget, text);
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuWindow *self = data;

  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->home_page));
}

static void
on_enter (GSimpleAction *action, GVariant *id, gpointer self)
{
  KikuKind kind;

  if (kiku_kind_from_id (g_variant_get_string (id, NULL), &kind, NULL))
    kiku_window_enter_puzzle (self, kind);
}

static void
kiku_window_dispose (GObject *object)
{
  KikuWindow *self = KIKU_WINDOW (object);

  g_clear_pointer (&self->loading, kiku_job_destroy);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (kiku_window_parent_class)->dispose (object);
}

static void
kiku_window_class_init (KikuWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_window_dispose;

  g_type_ensure (KIKU_TYPE_GAME_PAGE);
  g_type_ensure (KIKU_TYPE_HOME_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, KIKU_RESOURCE ("kiku-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KikuWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, KikuWindow, home_page);
  gtk_widget_class_bind_template_child (widget_class, KikuWindow, game_page);
}

static void
kiku_window_init (KikuWindow *self)
{
  static const GActionEntry actions[] = {
    { "home", on_home },
    { "enter", on_enter, "s" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  kiku_shortcuts_add (GTK_WIDGET (self), "win.");
  kiku_shortcuts_add (GTK_WIDGET (self), "app.");
  kiku_window_add_loading (self);
  kiku_print_add_actions (GTK_WIDGET (self), kiku_game_page_get_desk (self->game_page));

  self->settings = kiku_settings_new ();
  g_settings_bind (self->settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "tint-cages", kiku_game_page_get_desk (self->game_page),
                   "tint-cages", G_SETTINGS_BIND_GET);
}

KikuWindow *
kiku_window_new (GtkApplication *application)
{
  return g_object_new (KIKU_TYPE_WINDOW, "application", application, "icon-name", APP_ID, NULL);
}
