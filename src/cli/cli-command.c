/* Parses the options that commands share, along with each command's own. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/cli-command.h"
#include "cli/cli-output.h"

#define MAX_JOBS 1024
#define MAX_TIMEOUT 1e9

CliStatus
cli_wrong_call (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cli_complain (NULL, message);
  g_printerr (_ ("Try “%s --help” for more information.\n"), g_get_prgname ());
  return CLI_FAILED;
}

gboolean
cli_parse_number (const char *name,
                  const char *text,
                  guint64 min,
                  guint64 max,
                  guint64 *value,
                  GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, value, NULL))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s must be a whole number from %llu to %llu, not “%s”"), name,
               (unsigned long long) min, (unsigned long long) max, text);
  return FALSE;
}

static gboolean
parse_jobs (const char *name, const char *text, gpointer data, GError **error)
{
  CliOptions *options = data;
  guint64 jobs = options->jobs;
  gboolean is_good = cli_parse_number ("--jobs", text, 1, MAX_JOBS, &jobs, error);

  options->jobs = jobs;
  return is_good;
}

gboolean
cli_parse_timeout (const char *text, double *seconds, GError **error)
{
  char *end;

  *seconds = g_strtod (text, &end);
  if (*end == '\0' && *seconds > 0 && *seconds <= MAX_TIMEOUT)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--timeout must be a number of seconds above 0, not “%s”"), text);
  return FALSE;
}

static gboolean
parse_timeout (const char *name, const char *text, gpointer data, GError **error)
{
  return cli_parse_timeout (text, &((CliOptions *) data)->timeout, error);
}

static gboolean
parse_kind (const char *name, const char *text, gpointer data, GError **error)
{
  CliOptions *options = data;

  return kiku_kind_from_id (text, &options->kind, error);
}

static GOptionGroup *
make_options (const CliCommand *command, CliOptions *options)
{
  const GOptionEntry jobs[] = {
    { "jobs", 0, 0, G_OPTION_ARG_CALLBACK, parse_jobs,
      N_ ("Work on this many puzzles at once (default: one for each core)"), N_ ("N") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry timeout[] = {
    { "timeout", 0, 0, G_OPTION_ARG_CALLBACK, parse_timeout,
      N_ ("Give up on a puzzle after this long"), N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry kind[] = {
    { "kind", 0, 0, G_OPTION_ARG_CALLBACK, parse_kind,
      N_ ("Use the rules of this kind, such as diagonal or six, where none are stated"),
      N_ ("KIND") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry always[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, N_ ("Print one JSON object a line") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->arguments },
    G_OPTION_ENTRY_NULL,
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, options, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  if (command->entries != NULL)
    g_option_group_add_entries (group, command->entries);
  if (command->takes & CLI_TAKES_KIND)
    g_option_group_add_entries (group, kind);
  if (command->takes & CLI_TAKES_JOBS)
    g_option_group_add_entries (group, jobs);
  if (command->takes & CLI_TAKES_TIMEOUT)
    g_option_group_add_entries (group, timeout);
  g_option_group_add_entries (group, always);
  return group;
}

CliStatus
cli_command_run (const CliCommand *self, int argc, char **argv)
{
  CliOptions options = { .jobs = self->takes & CLI_TAKES_JOBS ? g_get_num_processors () : 1,
                         .kind = KIKU_KIND_CUSTOM };
  g_autoptr (GOptionContext) context =
      g_option_context_new (self->parameters != NULL ? _ (self->parameters) : NULL);
  g_autofree char *name = g_strjoin (" ", CLI_NAME, self->name, NULL);
  g_autoptr (GError) error = NULL;
  CliStatus status;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (self->summary));
  g_option_context_set_main_group (context, make_options (self, &options));
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return cli_wrong_call ("%s", error->message);

  if (options.arguments == NULL)
    options.arguments = g_new0 (char *, 1);
  status = self->run (&options);
  g_strfreev (options.arguments);
  return status;
}
