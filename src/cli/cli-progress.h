/* A progress bar on standard error. It appears only on a terminal, and only once work has gone on
 * for a while. */

#pragma once

#include <glib.h>

typedef struct {
  gint64 next_time; /* G_MAXINT64 if there is no terminal */
  gboolean is_showing;
} CliProgress;

void cli_progress_init (CliProgress *self);
gboolean cli_progress_is_due (const CliProgress *self);

/* @n_done counts puzzles, and is left out while it is 0. @fraction is from 0 to 1, or negative if
 * the total is unknown. */
void cli_progress_show (CliProgress *self, guint64 n_done, double fraction);

/* Makes way for other output. */
void cli_progress_hide (CliProgress *self);
