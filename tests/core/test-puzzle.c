/* Puzzles, cages and positions. */

#include "support/fixtures.h"

static void
test_changes_leave_the_original_alone (void)
{
  g_autoptr (KikuPuzzle) empty = kiku_puzzle_new (kiku_shape_get_samurai (), NULL, NULL, 0);
  g_autoptr (KikuPuzzle) changed = kiku_puzzle_with_given (empty, 368, 7);
  g_autoptr (KikuPuzzle) uncaged = NULL;

  add_cage_at (&changed, 3, "R1C1 R1C2");
  uncaged = kiku_puzzle_with_cage (changed, 0, NULL);

  g_assert_cmpuint (kiku_puzzle_count_givens (empty), ==, 0);
  g_assert_cmpuint (kiku_puzzle_get_kind (changed), ==, KIKU_KIND_KILLER_SAMURAI);
  g_assert_cmpuint (kiku_puzzle_find_cage (changed, 1), ==, 0);
  g_assert_cmpuint (kiku_puzzle_find_cage (changed, 2), ==, KIKU_NO_CAGE);
  g_assert_cmpuint (kiku_puzzle_get_kind (uncaged), ==, KIKU_KIND_SAMURAI);
  g_assert_cmpuint (kiku_puzzle_get_given (uncaged, 368), ==, 7);
}

static void
test_equality_ignores_cage_order (void)
{
  g_autoptr (KikuPuzzle) a = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  g_autoptr (KikuPuzzle) b = kiku_puzzle_ref (a);

  add_cage_at (&a, 3, "R1C1 R1C2");
  add_cage_at (&b, 9, "R5C5");
  g_assert_false (kiku_puzzle_equal (a, b));

  add_cage_at (&a, 9, "R5C5");
  add_cage_at (&b, 3, "R1C1 R1C2");
  g_assert_true (kiku_puzzle_equal (a, b));
}

static void
test_cells_touching_at_a_corner_are_two_pieces (void)
{
  const KikuShape *shape = kiku_shape_get_samurai ();
  KikuCage bent = { 10, cells_named (shape, "R1C2 R2C1 R2C2") };
  KikuCage diagonal = { 10, cells_named (shape, "R1C1 R2C2") };
  KikuCage across_a_gap = { 10, cells_named (shape, "R1C9 R1C13") };

  g_assert_true (kiku_cage_is_connected (&bent, shape));
  g_assert_false (kiku_cage_is_connected (&diagonal, shape));
  g_assert_false (kiku_cage_is_connected (&across_a_gap, shape));
}

static void
test_a_digit_leaves_its_peers_and_cage_mates (void)
{
  const KikuShape *shape = kiku_shape_get_classic ();
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (shape, NULL, NULL, 0);
  g_autoptr (KikuPosition) position = NULL;
  guint mate = cell_at (shape, 4, 4);

  add_cage_at (&puzzle, 12, "R3C3 R3C4 R4C4");
  position = kiku_position_new (puzzle);
  kiku_position_write_digit (position, cell_at (shape, 3, 3), 5);

  g_assert_cmpuint (kiku_position_get_candidates (position, cell_at (shape, 3, 3)), ==, 0);
  g_assert_cmpuint (kiku_position_get_candidates (position, mate), ==, 0x1ef);
  g_assert_cmpuint (kiku_cell_set_count (*kiku_position_get_places (position, 5)), ==, 81 - 22);

  kiku_position_write_digit (position, cell_at (shape, 3, 3), 0);
  g_assert_cmpuint (kiku_position_get_candidates (position, mate), ==, KIKU_ALL_DIGITS);
}

static void
test_a_copy_fills_and_resets_on_its_own (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree guint8 *solution = random_solution (random, kiku_shape_get_samurai ());
  g_autoptr (KikuPuzzle) puzzle = random_puzzle (random, KIKU_KIND_SAMURAI, solution, 0.3, 0);
  g_autoptr (KikuPosition) start = kiku_position_new (puzzle);
  g_autoptr (KikuPosition) copy = kiku_position_copy (start);

  KIKU_FOREACH_CELL (cell, *kiku_position_get_empty_cells (start)) {
    g_assert_true (kiku_digit_set_has (kiku_position_get_candidates (copy, cell), solution[cell]));
    kiku_position_write_digit (copy, cell, solution[cell]);
  }
  g_assert_true (kiku_position_is_complete (copy));
  g_assert_false (kiku_position_is_complete (start));

  kiku_position_reset (copy);
  g_assert_cmpmem (kiku_position_get_digits (copy), 369, kiku_puzzle_get_givens (puzzle), 369);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/changes-leave-the-original-alone",
                   test_changes_leave_the_original_alone);
  g_test_add_func ("/puzzle/equality-ignores-cage-order", test_equality_ignores_cage_order);
  g_test_add_func ("/cage/cells-touching-at-a-corner-are-two-pieces",
                   test_cells_touching_at_a_corner_are_two_pieces);
  g_test_add_func ("/position/a-digit-leaves-its-peers-and-cage-mates",
                   test_a_digit_leaves_its_peers_and_cage_mates);
  g_test_add_func ("/position/a-copy-fills-and-resets-on-its-own",
                   test_a_copy_fills_and_resets_on_its_own);
  return g_test_run ();
}
