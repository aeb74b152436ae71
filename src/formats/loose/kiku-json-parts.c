/* Programs nest the same few numbers in many ways, so the nesting is flattened away. Keys are
 * heeded only where they say which number is the sum, the row or the column. */

#include <math.h>

#include "formats/kiku-mentions-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/loose/kiku-json-parts-private.h"
#include "formats/loose/kiku-region-list-private.h"

#define SUM_KEYS "sum total target value. val. result clue amount"
#define ROW_KEYS "row r. y."
#define COLUMN_KEYS "col c. x."
#define AREA_KEYS "cage region group sum"
#define LARGEST_SIDE 36

static gboolean
read_text (json_t *node, guint n_values, guint *values)
{
  g_autofree char *text = json_string_length (node) <= 8UL * n_values
                              ? kiku_fold (g_strdup (json_string_value (node)))
                              : NULL;

  if (text == NULL)
    return FALSE;
  return n_values == 1 ? kiku_read_field (text, strlen (text), values)
                       : kiku_read_fields (text, n_values, values);
}

static json_t *
find_member (json_t *object, const char *stems, gboolean is_nested)
{
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value)
    if ((json_is_array (value) || json_is_object (value)) == is_nested &&
        (stems == NULL || kiku_has_word (key, stems)))
      return value;
  return NULL;
}

/* The digit of a cell that is an object, which is none if a flag says that it is the player's. */
static json_t *
find_digit (json_t *cell)
{
  if (json_is_false (
          find_member (cell, "given fixed locked readonly original initial clue", FALSE)) ||
      json_is_true (find_member (cell, "editable", FALSE)))
    return json_null ();
  return find_member (cell, "value. val. v. digit. number. num.", FALSE);
}

/* A cell that has a place or an area of its own is no cell of a table. */
static json_t *
find_given (json_t *cell)
{
  if (find_member (cell, "row col x. y. r. c. ind " AREA_KEYS, FALSE) != NULL ||
      find_member (cell, "cell coord cage", TRUE) != NULL)
    return NULL;
  return find_digit (cell);
}

static gboolean
read_value (json_t *node, guint *value)
{
  double number;

  node = json_is_object (node) ? find_given (node) : node;
  number = json_number_value (node);
  if (json_is_string (node))
    return read_text (node, 1, value);
  *value = number > 0 && number < 1000 ? (guint) number : 0;
  return json_is_null (node) || (json_is_number (node) && (number == *value || number == -1));
}

static gboolean
read_line (json_t *node, guint n_values, guint *values)
{
  if (json_is_string (node))
    return read_text (node, n_values, values);
  if (json_array_size (node) != n_values)
    return FALSE;
  for (guint i = 0; i < n_values; i++)
    if (!read_value (json_array_get (node, i), &values[i]))
      return FALSE;
  return TRUE;
}

gboolean
kiku_json_read_square (json_t *node, guint side, guint *values)
{
  if (json_array_size (node) != side)
    return read_line (node, side * side, values);
  for (gsize row = 0; row < side; row++)
    if (!read_line (json_array_get (node, row), side, values + row * side))
      return FALSE;
  return TRUE;
}

guint
kiku_json_guess_side (json_t *node)
{
  gsize length = json_is_string (node) ? json_string_length (node) : json_array_size (node);
  json_t *first = json_array_get (node, 0);
  gsize side = json_array_size (first) == length || json_string_length (first) == length
                   ? length
                   : (gsize) sqrt ((double) length);

  return side >= 4 && side <= LARGEST_SIDE && (side == length || side * side == length) ? side : 0;
}

