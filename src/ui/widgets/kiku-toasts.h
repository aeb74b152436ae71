/* One toast at a time in an overlay: each takes the place of the one before, and is spoken. One
 * that has a button comes back afterwards. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Takes over @toast. */
void kiku_toasts_show (AdwToastOverlay *overlay, AdwToast *toast);

/* A short notice, in plain text. */
void kiku_toasts_tell (AdwToastOverlay *overlay, const char *text);

/* The same with an Undo button. The toast is given back, for the caller to say what that does. */
AdwToast *kiku_toasts_offer_undo (AdwToastOverlay *overlay, const char *text);

/* Takes @toast away if it is still there; NULL stands for all. */
void kiku_toasts_withdraw (AdwToastOverlay *overlay, AdwToast *toast);

G_END_DECLS
