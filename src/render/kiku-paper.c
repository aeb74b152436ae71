/* The two sizes, and who uses which. */

#include "render/kiku-paper.h"

static const char *const letter_countries[] = {
  "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE", NULL,
};

KikuPaper
kiku_paper_for_size (KikuPaperSize size)
{
  return size == KIKU_PAPER_LETTER ? (KikuPaper){ 612, 792 }
                                   : (KikuPaper){ 210 * KIKU_MM, 297 * KIKU_MM };
}

/* The C library knows the paper only in glibc, and only for locales that are installed. */
static const char *
get_paper_locale (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++) {
    const char *value = g_getenv (variables[i]);

    if (value != NULL && value[0] != '\0')
      return value;
  }
  return "C";
}

KikuPaperSize
kiku_paper_get_default_size (void)
{
  const char *separator = strchr (get_paper_locale (), '_');
  g_autofree char *country = g_strndup (separator != NULL ? separator + 1 : "", 2);

  return g_strv_contains (letter_countries, country) ? KIKU_PAPER_LETTER : KIKU_PAPER_A4;
}
