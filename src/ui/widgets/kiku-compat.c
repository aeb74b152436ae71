/* The only file with version checks. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/widgets/kiku-compat.h"

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance

static void
present (gpointer dialog, GtkWidget *parent)
{
  adw_dialog_present (dialog, parent);
}

void
kiku_compat_present_dialog (GtkWidget *parent,
                            GtkWidget *content,
                            const char *title,
                            int width,
                            int height)
{
  AdwToolbarView *view = g_object_new (ADW_TYPE_TOOLBAR_VIEW, "content", content, NULL);

  adw_toolbar_view_add_top_bar (view, adw_header_bar_new ());
  present (g_object_new (ADW_TYPE_DIALOG, "child", view, "title", title, "content-width", width,
                         "content-height", height, NULL),
           parent);
}

void
kiku_compat_close_dialog (GtkWidget *content)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG)));
}

#else

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance

static void
present (gpointer dialog, GtkWidget *parent)
{
  g_object_set (dialog, "transient-for", get_window (parent), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  gtk_window_present (dialog);
}

/* Until its first frame, a window has only the size that it will ask for. */
static GtkRequisition
measure_window (GtkWindow *window)
{
  GtkRequisition size = { gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)) };

  if (gtk_window_get_transient_for (window) != NULL)
    return measure_window (gtk_window_get_transient_for (window));
  if (size.width == 0)
    gtk_window_get_default_size (window, &size.width, &size.height);
  return size;
}

void
kiku_compat_present_dialog (GtkWidget *parent,
                            GtkWidget *content,
                            const char *title,
                            int width,
                            int height)
{
  GtkRequisition room = measure_window (get_window (parent));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "content", box, "title", title,
                                    "default-width", CLAMP (room.width, 360, width),
                                    "default-height", MIN (MAX (room.height, 300), height), NULL);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  present (dialog, parent);
}

void
kiku_compat_close_dialog (GtkWidget *content)
{
  gtk_window_close (get_window (content));
}

#endif

void
kiku_compat_present_about (GtkWidget *parent, const char *first_property, ...)
{
  va_list args;

  va_start (args, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, args), parent);
  va_end (args);
}

static gpointer
alert_new (const char *heading, const char *body, const char *close_label)
{
  gpointer alert = g_object_new (ALERT_TYPE, "heading", heading, "body", body, "default-response",
                                 "close", NULL);

  alert_add_response (alert, "close", close_label);
  return alert;
}

void
kiku_compat_alert (GtkWidget *parent, const char *heading, const char *body)
{
  present (alert_new (heading, body, _ ("_Close")), parent);
}

void
kiku_compat_confirm (GtkWidget *parent,
                     const char *heading,
                     const char *body,
                     const char *button,
                     void (*confirmed) (GtkWidget *parent))
{
  gpointer alert = alert_new (heading, body, _ ("_Cancel"));

  alert_add_response (alert, "confirm", button);
  alert_set_response_appearance (alert, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (alert, "response::confirm", G_CALLBACK (confirmed), parent,
                           G_CONNECT_SWAPPED);
  present (alert, parent);
}

typedef struct {
  GtkWidget *parent;
  KikuFileFunc chosen;
  gpointer data;
  GDestroyNotify free_data;
  GtkFileChooserAction action;
} FileRequest;

static void
finish_file_request (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_root (request->parent) != NULL) {
    if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN || g_file_peek_path (file) != NULL)
      request->chosen (request->parent, file, request->data);
    else
      kiku_compat_alert (request->parent, _ ("Could Not Choose a File"),
                         _ ("Choose a folder on this computer."));
  }
  if (request->free_data != NULL)
    request->free_data (request->data);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  FileRequest *request = data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GError) error = NULL;

  if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    file = gtk_file_dialog_open_finish (dialog, result, &error);
  else if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    file = gtk_file_dialog_save_finish (dialog, result, &error);
  else
    file = gtk_file_dialog_select_folder_finish (dialog, result, &error);

  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED) &&
      gtk_widget_get_root (request->parent) != NULL)
    kiku_compat_alert (request->parent, _ ("Could Not Choose a File"), error->message);
  finish_file_request (request, file);
}

