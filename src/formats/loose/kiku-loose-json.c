/* An object is one puzzle together with the objects nested in it, unless several of those have a
 * board each. Whatever it does not use is searched for more puzzles, which inherit its rules. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-aside-private.h"
#include "formats/kiku-board-text-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-results-private.h"
#include "formats/kiku-scan-private.h"
#include "formats/loose/kiku-json-parts-private.h"
#include "formats/loose/kiku-loose-private.h"
#include "formats/loose/kiku-parts-private.h"

#define SOLUTION_KEYS "solution solved answer"
#define REGION_KEYS "region jigsaw group box block area zone piece"
#define HISTORY_KEYS "histor move undo redo step"
#define NOTE_KEYS "notes candidates pencil marks"

/* A list that is longer, or that comes after so many others, is no Killer's. */
#define MAX_RECORDS 90
#define MAX_LISTS 16

typedef struct {
  const char *key;
  json_t *node;
  gboolean is_used;
  const KikuList *list;
} Member;

typedef struct {
  GArray *members;
  KikuAside aside;
  const char *title;
  const char *author;
} Group;

typedef struct {
  GArray *results;
  guint64 line;
} Search;

static void search_node (Search *search, json_t *node, const KikuAside *aside);

static KikuRole
find_role (const char *key)
{
  if (kiku_has_word (key, SOLUTION_KEYS) && !kiku_has_word (key, "unsolved user player puzzles."))
    return KIKU_ROLE_SOLUTION;
  if (kiku_has_word (key, "given clue initial original start prefill preset"))
    return KIKU_ROLE_GIVENS;
  if (kiku_has_word (key, "user player entries progress current guess"))
    return KIKU_ROLE_ENTRIES;
  return kiku_has_word (key, "cage sum total") ? KIKU_ROLE_CAGES : KIKU_ROLE_UNKNOWN;
}

/* Any string of 16 or 36 characters could be a small table, so it must be a telling one. */
static gboolean
read_table (const char *key, json_t *node, guint side, KikuTable *table)
{
  table->side = side;
  if (!(json_array_size (node) == side && kiku_has_word (key, REGION_KEYS) &&
        kiku_json_read_groups (node, side, table->values)) &&
      !kiku_json_read_square (node, side, table->values))
    return FALSE;
  kiku_table_classify (table);
  if (!json_is_string (node))
    return TRUE;
  return table->type != KIKU_TABLE_OTHER &&
         (side == 9 || kiku_table_count (table, 0) + 2 < side * side);
}

gboolean
kiku_loose_is_board (const char *key, json_t *value)
{
  static const guint sides[] = { 9, 6, 4 };
  KikuTable table;

  if (!json_is_array (value) && json_string_length (value) < 16)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (sides) && find_role (key) != KIKU_ROLE_SOLUTION; i++)
    if (read_table (key, value, sides[i], &table))
      return sides[i] == 9 || table.type != KIKU_TABLE_OTHER;
  return FALSE;
}

gboolean
kiku_loose_has_puzzle (json_t *object)
{
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value)
    if (kiku_loose_is_board (key, value) || (json_is_array (value) && g_str_equal (key, "cages")) ||
        kiku_loose_has_puzzle (value))
      return TRUE;
  return FALSE;
}

static gboolean
is_collection (json_t *object)
{
  guint count = 0;
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value)
    count += json_is_object (value) && find_role (key) == KIKU_ROLE_UNKNOWN &&
             kiku_loose_has_puzzle (value);
  return count > 1;
}

/* Objects of cages or of sums are lists, and are kept whole. */
static void
gather (Group *group, json_t *object)
{
  gboolean keeps_apart = is_collection (object);
  const char *key;
  json_t *value;

  json_object_foreach (object, key, value) {
    Member member = { key, value };

    if (json_is_string (value) && group->title == NULL &&
        (g_str_equal (key, "title") || g_str_equal (key, "name")))
      group->title = json_string_value (value);
    if (json_is_string (value) && g_str_equal (key, "author"))
      group->author = json_string_value (value);

    if (!kiku_loose_is_board (key, value) && kiku_aside_take_member (&group->aside, key, value))
      continue;
    if (!json_is_object (value) || (keeps_apart && kiku_loose_has_puzzle (value)) ||
        (kiku_has_word (key, "cages sums totals areas groups") && !kiku_loose_has_puzzle (value)))
      g_array_append_val (group->members, member);
    else if (find_role (key) != KIKU_ROLE_SOLUTION && !kiku_has_word (key, "symmetr"))
      gather (group, value);
  }
}

