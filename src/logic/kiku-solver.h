/* A solver is an ordered list of strategies. It never changes, so threads share it freely.
 *
 * Every step holds in every solution of the position that it is found in. A position with no
 * solution gives steps that mean nothing, so check the puzzle and the player's digits first. */

#pragma once

#include "logic/kiku-path.h"

G_BEGIN_DECLS

typedef struct _KikuSolver KikuSolver;

/**
 * KikuSolverFlags:
 * @KIKU_SOLVER_NONE: nothing is known about the puzzle
 * @KIKU_SOLVER_UNIQUE: the puzzle is known to have exactly one solution, which the techniques
 *   `unique-rectangle` and `bug` rest on
 */
typedef enum {
  KIKU_SOLVER_NONE = 0,
  KIKU_SOLVER_UNIQUE = 1 << 0,
} KikuSolverFlags;

#define KIKU_TYPE_SOLVER (kiku_solver_get_type ())

KIKU_API GType kiku_solver_get_type (void);

KIKU_API KikuSolver *kiku_solver_new (void);
KIKU_API KikuSolver *kiku_solver_new_up_to (double rating);
KIKU_API KikuSolver *kiku_solver_new_with_strategies (const KikuStrategy *const *strategies,
                                                      guint n_strategies);
KIKU_API KikuSolver *kiku_solver_ref (KikuSolver *self);
KIKU_API void kiku_solver_unref (KikuSolver *self);

KIKU_API KikuDeduction *kiku_solver_find_step (const KikuSolver *self,
                                               const KikuPosition *position,
                                               KikuSolverFlags flags,
                                               GCancellable *cancellable,
                                               GError **error);
KIKU_API GPtrArray *kiku_solver_find_all (const KikuSolver *self,
                                          const KikuPosition *position,
                                          KikuSolverFlags flags,
                                          GCancellable *cancellable,
                                          GError **error);
KIKU_API KikuPath *kiku_solver_find_placement (const KikuSolver *self,
                                               const KikuPosition *position,
                                               KikuSolverFlags flags,
                                               GCancellable *cancellable,
                                               GError **error);
KIKU_API KikuPath *kiku_solver_find_path (const KikuSolver *self,
                                          const KikuPosition *position,
                                          KikuSolverFlags flags,
                                          GCancellable *cancellable,
                                          GError **error);
KIKU_API KikuPath *kiku_solver_shorten_path (const KikuSolver *self,
                                             KikuPath *path,
                                             KikuSolverFlags flags,
                                             GCancellable *cancellable,
                                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KikuSolver, kiku_solver_unref)

G_END_DECLS
