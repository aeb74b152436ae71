/* Home does no work while it is not on screen. */

#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "model/session/kiku-summaries.h"
#include "ui/collections/kiku-shelf-list.h"
#include "ui/home/kiku-button-row.h"
#include "ui/home/kiku-calendar.h"
#include "ui/home/kiku-daily-card.h"
#include "ui/home/kiku-favourites.h"
#include "ui/home/kiku-home-page.h"
#include "ui/home/kiku-level-bar.h"
#include "ui/home/kiku-more-kinds.h"
#include "ui/home/kiku-put-aside.h"
#include "ui/widgets/kiku-menu.h"
#include "ui/widgets/kiku-settings.h"
#include "ui/widgets/kiku-widgets.h"

/* The date is watched rather than midnight awaited, because a suspend or a journey moves it too. */
#define DATE_CHECK_SECONDS 5

#define TODAY 0

struct _KikuHomePage {
  GtkBox parent_instance;

  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GtkLabel *heading;
  GtkLabel *subheading;
  GtkWidget *today_button;
  GtkMenuButton *calendar_button;
  GtkBox *levels;
  GtkFlowBox *daily_row;
  AdwBin *collections;
  KikuPutAside *put_aside;
  GtkFlowBox *new_row;
  GtkFlowBox *enter_row;
  GtkFlowBox *other_row;

  KikuFavourites favourites;
  GtkWidget *daily_cards[KIKU_N_NAMED_KINDS]; /* one of each for each favourite */
  GtkWidget *new_buttons[KIKU_N_NAMED_KINDS];

  KikuStore *store;
  GSettings *settings;
  guint32 chosen_day; /* from the calendar, or TODAY */
  guint32 shown_day;
  guint date_timer;
};

G_DEFINE_FINAL_TYPE (KikuHomePage, kiku_home_page, GTK_TYPE_BOX)

static guint32
get_day (KikuHomePage *self)
{
  return self->chosen_day != TODAY ? self->chosen_day : kiku_get_today ();
}

static void
refresh_headings (KikuHomePage *self)
{
  guint streak =
      kiku_statistics_summarise (kiku_store_get_statistics (self->store), KIKU_ANY, KIKU_ANY)
          .streak;
  g_autofree char *date = kiku_format_day (self->shown_day);
  g_autofree char *days =
      g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", streak), streak);
  g_autofree char *subheading = g_strjoin (" · ", date, streak > 0 ? days : NULL, NULL);

  gtk_label_set_text (self->heading,
                      self->chosen_day == TODAY ? _ ("Today’s Puzzles") : _ ("Earlier Puzzles"));
  gtk_label_set_text (self->subheading, subheading);
  gtk_widget_set_visible (self->today_button, self->chosen_day != TODAY);
}

static void
refresh (KikuHomePage *self)
{
  KikuLevel level = kiku_settings_get_level (self->settings);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->shown_day = get_day (self);
  refresh_headings (self);
  for (guint i = 0; i < self->favourites.count; i++) {
    g_autofree char *missing = kiku_describe_missing_level (self->favourites.kinds[i], level);

    kiku_daily_card_refresh (KIKU_DAILY_CARD (self->daily_cards[i]), self->store, self->shown_day,
                             level);
    kiku_widget_set_tooltip (self->new_buttons[i], missing);
  }
}

static gboolean
check_date (gpointer data)
{
  KikuHomePage *self = data;

  if (get_day (self) != self->shown_day)
    refresh (self);
  return G_SOURCE_CONTINUE;
}

static void
on_map (KikuHomePage *self)
{
  self->date_timer = g_timeout_add_seconds (DATE_CHECK_SECONDS, check_date, self);
  refresh (self);
}

static void
on_unmap (KikuHomePage *self)
{
  g_clear_handle_id (&self->date_timer, g_source_remove);
}

static void
on_calendar_opening (GtkMenuButton *button, gpointer data)
{
  KikuHomePage *self = data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (
        button,
        g_object_new (GTK_TYPE_POPOVER, "child", g_object_new (KIKU_TYPE_CALENDAR, NULL), NULL));
  kiku_calendar_show (KIKU_CALENDAR (gtk_popover_get_child (gtk_menu_button_get_popover (button))),
                      kiku_store_get_statistics (self->store), get_day (self));
}

static void
on_day (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuHomePage *self = KIKU_HOME_PAGE (widget);
  guint32 day = g_variant_get_uint32 (parameter);

  self->chosen_day = day < kiku_get_today () ? day : TODAY;
  gtk_menu_button_popdown (self->calendar_button);
  refresh (self);
}

static void
on_daily (GtkWidget *widget, const char *action, GVariant *kind)
{
  gtk_widget_activate_action (widget, "win.daily", "(su)", g_variant_get_string (kind, NULL),
                              get_day (KIKU_HOME_PAGE (widget)));
}

