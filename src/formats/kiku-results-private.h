/* What has been read but not yet handed out: documents and errors, in the order of the input. */

#pragma once

#include "formats/kiku-document.h"

G_BEGIN_DECLS

typedef struct {
  KikuDocument *document; /* either this */
  GError *error;          /* or this */
  guint64 line;
} KikuResult;

static inline void
kiku_result_clear (gpointer data)
{
  KikuResult *result = data;

  g_clear_pointer (&result->document, kiku_document_unref);
  g_clear_error (&result->error);
}

static inline GArray *
kiku_results_new (void)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (KikuResult));

  g_array_set_clear_func (results, kiku_result_clear);
  return results;
}

/* Takes over @document or @error, whichever is not NULL. */
static inline void
kiku_results_add (GArray *results, KikuDocument *document, GError *error, guint64 line)
{
  KikuResult result = { document, error, line };

  g_array_append_val (results, result);
}

/* Takes over @document, unless it is NULL. Returns whether it did. */
static inline gboolean
kiku_results_add_document (GArray *results, KikuDocument *document, guint64 line)
{
  if (document != NULL)
    kiku_results_add (results, document, NULL, line);
  return document != NULL;
}

G_END_DECLS
