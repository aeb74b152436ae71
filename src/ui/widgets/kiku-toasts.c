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
  AdwToast *shown;
  AdwToast *next;
  gint64 first_frame;
  gboolean is_sliding;
  gboolean must_go;
} Place;

static void
place_free (Place *place)
{
  g_clear_object (&place->shown);
  g_clear_object (&place->next);
  g_free (place);
}

static Place *
get_place (AdwToastOverlay *overlay)
{
  if (g_object_get_data (G_OBJECT (overlay), "place") == NULL)
    g_object_set_data_full (G_OBJECT (overlay), "place", g_new0 (Place, 1),
                            (GDestroyNotify) place_free);
  return g_object_get_data (G_OBJECT (overlay), "place");
}

static void
on_dismissed (AdwToast *toast, AdwToastOverlay *overlay)
{
  Place *place = get_place (overlay);

  if (place->is_sliding) {
    place->must_go = TRUE;
    adw_toast_set_button_label (toast, NULL);
    g_signal_stop_emission_by_name (toast, "dismissed");
  } else if (toast == place->shown) {
    g_clear_object (&place->shown);
  }
}

static gboolean on_tick (GtkWidget *overlay, GdkFrameClock *clock, gpointer data);

static void
move_on (AdwToastOverlay *overlay)
{
  Place *place = get_place (overlay);

  /* adw_toast_dismiss() would do nothing for a toast that has been held back once. */
  if (place->shown != NULL && place->must_go)
    g_signal_emit_by_name (place->shown, "dismissed");
  if (place->shown != NULL || place->next == NULL)
    return;

  *place = (Place){ .shown = place->next, .is_sliding = TRUE };
  g_signal_connect_object (place->shown, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_DEFAULT);
  gtk_widget_add_tick_callback (GTK_WIDGET (overlay), on_tick, place, NULL);
  adw_toast_overlay_add_toast (overlay, g_object_ref (place->shown));
  kiku_compat_announce_toast (overlay, place->shown);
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

void
kiku_toasts_show (AdwToastOverlay *overlay, AdwToast *toast)
{
  Place *place = get_place (overlay);

  g_clear_object (&place->next);
  place->next = toast;
  place->must_go = TRUE;
  move_on (overlay);
}

void
kiku_toasts_withdraw (AdwToastOverlay *overlay, AdwToast *toast)
{
  Place *place = get_place (overlay);

  if (toast == NULL || toast == (place->next != NULL ? place->next : place->shown))
    kiku_toasts_show (overlay, NULL);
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
