/* What a player does to a game: digits, notes, corner marks, colours, bookmarks and Finish. */

#include "model/game/kiku-bookmarks.h"
#include "model/game/kiku-finish.h"
#include "model/game/kiku-notes.h"
#include "model/sessions.h"
#include "support/mixes.h"

#define CELLS(names) cells_named (kiku_shape_get_classic (), names)
#define CELL(name) kiku_cell_set_first (CELLS (name))
#define ENTRY(game, name) (kiku_game_get_board (game)->entries[CELL (name)])

static KikuDigitSet
set (const char *digits)
{
  KikuDigitSet result = 0;

  for (; *digits != '\0'; digits++)
    result |= kiku_digit_set_of (*digits - '0');
  return result;
}

static void
assert_cells (KikuCellSet cells, const char *names)
{
  assert_text (kiku_shape_name_cells (kiku_shape_get_classic (), &cells), names);
}

static void
assert_last_move (KikuGame *game, const char *expected)
{
  assert_text (kiku_move_describe (kiku_game_get_last_move (game), kiku_game_get_shape (game)),
               expected);
}

/* Its one clue is the 9 in R9C9. */
static KikuGame *
open_game (KikuNoteRules rules)
{
  KikuPuzzle *puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  KikuGame *game;

  add_givens_at (&puzzle, 9, "R9C9");
  game = game_for (puzzle, KIKU_MODE_PLAY);
  kiku_game_set_attended (game, TRUE);
  kiku_game_set_note_rules (game, rules);
  return game;
}

/* The answers are 1, 2 and 3. */
static KikuGame *
short_game (KikuMode mode)
{
  return game_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C2 R1C3"), mode);
}

static void
test_a_digit_goes_into_a_selection_as_one_move (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);
  const KikuBoard *board = kiku_game_get_board (game);

  kiku_game_write (game, CELL ("R1C1"), 5);
  kiku_game_write_cells (game, CELLS ("R1C1 R4C4 R5C7 R9C9"), 5);
  assert_cells (kiku_board_find_digit (board, 5), "R1C1, R4C4 and R5C7");
  assert_last_move (game, "Wrote 5 in R4C4 and R5C7.");

  kiku_game_write_cells (game, CELLS ("R1C1 R4C4 R9C9"), 5);
  assert_cells (kiku_board_find_digit (board, 5), "R5C7");

  kiku_game_undo (game);
  kiku_game_undo (game);
  assert_cells (kiku_board_find_digit (board, 5), "R1C1");
}

static void
test_a_corner_mark_toggles_in_the_empty_cells (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);

  kiku_game_toggle_corner_mark (game, CELLS ("R1C1"), 3);
  kiku_game_toggle_corner_mark (game, CELLS ("R1C1 R1C2 R9C9"), 3);
  assert_last_move (game, "Put the corner mark 3 in R1C2.");
  g_assert_cmpuint (ENTRY (game, "R1C1").corner_marks, ==, set ("3"));
  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, 0);

  kiku_game_toggle_corner_mark (game, CELLS ("R1C1 R1C2 R9C9"), 3);
  assert_last_move (game, "Removed the corner mark 3 from R1C1 and R1C2.");
  g_assert_false (kiku_game_toggle_corner_mark (game, CELLS ("R9C9"), 3));
}

