/* Packages are built for the oldest processor. So on x86-64 the innermost loops are built again
 * with KIKU_AVX2 defined, and again with KIKU_AVX512 too, and one build is chosen at run time. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  KIKU_BUILD_PORTABLE = 1,
  KIKU_BUILD_AVX2,
  KIKU_BUILD_AVX512,
} KikuBuild;

/* The fastest that this processor can run, and that $KIKU_NO_SIMD and $KIKU_NO_AVX512 allow. */
KikuBuild kiku_choose_build (void);

/* The name of such a function where it is defined, and where it is called. */
#if defined(KIKU_AVX512)
#define KIKU_THIS_BUILD(name) name##_with_avx512
#elif defined(KIKU_AVX2)
#define KIKU_THIS_BUILD(name) name##_with_avx2
#else
#define KIKU_THIS_BUILD(name) name##_portably
#endif

#ifdef __x86_64__
#define KIKU_BEST_BUILD(name)                                                                      \
  (kiku_choose_build () == KIKU_BUILD_AVX512 ? name##_with_avx512                                  \
   : kiku_choose_build () == KIKU_BUILD_AVX2 ? name##_with_avx2                                    \
                                             : name##_portably)
#else
#define KIKU_BEST_BUILD(name) name##_portably
#endif

G_END_DECLS
