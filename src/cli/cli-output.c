/* Writes results, checking every write. What is meant for a file is kept in memory until the end:
 * the stream of g_file_replace() would empty a file with hard links before it had been read. */

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "cli/cli-output.h"
#include "cli/cli-signals.h"
#include "render/kiku-replace-file.h"

struct _CliOutput {
  int fd;
  char *name;
  GString *contents; /* NULL unless a file is to be replaced */
  GError *error;     /* the first */
};

void
cli_append_plainly (GString *text, const char *raw)
{
  g_autofree char *valid = g_utf8_make_valid (raw, -1);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (text,
                             g_unichar_iscntrl (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p));
}

void
cli_append_complaint (GString *text, const char *subject, const char *message)
{
  g_string_append (text, CLI_NAME ": ");
  if (subject != NULL) {
    cli_append_plainly (text, subject);
    g_string_append (text, ": ");
  }
  cli_append_plainly (text, message);
  g_string_append_c (text, '\n');
}

void
cli_complain (const char *subject, const char *message)
{
  g_autoptr (GString) text = g_string_new (NULL);

  cli_append_complaint (text, subject, message);
  g_printerr ("%s", text->str);
}

gboolean
cli_is_terminal (int fd)
{
  return isatty (fd) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

static gboolean
check (CliOutput *self, gssize result)
{
  int code = errno;

  if (result < 0 && self->error == NULL)
    self->error =
        g_error_new_literal (G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return result >= 0;
}

CliOutput *
cli_output_open (const char *path)
{
  CliOutput *self = g_new0 (CliOutput, 1);
  gboolean is_standard = path == NULL || g_str_equal (path, "-");
  GStatBuf old;

  self->name = g_strdup (is_standard ? _ ("standard output") : path);
  self->fd = -1;
  if (is_standard)
    self->fd = STDOUT_FILENO;
  else if (g_stat (path, &old) == 0 && !S_ISREG (old.st_mode)) /* a device or a pipe */
    check (self, self->fd = g_open (path, O_WRONLY | O_CLOEXEC, 0));
  else
    self->contents = g_string_new (NULL);
  if (self->error == NULL)
    return self;

  cli_output_close (self, CLI_FAILED);
  return NULL;
}

gboolean
cli_output_write (CliOutput *self, const char *bytes, gsize length)
{
  if (self->contents != NULL) {
    g_string_append_len (self->contents, bytes, (gssize) length);
    return TRUE;
  }

  while (length > 0 && self->error == NULL) {
    gssize n_written = write (self->fd, bytes, length);

    if (n_written < 0 && errno == EAGAIN) {
      g_poll (&(GPollFD){ .fd = self->fd, .events = G_IO_OUT }, 1, -1);
    } else if ((n_written >= 0 || errno != EINTR) && check (self, n_written)) {
      bytes += n_written;
      length -= n_written;
    }
  }
  return self->error == NULL;
}

CliStatus
cli_output_close (CliOutput *self, CliStatus status)
{
  if (self->contents != NULL && status != CLI_FAILED) {
    cli_signals_defer (NULL);
    kiku_replace_file (self->name, self->contents->str, self->contents->len, &self->error);
    cli_signals_resume ();
  }
  if (self->fd > STDERR_FILENO)
    check (self, close (self->fd));

  if (self->error != NULL && !g_error_matches (self->error, G_FILE_ERROR, G_FILE_ERROR_PIPE)) {
    g_autofree char *message = g_strdup_printf (_ ("Could not write: %s"), self->error->message);

    cli_complain (self->name, message);
    status = CLI_FAILED;
  }

  if (self->contents != NULL)
    g_string_free (self->contents, TRUE);
  g_clear_error (&self->error);
  g_free (self->name);
  g_free (self);
  return status;
}

CliStatus
cli_print (const char *text)
{
  CliOutput *output = cli_output_open (NULL);

  cli_output_write (output, text, strlen (text));
  return cli_output_close (output, CLI_OK);
}

void
cli_output_finish (CliOutput *self, KikuWriter *writer)
{
  g_autoptr (GString) ending = g_string_new (NULL);

  kiku_writer_finish (writer, ending);
  cli_output_write (self, ending->str, ending->len);
}
