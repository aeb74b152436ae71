/* Tells gettext where the library's translations are as soon as the library is loaded, so that
 * a program which knows nothing of Kiku's prefix still gets its messages translated.
 * $KIKU_LOCALE_DIR names another folder, for running from a build. */

#include "config.h"

#include <glib/gi18n-lib.h>

__attribute__ ((constructor)) static void
bind_text_domain (void)
{
  const char *folder = g_getenv ("KIKU_LOCALE_DIR");

  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
