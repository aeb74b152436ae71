/* Where results and complaints go. */

#pragma once

#include "cli/cli-command.h"

#define CLI_NAME "kiku-cli"

typedef struct _CliOutput CliOutput;

/* Standard output if @path is NULL or "-". Complains and returns NULL on failure. A file is not
 * touched before cli_output_close(). */
CliOutput *cli_output_open (const char *path);

/* Returns FALSE once there is no point in writing more. */
gboolean cli_output_write (CliOutput *self, const char *bytes, gsize length);

/* Frees the output and returns the command's final status. A file is put in place only if nothing
 * has failed; a pipe that its reader has closed is no failure. */
CliStatus cli_output_close (CliOutput *self, CliStatus status);

/* All three in one, for a command with a single thing to say. */
CliStatus cli_print (const char *text);

/* Whether @fd is a terminal that understands escape sequences. */
gboolean cli_is_terminal (int fd);

/* Appends a file name or an argument, which must not be able to drive the terminal. */
void cli_append_plainly (GString *text, const char *raw);

/* A line for standard error, about a file if @subject is not NULL. */
void cli_append_complaint (GString *text, const char *subject, const char *message);
void cli_complain (const char *subject, const char *message);

/* Writes whatever ends a file in the format of @writer. */
void cli_output_finish (CliOutput *self, KikuWriter *writer);
