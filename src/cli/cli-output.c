/* Writes results, checking every write. A file is written under another name and renamed at the
 * end; g_file_replace() does that only for some files that exist already. */

#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/cli-output.h"
#include "cli/cli-signals.h"

struct _CliOutput {
  int fd;
  int failure; /* the first errno */
  char *name;
  char *path; /* NULL unless a file is being replaced */
};

/* One file is written at a time. Its name is never freed, since a signal may come on any thread. */
static char temporary_path[PATH_MAX];
static volatile sig_atomic_t has_temporary_file;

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
  if (result < 0 && self->failure == 0)
    self->failure = errno;
  return result >= 0;
}

static void
on_fatal_signal (int number)
{
  if (has_temporary_file)
    unlink (temporary_path);
  signal (number, SIG_DFL);
  raise (number);
}

static int
create_temporary_file (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd;

  if (g_snprintf (temporary_path, PATH_MAX, "%s/.kiku-XXXXXX", folder) >= PATH_MAX) {
    errno = ENAMETOOLONG;
    return -1;
  }

  cli_signals_handle (on_fatal_signal);
  has_temporary_file = TRUE;
  fd = g_mkstemp_full (temporary_path, O_WRONLY | O_CLOEXEC, 0666);
  has_temporary_file = fd >= 0;
  return fd;
}

/* A device or a pipe is written as it is; a link keeps pointing at the file that is replaced. */
static void
open_file (CliOutput *self, const char *path)
{
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (exists && !S_ISREG (old.st_mode)) {
    check (self, self->fd = g_open (path, O_WRONLY | O_CLOEXEC, 0));
    return;
  }
  if (exists && !check (self, g_access (path, W_OK)))
    return;

  self->path = exists ? realpath (path, NULL) : NULL;
  if (self->path == NULL)
    self->path = g_strdup (path);
  if (!check (self, self->fd = create_temporary_file (self->path)))
    g_clear_pointer (&self->path, g_free);
  else if (exists)
    fchmod (self->fd, old.st_mode & 0777);
}

CliOutput *
cli_output_open (const char *path)
{
  CliOutput *self = g_new0 (CliOutput, 1);
  gboolean is_standard = path == NULL || g_str_equal (path, "-");

  g_assert (is_standard || !has_temporary_file);
  self->name = g_strdup (is_standard ? _ ("standard output") : path);
  self->fd = is_standard ? STDOUT_FILENO : -1;
  if (!is_standard)
    open_file (self, path);
  if (self->failure == 0)
    return self;

  cli_output_close (self, CLI_FAILED);
  return NULL;
}

gboolean
cli_output_write (CliOutput *self, const char *bytes, gsize length)
{
  while (length > 0 && self->failure == 0) {
    gssize n_written = write (self->fd, bytes, length);

    if (n_written < 0 && errno == EAGAIN) {
      g_poll (&(GPollFD){ .fd = self->fd, .events = G_IO_OUT }, 1, -1);
    } else if ((n_written >= 0 || errno != EINTR) && check (self, n_written)) {
      bytes += n_written;
      length -= n_written;
    }
  }
  return self->failure == 0;
}

static void
settle_file (CliOutput *self, gboolean is_wanted)
{
  if (!is_wanted || self->failure != 0 || !check (self, g_fsync (self->fd)) ||
      !check (self, g_rename (temporary_path, self->path)))
    g_unlink (temporary_path);
  has_temporary_file = FALSE;
}

CliStatus
cli_output_close (CliOutput *self, CliStatus status)
{
  if (self->path != NULL)
    settle_file (self, status != CLI_FAILED);
  if (self->fd > STDERR_FILENO)
    check (self, close (self->fd));

  if (self->failure != 0 && self->failure != EPIPE) {
    g_autofree char *message =
        g_strdup_printf (_ ("Could not write: %s"), g_strerror (self->failure));

    cli_complain (self->name, message);
    status = CLI_FAILED;
  }

  g_free (self->name);
  g_free (self->path);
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
