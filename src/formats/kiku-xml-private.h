/* What the XML formats share: GMarkup within the limits, with errors in Kiku's terms. */

#pragma once

#include "formats/kiku-format-private.h"

G_BEGIN_DECLS

typedef struct {
  const char *name;
  const char **keys;
  const char **values;
  guint64 line; /* on which the tag ends */
} KikuXmlTag;

typedef struct {
  gboolean (*open) (const KikuXmlTag *tag, gpointer data, GError **error);
  /* @text is what stands in the element after its last child. */
  gboolean (*close) (const char *name, const char *text, gpointer data, GError **error);
} KikuXmlHandlers;

/* Whether the start of an input is XML with an element called @root. */
gboolean kiku_xml_has_root (const char *start, const char *root);

/* An error has its place. */
gboolean kiku_xml_parse (const char *text,
                         const KikuXmlHandlers *handlers,
                         gpointer data,
                         GError **error);

/* The value of an attribute, or NULL. */
const char *kiku_xml_get (const KikuXmlTag *tag, const char *key);

/* Refuses an attribute that is missing or is not a number up to @max. */
gboolean kiku_xml_get_number (const KikuXmlTag *tag,
                              const char *key,
                              guint max,
                              guint *value,
                              GError **error);

G_END_DECLS
