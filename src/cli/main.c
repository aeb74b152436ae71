/* kiku-cli: finds the command and runs it. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <signal.h>

#include "cli/cli-command.h"
#include "cli/cli-output.h"

/* clang-format off */
static const CliCommand *const commands[] = {
  &cli_command_solve,
  &cli_command_count,
  &cli_command_diagnose,
  &cli_command_hint,
  &cli_command_explain,
  &cli_command_rate,
  &cli_command_generate,
  &cli_command_convert,
  &cli_command_print,
  &cli_command_combinations,
};
/* clang-format on */

static CliStatus
print_help (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (
      text, "%s\n\n%s\n\n%s\n", _ ("Usage: kiku-cli COMMAND [OPTION…] [INPUT…]"),
      _ ("Classic, Killer and Samurai Sudoku on the command line."), _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-14s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (
      text, "\n%s\n\n%s\n",
      _ ("An INPUT is a file, “-” for standard input (the default), or the puzzle, code or\n"
         "link itself. It may hold many puzzles, and its format is told from its content."),
      _ ("“kiku-cli COMMAND --help” lists a command’s options, and “kiku-cli --version”\n"
         "prints the version."));
  return cli_print (text->str);
}

static const CliCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

static CliStatus
run (int argc, char **argv)
{
  const CliCommand *command = argc > 1 ? find_command (argv[1]) : NULL;

  if (command != NULL)
    return cli_command_run (command, argc - 1, argv + 1);

  g_set_prgname (CLI_NAME);
  if (argc < 2)
    return cli_wrong_call (_ ("Name a command, such as “solve”"));
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    return print_help ();
  if (g_str_equal (argv[1], "--version"))
    return cli_print (CLI_NAME " " PACKAGE_VERSION "\n");
  return cli_wrong_call (_ ("There is no command called “%s”"), argv[1]);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  textdomain (GETTEXT_PACKAGE); /* which the library has bound */

  /* These show up as failed writes instead, which leave no temporary file behind. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  return (int) run (argc, argv);
}
