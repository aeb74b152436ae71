/* A document is a puzzle with what travels along with it in a file or a link: a title and an
 * author, the player's entries, notes, corner marks and colours, and the code and level that it was
 * generated from. */

#pragma once

#include "core/kiku-puzzle.h"
#include "generate/kiku-recipe.h"

G_BEGIN_DECLS

/* A cell's colours are a KikuDigitSet of their numbers, which count from 1. */
#define KIKU_N_COLOURS 6
#define KIKU_ALL_COLOURS 0x3f

typedef struct _KikuDocument KikuDocument;

#define KIKU_TYPE_DOCUMENT (kiku_document_get_type ())

KIKU_API GType kiku_document_get_type (void);

KIKU_API KikuDocument *kiku_document_new (KikuPuzzle *puzzle);
KIKU_API KikuDocument *kiku_document_generate (const KikuRecipe *recipe,
                                               GCancellable *cancellable,
                                               GError **error);
KIKU_API KikuDocument *kiku_document_ref (KikuDocument *self);
KIKU_API void kiku_document_unref (KikuDocument *self);

KIKU_API KikuPuzzle *kiku_document_get_puzzle (const KikuDocument *self);
KIKU_API gboolean kiku_document_add_extras (KikuDocument *self, KikuExtras extras, GError **error);
KIKU_API gboolean kiku_document_assume_kind (KikuDocument *self, KikuKind kind, GError **error);

KIKU_API const char *kiku_document_get_title (const KikuDocument *self);
KIKU_API void kiku_document_set_title (KikuDocument *self, const char *title);
KIKU_API const char *kiku_document_get_author (const KikuDocument *self);
KIKU_API void kiku_document_set_author (KikuDocument *self, const char *author);
KIKU_API const char *kiku_document_get_code (const KikuDocument *self);
KIKU_API void kiku_document_set_code (KikuDocument *self, const char *code);
KIKU_API const char *kiku_document_get_level_id (const KikuDocument *self);
KIKU_API void kiku_document_set_level_id (KikuDocument *self, const char *level);
KIKU_API gboolean kiku_document_check_code (KikuDocument *self,
                                            GCancellable *cancellable,
                                            GError **error);
KIKU_API double kiku_document_get_rating (const KikuDocument *self);
KIKU_API void kiku_document_set_rating (KikuDocument *self, double rating);

KIKU_API gboolean kiku_document_has_entries (const KikuDocument *self);
KIKU_API guint kiku_document_get_entry (const KikuDocument *self, guint cell);
KIKU_API void kiku_document_set_entry (KikuDocument *self, guint cell, guint digit);
KIKU_API gboolean kiku_document_has_notes (const KikuDocument *self);
KIKU_API KikuDigitSet kiku_document_get_notes (const KikuDocument *self, guint cell);
KIKU_API void kiku_document_set_notes (KikuDocument *self, guint cell, KikuDigitSet notes);
KIKU_API gboolean kiku_document_has_corner_marks (const KikuDocument *self);
KIKU_API KikuDigitSet kiku_document_get_corner_marks (const KikuDocument *self, guint cell);
KIKU_API void kiku_document_set_corner_marks (KikuDocument *self, guint cell, KikuDigitSet marks);
KIKU_API gboolean kiku_document_has_colours (const KikuDocument *self);
KIKU_API gboolean kiku_document_has_progress (const KikuDocument *self);
KIKU_API KikuDigitSet kiku_document_get_colours (const KikuDocument *self, guint cell);
KIKU_API void kiku_document_set_colours (KikuDocument *self, guint cell, KikuDigitSet colours);

KIKU_API const char *kiku_document_get_remark (const KikuDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuDocument, kiku_document_unref)

G_END_DECLS
