/* Each switch makes a new shape of the old one. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-editing.h"
#include "model/session/kiku-rule-switches.h"
#include "model/session/tools/kiku-tools.h"

static KikuExtras
get_possible_extras (KikuSession *session)
{
  return kiku_grid_layout_get_extras (kiku_shape_get_layout (kiku_session_get_shape (session)));
}

gboolean
kiku_can_have_diagonals (KikuSession *session)
{
  return (get_possible_extras (session) & KIKU_EXTRAS_DIAGONALS) != 0;
}

gboolean
kiku_can_have_windows (KikuSession *session)
{
  return (get_possible_extras (session) & KIKU_EXTRAS_WINDOWS) != 0;
}

gboolean
kiku_can_have_regions (KikuSession *session)
{
  return kiku_regions_tool.fits (kiku_session_get_game (session));
}

gboolean
kiku_has_cages (KikuSession *session)
{
  return kiku_game_is_killer (kiku_session_get_game (session));
}

gboolean
kiku_has_diagonals (KikuSession *session)
{
  return (kiku_shape_get_extras (kiku_session_get_shape (session)) & KIKU_EXTRAS_DIAGONALS) != 0;
}

gboolean
kiku_has_windows (KikuSession *session)
{
  return (kiku_shape_get_extras (kiku_session_get_shape (session)) & KIKU_EXTRAS_WINDOWS) != 0;
}

gboolean
kiku_has_regions (KikuSession *session)
{
  return kiku_shape_get_regions (kiku_session_get_shape (session)) != NULL ||
         kiku_board_is_painting (kiku_session_get_board (session)) ||
         kiku_session_get_tool (session) == &kiku_regions_tool;
}

static void
change_shape (KikuSession *session, KikuExtras toggled, const char *regions)
{
  const KikuShape *old = kiku_session_get_shape (session);
  g_autoptr (KikuShape) shape = kiku_shape_new (
      kiku_shape_get_layout (old), kiku_shape_get_extras (old) ^ toggled, regions, NULL);

  kiku_session_speak_move (session, kiku_game_set_shape (kiku_session_get_game (session), shape));
}

void
kiku_toggle_cages (KikuSession *session)
{
  kiku_session_speak_move (
      session, kiku_game_set_killer (kiku_session_get_game (session), !kiku_has_cages (session)));
  kiku_session_set_tool (session, &kiku_cages_tool);
}

void
kiku_toggle_diagonals (KikuSession *session)
{
  change_shape (session, KIKU_EXTRAS_DIAGONALS,
                kiku_shape_get_regions (kiku_session_get_shape (session)));
}

void
kiku_toggle_windows (KikuSession *session)
{
  change_shape (session, KIKU_EXTRAS_WINDOWS,
                kiku_shape_get_regions (kiku_session_get_shape (session)));
}

void
kiku_toggle_regions (KikuSession *session)
{
  gboolean had_regions = kiku_has_regions (session);

  kiku_session_set_tool (session, had_regions ? NULL : &kiku_regions_tool);
  if (had_regions)
    change_shape (session, KIKU_EXTRAS_NONE, NULL);
}

gboolean
kiku_require_regions (KikuSession *session)
{
  kiku_session_keep_work (session);
  if (!kiku_session_is_painting (session))
    return TRUE;

  kiku_session_set_tool (session, &kiku_regions_tool);
  kiku_message_set (kiku_session_begin_notice (session), KIKU_TONE_WARNING,
                    _ ("The Regions Are Not Right Yet"),
                    _ ("Finish painting them first, or switch them off under Rules."));
  kiku_session_publish (session);
  return FALSE;
}

gboolean
kiku_prepare_to_share (KikuSession *session)
{
  if (!kiku_require_regions (session))
    return FALSE;
  kiku_session_publish (session);
  return TRUE;
}
