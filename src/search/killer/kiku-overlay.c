/* Takes a board over from the general search, and guesses at it depth first. A guess is that a cell
 * or a cage holds a digit. */

#include <math.h>

#include "search/killer/kiku-overlay-private.h"

#define N_CELLS KIKU_FIRST_CAGE_MARK
#define MAX_CAGES (KIKU_N_MARKS - KIKU_FIRST_CAGE_MARK)

/* A weight of the general search, in the units of this one. */
#define INHERITED_WEIGHT 1e7

/* Of a conflict's weight, what also goes to the latest guess. */
#define GUESS_SHARE 0.5

typedef struct {
  KikuQuery *query;
  const guint8 *reported;
  KikuOverlayRules *propagate;
  guint64 n_solutions; /* that it has come to, even the one reported before */
  KikuCageMarks cages;
  const KikuGroup *groups;  /* of the cages */
  float reaches[MAX_CAGES]; /* the square roots of the general search's */
  double weights[KIKU_N_MARKS];
  gboolean is_cancelled;
} Descent;

static void
add_cage (Descent *self, KikuOverlay *board, const KikuEngine *engine, guint index)
{
  const KikuGroup *cage = &self->groups[index];
  KikuMarks mark = kiku_marks_of (KIKU_FIRST_CAGE_MARK + index);

  self->cages.all |= mark;
  self->reaches[index] = sqrtf (engine->reaches[cage->variable]);
  self->weights[KIKU_FIRST_CAGE_MARK + index] = INHERITED_WEIGHT * engine->weights[cage->variable];
  for (guint i = 0; i < cage->size; i++)
    self->cages.around[cage->cells[i]] |= mark;

  KIKU_FOREACH_BIT (n, engine->roots[cage->variable]) {
    board->allowing[n] |= mark[1];
    KIKU_FOREACH_BIT (digit, cage->combinations[n]) {
      self->cages.holding[digit][n] |= mark[1];
      board->layers[digit].may |= mark;
    }
  }
}

static void
load (Descent *self, KikuOverlay *board, const KikuEngine *engine)
{
  guint n_cages = engine->n_groups - engine->puzzle->shape->n_all_houses;

  self->groups = &engine->groups[engine->puzzle->shape->n_all_houses];
  for (guint cell = 0; cell < N_CELLS; cell++) {
    self->weights[cell] = INHERITED_WEIGHT * engine->weights[cell];
    KIKU_FOREACH_BIT (digit, engine->roots[cell])
      board->layers[digit].may |= kiku_marks_of (cell);
  }
  for (guint index = 0; index < MIN (n_cages, MAX_CAGES); index++)
    add_cage (self, board, engine, index);
}

/* Gives each layer the same first list, and room for its own, with a group more for what a sifting
 * writes beyond their end. Returns the memory of them all. */
static KikuMarks *
deal_templates (KikuOverlay *board, const GArray *templates)
{
  gsize first = kiku_pad_list (templates->len);
  gsize room = KIKU_TEMPLATE_ROOM * first + KIKU_TEMPLATE_GROUP;
  KikuMarks *lists =
      g_aligned_alloc (first + 9 * room, sizeof *lists, KIKU_TEMPLATE_GROUP * sizeof *lists);

  memcpy (lists, templates->data, templates->len * sizeof *lists);
  for (guint digit = 0; digit < 9; digit++) {
    board->layers[digit].templates = lists;
    board->layers[digit].n_templates = templates->len;
    board->layers[digit].spare = lists + first + digit * room;
  }
  return lists;
}

/* A count of up to 15 for each mark, in binary: a set for each of the four bits. */
typedef struct {
  KikuMarks bits[4];
} Tally;

static inline void
tally_add (Tally *self, KikuMarks marks)
{
#pragma GCC unroll 4
  for (guint i = 0; i < 4; i++) {
    self->bits[i] ^= marks;
    marks &= ~self->bits[i];
  }
}

static inline guint
tally_get (const Tally *self, guint mark)
{
  guint count = 0;

#pragma GCC unroll 4
  for (guint i = 0; i < 4; i++)
    count |= kiku_marks_has (self->bits[i], mark) << i;
  return count;
}

static inline double
score_cage (const Descent *self, const Tally *values, guint mark)
{
  const KikuGroup *cage = &self->groups[mark - KIKU_FIRST_CAGE_MARK];
  guint n_ways = tally_get (values, mark) + 1;
  float pull = 0;

  for (guint i = 0; i < cage->size; i++)
    pull += kiku_nearness (tally_get (values, cage->cells[i]));
  return self->weights[mark] * self->reaches[mark - KIKU_FIRST_CAGE_MARK] * pull /
         (n_ways * n_ways);
}

/* Chooses much as the general search does, but a cell only once every cage is settled. Returns
 * FALSE if there is nothing left to choose. */
static gboolean
choose_mark (const Descent *self, const KikuOverlay *board, guint *best)
{
  Tally values = { 0 };
  double best_score = -1;
  KikuMarks open;

  for (guint digit = 0; digit < 9; digit++)
    tally_add (&values, board->layers[digit].may & KIKU_CELL_MARKS);
  for (guint n = 0; n < KIKU_MAX_COMBINATIONS; n++)
    tally_add (&values, (KikuMarks){ 0, board->allowing[n] });

  open = values.bits[1] | values.bits[2] | values.bits[3];
  if (kiku_marks_any (open & self->cages.all))
    open &= self->cages.all;

  KIKU_FOREACH_MARK (mark, open) {
    double score = mark < N_CELLS ? self->weights[mark] / (tally_get (&values, mark) + 1)
                                  : score_cage (self, &values, mark);

    if (score > best_score) {
      best_score = score;
      *best = mark;
    }
  }
  return kiku_marks_any (open);
}

