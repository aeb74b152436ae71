/* The search takes the fastest build that the processor and the environment allow. It asks only
 * once, so each case is a process of its own. */

#include "search/classic/kiku-classic-private.h"

typedef struct {
  const char *path;
  const char *no_simd;
  const char *no_avx512;
  KikuBuild most;
} Case;

static const Case cases[] = {
  { "/processor/the-best-build-is-used", "", "0", KIKU_BUILD_AVX512 },
  { "/processor/avx512-can-be-forbidden", "0", "1", KIKU_BUILD_AVX2 },
  { "/processor/simd-can-be-forbidden", "1", "", KIKU_BUILD_PORTABLE },
};

static KikuDescent
find_expected (KikuBuild most)
{
#ifdef __x86_64__
  if (most >= KIKU_BUILD_AVX512 && __builtin_cpu_supports ("avx512vl") &&
      __builtin_cpu_supports ("avx512bw"))
    return kiku_descend_with_avx512;
  if (most >= KIKU_BUILD_AVX2 && __builtin_cpu_supports ("avx2"))
    return kiku_descend_with_avx2;
#endif
  return kiku_descend_portably;
}

static void
test_choice (gconstpointer data)
{
  const Case *self = data;

  if (g_test_subprocess ()) {
    g_setenv ("KIKU_NO_SIMD", self->no_simd, TRUE);
    g_setenv ("KIKU_NO_AVX512", self->no_avx512, TRUE);
    g_assert_true (KIKU_BEST_BUILD (kiku_descend) == find_expected (self->most));
    return;
  }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_choice);
  return g_test_run ();
}
