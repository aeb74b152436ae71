/* kiku-cli convert: writes all the puzzles as one file in another format. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/cli-check.h"
#include "cli/cli-doubt.h"

static char *format;
static char *path;

static const GOptionEntry entries[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format,
    N_ ("The format to write, such as line, grid or link (default: json)"), N_ ("FORMAT") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path,
    N_ ("Write to this file, which is replaced only on success"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
writes_json (void)
{
  return format == NULL || g_str_equal (format, "json");
}

/* A puzzle with no solution or several, or whose time runs out, is written without a rating. */
static void
rate (const CliTask *task)
{
  KikuDocument *document = task->item->document;
  g_autoptr (KikuPosition) position = NULL;
  g_auto (CliCheck) check = { 0 };
  double rating;

  if (!cli_check_puzzle (&check, task))
    return;
  position = kiku_position_new (kiku_document_get_puzzle (document));
  if (kiku_rate (position, &rating, task->cancellable, NULL))
    kiku_document_set_rating (document, rating);
}

static CliStatus
convert (const CliTask *task, gpointer writer)
{
  const KikuReading *reading = task->item->reading;
  g_autoptr (GError) error = NULL;

  if (g_strcmp0 (format, "csv") == 0)
    rate (task);
  if (!kiku_writer_add (writer, task->item->document, task->out, &error)) {
    cli_task_complain (task, error->message);
    return CLI_FAILED;
  }
  if (reading != NULL && kiku_reading_has_doubt (reading) && writes_json ())
    cli_add_doubt (task->out, reading);
  return CLI_OK;
}

static CliStatus
run (const CliOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KikuWriter) writer = kiku_writer_new (format != NULL ? format : "json", &error);
  CliOutput *output;
  CliStatus status;

  if (writer == NULL)
    return cli_wrong_call ("%s", error->message);
  if (options->json && !writes_json ())
    return cli_wrong_call (_ ("Choose either --to or --json"));

  output = cli_output_open (path);
  if (output == NULL)
    return CLI_FAILED;

  status = cli_work_through_puzzles (&(CliPuzzleWork){ convert, writer }, options, output);
  cli_output_finish (output, writer);
  return cli_output_close (output, status);
}

const CliCommand cli_command_convert = {
  .name = "convert",
  .parameters = N_ ("[INPUT…]"),
  .summary = N_ ("Write puzzles in another format"),
  .takes = CLI_TAKES_KIND | CLI_TAKES_TIMEOUT,
  .entries = entries,
  .run = run,
};
