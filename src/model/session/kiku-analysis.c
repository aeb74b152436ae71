/* Keeps the analysis in step with the board. */

#include "model/session/kiku-analysis.h"
#include "model/game/kiku-finish.h"

void
kiku_analysis_init (KikuAnalysis *self)
{
  *self = (KikuAnalysis){ .search = kiku_job_new (self) };
}

void
kiku_analysis_reset (KikuAnalysis *self)
{
  g_clear_pointer (&self->puzzle, kiku_puzzle_unref);
  g_clear_pointer (&self->verdict, kiku_verdict_unref);
  g_clear_pointer (&self->former, kiku_verdict_unref);
  g_clear_pointer (&self->faults, g_ptr_array_unref);
  self->proofs = (KikuProofs){ 0 };
  self->appraisal = (KikuAppraisal){ 0 };
}

void
kiku_analysis_clear (KikuAnalysis *self)
{
  g_clear_pointer (&self->search, kiku_job_destroy);
  kiku_analysis_reset (self);
}

typedef struct {
  KikuVerdict *verdict;
  KikuExtras missing;
} Finding;

static void
finding_free (gpointer finding)
{
  kiku_verdict_unref (((Finding *) finding)->verdict);
  g_free (finding);
}

static gpointer
search (gpointer puzzle, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuVerdict) verdict = kiku_solve (puzzle, cancellable, error);
  KikuExtras missing = KIKU_EXTRAS_NONE;

  if (verdict == NULL || (kiku_verdict_get_status (verdict) == KIKU_STATUS_SEVERAL &&
                          !kiku_find_missing_extras (puzzle, &missing, cancellable, error)))
    return NULL;
  return g_memdup2 (&(Finding){ g_steal_pointer (&verdict), missing }, sizeof (Finding));
}

static void
appraise (KikuAnalysis *self)
{
  kiku_appraisal_continue (&self->appraisal, self->search, self->puzzle,
                           kiku_verdict_get_status (self->verdict));
}

static void
on_searched (gpointer owner, gpointer result, const GError *error)
{
  KikuAnalysis *self = owner;
  const Finding *finding = result;

  g_assert (error == NULL); /* a search fails only by being stopped */

  self->verdict = kiku_verdict_ref (finding->verdict);
  self->missing = finding->missing;
  appraise (self);
}

void
kiku_analysis_resume (KikuAnalysis *self)
{
  static const KikuWork work = { search, on_searched, (GDestroyNotify) kiku_puzzle_unref,
                                 finding_free };

  if (self->verdict == NULL && !kiku_job_is_running (self->search))
    kiku_job_start (self->search, &work, kiku_puzzle_ref (self->puzzle));
}

/* What hints have proved stays true, but once work is taken back it may rest on digits that are no
 * longer there to see. */
static gboolean
took_work_back (KikuGame *game)
{
  const KikuMove *move = kiku_game_get_last_move (game);

  return move == NULL || kiku_game_can_redo (game) || kiku_move_changes_puzzle (move) ||
         move->intent.kind == KIKU_MOVE_ERASE || move->intent.kind == KIKU_MOVE_CLEAR ||
         move->intent.kind == KIKU_MOVE_GO_BACK;
}

static void
bring_forward (GPtrArray *faults, guint cell)
{
  for (guint i = 0; i < faults->len; i++) {
    if (kiku_cell_set_has (*kiku_fault_get_cells (faults->pdata[i]), cell)) {
      g_ptr_array_insert (faults, 0, g_ptr_array_steal_index (faults, i));
      return;
    }
  }
}

void
kiku_analysis_update (KikuAnalysis *self, KikuGame *game)
{
  const KikuMove *move = kiku_game_get_last_move (game);
  KikuPuzzle *puzzle = kiku_game_get_puzzle (game);
  gboolean wants_other_facts = kiku_appraisal_follow (&self->appraisal, game);
  gboolean is_new = self->puzzle == NULL || !kiku_puzzle_equal (self->puzzle, puzzle);
  gboolean could_finish = self->can_finish;

  g_clear_pointer (&self->faults, g_ptr_array_unref);
  self->faults = kiku_board_list_faults (kiku_game_get_board (game));
  if (move != NULL && move->intent.cell != KIKU_NO_CELL)
    bring_forward (self->faults, move->intent.cell);
  self->painting = kiku_board_map_painting (kiku_game_get_board (game));
  self->can_finish = kiku_game_get_mode (game) == KIKU_MODE_PLAY &&
                     kiku_board_has_only_singles_left (kiku_game_get_board (game));
  if (self->can_finish && (is_new || !could_finish))
    self->is_all_singles = kiku_puzzle_is_all_singles (puzzle);
  if (took_work_back (game))
    self->proofs = (KikuProofs){ 0 };
  if (!is_new) {
    if (wants_other_facts && self->verdict != NULL)
      appraise (self);
    return;
  }

  self->appraisal.known = 0;
  g_clear_pointer (&self->former, kiku_verdict_unref);
  self->former = g_steal_pointer (&self->verdict);
  self->missing = KIKU_EXTRAS_NONE;
  g_clear_pointer (&self->puzzle, kiku_puzzle_unref);
  self->puzzle = kiku_puzzle_ref (puzzle);
  kiku_job_stop (self->search);
  kiku_analysis_resume (self);
}

gboolean
kiku_analysis_has_status (const KikuAnalysis *self, KikuStatus status)
{
  return self->verdict != NULL && kiku_verdict_get_status (self->verdict) == status;
}

const guint8 *
kiku_analysis_get_solution (const KikuAnalysis *self)
{
  return kiku_analysis_has_status (self, KIKU_STATUS_UNIQUE)
             ? kiku_verdict_get_solution (self->verdict, 0)
             : NULL;
}

KikuCellSet
kiku_analysis_find_mistakes (const KikuAnalysis *self, const KikuBoard *board)
{
  const guint8 *solution = kiku_analysis_get_solution (self);

  return solution != NULL ? kiku_board_find_mistakes (board, solution) : KIKU_NO_CELLS;
}

KikuCellSet
kiku_analysis_find_clashes (const KikuAnalysis *self, guint cell)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint i = 0; i < self->faults->len; i++) {
    const KikuFault *fault = self->faults->pdata[i];

    if (kiku_is_repeat (fault) && kiku_cell_set_has (*kiku_fault_get_cells (fault), cell))
      cells = kiku_cell_set_union (cells, *kiku_fault_get_cells (fault));
  }
  kiku_cell_set_remove (&cells, cell);
  return cells;
}
