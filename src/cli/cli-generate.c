/* kiku-cli generate: new puzzles, which are the same for a seed or a date whatever the number of
 * jobs. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/cli-draw.h"
#include "cli/cli-order.h"
#include "cli/cli-pattern.h"
#include "cli/cli-pipeline.h"

static CliOrderOptions wanted;
static char *pattern;
static char *timeout;
static char *needs;
static char *format;

static const GOptionEntry entries[] = {
  { "kind", 0, 0, G_OPTION_ARG_STRING, &wanted.kind,
    N_ ("classic (the default), killer, samurai, jigsaw or another kind"), N_ ("KIND") },
  { "level", 0, 0, G_OPTION_ARG_STRING, &wanted.level,
    N_ ("easy (the default), medium, hard, expert or master"), N_ ("LEVEL") },
  { "symmetry", 0, 0, G_OPTION_ARG_STRING, &wanted.symmetry,
    N_ ("half-turn, quarter-turn, mirror, diagonal or none"), N_ ("SYMMETRY") },
  { "pattern", 0, 0, G_OPTION_ARG_STRING, &pattern,
    N_ ("Put the clues where this, a character for each cell, has no dot or 0"), N_ ("TEXT") },
  { "timeout", 0, 0, G_OPTION_ARG_STRING, &timeout,
    N_ ("Give up on a pattern after this long (default: 20)"), N_ ("SECONDS") },
  { "needs", 0, 0, G_OPTION_ARG_STRING, &needs,
    N_ ("Make puzzles that need this technique, such as x-wing, and nothing harder"), N_ ("ID") },
  { "count", 0, 0, G_OPTION_ARG_STRING, &wanted.count, N_ ("Make this many puzzles (default: 1)"),
    N_ ("N") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &wanted.seed,
    N_ ("Make the puzzles that this number always gives"), N_ ("N") },
  { "date", 0, 0, G_OPTION_ARG_STRING, &wanted.date,
    N_ ("Make the daily puzzle of this day, and with --count of those after it"),
    N_ ("YYYY-MM-DD|today") },
  { "to", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("The format to write, such as line or link"),
    N_ ("FORMAT") },
  G_OPTION_ENTRY_NULL,
};

typedef struct {
  CliOrder order;
  CliPattern pattern;
  const KikuStrategy *needed;
  const char *format; /* NULL for people */
  guint64 n_started;
  gint has_given_up; /* on --needs, which would be as slow to fail for each further puzzle */
} Run;

static gboolean
next_item (gpointer data, CliItem *item, GCancellable *cancellable)
{
  Run *run = data;

  *item = (CliItem){ .index = run->n_started };
  return run->n_started++ < run->order.count;
}

static double
locate_item (gpointer data, const CliItem *item)
{
  const Run *run = data;

  return (double) (item->index + 1) / (double) run->order.count;
}

static void
print_for_people (const char *heading, const KikuDocument *document, const CliTask *task)
{
  if (task->item->index > 0)
    g_string_append_c (task->out, '\n');
  cli_draw_heading (task->out, heading);
  cli_draw_board (task->out, kiku_document_get_puzzle (document), NULL, KIKU_NO_CELLS);
}

static void
print (const Run *run, const char *heading, KikuDocument *document, const CliTask *task)
{
  if (run->format != NULL)
    g_ptr_array_add (task->documents, kiku_document_ref (document));
  else
    print_for_people (heading, document, task);
}

static CliStatus
generate (const CliTask *task, gpointer data)
{
  const Run *run = data;
  g_autoptr (KikuRecipe) recipe = cli_order_make_recipe (&run->order, task->item->index);
  g_autoptr (KikuDocument) document = kiku_document_generate (recipe, task->cancellable, NULL);
  /* Translators: a kind of puzzle, a level and a code, as in “Killer, Hard, code 1HXQ2-7MT4A” */
  g_autofree char *heading = g_strdup_printf (
      _ ("%s, %s, code %s"), kiku_kind_get_name (kiku_recipe_get_kind (recipe)),
      kiku_level_get_name (kiku_recipe_get_level (recipe)), kiku_recipe_get_code (recipe));

  if (document != NULL)
    print (run, heading, document, task);
  return CLI_OK;
}

