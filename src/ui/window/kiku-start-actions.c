/* Each action turns its parameter into a request of the opener. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/widgets/kiku-settings.h"
#include "ui/widgets/kiku-toasts.h"
#include "ui/widgets/kiku-widgets.h"
#include "ui/window/kiku-start-actions.h"

/* The series that the examples come from. Any would do, so long as it stays the same. */
#define EXAMPLE_SERIES 1

static GListModel *
get_put_aside (const KikuStarter *self)
{
  return kiku_store_get_put_aside (kiku_opener_get_store (self->opener));
}

static KikuKind
to_kind (const char *id)
{
  KikuKind kind = KIKU_KIND_CLASSIC;

  kiku_kind_from_id (id, &kind, NULL);
  return kind;
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  kiku_opener_show (((KikuStarter *) self)->opener, NULL);
}

static void
on_enter (GSimpleAction *action, GVariant *kind, gpointer self)
{
  kiku_opener_enter (((KikuStarter *) self)->opener, to_kind (g_variant_get_string (kind, NULL)));
}

static void
start (KikuStarter *self, const char *kind, guint32 day)
{
  kiku_opener_generate (
      self->opener,
      kiku_choose_recipe (to_kind (kind), kiku_settings_get_level (self->settings), day),
      KIKU_TO_PLAY);
}

static void
on_new (GSimpleAction *action, GVariant *kind, gpointer self)
{
  start (self, g_variant_get_string (kind, NULL), KIKU_NO_DAY);
}

static void
on_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *kind;
  guint32 day;

  g_variant_get (parameter, "(&su)", &kind, &day);
  start (self, kind, day);
}

/* Another like the one that is open. */
static void
on_another (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuStarter *self = data;
  KikuGame *game = kiku_store_get_open (kiku_opener_get_store (self->opener));
  KikuKind kind = game != NULL ? kiku_variety_find_nearest_kind (kiku_game_get_variety (game))
                               : KIKU_KIND_CLASSIC;
  KikuLevel level;

  if (game == NULL || !kiku_game_get_level (game, &level))
    level = kiku_settings_get_level (self->settings);
  kiku_opener_generate (self->opener, kiku_choose_recipe (kind, level, KIKU_NO_DAY), KIKU_TO_PLAY);
}

static void
on_example (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *kind;
  const char *level_id;
  KikuLevel level;

  g_variant_get (parameter, "(&s&s)", &kind, &level_id);
  if (kiku_level_from_id (level_id, &level, NULL) && kiku_kind_has_level (to_kind (kind), level))
    kiku_opener_generate (((KikuStarter *) self)->opener,
                          kiku_recipe_new (to_kind (kind), level, EXAMPLE_SERIES, 0, NULL),
                          KIKU_TO_EDIT);
}

static void
on_open_code (GSimpleAction *action, GVariant *code, gpointer self)
{
  kiku_opener_read_text (((KikuStarter *) self)->opener, g_variant_get_string (code, NULL),
                         KIKU_TO_PLAY);
}

static void
resume (KikuStarter *self, guint position)
{
  g_autoptr (KikuGame) game = g_list_model_get_item (get_put_aside (self), position);

  if (game != NULL)
    kiku_opener_show (self->opener, game);
}

static void
on_resume (GSimpleAction *action, GVariant *position, gpointer self)
{
  resume (self, g_variant_get_int32 (position));
}

static void
on_last_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  resume (self, 0);
}

static void
on_removal_undone (AdwToast *toast, KikuStarter *self)
{
  g_signal_handlers_disconnect_by_data (toast, self); /* a screen reader can press it as it fades */
  kiku_store_put_aside (kiku_opener_get_store (self->opener),
                        g_object_get_data (G_OBJECT (toast), "game"));
}

static void
on_remove_game (GSimpleAction *action, GVariant *position, gpointer data)
{
  KikuStarter *self = data;
  KikuGame *game = g_list_model_get_item (get_put_aside (self), g_variant_get_int32 (position));
  AdwToast *toast;

  if (game == NULL)
    return;

  toast = kiku_toasts_offer_undo (self->toasts, _ ("Game removed"));
  g_object_set_data_full (G_OBJECT (toast), "game", game, g_object_unref);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_removal_undone), self);
  kiku_store_remove (kiku_opener_get_store (self->opener), game);
}

static void
on_put_aside_changed (GActionMap *window,
                      guint position,
                      guint removed,
                      guint added,
                      GListModel *games)
{
  kiku_action_set_enabled (window, "last-game", g_list_model_get_n_items (games) > 0);
}

void
kiku_add_start_actions (GActionMap *window, KikuStarter *starter)
{
  static const GActionEntry actions[] = {
    { "home", on_home },
    { "enter", on_enter, "s" },
    { "new", on_new, "s" },
    { "daily", on_daily, "(su)" },
    { "another", on_another },
    { "example", on_example, "(ss)" },
    { "open-code", on_open_code, "s" },
    { "resume", on_resume, "i" },
    { "last-game", on_last_game },
    { "remove-game", on_remove_game, "i" },
  };

  g_action_map_add_action_entries (window, actions, G_N_ELEMENTS (actions), starter);
  g_signal_connect_object (get_put_aside (starter), "items-changed",
                           G_CALLBACK (on_put_aside_changed), window, G_CONNECT_SWAPPED);
  on_put_aside_changed (window, 0, 0, 0, get_put_aside (starter));
}
