/* The signals that ask a program to stop: SIGHUP, SIGINT, SIGQUIT and SIGTERM. One that the caller
 * has had ignored, as nohup does, stays ignored throughout. */

#pragma once

#include <gio/gio.h>

/* @handler may be SIG_DFL. */
void cli_signals_handle (void (*handler) (int));

/* Between these two calls a signal only cancels @cancellable. It ends the program in the second. */
void cli_signals_defer (GCancellable *cancellable);
void cli_signals_resume (void);
