/* Saves a pack on a worker thread. Unlike a KikuJob it reports even when stopped, since only the
 * worker knows whether the stop came in time.
 *
 * Signals: "progressed" several times a second while it runs; "finished" with a sentence that says
 * what was saved or else NULL, and with the GError or else NULL. */

#pragma once

#include "render/kiku-export.h"

G_BEGIN_DECLS

#define KIKU_TYPE_SAVER (kiku_saver_get_type ())
G_DECLARE_FINAL_TYPE (KikuSaver, kiku_saver, KIKU, SAVER, GObject)

KikuSaver *kiku_saver_new (void);

/* The ending of @file gives the format; without one, it gets @usual_ending. The user has agreed to
 * replace @file alone, so it fails if any other name that it needs is taken. */
void kiku_saver_start (KikuSaver *self,
                       KikuPack *pack,
                       KikuPaper paper,
                       GFile *file,
                       const char *usual_ending);
void kiku_saver_stop (KikuSaver *self);

gboolean kiku_saver_is_running (KikuSaver *self);
double kiku_saver_get_fraction (KikuSaver *self);

G_END_DECLS
