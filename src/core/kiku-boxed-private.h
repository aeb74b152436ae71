/* Registers a plain struct with the type system, so that bindings can hold copies of it. */

#pragma once

#include <glib-object.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define KIKU_DEFINE_PLAIN_BOXED_TYPE(TypeName, type_name)                                          \
  static gpointer type_name##_duplicate (gpointer self)                                            \
  {                                                                                                \
    return g_memdup2 (self, sizeof (TypeName));                                                    \
  }                                                                                                \
  G_DEFINE_BOXED_TYPE (TypeName, type_name, type_name##_duplicate, g_free)
/* NOLINTEND(bugprone-macro-parentheses) */
