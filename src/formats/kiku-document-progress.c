/* What the player has written in a document's cells: entries, notes, corner marks and colours. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-error.h"
#include "core/kiku-position.h"
#include "formats/kiku-format-private.h"

static guint
count_cells (const KikuDocument *self)
{
  return kiku_puzzle_get_n_cells (self->puzzle);
}

/**
 * kiku_document_has_entries:
 *
 * Returns: whether the player has entered any digit
 */
gboolean
kiku_document_has_entries (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint cell = 0; self->entries != NULL && cell < count_cells (self); cell++)
    if (self->entries[cell] != 0)
      return TRUE;
  return FALSE;
}

/**
 * kiku_document_get_entry:
 *
 * Returns: the player's digit in @cell, or 0, which it always is at a given
 */
guint
kiku_document_get_entry (const KikuDocument *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < count_cells (self), 0);

  return self->entries != NULL ? self->entries[cell] : 0;
}

/**
 * kiku_document_set_entry:
 * @digit: 1 to 9, or 0 for none
 *
 * Sets the player's digit in @cell. At a given this does nothing.
 */
void
kiku_document_set_entry (KikuDocument *self, guint cell, guint digit)
{
  g_return_if_fail (self != NULL && cell < count_cells (self) && digit <= 9);

  if (kiku_puzzle_get_given (self->puzzle, cell) != 0)
    return;
  if (self->entries == NULL)
    self->entries = g_new0 (guint8, count_cells (self));
  self->entries[cell] = digit;
}

gboolean
kiku_document_enter_board (KikuDocument *self,
                           const KikuShape *shape,
                           const guint8 *digits,
                           GError **error)
{
  if (kiku_shape_get_n_cells (shape) != count_cells (self)) {
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_UNREADABLE,
                 _ ("the entries are for %u cells, but the puzzle has %u"),
                 kiku_shape_get_n_cells (shape), count_cells (self));
    return FALSE;
  }

  for (guint cell = 0; cell < count_cells (self); cell++) {
    guint given = kiku_puzzle_get_given (self->puzzle, cell);

    if (given != 0 && digits[cell] != 0 && digits[cell] != given) {
      g_autofree char *name = kiku_shape_name_cell (shape, cell);

      g_set_error (error, KIKU_ERROR, KIKU_ERROR_UNREADABLE,
                   _ ("%s has the entry %u on top of the given %u"), name, digits[cell], given);
      return FALSE;
    }
    if (given == 0 && !kiku_check_digit_fits (shape, cell, digits[cell], error))
      return FALSE;
    kiku_document_set_entry (self, cell, digits[cell]);
  }
  return TRUE;
}

static gboolean
has_any (const KikuDocument *self, const KikuDigitSet *sets)
{
  for (guint cell = 0; sets != NULL && cell < count_cells (self); cell++)
    if (sets[cell] != 0)
      return TRUE;
  return FALSE;
}

static void
store_set (KikuDocument *self, KikuDigitSet **sets, guint cell, KikuDigitSet set)
{
  if (*sets == NULL)
    *sets = g_new0 (KikuDigitSet, count_cells (self));
  (*sets)[cell] = set;
}

/**
 * kiku_document_has_notes:
 *
 * Returns: whether any cell has notes
 */
gboolean
kiku_document_has_notes (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return has_any (self, self->notes);
}

/**
 * kiku_document_get_notes:
 *
 * Returns: the player's notes in @cell
 */
KikuDigitSet
kiku_document_get_notes (const KikuDocument *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < count_cells (self), 0);

  return self->notes != NULL ? self->notes[cell] : 0;
}

/**
 * kiku_document_set_notes:
 *
 * Replaces the player's notes in @cell.
 */
void
kiku_document_set_notes (KikuDocument *self, guint cell, KikuDigitSet notes)
{
  g_return_if_fail (self != NULL && cell < count_cells (self) && notes <= KIKU_ALL_DIGITS);

  store_set (self, &self->notes, cell, notes);
}

/**
 * kiku_document_has_corner_marks:
 *
 * Returns: whether any cell has corner marks
 */
gboolean
kiku_document_has_corner_marks (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return has_any (self, self->corner_marks);
}

/**
 * kiku_document_get_corner_marks:
 *
 * Returns: the player's corner marks in @cell
 */
KikuDigitSet
kiku_document_get_corner_marks (const KikuDocument *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < count_cells (self), 0);

  return self->corner_marks != NULL ? self->corner_marks[cell] : 0;
}

/**
 * kiku_document_set_corner_marks:
 *
 * Replaces the player's corner marks in @cell.
 */
void
kiku_document_set_corner_marks (KikuDocument *self, guint cell, KikuDigitSet marks)
{
  g_return_if_fail (self != NULL && cell < count_cells (self) && marks <= KIKU_ALL_DIGITS);

  store_set (self, &self->corner_marks, cell, marks);
}

/**
 * kiku_document_has_colours:
 *
 * Returns: whether any cell has colours
 */
gboolean
kiku_document_has_colours (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return has_any (self, self->colours);
}

/**
 * kiku_document_has_progress:
 *
 * Returns: whether any cell has an entry, notes, corner marks or colours
 */
gboolean
kiku_document_has_progress (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return kiku_document_has_entries (self) || kiku_document_has_notes (self) ||
         kiku_document_has_corner_marks (self) || kiku_document_has_colours (self);
}

/**
 * kiku_document_get_colours:
 *
 * Returns: the player's colours in @cell, as a set of the numbers 1 to %KIKU_N_COLOURS
 */
KikuDigitSet
kiku_document_get_colours (const KikuDocument *self, guint cell)
{
  g_return_val_if_fail (self != NULL && cell < count_cells (self), 0);

  return self->colours != NULL ? self->colours[cell] : 0;
}

/**
 * kiku_document_set_colours:
 * @colours: a set of the numbers 1 to %KIKU_N_COLOURS
 *
 * Replaces the player's colours in @cell, which may be a given.
 */
void
kiku_document_set_colours (KikuDocument *self, guint cell, KikuDigitSet colours)
{
  g_return_if_fail (self != NULL && cell < count_cells (self) && colours <= KIKU_ALL_COLOURS);

  store_set (self, &self->colours, cell, colours);
}

void
kiku_document_note_candidates_without (KikuDocument *self, const KikuDigitSet *removed)
{
  g_autoptr (KikuPosition) position = kiku_position_new (self->puzzle);
  KikuDigitSet any = 0;

  for (guint cell = 0; cell < count_cells (self); cell++) {
    any |= removed[cell];
    if (kiku_document_get_entry (self, cell) != 0)
      kiku_position_write_digit (position, cell, self->entries[cell]);
  }
  for (guint cell = 0; any != 0 && cell < count_cells (self); cell++)
    kiku_document_set_notes (self, cell,
                             kiku_position_get_candidates (position, cell) & ~removed[cell]);
}
