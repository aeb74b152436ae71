/* Takes CPU time from the kernel's accounts, so that other work on the machine counts little. */

#include <sys/resource.h>
#include <time.h>

#include "timing.h"

double
timing_now (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static double
get_time_of_children (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static char *
find_program (const char *name)
{
  g_autofree char *game = g_build_filename ("/usr/games", name, NULL);
  char *path = g_find_program_in_path (name);

  return path != NULL ? path : g_find_program_in_path (game);
}

double
timing_run (const char *const *argv, const char *folder)
{
  g_auto (GStrv) command = g_strdupv ((char **) argv);
  g_autoptr (GError) error = NULL;
  char *program = find_program (argv[0]);
  double start = get_time_of_children ();
  int status;

  if (program == NULL)
    return -1;

  g_free (command[0]);
  command[0] = program;
  if (!g_spawn_sync (folder, command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                     &status, &error) ||
      !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", program, error->message);
  return get_time_of_children () - start;
}