static CliStatus
fill_pattern (const CliTask *task, gpointer data)
{
  const Run *run = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *heading = NULL;
  KikuLevel level;
  g_autoptr (KikuDocument) document =
      cli_pattern_make (&run->pattern, task->item->index, &level, task->cancellable, &error);

  if (document == NULL) {
    g_string_append_printf (task->complaints, "%s: %s\n", g_get_prgname (), error->message);
    return CLI_NOT_UNIQUE;
  }

  heading =
      g_strjoin (", ", kiku_kind_get_name (run->pattern.kind), kiku_level_get_name (level), NULL);
  print (run, heading, document, task);
  return CLI_OK;
}

static gboolean
parse_pattern (Run *run, GError **error)
{
  if (pattern == NULL && timeout != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("--timeout needs --pattern"));
    return FALSE;
  }
  if (pattern == NULL)
    return TRUE;
  if (!cli_pattern_parse (&run->pattern, pattern, timeout, &wanted, &run->order, error))
    return FALSE;

  run->order.kind = run->pattern.kind;
  return TRUE;
}

static CliStatus
generate_needing (const CliTask *task, gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (KikuPuzzle) puzzle =
      g_atomic_int_get (&run->has_given_up)
          ? NULL
          : kiku_generate_needing (run->needed, run->order.kind, run->order.series,
                                   task->item->index, task->cancellable, &error);
  g_autoptr (KikuDocument) document = puzzle != NULL ? kiku_document_new (puzzle) : NULL;
  /* Translators: a kind of puzzle and a technique */
  g_autofree char *heading =
      g_strdup_printf (_ ("%s, needs %s"), kiku_kind_get_name (run->order.kind),
                       kiku_strategy_get_name (run->needed));

  if (document != NULL) {
    print (run, heading, document, task);
  } else if (error != NULL && error->domain == KIKU_ERROR) {
    if (g_atomic_int_compare_and_exchange (&run->has_given_up, FALSE, TRUE))
      g_string_append_printf (task->complaints, "%s: %s\n", g_get_prgname (), error->message);
    return CLI_FAILED;
  }
  return CLI_OK;
}

static gboolean
parse_needs (Run *run, GError **error)
{
  if (needs == NULL)
    return TRUE;

  if (wanted.level != NULL || wanted.symmetry != NULL || wanted.date != NULL || pattern != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("--needs cannot go with --level, --symmetry, --date or --pattern"));
    return FALSE;
  }
  run->needed = kiku_strategy_from_id (needs, error);
  if (run->needed != NULL && wanted.kind == NULL)
    run->order.kind = kiku_kind_for_strategy (run->needed);
  return run->needed != NULL;
}

static gboolean
check_format (const Run *run, GError **error)
{
  KikuCage cage = { .sum = 1, .cells = kiku_cell_set_of (0) };
  g_autoptr (KikuPuzzle) sample = kiku_puzzle_new (kiku_kind_get_shape (run->order.kind), NULL,
                                                   &cage, kiku_kind_has_cages (run->order.kind));

  return run->format == NULL || kiku_format_can_hold (run->format, sample, error);
}

static CliStatus
run_command (const CliOptions *options)
{
  g_autoptr (GError) error = NULL;
  Run run = { .format = options->json ? "json" : format };
  CliPlan plan = { next_item, locate_item, &run, pattern != NULL ? fill_pattern : generate, &run };
  g_autoptr (KikuWriter) writer = NULL;
  CliOutput *output;
  CliStatus status;

  if (options->arguments[0] != NULL)
    return cli_wrong_call (_ ("This command takes only options, not “%s”"), options->arguments[0]);
  if (options->json && format != NULL && !g_str_equal (format, "json"))
    return cli_wrong_call (_ ("Choose either --to or --json"));
  if (!cli_order_parse (&run.order, &wanted, &error) || !parse_needs (&run, &error) ||
      !parse_pattern (&run, &error) || !check_format (&run, &error))
    return cli_wrong_call ("%s", error->message);

  if (run.needed != NULL)
    plan.work = generate_needing;
  if (run.format != NULL)
    plan.writer = writer = kiku_writer_new (run.format, NULL);
  output = cli_output_open (NULL);
  status = cli_pipeline_run (&plan, options, output);
  if (writer != NULL)
    cli_output_finish (output, writer);
  return cli_output_close (output, status);
}

const CliCommand cli_command_generate = {
  .name = "generate",
  .summary = N_ ("Make new puzzles, or a day’s puzzle"),
  .takes = CLI_TAKES_JOBS,
  .entries = entries,
  .run = run_command,
};
