/* The JSON of f-puzzles. Any key that is not known to be harmless may be a rule, and is refused. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-fpuzzles-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/kiku-sheet-private.h"

static const char *const known_keys[] = {
  "size",
  "title",
  "grid",
  "killercage",
  "author",
  "ruleset",
  "solution",
  "disabledlogic",
  "truecandidatesoptions",
  "highlightConflicts",
  NULL,
};

static gboolean
is_empty (JsonNode *node)
{
  if (node == NULL)
    return TRUE;
  if (JSON_NODE_HOLDS_ARRAY (node))
    return json_array_get_length (json_node_get_array (node)) == 0;
  if (JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_size (json_node_get_object (node)) == 0;
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return json_node_get_string (node)[0] == '\0';
  return !json_node_get_boolean (node);
}

static gboolean
check_rules (JsonObject *object, GError **error)
{
  g_autoptr (GList) keys = json_object_get_members (object);
  gint64 size;

  if (!kiku_json_get_int (kiku_json_get_member (object, "size"), &size, error))
    return kiku_error_add_key (error, "size");
  if (size != 9)
    return kiku_refuse_size (error, size);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!g_strv_contains (known_keys, key->data) &&
        !is_empty (kiku_json_get_member (object, key->data)))
      return kiku_refuse_rule (error, key->data);
  return TRUE;
}

static gboolean
read_cell (JsonNode *node, guint cell, KikuSheet *sheet, GError **error)
{
  JsonObject *object = kiku_json_get_object (node, error);
  gboolean is_given = FALSE;
  guint8 digit = 0;

  if (object == NULL)
    return FALSE;
  if (json_object_has_member (object, "region"))
    return kiku_refuse_rule (error, "region");
  if (!is_empty (kiku_json_get_member (object, "givenPencilMarks")))
    return kiku_refuse_rule (error, "givenPencilMarks");
  if (!kiku_json_read_digit (object, "value", &digit, error) ||
      !kiku_json_read_flag (object, "given", &is_given, error) ||
      !kiku_json_read_digit_set (object, "centerPencilMarks", &sheet->notes[cell], error) ||
      !kiku_json_read_digit_set (object, "cornerPencilMarks", &sheet->notes[cell], error))
    return FALSE;

  kiku_sheet_write (sheet, cell, digit, is_given);
  return TRUE;
}

static JsonArray *
get_nine (JsonNode *node, GError **error)
{
  JsonArray *list = kiku_json_get_array (node, NULL);

  if (list != NULL && json_array_get_length (list) == 9)
    return list;
  kiku_refuse (error, _ ("expected nine rows of nine cells"));
  return NULL;
}

static gboolean
read_grid (JsonObject *object, KikuSheet *sheet, GError **error)
{
  JsonArray *rows = get_nine (kiku_json_get_member (object, "grid"), error);

  for (guint cell = 0; cell < 81; cell++) {
    JsonArray *row =
        rows != NULL ? get_nine (json_array_get_element (rows, cell / 9), error) : NULL;

    if (row == NULL)
      return kiku_error_add_key (error, "grid");
    if (!read_cell (json_array_get_element (row, cell % 9), cell, sheet, error)) {
      g_prefix_error (error, _ ("at row %u, column %u, "), cell / 9 + 1, cell % 9 + 1);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_cage_cell (JsonNode *node, KikuCage *cage, GError **error)
{
  const char *text = kiku_json_get_string (node, NULL);
  g_autofree char *name = kiku_fold (g_ascii_strup (text != NULL ? text : "", -1));

  if (strlen (name) != 4 || name[0] != 'R' || name[2] != 'C' || name[1] < '1' || name[1] > '9' ||
      name[3] < '1' || name[3] > '9')
    return kiku_refuse (error, _ ("expected the name of a cell, from R1C1 to R9C9"));
  return kiku_cage_read_cell (cage, kiku_shape_get_classic (), (name[1] - '1') * 9 + name[3] - '1',
                              error);
}

/* Setters write anything in a cage's corner, so the sum is usually a string. */
static gboolean
read_sum (JsonNode *node, gint64 *sum)
{
  const char *text = kiku_json_get_string (node, NULL);
  g_autofree char *folded = text != NULL ? kiku_fold (g_strdup (text)) : NULL;
  guint number;

  if (!kiku_parse_number (folded, &number))
    return kiku_json_get_int (node, sum, NULL);
  *sum = number;
  return TRUE;
}

static gboolean
read_cage (JsonNode *node, GArray *cages, GError **error)
{
  JsonObject *object = kiku_json_get_object (node, error);
  JsonArray *cells =
      object != NULL ? kiku_json_get_array (kiku_json_get_member (object, "cells"), error) : NULL;
  KikuCage cage = { 0 };
  gint64 sum;

  if (cells == NULL)
    return FALSE;
  if (!read_sum (kiku_json_get_member (object, "value"), &sum))
    return kiku_refuse_rule (error, "sumless");

  for (guint i = 0; i < json_array_get_length (cells); i++)
    if (!read_cage_cell (json_array_get_element (cells, i), &cage, error))
      return FALSE;
  return kiku_cages_append (cages, sum, cage.cells, error);
}

static gboolean
read_cages (JsonObject *object, GArray *cages, GError **error)
{
  JsonNode *node = kiku_json_get_member (object, "killercage");
  JsonArray *list = node != NULL ? kiku_json_get_array (node, error) : NULL;

  if (node != NULL && list == NULL)
    return kiku_error_add_key (error, "killercage");
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    if (!read_cage (json_array_get_element (list, i), cages, error)) {
      g_prefix_error (error, _ ("at cage %u, "), i + 1);
      return FALSE;
    }
  return TRUE;
}

/* Setters often publish a puzzle with the solution still typed into it. */
static gboolean
gives_away_solution (JsonObject *object, const KikuSheet *sheet)
{
  for (guint cell = 0; cell < 81; cell++)
    if (sheet->givens[cell] == 0 && sheet->entries[cell] == 0)
      return FALSE;
  return json_object_has_member (object, "solution") || json_object_has_member (object, "author");
}

KikuDocument *
kiku_fpuzzles_read (JsonObject *object, GError **error)
{
  g_autoptr (GArray) cages = g_array_new (FALSE, FALSE, sizeof (KikuCage));
  KikuSheet sheet = { 0 };
  KikuDocument *document;

  if (!check_rules (object, error) || !read_grid (object, &sheet, error) ||
      !read_cages (object, cages, error))
    return NULL;

  if (gives_away_solution (object, &sheet))
    memset (sheet.entries, 0, sizeof sheet.entries);
  document = kiku_sheet_make_document (&sheet, cages);
  kiku_document_set_title (document,
                           kiku_json_get_string (kiku_json_get_member (object, "title"), NULL));
  return document;
}

static gboolean
claims_object (JsonObject *object)
{
  return json_object_has_member (object, "size") && json_object_has_member (object, "grid");
}

const KikuFormat kiku_format_fpuzzles = {
  .claims_object = claims_object,
  .read_object = kiku_fpuzzles_read,
};
