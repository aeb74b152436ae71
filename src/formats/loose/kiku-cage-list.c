/* A list of cages is read in every convention, and the best reading is taken. One that cages every
 * cell exactly once can hardly be chance. Short of that, the cells or the sums must be named, or
 * the cells must be rows and columns beside a grid of clues. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-format-private.h"
#include "formats/loose/kiku-cages-private.h"

/* How many records at the top may be a title, a size or a count. */
#define MAX_HEADERS 3

/* So many sums may be mistyped in a puzzle that still loads, to be fixed. */
#define MAX_SLIPS 2

#define MAX_NUMBERS (3 + 2 * 9)

/* The numbers of a record: s is the sum, n how many cells, i the cage's id, and * the cells. */
static const char *const orders[] = { "s*", "*s", "sn*", "ns*", "is*", "isn*", "n*s", "i*s" };

typedef enum {
  STYLE_ROW_COLUMN,    /* R2C7 */
  STYLE_LETTER_NUMBER, /* B7 */
  STYLE_INDEX,         /* 15 */
  STYLE_PAIR,          /* 2, 7 */
  STYLE_FIGURES,       /* 27 */
  N_STYLES,
} Style;

typedef struct {
  guint side;
  const char *order;
  Style style;
  guint base; /* 0 or 1 */

  /* What follows from the order, worked out once. */
  guint n_before; /* how many numbers come before the cells */
  guint n_others; /* and how many in all are not cells */
  guint sum_at;
  guint count_at; /* past the others if there is no count */
} Convention;

static Convention
make_convention (guint side, const char *order)
{
  return (Convention){ side,
                       order,
                       .n_before = strcspn (order, "*"),
                       .n_others = strlen (order) - 1,
                       .sum_at = strcspn (order, "s"),
                       .count_at = strcspn (order, "n") };
}

typedef enum {
  FIT_NONE,
  FIT_PART,  /* every record is a cage, but some cells are in none */
  FIT_WHOLE, /* every cell is in one */
} Fit;

typedef struct {
  KikuCage cages[81];
  guint n_cages;
  KikuCellSet caged;
  guint total;
  guint n_impossible;
  guint n_convincing; /* of two or more cells that touch, with a possible sum */
  guint first_bad;    /* among the records, or G_MAXUINT */
  guint n_bad;
  guint end;
  Fit fit;
} Reading;

static gboolean
add_cell (const Convention *way, guint row, guint column, KikuCage *cage)
{
  if (row >= way->side || column >= way->side ||
      kiku_cell_set_has (cage->cells, row * way->side + column))
    return FALSE;
  kiku_cell_set_add (&cage->cells, row * way->side + column);
  return TRUE;
}

static gboolean
add_named_cell (const Convention *way, const KikuToken *token, KikuCage *cage)
{
  guint row =
      way->style == STYLE_ROW_COLUMN ? token->row - way->base : kiku_token_get_lettered_row (token);

  return add_cell (way, row, token->column - way->base, cage);
}

static gboolean
add_numbered_cells (const Convention *way, const guint *numbers, guint n, KikuCage *cage)
{
  const guint base = way->base;
  gboolean is_good =
      way->style > STYLE_LETTER_NUMBER ? way->style != STYLE_PAIR || n % 2 == 0 : n == 0;

  for (guint i = 0; is_good && i < n; i += way->style == STYLE_PAIR ? 2 : 1)
    if (way->style == STYLE_PAIR)
      is_good = add_cell (way, numbers[i] - base, numbers[i + 1] - base, cage);
    else if (way->style == STYLE_INDEX)
      is_good =
          add_cell (way, (numbers[i] - base) / way->side, (numbers[i] - base) % way->side, cage);
    else
      is_good = add_cell (way, numbers[i] / 10 - base, numbers[i] % 10 - base, cage);
  return is_good;
}

