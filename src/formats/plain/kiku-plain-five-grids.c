/* A Samurai written as five whole grids. Each shared box then appears twice, and the order of the
 * grids is the one in which both copies of every box agree. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"
#include "formats/plain/kiku-plain-private.h"

/* For each of the shape's grids, where it stands in the text. */
static const guint centre_third[KIKU_SAMURAI_GRIDS] = { 0, 1, 2, 3, 4 };
static const guint centre_last[KIKU_SAMURAI_GRIDS] = { 0, 1, 4, 2, 3 };

static KikuDocument *
document_at (const GArray *results, guint index)
{
  return g_array_index (results, KikuResult, index).document;
}

static gboolean
lay_out (const GArray *results, const guint *order, guint8 *digits)
{
  const KikuShape *shape = kiku_shape_get_samurai ();
  KikuCellSet laid = KIKU_NO_CELLS;

  for (guint grid = 0; grid < KIKU_SAMURAI_GRIDS; grid++) {
    const KikuPuzzle *puzzle = kiku_document_get_puzzle (document_at (results, order[grid]));

    if (kiku_puzzle_get_kind (puzzle) != KIKU_KIND_CLASSIC)
      return FALSE;
    for (guint i = 0; i < 81; i++) {
      guint cell = kiku_shape_get_grid_cell (shape, grid, i);

      if (kiku_cell_set_has (laid, cell) && digits[cell] != kiku_puzzle_get_given (puzzle, i))
        return FALSE;
      digits[cell] = kiku_puzzle_get_given (puzzle, i);
      kiku_cell_set_add (&laid, cell);
    }
  }
  return TRUE;
}

static gboolean
has_shared_clue (const guint8 *digits)
{
  KIKU_FOREACH_CELL (cell, *kiku_shape_get_shared_cells (kiku_shape_get_samurai ()))
    if (digits[cell] != 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_labelled_centre (const KikuDocument *document)
{
  const char *label = kiku_document_get_title (document);

  return label != NULL &&
         g_regex_match_simple ("cent(re|er)|middle|^S$", label, G_REGEX_CASELESS, 0);
}

static const char *
choose_remark (const guint8 *digits, gboolean is_centre_last, gboolean both_agree)
{
  if (!has_shared_clue (digits))
    return is_centre_last ? _ ("The five grids were read as one Samurai with the centre grid last, "
                               "although the boxes that they share are all empty.")
                          : _ ("The five grids were read as one Samurai with the centre grid "
                               "third, although the boxes that they share are all empty.");
  if (both_agree && !is_centre_last)
    return _ ("The five grids were read as one Samurai with the centre grid third, although they "
              "would also fit with it last.");
  return NULL;
}

void
kiku_join_five_grids (GArray *results)
{
  guint8 digits[2][KIKU_MAX_CELLS] = { 0 };
  gboolean fits_third;
  gboolean fits_last;
  gboolean is_last;
  KikuDocument *samurai;
  guint64 line;

  if (results->len != KIKU_SAMURAI_GRIDS)
    return;

  fits_third = lay_out (results, centre_third, digits[FALSE]);
  fits_last = lay_out (results, centre_last, digits[TRUE]);
  if (!fits_third && !fits_last)
    return;

  is_last = !fits_third || (fits_last && is_labelled_centre (document_at (results, 4)));
  samurai = kiku_document_new_from_parts (kiku_shape_get_samurai (), digits[is_last], NULL);
  kiku_document_set_remark (samurai,
                            choose_remark (digits[is_last], is_last, fits_third && fits_last));

  line = g_array_index (results, KikuResult, 0).line;
  g_array_set_size (results, 0);
  kiku_results_add (results, samurai, NULL, line);
}
