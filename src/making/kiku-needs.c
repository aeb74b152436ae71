/* Looks for a puzzle among new ones first, and then in the stock. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-error.h"
#include "making/kiku-transform.h"
#include "making/needs/kiku-needs-private.h"

/* Where there is a stock, a few draws are all that a player should wait for. */
#define QUICK_DRAWS 24
#define QUICK_DRAWS_WITH_CAGES 4
#define HARDEST_QUICK_RATING 6.0
#define MOST_DRAWS 1000
#define MOST_DISGUISES 64

/* A draw takes anything from microseconds to seconds, so their number alone does not limit the
 * wait. */
#define LONGEST_WAIT (10 * G_TIME_SPAN_SECOND)

/**
 * kiku_kind_for_strategy:
 * @strategy: a built-in strategy
 *
 * Returns: the plainest kind that has a use for @strategy, for which kiku_generate_needing() is
 *   quick
 */
KikuKind
kiku_kind_for_strategy (const KikuStrategy *strategy)
{
  KikuKind kind = KIKU_KIND_CLASSIC;
  const KikuStockItem *items;
  guint n_items;

  g_return_val_if_fail (strategy != NULL, kind);

  items = kiku_stock_find (strategy, &n_items);
  if (n_items > 0)
    kiku_kind_from_id (items->kind, &kind, NULL);
  return kind;
}

static gboolean
has_rules_for (KikuKind kind, const KikuStrategy *strategy)
{
  KikuKind home = kiku_kind_for_strategy (strategy);

  if (home == KIKU_KIND_JIGSAW || home == KIKU_KIND_WINDOKU)
    return kind == home;
  return kiku_kind_has_cages (kind) || !kiku_kind_has_cages (home);
}

static KikuPuzzle *
draw (const KikuStrategy *strategy,
      KikuKind kind,
      guint n_draws,
      KikuRandom *random,
      GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time () + LONGEST_WAIT;
  KikuPuzzle *found = NULL;

  for (guint i = 0; found == NULL && i < n_draws && g_get_monotonic_time () < deadline; i++) {
    g_autoptr (KikuPuzzle) drawn = kiku_draw_for (strategy, kind, random, cancellable);

    if (drawn == NULL)
      break;
    found = kiku_puzzle_ease_to (drawn, strategy, random, cancellable);
  }
  return found;
}

/* Of two steps with one rating the solver takes the first, so a disguise can change the path. */
static KikuPuzzle *
take_from_stock (const KikuStrategy *strategy, KikuRandom *random, GCancellable *cancellable)
{
  guint n_items;
  const KikuStockItem *items = kiku_stock_find (strategy, &n_items);

  for (guint i = 0; i < MOST_DISGUISES; i++) {
    g_autoptr (KikuPuzzle) original =
        kiku_stock_item_unpack (&items[kiku_random_below (random, n_items)]);
    g_autoptr (KikuPuzzle) puzzle = NULL;
    KikuTransform disguise;

    kiku_transform_draw (&disguise, original, kiku_random_next (random));
    puzzle = kiku_transform_puzzle (&disguise, original, NULL);
    if (kiku_puzzle_needs (puzzle, strategy, cancellable))
      return g_steal_pointer (&puzzle);
  }
  return NULL;
}

static KikuPuzzle *
find (const KikuStrategy *strategy, KikuKind kind, KikuRandom *random, GCancellable *cancellable)
{
  KikuPuzzle *puzzle = NULL;
  guint n_items;

  kiku_stock_find (strategy, &n_items);
  if (n_items == 0 || kind != kiku_kind_for_strategy (strategy))
    return draw (strategy, kind, MOST_DRAWS, random, cancellable);

  if (kiku_strategy_get_rating (strategy) <= HARDEST_QUICK_RATING)
    puzzle =
        draw (strategy, kind, kiku_kind_has_cages (kind) ? QUICK_DRAWS_WITH_CAGES : QUICK_DRAWS,
              random, cancellable);
  return puzzle != NULL ? puzzle : take_from_stock (strategy, random, cancellable);
}

static void
report_failure (const KikuStrategy *strategy, KikuKind kind, GError **error)
{
  KikuKind home = kiku_kind_for_strategy (strategy);

  if (kind == home)
    g_set_error (
        error, KIKU_ERROR, KIKU_ERROR_UNSUPPORTED,
        _ ("Kiku found no puzzle that needs %s. An easier technique nearly always does its work."),
        kiku_strategy_get_name (strategy));
  else
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_UNSUPPORTED,
                 /* Translators: a kind, a technique and another kind */
                 _ ("Kiku found no puzzle of the kind %s that needs %s. Its usual kind is %s."),
                 kiku_kind_get_name (kind), kiku_strategy_get_name (strategy),
                 kiku_kind_get_name (home));
}

/**
 * kiku_generate_needing:
 * @strategy: a built-in strategy
 * @series: any number; within a release, the same arguments give the same puzzle
 * @index: which puzzle of the series
 * @cancellable: (nullable): stops the work, from any thread
 *
 * Makes a puzzle with one solution, on which the default solver uses @strategy and nothing that is
 * rated above it. For the kind that kiku_kind_for_strategy() names this takes under a second. For
 * another it gives up after about ten seconds.
 *
 * Returns: (transfer full): the puzzle, or %NULL with %KIKU_ERROR_UNSUPPORTED if none was found or
 *   %G_IO_ERROR_CANCELLED
 */
KikuPuzzle *
kiku_generate_needing (const KikuStrategy *strategy,
                       KikuKind kind,
                       guint64 series,
                       guint32 index,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (KikuPuzzle) puzzle = NULL;
  KikuRandom random = { series };

  g_return_val_if_fail (strategy != NULL && kind < KIKU_N_NAMED_KINDS, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  random.state = kiku_random_next (&random) + index;
  random.state = kiku_random_next (&random);
  if (has_rules_for (kind, strategy))
    puzzle = find (strategy, kind, &random, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (puzzle == NULL)
    report_failure (strategy, kind, error);
  return g_steal_pointer (&puzzle);
}
