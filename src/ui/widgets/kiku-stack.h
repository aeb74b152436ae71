/* Shows one of its children at a time. GtkStack would, but it lets screen readers browse the
 * hidden ones, and old GTK has them say "GtkStackPage" on the way in. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define KIKU_TYPE_STACK (kiku_stack_get_type ())
G_DECLARE_FINAL_TYPE (KikuStack, kiku_stack, KIKU, STACK, GtkWidget)

/* NULL until one has been shown. */
GtkWidget *kiku_stack_get_shown (KikuStack *self);

/* Adds @child first, if it has no parent. If the stack had the focus, the caller has to place
 * that anew. */
void kiku_stack_show (KikuStack *self, gpointer child);

/* Whether to keep room for the largest child, so that a switch moves nothing else. */
void kiku_stack_set_homogeneous (KikuStack *self, gboolean homogeneous);

G_END_DECLS