/* Of the digits in doubt at @mark, the one with the fewest templates left. */
static guint
choose_digit (const KikuOverlay *board, guint mark)
{
  guint fewest = G_MAXUINT;
  guint best = 0;

  for (guint digit = 0; digit < 9; digit++) {
    const KikuLayer *layer = &board->layers[digit];

    if (kiku_marks_has (layer->may & ~layer->must, mark) && layer->n_fitting < fewest) {
      fewest = layer->n_fitting;
      best = digit;
    }
  }
  return best;
}

/* A conflict on a board with many templates left rules out more, and so counts for far more. */
static double
weigh_conflict (const KikuOverlay *board)
{
  guint n_templates = 0;

  for (guint digit = 0; digit < 9; digit++)
    n_templates += board->layers[digit].n_fitting;
  return (double) n_templates * n_templates;
}

/* Follows up a guess at @mark. Returns FALSE on a conflict, and adds weight where that arose. */
static gboolean
follow_guess (Descent *self, KikuOverlay *board, guint mark)
{
  double weight = weigh_conflict (board);
  KikuMarks broken;

  if (self->propagate (board, &self->cages, &broken))
    return TRUE;

  self->weights[mark] += GUESS_SHARE * weight;
  KIKU_FOREACH_MARK (place, broken)
    self->weights[place] += weight;
  return FALSE;
}

static gboolean
report (Descent *self, const KikuOverlay *solution)
{
  guint8 digits[N_CELLS];

  for (guint digit = 0; digit < 9; digit++)
    KIKU_FOREACH_MARK (cell, solution->layers[digit].must & KIKU_CELL_MARKS)
      digits[cell] = digit + 1;

  self->n_solutions++;
  return memcmp (digits, self->reported, N_CELLS) == 0 ||
         kiku_query_report (self->query, digits, N_CELLS);
}

/* The digits that nothing on @board tells apart from @digit. A guess that fails for one of them
 * fails for all, which spares an empty board 9! proofs that it has no solution. */
static guint
find_twins (const Descent *self, const KikuOverlay *board, guint digit)
{
  const KikuLayer *layer = &board->layers[digit];
  guint twins = 1U << digit;

  /* Swapping two digits keeps a cage's sum only if it is known to have both or neither. */
  if (kiku_marks_any (self->cages.all & layer->may & ~layer->must))
    return twins;

  for (guint other = 0; other < 9; other++)
    if (kiku_marks_equal (board->layers[other].may, layer->may) &&
        kiku_marks_equal (board->layers[other].must, layer->must))
      twins |= 1U << other;
  return twins;
}

/* Reports the solutions of a propagated @board, which it uses up. Returns whether to go on. */
static gboolean
descend (Descent *self, KikuOverlay *board)
{
  guint mark = 0;

  while (!g_cancellable_is_cancelled (self->query->cancellable)) {
    guint64 n_solutions = self->n_solutions;
    KikuOverlay guess;
    guint digit;

    if (!choose_mark (self, board, &mark))
      return report (self, board);
    digit = choose_digit (board, mark);

    guess = *board;
    guess.layers[digit].must |= kiku_marks_of (mark);
    if (follow_guess (self, &guess, mark) && !descend (self, &guess))
      return FALSE;

    KIKU_FOREACH_BIT (twin, self->n_solutions == n_solutions ? find_twins (self, board, digit)
                                                             : 1U << digit)
      board->layers[twin].may &= ~kiku_marks_of (mark);
    if (!follow_guess (self, board, mark))
      return TRUE;
  }
  self->is_cancelled = TRUE;
  return FALSE;
}

/* Finds the solutions of @engine's puzzle, apart from the grid @reported, which may be blank. It is
 * lost at once on a board that its marks cannot hold, or that has more than @max_templates. */
KikuDescentEnd
kiku_descend_by_overlay (const KikuEngine *engine,
                         KikuQuery *query,
                         const guint8 *reported,
                         guint max_templates)
{
  g_autoptr (GArray) templates = NULL;
  Descent self = { query, reported, KIKU_BEST_BUILD (kiku_overlay_propagate) };
  KikuOverlay board = { 0 };
  KikuMarks *lists;
  KikuMarks broken;

  if (engine->n_cells != N_CELLS || engine->puzzle->n_cages > MAX_CAGES)
    return KIKU_DESCENT_LOST;

  load (&self, &board, engine);
  templates = kiku_list_templates (engine->puzzle->shape, &self.cages, max_templates);
  if (templates == NULL)
    return KIKU_DESCENT_LOST;
  if (templates->len == 0)
    return KIKU_DESCENT_FINISHED;

  lists = deal_templates (&board, templates);
  if (self.propagate (&board, &self.cages, &broken))
    descend (&self, &board);
  g_aligned_free (lists);
  return self.is_cancelled ? KIKU_DESCENT_CANCELLED : KIKU_DESCENT_FINISHED;
}
