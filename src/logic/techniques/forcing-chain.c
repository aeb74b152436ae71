/* Forcing chains: one of a cell's candidates, one of a digit's places in a house, or one of a sum's
 * combinations must be right. If each of them, followed through, removes the same candidate, that
 * candidate is wrong. */

#include <string.h>

#include "logic/kiku-proof-private.h"
#include "logic/kiku-technique-private.h"

/* A longer one, in implications over all its branches, is harder to follow than a trial. */
#define MAX_LENGTH 80

/* A position does not record the combinations that have gone, so a branch may rule its own out if
 * that is as plain as a cage conflict. No other branch may end in a clash. */
#define MAX_CONFLICT_LENGTH 3

/* Cases of which one is right: the candidates of @digits in @cells, or a sum's combinations. */
typedef struct {
  guint house; /* or KIKU_NO_HOUSE */
  KikuCellSet cells;
  KikuDigitSet digits; /* none for a sum */
  guint sum;
} Choice;

/* The @digits of some cells, where there is only one of either. */
typedef struct {
  KikuCellSet cells;
  KikuDigitSet digits;
} Target;

typedef struct {
  Choice choice;
  KikuFit fit; /* for a sum */
  Target target;
  guint length;
  KikuImplication proof[MAX_LENGTH]; /* the branches, one after another */
} Chain;

typedef struct {
  const KikuTrail *trail;
  gboolean conflicts;
} Branch;

typedef struct {
  guint n_branches;
  Branch branches[KIKU_MAX_COMBINATIONS];
  KikuDigitSet kept[KIKU_MAX_CELLS]; /* the candidates that some branch leaves */
} Fork;

typedef struct {
  KikuFinder *finder;
  const KikuPosition *position;
  KikuSums *sums;
  KikuCases *cases;
  guint8 shortest[KIKU_MAX_CELLS][10]; /* for each target so far, or 0 */
  Chain best;
} Search;

static void
add_candidates (KikuDigitSet *restrict kept, const KikuDigitSet *restrict more, guint n_cells)
{
  guint cell = 0;

  /* Blocks of a fixed size become vector instructions. */
  for (; cell + 8 <= n_cells; cell += 8)
    for (gsize i = 0; i < 8; i++)
      kept[cell + i] |= more[cell + i];
  for (; cell < n_cells; cell++)
    kept[cell] |= more[cell];
}

static void
add_branch (const Search *search, Fork *fork, KikuMove assumed)
{
  const KikuTrail *trail = kiku_cases_follow (search->cases, assumed);
  gboolean conflicts = assumed.kind == KIKU_ASSUMED_COMBINATION &&
                       kiku_prove_break (search->sums, trail, MAX_CONFLICT_LENGTH, NULL) > 0;

  fork->branches[fork->n_branches++] = (Branch){ trail, conflicts };
  if (!conflicts)
    add_candidates (fork->kept, trail->board.candidates, search->position->puzzle->shape->n_cells);
}

static void
open_fork (const Search *search, Choice choice, Fork *fork)
{
  const KikuFit *fit = &search->sums->fits[choice.sum];

  fork->n_branches = 0;
  memset (fork->kept, 0, search->position->puzzle->shape->n_cells * sizeof *fork->kept);
  KIKU_FOREACH_DIGIT (digit, choice.digits)
    KIKU_FOREACH_CELL (cell, choice.cells)
      add_branch (search, fork, kiku_move_assume (cell, digit));
  for (guint i = 0; choice.digits == 0 && i < fit->n_combinations; i++)
    add_branch (search, fork,
                (KikuMove){ KIKU_ASSUMED_COMBINATION, .source = choice.sum, fit->combinations[i] });
}

/* Like kiku_prove_loss(), for all the branches. */
static guint
prove (const Search *search,
       const Fork *fork,
       Target target,
       guint max_length,
       KikuImplication *proof)
{
  guint length = 0;

  for (guint i = 0; i < fork->n_branches; i++) {
    const Branch *branch = &fork->branches[i];
    KikuImplication *part = proof != NULL ? proof + length : NULL;
    guint n_later = fork->n_branches - i - 1;
    guint room = max_length - MIN (max_length, length + n_later);
    guint more = branch->conflicts ? kiku_prove_break (search->sums, branch->trail, room, part)
                                   : kiku_prove_loss (search->sums, branch->trail, target.cells,
                                                      target.digits, room, part);

    if (more == 0)
      return 0;
    length += more;
  }
  return length;
}

/* The choices are numbered: cells, then digits of houses, then sums. */
#define FIRST_OF_HOUSES KIKU_MAX_CELLS
#define FIRST_OF_SUMS (FIRST_OF_HOUSES + 9 * KIKU_MAX_HOUSES)

