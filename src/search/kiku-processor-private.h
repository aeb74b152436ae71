/* Packages are built for the oldest processor, so the innermost loops are built a second time, with
 * KIKU_AVX2 defined, and one of the two is chosen at run time. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether this processor has AVX2, and $KIKU_NO_SIMD does not ask for the portable code. */
gboolean kiku_may_use_avx2 (void);

/* KIKU_THIS_BUILD names a function that is built twice, and KIKU_BEST_BUILD is the one to call. */
#ifdef KIKU_AVX2
#define KIKU_THIS_BUILD(name) name##_with_avx2
#else
#define KIKU_THIS_BUILD(name) name##_portably
#endif

#ifdef __x86_64__
#define KIKU_BEST_BUILD(name) (kiku_may_use_avx2 () ? name##_with_avx2 : name##_portably)
#else
#define KIKU_BEST_BUILD(name) name##_portably
#endif

G_END_DECLS