static void
test_a_digit_clears_its_peers_marks_unless_they_stay (void)
{
  for (int stay = FALSE; stay <= TRUE; stay++) {
    g_autoptr (KikuGame) game = open_game (stay ? KIKU_NOTES_STAY : KIKU_NOTES_DEFAULT);

    for (guint digit = 3; digit <= 4; digit++) {
      kiku_game_toggle_note (game, CELLS ("R1C1 R1C9 R5C5"), digit);
      kiku_game_toggle_corner_mark (game, CELLS ("R1C1 R1C9 R5C5"), digit);
    }
    kiku_game_write (game, CELL ("R1C1"), 3);
    kiku_game_erase (game, CELLS ("R1C1"));

    g_assert_cmpuint (ENTRY (game, "R1C1").notes | ENTRY (game, "R1C1").corner_marks, ==, 0);
    g_assert_cmpuint (ENTRY (game, "R1C9").notes, ==, set (stay ? "34" : "4"));
    g_assert_cmpuint (ENTRY (game, "R1C9").corner_marks, ==, set (stay ? "34" : "4"));
    g_assert_cmpuint (ENTRY (game, "R5C5").notes, ==, set ("34"));
    g_assert_cmpuint (ENTRY (game, "R5C5").corner_marks, ==, set ("34"));
  }
}

static void
test_a_cell_keeps_its_colours_whatever_it_holds (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);

  kiku_game_toggle_colour (game, CELLS ("R1C1 R9C9"), 1);
  kiku_game_toggle_colour (game, CELLS ("R1C1"), 6);
  kiku_game_write (game, CELL ("R1C1"), 3);
  kiku_game_erase (game, CELLS ("R1C1"));
  g_assert_cmpuint (ENTRY (game, "R1C1").colours, ==, set ("16"));
  g_assert_cmpuint (ENTRY (game, "R9C9").colours, ==, set ("1"));

  kiku_game_toggle_colour (game, CELLS ("R1C1"), 1);
  kiku_game_erase_colours (game, CELLS ("R9C9"));
  g_assert_cmpuint (ENTRY (game, "R1C1").colours, ==, set ("6"));
  g_assert_cmpuint (ENTRY (game, "R9C9").colours, ==, 0);
}

static void
test_a_notes_colour_goes_with_the_note (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);

  g_assert_false (kiku_game_toggle_note_colour (game, CELLS ("R1C1"), 4, 2));
  kiku_game_fill_notes (game, CELLS ("R1C1"));
  kiku_game_toggle_note_colour (game, CELLS ("R1C1"), 4, 2);
  kiku_game_toggle_note_colour (game, CELLS ("R1C1"), 9, 2);
  kiku_game_toggle_note_colour (game, CELLS ("R1C1"), 9, 6);
  g_assert_cmpuint (kiku_note_colours_get (ENTRY (game, "R1C1").note_colours, 4), ==, 2);

  kiku_game_write (game, CELL ("R1C5"), 4);
  g_assert_cmpuint (kiku_note_colours_get (ENTRY (game, "R1C1").note_colours, 4), ==, 0);
  g_assert_cmpuint (kiku_note_colours_get (ENTRY (game, "R1C1").note_colours, 9), ==, 6);

  kiku_game_toggle_note_colour (game, CELLS ("R1C1"), 9, 6);
  g_assert_cmpuint (ENTRY (game, "R1C1").note_colours, ==, 0);
}

static void
test_one_move_clears_all_colours_and_nothing_else (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);
  g_auto (KikuBoard) plain = { 0 };

  kiku_game_toggle_note (game, CELLS ("R1C1"), 4);
  plain = kiku_board_copy (kiku_game_get_board (game));
  kiku_game_toggle_note_colour (game, CELLS ("R1C1"), 4, 2);
  kiku_game_toggle_colour (game, CELLS ("R2C2 R9C9"), 3);

  g_assert_true (kiku_game_clear_colours (game));
  assert_same_board (kiku_game_get_board (game), &plain);
  g_assert_false (kiku_game_clear_colours (game));
}

static void
test_automatic_notes_are_there_before_the_first_move (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_AUTOMATIC);

  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, set ("123456789"));
  g_assert_cmpuint (ENTRY (game, "R1C9").notes, ==, set ("12345678"));
  g_assert_false (kiku_game_can_undo (game));
  g_assert_false (kiku_game_is_clock_running (game));

  kiku_game_write (game, CELL ("R1C1"), 1);
  kiku_game_clear (game);
  g_assert_cmpuint (ENTRY (game, "R1C9").notes, ==, set ("12345678"));
}

