/* An action on puzzles takes the number of one, or CHOSEN for those that are selected, or else all
 * that are listed. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/collections/kiku-destinations.h"
#include "ui/collections/kiku-export-form.h"
#include "ui/collections/kiku-item-actions.h"
#include "ui/collections/kiku-move-form.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-toasts.h"
#include "ui/widgets/kiku-widgets.h"

#define CHOSEN 0
#define CONTEXT "kiku-item-actions"

typedef struct {
  GtkWidget *view;
  AdwToastOverlay *toasts;
  KikuStore *store;
  KikuCollection *collection;
  KikuListing *listing;
} Context;

static GPtrArray *
get_targets (const Context *self, guint number)
{
  const GPtrArray *all = kiku_collection_get_items (self->collection);
  GPtrArray *items =
      number == CHOSEN ? kiku_listing_get_chosen (self->listing) : kiku_item_array_new ();

  if (number != CHOSEN && number <= all->len)
    g_ptr_array_add (items, g_object_ref (all->pdata[number - 1]));
  return items;
}

static void
offer_undo (const Context *self, const char *text)
{
  adw_toast_set_action_name (kiku_toasts_offer_undo (self->toasts, text), "view.undo");
}

static void
remove_items (const Context *self, const GPtrArray *items)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u puzzle removed", "%u puzzles removed", items->len), items->len);

  if (items->len == 0) {
    kiku_toasts_tell (self->toasts, text);
    return;
  }
  kiku_collection_remove (self->collection, items);
  offer_undo (self, text);
}

static void
move_items (const Context *self, const GPtrArray *items, guint number)
{
  const KikuItem *first = items->pdata[0];
  g_autofree char *text = NULL;

  kiku_collection_move (self->collection, items, number);
  gtk_widget_activate_action (self->view, "view.reveal", "u", first->number);
  text = g_strdup_printf (_ ("Moved to number %u"), first->number);
  kiku_compat_announce (self->view, text);
}

static void
on_items (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Context *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  guint number = parameter != NULL ? g_variant_get_uint32 (parameter) : CHOSEN;
  g_autoptr (GPtrArray) items = get_targets (self, number);

  if (items->len == 0)
    return;

  if (g_str_has_prefix (name, "remove"))
    remove_items (self, items);
  else if (g_str_equal (name, "swap"))
    kiku_collection_swap (self->collection, items);
  else if (g_str_equal (name, "move-up"))
    move_items (self, items, number - 1);
  else if (g_str_equal (name, "move-down"))
    move_items (self, items, number + 1);
  else if (g_str_equal (name, "move"))
    kiku_move_form_present (self->view, self->collection, items);
  else if (g_str_equal (name, "copy"))
    kiku_destinations_present (self->view, kiku_store_get_shelf (self->store), items);
  else
    kiku_export_form_present (self->view, kiku_collection_get_name (self->collection), items);
}

static void
on_drop (GSimpleAction *action, GVariant *numbers, gpointer self)
{
  g_autoptr (GPtrArray) items = NULL;
  guint from, to;

  g_variant_get (numbers, "(uu)", &from, &to);
  items = get_targets (self, from);
  if (items->len > 0 && from != to)
    move_items (self, items, to);
}

static void
on_remove_repeats (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Context *self = data;
  KikuQuery query = { KIKU_SHOW_REPEATS, KIKU_ANY, KIKU_ANY };
  g_autoptr (GPtrArray) items =
      kiku_query_select (query, NULL, kiku_collection_get_items (self->collection));

  remove_items (self, items);
}

static void
on_renumber (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Context *self = data;

  kiku_collection_keep_order (self->collection);
  offer_undo (self, _ ("Puzzles renumbered"));
}

static void
on_history (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Context *self = data;
  g_autofree char *status = NULL;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "undo"))
    kiku_collection_undo (self->collection);
  else
    kiku_collection_redo (self->collection);
  status = kiku_listing_describe (self->listing);
  kiku_compat_announce (self->view, status);
}

static void
refresh (GActionMap *actions)
{
  static const char *const on_listed[] = { "export", "copy", "swap", "remove", "remove-repeats" };
  const Context *self = g_object_get_data (G_OBJECT (actions), CONTEXT);
  KikuQuery query = kiku_collection_get_query (self->collection);

  for (guint i = 0; i < G_N_ELEMENTS (on_listed); i++)
    kiku_action_set_enabled (actions, on_listed[i],
                             g_list_model_get_n_items (G_LIST_MODEL (self->listing)) > 0);
  kiku_action_set_enabled (actions, "undo", kiku_collection_can_undo (self->collection));
  kiku_action_set_enabled (actions, "redo", kiku_collection_can_redo (self->collection));
  kiku_action_set_enabled (actions, "renumber", query.sort != KIKU_SORT_NUMBER || query.reversed);
  kiku_action_set_enabled (actions, "remove-selected",
                           kiku_listing_count_selected (self->listing) > 0);
}

void
kiku_add_item_actions (GtkWidget *view,
                       AdwToastOverlay *toasts,
                       KikuStore *store,
                       KikuCollection *collection,
                       KikuListing *listing)
{
  static const GActionEntry entries[] = {
    { "remove", on_items, "u" },    { "remove-selected", on_items },
    { "swap", on_items, "u" },      { "move-up", on_items, "u" },
    { "move-down", on_items, "u" }, { "move", on_items, "u" },
    { "copy", on_items, "u" },      { "export", on_items, "u" },
    { "drop", on_drop, "(uu)" },    { "remove-repeats", on_remove_repeats },
    { "renumber", on_renumber },    { "undo", on_history },
    { "redo", on_history },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  Context *self = g_memdup2 (&(Context){ view, toasts, store, collection, listing }, sizeof *self);

  g_object_set_data_full (G_OBJECT (actions), CONTEXT, self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (listing, "changed", G_CALLBACK (refresh), actions, G_CONNECT_SWAPPED);
  refresh (G_ACTION_MAP (actions));
  gtk_widget_insert_action_group (view, "view", G_ACTION_GROUP (actions));
}
