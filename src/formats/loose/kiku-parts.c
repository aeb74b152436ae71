/* Each table of clues is a puzzle, unless it is another one's solution or progress. Cages go with
 * the only one, and maps of regions go with one each or with all. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-boxes-private.h"
#include "formats/kiku-format-private.h"
#include "formats/loose/kiku-cages-private.h"
#include "formats/loose/kiku-clue-list-private.h"
#include "formats/loose/kiku-parts-private.h"

/* How far from its puzzle a solution may stand. */
#define REACH 3

/* So many numbers after the last cage may be a date or a rating, and do not stop the load. */
#define MAX_TRAILING_TOKENS 6

typedef struct {
  GPtrArray *puzzles; /* of KikuPart, like the next two */
  GPtrArray *regions;
  GPtrArray *maps;
  const KikuPart *sums;
  const KikuPart *entries;
  const KikuPart *solution;
  GArray *cages;
  guint next; /* the first record of the used list that has not been read */
  KikuPart listed_clues;
} Sorting;

void
kiku_parts_init (KikuParts *self, guint side)
{
  *self = (KikuParts){ side, g_array_new (FALSE, FALSE, sizeof (KikuPart)),
                       g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_list_free),
                       g_ptr_array_new_with_free_func ((GDestroyNotify) kiku_document_unref) };
}

void
kiku_parts_clear (KikuParts *self)
{
  g_clear_pointer (&self->tables, g_array_unref);
  g_clear_pointer (&self->lists, g_ptr_array_unref);
  g_clear_pointer (&self->documents, g_ptr_array_unref);
}

static gboolean
includes (const KikuTable *whole, const KikuTable *part)
{
  for (guint cell = 0; cell < part->side * part->side; cell++)
    if (part->values[cell] != 0 && part->values[cell] != whole->values[cell])
      return FALSE;
  return TRUE;
}

/* What the tables around one of clues make of it. */
static KikuRole
find_role (const KikuParts *self, guint index)
{
  const KikuPart *parts = (const KikuPart *) self->tables->data;
  const KikuTable *table = &parts[index].table;
  gboolean is_full = kiku_table_count (table, 0) == 0;

  if (parts[index].role != KIKU_ROLE_UNKNOWN)
    return parts[index].role;
  for (guint i = index - MIN (index, REACH); i <= index + REACH && i < self->tables->len; i++) {
    const KikuTable *other = &parts[i].table;

    if (i == index || other->type != KIKU_TABLE_CLUES || parts[i].role >= KIKU_ROLE_ENTRIES ||
        !includes (table, other))
      continue;
    if (is_full && kiku_table_count (other, 0) > 0)
      return KIKU_ROLE_SOLUTION;
    if (parts[i].role == KIKU_ROLE_GIVENS)
      return KIKU_ROLE_ENTRIES;
  }
  return KIKU_ROLE_GIVENS;
}

static void
sort (const KikuParts *self, Sorting *sorting)
{
  for (guint i = 0; i < self->tables->len; i++) {
    KikuPart *part = &g_array_index (self->tables, KikuPart, i);
    KikuTableType type = part->table.type;
    KikuRole role = type == KIKU_TABLE_CLUES ? find_role (self, i) : part->role;

    if (type == KIKU_TABLE_MAP || (type == KIKU_TABLE_REGIONS && role == KIKU_ROLE_CAGES))
      g_ptr_array_add (sorting->maps, part);
    else if (type == KIKU_TABLE_REGIONS)
      g_ptr_array_add (sorting->regions, part);
    else if (role == KIKU_ROLE_SOLUTION)
      sorting->solution = part;
    else if (type == KIKU_TABLE_OTHER || role == KIKU_ROLE_CAGES)
      sorting->sums = part;
    else if (role == KIKU_ROLE_ENTRIES)
      sorting->entries = part;
    else
      g_ptr_array_add (sorting->puzzles, part);
  }
}

static gboolean
add_place (GError **error, const KikuPart *part)
{
  if (part != NULL && part->line > 0)
    kiku_error_add_place (error, part->line, 0);
  return FALSE;
}

