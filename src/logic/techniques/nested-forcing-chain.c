/* Nested forcing chains: a case that does not reach the target by itself splits once more, and each
 * of its sub-cases does. There are far too many to search, so the most promising forks come first,
 * and the work has a limit. */

#include "logic/kiku-forcing-private.h"
#include "logic/kiku-technique-private.h"

#define MAX_FORKS 64

/* The moves that a search may make in sub-cases: in all, and if it has a chain already. */
#define MAX_WORK 600000
#define MAX_WORK_ONCE_FOUND 25000

/* Removing this many nearly always brings easier steps. */
#define MAX_TARGETS 20

static int
compare_branches (gconstpointer a, gconstpointer b)
{
  return (int) ((const KikuBranch *) a)->trail->n_moves -
         (int) ((const KikuBranch *) b)->trail->n_moves;
}

/* Keeps the @targets that every case can remove. A short trail is quickest to split, and leaves the
 * fewest for the others. */
static gboolean
sift (const KikuForcing *search, const KikuFan *fan, KikuDigitSet *targets)
{
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (KikuBranch));

  g_array_append_vals (branches, fan->branches, fan->n_branches);
  g_array_sort (branches, compare_branches);
  for (guint i = 0; i < branches->len; i++) {
    KikuBranch branch = g_array_index (branches, KikuBranch, i);

    if (!branch.conflicts && !kiku_splitter_sift (search->splitter, branch.trail, targets))
      return FALSE;
  }
  return TRUE;
}

/* Returns how many new targets it has proved. */
static guint
try_fork (KikuForcing *search, const KikuPosition *position, KikuMove fork)
{
  KikuDigitSet targets[KIKU_MAX_CELLS] = { 0 };
  guint n_proved = 0;
  KikuFan fan;

  kiku_forcing_open (search, fork, &fan);
  KIKU_FOREACH_CELL (cell, position->empty)
    KIKU_FOREACH_DIGIT (digit, position->candidates[cell] & fan.kept[cell])
      if (search->shortest[cell][digit] == 0)
        targets[cell] |= kiku_digit_set_of (digit);
  if (!sift (search, &fan, targets))
    return 0;

  KIKU_FOREACH_CELL (cell, position->empty)
    KIKU_FOREACH_DIGIT (digit, targets[cell])
      if (n_proved < MAX_TARGETS)
        n_proved += kiku_forcing_try (search, &fan, (KikuCandidate){ cell, digit });
  return n_proved;
}

static gboolean
has_enough (const KikuForcing *search, guint n_proved)
{
  guint work = kiku_splitter_get_work (search->splitter);

  return n_proved >= MAX_TARGETS || work >= (n_proved > 0 ? MAX_WORK_ONCE_FOUND : MAX_WORK) ||
         kiku_finder_is_done (search->finder);
}

static void
find (KikuFinder *finder, const KikuPosition *position)
{
  guint n_proved = 0;
  const GArray *forks;
  KikuForcing search;

  /* It is meant for the open boards of Killers, where one assumption seldom goes far. */
  if (position->puzzle->n_cages == 0)
    return;

  kiku_forcing_init (&search, finder, kiku_survey_get_splitter (&finder->survey, position, TRUE),
                     KIKU_MAX_FORCING_LENGTH);
  forks = kiku_splitter_get_forks (search.splitter);
  for (guint i = 0; i < MIN (forks->len, MAX_FORKS) && !has_enough (&search, n_proved); i++)
    n_proved += try_fork (&search, position, g_array_index (forks, KikuMove, i));
  kiku_forcing_offer (&search, NULL, 0);
}

static void
pursue (KikuFinder *finder, const KikuLead *lead)
{
  KikuForcing search;

  kiku_forcing_init (&search, finder,
                     kiku_survey_get_splitter (&finder->survey, finder->position, FALSE),
                     KIKU_MAX_FORCING_LENGTH);
  kiku_forcing_pursue (&search, lead);
  kiku_forcing_offer (&search, NULL, 0);
}

const KikuStrategy kiku_nested_forcing_chain = {
  "nested-forcing-chain",
  N_ ("Nested Forcing Chain"),
  89,
  0,
  find,
  kiku_forcing_draw,
  kiku_forcing_explain,
  kiku_forcing_sum_up,
  .pursue = pursue,
  .is_told_by_links = TRUE,
  .only_spares_harder = TRUE,
};
