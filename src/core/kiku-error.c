/* The library's error domain. */

#include "core/kiku-error.h"

/**
 * kiku_error_quark:
 *
 * Returns: the domain of the #KikuError codes
 */
GQuark
kiku_error_quark (void)
{
  return g_quark_from_static_string ("kiku-error-quark");
}
