/* The codes of generated puzzles. A title such as "25 December" looks like a mistyped code, so
 * among other lines a code must keep close to its printed form. Alone, it may be typed any way. */

#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-source-private.h"

static KikuDocument *
read_code (const char *code, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuRecipe) recipe = kiku_recipe_new_from_code (code, error);

  return recipe != NULL ? kiku_document_generate (recipe, cancellable, error) : NULL;
}

/* No code has X second, whereas a row with x for its blanks may. */
static gboolean
claims_line (const char *line)
{
  return kiku_looks_like_code (line, -1) &&
         g_regex_match_simple ("^[0-9][A-WYZ]([0-9A-Z]{2,4}\\p{Pd}[0-9A-Z]{4,6}|[0-9A-Z]{8})$",
                               line, G_REGEX_CASELESS, 0);
}

static gboolean
claims_text (const char *start)
{
  g_autofree char *line = kiku_looks_like_code (start, -1) ? kiku_trim (start) : NULL;

  return line != NULL && strchr (line, '\n') == NULL && line[strspn (line, "0123456789xX- ")] != 0;
}

static gboolean
read_text (const char *text, GArray *results, GCancellable *cancellable, GError **error)
{
  return kiku_results_add_document (results, read_code (text, cancellable, error), 1);
}

const KikuFormat kiku_format_code = {
  .claims_line = claims_line,
  .read_line = read_code,
  .claims_text = claims_text,
  .read_text = read_text,
};
