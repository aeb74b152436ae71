/* Draws the bar over and over on one line. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

#include "cli/cli-output.h"
#include "cli/cli-progress.h"

#define FIRST_DELAY (500 * G_TIME_SPAN_MILLISECOND)
#define BAR_WIDTH 30
#define ERASE_LINE "\r\033[K"

void
cli_progress_init (CliProgress *self)
{
  self->is_showing = FALSE;
  self->next_time =
      cli_is_terminal (STDERR_FILENO) ? g_get_monotonic_time () + FIRST_DELAY : G_MAXINT64;
}

gboolean
cli_progress_is_due (const CliProgress *self)
{
  return g_get_monotonic_time () >= self->next_time;
}

void
cli_progress_show (CliProgress *self, guint64 n_done, double fraction)
{
  g_autoptr (GString) text = g_string_new (ERASE_LINE);

  if (fraction >= 0) {
    g_string_append_c (text, '[');
    for (int i = 0; i < BAR_WIDTH; i++)
      g_string_append_c (text, i < (int) (fraction * BAR_WIDTH) ? '#' : '-');
    g_string_append_printf (text, "] %3d%%  ", (int) (fraction * 100));
  }
  if (n_done > 0)
    g_string_append_printf (
        text, g_dngettext (GETTEXT_PACKAGE, "%lu puzzle done", "%lu puzzles done", n_done),
        (gulong) n_done);

  g_printerr ("%s", text->str);
  self->is_showing = TRUE;
  self->next_time = g_get_monotonic_time () + FIRST_DELAY / 5;
}

void
cli_progress_hide (CliProgress *self)
{
  if (self->is_showing)
    g_printerr (ERASE_LINE);
  self->is_showing = FALSE;
}
