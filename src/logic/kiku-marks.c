/* The types of a deduction's plain values. */

#include "logic/kiku-marks.h"
#include "core/kiku-boxed-private.h"

KIKU_DEFINE_PLAIN_BOXED_TYPE (KikuCandidate, kiku_candidate)
KIKU_DEFINE_PLAIN_BOXED_TYPE (KikuMark, kiku_mark)
KIKU_DEFINE_PLAIN_BOXED_TYPE (KikuLink, kiku_link)
