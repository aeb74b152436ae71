/* Files in nobody's format. Text and JSON are each taken apart into tables and lists
 * (kiku-loose-text.c, kiku-loose-json.c), and puzzles are put together from what those turn out to
 * be (kiku-parts.c). */

#pragma once

#include "formats/loose/kiku-tokens-private.h"

G_BEGIN_DECLS

/* What a table's key says that it is. */
typedef enum {
  KIKU_ROLE_UNKNOWN,
  KIKU_ROLE_GIVENS,
  KIKU_ROLE_ENTRIES,
  KIKU_ROLE_SOLUTION,
  KIKU_ROLE_CAGES,
} KikuRole;

typedef struct {
  KikuTable table;
  KikuRole role;
  guint64 line; /* 0 in JSON */
  gconstpointer source;
  gboolean is_nested; /* whether it was a list of lists */
} KikuPart;

typedef struct {
  guint side;
  GArray *tables;   /* of KikuPart, all of that side */
  GPtrArray *lists; /* of KikuList */

  /* What came of them. */
  GPtrArray *documents;
  const KikuList *used_list; /* for the cages or their sums */
  const KikuList *clue_list;
  gboolean has_areas; /* whether there was more to it than digits */
} KikuParts;

void kiku_parts_init (KikuParts *self, guint side);
void kiku_parts_clear (KikuParts *self);

/* Makes whatever documents it can, which may be none. An error has its line, if the part had one.
 */
gboolean kiku_parts_assemble (KikuParts *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KikuParts, kiku_parts_clear)

G_END_DECLS