static void
test_automatic_notes_wait_for_play (void)
{
  g_autoptr (KikuGame) game = kiku_game_new_blank (KIKU_KIND_CLASSIC);

  kiku_game_set_attended (game, TRUE);
  kiku_game_set_note_rules (game, KIKU_NOTES_AUTOMATIC);
  kiku_game_set_given (game, CELL ("R1C1"), 1);
  g_assert_false (kiku_board_has_notes (kiku_game_get_board (game)));

  kiku_game_set_mode (game, KIKU_MODE_PLAY);
  g_assert_cmpuint (ENTRY (game, "R1C2").notes, ==, set ("23456789"));
  g_assert_false (kiku_game_is_clock_running (game));
}

static void
test_erasing_brings_back_automatic_notes_but_not_the_removed (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_AUTOMATIC);

  kiku_game_toggle_note (game, CELLS ("R1C2"), 5);
  kiku_game_toggle_note (game, CELLS ("R1C1"), 7);
  kiku_game_write (game, CELL ("R1C1"), 5);
  kiku_game_write (game, CELL ("R5C4"), 5);
  kiku_game_erase (game, CELLS ("R1C1"));
  assert_last_move (game, "Erased R1C1.");

  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, set ("12345689"));
  g_assert_cmpuint (ENTRY (game, "R1C2").notes, ==, set ("12346789"));
  g_assert_cmpuint (ENTRY (game, "R1C3").notes, ==, set ("123456789"));
  g_assert_cmpuint (ENTRY (game, "R1C4").notes, ==, set ("12346789"));

  kiku_game_write (game, CELL ("R5C4"), 6);
  g_assert_cmpuint (ENTRY (game, "R1C4").notes, ==, set ("12345789"));
}

static void
test_only_a_right_digit_that_was_removed_spoils_notes (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);
  const KikuBoard *board = kiku_game_get_board (game);
  guint8 solution[KIKU_MAX_CELLS];

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (board->puzzle); cell++)
    solution[cell] = patterned_digit (kiku_shape_get_classic (), cell);

  kiku_game_toggle_note (game, CELLS ("R1C4 R1C5"), 4);
  kiku_game_toggle_note (game, CELLS ("R1C3"), 3);
  kiku_game_toggle_note (game, CELLS ("R1C3"), 3);
  kiku_game_fill_notes (game, CELLS ("R1C1 R1C2"));
  kiku_game_toggle_note (game, CELLS ("R1C1 R1C2"), 1);
  kiku_game_toggle_note (game, CELLS ("R1C1"), 8);
  assert_cells (kiku_board_find_spoilt_notes (board, solution), "R1C1");

  kiku_game_restore_notes (game, CELLS ("R1C1"));
  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, set ("123456789"));
  g_assert_cmpuint (ENTRY (game, "R1C2").notes, ==, set ("23456789"));
  g_assert_true (kiku_cell_set_is_empty (kiku_board_find_spoilt_notes (board, solution)));
}

static void
test_filters_go_by_the_notes_where_there_are_any (void)
{
  g_autoptr (KikuGame) game =
      game_for (patterned_puzzle (kiku_shape_get_classic (), "R1C1 R1C2 R4C1 R4C9 R9C2 R9C5"),
                KIKU_MODE_PLAY);
  const KikuBoard *board = kiku_game_get_board (game);

  /* Row 1 lacks 1 and 2, and so do columns 1 and 2, but only column 1 lacks a 2 elsewhere too. */
  assert_cells (kiku_board_find_places (board, 2), "R1C1, R1C2 and R4C1");
  kiku_game_toggle_note (game, CELLS ("R1C1 R1C2"), 1);
  kiku_game_toggle_note (game, CELLS ("R1C2"), 2);
  assert_cells (kiku_board_find_places (board, 2), "R1C2 and R4C1");
  assert_cells (kiku_board_find_two_notes (board), "R1C2");
  g_assert_cmpuint (kiku_game_get_n_hints (game), ==, 0);
}

