/* A 9×9 board with a player's work on it, for the formats that tell a cell at a time what is in it.
 * A document cannot be made until all of the givens are known. */

#pragma once

#include "formats/kiku-document-private.h"

G_BEGIN_DECLS

typedef struct {
  guint8 givens[81];
  guint8 entries[81];
  KikuDigitSet notes[81];
} KikuSheet;

static inline void
kiku_sheet_write (KikuSheet *self, guint cell, guint digit, gboolean is_given)
{
  (is_given ? self->givens : self->entries)[cell] = digit;
}

static inline void
kiku_sheet_copy_progress (const KikuSheet *self, KikuDocument *document)
{
  for (guint cell = 0; cell < 81; cell++) {
    if (self->entries[cell] != 0)
      kiku_document_set_entry (document, cell, self->entries[cell]);
    if (self->notes[cell] != 0)
      kiku_document_set_notes (document, cell, self->notes[cell]);
  }
}

/* @cages may be NULL. */
static inline KikuDocument *
kiku_sheet_make_document (const KikuSheet *self, const GArray *cages)
{
  KikuDocument *document =
      kiku_document_new_from_parts (kiku_shape_get_classic (), self->givens, cages);

  kiku_sheet_copy_progress (self, document);
  return document;
}

G_END_DECLS
