/* Making a diagnosis, and reading it. */

#include "repair/kiku-contradiction-private.h"
#include "repair/kiku-diagnosis-private.h"
#include "repair/kiku-repair-search-private.h"

/* How much of the search for single fixes is taken to be done when each stage ends, and how much of
 * a diagnosis in depth that search is. */
#define FIXES_FOUND 0.7
#define OPEN_CELLS_FOUND 0.8
#define FIXES_SHARE 0.2

/* The work allowed for each cell of the board. */
#define CONTRADICTION_EFFORT 1500
#define PARING_EFFORT 3000
#define REPAIR_EFFORT 9000
#define REPAIR_EFFORT_WITH_MANY_GRIDS 15000

/* And for any board, since a large one has little time left by then. */
#define LOOKING_EFFORT 121500

G_DEFINE_BOXED_TYPE (KikuDiagnosis, kiku_diagnosis, kiku_diagnosis_ref, kiku_diagnosis_unref)

static void
begin_stage (KikuFixSearch *search, double end)
{
  search->stage_start = search->stage_end;
  search->stage_end = end;
  kiku_fix_search_report (search, 0, 1);
}

/* It takes up @share of all the work. */
static void
find_fixes (KikuDiagnosis *self, KikuFixSearch *search, double share)
{
  search->suspects = kiku_find_suspects (search->puzzle);

  begin_stage (search, share * FIXES_FOUND);
  kiku_fix_search_find_fixes (search);

  begin_stage (search, share * OPEN_CELLS_FOUND);
  if (search->status == KIKU_STATUS_SEVERAL)
    self->open_cells = kiku_fix_search_find_open_cells (search);

  begin_stage (search, share);
  kiku_fix_search_rank_fixes (search);

  for (guint i = 0; i < self->fixes->len; i++)
    self->suspects =
        kiku_cell_set_union (self->suspects, *kiku_fix_get_cells (self->fixes->pdata[i]));
}

static KikuEffort
allow_effort (const KikuFixSearch *search, gint64 per_cell)
{
  return (KikuEffort){ search->cancellable, .allowed = per_cell * search->puzzle->shape->n_cells };
}

/* Returns an array of KikuPart, and keeps the smallest. */
static GArray *
find_contradictions (KikuDiagnosis *self, const KikuFixSearch *search)
{
  KikuEffort effort = allow_effort (search, CONTRADICTION_EFFORT);
  GArray *found;

  if (kiku_verdict_get_n_solutions (self->verdict) > 0)
    return g_array_new (FALSE, FALSE, sizeof (KikuPart));

  found = kiku_find_contradictions (&effort, self->puzzle);
  self->contradiction = g_array_index (found, KikuPart, 0);
  return found;
}

/* With no repair it is all that the user gets, and is worth a longer look. */
static void
settle_contradiction (KikuDiagnosis *self, const KikuFixSearch *search)
{
  KikuEffort looking = { search->cancellable, .allowed = LOOKING_EFFORT };
  KikuEffort paring = allow_effort (search, PARING_EFFORT);

  if (self->repairs->len == 0 && kiku_part_count (self->contradiction) > 1)
    self->contradiction =
        kiku_find_smaller_contradiction (&looking, self->puzzle, self->contradiction);
  self->contradiction = kiku_pare_contradiction (&paring, self->puzzle, self->contradiction);
  self->contradiction_cells = kiku_part_get_cells (self->contradiction, self->puzzle);
}

static void
find_blame (KikuDiagnosis *self, const KikuFixSearch *search)
{
  KikuEffort effort = allow_effort (search, CONTRADICTION_EFFORT);

  self->blamed = kiku_blame (&effort, self->puzzle, self->contradiction);
  for (guint i = 0; i < self->blamed->len; i++)
    self->blamed_cells = kiku_cell_set_union (
        self->blamed_cells,
        kiku_part_get_cells (g_array_index (self->blamed, KikuPart, i), self->puzzle));
}

static GPtrArray *
find_repairs (KikuDiagnosis *self, KikuFixSearch *search)
{
  g_autoptr (GArray) contradictions = find_contradictions (self, search);
  KikuEffort effort = allow_effort (
      search, self->puzzle->shape->n_grids > 1 ? REPAIR_EFFORT_WITH_MANY_GRIDS : REPAIR_EFFORT);

  begin_stage (search, 1);
  return kiku_find_repairs (search, &effort, contradictions);
}

