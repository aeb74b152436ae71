/* What a command is, and how it reads its arguments. A new command is a file that defines a
 * CliCommand, its declaration here, and a line in the table in main.c. */

#pragma once

#include <kiku.h>

/* Exit statuses. The highest that any puzzle earns is the command's. */
typedef enum {
  CLI_OK,
  CLI_NOT_UNIQUE,
  CLI_FAILED,
} CliStatus;

/* Which of the shared options a command takes, beside --json. */
typedef enum {
  CLI_TAKES_JOBS = 1 << 0,
  CLI_TAKES_TIMEOUT = 1 << 1,
  CLI_TAKES_KIND = 1 << 2,
} CliTakes;

typedef struct {
  GStrv arguments; /* whatever is not an option; never NULL once parsed */
  gboolean json;
  guint jobs;     /* 1 for a command without --jobs */
  double timeout; /* in seconds for each puzzle, or 0 */
  KikuKind kind;  /* of puzzles that state no rules; KIKU_KIND_CUSTOM without --kind */
} CliOptions;

typedef struct {
  const char *name;
  const char *parameters; /* untranslated, like the summary; NULL for none */
  const char *summary;
  CliTakes takes;
  const GOptionEntry *entries; /* the command's own options */
  CliStatus (*run) (const CliOptions *options);
} CliCommand;

extern const CliCommand cli_command_combinations;
extern const CliCommand cli_command_convert;
extern const CliCommand cli_command_count;
extern const CliCommand cli_command_diagnose;
extern const CliCommand cli_command_explain;
extern const CliCommand cli_command_generate;
extern const CliCommand cli_command_hint;
extern const CliCommand cli_command_print;
extern const CliCommand cli_command_rate;
extern const CliCommand cli_command_solve;

/* Parses the arguments after the command's name, which is argv[0], and runs it. */
CliStatus cli_command_run (const CliCommand *self, int argc, char **argv);

/* Reads a whole number for the option or parameter @name. NULL leaves *@value as it is. */
gboolean cli_parse_number (const char *name,
                           const char *text,
                           guint64 min,
                           guint64 max,
                           guint64 *value,
                           GError **error);

gboolean cli_parse_timeout (const char *text, double *seconds, GError **error);

/* Report a wrong call on standard error, with a pointer to the help, and return CLI_FAILED. */
CliStatus cli_wrong_call (const char *format, ...) G_GNUC_PRINTF (1, 2);
