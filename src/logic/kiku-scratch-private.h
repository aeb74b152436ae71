/* A scratch board follows an assumption through: singles, cage sums and the 45 rule, in the order
 * in which they arise, until nothing more follows or something breaks. Forcing chains and trials
 * are built on it. It can keep a trail, from which to tell why something followed. */

#pragma once

#include "logic/kiku-deduction-private.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_ASSUMED,       /* `cell` is `digits` */
  KIKU_LAST_IN_CELL,  /* `cell` can only be `digits` */
  KIKU_LAST_IN_HOUSE, /* `digits` can only go in `cell`, in `house` */
  KIKU_LEFT_BY_SUM,   /* the sum leaves `cell` only `digits` */
  KIKU_NEEDED_BY_SUM, /* the sum must include `digits` */
  KIKU_BROKEN_CELL,   /* `cell` has no candidates */
  KIKU_BROKEN_HOUSE,  /* `digits` has no place in `house` */
  KIKU_BROKEN_SUM,    /* nothing fits the sum */
} KikuImplicationKind;

/* Empty cells with a known total. */
typedef struct {
  KikuCellSet cells;
  int total;
  guint cage; /* or KIKU_NO_CAGE if it comes from the 45 rule */
} KikuSum;

/* One thing that follows. It is a plain value, so that a pattern can hold it. */
typedef struct {
  KikuImplicationKind kind;
  guint cell;
  guint house;
  KikuDigitSet digits;
  KikuSum sum;
  KikuCandidate after; /* the latest placement that it rests on */
} KikuImplication;

/* As many as the bits of a cell set, which serves as a set of implications too. */
#define KIKU_MAX_TRAIL (64 * KIKU_CELL_SET_WORDS)

typedef struct {
  guint length;
  KikuImplication implications[KIKU_MAX_TRAIL];
  KikuCellSet proofs[KIKU_MAX_TRAIL]; /* each implication, and all that it rests on */
  KikuCellSet removed[10];
  guint16 causes[KIKU_MAX_CELLS][10]; /* the implication behind each candidate in `removed` */
} KikuTrail;

/* A filled cell keeps its digit as its only candidate. */
typedef struct {
  KikuCellSet open;
  KikuDigitSet candidates[KIKU_MAX_CELLS];
} KikuBoard;

typedef struct _KikuScratch KikuScratch;

/* It takes the sums of the 45 rule with up to @max_sum_cells cells. @position must outlive it. */
KikuScratch *kiku_scratch_new (const KikuPosition *position, guint max_sum_cells);
void kiku_scratch_free (KikuScratch *self);

void kiku_board_init (KikuBoard *board, const KikuPosition *position);

/* Places @assumed on @board and follows it through. Returns FALSE if something breaks. */
gboolean kiku_scratch_assume (KikuScratch *self, KikuBoard *board, KikuCandidate assumed);

/* The same from the position itself, filling in @trail. If something breaks, that is the trail's
 * last implication. If the trail fills up, it stops there. */
gboolean kiku_scratch_trace (KikuScratch *self, KikuCandidate assumed, KikuTrail *trail);

/* What broke last. */
const KikuImplication *kiku_scratch_get_break (const KikuScratch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuScratch, kiku_scratch_free)

G_END_DECLS
