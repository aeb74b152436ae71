/* What every public header needs. The library is built with hidden visibility, so a function is
 * public, and promised for ever, exactly when it is marked KIKU_API. */

#pragma once

#include <gio/gio.h>

#define KIKU_API __attribute__ ((visibility ("default")))

/* No shape has, or will have, more cells than a Samurai. Callers may size arrays by this. */
#define KIKU_MAX_CELLS 369
