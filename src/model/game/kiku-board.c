/* Reading and changing a board. */

#include "model/game/kiku-board.h"
#include "model/game/kiku-cages.h"

KikuBoard
kiku_board_new (KikuPuzzle *puzzle)
{
  KikuBoard self = { .killer = kiku_puzzle_get_n_cages (puzzle) > 0 };

  kiku_board_set_sketch (&self, kiku_puzzle_ref (puzzle));
  return self;
}

KikuBoard
kiku_board_copy (const KikuBoard *self)
{
  kiku_puzzle_ref (self->puzzle);
  if (self->sketch != NULL)
    kiku_puzzle_ref (self->sketch);
  kiku_credits_copy (self->credits);
  return *self;
}

static void
drop_puzzles (KikuBoard *self)
{
  g_clear_pointer (&self->puzzle, kiku_puzzle_unref);
  g_clear_pointer (&self->sketch, kiku_puzzle_unref);
}

void
kiku_board_clear (KikuBoard *self)
{
  drop_puzzles (self);
  kiku_credits_clear (&self->credits);
}

KikuPuzzle *
kiku_board_get_sketch (const KikuBoard *self)
{
  return self->sketch != NULL ? self->sketch : self->puzzle;
}

void
kiku_board_set_sketch (KikuBoard *self, KikuPuzzle *sketch)
{
  g_autoptr (KikuPuzzle) whole = sketch;
  g_autoptr (GArray) cages = kiku_cages_new ();
  guint n_summed;

  kiku_cages_append_from (cages, whole, KIKU_CAGES_WITH_SUM);
  n_summed = cages->len;
  kiku_cages_append_from (cages, whole, KIKU_CAGES_WITHOUT_SUM);

  drop_puzzles (self);
  if (n_summed == cages->len) {
    self->puzzle = g_steal_pointer (&whole);
  } else {
    self->sketch = kiku_cages_put_on (cages, whole);
    self->puzzle = kiku_cages_put_on (g_array_set_size (cages, n_summed), whole);
  }
}

KikuBoard
kiku_board_from_document (const KikuDocument *document)
{
  KikuBoard self = kiku_board_new (kiku_document_get_puzzle (document));

  self.credits = kiku_credits_from_document (document);
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self.puzzle); cell++) {
    KikuEntry *entry = &self.entries[cell];

    entry->colours = kiku_document_get_colours (document, cell);
    if (kiku_puzzle_get_given (self.puzzle, cell) == 0)
      entry->digit = kiku_document_get_entry (document, cell);
    if (kiku_board_get_digit (&self, cell) == 0) {
      entry->notes = kiku_document_get_notes (document, cell);
      entry->corner_marks = kiku_document_get_corner_marks (document, cell);
    }
  }
  return self;
}

KikuDocument *
kiku_board_to_document (const KikuBoard *self, gboolean with_progress)
{
  KikuDocument *document = kiku_document_new (kiku_board_get_sketch (self));

  kiku_document_set_title (document, self->credits.texts[KIKU_CREDIT_TITLE]);
  kiku_document_set_author (document, self->credits.texts[KIKU_CREDIT_AUTHOR]);
  for (guint cell = 0; with_progress && cell < kiku_puzzle_get_n_cells (self->puzzle); cell++) {
    const KikuEntry *entry = &self->entries[cell];

    if (entry->digit != 0)
      kiku_document_set_entry (document, cell, entry->digit);
    if (entry->notes != 0)
      kiku_document_set_notes (document, cell, entry->notes);
    if (entry->corner_marks != 0)
      kiku_document_set_corner_marks (document, cell, entry->corner_marks);
    if (entry->colours != 0)
      kiku_document_set_colours (document, cell, entry->colours);
  }
  return document;
}

static KikuInk
choose_ink (const KikuEntry *entry)
{
  if (entry->from_solver)
    return KIKU_INK_SOLVER;
  return entry->guess > 0 ? KIKU_INK_GUESS : KIKU_INK_PLAYER;
}

void
kiku_board_to_scene (const KikuBoard *self, KikuScene *scene)
{
  kiku_scene_init (scene, kiku_board_get_sketch (self));
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++) {
    const KikuEntry *entry = &self->entries[cell];
    KikuSceneCell *shown = &scene->cells[cell];

    shown->notes = entry->notes;
    shown->corner_marks = entry->corner_marks;
    shown->colours = entry->colours;
    shown->note_colours = entry->note_colours;
    if (entry->digit != 0) {
      shown->digit = entry->digit;
      shown->ink = choose_ink (entry);
    }
  }
}