/* Where a larger slip is likeliest, the single fixes are accidents that would only distract. */
static KikuCellSet
choose_marks (const KikuDiagnosis *self)
{
  const KikuFix *best = self->repairs->len > 0 ? self->repairs->pdata[0] : NULL;

  if (best == NULL)
    return kiku_cell_set_union (self->contradiction_cells, self->open_cells);
  if (best->kind > KIKU_FIX_CHANGE_SUM && kiku_cell_set_is_empty (self->open_cells))
    return best->cells;
  return kiku_cell_set_union (self->suspects, self->open_cells);
}

static KikuDiagnosis *
diagnose (KikuFixSearch search, gboolean in_depth, GError **error)
{
  g_autoptr (KikuDiagnosis) self = g_atomic_rc_box_new0 (KikuDiagnosis);

  self->puzzle = kiku_puzzle_ref (search.puzzle);
  self->fixes = g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_fix_unref);
  self->verdict = kiku_solve (search.puzzle, search.cancellable, error);
  if (self->verdict == NULL)
    return NULL;

  search.status = kiku_verdict_get_status (self->verdict);
  search.fixes = self->fixes;
  if (search.status != KIKU_STATUS_UNIQUE)
    find_fixes (self, &search, in_depth ? FIXES_SHARE : 1);

  /* Cages that outnumber the cells were not copied from anything. */
  self->repairs = in_depth && self->puzzle->n_cages <= self->puzzle->shape->n_cells
                      ? find_repairs (self, &search)
                      : g_ptr_array_ref (self->fixes);
  settle_contradiction (self, &search);
  if (self->repairs->len == 0)
    find_blame (self, &search);
  self->marked = choose_marks (self);

  if (g_cancellable_set_error_if_cancelled (search.cancellable, error))
    return NULL;
  if (search.progress != NULL)
    search.progress (1, search.user_data);
  return g_steal_pointer (&self);
}

/**
 * kiku_diagnose:
 * @progress: (scope call) (nullable) (closure user_data): is called now and then, on this thread
 * @cancellable: (nullable): stops the work, from any thread or from @progress
 *
 * Finds every single change that leaves @puzzle with exactly one solution, unless it has that
 * already. The puzzle may have faults.
 *
 * Returns: (transfer full): the diagnosis; or %NULL, with %G_IO_ERROR_CANCELLED, if it was stopped
 */
KikuDiagnosis *
kiku_diagnose (KikuPuzzle *puzzle,
               KikuProgressFunc progress,
               gpointer user_data,
               GCancellable *cancellable,
               GError **error)
{
  KikuFixSearch search = { puzzle, .cancellable = cancellable, .progress = progress,
                           .user_data = user_data };

  g_return_val_if_fail (puzzle != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  return diagnose (search, FALSE, error);
}

/**
 * kiku_diagnose_in_depth:
 * @progress: (scope call) (nullable) (closure user_data): is called now and then, on this thread
 * @cancellable: (nullable): stops the work, from any thread or from @progress
 *
 * Does what kiku_diagnose() does, and goes on to find a contradiction and the likeliest repairs of
 * larger slips, or of two. That may take seconds. The work is bounded by a count, not by the clock,
 * so the result is the same on any machine.
 *
 * Returns: (transfer full): the diagnosis; or %NULL, with %G_IO_ERROR_CANCELLED, if it was stopped
 */
KikuDiagnosis *
kiku_diagnose_in_depth (KikuPuzzle *puzzle,
                        KikuProgressFunc progress,
                        gpointer user_data,
                        GCancellable *cancellable,
                        GError **error)
{
  KikuFixSearch search = { puzzle, .cancellable = cancellable, .progress = progress,
                           .user_data = user_data };

  g_return_val_if_fail (puzzle != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  return diagnose (search, TRUE, error);
}

/**
 * kiku_diagnosis_ref:
 *
 * Returns: (transfer full): @self
 */
KikuDiagnosis *
kiku_diagnosis_ref (KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
diagnosis_clear (gpointer data)
{
  KikuDiagnosis *self = data;

  kiku_puzzle_unref (self->puzzle);
  g_clear_pointer (&self->verdict, kiku_verdict_unref);
  g_ptr_array_unref (self->fixes);
  g_clear_pointer (&self->repairs, g_ptr_array_unref);
  g_clear_pointer (&self->blamed, g_array_unref);
}

/**
 * kiku_diagnosis_unref:
 *
 * Drops a reference, and frees the diagnosis with the last one.
 */
void
kiku_diagnosis_unref (KikuDiagnosis *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, diagnosis_clear);
}

/**
 * kiku_diagnosis_get_status:
 *
 * Returns: the status of the puzzle as it stands
 */
KikuStatus
kiku_diagnosis_get_status (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, KIKU_STATUS_INVALID);

  return kiku_verdict_get_status (self->verdict);
}

/**
 * kiku_diagnosis_get_n_fixes:
 *
 * Returns: the number of fixes; 0 for a puzzle that needs none, or that no single change fixes
 */
guint
kiku_diagnosis_get_n_fixes (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->fixes->len;
}

/**
 * kiku_diagnosis_get_fix:
 * @index: less than kiku_diagnosis_get_n_fixes(); the likeliest is 0
 *
 * Returns: (transfer none): the fix
 */
KikuFix *
kiku_diagnosis_get_fix (const KikuDiagnosis *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->fixes->len, NULL);

  return self->fixes->pdata[index];
}

