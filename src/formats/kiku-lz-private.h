/* lz-string, the packing of f-puzzles and SudokuPad links: LZW over UTF-16, written in base 64. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

void kiku_lz_pack (const char *text, GString *packed);

/* Refuses to give more than 1 MiB. */
char *kiku_lz_unpack (const char *packed, GError **error);

G_END_DECLS
