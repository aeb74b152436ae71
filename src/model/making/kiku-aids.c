/* The switches are the game's, and the facts that they show come from the appraisal. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-wording.h"
#include "model/making/kiku-aids.h"

static KikuSetting
get_setting (KikuSession *session)
{
  return kiku_game_get_setting (kiku_session_get_game (session));
}

static void
change_setting (KikuSession *session, KikuSetting setting, const char *speech)
{
  kiku_game_set_setting (kiku_session_get_game (session), setting);
  kiku_analysis_update (kiku_session_get_analysis (session), kiku_session_get_game (session));
  kiku_session_rest (session);
  kiku_session_speak (session, speech);
}

KikuSymmetry
kiku_get_symmetry (KikuSession *session)
{
  return get_setting (session).symmetry;
}

void
kiku_set_symmetry (KikuSession *session, guint symmetry)
{
  g_autofree char *speech = NULL;

  if (symmetry >= KIKU_N_SYMMETRIES)
    return;
  if (!kiku_symmetry_fits (symmetry, kiku_session_get_shape (session))) {
    kiku_message_set (kiku_session_begin_notice (session), KIKU_TONE_INFO, _ ("Not on This Board"),
                      _ ("This board’s outline is different in a mirror."));
    return;
  }

  /* Translators: the name of a symmetry, such as "Half Turn" */
  speech = g_strdup_printf (_ ("Symmetry: %s."), kiku_symmetry_get_name (symmetry));
  change_setting (session, (KikuSetting){ symmetry, get_setting (session).aids }, speech);
}

KikuCellSet
kiku_add_partners (KikuSession *session, KikuCellSet cells)
{
  kiku_symmetry_add_images (kiku_get_symmetry (session), kiku_session_get_shape (session), &cells);
  return cells;
}

gboolean
kiku_shows_possible_digits (KikuSession *session)
{
  return (get_setting (session).aids & KIKU_AID_POSSIBLE_DIGITS) != 0;
}

gboolean
kiku_marks_spare_clues (KikuSession *session)
{
  return (get_setting (session).aids & KIKU_AID_SPARE_CLUES) != 0;
}

gboolean
kiku_draws_without_sums (KikuSession *session)
{
  return (get_setting (session).aids & KIKU_AID_NO_SUMS) != 0;
}

static void
toggle (KikuSession *session, KikuAids aid, const char *on, const char *off)
{
  KikuSetting setting = get_setting (session);

  setting.aids ^= aid;
  change_setting (session, setting, setting.aids & aid ? on : off);
}

void
kiku_toggle_possible_digits (KikuSession *session)
{
  toggle (session, KIKU_AID_POSSIBLE_DIGITS, _ ("Possible digits are shown as notes."),
          _ ("Possible digits are hidden."));
}

void
kiku_toggle_spare_clues (KikuSession *session)
{
  toggle (session, KIKU_AID_SPARE_CLUES, _ ("Spare clues are marked."),
          _ ("Spare clues are no longer marked."));
}

void
kiku_toggle_without_sums (KikuSession *session)
{
  kiku_session_set_tool (session, NULL);
  toggle (session, KIKU_AID_NO_SUMS, _ ("Cages are drawn without sums."),
          _ ("Cages are drawn with sums."));
}

static const KikuAppraisal *
get_appraisal (KikuSession *session)
{
  return &kiku_session_get_analysis (session)->appraisal;
}

static gboolean
wants_fact (KikuSession *session, KikuFacts fact)
{
  return (get_appraisal (session)->wanted & fact) != 0 && !kiku_session_is_painting (session);
}

static gboolean
has_fact (KikuSession *session, KikuFacts fact)
{
  return wants_fact (session, fact) && (get_appraisal (session)->known & fact) != 0;
}

/* While it is being found, that of the puzzle before stands in for it. */
static gboolean
can_show_fact (KikuSession *session, KikuFacts fact)
{
  return has_fact (session, fact) ||
         (wants_fact (session, fact) &&
          kiku_job_is_running (kiku_session_get_analysis (session)->search));
}

const char *
kiku_name_found_level (KikuSession *session)
{
  return has_fact (session, KIKU_FACT_LEVEL) ? kiku_level_get_name (get_appraisal (session)->level)
                                             : NULL;
}

/* The empty cells that the pattern or the symmetry wants a clue in. */
static KikuCellSet
find_missing_clues (KikuSession *session)
{
  const KikuBoard *board = kiku_session_get_board (session);
  KikuCellSet clues = kiku_board_find_clues (board);

  return kiku_cell_set_difference (
      kiku_add_partners (session, kiku_cell_set_union (clues, kiku_board_get_pattern (board))),
      clues);
}

