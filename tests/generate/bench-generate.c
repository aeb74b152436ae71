/* Times the generator for every kind and level, in CPU time, and Solo beside it if that is
 * installed. Fails if a target is missed. Arguments: [COUNT [KIND [LEVEL]]]. */

#include <kiku.h>
#include <stdlib.h>

#include "logic/timing.h"

/* The kinds and levels that should be no slower than one of Solo's. */
static const char *const solo_settings[KIKU_N_KINDS][KIKU_N_LEVELS] = {
  [KIKU_KIND_CLASSIC] = { [KIKU_LEVEL_HARD] = "3x3di", [KIKU_LEVEL_EXPERT] = "3x3da" },
  [KIKU_KIND_KILLER] = { [KIKU_LEVEL_HARD] = "3x3kadu" },
};

/* The time that Solo takes over @count puzzles, or a negative number if it is not installed. */
static double
run_solo (const char *settings, guint count)
{
  g_autofree char *number = g_strdup_printf ("%u", count);

  return timing_run ((const char *[]){ "sgt-solo", "--generate", number, settings, NULL }, NULL);
}

static gboolean
compare_with_solo (const char *settings, guint count, double mean)
{
  double total = run_solo (settings, count);
  double solo_mean;

  if (total < 0) {
    g_print ("  (Solo is not installed)");
    return TRUE;
  }

  /* Solo is a GTK program, and loading that is no part of its generator. */
  solo_mean = (total - run_solo ("2x2", 1)) / count;
  g_print ("  Solo %s %.1f ms, %.1f times as long", settings, solo_mean, solo_mean / mean);
  return mean <= solo_mean;
}

static gboolean
measure (KikuKind kind, KikuLevel level, guint count)
{
  double total = 0;
  double slowest = 0;
  gboolean met;

  for (guint i = 0; i < count; i++) {
    g_autoptr (KikuRecipe) recipe = kiku_recipe_new (kind, level, 1, i, NULL);
    double start = timing_now ();
    double taken;

    kiku_puzzle_unref (kiku_generate (recipe, NULL, NULL));
    taken = timing_now () - start;
    total += taken;
    slowest = MAX (slowest, taken);
  }

  g_print ("%-15s %-7s mean %6.1f ms, slowest %6.1f ms", kiku_kind_get_id (kind),
           kiku_level_get_id (level), total / count, slowest);
  met = slowest < (kind == KIKU_KIND_KILLER_SAMURAI ? 3000 : 1000);
  if (solo_settings[kind][level] != NULL)
    met &= compare_with_solo (solo_settings[kind][level], count, total / count);
  g_print ("%s\n", met ? "" : "  MISSED");
  return met;
}

int
main (int argc, char **argv)
{
  guint64 count = 100;
  gboolean met = TRUE;

  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &count, NULL)) {
    g_printerr ("Usage: %s [COUNT [KIND [LEVEL]]]\n", argv[0]);
    return 2;
  }

  for (KikuKind kind = 0; kind < KIKU_N_KINDS; kind++)
    for (KikuLevel level = 0; level < KIKU_N_LEVELS; level++)
      if (kiku_kind_has_level (kind, level) &&
          (argc <= 2 || g_str_equal (argv[2], kiku_kind_get_id (kind))) &&
          (argc <= 3 || g_str_equal (argv[3], kiku_level_get_id (level))))
        met &= measure (kind, level, count);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
