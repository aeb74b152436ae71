/* Chooses the instruction set at run time, because packages are built for the oldest processor. */

#include "search/classic/kiku-classic-private.h"

static KikuDescent
find_best_descent (void)
{
#ifdef __x86_64__
  const char *no_simd = g_getenv ("KIKU_NO_SIMD");
  gboolean is_allowed = no_simd == NULL || no_simd[0] == '\0' || g_str_equal (no_simd, "0");

  if (is_allowed && __builtin_cpu_supports ("avx2"))
    return kiku_descend_with_avx2;
#endif
  return kiku_descend_portably;
}

KikuDescent
kiku_choose_descent (void)
{
  static gsize best;

  if (g_once_init_enter (&best))
    g_once_init_leave (&best, (gsize) find_best_descent ());
  return (KikuDescent) best;
}
