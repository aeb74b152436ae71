/* Each variant is one change to the text, saved in one encoding. */

#include "formats/variants.h"

static const struct {
  const char *name;
  const char *pattern;
  const char *replacement; /* NULL for the full-width form */
  const char *charset;
} variants[] = {
  { "unchanged", "\\A", "" },
  { "byte-order mark", "\\A\ufeff?", "\ufeff" },
  { "UTF-16LE", "\\A\ufeff?", "\ufeff", "UTF-16LE" },
  { "UTF-16BE", "\\A\ufeff?", "\ufeff", "UTF-16BE" },
  { "CRLF", "\r?\n", "\r\n" },
  { "CR", "\r?\n", "\r" },
  { "no last line break", "[\r\n]+\\z", "" },
  { "trailing spaces", "\r?\n|\\z", "  \n" },
  { "trailing no-break space", "\r?\n|\\z", "\u00a0\n" },
  { "indented", "(\\A\ufeff?|\n)", "\\1  " },
  { "empty lines", "(\\A\ufeff?|\n)", "\\1\n" },
  { "no-break spaces", " ", "\u00a0" },
  { "full-width digits", "[0-9]", NULL },
};

static gboolean
widen (const GMatchInfo *match, GString *result, gpointer data)
{
  g_autofree char *digit = g_match_info_fetch (match, 0);

  g_string_append_unichar (result, U'０' + digit[0] - '0');
  return FALSE;
}

static char *
make_variant (const char *text, guint i, gsize *length)
{
  g_autoptr (GRegex) regex = g_regex_new (variants[i].pattern, 0, 0, NULL);
  g_autofree char *changed =
      variants[i].replacement != NULL
          ? g_regex_replace (regex, text, -1, 0, variants[i].replacement, 0, NULL)
          : g_regex_replace_eval (regex, text, -1, 0, 0, widen, NULL, NULL);

  return g_convert (changed, -1, variants[i].charset != NULL ? variants[i].charset : "UTF-8",
                    "UTF-8", NULL, length, NULL);
}

void
assert_variants_read (const char *path,
                      void (*describe) (const KikuDocument *document, GString *text),
                      const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++) {
    gsize length = 0;
    g_autofree char *bytes = make_variant (text, i, &length);
    g_autoptr (GError) error = NULL;
    g_autoptr (GPtrArray) documents = kiku_read_all (bytes, (gssize) length, &error);
    g_autoptr (GString) found = g_string_new (NULL);

    for (guint k = 0; documents != NULL && k < documents->len; k++)
      describe (documents->pdata[k], found);
    if (g_strcmp0 (documents != NULL ? found->str : NULL, expected) != 0)
      g_test_fail_printf ("%s, %s: %s", path, variants[i].name,
                          error != NULL ? error->message : "misread");
  }
}
