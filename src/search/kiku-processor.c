/* Asks once what the processor can do. */

#include "search/kiku-processor-private.h"

static gboolean
is_set (const char *variable)
{
  const char *value = g_getenv (variable);

  return value != NULL && value[0] != '\0' && !g_str_equal (value, "0");
}

static KikuBuild
find_best_build (void)
{
  KikuBuild best = KIKU_BUILD_PORTABLE;

#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    best = KIKU_BUILD_AVX2;
  if (__builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512bw") &&
      !is_set ("KIKU_NO_AVX512"))
    best = KIKU_BUILD_AVX512;
#endif
  return is_set ("KIKU_NO_SIMD") ? KIKU_BUILD_PORTABLE : best;
}

KikuBuild
kiku_choose_build (void)
{
  static gsize best;

  if (g_once_init_enter (&best))
    g_once_init_leave (&best, find_best_build ());
  return (KikuBuild) best;
}
