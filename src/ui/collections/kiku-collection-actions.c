/* Each action finds a collection on the shelf, and shows it or plays from it. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/kiku-rule-switches.h"
#include "ui/collections/kiku-collection-actions.h"
#include "ui/collections/kiku-collection-dialog.h"
#include "ui/collections/kiku-destinations.h"
#include "ui/widgets/kiku-toasts.h"
#include "ui/widgets/kiku-widgets.h"

typedef struct {
  GtkWidget *window;
  KikuSession *session;
  KikuOpener *opener;
  AdwToastOverlay *toasts;
} Parts;

static KikuShelf *
get_shelf (const Parts *self)
{
  return kiku_store_get_shelf (kiku_opener_get_store (self->opener));
}

static KikuGame *
get_game (const Parts *self)
{
  return kiku_store_get_open (kiku_opener_get_store (self->opener));
}

static void
on_collection (GSimpleAction *action, GVariant *key, gpointer data)
{
  const Parts *self = data;
  KikuCollection *collection = kiku_shelf_open (get_shelf (self), g_variant_get_string (key, NULL));

  if (collection != NULL)
    kiku_collection_dialog_present (self->window, collection, self->opener);
}

static void
on_removal_undone (AdwToast *toast, const Parts *self)
{
  kiku_shelf_keep (get_shelf (self), g_object_get_data (G_OBJECT (toast), "collection"));
}

static void
on_remove_collection (GSimpleAction *action, GVariant *key, gpointer data)
{
  const Parts *self = data;
  KikuCollection *collection = kiku_shelf_open (get_shelf (self), g_variant_get_string (key, NULL));
  AdwToast *toast;

  if (collection == NULL)
    return;

  toast = kiku_toasts_offer_undo (self->toasts, _ ("Collection removed"));
  g_object_set_data_full (G_OBJECT (toast), "collection", g_object_ref (collection),
                          g_object_unref);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_removal_undone), data);
  kiku_shelf_remove (get_shelf (self), collection);
}

/* A file that was never kept is read again, which shows it. */
static KikuCollection *
open_origin (const Parts *self)
{
  const KikuOrigin *origin =
      get_game (self) != NULL ? kiku_game_get_origin (get_game (self)) : NULL;
  KikuCollection *collection =
      origin != NULL ? kiku_shelf_open (get_shelf (self), origin->key) : NULL;

  if (collection == NULL && origin != NULL && g_str_has_prefix (origin->key, "file:")) {
    g_autoptr (GFile) file = g_file_new_for_uri (origin->key);

    kiku_opener_read_file (self->opener, file, KIKU_TO_PLAY_IF_UNIQUE);
  } else if (collection == NULL) {
    gtk_widget_activate_action (self->window, "win.notify", "s",
                                _ ("This puzzle’s collection is no longer kept"));
  }
  return collection;
}

static void
on_show_collection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *self = data;
  KikuCollection *collection = open_origin (self);

  if (collection != NULL)
    kiku_collection_dialog_present (self->window, collection, self->opener);
}

static void
on_next_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *self = data;
  KikuCollection *collection = open_origin (self);
  KikuItem *next;

  if (collection == NULL)
    return;

  next = kiku_course_find_next (collection, kiku_course_find (collection, get_game (self)));
  if (next != NULL)
    kiku_course_play (self->opener, collection, next, KIKU_TO_PLAY_IF_UNIQUE);
  else
    kiku_collection_dialog_present (self->window, collection, self->opener);
}

static void
on_add_to_collection (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Parts *self = data;
  g_autoptr (GPtrArray) items = kiku_item_array_new ();

  if (!kiku_prepare_to_share (self->session))
    return;

  g_ptr_array_add (items, kiku_item_new_for_game (get_game (self)));
  kiku_destinations_present (self->window, get_shelf (self), items);
}

static void
on_switched (GActionMap *window, KikuOpener *opener)
{
  KikuGame *game = kiku_store_get_open (kiku_opener_get_store (opener));
  gboolean has_origin = game != NULL && kiku_game_get_origin (game) != NULL;

  kiku_action_set_enabled (window, "add-to-collection", game != NULL);
  kiku_action_set_enabled (window, "show-collection", has_origin);
  kiku_action_set_enabled (window, "next-puzzle", has_origin);
}

void
kiku_add_collection_actions (GtkApplicationWindow *window,
                             KikuSession *session,
                             KikuOpener *opener,
                             AdwToastOverlay *toasts)
{
  static const GActionEntry actions[] = {
    { "collection", on_collection, "s" },
    { "remove-collection", on_remove_collection, "s" },
    { "show-collection", on_show_collection },
    { "next-puzzle", on_next_puzzle },
    { "add-to-collection", on_add_to_collection },
  };
  Parts *self = g_memdup2 (&(Parts){ GTK_WIDGET (window), session, opener, toasts }, sizeof *self);

  g_object_set_data_full (G_OBJECT (window), "collection-parts", self, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (opener, "switched", G_CALLBACK (on_switched), window);
  g_signal_connect_swapped (opener, "listed", G_CALLBACK (kiku_collection_dialog_present_contents),
                            window);
}