static Choice
get_choice (const Search *search, guint number)
{
  guint house = (number - FIRST_OF_HOUSES) / 9;
  guint digit = (number - FIRST_OF_HOUSES) % 9 + 1;
  guint sum = number - FIRST_OF_SUMS;

  if (number < FIRST_OF_HOUSES)
    return (Choice){ KIKU_NO_HOUSE, kiku_cell_set_of (number),
                     search->position->candidates[number] };
  if (number < FIRST_OF_SUMS)
    return (Choice){ house, kiku_places_in (search->position, house, digit),
                     kiku_digit_set_of (digit) };
  return (Choice){ KIKU_NO_HOUSE, search->sums->sums[sum].cells, 0, sum };
}

/* Looks for targets among the @digits of @cells. */
static void
try_choice (Search *search, guint number, KikuCellSet cells, KikuDigitSet digits)
{
  Choice choice = get_choice (search, number);
  Chain *best = &search->best;
  Fork fork;

  /* A wrong digit can leave a cell with no candidates. */
  if (kiku_finder_is_done (search->finder) || (number < FIRST_OF_SUMS && choice.digits == 0))
    return;

  open_fork (search, choice, &fork);
  KIKU_FOREACH_CELL (cell, fork.n_branches > 1 ? cells : KIKU_NO_CELLS) {
    KIKU_FOREACH_DIGIT (digit, digits & search->position->candidates[cell] & ~fork.kept[cell]) {
      Target target = { kiku_cell_set_of (cell), kiku_digit_set_of (digit) };
      guint8 *shortest = &search->shortest[cell][digit];
      guint reach = kiku_finder_get_reach (search->finder, best->length, MAX_LENGTH);
      guint length =
          prove (search, &fork, target, *shortest > 0 ? MIN (reach, *shortest - 1U) : reach, NULL);

      if (length == 0)
        continue;

      *shortest = length;
      kiku_finder_add_lead (search->finder, length, (KikuCandidate){ cell, digit }, number);
      if (length < best->length) {
        best->choice = choice;
        best->target = target;
        best->length = length;
      }
    }
  }
}

static void
try_choices (Search *search)
{
  const KikuPosition *position = search->position;

  KIKU_FOREACH_CELL (cell, position->empty)
    try_choice (search, cell, position->empty, KIKU_ALL_DIGITS);
  for (guint house = 0; house < position->puzzle->shape->n_houses; house++)
    KIKU_FOREACH_BIT (bit, kiku_tally_house (position, house).twice)
      try_choice (search, FIRST_OF_HOUSES + 9 * house + bit, position->empty, KIKU_ALL_DIGITS);
  for (guint i = 0; i < search->sums->n_sums; i++)
    if (search->sums->fits[i].n_combinations > 1)
      try_choice (search, FIRST_OF_SUMS + i, position->empty, KIKU_ALL_DIGITS);
}

/* Adds what else the same cases rule out with no more said: other digits of the cell, or failing
 * that the digit in other cells. */
static void
widen_target (const Search *search, const Fork *fork, Chain *chain)
{
  const KikuPosition *position = search->position;
  guint first = kiku_cell_set_first (chain->target.cells);
  guint max_length = chain->length;

  KIKU_FOREACH_BIT (bit, position->candidates[first] & ~fork->kept[first])
    if (prove (search, fork, (Target){ chain->target.cells, chain->target.digits | 1U << bit },
               max_length, NULL) > 0)
      chain->target.digits |= 1U << bit;
  if (kiku_digit_set_count (chain->target.digits) > 1)
    return;

  KIKU_FOREACH_CELL (cell, kiku_places_of_any (position, chain->target.digits)) {
    Target wider = chain->target;

    kiku_cell_set_add (&wider.cells, cell);
    if ((fork->kept[cell] & wider.digits) == 0 && prove (search, fork, wider, max_length, NULL) > 0)
      chain->target = wider;
  }
}

static void
offer_best (KikuFinder *finder, Search *search)
{
  static const guint longest[] = { 7, 9, 12, 16, 28, 40 };
  Chain *chain = &search->best;
  Fork fork;

  if (chain->length > MAX_LENGTH)
    return;

  open_fork (search, chain->choice, &fork);
  widen_target (search, &fork, chain);
  chain->length = prove (search, &fork, chain->target, MAX_LENGTH, chain->proof);
  if (chain->choice.digits == 0)
    chain->fit = search->sums->fits[chain->choice.sum];

  KIKU_FOREACH_CELL (cell, chain->target.cells)
    kiku_finder_eliminate (finder, cell, chain->target.digits);
  kiku_finder_offer (finder, kiku_rate_length (chain->length, longest, G_N_ELEMENTS (longest)),
                     chain->length, chain, sizeof *chain);
}

