/* The number pad: up to nine keys, which look as the tool says. */

#pragma once

#include <gtk/gtk.h>

#include "model/session/kiku-session.h"

G_BEGIN_DECLS

#define KIKU_TYPE_PAD (kiku_pad_get_type ())
G_DECLARE_FINAL_TYPE (KikuPad, kiku_pad, KIKU, PAD, GtkWidget)

/* One row of keys instead of three. */
void kiku_pad_set_flat (KikuPad *self, gboolean flat);
void kiku_pad_refresh (KikuPad *self, KikuSession *session);

G_END_DECLS
