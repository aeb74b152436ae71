/* Fingerprints of generated puzzles. People keep codes and share daily puzzles, so these never
 * change: if one fails, the fault is in a recipe or in a technique that it names. */

#include <kiku.h>
#include <time.h>

typedef struct {
  KikuKind kind;
  KikuLevel level;
  const char *daily; /* of 1 January 2027 */
  const char *few;   /* of the first puzzles of series 1 */
  const char *many;  /* of 25 times as many */
} Golden;

static const guint few[KIKU_N_KINDS] = { 20, 20, 4, 3 };

static const Golden goldens[] = {
  { KIKU_KIND_CLASSIC, KIKU_LEVEL_EASY, "d5e6a37d822b", "8712bffd41f2", "99d261e57948" },
  { KIKU_KIND_CLASSIC, KIKU_LEVEL_MEDIUM, "f40afe9b30e8", "efab27f293be", "86c8f96217b3" },
  { KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD, "b1c318fc2185", "ea047a0148c4", "d0c3c2a5724e" },
  { KIKU_KIND_CLASSIC, KIKU_LEVEL_EXPERT, "6c15aa40b0eb", "edaf75b5025e", "833d0dec0e03" },
  { KIKU_KIND_CLASSIC, KIKU_LEVEL_MASTER, "aa4a2ab6819c", "90b8b445c9f5", "f1df55127e08" },
  { KIKU_KIND_KILLER, KIKU_LEVEL_EASY, "56170ec39e6c", "f8b810e9faf8", "ee879f5ed487" },
  { KIKU_KIND_KILLER, KIKU_LEVEL_MEDIUM, "c64f92368769", "f0568374ab7e", "5fa170d4925e" },
  { KIKU_KIND_KILLER, KIKU_LEVEL_HARD, "18abbe1702b7", "a7ea710b4236", "e67c4710c9cd" },
  { KIKU_KIND_KILLER, KIKU_LEVEL_EXPERT, "380f5c29927f", "4fbe453c1c7e", "0257aa530794" },
  { KIKU_KIND_SAMURAI, KIKU_LEVEL_EASY, "ccade93a0f4d", "bcb3152f9c6f", "5dab9b5be06b" },
  { KIKU_KIND_SAMURAI, KIKU_LEVEL_MEDIUM, "3c4849560a75", "ead2668e39ea", "78e5dddcf838" },
  { KIKU_KIND_SAMURAI, KIKU_LEVEL_HARD, "04187e361314", "db9a97b3d901", "52ebf2d32ea4" },
  { KIKU_KIND_SAMURAI, KIKU_LEVEL_EXPERT, "32a64359cdab", "732e77de140f", "22d78768887e" },
  { KIKU_KIND_KILLER_SAMURAI, KIKU_LEVEL_EASY, "1c1b4134328f", "3bf5bc6f099d", "9acd46a784ac" },
  { KIKU_KIND_KILLER_SAMURAI, KIKU_LEVEL_MEDIUM, "f6f15f0c8a68", "13b613b040d1", "6ac823ebb12e" },
  { KIKU_KIND_KILLER_SAMURAI, KIKU_LEVEL_HARD, "6e078f99245f", "32e89cec22ee", "8426340076ac" },
  { KIKU_KIND_KILLER_SAMURAI, KIKU_LEVEL_EXPERT, "39c9505d242f", "b6618146408a", "0acac085ffa9" },
};

