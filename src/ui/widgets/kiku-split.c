/* The wide and the narrow layout. */

#include "ui/widgets/kiku-split.h"
#include "ui/widgets/kiku-widgets.h"

#define MIN_BOARD 200
#define MIN_PANEL_WIDTH 300
#define MAX_PANEL_WIDTH 420
#define USUAL_PANEL_HEIGHT 215
#define ROOMY_PANEL_HEIGHT 570
#define MIN_WIDE_WIDTH (MIN_PANEL_WIDTH + 300)

struct _KikuSplit {
  GtkWidget parent_instance;

  gboolean narrow;
  gboolean cramped;
};

static guint rearranged_signal;

G_DEFINE_FINAL_TYPE (KikuSplit, kiku_split, GTK_TYPE_WIDGET)

static int
measure_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
kiku_split_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  *minimum = measure_minimum (gtk_widget_get_last_child (widget), orientation, -1);
  if (KIKU_SPLIT (widget)->narrow && orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += MIN_BOARD;
  *natural = *minimum;
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkAllocation allocation = {
    x, y, MAX (width, measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1))
  };

  allocation.height =
      MAX (height, measure_minimum (child, GTK_ORIENTATION_VERTICAL, allocation.width));
  gtk_widget_size_allocate (child, &allocation, -1);
}

static void
arrange (KikuSplit *self, int width, int height)
{
  gboolean narrow = width < MIN_WIDE_WIDTH || MIN (width, height - USUAL_PANEL_HEIGHT) >
                                                  MIN (width - MIN_PANEL_WIDTH, height);
  gboolean cramped = narrow || height < ROOMY_PANEL_HEIGHT;

  if (narrow == self->narrow && cramped == self->cramped)
    return;

  self->narrow = narrow;
  self->cramped = cramped;
  kiku_widget_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  kiku_widget_set_css_class (GTK_WIDGET (self), "cramped", cramped);
  g_signal_emit (self, rearranged_signal, 0);
}

static void
kiku_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KikuSplit *self = KIKU_SPLIT (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);

  arrange (self, width, height);
  if (self->narrow) {
    int room = height - measure_minimum (panel, GTK_ORIENTATION_VERTICAL, -1);
    int side = gtk_widget_get_vexpand (board) ? room : MIN (width, room);

    place (board, 0, 0, width, side);
    place (panel, 0, side, width, height - side);
  } else {
    gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
    int wanted = CLAMP (width - height, MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);
    int beside = MAX (wanted, measure_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1));

    place (board, mirrored ? beside : 0, 0, width - beside, height);
    place (panel, mirrored ? 0 : width - beside, 0, beside, height);
  }
}

static void
kiku_split_dispose (GObject *object)
{
  kiku_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (kiku_split_parent_class)->dispose (object);
}

static void
kiku_split_class_init (KikuSplitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_split_dispose;
  widget_class->measure = kiku_split_measure;
  widget_class->size_allocate = kiku_split_size_allocate;

  rearranged_signal = g_signal_new ("rearranged", KIKU_TYPE_SPLIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
kiku_split_init (KikuSplit *self)
{
}

gboolean
kiku_split_is_narrow (KikuSplit *self)
{
  return self->narrow;
}

gboolean
kiku_split_is_cramped (KikuSplit *self)
{
  return self->cramped;
}