/* Sums that are written in every cell of their cage look like a second map. */
static gboolean
read_map (KikuParts *self, Sorting *sorting, GError **error)
{
  const KikuPart *map = sorting->maps->pdata[0];
  const KikuPart *sums = sorting->maps->len > 1 ? sorting->maps->pdata[1] : sorting->sums;

  if (sorting->maps->len > 2) {
    kiku_refuse (error, _ ("found several maps of cages; put each Killer in a file of its own"));
    return add_place (error, sorting->maps->pdata[2]);
  }
  return (sorting->maps->len == 2 && sums != NULL &&
          kiku_read_cage_map (&sums->table, &map->table, self->lists, &self->used_list,
                              &sorting->next, sorting->cages, NULL)) ||
         kiku_read_cage_map (&map->table, sums != NULL ? &sums->table : NULL, self->lists,
                             &self->used_list, &sorting->next, sorting->cages, error) ||
         add_place (error, map);
}

/* The lists may be one text cut up in several ways, so the first error is kept until all fail. */
static gboolean
read_lists (KikuParts *self, Sorting *sorting, GError **error)
{
  const KikuPart *clues = sorting->puzzles->len == 1 ? sorting->puzzles->pdata[0] : NULL;
  GError *first = NULL;

  for (guint i = 0; i < self->lists->len; i++) {
    KikuList *list = self->lists->pdata[i];

    list->has_clues_beside =
        clues != NULL && kiku_table_count (&clues->table, 0) < self->side * self->side;
    if (kiku_read_cage_list (list, self->side, &sorting->next, sorting->cages,
                             first == NULL ? &first : NULL)) {
      self->used_list = list;
      g_clear_error (&first);
      return TRUE;
    }
  }
  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL;
}

/* Beside cages, clues follow them or have a key that says what they are. */
static void
read_listed_clues (KikuParts *self, Sorting *sorting)
{
  gboolean is_alone = self->tables->len == 0 && sorting->cages->len == 0 && self->side == 9;

  sorting->listed_clues.table.side = self->side;
  for (guint i = 0; i < self->lists->len && sorting->puzzles->len == 0; i++) {
    const KikuList *list = self->lists->pdata[i];
    gboolean follows = list == self->used_list;

    if (!list->is_guess &&
        (is_alone || follows || (list->is_called_givens && sorting->cages->len > 0)) &&
        kiku_read_clue_list (list, follows ? sorting->next : 0, is_alone ? KIKU_FEWEST_CLUES : 1,
                             &sorting->listed_clues.table)) {
      g_ptr_array_add (sorting->puzzles, &sorting->listed_clues);
      self->clue_list = list;
      sorting->next = follows ? list->records->len : sorting->next;
    }
  }
}

static gboolean
fits (const GArray *cages, const KikuTable *digits)
{
  for (guint i = 0; i < cages->len; i++) {
    const KikuCage *cage = &g_array_index (cages, KikuCage, i);
    KikuDigitSet sets[KIKU_MAX_COMBINATIONS];
    KikuDigitSet with = 0;

    KIKU_FOREACH_CELL (cell, cage->cells)
      with |= digits->values[cell] != 0 ? kiku_digit_set_of (digits->values[cell]) : 0;
    if (kiku_cage_is_possible (cage, digits->side) &&
        kiku_list_combinations (cage->sum, kiku_cell_set_count (cage->cells), with, 0, sets) == 0)
      return FALSE;
  }
  return TRUE;
}

static void
transpose (GArray *cages, guint side)
{
  for (guint i = 0; i < cages->len; i++) {
    KikuCage *cage = &g_array_index (cages, KikuCage, i);
    KikuCellSet cells = cage->cells;

    cage->cells = KIKU_NO_CELLS;
    KIKU_FOREACH_CELL (cell, cells)
      kiku_cell_set_add (&cage->cells, cell % side * side + cell / side);
  }
}

/* Cages alone are the same puzzle whichever of row and column comes first. Beside digits they are
 * not. Returns whether the cages were turned to fit those. */
static gboolean
turn_to_fit (GArray *cages, const KikuTable *digits)
{
  if (digits->type != KIKU_TABLE_CLUES || fits (cages, digits))
    return FALSE;
  transpose (cages, digits->side);
  if (fits (cages, digits))
    return TRUE;
  transpose (cages, digits->side);
  return FALSE;
}

