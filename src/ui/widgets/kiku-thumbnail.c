/* Draws a board with the same painter as the big one. */

#include "ui/widgets/kiku-thumbnail.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-theme.h"

struct _KikuThumbnail {
  GtkWidget parent_instance;

  KikuBoard board;
};

G_DEFINE_FINAL_TYPE (KikuThumbnail, kiku_thumbnail, GTK_TYPE_WIDGET)

static void
kiku_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KikuThumbnail *self = KIKU_THUMBNAIL (widget);
  cairo_rectangle_t area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  KikuLayout layout;
  KikuScene scene;

  if (self->board.puzzle == NULL)
    return;

  layout = kiku_layout_fit (kiku_puzzle_peek_shape (self->board.puzzle), area,
                            1 / kiku_compat_get_scale (widget), FALSE);
  kiku_board_to_scene (&self->board, &scene);
  scene.tint_cages = TRUE;
  kiku_theme_snapshot_board (widget, snapshot, &scene, &layout);
}

static void
kiku_thumbnail_finalize (GObject *object)
{
  kiku_board_clear (&KIKU_THUMBNAIL (object)->board);

  G_OBJECT_CLASS (kiku_thumbnail_parent_class)->finalize (object);
}

static void
kiku_thumbnail_class_init (KikuThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = kiku_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
kiku_thumbnail_init (KikuThumbnail *self)
{
  kiku_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
kiku_thumbnail_new (int size)
{
  return g_object_new (KIKU_TYPE_THUMBNAIL, "width-request", size, "height-request", size, NULL);
}

void
kiku_thumbnail_set_board (KikuThumbnail *self, const KikuBoard *board)
{
  kiku_board_clear (&self->board);
  self->board = kiku_board_copy (board);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
kiku_thumbnail_set_puzzle (KikuThumbnail *self, KikuPuzzle *puzzle)
{
  g_auto (KikuBoard) board = kiku_board_new (puzzle);

  kiku_thumbnail_set_board (self, &board);
}
