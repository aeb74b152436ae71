/* A message's icon, text and buttons. */

#include "ui/game/kiku-message-area.h"
#include "ui/game/kiku-chain-key.h"
#include "ui/game/kiku-combinations.h"
#include "ui/game/kiku-fix-list.h"
#include "ui/learn/kiku-lesson-links.h"
#include "ui/widgets/kiku-widgets.h"

#define SPACING 6
#define SMALLEST_LIST 60

static const struct {
  const char *icon;
  const char *css_class;
} tones[] = {
  [KIKU_TONE_QUIET] = { NULL, "tone-quiet" },
  [KIKU_TONE_INFO] = { "kiku-info-symbolic", "tone-info" },
  [KIKU_TONE_HINT] = { "kiku-hint-symbolic", "tone-hint" },
  [KIKU_TONE_SUCCESS] = { "kiku-done-symbolic", "tone-success" },
  [KIKU_TONE_WARNING] = { "dialog-warning-symbolic", "tone-warning" },
  [KIKU_TONE_ERROR] = { "dialog-error-symbolic", "tone-error" },
};

struct _KikuMessageArea {
  GtkWidget parent_instance;

  GtkWidget *card;
  GtkScrolledWindow *scroller;
  GtkWidget *text;
  GtkWidget *heading;
  GtkImage *icon;
  GtkLabel *title;
  GtkWidget *pager;
  GtkLabel *page;
  GtkLabel *body;
  GtkWidget *chain_key;
  KikuLessonLinks *lessons;
  GtkWidget *button_box;
  GtkWidget *buttons[KIKU_MAX_OFFERS];
  GtkWidget *lists;
  KikuFixList *fixes;
  KikuCombinations *combinations;
  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (KikuMessageArea, kiku_message_area, GTK_TYPE_WIDGET)

/* In a narrow window it would crowd the title, and scroll away with it. */
static void
place_pager (KikuMessageArea *self)
{
  g_autoptr (GtkWidget) pager = g_object_ref (self->pager);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (pager)), pager);
  if (self->narrow)
    gtk_box_prepend (GTK_BOX (self->button_box), pager);
  else
    gtk_box_append (GTK_BOX (self->heading), pager);
}

void
kiku_message_area_set_narrow (KikuMessageArea *self, gboolean narrow)
{
  self->narrow = narrow;
  place_pager (self);
  g_object_set (self->card, "orientation",
                narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  g_object_set (self->button_box, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);

  /* Side by side, long labels may need two lines each. */
  for (guint i = 0; i < KIKU_MAX_OFFERS; i++)
    g_object_set (gtk_button_get_child (GTK_BUTTON (self->buttons[i])), "wrap", !narrow, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
}

static void
show_offers (KikuMessageArea *self, const KikuMessage *message)
{
  gtk_widget_set_visible (self->button_box, message->n_offers > 0 || message->n_pages > 1);
  kiku_widget_set_css_class (self->buttons[0], "suggested-action",
                             message->tone != KIKU_TONE_QUIET);

  for (guint i = 0; i < KIKU_MAX_OFFERS; i++) {
    gtk_widget_set_visible (self->buttons[i], i < message->n_offers);
    if (i < message->n_offers) {
      g_autofree char *action = g_strconcat ("game.", message->offers[i].command, NULL);

      gtk_button_set_label (GTK_BUTTON (self->buttons[i]), message->offers[i].label);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->buttons[i]), action);
    }
  }
}

static void
show_message (KikuMessageArea *self, const KikuMessage *message)
{
  g_autofree char *page = g_strdup_printf ("%u/%u", message->page + 1, message->n_pages);

  for (KikuTone tone = 0; tone < G_N_ELEMENTS (tones); tone++)
    kiku_widget_set_css_class (self->card, tones[tone].css_class, tone == message->tone);
  gtk_image_set_from_icon_name (self->icon, tones[message->tone].icon);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), tones[message->tone].icon != NULL);
  gtk_label_set_text (self->title, message->title);
  gtk_label_set_text (self->page, page);
  gtk_widget_set_visible (self->pager, message->n_pages > 1);
  gtk_widget_set_visible (self->chain_key, message->shows_chain);
  kiku_lesson_links_show (self->lessons, message->lessons);

  if (!g_str_equal (gtk_label_get_text (self->body), message->body)) {
    gtk_label_set_text (self->body, message->body);
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  }
  show_offers (self, message);
}

