/* Everything on the board at one moment: the puzzle, and what has been written over it. It is a
 * value that owns a reference to each of its puzzles and credits. A cell with a given has no digit,
 * notes or corner marks. */

#pragma once

#include "model/game/kiku-credits.h"
#include "render/kiku-scene.h"

G_BEGIN_DECLS

/* Every field is a layer (see kiku-layer.h), and so a guint32. */
typedef struct {
  guint32 digit;
  guint32 from_solver; /* the digit came from Solve, Step, Reveal, Finish or a hint */
  guint32 guess;       /* how many of the bookmarks that stand were set before the digit */
  guint32 notes;
  guint32 removed_notes; /* those that the player took out */
  guint32 taken_notes;   /* those that a digit took away, here or in a peer */
  guint32 corner_marks;
  guint32 colours;      /* 1 to KIKU_N_COLOURS, held as digits are */
  guint32 note_colours; /* see kiku_note_colours_get(); only a note that is there has one */
  /* In a cage's first cell, a bit for each of its combinations that the player struck out, in the
   * order of kiku_list_combinations(). */
  guint32 struck;
} KikuEntry;

/* What Kiku came up with, when the setter asked it to. The rest is the setter's own. */
typedef enum {
  KIKU_SUPPLIED_CLUE = 1 << 0,
  KIKU_SUPPLIED_SUM = 1 << 1,
  KIKU_SUPPLIED_CAGE = 1 << 2, /* its cells */
} KikuSupplied;

/* In regions that are being painted, a cell that is in none. */
#define KIKU_NO_REGION 10

/* What the editor keeps for a cell. These fields are layers too. */
typedef struct {
  guint32 supplied;   /* KikuSupplied */
  guint32 in_pattern; /* it is to have a clue */
  guint32 region;     /* from 1, or KIKU_NO_REGION; 0 in every cell unless they are half painted */
} KikuDesign;

/* The player's preferences for what a digit does to notes. */
typedef enum {
  KIKU_NOTES_DEFAULT = 0,
  KIKU_NOTES_STAY = 1 << 0,      /* it leaves its peers' notes and corner marks alone */
  KIKU_NOTES_AUTOMATIC = 1 << 1, /* a game starts with all, and erasing it brings them back */
} KikuNoteRules;

typedef struct {
  KikuPuzzle *puzzle;
  KikuPuzzle *sketch; /* see kiku_board_get_sketch(); NULL if that is the puzzle */
  KikuEntry entries[KIKU_MAX_CELLS];
  KikuDesign design[KIKU_MAX_CELLS];
  KikuCredits credits;
  guint32 n_bookmarks;
  guint32 killer;           /* it is one even while it has no cages */
  KikuNoteRules note_rules; /* no layer: moves leave it alone, and it is not saved */
} KikuBoard;

KikuBoard kiku_board_new (KikuPuzzle *puzzle);
KikuBoard kiku_board_copy (const KikuBoard *self);
void kiku_board_clear (KikuBoard *self);

/* The puzzle, and after its own cages those that have no sum yet, with 0 for it. They are drawn,
 * but are no part of the rules. */
KikuPuzzle *kiku_board_get_sketch (const KikuBoard *self);

/* Takes over @sketch, whose cages may be in any order, and touches nothing else. */
void kiku_board_set_sketch (KikuBoard *self, KikuPuzzle *sketch);

KikuBoard kiku_board_from_document (const KikuDocument *document);

/* The sketch, title and author; with the player's digits, notes, corner marks and cell colours if
 * @with_progress. */
KikuDocument *kiku_board_to_document (const KikuBoard *self, gboolean with_progress);

/* The scene borrows the board's sketch. */
void kiku_board_to_scene (const KikuBoard *self, KikuScene *scene);

/* The given or the written digit, or 0. */
guint kiku_board_get_digit (const KikuBoard *self, guint cell);
KikuCellSet kiku_board_find_digit (const KikuBoard *self, guint digit);
KikuCellSet kiku_board_find_clues (const KikuBoard *self);
KikuCellSet kiku_board_get_pattern (const KikuBoard *self);
KikuCellSet kiku_board_find_mistakes (const KikuBoard *self, const guint8 *solution);

/* The givens and the written digits, with plain candidates. The notes play no part. */
KikuPosition *kiku_board_to_position (const KikuBoard *self);

/* All the digits that its rules have. */
KikuDigitSet kiku_board_get_digits (const KikuBoard *self);

/* Those that no peer of @cell holds. */
KikuDigitSet kiku_board_get_candidates (const KikuBoard *self, guint cell);

/* An array of KikuFault. */
GPtrArray *kiku_board_list_faults (const KikuBoard *self);
gboolean kiku_board_is_solved (const KikuBoard *self);

/* Writes a digit, or erases the cell for 0, and changes the notes around it as the rules say. */
void kiku_board_write (KikuBoard *self, guint cell, guint digit, gboolean from_solver);

/* Sets a cell's notes, and keeps true what depends on them. Those that go are not recorded. */
void kiku_board_set_notes (KikuBoard *self, guint cell, KikuDigitSet notes);

/* Leaves the first @n_left bookmarks. The digits after the others stay. */
void kiku_board_drop_bookmarks (KikuBoard *self, guint n_left);

/* Whether a jigsaw's regions are being painted; and the start of that, with no cell in any. */
gboolean kiku_board_is_painting (const KikuBoard *self);
void kiku_board_begin_painting (KikuBoard *self);

/* The regions as far as they are painted: a figure or KIKU_UNPAINTED for each cell. */
typedef struct {
  char cells[81 + 1];
} KikuRegionMap;

KikuRegionMap kiku_board_map_painting (const KikuBoard *self);

/* Removes all that has been written over the puzzle. */
void kiku_board_wipe (KikuBoard *self);

/* Takes over @sketch. The player's work stays where it still makes sense; the solver's digits and
 * the bookmarks do not. Whatever changes becomes the setter's own. */
void kiku_board_change_sketch (KikuBoard *self, KikuPuzzle *sketch);

/* The same, and keeps the cages with no sum whose cells are still free. */
void kiku_board_change_puzzle (KikuBoard *self, KikuPuzzle *puzzle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KikuBoard, kiku_board_clear)

G_END_DECLS
