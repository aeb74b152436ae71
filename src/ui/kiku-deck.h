/* Shows one of its children at a time. GtkStack would, but it lets screen readers browse the
 * hidden ones, and old GTK has them say "GtkStackPage" on the way in. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define KIKU_TYPE_DECK (kiku_deck_get_type ())
G_DECLARE_FINAL_TYPE (KikuDeck, kiku_deck, KIKU, DECK, GtkWidget)

/* NULL until one has been shown. */
GtkWidget *kiku_deck_get_shown (KikuDeck *self);

/* Adds @child first, if it has no parent. */
void kiku_deck_show (KikuDeck *self, gpointer child);

/* Whether to keep room for the largest child, so that a switch moves nothing else. */
void kiku_deck_set_homogeneous (KikuDeck *self, gboolean homogeneous);

G_END_DECLS
