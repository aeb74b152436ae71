/* Home: where every puzzle starts. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define KIKU_TYPE_HOME_PAGE (kiku_home_page_get_type ())
G_DECLARE_FINAL_TYPE (KikuHomePage, kiku_home_page, KIKU, HOME_PAGE, GtkBox)

G_END_DECLS