/**
 * kiku_diagnosis_get_suspects:
 *
 * Returns: the cells that any of the fixes touches
 */
const KikuCellSet *
kiku_diagnosis_get_suspects (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->suspects;
}

/**
 * kiku_diagnosis_get_open_cells:
 *
 * A missing clue is not offered as a fix, because nothing on the board tells which digit it was:
 * the user has to look it up.
 *
 * Returns: the cells where one more given can leave exactly one of several solutions
 */
const KikuCellSet *
kiku_diagnosis_get_open_cells (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->open_cells;
}

/**
 * kiku_diagnosis_get_n_repairs:
 *
 * The repairs are all the fixes and, from kiku_diagnose_in_depth(), some larger changes. A puzzle
 * that has one solution can have a repair too, if a cage was left out.
 *
 * Returns: the number of repairs
 */
guint
kiku_diagnosis_get_n_repairs (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->repairs->len;
}

/**
 * kiku_diagnosis_get_repair:
 * @index: less than kiku_diagnosis_get_n_repairs(); the likeliest is 0
 *
 * Returns: (transfer none): the repair
 */
KikuFix *
kiku_diagnosis_get_repair (const KikuDiagnosis *self, guint index)
{
  g_return_val_if_fail (self != NULL && index < self->repairs->len, NULL);

  return self->repairs->pdata[index];
}

/**
 * kiku_diagnosis_get_contradiction:
 *
 * For a puzzle with no solution, kiku_diagnose_in_depth() looks for a few givens and cages that
 * have none even on their own. One of them at least must be a mistake.
 *
 * Returns: the cells of the smallest such part that it found, or none
 */
const KikuCellSet *
kiku_diagnosis_get_contradiction (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->contradiction_cells;
}

/**
 * kiku_diagnosis_get_blamed:
 *
 * Returns: the cells of those givens and cages in the contradiction that could be the only mistake,
 *   because the puzzle may have a solution without any one of them; none if there is a repair
 */
const KikuCellSet *
kiku_diagnosis_get_blamed (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->blamed_cells;
}

/**
 * kiku_diagnosis_get_marked:
 *
 * Returns: the cells to mark beside kiku_diagnosis_describe(): the suspects and open cells, or the
 *   likeliest repair if that is no single fix, or the contradiction if there is no repair
 */
const KikuCellSet *
kiku_diagnosis_get_marked (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->marked;
}

/**
 * kiku_diagnosis_get_cell:
 *
 * Returns: the cell to compare with the original first, or %KIKU_NO_CELL
 */
guint
kiku_diagnosis_get_cell (const KikuDiagnosis *self)
{
  g_return_val_if_fail (self != NULL, KIKU_NO_CELL);

  if (self->repairs->len > 0)
    return kiku_fix_get_cell (self->repairs->pdata[0]);
  if (self->blamed->len > 0)
    return kiku_cell_set_first (
        kiku_part_get_cells (g_array_index (self->blamed, KikuPart, 0), self->puzzle));
  return kiku_cell_set_first (self->contradiction_cells);
}