static gboolean
is_in_pieces (KikuCellSet cells, guint side)
{
  KikuAreas areas = { 0 };
  guint colours[81] = { 0 };

  KIKU_FOREACH_CELL (cell, cells)
    colours[cell] = 1;
  kiku_areas_init_from_colours (&areas, side, colours);
  return !kiku_cell_set_equal (kiku_areas_flood (&areas, kiku_cell_set_first (cells)), cells);
}

/* Some cages may be in pieces by design, but not so many. */
static void
remark_on_pieces (KikuDocument *document, const GArray *cages, guint side)
{
  guint count = 0;

  for (guint i = 0; i < cages->len; i++)
    count += is_in_pieces (g_array_index (cages, KikuCage, i).cells, side);
  if (count > 1 && count > cages->len / 8)
    kiku_document_add_remark (document, _ ("Many cages are in pieces. Their cells were taken to be "
                                           "numbered row by row, which may not be so."));
}

static void
remark_on_lists (const KikuParts *self, const Sorting *sorting, KikuDocument *document)
{
  const KikuList *list = self->used_list;
  const KikuRecord *rest = list != NULL && sorting->next < list->records->len
                               ? kiku_list_get_record (list, sorting->next)
                               : NULL;
  guint n_left = rest != NULL && rest->line > 0 ? list->tokens->len - rest->first : 0;

  if (self->clue_list != NULL)
    kiku_document_add_remark (
        document, _ ("The clues were read from a list, each as a row, a column and a digit."));
  if (list != NULL && list->has_digits && sorting->puzzles->len == 0)
    kiku_document_add_remark (document, _ ("The digits in the cages’ cells were left out."));
  if (n_left > 1 && (n_left <= MAX_TRAILING_TOKENS || sorting->maps->len > 0))
    kiku_document_add_remark (
        document, _ ("What stands from line %lu on was not understood, and was left out."),
        (gulong) rest->line);
}

static void
remark_on_cages (KikuDocument *document, gboolean is_turned)
{
  const KikuPuzzle *puzzle = kiku_document_get_puzzle (document);
  KikuCellSet caged = KIKU_NO_CELLS;
  guint n_free;

  kiku_puzzle_add_up_cages (puzzle, &caged);
  n_free = kiku_puzzle_get_n_cells (puzzle) - kiku_cell_set_count (caged);
  if (n_free > 0)
    kiku_document_add_remark (
        document,
        g_dngettext (GETTEXT_PACKAGE, "%u cell is in no cage.", "%u cells are in no cage.", n_free),
        n_free);
  if (is_turned)
    kiku_document_add_remark (document, _ ("The cages were read with the column before the row, "
                                           "since only then do they fit the digits."));
}

static gboolean
add_document (KikuParts *self,
              const Sorting *sorting,
              const KikuPart *clues,
              const KikuPart *regions,
              GError **error)
{
  const KikuPart *digits = sorting->solution != NULL ? sorting->solution : clues;
  gboolean is_turned =
      sorting->maps->len == 0 && digits != NULL && turn_to_fit (sorting->cages, &digits->table);
  KikuSheet sheet = { 0 };
  KikuDocument *document;

  kiku_sheet_set_side (&sheet, self->side, NULL);
  for (guint cell = 0; cell < self->side * self->side; cell++) {
    sheet.givens[cell] = clues != NULL ? clues->table.values[cell] : 0;
    sheet.entries[cell] = sorting->entries != NULL && sorting->puzzles->len <= 1
                              ? sorting->entries->table.values[cell]
                              : 0;
  }
  if (regions != NULL)
    kiku_table_name_regions (&regions->table, sheet.regions);

  document = kiku_sheet_make_document (&sheet, sorting->cages, error);
  if (document == NULL)
    return add_place (error, regions);
  if (self->clue_list == NULL)
    kiku_document_consider_boxes (document, clues != NULL && clues->is_nested);
  if (sorting->cages->len > 0)
    remark_on_cages (document, is_turned);
  remark_on_pieces (document, sorting->cages, self->side);
  remark_on_lists (self, sorting, document);
  if (sorting->sums != NULL && sorting->maps->len == 0 &&
      (sorting->cages->len > 0 || regions != NULL))
    kiku_document_add_remark (document,
                              _ ("A further table was not understood, and was left out."));
  g_ptr_array_add (self->documents, document);
  return TRUE;
}

