/* Its controls activate the "game.…" actions, and never take the focus from the board. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/session/kiku-session-words.h"
#include "model/session/tools/kiku-tools.h"
#include "ui/board/kiku-board-map.h"
#include "ui/game/kiku-cage-bar.h"
#include "ui/game/kiku-filter-button.h"
#include "ui/game/kiku-grid-menu.h"
#include "ui/game/kiku-message-area.h"
#include "ui/game/kiku-pad.h"
#include "ui/game/kiku-panel.h"
#include "ui/making/kiku-make-menu.h"
#include "ui/widgets/kiku-menu.h"
#include "ui/widgets/kiku-stack.h"
#include "ui/widgets/kiku-widgets.h"

struct _KikuPanel {
  GtkBox parent_instance;

  GtkWidget *status_line;
  GtkWidget *status_box;
  GtkLabel *status;
  GtkLabel *counts;
  GtkWidget *busy;
  GtkWidget *restore_button;
  GtkMenuButton *zoom_button;
  GMenuModel *zoom_menu;
  GMenu *grid_menu;
  const KikuShape *grid_menu_shape;
  GtkWidget *tool_buttons;
  KikuStack *input;
  KikuPad *pad;
  KikuCageBar *cage_bar; /* NULL until there has been an editor */
  GtkWidget *commands;
  GtkWidget *fill_button;
  GtkMenuButton *filter_button;
  GtkMenuButton *rules_button;
  GMenuModel *rules_menu;
  GtkMenuButton *make_button;
  GtkWidget *solve_buttons;
  GtkWidget *step_button;
  GtkWidget *help_buttons;
  GtkMenuButton *more_button;
  GMenuModel *more_menu;
  KikuMessageArea *message_area;

  gboolean narrow;
  gboolean is_hinting;
};

G_DEFINE_FINAL_TYPE (KikuPanel, kiku_panel, GTK_TYPE_BOX)

/* One tool alone is no choice. */
static void
refresh_tool_buttons (KikuPanel *self, KikuSession *session)
{
  KikuGame *game = kiku_session_get_game (session);
  GtkWidget *button = gtk_widget_get_first_child (self->tool_buttons);
  guint count = 0;

  for (guint i = 0; kiku_tools[i] != NULL; i++, button = gtk_widget_get_next_sibling (button)) {
    const KikuTool *tool = kiku_tools[i];
    gboolean is_listed = tool->fits (game) && (tool->is_listed == NULL || tool->is_listed (game));

    gtk_widget_set_visible (button, is_listed || tool == kiku_session_get_tool (session));
    count += gtk_widget_get_visible (button);
  }
  gtk_widget_set_visible (self->tool_buttons, count > 1);
}

/* The cage bar has its room before it is shown, so that choosing its tool never moves the board. */
static void
refresh_input (KikuPanel *self, KikuSession *session)
{
  gboolean drawing = kiku_session_get_tool (session) == &kiku_cages_tool;

  if (self->cage_bar == NULL && kiku_session_is_editing (session)) {
    self->cage_bar = g_object_new (KIKU_TYPE_CAGE_BAR, NULL);
    kiku_stack_show (self->input, self->cage_bar);
  }
  kiku_stack_show (self->input, drawing ? GTK_WIDGET (self->cage_bar) : GTK_WIDGET (self->pad));
  kiku_pad_refresh (self->pad, session);
  if (self->cage_bar != NULL)
    kiku_cage_bar_refresh (self->cage_bar, session);
}

/* In a narrow window the status line lies next to the message, so that a hint can have its room and
 * nothing else moves. It stays while it has a button. */
static void
share_out_room (KikuPanel *self)
{
  gboolean gives_way = self->narrow && self->is_hinting && !gtk_widget_get_visible (self->busy) &&
                       !gtk_widget_get_visible (self->restore_button) &&
                       !gtk_widget_get_visible (GTK_WIDGET (self->zoom_button));

  gtk_widget_set_visible (self->status_line, !gives_way);
  kiku_widget_set_css_class (GTK_WIDGET (self->message_area), "tall", gives_way);
}