static void
add_list (KikuParts *parts, Member *member)
{
  gboolean is_called_cages = kiku_has_word (member->key, "cages.");
  gsize length = json_array_size (member->node) + json_object_size (member->node);
  KikuList *list;

  member->list = NULL;
  if (json_is_string (member->node) ? find_role (member->key) != KIKU_ROLE_CAGES : length == 0)
    return;
  if (!is_called_cages && (length > MAX_RECORDS || parts->lists->len >= MAX_LISTS ||
                           kiku_has_word (member->key, HISTORY_KEYS " solution. solved.")))
    return;

  member->list = list = kiku_json_make_list (member->node);
  list->is_called_cages = is_called_cages;
  list->is_called_givens = find_role (member->key) == KIKU_ROLE_GIVENS;
  list->has_sums_first &= is_called_cages || list->records->len >= 4;
  g_ptr_array_add (parts->lists, list);
}

/* The sums may be a list of their own beside that of the cells. */
static void
add_zipped_lists (KikuParts *parts)
{
  for (guint i = 0, n = MIN (parts->lists->len, MAX_LISTS); i < n * n; i++) {
    KikuList *list = kiku_list_zip (parts->lists->pdata[i / n], parts->lists->pdata[i % n]);

    if (list != NULL)
      g_ptr_array_add (parts->lists, list);
  }
}

static void
take_apart (Group *group, KikuParts *parts)
{
  for (guint i = 0; i < group->members->len; i++) {
    Member *member = &g_array_index (group->members, Member, i);
    KikuPart part = { .source = member,
                      .is_nested = json_is_array (json_array_get (member->node, 0)) };

    if (read_table (member->key, member->node, parts->side, &part.table) &&
        !kiku_has_word (member->key, NOTE_KEYS)) {
      part.role = find_role (member->key);
      g_array_append_val (parts->tables, part);
    } else {
      add_list (parts, member);
    }
  }
  add_zipped_lists (parts);
}

static void
mark_used (Group *group, const KikuParts *parts)
{
  gboolean is_zipped = parts->used_list != NULL;

  for (guint i = 0; i < parts->tables->len; i++) {
    const KikuPart *part = &g_array_index (parts->tables, KikuPart, i);

    ((Member *) part->source)->is_used = part->table.type != KIKU_TABLE_OTHER || parts->has_areas;
  }
  for (guint i = 0; i < group->members->len; i++) {
    Member *member = &g_array_index (group->members, Member, i);

    is_zipped &= member->list != parts->used_list;
    member->is_used |= member->list != NULL && member->list == parts->clue_list;
  }
  for (guint i = 0; parts->used_list != NULL && i < group->members->len; i++) {
    Member *member = &g_array_index (group->members, Member, i);

    member->is_used |= member->list == parts->used_list ||
                       (is_zipped && member->list != NULL &&
                        member->list->records->len == parts->used_list->records->len);
  }
}

/* Rows of cells, each a list of digits. */
static gboolean
read_notes (json_t *rows, KikuDocument *document)
{
  const KikuShape *shape = kiku_puzzle_peek_shape (kiku_document_get_puzzle (document));
  guint side = kiku_shape_get_size (shape);

  for (guint cell = 0; cell < side * side; cell++) {
    json_t *digits = json_array_get (json_array_get (rows, cell / side), cell % side);
    g_autoptr (KikuList) list = kiku_json_make_list (digits);
    KikuDigitSet notes = 0;

    for (guint i = 0; i < list->tokens->len; i++) {
      guint digit = kiku_list_get_token (list, i)->value;

      notes |= digit >= 1 && digit <= side ? kiku_digit_set_of (digit) : 0;
    }
    if (!json_is_array (digits))
      return FALSE;
    if (notes != 0)
      kiku_document_set_notes (document, cell, notes);
  }
  return TRUE;
}

static void
add_result (Search *search, const Group *group, KikuDocument *document, GError *error)
{
  document = kiku_aside_apply (&group->aside, document, &error);
  if (document != NULL) {
    kiku_document_set_title (document, group->title);
    kiku_document_set_author (document, group->author);
  }
  kiku_error_add_place (&error, search->line, 0);
  kiku_results_add (search->results, document, error, search->line);
}

/* The puzzles that the group's own members make. @error is for the largest side that failed. */
static GPtrArray *
assemble (Group *group, GError **error)
{
  static const guint sides[] = { 9, 6, 4 };
  g_autoptr (GError) first = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++) {
    g_auto (KikuParts) parts = { 0 };
    g_autoptr (GError) failure = NULL;

    kiku_parts_init (&parts, sides[i]);
    take_apart (group, &parts);
    if (kiku_parts_assemble (&parts, &failure) && parts.documents->len > 0 &&
        (first == NULL || parts.has_areas)) {
      mark_used (group, &parts);
      return g_steal_pointer (&parts.documents);
    }
    if (first == NULL && (sides[i] == 9 || parts.has_areas))
      first = g_steal_pointer (&failure);
    if (first != NULL && parts.tables->len > 0)
      break;
  }
  if (first != NULL)
    g_propagate_error (error, g_steal_pointer (&first));
  return NULL;
}

