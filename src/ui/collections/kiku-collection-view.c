/* Shows the list, and finds and selects in it. kiku-item-actions.c has what changes it. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-rater.h"
#include "ui/collections/kiku-add-form.h"
#include "ui/collections/kiku-collection-view.h"
#include "ui/collections/kiku-item-actions.h"
#include "ui/collections/kiku-item-row.h"
#include "ui/collections/kiku-query-menu.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-menu.h"
#include "ui/widgets/kiku-toasts.h"
#include "ui/widgets/kiku-widgets.h"

#define PATIENCE_MS 10000
#define ROWS_IN_SIGHT 20

struct _KikuCollectionView {
  GtkBox parent_instance;

  GtkEditable *search;
  GtkMenuButton *query_button;
  GtkToggleButton *select_button;
  GtkMenuButton *menu_button;
  GtkWidget *notice;
  GtkLabel *losses;
  AdwToastOverlay *toasts;
  GtkLabel *emptiness;
  GtkAdjustment *scrolling;
  GtkWidget *list;
  GtkLabel *status;
  GtkWidget *stop;
  GtkWidget *add;
  GtkWidget *selection_tools;
  GtkMenuButton *selection_button;
  GMenuModel *menu;
  GMenuModel *selection_menu;

  KikuStore *store;
  KikuCollection *collection;
  KikuListing *listing;
  KikuRater *rater;
  guint n_before_adding; /* or G_MAXUINT, once what was added has been shown */
  guint anchor;          /* the position where a selection with Shift starts */
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (KikuCollectionView, kiku_collection_view, GTK_TYPE_BOX)

static guint
count_listed (KikuCollectionView *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->listing));
}

static void
hurry_ratings (KikuCollectionView *self)
{
  double share = gtk_adjustment_get_value (self->scrolling) /
                 MAX (gtk_adjustment_get_upper (self->scrolling), 1);

  for (guint i = ROWS_IN_SIGHT; self->rater != NULL && i-- > 0;) {
    g_autoptr (KikuItem) item = g_list_model_get_item (G_LIST_MODEL (self->listing),
                                                       (guint) (share * count_listed (self)) + i);

    if (item != NULL)
      kiku_rater_hurry (self->rater, item);
  }
}

static char *
describe_status (KikuCollectionView *self, guint n_selected)
{
  g_autofree char *growth = kiku_collection_describe_growth (self->collection);

  if (gtk_toggle_button_get_active (self->select_button))
    return g_strdup_printf (ngettext ("%u selected", "%u selected", n_selected), n_selected);
  return growth != NULL ? g_steal_pointer (&growth) : kiku_listing_describe (self->listing);
}

static void
reveal_added (KikuCollectionView *self)
{
  const GPtrArray *all = kiku_collection_get_items (self->collection);

  if (all->len > self->n_before_adding) {
    self->n_before_adding = G_MAXUINT;
    kiku_collection_view_reveal (self, all->pdata[all->len - 1]);
  }
}

static void
refresh (KikuCollectionView *self)
{
  gboolean is_selecting = gtk_toggle_button_get_active (self->select_button);
  gboolean is_growing = kiku_collection_is_growing (self->collection);
  guint n_selected = kiku_listing_count_selected (self->listing);
  const char *losses = kiku_collection_get_losses (self->collection);
  g_autofree char *status = describe_status (self, n_selected);

  gtk_label_set_text (self->status, status);
  gtk_label_set_text (self->losses, losses != NULL ? losses : "");
  gtk_label_set_text (self->emptiness, kiku_collection_get_items (self->collection)->len > 0
                                           ? _ ("No Puzzle Matches")
                                           : _ ("No Puzzles Yet"));
  gtk_widget_set_visible (self->notice, losses != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->emptiness), count_listed (self) == 0 && !is_growing);
  gtk_widget_set_visible (self->stop, is_growing && !is_selecting);
  gtk_widget_set_visible (self->add, !is_selecting);
  gtk_widget_set_visible (self->selection_tools, is_selecting);
  gtk_widget_set_sensitive (GTK_WIDGET (self->menu_button), !is_selecting);
  gtk_widget_set_sensitive (GTK_WIDGET (self->selection_button), n_selected > 0);
  reveal_added (self);
  hurry_ratings (self);
}

/* An Undo lasts until the next edit. */
static void
on_edited (KikuCollectionView *self)
{
  kiku_toasts_withdraw (self->toasts, NULL);
}

