/* The keys activate "game.pad", and never take the focus from the board when clicked. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/kiku-session-words.h"
#include "ui/game/kiku-pad.h"
#include "ui/widgets/kiku-theme.h"
#include "ui/widgets/kiku-widgets.h"

typedef struct {
  GtkWidget *button;
  GtkWidget *figure;
  GtkWidget *swatch;
  GtkWidget *icon;
  GtkWidget *caption;
} Key;

struct _KikuPad {
  GtkWidget parent_instance;

  Key keys[9];
  int n_keys; /* that the tool uses */
  gboolean flat;
};

G_DEFINE_FINAL_TYPE (KikuPad, kiku_pad, GTK_TYPE_WIDGET)

static void
arrange (KikuPad *self)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  int wide_row = self->n_keys % 3 == 0 ? 3 : 2;
  int per_row = self->flat ? 9 : wide_row;

  g_object_set (grid, "row-spacing", 6, "column-spacing", self->flat ? 3 : 6, NULL);
  for (int i = 0; i < 9; i++) {
    int place = MIN (i, MAX (self->n_keys - 1, 0)); /* the grid counts a hidden key's row too */

    gtk_widget_set_visible (self->keys[i].button, i < self->n_keys);
    g_object_set (gtk_layout_manager_get_layout_child (grid, self->keys[i].button), "row",
                  place / per_row, "column", place % per_row, NULL);
  }
}

void
kiku_pad_set_flat (KikuPad *self, gboolean flat)
{
  self->flat = flat;
  arrange (self);
}

void
kiku_pad_refresh (KikuPad *self, KikuSession *session)
{
  const char *classes[] = { kiku_session_get_tool (session)->name, NULL };
  int n_keys = 0;

  if (!gtk_widget_has_css_class (GTK_WIDGET (self), classes[0]))
    gtk_widget_set_css_classes (GTK_WIDGET (self), classes);

  for (guint digit = 1; digit <= 9; digit++) {
    const Key *key = &self->keys[digit - 1];
    g_auto (KikuPadKey) looks = kiku_session_describe_key (session, digit);

    if (looks.name == NULL)
      break;

    n_keys++;
    gtk_label_set_text (GTK_LABEL (key->figure), looks.figure != NULL ? looks.figure : "");
    gtk_label_set_text (GTK_LABEL (key->caption), looks.caption);
    gtk_image_set_from_icon_name (GTK_IMAGE (key->icon), looks.icon);
    gtk_widget_set_visible (key->icon, looks.icon != NULL);
    gtk_widget_set_visible (key->swatch, looks.colour != 0);
    kiku_widget_set_tooltip (key->button, looks.icon != NULL ? looks.name : NULL);
    kiku_widget_set_css_class (key->button, "spent", looks.spent);
    kiku_widget_set_css_class (key->button, "chosen", looks.chosen);
    kiku_widget_set_label (key->button, looks.name);
    gtk_accessible_update_state (
        GTK_ACCESSIBLE (key->button), GTK_ACCESSIBLE_STATE_PRESSED,
        looks.chosen ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
  }

  if (n_keys != self->n_keys) {
    self->n_keys = n_keys;
    arrange (self);
  }
}

static void
kiku_pad_dispose (GObject *object)
{
  kiku_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (kiku_pad_parent_class)->dispose (object);
}

static void
kiku_pad_class_init (KikuPadClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kiku_pad_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pad");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
draw_swatch (GtkDrawingArea *swatch, cairo_t *cr, int width, int height, gpointer colour)
{
  GdkRGBA rgba = kiku_theme_get_swatch (GTK_WIDGET (swatch), GPOINTER_TO_UINT (colour));

  gdk_cairo_set_source_rgba (cr, &rgba);
  cairo_paint (cr);
}

/* The swatch and the icon lie over the figure, so that a key is the same size for every tool. */
static Key
key_new (guint digit)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkOverlay *face = GTK_OVERLAY (gtk_overlay_new ());
  Key key = {
    .button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, "action-target",
                            g_variant_new_int32 ((int) digit), "action-name", "game.pad", NULL),
    .figure = gtk_label_new (NULL),
    .swatch =
        g_object_new (GTK_TYPE_DRAWING_AREA, "css-name", "swatch", "overflow", GTK_OVERFLOW_HIDDEN,
                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    .icon =
        g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
    .caption = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
  };

  gtk_widget_add_css_class (key.figure, "figure");
  gtk_widget_add_css_class (key.caption, "count");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (key.swatch), draw_swatch,
                                  GUINT_TO_POINTER (digit), NULL);
  kiku_theme_watch (key.swatch);
  gtk_overlay_set_child (face, key.figure);
  gtk_overlay_add_overlay (face, key.swatch);
  gtk_overlay_add_overlay (face, key.icon);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (face));
  gtk_box_append (GTK_BOX (box), key.caption);
  return key;
}

static void
kiku_pad_init (KikuPad *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  for (guint digit = 1; digit <= 9; digit++) {
    self->keys[digit - 1] = key_new (digit);
    gtk_widget_set_parent (self->keys[digit - 1].button, widget);
  }

  /* Number pads read left to right in every language. */
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  g_object_set (gtk_widget_get_layout_manager (widget), "row-homogeneous", TRUE,
                "column-homogeneous", TRUE, NULL);
  kiku_widget_set_label (widget, _ ("Number Pad"));
  kiku_pad_set_flat (self, FALSE);
}
