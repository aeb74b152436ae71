/* A set of the digits 1 to 9, as a plain bit mask: bit 0 stands for 1. Union is `|`, intersection
 * is `&` and difference is `& ~`. */

#pragma once

#include "core/kiku-api.h"

G_BEGIN_DECLS

typedef guint16 KikuDigitSet;

#define KIKU_ALL_DIGITS 0x1ff

/* Bindings have kiku-bindings.h instead. */
#ifndef __GI_SCANNER__

/* The set of one digit. A blank, 0, gives the empty set. */
static inline KikuDigitSet
kiku_digit_set_of (guint digit)
{
  return (KikuDigitSet) ((1U << digit) >> 1);
}

/* Whether @digit is in @set. A blank, 0, never is. */
static inline gboolean
kiku_digit_set_has (KikuDigitSet set, guint digit)
{
  return (set & kiku_digit_set_of (digit)) != 0;
}

/* The number of digits. */
static inline guint
kiku_digit_set_count (KikuDigitSet set)
{
  /* The product holds four shifted copies, from which the mask picks each bit once, a nibble
   * apart. This beats the library call that plain x86-64 makes for a population count. */
  guint64 spread = (set * G_GUINT64_CONSTANT (0x8040201)) & G_GUINT64_CONSTANT (0x111111111);

  return (guint) ((spread * G_GUINT64_CONSTANT (0x1111111111111111)) >> 60);
}

/* The lowest digit, or 0 for the empty set. */
static inline guint
kiku_digit_set_min (KikuDigitSet set)
{
  return (guint) __builtin_ffs (set);
}

/* The highest digit, or 0 for the empty set. */
static inline guint
kiku_digit_set_max (KikuDigitSet set)
{
  return 31 - (guint) __builtin_clz ((guint) set << 1 | 1);
}

/* Declares @digit and runs it through @set, which is read once, in ascending order. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define KIKU_FOREACH_DIGIT(digit, set)                                                             \
  for (guint digit##_rest = (set), digit; (digit = kiku_digit_set_min (digit##_rest)) != 0;        \
       digit##_rest &= digit##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* What the digits add up to. */
static inline guint
kiku_digit_set_sum (KikuDigitSet set)
{
  guint sum = 0;

  KIKU_FOREACH_DIGIT (digit, set)
    sum += digit;
  return sum;
}

#endif

G_END_DECLS
