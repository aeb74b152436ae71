/* One puzzle of a collection. It is held as text, since a Killer that is ready to solve takes
 * 20 kB, beside the few facts that sorting and finding need.
 *
 * Signal: "changed". */

#pragma once

#include "model/storage/kiku-result.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_ITEM_UNRATED,
  KIKU_ITEM_RATED,
  KIKU_ITEM_SEVERAL_SOLUTIONS,
  KIKU_ITEM_NO_SOLUTION,
  KIKU_ITEM_UNDECIDED, /* rating it took too long */
  KIKU_ITEM_BLANK,     /* an empty grid to print, and no puzzle */
} KikuItemState;

typedef struct {
  guint8 state; /* a KikuItemState */
  guint8 level; /* or KIKU_NO_LEVEL */
  guint8 tenths;
} KikuAssessment;

#define KIKU_TYPE_ITEM (kiku_item_get_type ())
G_DECLARE_FINAL_TYPE (KikuItem, kiku_item, KIKU, ITEM, GObject)

struct _KikuItem {
  GObject parent_instance;

  /* These never change, so workers may read them. */
  GBytes *text;
  char *title;  /* or NULL */
  char *remark; /* what to know before playing it, or NULL */
  guint64 fingerprint;
  KikuKind kind;

  /* These are for its collection to set. */
  KikuAssessment assessment;
  guint number; /* from 1 */
  guint twin;   /* the number of the first item with the same puzzle, if that is another; or 0 */
  gboolean is_solved;
  gboolean is_selected;
};

/* All of these are safe on any thread. */
KikuItem *kiku_item_new (const KikuDocument *document);
KikuItem *kiku_item_new_blank (const KikuShape *shape);

/* With nothing in it, for a loader to fill in. */
KikuItem *kiku_item_new_empty (void);

KikuDocument *kiku_item_to_document (const KikuItem *self);

/* An empty array that owns its items. */
GPtrArray *kiku_item_array_new (void);

/* Adds up to @count of @others, from the one at @start. */
void kiku_item_array_extend (GPtrArray *self, const GPtrArray *others, guint start, guint count);

/* Its puzzle and what that is called, without the player's work. */
KikuItem *kiku_item_new_for_game (KikuGame *game);

/* An item belongs to one collection, so another gets a copy. */
KikuItem *kiku_item_copy (const KikuItem *self);

/* Whether it is known to have no solution or several. */
gboolean kiku_item_is_flawed (const KikuItem *self);

/* Such as "Hard · 4.2" or "No solution"; NULL until it is rated. */
char *kiku_item_describe_rating (const KikuItem *self);

/* A recipe for a new puzzle of its kind and level. */
KikuRecipe *kiku_item_choose_stand_in (const KikuItem *self);

void kiku_item_changed (KikuItem *self);

G_END_DECLS