static gboolean
read_record (const KikuList *list, const KikuRecord *record, const Convention *way, KikuCage *cage)
{
  const guint n_before = way->n_before;
  const guint n_others = way->n_others;
  guint numbers[MAX_NUMBERS];
  guint n = 0;

  *cage = (KikuCage){ 0 };
  for (guint i = 0; i < record->n_tokens; i++) {
    const KikuToken *token = kiku_list_get_token (list, record->first + i);

    if (token->type == KIKU_TOKEN_NUMBER && n == MAX_NUMBERS)
      return FALSE;
    if (token->type == KIKU_TOKEN_NUMBER)
      numbers[n++] = token->value;
    else if (way->style <= STYLE_LETTER_NUMBER &&
             token->type == (way->style == STYLE_ROW_COLUMN ? KIKU_TOKEN_ROW_COLUMN
                                                            : KIKU_TOKEN_LETTER_NUMBER) &&
             !add_named_cell (way, token, cage))
      return FALSE;
  }
  if (n < n_others || !add_numbered_cells (way, numbers + n_before, n - n_others, cage))
    return FALSE;

  cage->sum = numbers[n_before < n_others ? n - 1 : way->sum_at];
  return !kiku_cell_set_is_empty (cage->cells) && cage->sum < 1000 &&
         (way->count_at > n_others || numbers[way->count_at] == kiku_cell_set_count (cage->cells));
}

static gboolean
touches (KikuCellSet cells, guint side)
{
  KIKU_FOREACH_CELL (cell, cells)
    if ((cell % side + 1 < side && kiku_cell_set_has (cells, cell + 1)) ||
        kiku_cell_set_has (cells, cell + side))
      return TRUE;
  return FALSE;
}

static void
read_records (const KikuList *list, guint first, const Convention *way, Reading *self)
{
  const guint n_cells = way->side * way->side;

  self->n_cages = self->total = self->n_impossible = self->n_convincing = self->n_bad = 0;
  self->caged = KIKU_NO_CELLS;
  self->first_bad = G_MAXUINT;
  for (self->end = first;
       self->end < list->records->len && kiku_cell_set_count (self->caged) < n_cells &&
       self->n_bad <= (self->n_cages > 0 ? 2 * MAX_SLIPS + self->n_cages / 2 : 0);
       self->end++) {
    KikuCage *cage = &self->cages[self->n_cages];

    if (!read_record (list, kiku_list_get_record (list, self->end), way, cage) ||
        kiku_cell_set_intersects (self->caged, cage->cells)) {
      self->first_bad = MIN (self->first_bad, self->end);
      self->n_bad++;
      continue;
    }
    self->n_cages++;
    self->caged = kiku_cell_set_union (self->caged, cage->cells);
    self->total += cage->sum;
    self->n_impossible += !kiku_cage_is_possible (cage, way->side);
    self->n_convincing +=
        kiku_cage_is_possible (cage, way->side) && touches (cage->cells, way->side);
  }
}

static Fit
judge (const Reading *self, const KikuList *list, const Convention *way)
{
  guint n_caged = kiku_cell_set_count (self->caged);
  gboolean is_named = way->style <= STYLE_LETTER_NUMBER && self->n_convincing >= 4;
  gboolean is_plain = list->has_clues_beside && way->style == STYLE_PAIR &&
                      self->n_convincing >= 4 && self->n_impossible == 0;

  if (self->n_bad > 0 || self->n_cages == 0 || self->n_impossible > MAX_SLIPS)
    return FIT_NONE;
  if (n_caged == way->side * way->side)
    return self->n_convincing > 0 ? FIT_WHOLE : FIT_NONE;
  if (list->is_guess || n_caged == 16 || n_caged == 36) /* those are all of a smaller grid */
    return FIT_NONE;
  return way->side == 9 && way->n_others == 1 &&
                 (is_named || is_plain || (list->has_sums_first && way->style != STYLE_FIGURES))
             ? FIT_PART
             : FIT_NONE;
}

static guint
score (const Reading *self, guint side)
{
  return self->fit * 100000 + (self->total == kiku_grid_total (side)) * 10000 +
         self->n_convincing * 100 + self->n_cages - self->n_impossible;
}