/* A board of several grids, or of a size that Kiku lacks. */
static gboolean
search_large_board (Search *search, const Group *group, json_t *node)
{
  guint side = kiku_json_guess_side (node);
  g_autofree guint *values =
      side > 0 && side != 4 && side != 6 && side != 9 ? g_new0 (guint, (gsize) side * side) : NULL;
  g_autoptr (GString) text = g_string_new (json_string_value (node));
  GError *error = NULL;
  KikuBareBoard board;

  if (values != NULL && kiku_json_read_square (node, side, values)) {
    g_string_truncate (text, 0);
    for (guint cell = 0; cell < side * side; cell++)
      g_string_append_c (text, values[cell] <= 9 ? '0' + values[cell] : 'A');
  }

  if (text->len > 81 && kiku_bare_board_from_string (&board, text->str, NULL))
    add_result (search, group, kiku_document_new_from_parts (board.shape, board.digits, NULL),
                NULL);
  else if (values != NULL && text->len == (gsize) side * side && strchr (text->str, '0') != NULL &&
           (json_array_size (node) == side || side == 16 || side == 25) &&
           !kiku_refuse_size (&error, side))
    add_result (search, group, NULL, error);
  else
    return FALSE;
  return TRUE;
}

static void
search_group (Search *search, Group *group)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) documents = assemble (group, &error);
  g_autoptr (GArray) nested = kiku_results_new ();
  Search below = { documents != NULL ? nested : search->results, search->line };

  if (error != NULL) {
    add_result (search, group, NULL, error);
    return;
  }

  for (guint i = 0; i < group->members->len; i++) {
    const Member *member = &g_array_index (group->members, Member, i);
    guint n_before = below.results->len;

    if (member->is_used || find_role (member->key) == KIKU_ROLE_SOLUTION ||
        (documents != NULL && kiku_has_word (member->key, NOTE_KEYS) &&
         read_notes (member->node, documents->pdata[0])))
      continue;
    if (documents != NULL && kiku_has_word (member->key, HISTORY_KEYS))
      continue;
    if (documents != NULL || !search_large_board (search, group, member->node))
      search_node (&below, member->node, &group->aside);
    if (documents != NULL && below.results->len == n_before)
      kiku_aside_leave_out (&group->aside, member->key, member->node);
  }

  for (guint i = 0; documents != NULL && i < documents->len; i++)
    add_result (search, group, kiku_document_ref (documents->pdata[i]), NULL);
  g_array_append_vals (search->results, nested->data, nested->len);
  g_array_set_clear_func (nested, NULL);
}

static void
search_members (Search *search,
                json_t *object,
                json_t *const *items,
                gsize n_items,
                const KikuAside *aside)
{
  g_autoptr (GArray) members = g_array_new (FALSE, FALSE, sizeof (Member));
  Group group = { members, *aside };

  if (object != NULL)
    gather (&group, object);
  for (gsize i = 0; i < n_items; i++)
    g_array_append_vals (members, &(Member){ "", items[i] }, 1);
  if (members->len > 0)
    search_group (search, &group);
}

/* An array's boards are taken together, so that a solution is known by the puzzle beside it. */
static void
search_node (Search *search, json_t *node, const KikuAside *aside)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new ();

  if (json_is_object (node))
    search_members (search, node, NULL, 0, aside);
  for (gsize i = 0; i < json_array_size (node); i++) {
    json_t *item = json_array_get (node, i);

    if (json_is_object (item))
      search_members (search, item, NULL, 0, aside);
    else if (json_string_length (item) >= 16 || kiku_loose_is_board ("", item))
      g_ptr_array_add (boards, item);
    else if (json_array_size (item) > 0)
      search_members (search, NULL, &item, 1, aside);
  }
  search_members (search, NULL, (json_t *const *) boards->pdata, boards->len, aside);
}

gboolean
kiku_loose_read_json (json_t *node, guint64 line, GArray *results)
{
  json_auto_t *root = json_is_object (node) ? json_incref (node) : json_pack ("{sO}", "", node);
  guint n_before = results->len;

  search_node (&(Search){ results, line }, root, &(KikuAside){ 0 });

  /* The object may itself be a list, with a key for each clue or cage. */
  if (results->len == n_before && json_is_object (node))
    search_members (&(Search){ results, line }, NULL, &node, 1, &(KikuAside){ 0 });
  return results->len > n_before;
}