static void
test_striking_combinations_can_update_a_cages_notes (void)
{
  KikuPuzzle *puzzle = kiku_puzzle_new (kiku_shape_get_classic (), NULL, NULL, 0);
  g_autoptr (KikuGame) game = NULL;

  add_cage_at (&puzzle, 7, "R1C1 R1C2");
  game = game_for (puzzle, KIKU_MODE_PLAY);
  kiku_game_fill_notes (game, CELLS ("R1C1"));
  kiku_game_toggle_combination (game, 0, 1);
  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, set ("123456"));

  g_assert_true (kiku_game_can_update_cage_notes (game, 0));
  kiku_game_update_cage_notes (game, 0);
  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, set ("1346"));
  g_assert_cmpuint (ENTRY (game, "R1C2").notes, ==, set ("1346"));
  g_assert_false (kiku_game_can_update_cage_notes (game, 0));
}

static KikuInk
ink_at (KikuGame *game, const char *name)
{
  KikuScene scene;

  kiku_board_to_scene (kiku_game_get_board (game), &scene);
  return scene.cells[CELL (name)].ink;
}

static void
test_bookmarks_nest_and_going_back_can_be_undone (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_AUTOMATIC);
  g_auto (KikuBoard) marked = { 0 };

  g_assert_false (kiku_game_go_back (game));
  g_assert_false (kiku_game_keep (game));
  kiku_game_write (game, CELL ("R1C1"), 1);
  marked = kiku_board_copy (kiku_game_get_board (game));
  kiku_game_set_bookmark (game);
  kiku_game_write (game, CELL ("R1C2"), 2);
  kiku_game_set_bookmark (game);
  kiku_game_write (game, CELL ("R1C3"), 3);
  g_assert_cmpint (ink_at (game, "R1C1"), ==, KIKU_INK_PLAYER);

  kiku_game_go_back (game);
  assert_last_move (game, "Went back to bookmark 2.");
  g_assert_cmpuint (ENTRY (game, "R1C3").digit, ==, 0);
  g_assert_cmpint (ink_at (game, "R1C2"), ==, KIKU_INK_GUESS);

  kiku_game_undo (game);
  g_assert_cmpuint (kiku_game_get_board (game)->n_bookmarks, ==, 2);
  kiku_game_keep (game);
  g_assert_cmpint (ink_at (game, "R1C3"), ==, KIKU_INK_GUESS);

  kiku_game_go_back (game);
  assert_same_board (kiku_game_get_board (game), &marked);

  kiku_game_undo (game);
  kiku_game_keep (game);
  g_assert_cmpint (ink_at (game, "R1C3"), ==, KIKU_INK_PLAYER);
  g_assert_cmpuint (kiku_game_get_board (game)->n_bookmarks, ==, 0);
}

static void
test_solving_the_board_keeps_every_guess (void)
{
  g_autoptr (KikuGame) game = short_game (KIKU_MODE_PLAY);

  kiku_game_set_bookmark (game);
  finish_game (game);
  g_assert_cmpuint (kiku_game_get_board (game)->n_bookmarks, ==, 0);
  g_assert_cmpint (ink_at (game, "R1C1"), ==, KIKU_INK_PLAYER);
  g_assert_false (kiku_game_used_finish (game));
}

static void
test_one_redo_takes_back_going_back_to_correct (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_DEFAULT);
  g_auto (KikuBoard) before = { 0 };

  for (guint cell = 0; cell < 4; cell++)
    kiku_game_write (game, cell, cell + 1);
  before = kiku_board_copy (kiku_game_get_board (game));

  g_assert_cmpuint (kiku_game_undo_digits (game, CELLS ("R1C2 R1C3")), ==, 3);
  g_assert_cmpuint (ENTRY (game, "R1C1").digit, ==, 1);
  g_assert_cmpuint (ENTRY (game, "R1C2").digit, ==, 0);

  kiku_game_redo (game);
  assert_same_board (kiku_game_get_board (game), &before);
}

