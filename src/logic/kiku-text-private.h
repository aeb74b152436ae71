/* Writes a deduction's explanation, a whole sentence at a time. The names that go into sentences
 * belong to the text, so a strategy frees nothing. A strategy gives the reason, and the text then
 * adds what to remove. */

#pragma once

#include "logic/kiku-deduction-private.h"

G_BEGIN_DECLS

#define KIKU_NO_GRID KIKU_MAX_GRIDS

struct _KikuText {
  const KikuPosition *position;
  const KikuShape *shape;
  guint home_grid; /* has been named already, so its houses go without it */
  GString *string;
  GPtrArray *names;
};

void kiku_text_say (KikuText *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Makes the next sentence start a new line. */
void kiku_text_break (KikuText *self);

/* Says what fits, once the cells and their sum have been named. */
void kiku_text_tell_fit (KikuText *self, const KikuFit *fit);

/* Concludes that one of @cells is @digit, so that the cells that see them all are not. */
void kiku_text_tell_one_of (KikuText *self, KikuCellSet cells, guint digit);

/* Takes @name, and frees it with the text. */
const char *kiku_text_keep (KikuText *self, char *name);

const char *kiku_text_cell (KikuText *self, guint cell);
const char *kiku_text_cells (KikuText *self, KikuCellSet cells);
const char *kiku_text_cells_or (KikuText *self, KikuCellSet cells);
const char *kiku_text_digits (KikuText *self, KikuDigitSet digits);
const char *kiku_text_digits_or (KikuText *self, KikuDigitSet digits);
const char *kiku_text_house (KikuText *self, guint house);
const char *kiku_text_houses (KikuText *self, const guint8 *houses, guint n_houses);
const char *kiku_text_cage (KikuText *self, guint cage);

/* A house that holds all of @cells, or else their cage. */
const char *kiku_text_group (KikuText *self, KikuCellSet cells);

/* "1+2+9, 1+3+8 or 1+4+7". */
const char *kiku_text_combinations (KikuText *self, const KikuDigitSet *sets, guint n_sets);

G_END_DECLS
