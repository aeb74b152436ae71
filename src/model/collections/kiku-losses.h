/* What did not make it into a collection, as a sentence on each line. Zeroed, it is empty. */

#pragma once

#include "model/open/kiku-contents.h"

G_BEGIN_DECLS

typedef struct {
  GString *text;
  guint count;
} KikuLosses;

void kiku_losses_clear (KikuLosses *self);

void kiku_losses_add (KikuLosses *self, const char *reason);
void kiku_losses_add_from (KikuLosses *self, const KikuContents *contents);

/* For why no more will come, which is told however many came before. */
void kiku_losses_add_last (KikuLosses *self, const char *reason);

/* NULL if there are none. */
const char *kiku_losses_get_text (const KikuLosses *self);

G_END_DECLS