static void
test_the_same_hint_counts_once (void)
{
  g_autoptr (KikuGame) game = short_game (KIKU_MODE_PLAY);

  kiku_game_count_hint (game);
  kiku_game_toggle_colour (game, CELLS ("R1C1"), 1);
  kiku_game_count_hint (game);
  g_assert_cmpuint (kiku_game_get_n_hints (game), ==, 1);

  kiku_game_write (game, CELL ("R1C1"), 1);
  kiku_game_count_hint (game);
  g_assert_cmpuint (kiku_game_get_n_hints (game), ==, 2);
}

static void
test_finish_ends_a_hard_puzzle_and_is_no_help (void)
{
  g_autoptr (KikuGame) game = generated_game (KIKU_KIND_CLASSIC, KIKU_LEVEL_HARD, KIKU_NO_DAY);
  g_autoptr (KikuVerdict) verdict = kiku_solve (kiku_game_get_puzzle (game), NULL, NULL);

  g_assert_false (kiku_game_finish (game));

  /* What is left is part of one row, in which each column lacks one digit. */
  for (guint cell = CELL ("R2C1"); cell <= CELL ("R9C9"); cell++)
    kiku_game_write (game, cell, kiku_verdict_get_solution (verdict, 0)[cell]);
  g_assert_true (kiku_board_has_only_singles_left (kiku_game_get_board (game)));
  g_assert_true (kiku_game_finish (game));

  g_assert_true (kiku_game_is_finished (game));
  g_assert_true (kiku_game_used_finish (game));
  g_assert_false (kiku_game_is_assisted (game));
  g_assert_cmpuint (kiku_game_get_n_hints (game), ==, 0);
}

static void
test_finish_on_a_puzzle_of_singles_is_assistance (void)
{
  g_autoptr (KikuGame) game = short_game (KIKU_MODE_PLAY);

  kiku_game_write (game, CELL ("R1C1"), 2);
  g_assert_false (kiku_game_finish (game));
  g_assert_false (kiku_game_is_assisted (game));

  kiku_game_undo (game);
  kiku_game_toggle_note (game, CELLS ("R1C1 R1C2"), 2); /* partial notes are no obstacle */
  g_assert_true (kiku_game_finish (game));
  g_assert_true (kiku_game_used_finish (game));
  g_assert_true (kiku_game_is_assisted (game));
  g_assert_cmpuint (kiku_game_get_n_hints (game), ==, 0);
}

static void
test_step_in_edit_neither_starts_nor_finishes_a_game (void)
{
  g_autoptr (KikuGame) game = short_game (KIKU_MODE_EDIT);

  kiku_game_set_attended (game, TRUE);
  for (guint cell = 0; cell < 3; cell++) {
    g_assert_false (kiku_game_is_clock_running (game));
    kiku_game_reveal (game, cell, cell + 1);
  }
  g_assert_false (kiku_game_is_finished (game));

  kiku_game_set_mode (game, KIKU_MODE_PLAY);
  kiku_game_undo (game);
  kiku_game_redo (game);
  g_assert_true (kiku_board_is_solved (kiku_game_get_board (game)));
  g_assert_false (kiku_game_is_finished (game));
}

static void
test_native_json_carries_the_author_and_the_marks (void)
{
  g_autoptr (KikuGame) game = short_game (KIKU_MODE_PLAY);
  g_autoptr (KikuDocument) written = NULL;
  g_autoptr (KikuDocument) read = NULL;
  g_autoptr (KikuDocument) again = NULL;
  g_autoptr (KikuGame) opened = NULL;
  g_autofree char *text = NULL;

  kiku_game_toggle_corner_mark (game, CELLS ("R1C1 R1C2"), 2);
  kiku_game_toggle_colour (game, CELLS ("R1C1 R9C9"), 4);
  kiku_game_set_names (game, NULL, "A setter");
  written = kiku_game_to_document (game, TRUE);
  text = kiku_document_write (written, "json", NULL);
  read = kiku_read_one (text, -1, NULL);
  opened = kiku_game_new (read, KIKU_MODE_PLAY);
  assert_same_board (kiku_game_get_board (opened), kiku_game_get_board (game));

  again = kiku_game_to_document (opened, FALSE);
  g_assert_cmpstr (kiku_document_get_author (again), ==, "A setter");
  g_assert_cmpuint (kiku_document_get_colours (again, CELL ("R9C9")), ==, 0);
}