static void
start_file_request (FileRequest *request, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  GtkWindow *window = get_window (request->parent);

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, request);
  else if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_dialog_save (dialog, window, NULL, on_file_chosen, request);
  else
    gtk_file_dialog_select_folder (dialog, window, NULL, on_file_chosen, request);
}

#else

static void
on_file_chosen (GtkFileChooser *chooser, int response, FileRequest *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_file_request (request, file);
  g_object_unref (chooser);
}

static void
start_file_request (FileRequest *request, const char *title, const char *name)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, get_window (request->parent),
                                                               request->action, NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
kiku_compat_choose_file (GtkWidget *parent,
                         const char *title,
                         const char *name,
                         KikuFileFunc chosen,
                         gpointer data,
                         GDestroyNotify free_data)
{
  FileRequest request = { g_object_ref (parent), chosen, data, free_data,
                          name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                       : GTK_FILE_CHOOSER_ACTION_OPEN };

  start_file_request (g_memdup2 (&request, sizeof request), title, name);
}

void
kiku_compat_choose_folder (GtkWidget *parent,
                           const char *title,
                           KikuFileFunc chosen,
                           gpointer data,
                           GDestroyNotify free_data)
{
  FileRequest request = { g_object_ref (parent), chosen, data, free_data,
                          GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER };

  start_file_request (g_memdup2 (&request, sizeof request), title, NULL);
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
kiku_compat_announce (GtkWidget *widget, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

#define ANNOUNCEMENT_DELAY_MS 200

/* Orca ignores status labels here, but speaks when the focused widget's description changes. The
 * description goes when the focus does, or it would be read again on every return. */
static void
on_focus_left (GtkWidget *widget)
{
  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_signal_handlers_disconnect_by_func (widget, on_focus_left, NULL);
}

typedef struct {
  GWeakRef window; /* a dialog that is kept alive past its parent crashes GTK */
  char *text;
} Announcement;

static void
describe_focus (gpointer data)
{
  static gboolean padded; /* a no-break space every other time makes a repeated text a change */
  g_autofree Announcement *announcement = data;
  g_autoptr (GtkWindow) window = g_weak_ref_get (&announcement->window);
  g_autofree char *text = announcement->text;
  g_autofree char *description = g_strconcat (text, padded ? "\u00a0" : "", NULL);
  GtkWidget *focus = window != NULL ? gtk_window_get_focus (window) : NULL;

  g_weak_ref_clear (&announcement->window);
  if (focus == NULL)
    return;

  padded = !padded;
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_signal_handlers_disconnect_by_func (focus, on_focus_left, NULL);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (on_focus_left), NULL);
}

/* Orca says a description twice if it is there when the focus arrives, so this one comes later. */
void
kiku_compat_announce (GtkWidget *widget, const char *text)
{
  Announcement *announcement = g_new0 (Announcement, 1);

  g_weak_ref_init (&announcement->window, get_window (widget));
  announcement->text = g_strdup (text);
  g_timeout_add_once (ANNOUNCEMENT_DELAY_MS, describe_focus, announcement);
}

#endif

void
kiku_compat_announce_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
#if !ADW_CHECK_VERSION(1, 6, 0)
  const char *markup = adw_toast_get_title (toast);
  g_autofree char *text = NULL;

  if (markup != NULL && pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL))
    kiku_compat_announce (GTK_WIDGET (overlay), text);
#endif
}

gboolean
kiku_compat_is_out_of_sight (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED; /* all that Wayland tells of a minimised window */
#endif
  return surface == NULL || (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & hidden) != 0;
}

double
kiku_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif
  return gtk_widget_get_scale_factor (widget);
}
