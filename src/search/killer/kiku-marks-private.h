/* The sets of the overlay search: a bit, or *mark*, for each cell of a 9×9 board and for each of
 * its cages. A set is one SSE2 or NEON register, and plain operators act on it. */

#pragma once

#include <glib.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

G_BEGIN_DECLS

#define KIKU_N_MARKS 128
#define KIKU_FIRST_CAGE_MARK 81

typedef guint64 KikuMarks __attribute__ ((vector_size (16), aligned (8)));

#define KIKU_NO_MARKS ((KikuMarks){ 0 })
#define KIKU_CELL_MARKS ((KikuMarks){ G_MAXUINT64, (1U << (KIKU_FIRST_CAGE_MARK - 64)) - 1 })

static inline KikuMarks
kiku_marks_of (guint mark)
{
  guint64 bit = G_GUINT64_CONSTANT (1) << mark % 64;

  return mark < 64 ? (KikuMarks){ bit, 0 } : (KikuMarks){ 0, bit };
}

static inline guint
kiku_marks_has (KikuMarks marks, guint mark)
{
  return marks[mark / 64] >> mark % 64 & 1;
}

static inline gboolean
kiku_marks_any (KikuMarks marks)
{
  return (marks[0] | marks[1]) != 0;
}

/* This is the innermost step of sifting, and compilers do not find the quick way to it. */
static inline gboolean
kiku_marks_equal (KikuMarks a, KikuMarks b)
{
#ifdef __SSE2__
  return _mm_movemask_epi8 (_mm_cmpeq_epi8 ((__m128i) a, (__m128i) b)) == 0xffff;
#else
  return !kiku_marks_any (a ^ b);
#endif
}

/* Declares @mark and runs it through @marks. This is two loops, so `break` does not leave it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define KIKU_FOREACH_MARK(mark, marks)                                                             \
  for (guint mark##_word = 0, mark; mark##_word < 2; mark##_word++)                                \
    for (guint64 mark##_rest = (marks)[mark##_word];                                               \
         mark##_rest != 0 && (mark = 64 * mark##_word + __builtin_ctzll (mark##_rest), TRUE);      \
         mark##_rest &= mark##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

G_END_DECLS
