/* A player's way through a lesson, the progress that it leaves, and the links from a game. */

#include "model/learn/kiku-standing.h"
#include "model/learn/kiku-tutor.h"
#include "model/stores.h"

typedef struct {
  KikuStore *store;
  KikuSession *playing;
  KikuOpener *opener;
  KikuTutor *tutor;
  KikuSession *session; /* the tutor's */
} App;

static void
wait_for_tutor (App *app)
{
  while (kiku_tutor_is_working (app->tutor) ||
         kiku_job_is_running (kiku_opener_get_job (app->opener)))
    g_main_context_iteration (NULL, TRUE);
}

static void
order (App *app, const char *command)
{
  kiku_tutor_run (app->tutor, command);
  wait_for_tutor (app);
}

static App
open_lesson (const char *id)
{
  App app = { launch () };

  app.playing = kiku_session_new (kiku_tools, kiku_store_get_statistics (app.store));
  app.opener = kiku_opener_new (app.playing, app.store);
  app.tutor = kiku_tutor_new (app.opener);
  app.session = kiku_tutor_get_session (app.tutor);
  kiku_tutor_open (app.tutor, kiku_lesson_find (id));
  wait_for_tutor (&app);
  return app;
}

static App
open_drill (const char *id)
{
  App app = open_lesson (id);

  order (&app, "practise");
  return app;
}