guint
kiku_board_get_digit (const KikuBoard *self, guint cell)
{
  guint given = kiku_puzzle_get_given (self->puzzle, cell);

  return given != 0 ? given : self->entries[cell].digit;
}

KikuCellSet
kiku_board_find_digit (const KikuBoard *self, guint digit)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    if (kiku_board_get_digit (self, cell) == digit)
      kiku_cell_set_add (&cells, cell);
  return cells;
}

KikuCellSet
kiku_board_find_clues (const KikuBoard *self)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    if (kiku_puzzle_get_given (self->puzzle, cell) != 0)
      kiku_cell_set_add (&cells, cell);
  return cells;
}

KikuCellSet
kiku_board_get_pattern (const KikuBoard *self)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    if (self->design[cell].in_pattern)
      kiku_cell_set_add (&cells, cell);
  return cells;
}

KikuCellSet
kiku_board_find_mistakes (const KikuBoard *self, const guint8 *solution)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    if (self->entries[cell].digit != 0 && self->entries[cell].digit != solution[cell])
      kiku_cell_set_add (&cells, cell);
  return cells;
}

KikuPosition *
kiku_board_to_position (const KikuBoard *self)
{
  KikuPosition *position = kiku_position_new (self->puzzle);

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    if (self->entries[cell].digit != 0)
      kiku_position_write_digit (position, cell, self->entries[cell].digit);
  return position;
}

KikuDigitSet
kiku_board_get_digits (const KikuBoard *self)
{
  return kiku_shape_get_digits (kiku_puzzle_peek_shape (self->puzzle));
}

KikuDigitSet
kiku_board_get_candidates (const KikuBoard *self, guint cell)
{
  KikuDigitSet candidates = kiku_board_get_digits (self);

  KIKU_FOREACH_CELL (peer, *kiku_puzzle_get_peers (self->puzzle, cell))
    candidates &= ~kiku_digit_set_of (kiku_board_get_digit (self, peer));
  return candidates;
}

GPtrArray *
kiku_board_list_faults (const KikuBoard *self)
{
  guint8 digits[KIKU_MAX_CELLS];

  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    digits[cell] = kiku_board_get_digit (self, cell);
  return kiku_puzzle_list_faults (self->puzzle, digits);
}

gboolean
kiku_board_is_solved (const KikuBoard *self)
{
  g_autoptr (GPtrArray) faults = NULL;

  if (!kiku_cell_set_is_empty (kiku_board_find_digit (self, 0)))
    return FALSE;

  faults = kiku_board_list_faults (self);
  return faults->len == 0;
}

void
kiku_board_set_notes (KikuBoard *self, guint cell, KikuDigitSet notes)
{
  KikuEntry *entry = &self->entries[cell];

  entry->notes = notes;
  entry->removed_notes &= ~notes;
  entry->taken_notes &= ~notes;
  KIKU_FOREACH_DIGIT (digit, KIKU_ALL_DIGITS & ~notes)
    entry->note_colours = kiku_note_colours_with (entry->note_colours, digit, 0);
}

static void
take_marks (KikuBoard *self, guint cell, KikuDigitSet digits)
{
  KikuEntry *entry = &self->entries[cell];

  entry->taken_notes |= entry->notes & digits;
  entry->corner_marks &= ~digits;
  kiku_board_set_notes (self, cell, entry->notes & ~digits);
}

/* A note that another digit rules out as well waits for that one to go. */
static void
give_back_notes (KikuBoard *self, guint cell, KikuDigitSet digits)
{
  KikuEntry *entry = &self->entries[cell];

  digits &= entry->taken_notes;
  if (digits != 0 && kiku_board_get_digit (self, cell) == 0)
    kiku_board_set_notes (self, cell,
                          entry->notes | (self->note_rules & KIKU_NOTES_STAY
                                              ? digits
                                              : digits & kiku_board_get_candidates (self, cell)));
}

/* Leaves what belongs to the cell whatever it holds. */
static void
empty_cell (KikuEntry *entry)
{
  *entry = (KikuEntry){ .colours = entry->colours, .struck = entry->struck };
}

