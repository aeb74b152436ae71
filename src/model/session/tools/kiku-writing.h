/* What Digits, Notes and Corner Marks have in common. They differ only in what a digit writes. */

#pragma once

#include "model/session/tools/kiku-selecting.h"

G_BEGIN_DECLS

gboolean kiku_is_played (KikuGame *game);

/* Whether the board has such a digit. If not, the message says so. */
gboolean kiku_require_digit (KikuSession *session, guint digit);

/* Each acts on the selection, and 0 erases it. */
void kiku_write_digit (KikuSession *session, guint digit);
void kiku_write_note (KikuSession *session, guint digit);
void kiku_write_corner_mark (KikuSession *session, guint digit);

void kiku_write_key (KikuSession *session, KikuKey key);
void kiku_write_click (KikuSession *session, KikuClick click);
void kiku_write_from_pad (KikuSession *session, guint digit);

/* The fields of a KikuTool that all three fill in alike. */
#define KIKU_WRITING_TOOL                                                                          \
  .fits = kiku_is_played, .press = kiku_select_press, .drag = kiku_select_drag,                    \
  .decorate = kiku_select_decorate, .type_key = kiku_write_key, .click = kiku_write_click,         \
  .type_note = kiku_write_note, .type_corner_mark = kiku_write_corner_mark,                        \
  .press_pad = kiku_write_from_pad

G_END_DECLS
