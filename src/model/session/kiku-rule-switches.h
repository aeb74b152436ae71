/* The editor's switches for a puzzle's rules. */

#pragma once

#include "model/session/kiku-session.h"

G_BEGIN_DECLS

gboolean kiku_can_have_diagonals (KikuSession *session);
gboolean kiku_can_have_windows (KikuSession *session);
gboolean kiku_can_have_regions (KikuSession *session);

gboolean kiku_has_cages (KikuSession *session);
gboolean kiku_has_diagonals (KikuSession *session);
gboolean kiku_has_windows (KikuSession *session);
gboolean kiku_has_regions (KikuSession *session); /* or they are being painted */

/* Switching on cages or regions picks up the tool for them. */
void kiku_toggle_cages (KikuSession *session);
void kiku_toggle_diagonals (KikuSession *session);
void kiku_toggle_windows (KikuSession *session);
void kiku_toggle_regions (KikuSession *session);

/* Whether no region is left to paint. Otherwise this picks up the tool for them, and says so. */
gboolean kiku_require_regions (KikuSession *session);

/* The same before the puzzle leaves the window, which is no command. It then has the tool's work.
 */
gboolean kiku_prepare_to_share (KikuSession *session);

G_END_DECLS
