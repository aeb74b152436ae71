/* Sifts a digit's list for the templates that still fit, which is most of the overlay search's
 * work, and the only part that depends on the processor. Which fit is unpredictable, so each is
 * copied to the spare room, and is written over unless it does. */

#pragma once

#include "search/killer/kiku-overlay-private.h"

#ifdef KIKU_AVX2
#include <immintrin.h>

/* One set or two side by side, to fill a register. unite_sets() gives the marks of either. */
typedef guint64 Words __attribute__ ((vector_size (32), aligned (8)));

static inline KikuMarks
unite_sets (Words words)
{
  return (KikuMarks) (_mm256_castsi256_si128 ((__m256i) words) |
                      _mm256_extracti128_si256 ((__m256i) words, 1));
}

#else

typedef KikuMarks Words;

static inline KikuMarks
unite_sets (Words words)
{
  return words;
}

#endif

#define SETS_AT_ONCE (sizeof (Words) / sizeof (KikuMarks))

static inline KikuMarks
find_settled (const KikuLayer *self)
{
  return ~self->may | self->must;
}

/* How many templates fit, and their marks. */
typedef struct {
  guint count;
  KikuMarks in_some;
  KikuMarks in_all;
} Fitting;

#ifdef KIKU_AVX512

static inline KikuMarks
unite_four (__m512i sets)
{
  return unite_sets ((Words) (_mm512_castsi512_si256 (sets) | _mm512_extracti64x4_epi64 (sets, 1)));
}

typedef struct {
  __m512i settled;
  __m512i must;
  __m512i in_some;
  __m512i in_all;
  guint64 *copies;
} Sieve;

/* Takes @four templates. Of their eight words, only the @live count. */
static inline void
sift_four (Sieve *self, const KikuMarks *four, guint live)
{
  __m512i words = _mm512_loadu_si512 (four);
  __m512i wrong = (words & self->settled) ^ self->must;
  __m512i either = wrong | _mm512_shuffle_epi32 (wrong, _MM_PERM_BADC);
  __mmask8 fitting = _mm512_mask_testn_epi64_mask (live, either, either);

  self->in_some = _mm512_mask_or_epi64 (self->in_some, fitting, self->in_some, words);
  self->in_all = _mm512_mask_and_epi64 (self->in_all, fitting, self->in_all, words);
  _mm512_storeu_si512 (self->copies, _mm512_mask_compress_epi64 (words, fitting, words));
  self->copies += __builtin_popcount (fitting);
}

static inline Fitting
find_fitting (const KikuLayer *self)
{
  Sieve sieve = { _mm512_broadcast_i32x4 ((__m128i) find_settled (self)),
                  _mm512_broadcast_i32x4 ((__m128i) self->must), _mm512_set1_epi64 (0),
                  _mm512_set1_epi64 (-1), (guint64 *) self->spare };
  const KikuMarks *next = self->templates;
  guint n_left = self->n_templates;

  for (; n_left > 4; n_left -= 4, next += 4)
    sift_four (&sieve, next, 0xff);
  sift_four (&sieve, next, (1U << 2 * n_left) - 1);
  return (Fitting){ (KikuMarks *) sieve.copies - self->spare, unite_four (sieve.in_some),
                    ~unite_four (~sieve.in_all) };
}

#else
#ifdef KIKU_AVX2

/* Copies those of a @pair that fit to @copies, and returns their end. Of its four words, only the
 * @live count. */
static inline KikuMarks *
copy_pair (const KikuMarks *pair, __m256i settled, __m256i must, guint live, KikuMarks *copies)
{
  /* By which of the words are as they should be. */
  static const guint8 n_bytes[16] = { 0, 0, 0, 16, 0, 0, 0, 16, 0, 0, 0, 16, 16, 16, 16, 32 };
  static const gint32 orders[16][8] __attribute__ ((aligned (32))) = {
    [3] = { 0, 1, 2, 3 },
    [7] = { 0, 1, 2, 3 },
    [11] = { 0, 1, 2, 3 },
    [12] = { 4, 5, 6, 7 },
    [13] = { 4, 5, 6, 7 },
    [14] = { 4, 5, 6, 7 },
    [15] = { 0, 1, 2, 3, 4, 5, 6, 7 },
  };
  __m256i words = _mm256_loadu_si256 ((const __m256i *) pair);
  gsize right = (guint) _mm256_movemask_pd ((__m256d) ((words & settled) == must)) & live;

  _mm256_storeu_si256 ((__m256i *) copies,
                       _mm256_permutevar8x32_epi32 (words, *(const __m256i *) orders[right]));
  return (KikuMarks *) ((char *) copies + n_bytes[right]);
}

static inline guint
copy_fitting (const KikuLayer *self)
{
  __m256i settled = _mm256_broadcastsi128_si256 ((__m128i) find_settled (self));
  __m256i must = _mm256_broadcastsi128_si256 ((__m128i) self->must);
  const KikuMarks *next = self->templates;
  KikuMarks *copies = self->spare;
  guint n_left = self->n_templates;
  guint live;

  for (; n_left > 4; n_left -= 4, next += 4) {
    copies = copy_pair (next, settled, must, 0xf, copies);
    copies = copy_pair (next + 2, settled, must, 0xf, copies);
  }
  live = (1U << 2 * n_left) - 1;
  copies = copy_pair (next, settled, must, live, copies);
  return copy_pair (next + 2, settled, must, live >> 4, copies) - self->spare;
}

#else

static inline guint
copy_fitting (const KikuLayer *self)
{
  const KikuMarks *end = self->templates + self->n_templates;
  KikuMarks settled = find_settled (self);
  KikuMarks must = self->must;
  KikuMarks *copies = self->spare;
  gsize n_copies = 0;

#pragma GCC unroll 4
  for (const KikuMarks *next = self->templates; next < end; next++) {
    KikuMarks template = *next;

    copies[n_copies] = template;
    n_copies += kiku_marks_equal (template & settled, must);
  }
  return n_copies;
}

#endif

/* Goes through the copies four at a time, and makes up the last four by repeating the first. */
static inline Fitting
find_fitting (const KikuLayer *self)
{
  KikuMarks *end = self->spare + copy_fitting (self);
  Words in_some = { 0 };
  Words in_all = ~in_some;

  end[0] = end[1] = end[2] = self->spare[0];
  for (const KikuMarks *next = self->spare; next < end; next += 4) {
#pragma GCC unroll 2
    for (guint i = 0; i < 4; i += 2 * SETS_AT_ONCE) {
      const Words *words = (const Words *) (next + i);

      in_some |= words[0] | words[1];
      in_all &= words[0] & words[1];
    }
  }
  return (Fitting){ end - self->spare, unite_sets (in_some), ~unite_sets (~in_all) };
}

#endif

/* Narrows a layer to what its templates allow. Returns FALSE if none of them fits. */
static inline gboolean
sift (KikuLayer *self)
{
  Fitting fitting = find_fitting (self);
  guint padded = kiku_pad_list (fitting.count);

  self->n_fitting = fitting.count;
  self->may = fitting.in_some;
  self->must = fitting.in_all;
  self->settled = find_settled (self);

  /* Keeping a list only when it has shrunk by this much holds the lists within their room. */
  if (padded * (KIKU_TEMPLATE_ROOM + 1) <= self->n_templates * KIKU_TEMPLATE_ROOM) {
    self->templates = self->spare;
    self->n_templates = self->n_fitting;
    self->spare += padded;
  }
  return self->n_fitting > 0;
}
