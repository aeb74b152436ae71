/* CPU time for the benchmarks: their own, and that of the programs they are compared with. */

#pragma once

#include <glib.h>

/* The milliseconds that this process has used. */
double timing_now (void);

/* Runs a program from $PATH or /usr/games in @folder, or here if that is NULL, and throws away what
 * it prints. Gives the milliseconds that it used, or a negative number if it is not installed.
 * Aborts if it fails. */
double timing_run (const char *const *argv, const char *folder);
