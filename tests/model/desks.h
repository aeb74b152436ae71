/* Setting up a desk and working it, for the model's tests. */

#pragma once

#include "model/kiku-desk.h"
#include "model/kiku-moves.h"
#include "support/fixtures.h"

/* A full board with an easy rule, good for both shapes: R1 is 1 to 9, and each row is shifted. */
guint patterned_digit (const KikuShape *shape, guint cell);

/* That board with the named cells left blank. */
KikuPuzzle *patterned_puzzle (const KikuShape *shape, const char *blanks);

/* Each takes over @puzzle. */
KikuGame *game_for (KikuPuzzle *puzzle, KikuMode mode);
KikuDesk *desk_for (KikuPuzzle *puzzle, KikuMode mode);
KikuDesk *blank_desk (KikuKind kind);

/* Runs the main loop until the desk's workers have reported. */
void settle (KikuDesk *desk);

/* Digits, a space to skip, \b, \n for Enter, x for Delete and \033 for Escape. */
void type (KikuDesk *desk, const char *keys);

/* Presses on the first named cell, moves through the others in the order given, and lets go. */
void drag (KikuDesk *desk, const char *names);

guint cell_named (KikuDesk *desk, const char *name);
KikuEntry entry_at (KikuDesk *desk, const char *name);
guint digit_at (KikuDesk *desk, const char *name);
KikuPuzzle *puzzle_on (KikuDesk *desk);

/* Checks the message, written as "Title: body", against a pattern with * and ? in it. */
void assert_message (KikuDesk *desk, const char *pattern);

/* Checks and frees @text. */
void assert_text (char *text, const char *expected);

/* Checks which cells of the scene have a cue. */
void assert_cues (KikuDesk *desk, KikuCues cue, const char *names);

/* A clock that the test moves. */
gint64 fake_now (void);
void pass_seconds (int seconds);
