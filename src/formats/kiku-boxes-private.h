/* Some programs list a classic box by box. Taken for rows, that has no repeat in any row or box,
 * since those just change places, but nearly always has some in its columns. */

#pragma once

#include "formats/kiku-document.h"

G_BEGIN_DECLS

/* Looks whether @document, which is just a grid, makes sense only as nine boxes. If it came as
 * nested lists it may then be changed to that; in any case it gets a remark. */
void kiku_document_consider_boxes (KikuDocument *document, gboolean is_nested);

G_END_DECLS
