/* Finding and applying hints. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-notes.h"
#include "model/hints/kiku-hint.h"

/* A run of harder steps may take longer to find than a player should wait for one. */
#define HARDEST_QUICK_RATING 5.5

KikuHintRequest *
kiku_hint_request_new (const KikuBoard *board, const KikuProofs *proofs, gboolean to_digit)
{
  KikuHintRequest *self = g_new (KikuHintRequest, 1);

  *self = (KikuHintRequest){ kiku_board_copy (board), *proofs, to_digit };
  return self;
}

void
kiku_hint_request_free (KikuHintRequest *self)
{
  kiku_board_clear (&self->board);
  g_free (self);
}

KikuPosition *
kiku_proofs_to_position (const KikuProofs *self, const KikuBoard *board)
{
  KikuPosition *position = kiku_board_to_position (board);

  KIKU_FOREACH_CELL (cell, *kiku_position_get_empty_cells (position))
    kiku_position_remove_candidates (position, cell, self->digits[cell]);
  return position;
}

static void
remember (KikuProofs *proofs, const KikuDeduction *step)
{
  guint count;
  const KikuCandidate *eliminations = kiku_deduction_get_eliminations (step, &count);

  for (guint i = 0; i < count; i++)
    proofs->digits[eliminations[i].cell] |= kiku_digit_set_of (eliminations[i].digit);
}

gboolean
kiku_step_places_digit (const KikuDeduction *step)
{
  guint count;

  kiku_deduction_get_placements (step, &count);
  return count > 0;
}

/* While some cell has no notes at all, a lone note may be just the one that the player cared to
 * write, and so rules nothing out. */
static gboolean
has_full_notes (const KikuBoard *board, guint cell)
{
  if (kiku_digit_set_count (board->entries[cell].notes) > 1 ||
      board->entries[cell].removed_notes != 0)
    return TRUE;

  KIKU_FOREACH_CELL (each, kiku_board_find_digit (board, 0))
    if (board->entries[each].notes == 0)
      return FALSE;
  return TRUE;
}

/* Whether the notes show that the player has taken this step already. */
static gboolean
is_reflected (const KikuDeduction *step, const KikuBoard *board)
{
  guint n_eliminations;
  const KikuCandidate *eliminations = kiku_deduction_get_eliminations (step, &n_eliminations);

  for (guint i = 0; i < n_eliminations; i++)
    if (kiku_digit_set_has (board->entries[eliminations[i].cell].notes, eliminations[i].digit) ||
        !has_full_notes (board, eliminations[i].cell))
      return FALSE;
  return !kiku_step_places_digit (step);
}

GPtrArray *
kiku_path_list_news (const KikuPath *path, const KikuBoard *board)
{
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_deduction_unref);

  for (guint i = 0; i < kiku_path_get_n_steps (path); i++)
    if (!is_reflected (kiku_path_get_step (path, i), board))
      g_ptr_array_add (steps, kiku_deduction_ref (kiku_path_get_step (path, i)));
  return steps;
}

static gboolean
find_next_step (KikuHint *self,
                const KikuSolver *solver,
                const KikuBoard *board,
                KikuPosition *position,
                GCancellable *cancellable,
                GError **error)
{
  for (;;) {
    g_autoptr (KikuDeduction) step =
        kiku_solver_find_step (solver, position, KIKU_SOLVER_UNIQUE, cancellable, error);

    if (step == NULL)
      return FALSE;
    if (!is_reflected (step, board)) {
      g_ptr_array_add (self->steps, g_steal_pointer (&step));
      return TRUE;
    }

    remember (&self->proofs, step);
    kiku_deduction_apply (step, position);
  }
}

/* Leaves the steps as they are if @solver stalls short of a digit. */
static gboolean
find_next_digit (KikuHint *self,
                 const KikuSolver *solver,
                 const KikuBoard *board,
                 const KikuPosition *position,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (KikuPath) path =
      kiku_solver_find_placement (solver, position, KIKU_SOLVER_UNIQUE, cancellable, error);
  guint n_steps = path != NULL ? kiku_path_get_n_steps (path) : 0;

  if (n_steps > 0 && kiku_step_places_digit (kiku_path_get_step (path, n_steps - 1))) {
    g_ptr_array_unref (self->steps);
    self->steps = kiku_path_list_news (path, board);
  }
  return path != NULL;
}

