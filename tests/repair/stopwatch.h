/* Times the mistake finder in CPU milliseconds, so that other work on the machine counts for
 * little. */

#pragma once

#include <kiku.h>

KikuDiagnosis *time_diagnosis (KikuPuzzle *puzzle, double *milliseconds);

/* Starts a diagnosis, and stops it from another thread once it has worked for @delay. Returns how
 * much longer it worked, or -1 if it finished first. */
double time_stopping (KikuPuzzle *puzzle, double delay);
