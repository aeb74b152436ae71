/* The bit and vector operations of the general search. They compile to plain SSE2 or NEON. */

#pragma once

#include <glib.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

G_BEGIN_DECLS

/* A set of a variable's values: digits for a cell, as in KikuDigitSet, and combinations for a cage.
 * Values are numbered from 0, so inside the search "digit" 0 is the 1 that people see. */
typedef guint16 KikuValues;

/* Neither of these takes the empty set. */
static inline int
kiku_lowest (guint set)
{
  return __builtin_ctz (set);
}

static inline int
kiku_highest (guint set)
{
  return 31 ^ __builtin_clz (set);
}

static inline guint
kiku_only_lowest (guint set)
{
  return set & -set;
}

static inline gboolean
kiku_has_several (guint set)
{
  return (set & (set - 1)) != 0;
}

static inline guint
kiku_count_values (KikuValues set)
{
  guint pairs = set - (set >> 1 & 0x5555);
  guint nibbles = (pairs & 0x3333) + (pairs >> 2 & 0x3333);

  /* The product adds the nibbles up in the fourth. No variable has 16 values to overflow it. */
  return nibbles * 0x1111 >> 12 & 0xf;
}

/* Declares @bit and runs it through the numbers of the bits of @set, which is read once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define KIKU_FOREACH_BIT(bit, set)                                                                 \
  for (guint bit##_rest = (set), bit; bit##_rest != 0 && (bit = kiku_lowest (bit##_rest), TRUE);   \
       bit##_rest &= bit##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Eight sets side by side. An operator acts on each lane, and spreads a plain operand over all. */
#define KIKU_N_LANES 8

typedef KikuValues KikuLanes __attribute__ ((vector_size (16), aligned (2)));

static inline gboolean
kiku_lanes_any (KikuLanes lanes)
{
  typedef guint64 Halves __attribute__ ((vector_size (16)));
  Halves halves = (Halves) lanes;

  return (halves[0] | halves[1]) != 0;
}

static inline KikuLanes
kiku_lanes_load (const KikuValues *sets)
{
  KikuLanes lanes;

  memcpy (&lanes, sets, sizeof lanes);
  return lanes;
}

/* The @sets at eight indices. */
static inline KikuLanes
kiku_lanes_gather (const KikuValues *sets, const guint16 *at)
{
  return (KikuLanes){ sets[at[0]], sets[at[1]], sets[at[2]], sets[at[3]],
                      sets[at[4]], sets[at[5]], sets[at[6]], sets[at[7]] };
}

/* All ones in the lanes that are empty, and nothing in the others. */
static inline KikuLanes
kiku_lanes_empty (KikuLanes lanes)
{
  return (KikuLanes) (lanes == 0);
}

/* All ones in the first @count lanes. */
static inline KikuLanes
kiku_lanes_first (guint count)
{
  return (KikuLanes) ((KikuLanes){ 0, 1, 2, 3, 4, 5, 6, 7 } < (KikuValues) count);
}

/* The sum of all lanes, which must fit in one. */
static inline guint
kiku_lanes_sum (KikuLanes lanes)
{
  typedef guint64 Halves __attribute__ ((vector_size (16)));
  Halves halves = (Halves) lanes;

  /* The product adds the four lanes that are left in the top one. */
  return (guint) ((halves[0] + halves[1]) * G_GUINT64_CONSTANT (0x0001000100010001) >> 48);
}

/* A bit for each lane that is not empty. */
static inline guint
kiku_lanes_occupied (KikuLanes lanes)
{
#ifdef __SSE2__
  return _mm_movemask_epi8 (_mm_packs_epi16 ((__m128i) kiku_lanes_empty (lanes), (__m128i){ 0 })) ^
         0xff;
#else
  return kiku_lanes_sum ((KikuLanes){ 1, 2, 4, 8, 16, 32, 64, 128 } & ~kiku_lanes_empty (lanes));
#endif
}

G_END_DECLS
