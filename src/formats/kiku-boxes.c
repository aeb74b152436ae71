/* Tells a list of boxes from a list of rows by the repeats that each reading has. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-boxes-private.h"
#include "formats/kiku-document-private.h"

/* One repeat is as likely to be a clue that was miscopied. */
#define TELLING_REPEATS 2

/* Where the digit at @index of a list of boxes belongs, and also the other way round. */
static guint
find_place (guint index)
{
  return index / 27 * 27 + index % 9 / 3 * 9 + index / 9 % 3 * 3 + index % 3;
}

static guint
count_repeats (const guint8 *digits)
{
  KikuDigitSet rows[9] = { 0 }, columns[9] = { 0 }, boxes[9] = { 0 };
  guint count = 0;

  for (guint cell = 0; cell < 81; cell++) {
    KikuDigitSet digit = digits[cell] != 0 ? kiku_digit_set_of (digits[cell]) : 0;
    guint box = find_place (cell) / 9;

    count += ((rows[cell / 9] | columns[cell % 9] | boxes[box]) & digit) != 0;
    rows[cell / 9] |= digit;
    columns[cell % 9] |= digit;
    boxes[box] |= digit;
  }
  return count;
}

void
kiku_document_consider_boxes (KikuDocument *document, gboolean is_nested)
{
  const KikuPuzzle *puzzle = document->puzzle;
  guint8 digits[81];
  guint n_repeats;

  if (kiku_puzzle_get_kind (puzzle) != KIKU_KIND_CLASSIC || document->entries != NULL)
    return;
  n_repeats = count_repeats (kiku_puzzle_get_givens (puzzle));
  if (n_repeats < (is_nested ? 1 : TELLING_REPEATS) ||
      kiku_puzzle_count_givens (puzzle) < KIKU_FEWEST_CLUES)
    return;

  for (guint i = 0; i < 81; i++)
    digits[find_place (i)] = kiku_puzzle_get_given (puzzle, i);
  if (count_repeats (digits) > 0)
    return;

  if (is_nested && n_repeats >= TELLING_REPEATS) {
    g_autoptr (KikuPuzzle) as_rows = document->puzzle;

    document->puzzle = kiku_puzzle_with_givens (as_rows, digits);
    kiku_document_add_remark (
        document, _ ("The nine lists were read as boxes, since as rows they break the rules."));
  } else {
    kiku_document_add_remark (
        document, _ ("The digits were read row by row, and break the rules. They would not if "
                     "they were listed box by box."));
  }
}
