/* The board, then the activity, the faults and the tool, each drawn over the last. */

#include "model/session/kiku-session-scene.h"

static void
mark_faults (const GPtrArray *faults, KikuScene *scene)
{
  for (guint i = 0; i < faults->len; i++) {
    const KikuFault *fault = faults->pdata[i];

    if (kiku_is_repeat (fault)) {
      kiku_scene_mark (scene, *kiku_fault_get_cells (fault), KIKU_CUE_CLASH);
    } else {
      const KikuCage *cage = kiku_puzzle_get_cage (scene->puzzle, kiku_fault_get_cage (fault));

      scene->cells[kiku_cell_set_first (cage->cells)].cues |= KIKU_CUE_BAD_CAGE;
    }
  }
}

void
kiku_session_build_bare_scene (KikuSession *self, KikuScene *scene)
{
  kiku_board_to_scene (kiku_session_get_board (self), scene);
  scene->tint_cages = kiku_session_prefers (self, KIKU_PREFER_TINTED_CAGES);
  scene->centre_notes = kiku_session_prefers (self, KIKU_PREFER_CENTRED_NOTES);
  scene->large_digits = kiku_session_prefers (self, KIKU_PREFER_LARGE_DIGITS);
}

void
kiku_session_build_scene (KikuSession *self, KikuScene *scene)
{
  const KikuActivity *activity = kiku_session_get_activity (self);
  const KikuAnalysis *analysis = kiku_session_get_analysis (self);

  kiku_session_build_bare_scene (self, scene);
  if (activity->decorate != NULL &&
      activity->decorate (self, kiku_session_get_activity_state (self), scene))
    return;

  if (kiku_session_is_painting (self))
    scene->draft_regions = analysis->painting.cells;
  else if (kiku_session_shows_faults (self))
    mark_faults (analysis->faults, scene);
  if (kiku_session_prefers (self, KIKU_PREFER_MISTAKES_SHOWN))
    kiku_scene_mark (scene, kiku_analysis_find_mistakes (analysis, kiku_session_get_board (self)),
                     KIKU_CUE_MISTAKE);
  kiku_session_get_tool (self)->decorate (self, scene);
  kiku_scene_mark (scene, kiku_session_get_message (self)->marked, KIKU_CUE_FLAGGED);
}
