/* A child that is not shown stays "visible", and so is measured, only in a homogeneous stack. */

#include "ui/widgets/kiku-stack.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuStack {
  GtkWidget parent_instance;

  GtkWidget *shown;
  gboolean homogeneous;
};

G_DEFINE_FINAL_TYPE (KikuStack, kiku_stack, GTK_TYPE_WIDGET)

static void
update_children (KikuStack *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    gtk_widget_set_visible (child, child == self->shown || self->homogeneous);
    gtk_widget_set_child_visible (child, child == self->shown);
    gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 child != self->shown, -1);
  }
}

GtkWidget *
kiku_stack_get_shown (KikuStack *self)
{
  return self->shown;
}

/* GTK 4.8 may leak a child that is hidden with the focus in it, whose timers then outlive the
 * window. */
static void
drop_focus (KikuStack *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_root_set_focus (root, NULL);
}

void
kiku_stack_show (KikuStack *self, gpointer child)
{
  if (child == self->shown)
    return;

  drop_focus (self);
  if (gtk_widget_get_parent (child) == NULL)
    gtk_widget_set_parent (child, GTK_WIDGET (self));
  self->shown = child;
  update_children (self);
}

void
kiku_stack_set_homogeneous (KikuStack *self, gboolean homogeneous)
{
  self->homogeneous = homogeneous;
  update_children (self);
}

static void
kiku_stack_dispose (GObject *object)
{
  KIKU_STACK (object)->shown = NULL;
  kiku_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (kiku_stack_parent_class)->dispose (object);
}

static void
kiku_stack_class_init (KikuStackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kiku_stack_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
kiku_stack_init (KikuStack *self)
{
}
