/* The search that is tuned to a 9×9 board without cages. kiku-sweep-private.h explains it. */

#pragma once

#include "search/kiku-search-private.h"

G_BEGIN_DECLS

/* Unlike the general search, a descent also takes givens that repeat, and finds no solution. */
typedef KikuDescentEnd (*KikuDescent) (KikuQuery *query);

KikuDescentEnd kiku_descend_portably (KikuQuery *query);
KikuDescentEnd kiku_descend_with_avx2 (KikuQuery *query); /* only built for x86-64 */

/* The fastest one that this processor can run, unless $KIKU_NO_SIMD asks for the portable one. */
KikuDescent kiku_choose_descent (void);

G_END_DECLS
