/* The same file as Windows, a spreadsheet or a hurried typist would save it. */

#pragma once

#include <kiku.h>

/* Reads @path and each of its variants. They must all give what @describe makes of the documents
 * as @expected, or all be refused if that is NULL. */
void assert_variants_read (const char *path,
                           void (*describe) (const KikuDocument *document, GString *text),
                           const char *expected);