static Search
start_search (KikuFinder *finder)
{
  return (Search){ finder, finder->position,
                   kiku_survey_get_sums (&finder->survey, finder->position),
                   kiku_survey_get_cases (&finder->survey, finder->position),
                   .best.length = MAX_LENGTH + 1 };
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  Search search = start_search (finder);

  try_choices (&search);
  offer_best (finder, &search);
}

static void
pursue (KikuFinder *finder, const KikuLead *lead)
{
  Search search = start_search (finder);

  search.shortest[lead->target.cell][lead->target.digit] = lead->length + 1;
  try_choice (&search, lead->start, kiku_cell_set_of (lead->target.cell),
              kiku_digit_set_of (lead->target.digit));
  offer_best (finder, &search);
}

static void
draw (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern)
{
  const Chain *chain = pattern;
  const Choice *choice = &chain->choice;

  if (choice->digits == 0) {
    kiku_deduction_draw_sum (deduction, KIKU_ROLE_PATTERN, &chain->proof->sum);
  } else if (choice->house == KIKU_NO_HOUSE) {
    kiku_deduction_mark_cells (deduction, KIKU_ROLE_PATTERN, choice->cells);
    kiku_deduction_rest_on (deduction, choice->cells, KIKU_ALL_DIGITS);
  } else {
    kiku_deduction_mark_confined (deduction, KIKU_ROLE_PATTERN, choice->house, choice->digits);
  }
  kiku_deduction_mark_candidates (deduction, KIKU_ROLE_PATTERN, choice->cells, choice->digits);
  kiku_proof_draw (deduction, chain->proof, chain->length);
}

static gboolean
starts_branch (const KikuImplication *step)
{
  return step->move.kind == KIKU_ASSUMED || step->move.kind == KIKU_ASSUMED_COMBINATION;
}

static void
explain (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Chain *chain = pattern;
  const Choice *choice = &chain->choice;
  const KikuImplication *end = chain->proof + chain->length;
  gboolean has_clash = FALSE;

  if (choice->digits == 0)
    kiku_prose_tell_choices (prose, &chain->proof->sum, &chain->fit);
  else if (choice->house == KIKU_NO_HOUSE)
    kiku_prose_tell_candidates (prose, kiku_cell_set_first (choice->cells));
  else
    kiku_prose_tell_places (prose, choice->house, kiku_digit_set_min (choice->digits));

  for (const KikuImplication *step = chain->proof; step < end; step++) {
    if (starts_branch (step))
      kiku_prose_break (prose);
    kiku_proof_tell (prose, step);
    if (step->move.kind >= KIKU_BROKEN_CELL)
      has_clash = TRUE;
    else if (step + 1 == end || starts_branch (step + 1))
      /* Translators: one or more digits, and one or more cells */
      kiku_prose_say (prose, _ ("That rules out %s for %s."),
                      kiku_prose_digits (prose, chain->target.digits),
                      kiku_prose_cells (prose, chain->target.cells));
  }
  kiku_prose_break (prose);
  if (has_clash)
    kiku_prose_say (prose, _ ("Every case that is possible ends the same way."));
  else
    kiku_prose_say (prose, _ ("Every case ends the same way."));
}

static void
sum_up (KikuProse *prose, const KikuPosition *position, gconstpointer pattern)
{
  const Chain *chain = pattern;
  const Choice *choice = &chain->choice;

  if (choice->digits == 0)
    kiku_prose_say (prose, _ ("Whichever combination fills %s, a chain leads to the same result."),
                    chain->proof->sum.n_houses == 0
                        ? kiku_prose_cage (prose, chain->proof->sum.cage)
                        : kiku_prose_cells (prose, choice->cells));
  else if (choice->house == KIKU_NO_HOUSE)
    kiku_prose_say (prose, _ ("Whichever digit %s takes, a chain leads to the same result."),
                    kiku_prose_cells (prose, choice->cells));
  else
    kiku_prose_say (prose, _ ("Wherever the %u of %s goes, a chain leads to the same result."),
                    kiku_digit_set_min (choice->digits), kiku_prose_house (prose, choice->house));
}

const KikuStrategy kiku_forcing_chain = {
  "forcing-chain",  N_ ("Forcing Chain"),     82, 0, find, draw, explain, sum_up,
  .pursue = pursue, .is_told_by_links = TRUE,
};