static void
test_notes_and_finish_agree_with_the_solution_under_any_rules (void)
{
  for (guint seed = 0; seed < N_MIXES; seed++) {
    const Mix *mix = get_mix (seed);
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    guint8 solution[KIKU_MAX_CELLS];
    g_autoptr (KikuShape) shape = random_filled_shape (random, mix, solution);
    g_autoptr (KikuGame) game =
        game_for (random_puzzle_on (random, shape, solution, 0.1, mix->has_cages ? 1 : NO_CAGES),
                  KIKU_MODE_PLAY);
    const KikuBoard *board = kiku_game_get_board (game);

    kiku_game_fill_notes (game, kiku_board_find_digit (board, 0));
    KIKU_FOREACH_CELL (cell, kiku_board_find_digit (board, 0)) {
      g_assert_true (kiku_digit_set_has (board->entries[cell].notes, solution[cell]));
      g_assert_cmpuint (kiku_digit_set_max (board->entries[cell].notes), <=,
                        kiku_shape_get_n_digits (shape));
      if (kiku_game_finish (game))
        break;
      kiku_game_write (game, cell, solution[cell]);
    }
    g_assert_true (kiku_game_used_finish (game));
    g_assert_true (kiku_cell_set_is_empty (kiku_board_find_mistakes (board, solution)));
  }
}

static void
test_automatic_notes_come_although_the_last_edit_was_undone (void)
{
  g_autoptr (KikuGame) game = kiku_game_new_blank (KIKU_KIND_CLASSIC);

  kiku_game_set_note_rules (game, KIKU_NOTES_AUTOMATIC);
  kiku_game_set_given (game, CELL ("R1C1"), 1);
  kiku_game_set_given (game, CELL ("R1C3"), 2);
  kiku_game_undo (game);
  kiku_game_set_mode (game, KIKU_MODE_PLAY);
  g_assert_cmpuint (ENTRY (game, "R1C2").notes, ==, set ("23456789"));
}

static void
test_a_new_title_leaves_the_notes_and_ends_the_bookmarks (void)
{
  g_autoptr (KikuGame) game = open_game (KIKU_NOTES_AUTOMATIC);

  kiku_game_toggle_note (game, CELLS ("R1C1"), 7);
  kiku_game_set_bookmark (game);
  kiku_game_set_mode (game, KIKU_MODE_EDIT);
  kiku_game_set_names (game, "Mine", NULL);
  kiku_game_set_mode (game, KIKU_MODE_PLAY);
  g_assert_cmpuint (ENTRY (game, "R1C1").notes, ==, set ("12345689"));
  g_assert_cmpuint (kiku_game_get_board (game)->n_bookmarks, ==, 0);
}

