/* The vector operations of the 9×9 search: the only part of it that depends on the processor. With
 * KIKU_AVX2 a vector is one register. Without, it is two of those that every processor has. */

#pragma once

#include <glib.h>

#ifdef KIKU_AVX2
#include <immintrin.h>
#endif

/* A call would send every vector through memory, and a loop would keep it there. */
#define KIKU_INLINE static inline __attribute__ ((always_inline))

/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name being declared */
#define KIKU_UNROLL(i, n) _Pragma ("GCC unroll 9") for (guint i = 0; i < (n); i++)

/* Sixteen bits for each of the nine boxes, usually a set of digits. The lanes lie as the boxes do:
 *
 *    0  1  2  .     A row of boxes is a band, and a column is a stack. The spare lanes, dotted
 *    4  5  6  .     here, stay among themselves, and hold the empty set on a board.
 *    8  9 10  .
 *    .  .  .  .     An operator acts on each lane, and spreads a plain operand over all. */
#define KIKU_BOX_LANES 16
#define KIKU_BOX_LANE(band, stack) (4 * (band) + (stack))

typedef gint16 KikuBoxes __attribute__ ((vector_size (32)));

#define KIKU_IN_EACH_BOX(x) ((KikuBoxes){ x, x, x, 0, x, x, x, 0, x, x, x, 0 })

/* Both versions have these operations:
 *
 *   where_empty (a)     all ones in the lanes that are 0, and 0 in the others
 *   any (a)             whether some lane is not 0
 *   lesser (a, b)       the lesser in each lane, and greater (a, b) likewise
 *   greatest (a)        the greatest of all lanes, none of which may be negative
 *   next_in_band (a)    for each box the lane of the box to its right, going round at the edge
 *   last_in_band (a)    the same to the left
 *   next_in_stack (a)   the same below
 *   last_in_stack (a)   the same above */

#ifdef KIKU_AVX2

KIKU_INLINE KikuBoxes
where_empty (KikuBoxes a)
{
  return a == 0;
}

KIKU_INLINE gboolean
any (KikuBoxes a)
{
  return !_mm256_testz_si256 ((__m256i) a, (__m256i) a);
}

KIKU_INLINE KikuBoxes
lesser (KikuBoxes a, KikuBoxes b)
{
  return (KikuBoxes) _mm256_min_epi16 ((__m256i) a, (__m256i) b);
}

KIKU_INLINE KikuBoxes
greater (KikuBoxes a, KikuBoxes b)
{
  return (KikuBoxes) _mm256_max_epi16 ((__m256i) a, (__m256i) b);
}

/* There is an instruction only for the least of eight. */
KIKU_INLINE guint
greatest (KikuBoxes a)
{
  __m128i eight = _mm_max_epi16 (_mm256_castsi256_si128 ((__m256i) a),
                                 _mm256_extracti128_si256 ((__m256i) a, 1));

  return (guint16) ~_mm_cvtsi128_si32 (_mm_minpos_epu16 (~eight));
}

