/* The puzzle is parsed once when the row gets its item, and only the words change after that. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/kiku-summaries.h"
#include "ui/collections/kiku-item-row.h"
#include "ui/widgets/kiku-menu.h"
#include "ui/widgets/kiku-thumbnail.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuItemRow {
  GtkBox parent_instance;

  GtkCheckButton *check;
  KikuThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *warning;
  GtkWidget *tick;
  GtkMenuButton *menu_button;
  GMenuModel *menu;

  KikuStore *store;
  KikuItem *item;
  char *kind;
  char *name;     /* its title, or the day of a daily puzzle; or NULL */
  char *progress; /* or NULL */
};

G_DEFINE_FINAL_TYPE (KikuItemRow, kiku_item_row, GTK_TYPE_BOX)

static void
add_part (GString *text, const char *part)
{
  if (part != NULL && *part != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

static void
describe_warnings (const KikuItem *item, GString *text)
{
  g_autofree char *flaw = kiku_item_is_flawed (item) ? kiku_item_describe_rating (item) : NULL;
  /* Translators: the number of an earlier puzzle that is the same as this one */
  g_autofree char *twin = g_strdup_printf (_ ("Repeats no. %u"), item->twin);

  add_part (text, flaw);
  add_part (text, item->twin != 0 ? twin : NULL);
  add_part (text, item->remark);
}

static void
refresh (KikuItemRow *self)
{
  const KikuItem *item = self->item;
  GtkWidget *list_row = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *title =
      g_strdup_printf ("%u. %s", item->number, self->name != NULL ? self->name : self->kind);
  g_autofree char *rating = kiku_item_is_flawed (item) ? NULL : kiku_item_describe_rating (item);
  g_autofree char *menu_name = g_strdup_printf (_ ("Menu of Puzzle %u"), item->number);
  g_autoptr (GString) detail = g_string_new (self->name != NULL ? self->kind : NULL);
  g_autoptr (GString) warning = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (title);

  add_part (detail, rating);
  add_part (detail, self->progress);
  describe_warnings (item, warning);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail->str);
  gtk_label_set_text (self->warning, warning->str);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail->len > 0 || warning->len == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), warning->len > 0);
  gtk_widget_set_visible (self->tick, item->is_solved);
  gtk_check_button_set_active (self->check, item->is_selected);

  add_part (spoken, detail->str);
  add_part (spoken, warning->str);
  add_part (spoken, item->is_solved ? _ ("Solved") : NULL);
  add_part (spoken, item->is_selected ? _ ("Selected") : NULL);
  kiku_widget_set_label (GTK_WIDGET (self->menu_button), menu_name);
  if (list_row != NULL)
    kiku_widget_set_label (list_row, spoken->str);
}

static char *
find_name (const KikuDocument *document)
{
  const char *code = kiku_document_get_code (document);
  g_autoptr (KikuRecipe) recipe = code != NULL ? kiku_recipe_new_from_code (code, NULL) : NULL;
  GDate day = { 0 };

  if (kiku_document_get_title (document) == NULL && recipe != NULL &&
      kiku_recipe_get_date (recipe, &day))
    return kiku_format_day (g_date_get_julian (&day));
  return g_strdup (kiku_document_get_title (document));
}

static void
show_puzzle (KikuItemRow *self)
{
  g_autoptr (KikuDocument) document = kiku_item_to_document (self->item);
  KikuPuzzle *puzzle = kiku_document_get_puzzle (document);
  KikuGame *game = kiku_store_find_puzzle (self->store, self->item->fingerprint);

  self->kind = kiku_variety_name (kiku_variety_for_puzzle (puzzle));
  self->name = find_name (document);
  if (game != NULL && kiku_game_get_time (game) > 0 && !kiku_game_is_finished (game))
    self->progress = kiku_game_describe_progress (game);
  kiku_thumbnail_set_puzzle (self->thumbnail, puzzle);
}

void
kiku_item_row_set_item (KikuItemRow *self, KikuItem *item)
{
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_clear_pointer (&self->kind, g_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->progress, g_free);

  g_set_object (&self->item, item);
  if (item != NULL) {
    g_signal_connect_swapped (item, "changed", G_CALLBACK (refresh), self);
    show_puzzle (self);
    refresh (self);
  }
}

static void
on_forward (GtkWidget *widget, const char *action, GVariant *name)
{
  const KikuItem *item = KIKU_ITEM_ROW (widget)->item;

  if (item != NULL)
    gtk_widget_activate_action (widget, g_variant_get_string (name, NULL), "u", item->number);
}

static GdkContentProvider *
on_drag_prepare (KikuItemRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (self->thumbnail));
  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, still, 0, 0);
  return gdk_content_provider_new_typed (KIKU_TYPE_ITEM, self->item);
}

static gboolean
on_drop (KikuItemRow *self, const GValue *value)
{
  return gtk_widget_activate_action (GTK_WIDGET (self), "view.drop", "(uu)",
                                     KIKU_ITEM (g_value_get_object (value))->number,
                                     self->item->number);
}

static void
kiku_item_row_dispose (GObject *object)
{
  kiku_item_row_set_item (KIKU_ITEM_ROW (object), NULL);

  G_OBJECT_CLASS (kiku_item_row_parent_class)->dispose (object);
}

static void
kiku_item_row_class_init (KikuItemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_item_row_dispose;

  g_type_ensure (KIKU_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("collections/kiku-item-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, check);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, title);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, detail);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, warning);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, tick);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KikuItemRow, menu);
  gtk_widget_class_install_action (widget_class, "row.forward", "s", on_forward);
}

static void
kiku_item_row_init (KikuItemRow *self)
{
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  GtkDropTarget *target = gtk_drop_target_new (KIKU_TYPE_ITEM, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  kiku_menu_attach (self->menu_button, self->menu, NULL);

  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
kiku_item_row_new (KikuStore *store, GtkToggleButton *select_button)
{
  KikuItemRow *self = g_object_new (KIKU_TYPE_ITEM_ROW, NULL);

  self->store = store;
  g_object_bind_property (select_button, "active", self->check, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (select_button, "active", self->menu_button, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  return GTK_WIDGET (self);
}