static void
test_help_counts_only_for_the_puzzle_that_had_it (void)
{
  for (guint is_undone = 0; is_undone < 2; is_undone++) {
    g_autoptr (KikuGame) game = kiku_game_new_blank (KIKU_KIND_CLASSIC);

    kiku_game_set_given (game, CELL ("R1C1"), 1);
    kiku_game_count_hint (game);
    kiku_game_mark_assisted (game);
    kiku_game_clear_all (game);
    if (is_undone)
      kiku_game_undo (game);
    kiku_game_set_given (game, CELL ("R1C2"), 2);
    kiku_game_set_mode (game, KIKU_MODE_PLAY);
    g_assert_cmpuint (kiku_game_get_n_hints (game), ==, is_undone);
    g_assert_cmpuint (kiku_game_is_assisted (game), ==, is_undone);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/marks/a-digit-goes-into-a-selection-as-one-move",
                   test_a_digit_goes_into_a_selection_as_one_move);
  g_test_add_func ("/marks/a-corner-mark-toggles-in-the-empty-cells",
                   test_a_corner_mark_toggles_in_the_empty_cells);
  g_test_add_func ("/marks/a-digit-clears-its-peers-marks-unless-they-stay",
                   test_a_digit_clears_its_peers_marks_unless_they_stay);
  g_test_add_func ("/marks/a-cell-keeps-its-colours-whatever-it-holds",
                   test_a_cell_keeps_its_colours_whatever_it_holds);
  g_test_add_func ("/marks/a-notes-colour-goes-with-the-note",
                   test_a_notes_colour_goes_with_the_note);
  g_test_add_func ("/marks/one-move-clears-all-colours-and-nothing-else",
                   test_one_move_clears_all_colours_and_nothing_else);
  g_test_add_func ("/marks/automatic-notes-are-there-before-the-first-move",
                   test_automatic_notes_are_there_before_the_first_move);
  g_test_add_func ("/marks/automatic-notes-wait-for-play", test_automatic_notes_wait_for_play);
  g_test_add_func ("/marks/erasing-brings-back-automatic-notes-but-not-the-removed",
                   test_erasing_brings_back_automatic_notes_but_not_the_removed);
  g_test_add_func ("/marks/only-a-right-digit-that-was-removed-spoils-notes",
                   test_only_a_right_digit_that_was_removed_spoils_notes);
  g_test_add_func ("/marks/filters-go-by-the-notes-where-there-are-any",
                   test_filters_go_by_the_notes_where_there_are_any);
  g_test_add_func ("/marks/striking-combinations-can-update-a-cages-notes",
                   test_striking_combinations_can_update_a_cages_notes);
  g_test_add_func ("/marks/bookmarks-nest-and-going-back-can-be-undone",
                   test_bookmarks_nest_and_going_back_can_be_undone);
  g_test_add_func ("/marks/solving-the-board-keeps-every-guess",
                   test_solving_the_board_keeps_every_guess);
  g_test_add_func ("/marks/one-redo-takes-back-going-back-to-correct",
                   test_one_redo_takes_back_going_back_to_correct);
  g_test_add_func ("/marks/the-same-hint-counts-once", test_the_same_hint_counts_once);
  g_test_add_func ("/marks/finish-ends-a-hard-puzzle-and-is-no-help",
                   test_finish_ends_a_hard_puzzle_and_is_no_help);
  g_test_add_func ("/marks/finish-on-a-puzzle-of-singles-is-assistance",
                   test_finish_on_a_puzzle_of_singles_is_assistance);
  g_test_add_func ("/marks/step-in-edit-neither-starts-nor-finishes-a-game",
                   test_step_in_edit_neither_starts_nor_finishes_a_game);
  g_test_add_func ("/marks/native-json-carries-the-author-and-the-marks",
                   test_native_json_carries_the_author_and_the_marks);
  g_test_add_func ("/marks/notes-and-finish-agree-with-the-solution-under-any-rules",
                   test_notes_and_finish_agree_with_the_solution_under_any_rules);
  g_test_add_func ("/marks/automatic-notes-come-although-the-last-edit-was-undone",
                   test_automatic_notes_come_although_the_last_edit_was_undone);
  g_test_add_func ("/marks/a-new-title-leaves-the-notes-and-ends-the-bookmarks",
                   test_a_new_title_leaves_the_notes_and_ends_the_bookmarks);
  g_test_add_func ("/marks/help-counts-only-for-the-puzzle-that-had-it",
                   test_help_counts_only_for_the_puzzle_that_had_it);
  return g_test_run ();
}