static void
flatten (json_t *node, KikuList *list)
{
  json_t *row = find_member (node, ROW_KEYS, FALSE);
  json_t *column = find_member (node, COLUMN_KEYS, FALSE);
  json_t *index = find_member (node, "index. idx. position. pos.", FALSE);
  guint digit;
  double number = json_number_value (node);
  const char *key;
  json_t *value;

  if (json_is_number (node)) {
    kiku_list_add (
        list,
        (KikuToken){ KIKU_TOKEN_NUMBER, number >= 0 && number < 1000 && number == floor (number)
                                            ? (guint) number
                                            : 1000 },
        0);
  } else if (json_is_string (node)) {
    g_autofree char *text = kiku_fold (g_strdup (json_string_value (node)));

    kiku_list_add_text (list, text, strlen (text), 0);
  } else if ((row != NULL && column != NULL) || (index != NULL && find_digit (node) != NULL)) {
    list->has_rows_first |= row != NULL && column != NULL;
    list->has_digits |= read_value (find_digit (node), &digit) && digit != 0;
    flatten (list->has_rows_first ? row : index, list);
    flatten (list->has_rows_first ? column : NULL, list);
  } else {
    for (gsize i = 0; i < json_array_size (node); i++)
      flatten (json_array_get (node, i), list);
    json_object_foreach (node, key, value)
      flatten (value, list);
  }
}

/* Returns whether keys told its sum from its cells. */
static gboolean
add_record (const char *key, json_t *node, KikuList *list)
{
  json_t *sum = find_member (node, SUM_KEYS, FALSE);
  json_t *cells = find_member (node, "cell coord pos square ind member field location", TRUE);
  json_t *sign = find_member (node, "op. operat", FALSE);
  guint digit;

  if (cells == NULL)
    cells = find_member (node, "cells. coords.", FALSE);
  if (cells == NULL)
    cells = find_member (node, NULL, TRUE);

  kiku_list_end_record (list);
  if (sum == NULL || cells == NULL) {
    if (key != NULL)
      kiku_list_add_text (list, key, strlen (key), 0);
    flatten (node, list);
    if (find_member (node, ROW_KEYS, FALSE) != NULL &&
        find_member (node, AREA_KEYS, FALSE) == NULL && read_value (find_digit (node), &digit))
      kiku_list_add (list, (KikuToken){ KIKU_TOKEN_NUMBER, digit }, 0);
    return FALSE;
  }

  /* A product is no sum, and spoils its record. */
  if (json_is_string (sign) && (strpbrk (json_string_value (sign), "-*/") != NULL ||
                                kiku_has_word (json_string_value (sign), "x. sub mul div")))
    kiku_list_add (list, (KikuToken){ KIKU_TOKEN_NUMBER, 1000 }, 0);
  flatten (sum, list);
  flatten (cells, list);
  return TRUE;
}

KikuList *
kiku_json_make_list (json_t *node)
{
  KikuList *list = kiku_list_new ();
  const char *text = json_is_string (node) ? json_string_value (node) : "";
  gsize n_keyed = 0;
  const char *key;
  json_t *value;

  for (gsize i = 0; i < json_array_size (node); i++)
    n_keyed += add_record (NULL, json_array_get (node, i), list);
  json_object_foreach (node, key, value)
    n_keyed += add_record (key, value, list);
  for (gsize length; *text != '\0'; text += length + (text[length] != '\0')) {
    length = strcspn (text, ";|\n");
    kiku_list_end_record (list);
    kiku_list_add_text (list, text, length, 0);
  }

  /* A puzzle has a "value" and a nested grid too, but more numbers than a cage. */
  list->has_sums_first =
      n_keyed > 0 && 2 * n_keyed > list->records->len && list->tokens->len < 20 * n_keyed;
  return list;
}

KikuList *
kiku_list_zip (const KikuList *sums, const KikuList *cells)
{
  KikuList *list;

  if (sums->tokens->len != cells->records->len || cells->tokens->len <= cells->records->len)
    return NULL;

  list = kiku_list_new ();
  list->has_rows_first = cells->has_rows_first;
  for (guint i = 0; i < cells->records->len; i++) {
    kiku_list_end_record (list);
    kiku_list_add (list, *kiku_list_get_token (sums, i), 0);
    kiku_list_add_record (list, cells, i);
  }
  return list;
}

gboolean
kiku_json_read_groups (json_t *node, guint side, guint *values)
{
  g_autoptr (KikuList) list = json_array_size (node) == side ? kiku_json_make_list (node) : NULL;

  return list != NULL && kiku_read_region_list (list, side, values);
}