static void append_sentence (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
append_sentence (GString *text, const char *format, ...)
{
  va_list args;

  g_string_append (text, text->len > 0 ? " " : "");
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

static void
append_missing_clues (KikuSession *session, GString *text)
{
  KikuCellSet missing = find_missing_clues (session);
  g_autofree char *cells = kiku_name_some_cells (kiku_session_get_shape (session), missing);

  if (!kiku_cell_set_is_empty (missing))
    /* Translators: some cells, such as "R1C1 and R9C9" or "12 cells" */
    append_sentence (text, _ ("Lit, and still without a clue: %s."), cells);
}

static void
report_level (KikuSession *session, KikuMessage *message)
{
  const KikuAppraisal *appraisal = get_appraisal (session);
  guint n_spare = kiku_cell_set_count (appraisal->spare_clues);
  g_autoptr (GString) text = g_string_new (NULL);
  /* Translators: a level, such as "Hard" */
  g_autofree char *title = g_strdup_printf (_ ("Level: %s"), kiku_name_found_level (session));

  if (has_fact (session, KIKU_FACT_RATING) && appraisal->hardest != NULL)
    /* Translators: a rating such as 3.2, and a technique such as "X-Wing" */
    append_sentence (text, _ ("It is rated %.1f, and its hardest technique is %s."),
                     appraisal->rating, kiku_strategy_get_name (appraisal->hardest));
  if (has_fact (session, KIKU_FACT_SPARE_CLUES) && n_spare == 0)
    append_sentence (text, _ ("No clue can be spared."));
  else if (has_fact (session, KIKU_FACT_SPARE_CLUES))
    append_sentence (text,
                     ngettext ("%u marked clue could be spared.",
                               "Any one of the %u marked clues could be spared.", n_spare),
                     n_spare);
  append_missing_clues (session, text);

  /* Spoken once, when all is known. */
  kiku_message_set (message,
                    has_fact (session, KIKU_FACT_RATING) ? KIKU_TONE_INFO : KIKU_TONE_QUIET, title,
                    "%s", text->str);
}

static void
report_count (KikuSession *session, KikuMessage *message)
{
  guint count = (guint) get_appraisal (session)->n_solutions;
  g_autoptr (GString) text = g_string_new (
      _ ("The small digits occur in some solution, so each is safe as the next clue."));
  g_autofree char *title =
      count > KIKU_MOST_SOLUTIONS_COUNTED
          ? g_strdup_printf (_ ("More Than %u Solutions"), KIKU_MOST_SOLUTIONS_COUNTED)
          : g_strdup_printf (ngettext ("%u Solution", "%u Solutions", count), count);

  append_missing_clues (session, text);
  kiku_message_set (message, KIKU_TONE_INFO, title, "%s", text->str);
}

static void
report_open_cages (KikuSession *session, KikuMessage *message, guint count)
{
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Cage Has No Sum", "%u Cages Have No Sum", count), count);

  kiku_message_set (message, KIKU_TONE_QUIET, title,
                    _ ("Click a cage and type its sum, or draw the rest and let Kiku find sums "
                       "that give one solution."));
  kiku_message_offer (message, _ ("Find Sums"), "find-sums");
}

static void
report_symmetry (KikuSession *session, KikuMessage *message)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_missing_clues (session, text);
  kiku_message_set (message, KIKU_TONE_QUIET, _ ("Clues Are Missing"), "%s", text->str);
}

gboolean
kiku_aids_advise (KikuSession *session, KikuMessage *message)
{
  const KikuBoard *board = kiku_session_get_board (session);
  guint n_open = kiku_puzzle_get_n_cages (kiku_board_get_sketch (board)) -
                 kiku_puzzle_get_n_cages (board->puzzle);

  if (n_open > 0)
    report_open_cages (session, message, n_open);
  else if (has_fact (session, KIKU_FACT_LEVEL))
    report_level (session, message);
  else if (can_show_fact (session, KIKU_FACT_COUNT) && get_appraisal (session)->n_solutions > 0)
    report_count (session, message);
  else if (!kiku_cell_set_is_empty (find_missing_clues (session)))
    report_symmetry (session, message);
  else
    return FALSE;
  return TRUE;
}

void
kiku_aids_decorate (KikuSession *session, KikuScene *scene)
{
  const KikuAppraisal *appraisal = get_appraisal (session);
  KikuCellSet chosen = kiku_cell_set_union (
      kiku_cell_set_of (kiku_session_get_selection (session)->cursor), scene->draft.cells);

  kiku_scene_mark (scene, kiku_cell_set_difference (kiku_add_partners (session, chosen), chosen),
                   KIKU_CUE_SAME_DIGIT);
  kiku_scene_mark (scene, find_missing_clues (session), KIKU_CUE_FILTERED);
  if (has_fact (session, KIKU_FACT_SPARE_CLUES))
    kiku_scene_mark (scene, appraisal->spare_clues, KIKU_CUE_FLAGGED);

  if (!can_show_fact (session, KIKU_FACT_POSSIBLE_DIGITS))
    return;
  KIKU_FOREACH_CELL (cell, kiku_board_find_digit (kiku_session_get_board (session), 0))
    if (appraisal->possible_digits[cell] != 0)
      scene->cells[cell].notes = appraisal->possible_digits[cell];
}
