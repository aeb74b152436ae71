/* No toast goes while it is still sliding in, which would be a flicker and crashes libadwaita 1.2.
 * The overlay's own queue is never used: before 1.8 it crashes if a toast comes back quickly. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-toasts.h"

#define LONGEST_SLIDE (500 * G_TIME_SPAN_MILLISECOND)
#define NOTICE_SECONDS 2
#define UNDO_SECONDS 10

typedef struct {
  GPtrArray *wanted; /* of AdwToast; the last is to be shown */
  AdwToast *shown;
  gint64 first_frame;
  gboolean is_sliding;
} Place;

static void
place_free (Place *place)
{
  g_ptr_array_unref (place->wanted);
  g_clear_object (&place->shown);
  g_free (place);
}

static Place *
get_place (AdwToastOverlay *overlay)
{
  Place *place = g_object_get_data (G_OBJECT (overlay), "place");

  if (place == NULL) {
    place = g_new0 (Place, 1);
    place->wanted = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data_full (G_OBJECT (overlay), "place", place, (GDestroyNotify) place_free);
  }
  return place;
}

static AdwToast *
get_wanted (const Place *place)
{
  return place->wanted->len > 0 ? place->wanted->pdata[place->wanted->len - 1] : NULL;
}

static void move_on (AdwToastOverlay *overlay);

/* By the user, or by its timeout. The overlay does not hear of it until move_on() tells it. */
static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  g_signal_stop_emission_by_name (toast, "dismissed");
  if (get_place (overlay)->is_sliding)
    adw_toast_set_button_label (toast, NULL);
  kiku_toasts_withdraw (overlay, toast);
}

static gboolean
on_tick (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Place *place = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (place->first_frame == 0)
    place->first_frame = now;
  if (now - place->first_frame <= LONGEST_SLIDE)
    return G_SOURCE_CONTINUE;

  place->is_sliding = FALSE;
  move_on (ADW_TOAST_OVERLAY (overlay));
  return G_SOURCE_REMOVE;
}

static void
move_on (AdwToastOverlay *overlay)
{
  Place *place = get_place (overlay);
  g_autoptr (AdwToast) former = NULL;

  if (place->is_sliding || place->shown == get_wanted (place) ||
      gtk_widget_get_root (GTK_WIDGET (overlay)) == NULL)
    return;

  /* adw_toast_dismiss() would do nothing for a toast that has been dismissed once. */
  former = g_steal_pointer (&place->shown);
  if (former != NULL) {
    g_signal_handlers_disconnect_by_data (former, overlay);
    g_signal_emit_by_name (former, "dismissed");
  }
  if (!g_set_object (&place->shown, get_wanted (place)))
    return;

  place->first_frame = 0;
  place->is_sliding = TRUE;
  g_signal_connect_object (place->shown, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_DEFAULT);
  gtk_widget_add_tick_callback (GTK_WIDGET (overlay), on_tick, place, NULL);
  adw_toast_overlay_add_toast (overlay, g_object_ref (place->shown));
  kiku_compat_announce_toast (overlay, place->shown);
}

void
kiku_toasts_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  Place *place = get_place (overlay);
  AdwToast *latest = get_wanted (place);

  if (latest != NULL && adw_toast_get_button_label (latest) == NULL)
    g_ptr_array_remove (place->wanted, latest);
  g_ptr_array_add (place->wanted, toast);
  move_on (overlay);
}

void
kiku_toasts_withdraw (AdwToastOverlay *overlay, AdwToast *toast)
{
  if (toast != NULL)
    g_ptr_array_remove (get_place (overlay)->wanted, toast);
  else
    g_ptr_array_set_size (get_place (overlay)->wanted, 0);
  move_on (overlay);
}

static AdwToast *
show_text (AdwToastOverlay *overlay, const char *text, const char *button, guint seconds)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", button,
                                  "timeout", seconds, NULL);

  kiku_toasts_show (overlay, toast);
  return toast;
}

void
kiku_toasts_tell (AdwToastOverlay *overlay, const char *text)
{
  show_text (overlay, text, NULL, NOTICE_SECONDS);
}

AdwToast *
kiku_toasts_offer_undo (AdwToastOverlay *overlay, const char *text)
{
  return show_text (overlay, text, _ ("_Undo"), UNDO_SECONDS);
}
