/* A jigsaw's regions as lists of their cells. */

#pragma once

#include "formats/loose/kiku-tokens-private.h"

G_BEGIN_DECLS

/* Whether @list has @side records that cover the grid. If so, each cell gets the number of its own.
 */
gboolean kiku_read_region_list (const KikuList *list, guint side, guint *values);

G_END_DECLS