static void
on_notify (GtkWidget *widget, const char *action, GVariant *text)
{
  kiku_toasts_tell (KIKU_COLLECTION_VIEW (widget)->toasts, g_variant_get_string (text, NULL));
}

static void
on_reveal (GtkWidget *widget, const char *action, GVariant *number)
{
  KikuCollectionView *self = KIKU_COLLECTION_VIEW (widget);
  const GPtrArray *all = kiku_collection_get_items (self->collection);

  kiku_collection_view_reveal (self, all->pdata[g_variant_get_uint32 (number) - 1]);
}

/* The keys that act on the row with the focus, or on the selection. */
static void
on_key (GtkWidget *widget, const char *action, GVariant *name)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *row = focus != NULL && KIKU_IS_ITEM_ROW (gtk_widget_get_first_child (focus))
                       ? gtk_widget_get_first_child (focus)
                       : focus;
  const char *wanted = g_variant_get_string (name, NULL);

  if (!gtk_toggle_button_get_active (KIKU_COLLECTION_VIEW (widget)->select_button)) {
    if (row != NULL && gtk_widget_get_ancestor (row, KIKU_TYPE_ITEM_ROW) != NULL)
      gtk_widget_activate_action (row, "row.forward", "s", wanted);
  } else if (g_str_equal (wanted, "view.remove")) {
    gtk_widget_activate_action (widget, "view.remove-selected", NULL);
  }
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuCollectionView *self = KIKU_COLLECTION_VIEW (widget);

  self->n_before_adding = kiku_collection_get_items (self->collection)->len;
  kiku_add_form_present (widget, self->store, self->collection);
}

static void
on_stop (KikuCollectionView *self)
{
  gtk_widget_grab_focus (self->add);
  kiku_collection_stop (self->collection);
}

static void
on_select_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuCollectionView *self = KIKU_COLLECTION_VIEW (widget);

  gtk_toggle_button_set_active (self->select_button, TRUE);
  kiku_listing_select (self->listing, 0, G_MAXINT,
                       kiku_listing_count_selected (self->listing) < count_listed (self));
}

static void
on_select_toggled (KikuCollectionView *self)
{
  kiku_listing_select (self->listing, 0, G_MAXINT, FALSE);
}

static gboolean
is_shift_down (GtkWidget *widget)
{
  GdkDevice *keyboard =
      gdk_seat_get_keyboard (gdk_display_get_default_seat (gtk_widget_get_display (widget)));

  return keyboard != NULL && gdk_device_get_modifier_state (keyboard) & GDK_SHIFT_MASK;
}

static void
on_activate (KikuCollectionView *self, guint position)
{
  g_autoptr (KikuItem) item = g_list_model_get_item (G_LIST_MODEL (self->listing), position);

  if (!gtk_toggle_button_get_active (self->select_button)) {
    g_signal_emit (self, activated_signal, 0, item);
  } else if (is_shift_down (self->list)) {
    kiku_listing_select (self->listing, self->anchor, position, TRUE);
  } else {
    kiku_listing_select (self->listing, position, position, !item->is_selected);
    self->anchor = position;
  }
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (KIKU_COLLECTION_VIEW (widget)->search));
}

static void
on_search_changed (KikuCollectionView *self)
{
  if (self->listing != NULL)
    kiku_listing_set_search (self->listing, gtk_editable_get_text (self->search));
}

/* The entry reports its text only after a delay, which Enter does not wait for. */
static void
on_search_activated (KikuCollectionView *self)
{
  on_search_changed (self);
  if (count_listed (self) > 0 && !kiku_listing_is_whole (self->listing))
    on_activate (self, 0);
}

static void
on_search_stopped (KikuCollectionView *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else
    kiku_compat_close_dialog (GTK_WIDGET (self));
}

static void
on_setup (KikuCollectionView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, kiku_item_row_new (self->store, self->select_button));
}

static void
on_bind (KikuCollectionView *self, GtkListItem *item)
{
  kiku_item_row_set_item (KIKU_ITEM_ROW (gtk_list_item_get_child (item)),
                          gtk_list_item_get_item (item));
}

static void
on_unbind (KikuCollectionView *self, GtkListItem *item)
{
  kiku_item_row_set_item (KIKU_ITEM_ROW (gtk_list_item_get_child (item)), NULL);
}

