/* Regions that leave no solution are found out, whatever else is on the board, and are told.
 * So is a region in pieces. */

#include "search/kiku-dead-rules-private.h"
#include "support/counter.h"
#include "support/fixtures.h"
#include "support/mixes.h"

#define DEAD "These regions leave no solution, whatever the clues."
#define SEVERAL "This puzzle has several solutions."

static void
assert_described (KikuPuzzle *puzzle, const char *expected)
{
  g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);
  g_autofree char *description = kiku_verdict_describe (verdict);

  g_assert_cmpint (kiku_verdict_get_status (verdict), ==, KIKU_STATUS_NONE);
  g_assert_cmpstr (description, ==, expected);
}

/* The top three regions are the top three rows with R4C1 in place of R3C1. So those two cells must
 * hold the same digit, and they share a column. */
static void
test_the_place_is_named (void)
{
  const char *regions = "111222333"
                        "111222333"
                        "411222333"
                        "144555666"
                        "444555666"
                        "444555666"
                        "777888999"
                        "777888999"
                        "777888999";
  const char *expected = DEAD " The digit in R3C1 could not go once into every house. Check the "
                              "region at R1C1: R4C1 is cut off from the rest of it.";
  g_autoptr (KikuShape) shape =
      kiku_shape_new (KIKU_GRID_LAYOUT_9X9, KIKU_EXTRAS_NONE, regions, NULL);
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (shape, NULL, NULL, 0);

  g_assert_true (
      kiku_cell_set_equal (kiku_shape_find_dead_cells (shape), cells_named (shape, "R3C1 R4C1")));
  assert_described (puzzle, expected);
  add_givens_at (&puzzle, 5, "R1C1 R9C9");
  assert_described (puzzle, expected);
  add_cage_at (&puzzle, 11, "R5C5 R5C6");
  assert_described (puzzle, expected);
}

static void
test_clues_are_blamed_if_the_regions_are_sound (void)
{
  g_autoptr (KikuPuzzle) puzzle =
      kiku_puzzle_new (kiku_kind_get_shape (KIKU_KIND_JIGSAW), NULL, NULL, 0);

  add_cage_at (&puzzle, 3, "R1C1 R1C2");
  add_cage_at (&puzzle, 4, "R1C3 R1C4");
  assert_described (puzzle, "This puzzle has no solution.");
}

static void
assert_empty_jigsaw_described (const char *regions, const char *expected)
{
  g_autoptr (KikuShape) shape =
      kiku_shape_new (KIKU_GRID_LAYOUT_6X6, KIKU_EXTRAS_NONE, regions, NULL);
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (shape, NULL, NULL, 0);
  g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, NULL, NULL);
  g_autofree char *description = kiku_verdict_describe (verdict);

  g_assert_cmpstr (description, ==, expected);
}

static void
test_a_region_in_pieces_is_named (void)
{
  assert_empty_jigsaw_described ("111222111222333444333444555666555666", SEVERAL);
  assert_empty_jigsaw_described ("411222111222333444333414555666555666",
                                 SEVERAL " Check the region at R1C1: R1C1 is cut off from the rest "
                                         "of it.");
  assert_empty_jigsaw_described ("111222144222333444333114555666555666",
                                 SEVERAL " Check the region at R1C1: R4C4 and R4C5 are cut off "
                                         "from the rest of it.");
}

/* These are the boxes, moved a step down and a step right. */
static void
test_regions_may_wrap_round_the_edges (void)
{
  assert_empty_jigsaw_described ("655566211122211122433344433344655566", SEVERAL);
}

/* The plain counter is given the first row, since digits can be renamed. */
static void
test_empty_boards_agree_with_plain_counter (gconstpointer data)
{
  const Mix *mix = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (mix->id));
  guint n_boards[2] = { 0 };

  for (guint i = 0; i < 200; i++) {
    g_autoptr (KikuShape) shape = random_jigsaw (random, mix, g_rand_int_range (random, 1, 30));
    g_autoptr (KikuPuzzle) empty = kiku_puzzle_new (shape, NULL, NULL, 0);
    g_autoptr (KikuVerdict) verdict = kiku_solve (empty, NULL, NULL);
    g_autofree char *description = kiku_verdict_describe (verdict);
    guint8 first_row[36] = { 1, 2, 3, 4 };
    g_autoptr (KikuPuzzle) started = NULL;
    guint expected;

    if (mix->layout == KIKU_GRID_LAYOUT_6X6) {
      first_row[4] = 5;
      first_row[5] = 6;
    }
    started = kiku_puzzle_with_givens (empty, first_row);
    expected = count_plainly (started, 1);

    g_assert_cmpuint (kiku_verdict_get_n_solutions (verdict), ==, expected > 0 ? 2 : 0);
    g_assert_cmpint (g_str_has_prefix (description, DEAD), ==, expected == 0);
    if (expected > 0)
      g_assert_true (kiku_cell_set_is_empty (kiku_shape_find_dead_cells (shape)));
    n_boards[expected]++;
  }
  g_assert_cmpuint (MIN (n_boards[0], n_boards[1]), >=, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dead-rules/the-place-is-named", test_the_place_is_named);
  g_test_add_func ("/dead-rules/clues-are-blamed-if-the-regions-are-sound",
                   test_clues_are_blamed_if_the_regions_are_sound);
  g_test_add_func ("/dead-rules/a-region-in-pieces-is-named", test_a_region_in_pieces_is_named);
  g_test_add_func ("/dead-rules/regions-may-wrap-round-the-edges",
                   test_regions_may_wrap_round_the_edges);

  for (const Mix *mix = get_mix (0); mix < get_mix (0) + N_MIXES; mix++) {
    g_autofree char *path = g_strconcat ("/dead-rules/agree-with-plain-counter/", mix->id, NULL);

    if (mix->has_regions && !mix->has_cages && mix->layout != KIKU_GRID_LAYOUT_9X9)
      g_test_add_data_func (path, mix, test_empty_boards_agree_with_plain_counter);
  }
  return g_test_run ();
}
