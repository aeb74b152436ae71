/* The library's errors. Their messages are translated and fit to show. Stopped work is reported
 * as G_IO_ERROR_CANCELLED instead, and trouble with a stream in the stream's own domain. */

#pragma once

#include "core/kiku-api.h"

G_BEGIN_DECLS

/**
 * KikuError:
 * @KIKU_ERROR_UNREADABLE: the text is no puzzle, or can be read in more than one way
 * @KIKU_ERROR_UNSUPPORTED: the puzzle has a rule or a size that Kiku lacks
 * @KIKU_ERROR_NEWER_VERSION: a later version of Kiku made it
 * @KIKU_ERROR_TOO_LARGE: the input is past one of the documented limits
 * @KIKU_ERROR_CANNOT_HOLD: the format cannot hold this puzzle
 * @KIKU_ERROR_INVALID_ARGUMENT: no such format, strategy, kind or level
 * @KIKU_ERROR_NOT_UNIQUE: the work needs a puzzle with exactly one solution
 */
typedef enum {
  KIKU_ERROR_UNREADABLE,
  KIKU_ERROR_UNSUPPORTED,
  KIKU_ERROR_NEWER_VERSION,
  KIKU_ERROR_TOO_LARGE,
  KIKU_ERROR_CANNOT_HOLD,
  KIKU_ERROR_INVALID_ARGUMENT,
  KIKU_ERROR_NOT_UNIQUE,
} KikuError;

#define KIKU_ERROR (kiku_error_quark ())

KIKU_API GQuark kiku_error_quark (void);

G_END_DECLS
