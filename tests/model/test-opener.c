/* What becomes of a puzzle that is opened, and of the game that was there. */

#include <cairo-pdf.h>
#include <unistd.h>

#include "model/open/kiku-opener.h"
#include "model/sessions.h"
#include "render/kiku-painter.h"
#include "support/scratch.h"

#define ROWS_2_TO_9 "456789123789123456234567891567891234891234567345678912678912345912345678"

typedef struct {
  KikuStore *store;
  KikuSession *session;
  KikuOpener *opener;
  KikuContents *listed;
} App;

static void
on_listed (App *self, KikuContents *contents)
{
  self->listed = kiku_contents_ref (contents);
}

static App *
app_new (void)
{
  App *self = g_new0 (App, 1);

  self->store = kiku_store_new (scratch_folder (), fake_today);
  self->session = kiku_session_new (kiku_tools, kiku_store_get_statistics (self->store));
  self->opener = kiku_opener_new (self->session, self->store);
  g_signal_connect_swapped (self->opener, "listed", G_CALLBACK (on_listed), self);
  kiku_store_load (self->store);
  kiku_store_load_put_aside (self->store);
  return self;
}

static void
app_free (App *self)
{
  g_clear_pointer (&self->listed, kiku_contents_unref);
  g_object_unref (self->opener);
  g_object_unref (self->session);
  kiku_store_flush (self->store, NULL);
  g_object_unref (self->store);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (App, app_free)

static KikuGame *
wait_for_game (App *self)
{
  while (kiku_job_is_running (kiku_opener_get_job (self->opener)) ||
         kiku_store_is_loading (self->store) || kiku_session_is_working (self->session))
    g_main_context_iteration (NULL, TRUE);
  return kiku_store_get_open (self->store);
}

static KikuGame *
paste (App *self, const char *text)
{
  kiku_opener_read_text (self->opener, text, kiku_opener_guess_purpose (self->opener));
  return wait_for_game (self);
}

static KikuGame *
open_daily (App *self)
{
  kiku_opener_generate (self->opener,
                        kiku_choose_recipe (KIKU_KIND_CLASSIC, KIKU_LEVEL_EASY, fake_today ()),
                        KIKU_TO_PLAY);
  return wait_for_game (self);
}

static guint
count_put_aside (App *self)
{
  return g_list_model_get_n_items (kiku_store_get_put_aside (self->store));
}

static void
test_only_a_puzzle_with_one_solution_opens_in_play (void)
{
  g_autoptr (App) app = app_new ();

  g_assert_cmpint (kiku_game_get_mode (paste (app, "023456789" ROWS_2_TO_9)), ==, KIKU_MODE_PLAY);
  g_assert_cmpint (kiku_game_get_mode (paste (app, "223456789" ROWS_2_TO_9)), ==, KIKU_MODE_EDIT);
  assert_message (app->session, "The Clues Break the Rules: *");
}

static void
test_a_failure_leaves_the_board_alone (void)
{
  g_autoptr (App) app = app_new ();
  KikuGame *game = open_daily (app);

  g_assert_true (paste (app, "eggs and flour") == game);
  assert_message (app->session, "Could Not Read the Puzzle: *");
}

static void
test_a_classic_pasted_over_a_killer_is_one_edit (void)
{
  g_autoptr (App) app = app_new ();

  kiku_opener_enter (app->opener, KIKU_KIND_KILLER);
  drag (app->session, "R1C1 R1C2");
  type (app->session, "3\n");
  g_assert_cmpint (kiku_game_get_kind (paste (app, "023456789" ROWS_2_TO_9)), ==,
                   KIKU_KIND_CLASSIC);
  assert_message (app->session, "One Solution: *");

  run (app->session, "undo");
  assert_text (kiku_session_describe_counts (app->session), "2/81 cells · total 3/405");
}

static void
test_a_pick_keeps_the_purpose_of_its_own_list (void)
{
  g_autoptr (App) app = app_new ();

  kiku_opener_read_text (app->opener, "023456789" ROWS_2_TO_9 "\n103456789" ROWS_2_TO_9,
                         KIKU_TO_EDIT);
  g_assert_null (wait_for_game (app));
  open_daily (app);

  kiku_opener_pick (app->opener, app->listed, 1);
  g_assert_cmpint (kiku_game_get_mode (wait_for_game (app)), ==, KIKU_MODE_EDIT);
  g_assert_cmpuint (digit_at (app->session, "R1C2"), ==, 0);
}

static void
test_a_code_and_a_level_are_believed_only_if_they_give_the_puzzle (void)
{
  g_autoptr (App) app = app_new ();
  g_autoptr (KikuGame) daily = generated_game (KIKU_KIND_CLASSIC, KIKU_LEVEL_EASY, fake_today ());
  g_autoptr (KikuDocument) document = kiku_game_to_document (daily, FALSE);
  g_autofree char *forged = g_strdup_printf (
      "{\"kiku\":1,\"code\":\"%s\",\"level\":\"master\",\"givens\":\"023456789" ROWS_2_TO_9 "\"}",
      kiku_game_get_code (daily));
  g_autofree char *boastful = NULL;
  KikuGame *game = paste (app, forged);
  KikuLevel level;

  g_assert_null (kiku_game_get_code (game));
  g_assert_false (kiku_game_get_level (game, &level));

  kiku_document_set_level_id (document, "master");
  boastful = kiku_document_write (document, "json", NULL);
  game = paste (app, boastful);
  g_assert_cmpuint (kiku_game_get_day (game), ==, fake_today ());
  g_assert_true (kiku_game_get_level (game, &level));
  g_assert_cmpint (level, ==, KIKU_LEVEL_EASY);
}

static void
test_a_game_that_was_begun_is_resumed (void)
{
  g_autoptr (App) app = app_new ();
  KikuGame *game = open_daily (app);

  type (app->session, "1");
  kiku_opener_show (app->opener, NULL);
  g_assert_true (open_daily (app) == game);
}

static void
test_editing_a_daily_works_on_a_copy (void)
{
  g_autoptr (App) app = app_new ();
  KikuGame *daily = open_daily (app);

  type (app->session, "1");
  kiku_opener_edit (app->opener);
  assert_message (app->session, "Editing a Copy: *");
  kiku_opener_play (app->opener);
  g_assert_true (wait_for_game (app) == daily);
  g_assert_cmpuint (count_put_aside (app), ==, 0);

  kiku_opener_edit (app->opener);
  run (app->session, "clear-all");
  kiku_opener_play (app->opener);
  g_assert_true (wait_for_game (app) != daily);
  g_assert_cmpuint (kiku_game_get_day (daily), ==, fake_today ());
  g_assert_cmpuint (count_put_aside (app), ==, 1);
}

static void
test_a_jigsaw_is_not_played_before_it_has_regions (void)
{
  g_autoptr (App) app = app_new ();

  kiku_opener_enter (app->opener, KIKU_KIND_JIGSAW);
  wait_for_game (app);
  drag (app->session, "R1C1 R1C2");
  kiku_opener_play (app->opener);
  g_assert_true (kiku_session_is_editing (app->session));
  assert_message (app->session, "The Regions Are Not Right Yet: *");

  run (app->session, "regions");
  kiku_opener_play (app->opener);
  g_assert_false (kiku_session_is_editing (app->session));
}

static void
test_the_user_s_own_clues_are_edited_in_place (void)
{
  g_autoptr (App) app = app_new ();
  KikuGame *game;

  kiku_opener_enter (app->opener, KIKU_KIND_CLASSIC);
  type (app->session, "123");
  game = wait_for_game (app);
  kiku_opener_play (app->opener);
  kiku_opener_edit (app->opener);

  g_assert_true (wait_for_game (app) == game);
  g_assert_true (kiku_session_is_editing (app->session));
}

static void
test_solving_the_copy_assists_the_game (void)
{
  g_autoptr (App) app = app_new ();
  KikuGame *daily = open_daily (app);

  type (app->session, "1");
  kiku_opener_edit (app->opener);
  ask (app->session, "solve");
  run (app->session, "undo");
  kiku_opener_play (app->opener);
  g_assert_true (kiku_game_is_assisted (daily));
}

static void
test_a_search_that_leaving_stopped_is_not_spoken_of_in_the_next_game (void)
{
  g_autoptr (App) app = app_new ();

  kiku_opener_enter (app->opener, KIKU_KIND_CLASSIC);
  g_assert_true (kiku_session_is_working (app->session));
  kiku_opener_show (app->opener, NULL);
  open_daily (app);
  assert_text (kiku_session_take_speech (app->session), NULL);
}

static void
write_pdf (const char *path, const KikuBoard *board)
{
  cairo_surface_t *pdf = cairo_pdf_surface_create (path, 400, 400);
  cairo_t *cr = cairo_create (pdf);
  KikuLayout layout = kiku_layout_fit (kiku_puzzle_peek_shape (board->puzzle),
                                       (cairo_rectangle_t){ 40, 40, 320, 320 }, 1, FALSE);
  KikuPalette palette = kiku_palette_for_style (KIKU_STYLE_LIGHT, 0);
  KikuScene scene;

  kiku_board_to_scene (board, &scene);
  kiku_paint_board (cr, &scene, &layout, &palette, "Sans");
  cairo_destroy (cr);
  cairo_surface_destroy (pdf);
}

static void
test_a_pdf_is_reviewed_though_its_file_was_emptied_meanwhile (void)
{
  g_autoptr (App) app = app_new ();
  g_autoptr (KikuGame) drawn = generated_game (KIKU_KIND_CLASSIC, KIKU_LEVEL_EASY, KIKU_NO_DAY);
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder (), "board.pdf", NULL);
  g_autoptr (KikuContents) contents = NULL;

  write_pdf (g_file_peek_path (file), kiku_game_get_board (drawn));
  contents = kiku_contents_read_file (file, NULL, NULL);
  g_assert_no_errno (truncate (g_file_peek_path (file), 0));

  /* The page is drawn again for the review. */
  kiku_opener_take (app->opener, contents, KIKU_TO_EDIT);
  g_assert_true (
      kiku_puzzle_equal (kiku_game_get_puzzle (wait_for_game (app)), kiku_game_get_puzzle (drawn)));
  g_assert_nonnull (kiku_session_get_review (app->session));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/opener/only-a-puzzle-with-one-solution-opens-in-play",
                   test_only_a_puzzle_with_one_solution_opens_in_play);
  g_test_add_func ("/opener/a-jigsaw-is-not-played-before-it-has-regions",
                   test_a_jigsaw_is_not_played_before_it_has_regions);
  g_test_add_func ("/opener/a-failure-leaves-the-board-alone",
                   test_a_failure_leaves_the_board_alone);
  g_test_add_func ("/opener/a-classic-pasted-over-a-killer-is-one-edit",
                   test_a_classic_pasted_over_a_killer_is_one_edit);
  g_test_add_func ("/opener/a-pick-keeps-the-purpose-of-its-own-list",
                   test_a_pick_keeps_the_purpose_of_its_own_list);
  g_test_add_func ("/opener/a-code-and-a-level-are-believed-only-if-they-give-the-puzzle",
                   test_a_code_and_a_level_are_believed_only_if_they_give_the_puzzle);
  g_test_add_func ("/opener/a-game-that-was-begun-is-resumed",
                   test_a_game_that_was_begun_is_resumed);
  g_test_add_func ("/opener/editing-a-daily-works-on-a-copy", test_editing_a_daily_works_on_a_copy);
  g_test_add_func ("/opener/the-user-s-own-clues-are-edited-in-place",
                   test_the_user_s_own_clues_are_edited_in_place);
  g_test_add_func ("/opener/solving-the-copy-assists-the-game",
                   test_solving_the_copy_assists_the_game);
  g_test_add_func ("/opener/a-pdf-is-reviewed-though-its-file-was-emptied-meanwhile",
                   test_a_pdf_is_reviewed_though_its_file_was_emptied_meanwhile);
  g_test_add_func ("/opener/a-search-that-leaving-stopped-is-not-spoken-of-in-the-next-game",
                   test_a_search_that_leaving_stopped_is_not_spoken_of_in_the_next_game);
  return g_test_run ();
}
