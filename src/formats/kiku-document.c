/* A document's parts. Its strings come from strangers' files, so they are made safe to show once,
 * as they are set: valid UTF-8 on one short line, with no control characters. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-error.h"
#include "core/kiku-position.h"
#include "formats/kiku-document-private.h"
#include "generate/kiku-generate.h"

/* Each puzzle of a collection has its own copy of the title, and a label must lay it out. */
#define MAX_TEXT_BYTES 400

struct _KikuDocument {
  KikuPuzzle *puzzle;
  char *title;
  char *code;
  char *level;
  char *remark;
  guint8 *entries;     /* NULL until there is one, which keeps long lists cheap */
  KikuDigitSet *notes; /* likewise */
  gboolean is_code_proven;
};

G_DEFINE_BOXED_TYPE (KikuDocument, kiku_document, kiku_document_ref, kiku_document_unref)

/**
 * kiku_document_new:
 *
 * Returns: (transfer full): a document with @puzzle and nothing else
 */
KikuDocument *
kiku_document_new (KikuPuzzle *puzzle)
{
  KikuDocument *self;

  g_return_val_if_fail (puzzle != NULL, NULL);

  self = g_atomic_rc_box_new (KikuDocument);
  *self = (KikuDocument){ .puzzle = kiku_puzzle_ref (puzzle) };
  return self;
}

KikuDocument *
kiku_document_new_from_parts (const KikuShape *shape, const guint8 *givens, const GArray *cages)
{
  g_autoptr (KikuPuzzle) puzzle =
      cages != NULL ? kiku_puzzle_new (shape, givens, (const KikuCage *) cages->data, cages->len)
                    : kiku_puzzle_new (shape, givens, NULL, 0);

  return kiku_document_new (puzzle);
}

/**
 * kiku_document_generate:
 * @cancellable: (nullable): stops the work, from any thread
 *
 * Like kiku_generate(), but the puzzle comes with its code and level.
 *
 * Returns: (transfer full): the document, or %NULL with %G_IO_ERROR_CANCELLED
 */
KikuDocument *
kiku_document_generate (const KikuRecipe *recipe, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_generate (recipe, cancellable, error);
  KikuDocument *self;

  if (puzzle == NULL)
    return NULL;

  self = kiku_document_new (puzzle);
  kiku_document_set_code (self, kiku_recipe_get_code (recipe));
  kiku_document_set_level_id (self, kiku_level_get_id (kiku_recipe_get_level (recipe)));
  self->is_code_proven = TRUE;
  return self;
}

KikuRecipe *
kiku_document_find_recipe (const KikuDocument *self)
{
  g_autoptr (KikuRecipe) recipe =
      self->code != NULL ? kiku_recipe_new_from_code (self->code, NULL) : NULL;
  g_autoptr (KikuPuzzle) made = NULL;

  if (recipe == NULL || kiku_recipe_get_kind (recipe) != kiku_puzzle_get_kind (self->puzzle))
    return NULL;
  if (self->is_code_proven)
    return g_steal_pointer (&recipe);

  made = kiku_generate (recipe, NULL, NULL);
  return kiku_puzzle_equal (made, self->puzzle) ? g_steal_pointer (&recipe) : NULL;
}

/**
 * kiku_document_ref:
 *
 * Returns: (transfer full): @self
 */
KikuDocument *
kiku_document_ref (KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
document_clear (gpointer data)
{
  KikuDocument *self = data;

  kiku_puzzle_unref (self->puzzle);
  g_free (self->title);
  g_free (self->code);
  g_free (self->level);
  g_free (self->remark);
  g_free (self->entries);
  g_free (self->notes);
}

/**
 * kiku_document_unref:
 *
 * Drops a reference, and frees the document with the last one.
 */
void
kiku_document_unref (KikuDocument *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, document_clear);
}

/**
 * kiku_document_get_puzzle:
 *
 * Returns: (transfer none): the puzzle
 */
KikuPuzzle *
kiku_document_get_puzzle (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->puzzle;
}

static void
set_text (char **field, const char *text)
{
  g_autofree char *start = g_strndup (text != NULL ? text : "", MAX_TEXT_BYTES + 4);
  g_autofree char *valid = g_utf8_make_valid (start, -1);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *p = valid; *p != '\0' && g_utf8_next_char (p) - valid <= MAX_TEXT_BYTES;
       p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    g_string_append_unichar (plain, g_unichar_iscntrl (c) ? ' ' : c);
  }

  g_free (*field);
  *field = *g_strstrip (plain->str) != '\0' ? g_strdup (plain->str) : NULL;
}

/**
 * kiku_document_get_title:
 *
 * Returns: (nullable): the title, as plain text
 */
const char *
kiku_document_get_title (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->title;
}

/**
 * kiku_document_set_title:
 * @title: (nullable): the title; %NULL or an empty string for none
 *
 * Control characters become spaces, and only the first 400 bytes are kept.
 */
void
kiku_document_set_title (KikuDocument *self, const char *title)
{
  g_return_if_fail (self != NULL);

  set_text (&self->title, title);
}

/**
 * kiku_document_get_code:
 *
 * Returns: (nullable): the code that the puzzle was generated from
 */
const char *
kiku_document_get_code (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->code;
}

/**
 * kiku_document_set_code:
 * @code: (nullable): the code; %NULL or an empty string for none
 */
void
kiku_document_set_code (KikuDocument *self, const char *code)
{
  g_return_if_fail (self != NULL);

  set_text (&self->code, code);
  self->is_code_proven = FALSE;
}

/**
 * kiku_document_get_level_id:
 *
 * Returns: (nullable): the id of the level that the puzzle was generated at
 */
const char *
kiku_document_get_level_id (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->level;
}

/**
 * kiku_document_set_level_id:
 * @level: (nullable): the level's id; %NULL or an empty string for none
 */
void
kiku_document_set_level_id (KikuDocument *self, const char *level)
{
  g_return_if_fail (self != NULL);

  set_text (&self->level, level);
}

/**
 * kiku_document_get_remark:
 *
 * Returns: (nullable): a translated sentence, if the reader has something to tell the user about
 *   how it took the text
 */
const char *
kiku_document_get_remark (const KikuDocument *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->remark;
}

void
kiku_document_set_remark (KikuDocument *self, const char *remark)
{
  set_text (&self->remark, remark);
}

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
  if (shape != kiku_puzzle_get_shape (self->puzzle)) {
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
    kiku_document_set_entry (self, cell, digits[cell]);
  }
  return TRUE;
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

  for (guint cell = 0; self->notes != NULL && cell < count_cells (self); cell++)
    if (self->notes[cell] != 0)
      return TRUE;
  return FALSE;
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

  if (self->notes == NULL)
    self->notes = g_new0 (KikuDigitSet, count_cells (self));
  self->notes[cell] = notes;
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
