/* The player's progress in lessons. It is read when a score is first needed, and saves each change
 * by itself.
 *
 * Signal: "problem", with a title and a text. */

#pragma once

#include "model/storage/kiku-autosave.h"
#include "model/storage/kiku-scores.h"

G_BEGIN_DECLS

#define KIKU_TYPE_PROGRESS (kiku_progress_get_type ())
G_DECLARE_FINAL_TYPE (KikuProgress, kiku_progress, KIKU, PROGRESS, GObject)

KikuProgress *kiku_progress_new (const char *folder, KikuAutosave *autosave);

KikuScore kiku_progress_get (KikuProgress *self, const char *lesson);
void kiku_progress_add (KikuProgress *self, const char *lesson, KikuScore score);

/* For when its file is deleted. */
void kiku_progress_forget (KikuProgress *self);

G_END_DECLS
