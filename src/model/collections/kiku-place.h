/* A collection's place on the shelf: its spine, its file, and when that is saved. */

#pragma once

#include "model/collections/kiku-collection-file.h"
#include "model/collections/kiku-collection.h"
#include "model/storage/kiku-autosave.h"

G_BEGIN_DECLS

/* What all the places share. */
typedef struct {
  char *folder;
  KikuAutosave *autosave;
  KikuStatistics *statistics;
  void (*changed) (gpointer owner); /* when a place has been kept, or a kept one's spine changes */
  gpointer owner;
} KikuShelving;

typedef struct {
  const KikuShelving *shelving;
  char *id;
  KikuSpine spine;
  KikuCollection *collection; /* NULL until it is opened */
  guint revision;             /* the collection's, as of the spine's */
  KikuCollectionFile *file;   /* NULL if it was never saved */
  gboolean is_saved;
  guint lazy_timer;
} KikuPlace;

/* Takes over @id. */
KikuPlace *kiku_place_new (const KikuShelving *shelving, char *id);
void kiku_place_free (KikuPlace *self);

/* Each gives it its collection. The first takes over @items, which may be NULL. The second fails
 * with no error if the file has gone. */
void kiku_place_fill (KikuPlace *self, const char *title, GPtrArray *items);
gboolean kiku_place_load (KikuPlace *self, GError **error);

void kiku_place_note_opening (KikuPlace *self);

/* From now on it is saved whenever it changes, or no longer is. */
void kiku_place_keep (KikuPlace *self);
void kiku_place_remove (KikuPlace *self);

/* Hands the autosave whatever was still waiting. */
void kiku_place_flush (KikuPlace *self);

G_END_DECLS