/* Nearly every cage has candidates to tidy away, and most of them do not matter yet. */
static gboolean
may_be_tidying (const KikuHint *self, const KikuBoard *board)
{
  return kiku_puzzle_get_n_cages (board->puzzle) > 0 &&
         !kiku_step_places_digit (kiku_hint_get_last_step (self));
}

gpointer
kiku_hint_find (gpointer data, GCancellable *cancellable, GError **error)
{
  const KikuHintRequest *request = data;
  const KikuBoard *board = &request->board;
  g_autoptr (KikuSolver) solver = kiku_solver_new ();
  g_autoptr (KikuSolver) quick = kiku_solver_new_up_to (HARDEST_QUICK_RATING);
  g_autoptr (KikuPosition) position = kiku_proofs_to_position (&request->proofs, board);
  g_autoptr (KikuHint) self = g_atomic_rc_box_new (KikuHint);

  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_deduction_unref);
  self->proofs = request->proofs;
  if (!find_next_step (self, solver, board, position, cancellable, error))
    return NULL;
  if ((request->to_digit || may_be_tidying (self, board)) &&
      !find_next_digit (self, request->to_digit ? solver : quick, board, position, cancellable,
                        error))
    return NULL;
  if (!request->to_digit)
    g_ptr_array_set_size (self->steps, 1);
  return g_steal_pointer (&self);
}

KikuHint *
kiku_hint_ref (KikuHint *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
hint_clear (gpointer data)
{
  g_ptr_array_unref (((KikuHint *) data)->steps);
}

void
kiku_hint_unref (KikuHint *self)
{
  g_atomic_rc_box_release_full (self, hint_clear);
}

KikuDeduction *
kiku_hint_get_last_step (const KikuHint *self)
{
  return self->steps->pdata[self->steps->len - 1];
}

gboolean
kiku_hint_needs_trial (const KikuHint *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (g_str_equal (kiku_strategy_get_id (kiku_deduction_get_strategy (self->steps->pdata[i])),
                     "trial"))
      return TRUE;
  return FALSE;
}

gboolean
kiku_hint_is_open (const KikuHint *self, const KikuBoard *board)
{
  const KikuPosition *position = kiku_deduction_get_position (self->steps->pdata[0]);

  if (!kiku_puzzle_equal (kiku_position_get_puzzle (position), board->puzzle))
    return FALSE;
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (board->puzzle); cell++)
    if (kiku_position_get_digit (position, cell) != kiku_board_get_digit (board, cell))
      return FALSE;
  return !is_reflected (kiku_hint_get_last_step (self), board);
}

static void
apply_step (const KikuDeduction *step, KikuBoard *board)
{
  guint count;
  const KikuCandidate *each = kiku_deduction_get_eliminations (step, &count);

  for (guint i = 0; i < count; i++) {
    guint cell = each[i].cell;

    if (!has_full_notes (board, cell))
      kiku_board_set_notes (
          board, cell, kiku_position_get_candidates (kiku_deduction_get_position (step), cell));
    kiku_board_remove_notes (board, cell, kiku_digit_set_of (each[i].digit));
  }

  each = kiku_deduction_get_placements (step, &count);
  for (guint i = 0; i < count; i++)
    kiku_board_write (board, each[i].cell, each[i].digit, TRUE);
}

void
kiku_hint_apply (const KikuHint *self, KikuBoard *board, KikuProofs *proofs)
{
  for (guint i = 0; i < self->steps->len; i++) {
    apply_step (self->steps->pdata[i], board);
    remember (proofs, self->steps->pdata[i]);
  }
}

char *
kiku_step_summarise (const KikuDeduction *step)
{
  const KikuPuzzle *puzzle = kiku_position_get_puzzle (kiku_deduction_get_position (step));
  g_autofree char *cell =
      kiku_shape_name_cell (kiku_puzzle_get_shape (puzzle), kiku_step_get_cell (step));
  guint count;
  const KikuCandidate *each = kiku_deduction_get_placements (step, &count);

  if (count > 0)
    return g_strdup_printf (_ ("%s is %u"), cell, each->digit);

  each = kiku_deduction_get_eliminations (step, &count);
  if (count == 1)
    return g_strdup_printf (_ ("%s is not %u"), cell, each->digit);
  return g_strdup_printf (ngettext ("Rules out %u candidate", "Rules out %u candidates", count),
                          count);
}

guint
kiku_step_get_cell (const KikuDeduction *step)
{
  guint count;
  const KikuCandidate *placements = kiku_deduction_get_placements (step, &count);

  return count > 0 ? placements->cell : kiku_deduction_get_eliminations (step, &count)->cell;
}
