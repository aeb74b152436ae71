/* Tells a puzzle from the name of a file, where a command line may give either. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether @argument is meant as a file, judging by its text alone. */
gboolean kiku_looks_like_path (const char *argument);

/* Whether it is too short to be a puzzle, and is no code or link: perhaps a mistyped name. */
gboolean kiku_might_be_a_name (const char *argument);

G_END_DECLS
