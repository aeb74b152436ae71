/* The ways a puzzle leaves the window: the clipboard, and exported files. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/kiku-summaries.h"
#include "ui/kiku-compat.h"
#include "ui/kiku-game-page-private.h"
#include "ui/kiku-window.h"

/* Reports the reason and returns NULL if the format cannot hold the puzzle. */
static char *
write_game (KikuGamePage *self, const char *format, gboolean with_progress)
{
  g_autoptr (KikuDocument) document =
      kiku_game_to_document (kiku_desk_get_game (self->desk), with_progress);
  g_autoptr (GError) error = NULL;
  char *text = kiku_document_write (document, format, &error);

  if (text == NULL)
    kiku_desk_say (self->desk, KIKU_TONE_WARNING, _ ("Not in This Format"), "%s", error->message);
  return text;
}

/* Takes over @text, which may be NULL. */
static void
copy (KikuGamePage *self, char *text, const char *notice)
{
  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), g_strchomp (text));
  kiku_window_notify (GTK_WIDGET (self), notice);
  g_free (text);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuGamePage *self = data;
  gboolean has_cages =
      kiku_puzzle_get_n_cages (kiku_game_get_puzzle (kiku_desk_get_game (self->desk))) > 0;

  copy (self, write_game (self, has_cages ? "json" : "line", FALSE), _ ("Puzzle copied"));
}

static void
on_copy_grid (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, write_game (self, "grid", FALSE), _ ("Grid copied"));
}

static void
on_copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, g_strdup (kiku_game_get_code (kiku_desk_get_game (KIKU_GAME_PAGE (self)->desk))),
        _ ("Code copied"));
}

static void
on_copy_link (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, write_game (self, "link", FALSE), _ ("Link copied"));
}

static void
on_copy_progress (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, write_game (self, "link", TRUE), _ ("Link copied"));
}

static void
on_copy_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, kiku_game_share_result (kiku_desk_get_game (KIKU_GAME_PAGE (self)->desk)),
        _ ("Result copied"));
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (KikuGamePage) self = data;
  g_autoptr (GError) error = NULL;
  gboolean written = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  g_application_release (g_application_get_default ());
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (written)
    kiku_window_notify (GTK_WIDGET (self), _ ("Puzzle exported"));
  else
    kiku_compat_alert (GTK_WIDGET (self), _ ("Could Not Export"), error->message);
}

static void
on_export_file_chosen (GtkWidget *self, GFile *file, gpointer text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_written, g_object_ref (self));
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KikuGamePage *self = data;
  const char *format = g_variant_get_string (parameter, NULL);
  char *text = write_game (self, format, TRUE);
  g_autofree char *name = NULL;

  if (text == NULL)
    return;

  name = g_strdup_printf ("%s.%s",
                          kiku_kind_get_name (kiku_game_get_kind (kiku_desk_get_game (self->desk))),
                          kiku_format_get_extension (format));
  kiku_compat_choose_file (GTK_WIDGET (self), _ ("Export Puzzle"), name, on_export_file_chosen,
                           text, g_free);
}

void
kiku_game_page_add_sharing (KikuGamePage *self)
{
  static const GActionEntry entries[] = {
    { "copy", on_copy },
    { "copy-grid", on_copy_grid },
    { "copy-code", on_copy_code },
    { "copy-link", on_copy_link },
    { "copy-progress", on_copy_progress },
    { "copy-result", on_copy_result },
    { "export", on_export, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  self->export_kind = KIKU_N_KINDS;
}

void
kiku_game_page_refresh_sharing (KikuGamePage *self)
{
  KikuPuzzle *puzzle = kiku_game_get_puzzle (kiku_desk_get_game (self->desk));
  g_auto (GStrv) formats = NULL;

  kiku_game_page_enable (self, "copy-code",
                         kiku_game_get_code (kiku_desk_get_game (self->desk)) != NULL);
  if (kiku_puzzle_get_kind (puzzle) == self->export_kind)
    return;

  self->export_kind = kiku_puzzle_get_kind (puzzle);
  kiku_game_page_enable (self, "copy-grid", kiku_format_can_hold ("grid", puzzle, NULL));

  formats = kiku_format_list_ids ();
  g_menu_remove_all (self->export_menu);
  for (guint i = 0; formats[i] != NULL; i++) {
    g_autofree char *action = g_strconcat ("game.export::", formats[i], NULL);
    /* Translators: the name of a file format, as a menu item that opens a dialog */
    g_autofree char *label = g_strdup_printf (_ ("%s…"), kiku_format_get_name (formats[i]));

    if (kiku_format_can_hold (formats[i], puzzle, NULL))
      g_menu_append (self->export_menu, label, action);
  }
}
