/* Everything that depends on the version of GTK or libadwaita. The floor is GTK 4.8 with
 * libadwaita 1.2; newer ones get their own dialogs and announcements. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows @content under a header bar, in a dialog over the window of @parent. */
void kiku_compat_present_dialog (GtkWidget *parent,
                                 GtkWidget *content,
                                 const char *title,
                                 int width,
                                 int height);
void kiku_compat_close_dialog (GtkWidget *content);

/* The properties are those that AdwAboutWindow and AdwAboutDialog share. */
void kiku_compat_present_about (GtkWidget *parent,
                                const char *first_property,
                                ...) G_GNUC_NULL_TERMINATED;

/* Shows plain text with a Close button. */
void kiku_compat_alert (GtkWidget *parent, const char *heading, const char *body);

/* The same with Cancel, and a destructive button that calls @confirmed. */
void kiku_compat_confirm (GtkWidget *parent,
                          const char *heading,
                          const char *body,
                          const char *button,
                          void (*confirmed) (GtkWidget *parent));

/* Asks for a file to open or, given a @name to suggest, one to save. @chosen is called only if the
 * user picks one, and for saving only with a local path. @data is freed either way. A sandbox
 * grants exactly the chosen name, so nothing may be added to it, and several files need a folder.
 */
typedef void (*KikuFileFunc) (GtkWidget *parent, GFile *file, gpointer data);
void kiku_compat_choose_file (GtkWidget *parent,
                              const char *title,
                              const char *name,
                              KikuFileFunc chosen,
                              gpointer data,
                              GDestroyNotify free_data);
void kiku_compat_choose_folder (GtkWidget *parent,
                                const char *title,
                                KikuFileFunc chosen,
                                gpointer data,
                                GDestroyNotify free_data);

/* Has a screen reader say @text. */
void kiku_compat_announce (GtkWidget *widget, const char *text);

/* The same for the title of a toast that has just been shown, unless libadwaita does it. */
void kiku_compat_announce_toast (AdwToastOverlay *overlay, AdwToast *toast);

/* Whether the window is minimised, or otherwise known to be hidden. */
gboolean kiku_compat_is_out_of_sight (GtkWindow *window);

/* Device pixels for each logical one. */
double kiku_compat_get_scale (GtkWidget *widget);

G_END_DECLS
