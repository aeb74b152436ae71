/* The entry point of `kiku`. */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "ui/kiku-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (KikuApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Kiku"));

  application = kiku_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