void
kiku_message_area_refresh (KikuMessageArea *self, KikuSession *session)
{
  const KikuMessage *message = kiku_session_get_message (session);
  gboolean replaced;

  show_message (self, message);
  kiku_fix_list_refresh (self->fixes, session);
  kiku_combinations_refresh (self->combinations, session);

  /* The combinations are better advice than a message with nothing to report, and where there is
   * room for only one, the fixes matter more than their introduction. */
  replaced = (message->tone == KIKU_TONE_QUIET && (message->n_offers == 0 || self->narrow) &&
              gtk_widget_get_visible (GTK_WIDGET (self->combinations))) ||
             (self->narrow && gtk_widget_get_visible (GTK_WIDGET (self->fixes)));
  gtk_widget_set_visible (self->card, !replaced);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static int
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* Returns the height that it took. */
static int
place (GtkWidget *child, int y, int width, int height)
{
  GtkAllocation allocation = { 0, y, MAX (width, measure (child, GTK_ORIENTATION_HORIZONTAL, -1)) };

  allocation.height = MAX (height, measure (child, GTK_ORIENTATION_VERTICAL, allocation.width));
  gtk_widget_size_allocate (child, &allocation, -1);
  return allocation.height;
}

static int
measure_height (GtkWidget *widget, int width)
{
  return measure (widget, GTK_ORIENTATION_VERTICAL,
                  MAX (width, measure (widget, GTK_ORIENTATION_HORIZONTAL, -1)));
}

/* With none of its text scrolled away. A scrolled window cannot tell that of wrapped text. */
static int
measure_card (KikuMessageArea *self, int width)
{
  if (!self->narrow)
    return measure_height (self->text, width) + measure_height (self->button_box, width);
  return measure_height (self->text,
                         width - measure (self->button_box, GTK_ORIENTATION_HORIZONTAL, -1));
}

/* The card comes first, and its buttons are always in sight. The lists get what is left. */
static void
kiku_message_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KikuMessageArea *self = KIKU_MESSAGE_AREA (widget);
  int y = 0;

  if (gtk_widget_get_visible (self->card)) {
    int wanted = measure_card (self, width);

    if (self->narrow && height - wanted < SMALLEST_LIST)
      wanted = height;
    y = place (self->card, 0, width, MIN (wanted, height)) + SPACING;
  }
  place (self->lists, y, width, height - y);
}

static void
kiku_message_area_dispose (GObject *object)
{
  kiku_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (kiku_message_area_parent_class)->dispose (object);
}

static void
kiku_message_area_class_init (KikuMessageAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_message_area_dispose;
  widget_class->size_allocate = kiku_message_area_size_allocate;

  g_type_ensure (KIKU_TYPE_CHAIN_KEY);
  g_type_ensure (KIKU_TYPE_COMBINATIONS);
  g_type_ensure (KIKU_TYPE_FIX_LIST);
  g_type_ensure (KIKU_TYPE_LESSON_LINKS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("game/kiku-message-area.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, scroller);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, card);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, heading);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, icon);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, text);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, lists);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, title);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, body);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, pager);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, page);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, chain_key);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, lessons);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, button_box);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, fixes);
  gtk_widget_class_bind_template_child (widget_class, KikuMessageArea, combinations);
}

static void
kiku_message_area_init (KikuMessageArea *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < KIKU_MAX_OFFERS; i++) {
    self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "label", "", "focus-on-click", FALSE, NULL);
    gtk_box_append (GTK_BOX (self->button_box), self->buttons[i]);
  }
  kiku_message_area_set_narrow (self, FALSE);
}
