/* Preloaded into a GTK program, this prints the monotonic time, in microseconds, at which its first
 * frame has been painted. */

#include <gtk/gtk.h>

static gboolean
on_painted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  return FALSE;
}

__attribute__ ((constructor)) static void
watch_frames (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, on_painted,
                              NULL, NULL);
}