void
kiku_board_write (KikuBoard *self, guint cell, guint digit, gboolean from_solver)
{
  KikuEntry *entry = &self->entries[cell];
  KikuDigitSet returning =
      self->note_rules & KIKU_NOTES_AUTOMATIC ? kiku_digit_set_of (entry->digit) : 0;

  entry->digit = digit;
  entry->from_solver = digit != 0 && from_solver;
  entry->guess = digit != 0 ? self->n_bookmarks : 0;
  if (digit != 0)
    take_marks (self, cell, KIKU_ALL_DIGITS);
  else if (returning != 0)
    give_back_notes (self, cell, KIKU_ALL_DIGITS);
  else
    empty_cell (entry);

  KIKU_FOREACH_CELL (peer, *kiku_puzzle_get_peers (self->puzzle, cell)) {
    give_back_notes (self, peer, returning);
    if (!(self->note_rules & KIKU_NOTES_STAY))
      take_marks (self, peer, kiku_digit_set_of (digit));
  }
}

void
kiku_board_drop_bookmarks (KikuBoard *self, guint n_left)
{
  self->n_bookmarks = n_left;
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    self->entries[cell].guess = MIN (self->entries[cell].guess, n_left);
}

gboolean
kiku_board_is_painting (const KikuBoard *self)
{
  return self->design[0].region != 0;
}

KikuRegionMap
kiku_board_map_painting (const KikuBoard *self)
{
  guint n_cells = kiku_puzzle_get_n_cells (self->puzzle);
  KikuRegionMap map = { 0 };

  for (guint cell = 0; cell < MIN (n_cells, sizeof map.cells - 1); cell++) {
    guint region = self->design[cell].region;

    map.cells[cell] =
        (char) (region >= 1 && region < KIKU_NO_REGION ? '0' + region : KIKU_UNPAINTED);
  }
  return map;
}

void
kiku_board_begin_painting (KikuBoard *self)
{
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (self->puzzle); cell++)
    self->design[cell].region = KIKU_NO_REGION;
}

void
kiku_board_wipe (KikuBoard *self)
{
  memset (self->entries, 0, sizeof self->entries);
  self->n_bookmarks = 0;
}

static gboolean
cage_is_unchanged (const KikuPuzzle *before, const KikuPuzzle *after, guint cell)
{
  guint old = kiku_puzzle_find_cage (before, cell);
  guint now = kiku_puzzle_find_cage (after, cell);

  return old != KIKU_NO_CAGE && now != KIKU_NO_CAGE &&
         kiku_cage_equal (kiku_puzzle_get_cage (before, old), kiku_puzzle_get_cage (after, now));
}

void
kiku_board_change_sketch (KikuBoard *self, KikuPuzzle *sketch)
{
  g_autoptr (KikuPuzzle) before = kiku_puzzle_ref (kiku_board_get_sketch (self));
  const KikuPuzzle *after;

  kiku_board_set_sketch (self, sketch);
  after = kiku_board_get_sketch (self);
  if (kiku_puzzle_equal (before, after))
    return;

  kiku_board_drop_bookmarks (self, 0);
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (after); cell++) {
    if (self->entries[cell].from_solver || kiku_puzzle_get_given (after, cell) != 0)
      empty_cell (&self->entries[cell]);
    if (kiku_puzzle_get_given (before, cell) != kiku_puzzle_get_given (after, cell))
      self->design[cell].supplied &= ~KIKU_SUPPLIED_CLUE;
    if (!cage_is_unchanged (before, after, cell)) {
      self->entries[cell].struck = 0;
      self->design[cell].supplied &= KIKU_SUPPLIED_CLUE;
    }
  }
}

void
kiku_board_change_puzzle (KikuBoard *self, KikuPuzzle *puzzle)
{
  g_autoptr (KikuPuzzle) owned = puzzle;
  g_autoptr (GArray) cages = kiku_cages_new ();
  g_autoptr (GArray) open = kiku_cages_new ();
  KikuCellSet covered;

  kiku_cages_append_from (cages, owned, KIKU_CAGES_ALL);
  kiku_cages_append_from (open, kiku_board_get_sketch (self), KIKU_CAGES_WITHOUT_SUM);
  kiku_puzzle_add_up_cages (owned, &covered);
  for (guint i = 0; i < open->len; i++)
    if (!kiku_cell_set_intersects (g_array_index (open, KikuCage, i).cells, covered))
      g_array_append_val (cages, g_array_index (open, KikuCage, i));
  kiku_board_change_sketch (self, kiku_cages_put_on (cages, owned));
}
