/* The solutions are checked by the plain counter's rules, not by the library's. */

#include "support/collector.h"

#include "support/counter.h"

Collector
collector_start (const KikuPuzzle *puzzle)
{
  return (Collector){ puzzle, g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                     (GDestroyNotify) g_bytes_unref, NULL) };
}

void
collector_clear (Collector *collector)
{
  g_hash_table_unref (collector->solutions);
}

void
collect (const guint8 *digits, guint n_cells, gpointer user_data)
{
  Collector *collector = user_data;

  g_assert_cmpuint (n_cells, ==, kiku_puzzle_get_n_cells (collector->puzzle));
  g_assert_true (solves_plainly (collector->puzzle, digits));
  g_assert_true (g_hash_table_add (collector->solutions, g_bytes_new (digits, n_cells)));
}
