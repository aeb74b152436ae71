/* The search that is tuned to a 9×9 board without cages. kiku-sweep-private.h explains it. */

#pragma once

#include "search/kiku-processor-private.h"
#include "search/kiku-search-private.h"

G_BEGIN_DECLS

/* Unlike the general search, a descent also takes givens that repeat, and finds no solution. */
typedef KikuDescentEnd (*KikuDescent) (KikuQuery *query);

KikuDescentEnd kiku_descend_portably (KikuQuery *query);
KikuDescentEnd kiku_descend_with_avx2 (KikuQuery *query);
KikuDescentEnd kiku_descend_with_avx512 (KikuQuery *query);

G_END_DECLS
