/* Fills in Home's template. */

#include "ui/kiku-home-page.h"
#include "ui/kiku-widgets.h"

struct _KikuHomePage {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (KikuHomePage, kiku_home_page, GTK_TYPE_BOX)

static void
kiku_home_page_class_init (KikuHomePageClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               KIKU_RESOURCE ("kiku-home-page.ui"));
}

static void
kiku_home_page_init (KikuHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
