/* Puts the fixes in order, likeliest first. */

#include "repair/kiku-inquiry-private.h"

/* The givens whose opposite cell, half a turn away, has none. */
static int
count_unmatched (const KikuPuzzle *puzzle)
{
  guint last = puzzle->shape->n_cells - 1;
  int count = 0;

  for (guint cell = 0; cell <= last; cell++)
    count += puzzle->givens[cell] != 0 && puzzle->givens[last - cell] == 0;
  return count;
}

static int
compare_fixes (gconstpointer a, gconstpointer b)
{
  const KikuFix *first = *(KikuFix *const *) a;
  const KikuFix *second = *(KikuFix *const *) b;
  int order = (count_unmatched (first->repaired) > 0) - (count_unmatched (second->repaired) > 0);

  return order != 0 ? order : (int) first->kind - (int) second->kind;
}

void
kiku_inquiry_rank_fixes (KikuInquiry *self)
{
  g_ptr_array_sort (self->fixes, compare_fixes);
}
