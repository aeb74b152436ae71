/* Decides what becomes of a puzzle that the user asks for, opens, pastes or drops, and puts the
 * game in the session and the store. The reading is done on a worker, and a failure leaves the
 * board as it was.
 *
 * Signals: "switched", once another game is open, or none; "touched", once the open game has taken
 * in a puzzle or tells of a failure, and so has to be seen; "listed", with a KikuContents to pick
 * from; "missed", with that of a picture in which no board was found; and "remarked", with a title
 * and a text that the session cannot show. */

#pragma once

#include "model/open/kiku-codes.h"
#include "model/open/kiku-contents.h"
#include "model/session/kiku-session.h"
#include "model/storage/kiku-store.h"

G_BEGIN_DECLS

/* What a puzzle is wanted for. */
typedef enum {
  KIKU_TO_EDIT,
  KIKU_TO_PLAY,
  KIKU_TO_PLAY_IF_UNIQUE,
} KikuPurpose;

#define KIKU_TYPE_OPENER (kiku_opener_get_type ())
G_DECLARE_FINAL_TYPE (KikuOpener, kiku_opener, KIKU, OPENER, GObject)

KikuOpener *kiku_opener_new (KikuSession *session, KikuStore *store);

KikuStore *kiku_opener_get_store (KikuOpener *self);

/* For a spinner and Stop. */
KikuJob *kiku_opener_get_job (KikuOpener *self);

/* What the user brings to an open editor stays in Edit. */
KikuPurpose kiku_opener_guess_purpose (KikuOpener *self);

/* NULL stands for Home. */
void kiku_opener_show (KikuOpener *self, KikuGame *game);
void kiku_opener_enter (KikuOpener *self, KikuKind kind);

/* Takes over @recipe. */
void kiku_opener_generate (KikuOpener *self, KikuRecipe *recipe, KikuPurpose purpose);
void kiku_opener_read_file (KikuOpener *self, GFile *file, KikuPurpose purpose);
void kiku_opener_read_text (KikuOpener *self, const char *text, KikuPurpose purpose);

/* With any of the functions of kiku-contents.h, or one like them. Takes over @source. */
void kiku_opener_read (KikuOpener *self,
                       KikuWorkFunc read,
                       gpointer source,
                       GDestroyNotify free_source,
                       KikuPurpose purpose);
void kiku_opener_take (KikuOpener *self, KikuContents *contents, KikuPurpose purpose);

/* Takes over @document, a puzzle of a collection. If a game of it is open or put aside, that is
 * resumed. @origin and @remark may be NULL. */
void kiku_opener_open (KikuOpener *self,
                       KikuDocument *document,
                       KikuOrigin *origin,
                       const char *remark,
                       KikuPurpose purpose);

/* For the contents that were last "listed". All of a picture's puzzles can be put aside at once,
 * and those in doubt are reviewed when they are opened. */
KikuPurpose kiku_opener_get_listed_purpose (KikuOpener *self);
void kiku_opener_pick (KikuOpener *self, KikuContents *contents, guint index);
void kiku_opener_pick_all (KikuOpener *self, KikuContents *contents);

void kiku_opener_remark (KikuOpener *self, const char *title, const char *text);
void kiku_opener_report_failure (KikuOpener *self, const char *reason);

/* Edit works on a copy, unless the clues are the user's own. Play goes back to the original if the
 * copy was left as it was. */
gboolean kiku_would_edit_a_copy (KikuGame *game);
void kiku_opener_edit (KikuOpener *self);
void kiku_opener_play (KikuOpener *self);

G_END_DECLS