KikuListing *
kiku_collection_view_get_listing (KikuCollectionView *self)
{
  return self->listing;
}

void
kiku_collection_view_reveal (KikuCollectionView *self, KikuItem *item)
{
  guint position;

  if (kiku_listing_find (self->listing, item, &position))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static gboolean
kiku_collection_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KIKU_COLLECTION_VIEW (widget)->search));
}

static void
kiku_collection_view_dispose (GObject *object)
{
  KikuCollectionView *self = KIKU_COLLECTION_VIEW (object);

  if (self->listing != NULL) {
    g_signal_handlers_disconnect_by_data (self->listing, self);
    g_signal_handlers_disconnect_by_data (self->collection, self);
  }
  g_clear_object (&self->rater);
  g_clear_object (&self->listing);

  G_OBJECT_CLASS (kiku_collection_view_parent_class)->dispose (object);

  /* Its children borrow these. */
  g_clear_object (&self->collection);
  g_clear_object (&self->store);
}

static void
install_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "view.reveal", "u", on_reveal);
  gtk_widget_class_install_action (klass, "view.key", "s", on_key);
  gtk_widget_class_install_action (klass, "view.add", NULL, on_add);
  gtk_widget_class_install_action (klass, "view.select-all", NULL, on_select_all);
  gtk_widget_class_install_action (klass, "view.find", NULL, on_find);
  gtk_widget_class_install_action (klass, "win.notify", "s", on_notify);

  gtk_widget_class_add_binding_action (klass, GDK_KEY_z, GDK_CONTROL_MASK, "view.undo", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "view.redo", NULL);
  gtk_widget_class_add_binding_action (klass, GDK_KEY_f, GDK_CONTROL_MASK, "view.find", NULL);
}

static void
kiku_collection_view_class_init (KikuCollectionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_collection_view_dispose;
  widget_class->grab_focus = kiku_collection_view_grab_focus;

  activated_signal = g_signal_new ("activated", KIKU_TYPE_COLLECTION_VIEW, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, KIKU_TYPE_ITEM);

  install_actions (widget_class);
  gtk_widget_class_set_template_from_resource (
      widget_class, KIKU_RESOURCE ("collections/kiku-collection-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, search);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, query_button);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, select_button);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, notice);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, losses);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, toasts);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, emptiness);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, scrolling);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, list);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, status);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, stop);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, add);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, selection_tools);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, selection_button);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, menu);
  gtk_widget_class_bind_template_child (widget_class, KikuCollectionView, selection_menu);
  gtk_widget_class_bind_template_callback (widget_class, hurry_ratings);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_select_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
add_list_key (GtkEventController *keys, const char *trigger, const char *action, const char *target)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (action));

  if (target != NULL)
    gtk_shortcut_set_arguments (shortcut, g_variant_new_string (target));
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
}

static void
kiku_collection_view_init (KikuCollectionView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->n_before_adding = G_MAXUINT;
  kiku_menu_attach (self->menu_button, self->menu, NULL);
  kiku_menu_attach (self->selection_button, self->selection_menu, NULL);

  /* The list has uses of its own for some of these. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  add_list_key (keys, "Delete", "view.key", "view.remove");
  add_list_key (keys, "<Alt>Up", "view.key", "view.move-up");
  add_list_key (keys, "<Alt>Down", "view.key", "view.move-down");
  add_list_key (keys, "<Control>a", "view.select-all", NULL);
  gtk_widget_add_controller (self->list, keys);
}

KikuCollectionView *
kiku_collection_view_new (KikuStore *store, KikuCollection *collection)
{
  KikuCollectionView *self = g_object_new (KIKU_TYPE_COLLECTION_VIEW, "vexpand", TRUE, NULL);
  g_autoptr (GtkNoSelection) rows = NULL;

  self->store = g_object_ref (store);
  self->collection = g_object_ref (collection);
  self->listing = kiku_listing_new (collection);
  self->rater = kiku_rater_new (collection, PATIENCE_MS);
  rows = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->listing)));
  gtk_list_view_set_model (GTK_LIST_VIEW (self->list), GTK_SELECTION_MODEL (rows));
  kiku_query_menu_attach (self->query_button, collection);
  kiku_add_item_actions (GTK_WIDGET (self), self->toasts, store, collection, self->listing);

  g_signal_connect_swapped (self->listing, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (collection, "edited", G_CALLBACK (on_edited), self);
  refresh (self);
  return self;
}
