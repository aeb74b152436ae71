/* A collection as it is saved: a line of JSON that is enough to list it, and then a line for each
 * item. All of it is safe on any thread. */

#pragma once

#include "model/collections/kiku-item.h"

G_BEGIN_DECLS

/* What can be told of a collection without opening it. */
typedef struct {
  char *title;
  char *source;   /* the address of the file that it was read from, or NULL */
  char *layout;   /* how it was last printed, or NULL */
  char *revision; /* which is new after each change of the title or the items */
  guint n_items;
  guint n_solved;
  gint64 last_opened;
  gboolean is_partial; /* more puzzles were on their way */
} KikuSpine;

KikuSpine kiku_spine_copy (const KikuSpine *self);
void kiku_spine_clear (KikuSpine *self);

/* Reads the first line alone. Returns FALSE with no error if there is no such file. */
gboolean kiku_spine_read (KikuSpine *self, const char *path, GError **error);

/* The collection with none of its puzzles yet. */
GBytes *kiku_spine_save_bare (const KikuSpine *self);

/* There is one of @assessments for each of @items, whose own may be changing. */
gboolean kiku_items_save (const KikuSpine *spine,
                          const GPtrArray *items,
                          const KikuAssessment *assessments,
                          GOutputStream *stream,
                          GError **error);

/* A new array of KikuItem. */
GPtrArray *kiku_items_load (GBytes *text, KikuSpine *spine, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KikuSpine, kiku_spine_clear)

G_END_DECLS
