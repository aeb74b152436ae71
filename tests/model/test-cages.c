/* Drawing, changing and deleting cages. */

#include "model/desks.h"

static void
assert_cage (KikuDesk *desk, guint sum, const char *names)
{
  KikuCage expected = { sum, cells_named (kiku_puzzle_get_shape (puzzle_on (desk)), names) };
  guint index = kiku_puzzle_find_cage (puzzle_on (desk), kiku_cell_set_first (expected.cells));

  g_assert_cmpuint (index, !=, KIKU_NO_CAGE);
  g_assert_true (kiku_cage_equal (kiku_puzzle_get_cage (puzzle_on (desk), index), &expected));
}

static void
test_drags_follow_one_another (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER_SAMURAI);

  drag (desk, "R1C1 R1C2 R2C2 R1C2");
  type (desk, "15\n");
  drag (desk, "R2C1 R3C1");
  type (desk, "17\b6\n");

  assert_cage (desk, 15, "R1C1 R1C2 R2C2");
  assert_cage (desk, 16, "R2C1 R3C1");
  assert_text (kiku_desk_describe_counts (desk), "5/369 cells · total 31/1845");
}

static void
test_a_second_click_drops_a_cell (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1");
  drag (desk, "R1C2");
  drag (desk, "R2C2");
  drag (desk, "R1C2");
  type (desk, "9\n");

  assert_cage (desk, 9, "R1C1 R2C2");
  assert_message (desk, "Cage in Pieces: *");
}

static void
test_the_keyboard_alone_draws_cages (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  kiku_desk_move_cursor (desk, 1, 0, TRUE);
  kiku_desk_move_cursor (desk, 0, 1, TRUE);
  type (desk, "24\n");
  assert_cues (desk, KIKU_CUE_CURSOR, "R1C2");
  type (desk, "5\n");

  assert_cage (desk, 24, "R1C1 R2C1 R2C2");
  assert_cage (desk, 5, "R1C2");
}

static void
test_an_impossible_sum_gets_the_range_and_keeps_the_cells (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2 R1C3");
  type (desk, "5\n");
  assert_message (desk, "Impossible Sum: 3 cells take a sum from 6 to 24.");
  g_assert_cmpuint (kiku_puzzle_get_n_cages (puzzle_on (desk)), ==, 0);

  type (desk, "6\n");
  assert_cage (desk, 6, "R1C1 R1C2 R1C3");
}

static void
test_overlaps_and_tenth_cells_are_refused (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9 R2C9");
  assert_message (desk, "Too Many Cells: *at most nine*");
  type (desk, "45\n");

  drag (desk, "R2C1 R1C1");
  assert_message (desk, "Cages Cannot Overlap: R1C1 is already in the 45 cage at R1C1.");
  type (desk, "4\n");
  assert_cage (desk, 4, "R2C1");
}

static void
test_a_clicked_cage_can_be_changed_deleted_and_brought_back (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2");
  type (desk, "3\n");
  drag (desk, "R1C2");
  drag (desk, "R1C3");
  drag (desk, "R1C1");
  type (desk, "12\n");
  assert_cage (desk, 12, "R1C2 R1C3");

  drag (desk, "R1C3");
  type (desk, "x");
  g_assert_cmpuint (kiku_puzzle_get_n_cages (puzzle_on (desk)), ==, 0);

  kiku_desk_undo (desk);
  assert_message (desk, "Undone: Deleted the 12 cage at R1C2.");
  kiku_desk_undo (desk);
  assert_cage (desk, 3, "R1C1 R1C2");
  g_assert_cmpuint (kiku_puzzle_get_n_cages (puzzle_on (desk)), ==, 1);
}

static void
test_escape_leaves_a_cage_as_it_was (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2");
  type (desk, "3\n");
  drag (desk, "R1C1 R2C1");
  type (desk, "9\033\n");
  assert_cage (desk, 3, "R1C1 R1C2");
}

static void
test_a_cage_that_cannot_reach_its_sum_is_marked (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R4C4 R4C5");
  type (desk, "17\n");
  kiku_desk_set_mode (desk, KIKU_MODE_PLAY);
  type (desk, "3");
  assert_message (desk, "Impossible Cage: *17 cage at R4C4*");
  assert_cues (desk, KIKU_CUE_BAD_CAGE, "R4C4");
}

static void
test_switching_keeps_a_cage_that_lacks_only_enter (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2");
  type (desk, "5");
  kiku_desk_set_tool (desk, KIKU_TOOL_DIGITS);
  kiku_desk_set_tool (desk, KIKU_TOOL_CAGES);
  drag (desk, "R2C1 R2C2");
  type (desk, "17");
  kiku_desk_set_mode (desk, KIKU_MODE_PLAY);

  assert_cage (desk, 5, "R1C1 R1C2");
  assert_cage (desk, 17, "R2C1 R2C2");
}

static void
test_more_cells_start_a_new_sum (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2");
  type (desk, "5");
  drag (desk, "R1C3");
  type (desk, "7\n");

  assert_cage (desk, 7, "R1C1 R1C2 R1C3");
}

static void
test_filled_notes_respect_the_sums (void)
{
  g_autoptr (KikuDesk) desk = blank_desk (KIKU_KIND_KILLER);

  drag (desk, "R1C1 R1C2");
  type (desk, "4\n");
  kiku_desk_set_mode (desk, KIKU_MODE_PLAY);
  kiku_desk_fill_notes (desk);

  g_assert_cmphex (entry_at (desk, "R1C2").notes, ==,
                   kiku_digit_set_of (1) | kiku_digit_set_of (3));
  g_assert_cmphex (entry_at (desk, "R1C3").notes, ==, KIKU_ALL_DIGITS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cages/drags-follow-one-another", test_drags_follow_one_another);
  g_test_add_func ("/cages/a-second-click-drops-a-cell", test_a_second_click_drops_a_cell);
  g_test_add_func ("/cages/the-keyboard-alone-draws-cages", test_the_keyboard_alone_draws_cages);
  g_test_add_func ("/cages/an-impossible-sum-gets-the-range-and-keeps-the-cells",
                   test_an_impossible_sum_gets_the_range_and_keeps_the_cells);
  g_test_add_func ("/cages/overlaps-and-tenth-cells-are-refused",
                   test_overlaps_and_tenth_cells_are_refused);
  g_test_add_func ("/cages/a-clicked-cage-can-be-changed-deleted-and-brought-back",
                   test_a_clicked_cage_can_be_changed_deleted_and_brought_back);
  g_test_add_func ("/cages/escape-leaves-a-cage-as-it-was", test_escape_leaves_a_cage_as_it_was);
  g_test_add_func ("/cages/a-cage-that-cannot-reach-its-sum-is-marked",
                   test_a_cage_that_cannot_reach_its_sum_is_marked);
  g_test_add_func ("/cages/switching-keeps-a-cage-that-lacks-only-enter",
                   test_switching_keeps_a_cage_that_lacks_only_enter);
  g_test_add_func ("/cages/more-cells-start-a-new-sum", test_more_cells_start_a_new_sum);
  g_test_add_func ("/cages/filled-notes-respect-the-sums", test_filled_notes_respect_the_sums);
  return g_test_run ();
}