static gboolean
may_have_style (const KikuList *list, Style style)
{
  if (style <= STYLE_LETTER_NUMBER)
    return list->n_named_cells > 0;
  return style != STYLE_INDEX || !list->has_rows_first;
}

/* From a later start, the same convention can only run on into the next puzzle. */
static gboolean
is_same_way (const Convention *a, const Convention *b)
{
  return a->order == b->order && a->style == b->style && a->base == b->base;
}

/* Returns whether a different reading is just as good. Kiku's own convention wins such a tie. */
static gboolean
find_best (const KikuList *list, guint side, guint first, Reading *best)
{
  const guint n_orders = list->has_sums_first ? 1 : G_N_ELEMENTS (orders);
  const guint n_starts = list->has_sums_first ? 1 : MAX_HEADERS + 1;
  gboolean is_own = FALSE;
  gboolean is_tied = FALSE;
  Convention best_way = { 0 };
  Reading next;

  for (guint i = 0; i < n_starts * n_orders; i++) {
    Convention way = make_convention (side, orders[i % n_orders]);

    for (guint k = 0; k < N_STYLES * 2; k++) {
      way.style = k / 2;
      way.base = k % 2;
      if (!may_have_style (list, way.style))
        continue;
      read_records (list, first + i / n_orders, &way, &next);
      next.fit = judge (&next, list, &way);
      if (score (&next, side) > score (best, side)) {
        *best = next;
        best_way = way;
        is_tied = FALSE;
        is_own = list->has_sums_first && way.style == STYLE_INDEX && way.base == 0;
      } else if (score (&next, side) == score (best, side) && !is_same_way (&way, &best_way)) {
        is_tied |= !kiku_cages_equal (next.cages, next.n_cages, best->cages, best->n_cages);
      }
    }
  }
  return is_tied && !is_own;
}

static gboolean
explain (const KikuList *list, const Reading *best, guint side, guint first, GError **error)
{
  guint index = best->first_bad != G_MAXUINT ? best->first_bad : first;
  guint64 line = index < list->records->len ? kiku_list_get_record (list, index)->line : 0;

  if (best->fit != FIT_NONE)
    kiku_refuse (error, _ ("the cages can be read in more than one way, such as with cells counted "
                           "from 0 or from 1"));
  else if (best->n_cages == 0 || best->first_bad != G_MAXUINT)
    kiku_refuse (error,
                 _ ("expected a sum and the cells of a cage, none of them in an earlier one"));
  else
    kiku_refuse (
        error, _ ("the cages cover %u of %u cells, and their sums add up to %u; expected %u"),
        kiku_cell_set_count (best->caged), side * side, best->total, kiku_grid_total (side));

  if (line > 0)
    kiku_error_add_place (error, line, 0);
  else if (best->first_bad != G_MAXUINT)
    g_prefix_error (error, _ ("at cage %u, "), index + 1);
  return FALSE;
}

gboolean
kiku_read_cage_list (const KikuList *list, guint side, guint *next, GArray *cages, GError **error)
{
  Reading best = { .first_bad = G_MAXUINT };
  gboolean is_tied;

  if (!list->is_called_cages && !list->has_sums_first &&
      (list->records->len < *next + 4 ||
       (list->n_named_cells < 8 && list->tokens->len < MIN (side * side, 8 + side * side / 3))))
    return FALSE;

  is_tied = find_best (list, side, *next, &best);
  if (best.fit != FIT_NONE && !is_tied) {
    g_array_append_vals (cages, best.cages, best.n_cages);
    *next = best.end;
    return TRUE;
  }
  if (list->is_called_cages || list->has_sums_first || best.fit != FIT_NONE ||
      (!list->is_guess && best.n_convincing >= 8 && best.n_convincing >= 2 * best.n_bad &&
       kiku_cell_set_count (best.caged) >= side * side / 3))
    return explain (list, &best, side, *next, error);
  return FALSE;
}
