/* The signs are the painter's own, each beside a word. They wrap, since a word that is cut short
 * explains nothing. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/game/kiku-chain-key.h"
#include "ui/widgets/kiku-theme.h"

#define HEIGHT 13

struct _KikuChainKey {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (KikuChainKey, kiku_chain_key, GTK_TYPE_BOX)

static void
draw_sign (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sign)
{
  KikuPalette palette = kiku_theme_get_palette (GTK_WIDGET (area));

  kiku_paint_chain_sign (cr, GPOINTER_TO_UINT (sign), &palette, height);
}

static void
add_sign (GtkFlowBox *flow, KikuChainSign sign, const char *meaning)
{
  GtkBox *pair = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                    (sign == KIKU_SIGN_START ? 1 : 3) * HEIGHT, "content-height", HEIGHT, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_sign, GUINT_TO_POINTER (sign),
                                  NULL);
  kiku_theme_watch (area);
  gtk_box_append (pair, area);
  gtk_box_append (pair, gtk_label_new (meaning));
  gtk_flow_box_append (flow, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", pair,
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
}

static void
kiku_chain_key_class_init (KikuChainKeyClass *klass)
{
}

static void
kiku_chain_key_init (KikuChainKey *self)
{
  GtkFlowBox *flow =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                    "max-children-per-line", 3, "column-spacing", 9, "can-focus", FALSE,
                    "can-target", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (flow));
  gtk_widget_add_css_class (GTK_WIDGET (self), "chain-key");
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  add_sign (flow, KIKU_SIGN_START, C_ ("a chain’s note", "Start"));
  add_sign (flow, KIKU_SIGN_TRUE, C_ ("a chain’s note", "True"));
  add_sign (flow, KIKU_SIGN_FALSE, C_ ("a chain’s note", "False"));
}