static void
app_clear (App *self)
{
  kiku_tutor_free (self->tutor);
  g_object_unref (self->opener);
  g_object_unref (self->playing);
  g_assert_true (kiku_store_flush (self->store, NULL));
  g_object_unref (self->store);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (App, app_clear)

static KikuCandidate
get_answer (App *app)
{
  const KikuDeduction *step = kiku_drill_get_step (kiku_tutor_get_drill (app->tutor));
  guint count;

  return *(kiku_step_places_digit (step) ? kiku_deduction_get_placements
                                         : kiku_deduction_get_eliminations) (step, &count);
}

static guint
get_solution (App *app, guint cell)
{
  return kiku_verdict_get_digit (kiku_tutor_get_drill (app->tutor)->verdict, 0, cell);
}

static void
type_at (App *app, KikuCandidate move)
{
  kiku_session_point_at (app->session, move.cell);
  kiku_session_type_digit (app->session, move.digit, KIKU_DIGIT_PLAIN);
}

static void
assert_score (KikuStore *store, const char *id, guint n_solved, guint n_unaided)
{
  KikuScore score = kiku_progress_get (kiku_store_get_progress (store), id);

  g_assert_cmpuint (score.n_solved, ==, n_solved);
  g_assert_cmpuint (score.n_unaided, ==, n_unaided);
}

/* How many cells of the picture have a ringed note, and how many a struck one. */
static void
assert_picture (App *app, guint n_ringed, gboolean has_struck)
{
  KikuScene scene;
  guint ringed = 0, struck = 0;

  kiku_session_build_scene (app->session, &scene);
  for (guint cell = 0; cell < 81; cell++) {
    ringed += scene.cells[cell].ringed != 0;
    struck += scene.cells[cell].struck != 0;
  }
  g_assert_cmpuint (ringed, ==, n_ringed);
  g_assert_cmpint (struck > 0, ==, has_struck);
}

static void
test_an_example_is_told_page_by_page (void)
{
  g_auto (App) app = open_lesson ("x-wing");

  assert_message (app.session, "Where to Look: *");
  assert_picture (&app, 0, FALSE);
  order (&app, "go-on");
  assert_picture (&app, 4, FALSE);
  type (app.session, "\0335");
  assert_message (app.session, "The Pattern: *");
  order (&app, "go-on");
  assert_picture (&app, 4, TRUE);
  assert_offers (app.session, "practise another");
  order (&app, "go-on");
  assert_message (app.session, "Your Move: *take out a note*");
}

static void
test_a_wrong_answer_is_explained_and_taken_back (void)
{
  g_auto (App) app = open_drill ("x-wing");
  g_auto (KikuBoard) before = kiku_board_copy (kiku_session_get_board (app.session));
  KikuCandidate answer = get_answer (&app);

  type_at (&app, (KikuCandidate){ answer.cell, get_solution (&app, answer.cell) });
  assert_message (app.session, "That Note Must Stay: R?C? is ? in the solution*The cell is right*");
  assert_same_board (kiku_session_get_board (app.session), &before);
  type (app.session, "x");
  assert_message (app.session, "The Notes Are Complete: *");
  assert_same_board (kiku_session_get_board (app.session), &before);

  type_at (&app, answer);
  assert_message (app.session, "Right: *");
  assert_score (app.store, "x-wing", 1, 0);
  type_at (&app, answer);
  assert_score (app.store, "x-wing", 1, 0);
}

static void
test_a_repeat_is_named (void)
{
  g_auto (App) app = open_drill ("last-digit");
  KikuCandidate answer = get_answer (&app);

  type_at (&app, (KikuCandidate){ answer.cell, answer.digit % 9 + 1 });
  assert_message (app.session, "That Would Break a Rule: *");
  g_assert_true (kiku_cell_set_has (kiku_session_get_message (app.session)->marked, answer.cell));
}

/* No Classic has a cage, so this lesson's example is never found. */
static void
test_a_failed_search_can_be_tried_again (void)
{
  static const KikuLesson hopeless = { "cage-overlap", .stand_in = "last-digit" };
  g_auto (App) app = open_lesson ("last-digit");

  kiku_tutor_open (app.tutor, &hopeless);
  wait_for_tutor (&app);
  assert_message (app.session, "Nothing Found: *");
  g_assert_true (kiku_message_has_offer (kiku_session_get_message (app.session), "another"));

  kiku_tutor_run (app.tutor, "another");
  g_assert_true (kiku_tutor_is_working (app.tutor));
  wait_for_tutor (&app);
}

static void
test_help_comes_in_stages_and_the_last_scores_nothing (void)
{
  g_auto (App) app = open_drill ("x-wing");

  order (&app, "hint");
  assert_message (app.session, "Where to Look: *");
  assert_picture (&app, 0, FALSE);
  order (&app, "hint");
  assert_picture (&app, 4, FALSE);
  order (&app, "hint");
  assert_picture (&app, 4, TRUE);
  type_at (&app, get_answer (&app));
  assert_score (app.store, "x-wing", 0, 0);

  order (&app, "another");
  order (&app, "hint");
  type_at (&app, get_answer (&app));
  assert_score (app.store, "x-wing", 1, 0);
}

static void
test_three_unaided_drills_lead_to_the_next_lesson (void)
{
  g_auto (App) app = open_drill ("pointing");
  KikuProgress *progress = kiku_store_get_progress (app.store);

  g_assert_cmpstr (kiku_track_suggest (kiku_tracks, progress)->id, ==, "last-digit");
  for (guint i = 0; i < 2; i++) {
    type_at (&app, get_answer (&app));
    assert_offers (app.session, "another");
    order (&app, "go-on");
  }
  g_assert_cmpstr (kiku_track_suggest (kiku_tracks, progress)->id, ==, "pointing");

  type_at (&app, get_answer (&app));
  assert_offers (app.session, "another next-lesson");
  g_assert_cmpstr (kiku_track_suggest (kiku_tracks, progress)->id, ==, "claiming");
  order (&app, "next-lesson");
  g_assert_cmpstr (kiku_tutor_get_lesson (app.tutor)->id, ==, "claiming");
}

static void
test_a_drill_writes_nothing_but_its_score (void)
{
  g_auto (App) app = open_drill ("hidden-single");
  g_autofree char *before = NULL;

  start_game (app.store, 1);
  kiku_store_flush (app.store, NULL);
  before = read_stored ("games", "*");

  type_at (&app, get_answer (&app));
  kiku_store_flush (app.store, NULL);
  assert_text (read_stored ("games", "*"), before);
  g_assert_cmpuint (count_files (NULL, "statistics*"), ==, 0);
  assert_text (
      g_strstrip (read_stored (NULL, "progress.json")),
      "{\"version\":1,\"lessons\":[{\"id\":\"hidden-single\",\"solved\":1,\"unaided\":1}]}");
}

static void
test_play_starts_a_real_game (void)
{
  g_auto (App) app = open_lesson ("innie-outie");
  KikuGame *game;

  order (&app, "play");
  game = kiku_store_get_open (app.store);
  g_assert_cmpstr (kiku_game_get_title (game), ==, "Practice: Innie or Outie");
  g_assert_cmpint (kiku_game_get_kind (game), ==, KIKU_KIND_KILLER);
  g_assert_cmpint (kiku_game_get_mode (game), ==, KIKU_MODE_PLAY);
}

static void
test_two_kikus_add_up_their_progress (void)
{
  g_autoptr (KikuStore) one = launch ();
  g_autoptr (KikuStore) other = launch ();

  put_file ("progress.json",
            "{\"version\":1,\"lessons\":[{\"id\":\"later\",\"solved\":4,\"unaided\":2}]}");
  kiku_progress_add (kiku_store_get_progress (one), "bug", (KikuScore){ 1, 1 });
  kiku_progress_add (kiku_store_get_progress (other), "bug", (KikuScore){ 1, 0 });
  kiku_store_flush (other, NULL);
  relaunch (&one);
  assert_score (one, "bug", 2, 1);
  assert_score (one, "later", 4, 2);
}

static void
test_forgetting_covers_progress (void)
{
  g_autoptr (KikuStore) store = launch ();

  kiku_progress_add (kiku_store_get_progress (store), "bug", (KikuScore){ 1, 1 });
  kiku_store_flush (store, NULL);
  kiku_progress_add (kiku_store_get_progress (store), "bug", (KikuScore){ 1, 1 });
  kiku_store_forget (store);
  assert_score (store, "bug", 0, 0);
  relaunch (&store);
  assert_score (store, "bug", 0, 0);
}

static void
test_progress_waits_while_saving_is_off (void)
{
  g_autoptr (KikuStore) store = launch_saving (FALSE);

  kiku_progress_add (kiku_store_get_progress (store), "bug", (KikuScore){ 1, 1 });
  kiku_store_flush (store, NULL);
  g_assert_cmpuint (count_files (NULL, "progress*"), ==, 0);
  g_object_set (store, "saving", TRUE, NULL);
  relaunch (&store);
  assert_score (store, "bug", 1, 1);
}

static void
test_an_unreadable_file_is_never_written_over (void)
{
  g_autoptr (KikuStore) store = launch ();

  put_file ("progress.json", "{\"version\":1,\"lessons\":[{\"id\":\"bug\",\"solved\":-1}]}");
  kiku_progress_add (kiku_store_get_progress (store), "bug", (KikuScore){ 1, 1 });
  g_assert_true (has_a_problem (store));
  relaunch (&store);
  assert_score (store, "bug", 1, 1);
  g_assert_cmpuint (count_files (NULL, "progress.json.*.damaged"), ==, 1);

  put_file ("progress.json", "{\"version\":2}");
  relaunch (&store);
  kiku_progress_add (kiku_store_get_progress (store), "bug", (KikuScore){ 1, 1 });
  g_assert_true (has_a_problem (store));
  g_assert_true (kiku_store_flush (store, NULL));
  assert_text (read_stored (NULL, "progress.json"), "{\"version\":2}");
}

static void
assert_links_to (KikuSession *session, const char *id)
{
  KikuTechniques lessons = kiku_session_get_message (session)->lessons;

  g_assert_cmpstr (kiku_strategy_get_id (kiku_techniques_pop (&lessons)), ==, id);
  g_assert_null (kiku_techniques_pop (&lessons));
}

static void
test_a_hint_and_the_result_link_to_lessons (void)
{
  g_autoptr (KikuStore) store = launch ();
  g_autoptr (KikuSession) session = session_with (g_object_ref (start_daily (store, 738946)));

  ask (session, "hint");
  assert_links_to (session, "hidden-single");

  relaunch (&store);
  kiku_session_set_game (session, kiku_store_get_open (store));
  finish_game (kiku_session_get_game (session));
  kiku_session_publish (session);
  assert_message (session, "Solved: *You took hints on*");
  assert_links_to (session, "hidden-single");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tutor/an-example-is-told-page-by-page", test_an_example_is_told_page_by_page);
  g_test_add_func ("/tutor/a-wrong-answer-is-explained-and-taken-back",
                   test_a_wrong_answer_is_explained_and_taken_back);
  g_test_add_func ("/tutor/a-failed-search-can-be-tried-again",
                   test_a_failed_search_can_be_tried_again);
  g_test_add_func ("/tutor/a-repeat-is-named", test_a_repeat_is_named);
  g_test_add_func ("/tutor/help-comes-in-stages-and-the-last-scores-nothing",
                   test_help_comes_in_stages_and_the_last_scores_nothing);
  g_test_add_func ("/tutor/three-unaided-drills-lead-to-the-next-lesson",
                   test_three_unaided_drills_lead_to_the_next_lesson);
  g_test_add_func ("/tutor/a-drill-writes-nothing-but-its-score",
                   test_a_drill_writes_nothing_but_its_score);
  g_test_add_func ("/tutor/play-starts-a-real-game", test_play_starts_a_real_game);
  g_test_add_func ("/tutor/two-kikus-add-up-their-progress", test_two_kikus_add_up_their_progress);
  g_test_add_func ("/tutor/forgetting-covers-progress", test_forgetting_covers_progress);
  g_test_add_func ("/tutor/progress-waits-while-saving-is-off",
                   test_progress_waits_while_saving_is_off);
  g_test_add_func ("/tutor/an-unreadable-file-is-never-written-over",
                   test_an_unreadable_file_is_never_written_over);
  g_test_add_func ("/tutor/a-hint-and-the-result-link-to-lessons",
                   test_a_hint_and_the_result_link_to_lessons);
  return g_test_run ();
}
