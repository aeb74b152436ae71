/* Reads puzzles in any format that Kiku knows. The content decides the format, and text that can
 * be read in two ways, or in none, is refused with its place and the cause. */

#pragma once

#include "formats/kiku-document.h"

G_BEGIN_DECLS

typedef struct _KikuReader KikuReader;

#define KIKU_TYPE_READER (kiku_reader_get_type ())

KIKU_API GType kiku_reader_get_type (void);

KIKU_API KikuReader *kiku_reader_new (GInputStream *stream);
KIKU_API KikuReader *kiku_reader_ref (KikuReader *self);
KIKU_API void kiku_reader_unref (KikuReader *self);

KIKU_API KikuDocument *kiku_reader_next (KikuReader *self,
                                         GCancellable *cancellable,
                                         GError **error);
KIKU_API guint64 kiku_reader_get_line (const KikuReader *self);

KIKU_API GPtrArray *kiku_read_all (const char *text, gssize length, GError **error);
KIKU_API KikuDocument *kiku_read_one (const char *text, gssize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuReader, kiku_reader_unref)

G_END_DECLS