static void
on_more_kinds (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuHomePage *self = KIKU_HOME_PAGE (widget);

  kiku_more_kinds_present (widget, self->settings, kiku_store_get_statistics (self->store),
                           get_day (self));
}

static gboolean
kiku_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KIKU_HOME_PAGE (widget)->daily_cards[0]);
}

static void
kiku_home_page_finalize (GObject *object)
{
  KikuHomePage *self = KIKU_HOME_PAGE (object);

  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (kiku_home_page_parent_class)->finalize (object);
}

static void
kiku_home_page_class_init (KikuHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kiku_home_page_finalize;
  widget_class->grab_focus = kiku_home_page_grab_focus;

  g_type_ensure (KIKU_TYPE_PUT_ASIDE);

  gtk_widget_class_install_action (widget_class, "home.day", "u", on_day);
  gtk_widget_class_install_action (widget_class, "home.daily", "s", on_daily);
  gtk_widget_class_install_action (widget_class, "home.more-kinds", NULL, on_more_kinds);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("home/kiku-home-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, main_button);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, main_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, heading);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, subheading);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, today_button);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, calendar_button);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, levels);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, daily_row);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, put_aside);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, collections);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, new_row);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, enter_row);
  gtk_widget_class_bind_template_child (widget_class, KikuHomePage, other_row);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
}

/* Takes over @name. */
static GtkWidget *
kind_button_new (KikuKind kind, const char *action, char *name)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", kiku_kind_get_name (kind), "hexpand", TRUE, NULL);

  kiku_button_allow_shrinking (button);
  kiku_button_set_action (button, action, kiku_kind_get_id (kind));
  kiku_widget_set_label (button, name);
  g_free (name);
  return button;
}

static GtkWidget *
flat_button_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label,
                                     "halign", GTK_ALIGN_CENTER, NULL);

  return g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "action-name", action,
                       NULL);
}

static void
fill_other_row (KikuHomePage *self)
{
  GtkWidget *buttons[] = {
    flat_button_new ("document-open-symbolic", _ ("Open a File…"), "win.open"),
    flat_button_new ("edit-paste-symbolic", _ ("Text or a Code…"), "win.open-text"),
    flat_button_new ("printer-symbolic", _ ("Print Puzzles…"), "print.pack"),
    flat_button_new ("kiku-bars-symbolic", _ ("Statistics"), "win.statistics"),
  };

  kiku_button_row_fill (self->other_row, buttons, G_N_ELEMENTS (buttons));
}

static void
show_favourites (KikuHomePage *self)
{
  GtkWidget *enter_buttons[KIKU_N_NAMED_KINDS];

  self->favourites = kiku_favourites_load (self->settings);
  for (guint i = 0; i < self->favourites.count; i++) {
    KikuKind kind = self->favourites.kinds[i];
    const char *name = kiku_kind_get_name (kind);

    self->daily_cards[i] = kiku_daily_card_new (kind);
    /* Translators: a kind of puzzle, such as "Killer" */
    self->new_buttons[i] = kind_button_new (kind, "win.new", g_strdup_printf (_ ("New %s"), name));
    /* Translators: a kind of puzzle, such as "Killer" */
    enter_buttons[i] = kind_button_new (kind, "win.enter", g_strdup_printf (_ ("Enter %s"), name));
  }
  kiku_button_row_fill (self->daily_row, self->daily_cards, self->favourites.count);
  kiku_button_row_fill (self->new_row, self->new_buttons, self->favourites.count);
  kiku_button_row_fill (self->enter_row, enter_buttons, self->favourites.count);
  refresh (self);
}

static void
kiku_home_page_init (KikuHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kiku_menu_attach (self->main_button, self->main_menu, NULL);
  gtk_menu_button_set_create_popup_func (self->calendar_button, on_calendar_opening, self, NULL);
  kiku_level_bar_fill (self->levels);
  kiku_button_row_set_up (self->daily_row);
  kiku_button_row_set_up (self->new_row);
  kiku_button_row_set_up (self->enter_row);
  kiku_button_row_set_up (self->other_row);
  fill_other_row (self);
}

KikuHomePage *
kiku_home_page_new (KikuStore *store, GSettings *settings)
{
  KikuHomePage *self = g_object_new (KIKU_TYPE_HOME_PAGE, NULL);

  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  kiku_put_aside_set_store (self->put_aside, store);
  kiku_shelf_list_watch (self->collections, kiku_store_get_shelf (store));
  g_signal_connect_object (settings, "changed::" KIKU_FAVOURITES_KEY, G_CALLBACK (show_favourites),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::level", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kiku_store_get_put_aside (store), "items-changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kiku_store_get_statistics (store), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  show_favourites (self);
  return self;
}
