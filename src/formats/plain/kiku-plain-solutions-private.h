/* Full grids in plain text that solve a puzzle beside them. One that is called a solution is left
 * out. Any other may be there to be checked, so it stays, with a remark. */

#pragma once

#include "formats/kiku-board-text-private.h"

G_BEGIN_DECLS

typedef struct _KikuSolutions KikuSolutions;

/* It looks at @results, an array of KikuResult, and takes solutions out of it. */
KikuSolutions *kiku_solutions_new (GArray *results);
void kiku_solutions_free (KikuSolutions *self);

/* Takes a line that stands above the next board. Returns whether it speaks of a solution. */
gboolean kiku_solutions_hear (KikuSolutions *self, const char *text);

/* To be called when a document of @board has been added. @fields is its line, or NULL. Returns
 * whether that result or the one before it has gone. */
gboolean kiku_solutions_sift (KikuSolutions *self, const KikuBareBoard *board, const char *fields);

/* Whether the last result is called a solution, and its puzzle may come next. */
gboolean kiku_solutions_await_puzzle (const KikuSolutions *self);

G_END_DECLS
