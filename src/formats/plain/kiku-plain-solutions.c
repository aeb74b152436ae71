/* A solution stands just before its puzzle, or anywhere after it, as at the back of a book. Only
 * the latest puzzles are remembered, since a list may have no end. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-document-private.h"
#include "formats/kiku-mentions-private.h"
#include "formats/kiku-results-private.h"
#include "formats/plain/kiku-plain-solutions-private.h"

#define SOLUTION_WORDS "solu solved answer output result expected"

#define N_REMEMBERED 128

typedef struct {
  KikuBareBoard board;
  guint64 line;
} Seen;

struct _KikuSolutions {
  GArray *results;
  Seen *puzzles; /* a ring */
  guint64 n_puzzles;
  Seen full;               /* the last board if it is full and solves no puzzle yet; or no line */
  gboolean is_announced;   /* whether the next board is called a solution */
  gboolean full_is_called; /* and whether that one was */
};

KikuSolutions *
kiku_solutions_new (GArray *results)
{
  KikuSolutions *self = g_new0 (KikuSolutions, 1);

  self->results = results;
  self->puzzles = g_new (Seen, N_REMEMBERED);
  return self;
}

void
kiku_solutions_free (KikuSolutions *self)
{
  g_free (self->puzzles);
  g_free (self);
}

gboolean
kiku_solutions_hear (KikuSolutions *self, const char *text)
{
  gboolean announces = kiku_has_word (text, SOLUTION_WORDS);

  self->is_announced |= announces;
  return announces;
}

/* Nearly any grid would solve a board with hardly a clue. */
static gboolean
solves (const KikuBareBoard *full, const KikuBareBoard *puzzle)
{
  guint n_cells = kiku_shape_get_n_cells (full->shape);
  guint n_clues = 0;

  for (guint cell = 0; full->shape == puzzle->shape && cell < n_cells; cell++) {
    if (puzzle->digits[cell] != 0 && puzzle->digits[cell] != full->digits[cell])
      return FALSE;
    n_clues += puzzle->digits[cell] != 0;
  }
  return n_clues > n_cells / 10;
}

/* The result so many places before the last, if it has not been handed out. */
static KikuResult *
look_back (const KikuSolutions *self, guint places)
{
  return places < self->results->len
             ? &g_array_index (self->results, KikuResult, self->results->len - 1 - places)
             : NULL;
}

static void
remark_on_solution (KikuDocument *document, guint64 puzzle_line)
{
  kiku_document_add_remark (document, _ ("This grid is the solution of the puzzle on line %lu."),
                            (gulong) puzzle_line);
}

/* One heading does for all the solutions below it. */
static gboolean
sift_full_grid (KikuSolutions *self, const KikuBareBoard *board)
{
  const KikuResult *last = look_back (self, 0);

  for (guint64 i = self->n_puzzles; i-- > 0 && self->n_puzzles - i <= N_REMEMBERED;) {
    const Seen *puzzle = &self->puzzles[i % N_REMEMBERED];

    if (!solves (board, &puzzle->board))
      continue;
    if (self->is_announced)
      g_array_set_size (self->results, self->results->len - 1);
    else
      remark_on_solution (last->document, puzzle->line);
    self->full.line = 0;
    return self->is_announced;
  }
  self->full = (Seen){ *board, last->line };
  self->full_is_called = self->is_announced;
  return FALSE;
}

/* What stood above a solution that goes was meant for its puzzle too. */
static gboolean
sift_grid_before (KikuSolutions *self, const KikuBareBoard *board)
{
  const KikuResult *last = look_back (self, 0);
  const KikuResult *before = look_back (self, 1);

  if (before == NULL || before->line != self->full.line || before->document == NULL ||
      !solves (&self->full.board, board))
    return FALSE;
  if (!self->full_is_called) {
    remark_on_solution (before->document, last->line);
    return FALSE;
  }

  if (kiku_document_get_remark (before->document) != NULL)
    kiku_document_add_remark (last->document, "%s", kiku_document_get_remark (before->document));
  g_array_remove_index (self->results, self->results->len - 2);
  return TRUE;
}

gboolean
kiku_solutions_sift (KikuSolutions *self, const KikuBareBoard *board, const char *fields)
{
  guint n_cells = kiku_shape_get_n_cells (board->shape);
  gboolean has_gone;
  Seen *seen;

  if (memchr (board->digits, 0, n_cells) == NULL) {
    if (fields != NULL)
      kiku_solutions_hear (self, fields);
    return sift_full_grid (self, board);
  }

  seen = &self->puzzles[self->n_puzzles++ % N_REMEMBERED];
  seen->board.shape = board->shape;
  seen->line = look_back (self, 0)->line;
  memcpy (seen->board.digits, board->digits, n_cells);

  has_gone = self->full.line != 0 && sift_grid_before (self, board);
  self->full.line = 0;
  self->is_announced = FALSE;
  return has_gone;
}

gboolean
kiku_solutions_await_puzzle (const KikuSolutions *self)
{
  const KikuResult *last = look_back (self, 0);

  return last != NULL && last->line == self->full.line && self->full_is_called;
}
