/* Digit sets, cell sets and combinations, against plain loops. */

#include "support/fixtures.h"

static void
test_every_digit_set_counts_and_adds_up (void)
{
  for (guint set = 0; set <= KIKU_ALL_DIGITS; set++) {
    guint count = 0, sum = 0, min = 0, max = 0;

    for (guint digit = 1; digit <= 9; digit++) {
      if (set >> (digit - 1) & 1) {
        count++;
        sum += digit;
        min = min != 0 ? min : digit;
        max = digit;
      }
    }
    g_assert_cmpuint (kiku_digit_set_count (set), ==, count);
    g_assert_cmpuint (kiku_digit_set_sum (set), ==, sum);
    g_assert_cmpuint (kiku_digit_set_min (set), ==, min);
    g_assert_cmpuint (kiku_digit_set_max (set), ==, max);
  }
}

static KikuCellSet
multiples_of (guint step)
{
  KikuCellSet set = KIKU_NO_CELLS;

  for (guint cell = 0; cell < KIKU_MAX_CELLS; cell += step)
    kiku_cell_set_add (&set, cell);
  return set;
}

static void
test_cell_set_algebra_spans_all_words (void)
{
  KikuCellSet twos = multiples_of (2);
  KikuCellSet threes = multiples_of (3);

  g_assert_true (kiku_cell_set_equal (kiku_cell_set_intersection (twos, threes), multiples_of (6)));
  g_assert_cmpuint (kiku_cell_set_count (kiku_cell_set_union (twos, threes)), ==, 185 + 123 - 62);
  g_assert_cmpuint (kiku_cell_set_count (kiku_cell_set_difference (twos, threes)), ==, 185 - 62);
  g_assert_true (kiku_cell_set_is_subset (multiples_of (6), twos));
  g_assert_false (kiku_cell_set_is_subset (threes, twos));
  g_assert_cmpuint (kiku_cell_set_first (KIKU_NO_CELLS), ==, KIKU_NO_CELL);
}

static void
test_cell_loop_runs_in_order_and_can_break (void)
{
  guint expected = 0;

  KIKU_FOREACH_CELL (cell, multiples_of (7)) {
    g_assert_cmpuint (cell, ==, expected);
    if (cell == 350)
      break;
    expected += 7;
  }
  g_assert_cmpuint (expected, ==, 350);
}

static void
test_combinations_come_in_order_and_obey_filters (void)
{
  KikuDigitSet found[KIKU_MAX_COMBINATIONS];
  const KikuDigitSet ten_in_three[] = { 0x043, 0x025, 0x019, 0x016 }; /* 127 136 145 235 */
  guint total = 0;

  g_assert_cmpuint (kiku_list_combinations (10, 3, 0, 0, found), ==, 4);
  g_assert_cmpmem (found, sizeof ten_in_three, ten_in_three, sizeof ten_in_three);
  g_assert_cmpuint (
      kiku_list_combinations (10, 3, kiku_digit_set_of (5), kiku_digit_set_of (1), found), ==, 1);
  g_assert_cmpuint (found[0], ==, 0x016);

  for (guint size = 1; size <= 12; size++)
    for (guint sum = 0; sum <= 60; sum++)
      total += kiku_list_combinations (sum, size, 0, 0, found);
  g_assert_cmpuint (total, ==, 511);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sets/every-digit-set-counts-and-adds-up",
                   test_every_digit_set_counts_and_adds_up);
  g_test_add_func ("/sets/cell-set-algebra-spans-all-words", test_cell_set_algebra_spans_all_words);
  g_test_add_func ("/sets/cell-loop-runs-in-order-and-can-break",
                   test_cell_loop_runs_in_order_and_can_break);
  g_test_add_func ("/sets/combinations-come-in-order-and-obey-filters",
                   test_combinations_come_in_order_and_obey_filters);
  return g_test_run ();
}
