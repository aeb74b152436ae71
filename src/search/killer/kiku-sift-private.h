/* Sifts a digit's list for the templates that still fit, which is most of the overlay search's
 * work. Which do is unpredictable, so each is copied to the spare room, and is written over unless
 * it fits. */

#pragma once

#include "search/killer/kiku-overlay-private.h"

#ifdef KIKU_AVX2
#include <immintrin.h>

/* As many words as a register holds. */
typedef guint64 Words __attribute__ ((vector_size (32), aligned (8)));

/* The marks of any set in @words. */
static inline KikuMarks
unite_sets (Words words)
{
  return (KikuMarks) (_mm256_castsi256_si128 ((__m256i) words) |
                      _mm256_extracti128_si256 ((__m256i) words, 1));
}

/* Copies those of a @pair that fit to @copies, and returns their end. Of its four words, only the
 * @live count. */
static inline KikuMarks *
copy_pair (const KikuMarks *pair, __m256i known, __m256i must, guint live, KikuMarks *copies)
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
  gsize right = (guint) _mm256_movemask_pd ((__m256d) ((words & known) == must)) & live;

  _mm256_storeu_si256 ((__m256i *) copies,
                       _mm256_permutevar8x32_epi32 (words, *(const __m256i *) orders[right]));
  return (KikuMarks *) ((char *) copies + n_bytes[right]);
}

static inline guint
copy_fitting (const KikuLayer *self)
{
  __m256i known = _mm256_broadcastsi128_si256 ((__m128i) (~self->may | self->must));
  __m256i must = _mm256_broadcastsi128_si256 ((__m128i) self->must);
  const KikuMarks *next = self->templates;
  KikuMarks *copies = self->spare;
  guint n_left = self->n_templates;
  guint live;

  for (; n_left > 4; n_left -= 4, next += 4) {
    copies = copy_pair (next, known, must, 0xf, copies);
    copies = copy_pair (next + 2, known, must, 0xf, copies);
  }
  live = (1U << 2 * n_left) - 1;
  copies = copy_pair (next, known, must, live, copies);
  return copy_pair (next + 2, known, must, live >> 4, copies) - self->spare;
}

#else

typedef KikuMarks Words;

static inline KikuMarks
unite_sets (Words words)
{
  return words;
}

static inline guint
copy_fitting (const KikuLayer *self)
{
  const KikuMarks *end = self->templates + self->n_templates;
  KikuMarks known = ~self->may | self->must;
  KikuMarks must = self->must;
  KikuMarks *copies = self->spare;
  gsize n_copies = 0;

#pragma GCC unroll 4
  for (const KikuMarks *next = self->templates; next < end; next++) {
    KikuMarks template = *next;

    copies[n_copies] = template;
    n_copies += kiku_marks_equal (template & known, must);
  }
  return n_copies;
}

#endif

#define SETS_AT_ONCE (sizeof (Words) / sizeof (KikuMarks))

/* Four at a time, with the last four made up by repeating the first template. */
static inline void
overlay_fitting (KikuLayer *self)
{
  KikuMarks *end = self->spare + self->n_fitting;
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
  self->may = self->sifted_may = unite_sets (in_some);
  self->must = self->sifted_must = ~unite_sets (~in_all);
}

/* Narrows a layer to what its templates allow. Returns FALSE if none of them fits. */
static inline gboolean
sift (KikuLayer *self)
{
  if (kiku_marks_any (self->must & ~self->may))
    return FALSE;

  self->n_fitting = copy_fitting (self);
  if (self->n_fitting == 0)
    return FALSE;
  overlay_fitting (self);

  /* Keeping a list only when it has shrunk by this much holds the lists within their room. */
  if (self->n_fitting * (KIKU_TEMPLATE_ROOM + 1) <= self->n_templates * KIKU_TEMPLATE_ROOM) {
    self->templates = self->spare;
    self->n_templates = self->n_fitting;
    self->spare += self->n_fitting;
  }
  return TRUE;
}