static gboolean
add_documents (KikuParts *self, Sorting *sorting, GError **error)
{
  guint n_puzzles = MAX (sorting->puzzles->len, sorting->cages->len > 0);
  guint n_regions = sorting->regions->len;

  if ((n_puzzles > 1 && sorting->cages->len > 0) || (n_regions > 0 && n_puzzles == 0) ||
      (n_regions > 1 && n_regions != n_puzzles)) {
    kiku_refuse (error,
                 _ ("found cages or a map of regions, but not one grid of clues to go with them"));
    return add_place (error,
                      self->tables->len > 0 ? &g_array_index (self->tables, KikuPart, 0) : NULL);
  }
  for (guint i = 0; i < n_puzzles; i++)
    if (!add_document (self, sorting, sorting->puzzles->len > 0 ? sorting->puzzles->pdata[i] : NULL,
                       n_regions > 0 ? sorting->regions->pdata[i % n_regions] : NULL, error))
      return FALSE;
  return TRUE;
}

/* Lists of cages may follow one another, if nothing else comes with them. */
static gboolean
add_further_killers (KikuParts *self, Sorting *sorting, GError **error)
{
  const KikuList *list = self->used_list;

  while (sorting->next < list->records->len &&
         list->tokens->len - kiku_list_get_record (list, sorting->next)->first >
             (list->has_sums_first ? 0 : MAX_TRAILING_TOKENS)) {
    guint64 line = kiku_list_get_record (list, sorting->next)->line;
    GError *failure = NULL;

    g_array_set_size (sorting->cages, 0);
    if (self->tables->len == 0 && line > 0 &&
        kiku_read_cage_list (list, self->side, &sorting->next, sorting->cages, &failure)) {
      add_document (self, sorting, NULL, NULL, NULL);
    } else if (failure != NULL) {
      g_propagate_error (error, failure);
      return FALSE;
    } else {
      kiku_refuse (error, _ ("the list goes on after every cell is in a cage"));
      return add_place (error, &(KikuPart){ .line = line });
    }
  }
  return TRUE;
}

/* Beside cages, a full grid is their solution. With nothing else, any grid is the puzzle. */
static void
settle_full_grids (Sorting *sorting)
{
  for (guint i = sorting->puzzles->len; sorting->cages->len > 0 && i-- > 0;)
    if (kiku_table_count (&((KikuPart *) sorting->puzzles->pdata[i])->table, 0) == 0)
      sorting->solution = g_ptr_array_remove_index (sorting->puzzles, i);
  if (sorting->puzzles->len == 0 && sorting->cages->len == 0 && sorting->entries != NULL)
    g_ptr_array_add (sorting->puzzles, (gpointer) g_steal_pointer (&sorting->entries));
}

/* Beside another grid, an empty one is room for the player's work. */
static void
drop_empty_grids (GPtrArray *puzzles)
{
  for (guint i = puzzles->len; puzzles->len > 1 && i-- > 0;) {
    const KikuPart *part = puzzles->pdata[i];

    if (part->line == 0 &&
        kiku_table_count (&part->table, 0) == part->table.side * part->table.side)
      g_ptr_array_remove_index (puzzles, i);
  }
}

gboolean
kiku_parts_assemble (KikuParts *self, GError **error)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new ();
  g_autoptr (GPtrArray) regions = g_ptr_array_new ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new ();
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (KikuCage));
  Sorting sorting = { puzzles, regions, maps, .cages = cages };

  sort (self, &sorting);
  if (maps->len > 0 ? !read_map (self, &sorting, error) : !read_lists (self, &sorting, error))
    return FALSE;

  settle_full_grids (&sorting);
  drop_empty_grids (puzzles);
  read_listed_clues (self, &sorting);
  self->has_areas = cages->len > 0 || regions->len > 0 || self->clue_list != NULL;
  return add_documents (self, &sorting, error) &&
         (maps->len > 0 || cages->len == 0 || add_further_killers (self, &sorting, error));
}
