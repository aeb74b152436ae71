/* What hint, explain and rate share: the choice of strategies, the check that a puzzle can be
 * reasoned about, and the printing of steps and ratings. */

#pragma once

#include "cli/cli-puzzles.h"

/* A solver with just the strategies @ids, in that order, or with all of them if that is NULL. */
KikuSolver *cli_solver_new (GStrv ids, GError **error);

/* Why there is nothing to say about a puzzle, if that is so. */
typedef struct {
  const char *status;
  char *message; /* NULL while nothing is in the way */
  KikuVerdict *verdict;
} CliCheck;

/* Solves the task's puzzle, and returns whether it has exactly one solution. */
gboolean cli_check_puzzle (CliCheck *self, const CliTask *task);
void cli_check_time_out (CliCheck *self);
void cli_check_clear (CliCheck *self);

/* Checks the task's puzzle and reasons from its givens. NULL if @check says why not. */
KikuPath *cli_find_path (const CliTask *task, const KikuSolver *solver, CliCheck *check);

/* A list of KikuDeduction, which is empty if @path is NULL. */
GPtrArray *cli_list_steps (const KikuPath *path);

/* Add "status" and "message"; "rating" and "hardest", null without a @path; and "steps". */
void cli_json_add_check (GString *text, const CliCheck *check);
void cli_json_add_rating (GString *text, const KikuPath *path);
void cli_json_add_steps (GString *text, const GPtrArray *steps);

/* For people. Steps are numbered if there are several. */
void cli_print_steps (GString *text, const GPtrArray *steps);

/* The rating of a whole path, and how often it uses each technique. */
void cli_print_rating (GString *text, const KikuPath *path);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliCheck, cli_check_clear)
