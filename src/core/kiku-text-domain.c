/* Tells gettext where the library's translations are as soon as the library is loaded, so that
 * a program which knows nothing of Kiku's prefix still gets its messages translated. */

#include "config.h"

#include <glib/gi18n-lib.h>

__attribute__ ((constructor)) static void
bind_text_domain (void)
{
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
