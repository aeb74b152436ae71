/* Only the first losses are named, since every line of a long file may be one. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-losses.h"
#include "model/game/kiku-wording.h"

#define MOST_NAMED 100

void
kiku_losses_clear (KikuLosses *self)
{
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  *self = (KikuLosses){ 0 };
}

void
kiku_losses_add (KikuLosses *self, const char *reason)
{
  g_autofree char *sentence = kiku_make_sentence (reason);

  if (self->text == NULL)
    self->text = g_string_new (sentence);
  else if (self->count <= MOST_NAMED)
    g_string_append_printf (self->text, "\n%s",
                            self->count < MOST_NAMED ? sentence
                                                     : _ ("Still more could not be read."));
  self->count++;
}

void
kiku_losses_add_from (KikuLosses *self, const KikuContents *contents)
{
  if (contents->remark != NULL)
    kiku_losses_add (self, contents->remark);
  for (guint i = 0; i < contents->errors->len; i++) {
    g_autofree char *reason = kiku_make_sentence (contents->errors->pdata[i]);
    /* Translators: %s is a sentence that says where in a file, and why */
    g_autofree char *loss = g_strdup_printf (_ ("A puzzle was left out. %s"), reason);

    kiku_losses_add (self, loss);
  }
}

void
kiku_losses_add_last (KikuLosses *self, const char *reason)
{
  self->count = MIN (self->count, MOST_NAMED - 1);
  kiku_losses_add (self, reason);
}

const char *
kiku_losses_get_text (const KikuLosses *self)
{
  return self->text != NULL ? self->text->str : NULL;
}
