/* Each slow spell has its own toast, which goes when the job ends. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/widgets/kiku-toasts.h"
#include "ui/window/kiku-busy-toast.h"

static void
on_job_ended (KikuJob *job, GParamSpec *pspec, AdwToast *toast)
{
  g_signal_handlers_disconnect_by_data (job, toast);
  kiku_toasts_withdraw (g_object_get_data (G_OBJECT (toast), "overlay"), toast);
}

static void
on_slow_changed (KikuJob *job, GParamSpec *pspec, AdwToastOverlay *overlay)
{
  GtkWidget *title;
  AdwToast *toast;

  if (!kiku_job_is_slow (job))
    return;

  title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  gtk_box_append (GTK_BOX (title), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (GTK_BOX (title),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Getting the puzzle ready…"),
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, "button-label", _ ("Stop"),
                        "timeout", 0, NULL);
  g_object_set_data (G_OBJECT (toast), "overlay", overlay);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (kiku_job_stop), job,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (job, "notify::slow", G_CALLBACK (on_job_ended), toast,
                           G_CONNECT_DEFAULT);
  kiku_toasts_show (overlay, toast);
}

void
kiku_busy_toast_watch (AdwToastOverlay *toasts, KikuJob *job)
{
  g_signal_connect_object (job, "notify::slow", G_CALLBACK (on_slow_changed), toasts,
                           G_CONNECT_DEFAULT);
}