/* Version 2, for each level: the daily of 1 January 2027, then series 1 with each symmetry. */
static const char *const symmetric_goldens[KIKU_N_NAMED_KINDS][KIKU_N_LEVELS] = {
  [KIKU_KIND_CLASSIC] = { "0700c3314843", "4932b6016218", "492801fcc2a1", "a1cb59d8ce41",
                          "a09dded8a0a4" },
  [KIKU_KIND_KILLER] = { "cafb40ffaf1e", "5a73738d3bcc", "4d41b160c76b", "753f415ebe40" },
  [KIKU_KIND_SAMURAI] = { "dd5808b77ef5", "cb41834df666", "ab562932fe8d", "de88e86721e8" },
  [KIKU_KIND_KILLER_SAMURAI] = { "703c6a66218b", "76a7eb4c9748", "39514ae7d1ef", "a1f8c2c199c8" },
  [KIKU_KIND_DIAGONAL] = { "1056cd319638", "4073e157787a", "1be3357858f2", "28edc72f537a",
                           "22f47da351b9" },
  [KIKU_KIND_WINDOKU] = { "6c3d7c9af9f0", "4eb74abd1a75", "68cb57403d6b", "312f0df7e27d",
                          "095426a843b0" },
  [KIKU_KIND_JIGSAW] = { "b6f1b4cd22b9", "3ed16cacbf35", "da7008aebe43", "ee2fe9cc1fbf",
                         "33255c60d1d2" },
  [KIKU_KIND_KILLER_DIAGONAL] = { "85cf78d56459", "1ae566d89a50", "c0cd3d270c12", "7ff852d2526e" },
  [KIKU_KIND_SIX] = { "3d84d7e2b49f", "188111aee884", "20f39ea29869", "f57f7a757445",
                      "503c67fa8300" },
  [KIKU_KIND_KILLER_SIX] = { "00207d285f18", "d3dafadef441", "7ec2c7acb323", "08123f039c9c" },
  [KIKU_KIND_FOUR] = { "c141f75e9e50" },
  [KIKU_KIND_BUTTERFLY] = { "68d40acdfe72", "085ac75d4769", "ee9e6dc70498", "6a45e1f768f2",
                            "1c69ce8283f6" },
  [KIKU_KIND_SOHEI] = { "330d43056545", "925791af3474", "2342c329599f", "4f613a52b340",
                        "e64d12d25136" },
  [KIKU_KIND_WINDMILL] = { "a9db9cdaf2ae", "7fceda952410", "35a2609aaded", "9808a58344e9",
                           "564e3639c15e" },
};

/* The same puzzle gives the same text on any machine. */
static void
describe (GString *text, const KikuRecipe *recipe)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_generate (recipe, NULL, NULL);
  const char *regions = kiku_shape_get_regions (kiku_puzzle_peek_shape (puzzle));

  g_string_append_printf (text, "%s %s", kiku_recipe_get_code (recipe),
                          regions != NULL ? regions : "");
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (puzzle); cell++)
    g_string_append_printf (text, "%u", kiku_puzzle_get_given (puzzle, cell));

  for (guint i = 0; i < kiku_puzzle_get_n_cages (puzzle); i++) {
    g_string_append_printf (text, " %u:", kiku_puzzle_get_cage (puzzle, i)->sum);
    KIKU_FOREACH_CELL (cell, kiku_puzzle_get_cage (puzzle, i)->cells)
      g_string_append_printf (text, "%u,", cell);
  }
  g_string_append_c (text, '\n');
}

static void
assert_fingerprint (const GString *text, const char *expected)
{
  g_autofree char *found = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  found[12] = '\0';
  g_assert_cmpstr (found, ==, expected);
}

static void
test_series_never_changes (gconstpointer data)
{
  const Golden *golden = data;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint index = 0; index < few[golden->kind] * (g_test_slow () ? 25 : 1); index++) {
    g_autoptr (KikuRecipe) recipe = kiku_recipe_new (golden->kind, golden->level, 1, index, NULL);

    describe (text, recipe);
  }
  assert_fingerprint (text, g_test_slow () ? golden->many : golden->few);
}

