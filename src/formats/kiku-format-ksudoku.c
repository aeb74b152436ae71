/* KSudoku's saved game. Every index runs down the columns of the canvas, not along its rows, and
 * the digits are the letters from b on. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-board-text-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/kiku-xml-private.h"

enum {
  OPERATOR_NONE = 0,
  OPERATOR_ADD = 4
};

typedef struct {
  const KikuShape *shape; /* NULL before the graph */
  GArray *cages;
  guint sum; /* of the cage that is open */
  guint size;
  guint8 givens[KIKU_MAX_CELLS];
  gboolean has_values;
  KikuDocument *document; /* NULL before the end of the puzzle */
  guint64 line;
} Game;

static guint
cell_for_index (const Game *self, gsize index)
{
  gsize size = kiku_shape_get_size (self->shape);

  if (index >= size * size)
    return KIKU_NO_CELL;
  return kiku_shape_get_cell_at (self->shape, (int) (index % size), (int) (index / size));
}

static gboolean
find_cell (const Game *self, guint index, guint *cell, GError **error)
{
  *cell = cell_for_index (self, index);
  return *cell != KIKU_NO_CELL ||
         kiku_refuse (error, _ ("the index %u is not on the board"), index);
}

static gboolean
refuse_misplaced (const char *name, GError **error)
{
  return kiku_refuse (error, _ ("a part of the game is missing or out of place at “%s”"), name);
}

static gboolean
open_graph (Game *self, const KikuXmlTag *tag, GError **error)
{
  static const char *const types[] = { "sudoku", "Plain", "KillerSudoku", "Samurai", NULL };
  const char *type = kiku_xml_get (tag, "specific-type");
  guint order;

  if (type == NULL)
    type = kiku_xml_get (tag, "type");
  if (type == NULL || self->shape != NULL)
    return refuse_misplaced (tag->name, error);
  if (!g_strv_contains (types, type))
    return kiku_refuse_rule (error, type);
  if (!kiku_xml_get_number (tag, "order", 99, &order, error))
    return FALSE;

  self->line = tag->line;
  self->shape =
      g_str_equal (type, "Samurai") ? kiku_shape_get_samurai () : kiku_shape_get_classic ();
  return order == 9 || kiku_refuse_size (error, order);
}

static gboolean
open_cage (Game *self, const KikuXmlTag *tag, GError **error)
{
  guint operation;

  if (!kiku_xml_get_number (tag, "value", G_MAXINT, &self->sum, error) ||
      !kiku_xml_get_number (tag, "size", KIKU_MAX_CELLS, &self->size, error) ||
      !kiku_xml_get_number (tag, "operator", 9, &operation, error))
    return FALSE;
  return operation == OPERATOR_ADD || (operation == OPERATOR_NONE && self->size == 1) ||
         kiku_refuse_rule (error, "Mathdoku");
}

static gboolean
close_cage (Game *self, const char *text, GError **error)
{
  KikuCage cage = { 0 };
  guint index;
  guint cell;

  while (text += strspn (text, " \t\n"), kiku_scan_number (&text, &index))
    if (!find_cell (self, index, &cell, error) ||
        !kiku_cage_read_cell (&cage, self->shape, cell, error))
      return FALSE;
  if (*text != '\0' || kiku_cell_set_count (cage.cells) != self->size)
    return kiku_refuse (error, _ ("the cells of cage %u do not match its size"),
                        self->cages->len + 1);
  return kiku_cages_append (self->cages, self->sum, cage.cells, error);
}

static gboolean
close_values (Game *self, const char *text, GError **error)
{
  gsize size = kiku_shape_get_size (self->shape);
  gsize index = 0;

  for (const char *p = text; *(p += strspn (p, " \t\n")) != '\0'; p++, index++) {
    guint cell = cell_for_index (self, index);

    if (index < size * size && strchr (cell != KIKU_NO_CELL ? "_bcdefghij" : "._", *p) == NULL)
      return kiku_refuse (error, _ ("character %lu of the values does not fit its place"),
                          (gulong) index + 1);
    if (cell != KIKU_NO_CELL)
      self->givens[cell] = *p != '_' ? *p - 'a' : 0;
  }
  self->has_values = TRUE;
  return index == size * size ||
         kiku_refuse (error, _ ("the values have a length of %lu; expected %lu"), (gulong) index,
                      (gulong) (size * size));
}

/* An event says all that its cell holds from then on: a digit, or notes. */
static gboolean
play_event (Game *self, const KikuXmlTag *tag, GError **error)
{
  const char *markers = kiku_xml_get (tag, "markers");
  KikuDigitSet notes = 0;
  guint digit = 0;
  guint index;
  guint cell;

  if (!kiku_xml_get_number (tag, "index", KIKU_CANVAS_CELLS, &index, error) ||
      !find_cell (self, index, &cell, error) ||
      (markers == NULL && !kiku_xml_get_number (tag, "value", 9, &digit, error)))
    return FALSE;
  if (markers != NULL && (strspn (markers, "01") != 9 || markers[9] != '\0'))
    return kiku_refuse (error, _ ("expected nine markers, each 0 or 1"));

  for (guint i = 0; markers != NULL && i < 9; i++)
    notes |= markers[i] == '1' ? kiku_digit_set_of (i + 1) : 0;
  kiku_document_set_entry (self->document, cell, digit);
  kiku_document_set_notes (self->document, cell, notes);
  return TRUE;
}

static gboolean
on_open (const KikuXmlTag *tag, gpointer data, GError **error)
{
  Game *self = data;
  gboolean is_in_puzzle = self->shape != NULL && self->document == NULL;

  if (g_str_equal (tag->name, "graph"))
    return open_graph (self, tag, error);
  if (g_str_equal (tag->name, "cage"))
    return is_in_puzzle ? open_cage (self, tag, error) : refuse_misplaced (tag->name, error);
  if (g_str_equal (tag->name, "values"))
    return (is_in_puzzle && !self->has_values) || refuse_misplaced (tag->name, error);
  if (g_str_equal (tag->name, "simple-event"))
    return self->document != NULL ? play_event (self, tag, error)
                                  : refuse_misplaced (tag->name, error);
  return TRUE;
}

static gboolean
on_close (const char *name, const char *text, gpointer data, GError **error)
{
  Game *self = data;

  if (g_str_equal (name, "cage"))
    return close_cage (self, text, error);
  if (g_str_equal (name, "values"))
    return close_values (self, text, error);
  if (!g_str_equal (name, "puzzle"))
    return TRUE;
  if (!self->has_values || self->document != NULL)
    return refuse_misplaced (name, error);

  self->document = kiku_document_new_from_parts (self->shape, self->givens, self->cages);
  return TRUE;
}

static gboolean
read_text (const char *text, GArray *results, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (KikuCage));
  Game game = { .cages = cages };
  gboolean is_good = kiku_xml_parse (text, &(KikuXmlHandlers){ on_open, on_close }, &game, error);

  if (is_good)
    kiku_results_add_document (results, g_steal_pointer (&game.document), game.line);
  g_clear_pointer (&game.document, kiku_document_unref);
  return is_good;
}

static gboolean
claims_text (const char *start)
{
  return kiku_xml_has_root (start, "ksudoku");
}

const KikuFormat kiku_format_ksudoku = {
  .claims_text = claims_text,
  .read_text = read_text,
};
