/* Times the generator for every kind, level and symmetry, in CPU time, and Solo beside it if that
 * is installed. Fails if a target is missed. Arguments: [COUNT [KIND [LEVEL [SYMMETRY]]]], where
 * "all" stands for any, and the symmetry "usual" for the recipes that state none. */

#include <kiku.h>
#include <stdlib.h>

#include "generate/kiku-grade-private.h"
#include "logic/timing.h"

#define USUAL KIKU_N_SYMMETRIES

/* How many times as long as Kiku Solo must take, and as the usual recipe a symmetric one may. */
#define SOLO_RATIO 5
#define SYMMETRY_RATIO 5

/* Solo's nearest settings. */
static const char *const solo_settings[KIKU_N_NAMED_KINDS][KIKU_N_LEVELS] = {
  [KIKU_KIND_CLASSIC] = { "3x3", "3x3db", "3x3di", "3x3da" },
  [KIKU_KIND_KILLER] = { "3x3ka", "3x3ka", "3x3kadu" },
  [KIKU_KIND_DIAGONAL] = { "3x3x", "3x3xdb", "3x3xdi", "3x3xda", "3x3xde" },
  [KIKU_KIND_JIGSAW] = { "9j", "9jdb", "9jdi", "9jda", "9jde" },
  [KIKU_KIND_KILLER_DIAGONAL] = { "3x3xka", "3x3xkadb", "3x3xkadu" },
  [KIKU_KIND_SIX] = { "2x3", "2x3db", "2x3di" },
  [KIKU_KIND_KILLER_SIX] = { "2x3ka", "2x3ka", "2x3kadu" },
  [KIKU_KIND_FOUR] = { "2x2" },
};

/* The time that Solo takes over @count puzzles, or a negative number if it is not installed. */
static double
run_solo (const char *settings, guint count)
{
  g_autofree char *number = g_strdup_printf ("%u", count);
  g_autofree char *seeded = g_strconcat (settings, "#1", NULL);

  return timing_run ((const char *[]){ "sgt-solo", "--generate", number, seeded, NULL }, NULL);
}

/* How many of those same puzzles are Medium. */
static guint
count_medium (const char *settings, guint count)
{
  g_autofree char *command = g_strdup_printf (
      "sh -c 'PATH=$PATH:/usr/games sgt-solo --generate %u %s#1'", count, settings);
  KikuGenerator grader = { .level = KIKU_LEVEL_MEDIUM };
  g_autoptr (GPtrArray) documents = NULL;
  g_autofree char *output = NULL;
  guint n_medium = 0;

  g_spawn_command_line_sync (command, &output, NULL, NULL, NULL);
  documents = kiku_read_all (output, -1, NULL);
  g_assert_cmpuint (documents->len, ==, count);
  for (guint i = 0; i < count; i++)
    n_medium += kiku_generator_grade (&grader, kiku_document_get_puzzle (documents->pdata[i])) ==
                KIKU_GRADE_RIGHT;
  g_assert_cmpuint (n_medium, >, 0);
  return n_medium;
}

/* Solo has no setting for Medium, so there its time is shared among the puzzles that turn out so.
 */
static gboolean
compare_with_solo (const char *settings, KikuLevel level, double mean)
{
  /* Solo is a GTK program, and loading that is no part of its generator. */
  double loading = run_solo ("2x2", 1);
  guint count = 10;
  double total;

  if (loading < 0) {
    g_print ("  (Solo is not installed)");
    return TRUE;
  }

  while ((total = run_solo (settings, count) - loading) < 500)
    count *= 4;
  if (level == KIKU_LEVEL_MEDIUM)
    count = count_medium (settings, count);
  g_print ("  Solo %s %.3f ms, %.1f times as long", settings, total / count, total / count / mean);
  return total / count >= SOLO_RATIO * mean;
}

/* Sets *@usual_mean for the usual recipe, and holds the others against it if it is set. */
static gboolean
measure (KikuKind kind, KikuLevel level, guint symmetry, guint count, double *usual_mean)
{
  double mean = 0;
  double slowest = 0;
  gboolean met;

  for (guint i = 0; i < count; i++) {
    g_autoptr (KikuRecipe) recipe =
        symmetry == USUAL ? kiku_recipe_new (kind, level, 1, i, NULL)
                          : kiku_recipe_new_symmetric (kind, level, symmetry, 1, i, NULL);
    double start = timing_now ();
    double taken;

    kiku_puzzle_unref (kiku_generate (recipe, NULL, NULL));
    taken = timing_now () - start;
    mean += taken / count;
    slowest = MAX (slowest, taken);
  }

  g_print ("%-15s %-7s %-12s mean %7.3f ms, slowest %6.1f ms", kiku_kind_get_id (kind),
           kiku_level_get_id (level), symmetry == USUAL ? "usual" : kiku_symmetry_get_id (symmetry),
           mean, slowest);
  met = slowest < 1000;
  if (symmetry == USUAL) {
    *usual_mean = mean;
    if (solo_settings[kind][level] != NULL)
      met &= compare_with_solo (solo_settings[kind][level], level, mean);
  } else if (*usual_mean > 0 && kind < KIKU_N_KINDS) {
    g_print ("  %.1f times version 1", mean / *usual_mean);
    met &= mean <= SYMMETRY_RATIO * *usual_mean;
  }
  g_print ("%s\n", met ? "" : "  MISSED");
  return met;
}

static gboolean
is_wanted (const char *argument, const char *id)
{
  return argument == NULL || g_str_equal (argument, "all") || g_str_equal (argument, id);
}

static gboolean
measure_symmetries (KikuKind kind, KikuLevel level, const char *wanted, guint count)
{
  double usual_mean = 0;
  gboolean met = !is_wanted (wanted, "usual") || measure (kind, level, USUAL, count, &usual_mean);

  for (KikuSymmetry symmetry = 0; symmetry < KIKU_N_SYMMETRIES; symmetry++)
    if (kiku_kind_has_symmetry (kind, symmetry) &&
        is_wanted (wanted, kiku_symmetry_get_id (symmetry)))
      met &= measure (kind, level, symmetry, count, &usual_mean);
  return met;
}

int
main (int argc, char **argv)
{
  guint64 count = 100;
  gboolean met = TRUE;

  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &count, NULL)) {
    g_printerr ("Usage: %s [COUNT [KIND [LEVEL [SYMMETRY]]]]\n", argv[0]);
    return 2;
  }

  for (KikuKind kind = 0; kind < KIKU_N_NAMED_KINDS; kind++)
    for (KikuLevel level = 0; level < KIKU_N_LEVELS; level++)
      if (kiku_kind_has_level (kind, level) &&
          is_wanted (argc > 2 ? argv[2] : NULL, kiku_kind_get_id (kind)) &&
          is_wanted (argc > 3 ? argv[3] : NULL, kiku_level_get_id (level)))
        met &= measure_symmetries (kind, level, argc > 4 ? argv[4] : NULL, count);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