void
kiku_panel_refresh (KikuPanel *self, KikuSession *session)
{
  KikuGame *game = kiku_session_get_game (session);
  gboolean editing = kiku_session_is_editing (session);
  g_autofree char *status = kiku_session_describe_status (session);
  g_autofree char *counts = kiku_session_describe_counts (session);

  gtk_label_set_text (self->status, status);
  gtk_label_set_text (self->counts, counts);
  gtk_widget_set_visible (self->busy, kiku_session_is_slow (session));
  gtk_widget_set_visible (GTK_WIDGET (self->zoom_button),
                          kiku_shape_get_n_grids (kiku_game_get_shape (game)) > 1);
  refresh_tool_buttons (self, session);
  gtk_widget_set_visible (self->fill_button, !editing);
  gtk_widget_set_visible (GTK_WIDGET (self->filter_button), !editing);
  gtk_widget_set_visible (GTK_WIDGET (self->rules_button), editing);
  gtk_widget_set_visible (self->help_buttons, !editing);
  gtk_widget_set_visible (self->solve_buttons, editing);
  gtk_widget_set_child_visible (GTK_WIDGET (self->message_area), !kiku_session_is_paused (session));

  if (self->grid_menu_shape != kiku_session_get_shape (session)) {
    self->grid_menu_shape = kiku_session_get_shape (session);
    kiku_grid_menu_fill (self->grid_menu, self->grid_menu_shape);
  }
  refresh_input (self, session);
  kiku_filter_button_refresh (self->filter_button, session);
  kiku_message_area_refresh (self->message_area, session);
  self->is_hinting = kiku_session_get_message (session)->tone == KIKU_TONE_HINT &&
                     !kiku_session_is_paused (session);
  share_out_room (self);
}

void
kiku_panel_arrange (KikuPanel *self, gboolean narrow, gboolean cramped)
{
  GtkOrientation orientation = narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  self->narrow = narrow;
  gtk_box_reorder_child_after (GTK_BOX (self), self->status_line, narrow ? self->commands : NULL);
  share_out_room (self);
  g_object_set (self->status_box, "orientation", orientation, NULL);
  g_object_set (self->commands, "orientation", orientation, NULL);
  if (narrow) {
    gtk_button_set_icon_name (GTK_BUTTON (self->fill_button), "kiku-fill-symbolic");
    gtk_menu_button_set_icon_name (self->make_button, "kiku-make-symbolic");
  } else {
    gtk_button_set_label (GTK_BUTTON (self->fill_button), _ ("Fill Notes"));
    kiku_button_allow_shrinking (self->fill_button);
    gtk_menu_button_set_label (self->make_button, _ ("_Make"));
  }
  kiku_widget_set_label (self->fill_button, _ ("Fill Notes"));
  gtk_widget_set_visible (self->step_button, !narrow); /* it is in the menu too */
  kiku_stack_set_homogeneous (self->input, narrow);
  kiku_pad_set_flat (self->pad, cramped);
  kiku_message_area_set_narrow (self->message_area, narrow);
}

void
kiku_panel_set_full_screen (KikuPanel *self, gboolean full_screen)
{
  gtk_widget_set_visible (self->restore_button, full_screen);
  share_out_room (self);
}

void
kiku_panel_attach (KikuPanel *self, KikuBoardView *board, KikuSession *session)
{
  gtk_menu_button_set_child (self->zoom_button, kiku_board_map_new (board, session));
  kiku_menu_attach (self->zoom_button, self->zoom_menu, GTK_WIDGET (board));
  kiku_menu_attach (self->rules_button, self->rules_menu, GTK_WIDGET (board));
  kiku_menu_attach (self->more_button, self->more_menu, GTK_WIDGET (board));
  kiku_make_menu_attach (self->make_button, session, GTK_WIDGET (board));
  kiku_filter_button_attach (self->filter_button, session, GTK_WIDGET (board));
}

static void
kiku_panel_class_init (KikuPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KIKU_TYPE_MESSAGE_AREA);
  g_type_ensure (KIKU_TYPE_PAD);
  g_type_ensure (KIKU_TYPE_STACK);

  gtk_widget_class_set_template_from_resource (widget_class, KIKU_RESOURCE ("game/kiku-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, status_line);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, status_box);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, status);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, busy);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, restore_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, zoom_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, grid_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, rules_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, rules_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, tool_buttons);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, input);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, pad);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, commands);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, fill_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, filter_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, make_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, solve_buttons);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, step_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, help_buttons);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, more_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, more_menu);
  gtk_widget_class_bind_template_child (widget_class, KikuPanel, message_area);
}

static GtkWidget *
tool_button_new (const KikuTool *tool)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "label", tool->label != NULL ? _ (tool->label) : _ (tool->title),
      "hexpand", TRUE, "focus-on-click", FALSE, "action-target", g_variant_new_string (tool->name),
      "action-name", "game.tool", NULL);

  kiku_widget_set_label (button, _ (tool->title));
  if (tool->label != NULL)
    gtk_widget_set_tooltip_text (button, _ (tool->title));
  return button;
}

static void
allow_buttons_to_shrink (GtkWidget *box)
{
  for (GtkWidget *button = gtk_widget_get_first_child (box); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    kiku_button_allow_shrinking (button);
}

static void
kiku_panel_init (KikuPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; kiku_tools[i] != NULL; i++)
    gtk_box_append (GTK_BOX (self->tool_buttons), tool_button_new (kiku_tools[i]));
  allow_buttons_to_shrink (self->tool_buttons);
  allow_buttons_to_shrink (self->solve_buttons);
  allow_buttons_to_shrink (self->help_buttons);
  kiku_panel_arrange (self, FALSE, FALSE);
}