static void
test_version_2_never_changes (gconstpointer data)
{
  KikuKind kind = GPOINTER_TO_UINT (data) / KIKU_N_LEVELS;
  KikuLevel level = GPOINTER_TO_UINT (data) % KIKU_N_LEVELS;
  guint count = kiku_shape_get_n_grids (kiku_kind_get_shape (kind)) == 1 ? 3 : 1;
  g_autoptr (GDate) date = g_date_new_dmy (1, G_DATE_JANUARY, 2027);
  g_autoptr (KikuRecipe) daily = kiku_recipe_new_daily (kind, level, date, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  describe (text, daily);
  for (KikuSymmetry symmetry = 0; symmetry < KIKU_N_SYMMETRIES; symmetry++) {
    for (guint index = 0; index < count && kiku_kind_has_symmetry (kind, symmetry); index++) {
      g_autoptr (KikuRecipe) recipe =
          kiku_recipe_new_symmetric (kind, level, symmetry, 1, index, NULL);

      describe (text, recipe);
    }
  }
  assert_fingerprint (text, symmetric_goldens[kind][level]);
}

static void
check_daily (gpointer data, gpointer date)
{
  const Golden *golden = data;
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new_daily (golden->kind, golden->level, date, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  describe (text, recipe);
  assert_fingerprint (text, golden->daily);
}

static void
test_daily_is_the_same_in_any_zone_on_any_threads (void)
{
  static const struct {
    const char *zone;
    int n_threads;
  } settings[] = { { "UTC0", 1 }, { "EAST-14", 3 }, { "WEST12", 8 } };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++) {
    g_autoptr (GDate) date = g_date_new_dmy (1, G_DATE_JANUARY, 2027);
    GThreadPool *pool;

    g_setenv ("TZ", settings[i].zone, TRUE);
    tzset ();

    pool = g_thread_pool_new (check_daily, date, settings[i].n_threads, TRUE, NULL);
    for (guint j = 0; j < G_N_ELEMENTS (goldens); j++)
      g_thread_pool_push (pool, (gpointer) &goldens[j], NULL);
    g_thread_pool_free (pool, FALSE, TRUE);
  }
}

/* Only a Classic from Hard up asks the search. That reads the variable once, hence the new
 * process. */
static void
test_portable_search_gives_the_same_puzzles (void)
{
  if (!g_test_subprocess ()) {
    g_setenv ("KIKU_NO_SIMD", "1", TRUE);
    g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_unsetenv ("KIKU_NO_SIMD");
    g_test_trap_assert_passed ();
    return;
  }

  for (guint i = 0; i < G_N_ELEMENTS (goldens); i++)
    if (goldens[i].kind == KIKU_KIND_CLASSIC && goldens[i].level >= KIKU_LEVEL_HARD)
      test_series_never_changes (&goldens[i]);
  for (KikuLevel level = KIKU_LEVEL_HARD; level < KIKU_N_LEVELS; level++)
    test_version_2_never_changes (GUINT_TO_POINTER (level));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/golden/daily", test_daily_is_the_same_in_any_zone_on_any_threads);
  g_test_add_func ("/golden/portable-search", test_portable_search_gives_the_same_puzzles);
  for (guint i = 0; i < G_N_ELEMENTS (goldens); i++) {
    g_autofree char *name = g_strdup_printf ("/golden/%s/%s", kiku_kind_get_id (goldens[i].kind),
                                             kiku_level_get_id (goldens[i].level));

    g_test_add_data_func (name, &goldens[i], test_series_never_changes);
  }
  for (guint i = 0; i < KIKU_N_NAMED_KINDS * KIKU_N_LEVELS; i++) {
    g_autofree char *name =
        g_strdup_printf ("/golden/version-2/%s/%s", kiku_kind_get_id (i / KIKU_N_LEVELS),
                         kiku_level_get_id (i % KIKU_N_LEVELS));

    if (kiku_kind_has_level (i / KIKU_N_LEVELS, i % KIKU_N_LEVELS))
      g_test_add_data_func (name, GUINT_TO_POINTER (i), test_version_2_never_changes);
  }
  return g_test_run ();
}
