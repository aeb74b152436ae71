/* The picture is the real puzzle, made on a worker unless a game of it has been put aside. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/open/kiku-codes.h"
#include "model/session/kiku-summaries.h"
#include "ui/home/kiku-daily-card.h"
#include "ui/home/kiku-level-bar.h"
#include "ui/home/kiku-recipe-picture.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuDailyCard {
  GtkButton parent_instance;

  KikuRecipePicture *picture;
  GtkLabel *title;
  GtkWidget *tick;
  GtkLabel *state;

  KikuKind kind;
};

G_DEFINE_FINAL_TYPE (KikuDailyCard, kiku_daily_card, GTK_TYPE_BUTTON)

void
kiku_daily_card_refresh (KikuDailyCard *self, KikuStore *store, guint32 day, KikuLevel level)
{
  g_autoptr (KikuRecipe) recipe = kiku_choose_recipe (self->kind, level, day);
  KikuGame *game = kiku_store_find (store, kiku_recipe_get_code (recipe));
  gboolean solved;
  g_autofree char *missing = kiku_describe_missing_level (self->kind, level);
  g_autofree char *state = NULL;
  g_autofree char *name = NULL;

  level = kiku_recipe_get_level (recipe);
  solved = kiku_statistics_has_solved (kiku_store_get_statistics (store), day, (int) self->kind,
                                       (int) level);
  if (solved)
    state = g_strdup (_ ("Solved"));
  else if (game != NULL)
    state = kiku_game_describe_progress (game);
  else
    state = g_strdup (kiku_level_get_name (level));

  /* Translators: a kind of puzzle, and its level or how far it has got */
  name = g_strdup_printf (_ ("Daily %s, %s"), kiku_kind_get_name (self->kind), state);
  gtk_label_set_text (self->state, state);
  gtk_widget_set_visible (self->tick, solved);
  kiku_widget_set_label (GTK_WIDGET (self), name);
  kiku_widget_set_tooltip (GTK_WIDGET (self), missing);
  if (game != NULL)
    kiku_recipe_picture_show_board (self->picture, kiku_game_get_board (game));
  else
    kiku_recipe_picture_show (self->picture, recipe);
}

static void
kiku_daily_card_class_init (KikuDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KIKU_TYPE_RECIPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("home/kiku-daily-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuDailyCard, picture);
  gtk_widget_class_bind_template_child (widget_class, KikuDailyCard, title);
  gtk_widget_class_bind_template_child (widget_class, KikuDailyCard, tick);
  gtk_widget_class_bind_template_child (widget_class, KikuDailyCard, state);
}

static void
kiku_daily_card_init (KikuDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kiku_daily_card_new (KikuKind kind)
{
  KikuDailyCard *self = g_object_new (KIKU_TYPE_DAILY_CARD, NULL);

  self->kind = kind;
  gtk_label_set_text (self->title, kiku_kind_get_name (kind));
  kiku_button_set_action (GTK_WIDGET (self), "home.daily", kiku_kind_get_id (kind));
  return GTK_WIDGET (self);
}