KIKU_INLINE KikuBoxes
next_in_band (KikuBoxes a)
{
  return __builtin_shufflevector (a, a, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
}

KIKU_INLINE KikuBoxes
last_in_band (KikuBoxes a)
{
  return __builtin_shufflevector (a, a, 2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15);
}

KIKU_INLINE KikuBoxes
next_in_stack (KikuBoxes a)
{
  return (KikuBoxes) _mm256_permute4x64_epi64 ((__m256i) a, _MM_SHUFFLE (3, 0, 2, 1));
}

KIKU_INLINE KikuBoxes
last_in_stack (KikuBoxes a)
{
  return (KikuBoxes) _mm256_permute4x64_epi64 ((__m256i) a, _MM_SHUFFLE (3, 1, 0, 2));
}

#else

/* Compilers split the operators in two well, but would compare and shuffle a lane at a time. */
typedef gint16 KikuHalf __attribute__ ((vector_size (16)));
typedef guint64 KikuTwoBands __attribute__ ((vector_size (16)));

typedef union {
  KikuBoxes whole;
  KikuHalf half[2];
  KikuTwoBands bands[2];
} KikuHalves;

#define HALF(a, i) ((KikuHalves){ a }.half[i])
#define BANDS(a, i) ((KikuHalves){ a }.bands[i])

KIKU_INLINE KikuBoxes
join (KikuHalf low, KikuHalf high)
{
  return (KikuHalves){ .half = { low, high } }.whole;
}

KIKU_INLINE KikuBoxes
where_empty (KikuBoxes a)
{
  return join (HALF (a, 0) == 0, HALF (a, 1) == 0);
}

KIKU_INLINE gboolean
any (KikuBoxes a)
{
  KikuTwoBands both = BANDS (a, 0) | BANDS (a, 1);

  return (both[0] | both[1]) != 0;
}

KIKU_INLINE KikuHalf
half_lesser (KikuHalf a, KikuHalf b)
{
  for (guint i = 0; i < 8; i++)
    a[i] = MIN (a[i], b[i]);
  return a;
}

KIKU_INLINE KikuHalf
half_greater (KikuHalf a, KikuHalf b)
{
  for (guint i = 0; i < 8; i++)
    a[i] = MAX (a[i], b[i]);
  return a;
}

KIKU_INLINE KikuBoxes
lesser (KikuBoxes a, KikuBoxes b)
{
  return join (half_lesser (HALF (a, 0), HALF (b, 0)), half_lesser (HALF (a, 1), HALF (b, 1)));
}

KIKU_INLINE KikuBoxes
greater (KikuBoxes a, KikuBoxes b)
{
  return join (half_greater (HALF (a, 0), HALF (b, 0)), half_greater (HALF (a, 1), HALF (b, 1)));
}

KIKU_INLINE guint
greatest (KikuBoxes a)
{
  KikuHalf eight = half_greater (HALF (a, 0), HALF (a, 1));
  gint16 found = 0;

  for (guint i = 0; i < 8; i++)
    found = MAX (found, eight[i]);
  return found;
}

#define SHUFFLE(a, ...) __builtin_shufflevector (a, a, __VA_ARGS__)

KIKU_INLINE KikuBoxes
next_in_band (KikuBoxes a)
{
  return join (SHUFFLE (SHUFFLE (HALF (a, 0), 1, 2, 0, 3, 4, 5, 6, 7), 0, 1, 2, 3, 5, 6, 4, 7),
               SHUFFLE (HALF (a, 1), 1, 2, 0, 3, 4, 5, 6, 7));
}

KIKU_INLINE KikuBoxes
last_in_band (KikuBoxes a)
{
  return join (SHUFFLE (SHUFFLE (HALF (a, 0), 2, 0, 1, 3, 4, 5, 6, 7), 0, 1, 2, 3, 6, 4, 5, 7),
               SHUFFLE (HALF (a, 1), 2, 0, 1, 3, 4, 5, 6, 7));
}

KIKU_INLINE KikuBoxes
next_in_stack (KikuBoxes a)
{
  return join ((KikuHalf) __builtin_shufflevector (BANDS (a, 0), BANDS (a, 1), 1, 2),
               (KikuHalf) __builtin_shufflevector (BANDS (a, 0), BANDS (a, 1), 0, 3));
}

KIKU_INLINE KikuBoxes
last_in_stack (KikuBoxes a)
{
  return join ((KikuHalf) __builtin_shufflevector (BANDS (a, 0), BANDS (a, 1), 2, 0),
               (KikuHalf) __builtin_shufflevector (BANDS (a, 0), BANDS (a, 1), 1, 3));
}

#endif

KIKU_INLINE KikuBoxes
without_lowest (KikuBoxes digits)
{
  return digits & (digits - 1);
}

KIKU_INLINE KikuBoxes
where_at_most_one (KikuBoxes digits)
{
  return where_empty (without_lowest (digits));
}
