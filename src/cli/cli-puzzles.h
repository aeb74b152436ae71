/* What the commands that take puzzles have in common: they work through their inputs, and report
 * the unreadable parts and the readers' remarks in the same way. */

#pragma once

#include "cli/cli-pipeline.h"

typedef struct {
  CliWorkFunc work; /* gets only items that have a document */
  gpointer data;
  const char *unreadable; /* the result for any other item; by default --json gets an object */
  const char *empty_list; /* optional: a key that this object has too, with [] as its value */
} CliPuzzleWork;

CliStatus cli_work_through_puzzles (const CliPuzzleWork *work,
                                    const CliOptions *options,
                                    CliOutput *output);

/* The same, onto standard output. */
CliStatus cli_print_for_puzzles (const CliPuzzleWork *work, const CliOptions *options);

/* Says something about the task's puzzle on standard error, naming its file and line. */
void cli_task_complain (const CliTask *task, const char *message);

/* For people: the puzzle's title, or its place if there are others. NULL if it needs neither. */
char *cli_task_name_puzzle (const CliTask *task);

/* Opens a result of several lines for people, setting it apart from the one before. */
void cli_task_append_heading (const CliTask *task);

/* The "status" and the "message" for a verdict, which is NULL if time ran out. */
const char *cli_verdict_get_status (const KikuVerdict *verdict);
char *cli_verdict_describe (const KikuVerdict *verdict);
