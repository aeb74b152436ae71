/* GMarkup never expands a document's own entities or opens other files, so only the depth needs a
 * guard. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-scan-private.h"
#include "formats/kiku-xml-private.h"

typedef struct {
  const KikuXmlHandlers *handlers;
  gpointer data;
  GString *text;
  guint depth;
} Walk;

gboolean
kiku_xml_has_root (const char *start, const char *root)
{
  g_autofree char *tag = g_strconcat ("<", root, NULL);
  const char *found = strstr (start, tag);

  return found != NULL && start[strspn (start, " \t\n")] == '<' &&
         !g_ascii_isalnum (found[strlen (tag)]);
}

/* GMarkup counts a line break as soon as it has come to it. */
static guint64
get_line (GMarkupParseContext *context)
{
  int line;
  int column;

  g_markup_parse_context_get_position (context, &line, &column);
  return MAX (line - (column == 1), 1);
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **keys,
          const char **values,
          gpointer data,
          GError **error)
{
  Walk *walk = data;

  g_string_truncate (walk->text, 0);
  if (++walk->depth > KIKU_MAX_NESTING)
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_TOO_LARGE,
                 _ ("the XML is nested more than %d levels deep"), KIKU_MAX_NESTING);
  else
    walk->handlers->open (&(KikuXmlTag){ name, keys, values, get_line (context) }, walk->data,
                          error);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Walk *walk = data;

  walk->depth--;
  walk->handlers->close (name, walk->text->str, walk->data, error);
  g_string_truncate (walk->text, 0);
}

static void
on_text (GMarkupParseContext *context,
         const char *text,
         gsize length,
         gpointer data,
         GError **error)
{
  Walk *walk = data;

  g_string_append_len (walk->text, text, (gssize) length);
}

gboolean
kiku_xml_parse (const char *text, const KikuXmlHandlers *handlers, gpointer data, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text };
  g_autoptr (GString) content = g_string_new (NULL);
  Walk walk = { handlers, data, content };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &walk, NULL);
  g_autoptr (GError) failure = NULL;

  if (!g_markup_parse_context_parse (context, text, -1, &failure)) {
    if (failure->domain == KIKU_ERROR)
      g_propagate_error (error, g_steal_pointer (&failure));
    else
      kiku_refuse (error, _ ("this is not valid XML"));
  } else if (!g_markup_parse_context_end_parse (context, NULL)) {
    kiku_refuse (error, _ ("the XML breaks off before its end"));
  } else {
    return TRUE;
  }
  kiku_error_add_place (error, get_line (context), 0);
  return FALSE;
}

const char *
kiku_xml_get (const KikuXmlTag *tag, const char *key)
{
  for (guint i = 0; tag->keys[i] != NULL; i++)
    if (g_str_equal (tag->keys[i], key))
      return tag->values[i];
  return NULL;
}

gboolean
kiku_xml_get_number (const KikuXmlTag *tag,
                     const char *key,
                     guint max,
                     guint *value,
                     GError **error)
{
  if (kiku_parse_number (kiku_xml_get (tag, key), value) && *value <= max)
    return TRUE;
  kiku_refuse (error, _ ("expected a whole number up to %u"), max);
  return kiku_error_add_key (error, key);
}
