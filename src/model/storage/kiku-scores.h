/* How many drills of each lesson have been solved. Counts only ever add up, so the scores of two
 * Kikus merge, and those of lessons which this one does not know are kept. */

#pragma once

#include "model/storage/kiku-chore.h"

G_BEGIN_DECLS

typedef struct {
  guint n_solved;
  guint n_unaided; /* of those, with no hint and no wrong answer */
} KikuScore;

/* From a lesson's id to its KikuScore. */
typedef GHashTable KikuScores;

KikuScore kiku_scores_get (KikuScores *self, const char *lesson);
void kiku_scores_add (KikuScores *self, const char *lesson, KikuScore score);

/* Reads what @folder holds. A file that cannot be read gives no scores, and a @remark. */
KikuScores *kiku_scores_read (const char *folder, gboolean may_rename, char **remark);

/* Adds a score to whatever the file holds by then. */
KikuChore kiku_scores_make_chore (const char *lesson, KikuScore score);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuScores, g_hash_table_unref)

G_END_DECLS
