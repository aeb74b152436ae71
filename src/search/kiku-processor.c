/* Asks once what the processor can do. */

#include "search/kiku-processor-private.h"

enum {
  PORTABLE = 1,
  AVX2
};

static gsize
find_instruction_set (void)
{
#ifdef __x86_64__
  const char *no_simd = g_getenv ("KIKU_NO_SIMD");
  gboolean is_allowed = no_simd == NULL || no_simd[0] == '\0' || g_str_equal (no_simd, "0");

  if (is_allowed && __builtin_cpu_supports ("avx2"))
    return AVX2;
#endif
  return PORTABLE;
}

gboolean
kiku_may_use_avx2 (void)
{
  static gsize instruction_set;

  if (g_once_init_enter (&instruction_set))
    g_once_init_leave (&instruction_set, find_instruction_set ());
  return instruction_set == AVX2;
}
