/* What does not exist is still taken as a file if it has a folder or an extension. */

#include <kiku.h>

#include "vision/kiku-arguments.h"

/* An argument shorter than this is more likely a mistyped file name than a mistyped puzzle. */
#define SHORTEST_PUZZLE 40

/* A rating such as 7.2/1.2/1.2, or a board's rows, may have slashes in it. */
static gboolean
is_mostly_cells (const char *argument)
{
  gsize n_cells = 0;

  for (const char *p = argument; *p != '\0'; p++)
    n_cells += g_ascii_isdigit (*p) || *p == '.';
  return n_cells >= 81 || (n_cells >= 16 && argument[strspn (argument, "0123456789./")] == '\0');
}

gboolean
kiku_looks_like_path (const char *argument)
{
  const char *dot = strrchr (argument, '.');

  if (strpbrk (argument, "\n:?{<") != NULL || is_mostly_cells (argument))
    return FALSE;
  return strchr (argument, '/') != NULL ||
         (dot != NULL && g_ascii_isalpha (dot[1]) && strlen (argument) < SHORTEST_PUZZLE);
}

gboolean
kiku_might_be_a_name (const char *argument)
{
  return strlen (argument) < SHORTEST_PUZZLE && strpbrk (argument, ":{<") == NULL &&
         !is_mostly_cells (argument) && !kiku_looks_like_code (argument, -1);
}
