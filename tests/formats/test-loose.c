/* Files in nobody's format. Each is a seeded puzzle written out in one of the ways that people do,
 * so the right reading is known. */

#include "formats/reading.h"

#define ROWS(before, after)                                                                        \
  before "100450009" after before "056009100" after before "780020406" after before                \
         "204060090" after before "000000000" after before "090204007" after before                \
         "305008910" after before "078900300" after before "900340078" after
#define GRID ROWS ("", "\n")
#define REGIONS "111122223111122233144552233444555633444556633477556666777888669777888999788899999"
#define QUOTED "\"" CLASSIC "\""

static KikuPuzzle *
seeded_killer (guint seed, KikuGridLayout layout, double given_share)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint8 solution[KIKU_MAX_CELLS];
  g_autoptr (KikuShape) shape = random_filled_shape (random, &(Mix){ .layout = layout }, solution);

  return random_puzzle_on (random, shape, solution, given_share, 1);
}

/* Whatever order the cages are in. */
static void
assert_same_puzzle (const KikuPuzzle *read, const KikuPuzzle *puzzle, const char *text)
{
  gboolean is_same = kiku_puzzle_peek_shape (read) == kiku_puzzle_peek_shape (puzzle) &&
                     kiku_puzzle_get_n_cages (read) == kiku_puzzle_get_n_cages (puzzle);

  for (guint cell = 0; is_same && cell < kiku_puzzle_get_n_cells (puzzle); cell++)
    is_same = kiku_puzzle_get_given (read, cell) == kiku_puzzle_get_given (puzzle, cell) &&
              kiku_cage_equal (kiku_puzzle_get_cage (read, kiku_puzzle_find_cage (read, cell)),
                               kiku_puzzle_get_cage (puzzle, kiku_puzzle_find_cage (puzzle, cell)));
  if (!is_same)
    g_error ("Misread:\n%s", text);
}

/* Capitals in the patterns stand for numbers, and @ for a letter. ` is a double quote. */
typedef struct {
  const char *before; /* G is the givens, M a map of numbers, L one of letters, T a table of sums,
                       * E an empty one */
  const char *cage;   /* S is the sum, N the size, K the cage's number, and * the cells */
  const char *cell;   /* R and C count from 1, Y and X from 0, and so do J and I as indexes */
  const char *between_cells;
  const char *between_cages;
  const char *after;
} Form;

static void
append_cell (GString *text, const char *pattern, guint cell, guint side)
{
  static const char names[] = "RCYXJI";
  const guint numbers[] = { cell / side + 1, cell % side + 1, cell / side,
                            cell % side,     cell + 1,        cell };

  for (const char *p = pattern; *p != '\0'; p++)
    if (strchr (names, *p) != NULL)
      g_string_append_printf (text, "%u", numbers[strchr (names, *p) - names]);
    else
      g_string_append_c (text, (char) (*p == '@' ? 'A' + cell / side : (guint) *p));
}

static char
letter_for (guint index)
{
  return (char) (index < 26 ? 'a' + index : 'A' + index - 26);
}

static void
append_cage (GString *text, const Form *form, const KikuPuzzle *puzzle, guint index)
{
  const KikuCage *cage = kiku_puzzle_get_cage (puzzle, index);

  for (const char *p = form->cage; *p != '\0'; p++) {
    if (strchr ("SNK", *p) != NULL)
      g_string_append_printf (text, "%u",
                              *p == 'S'   ? cage->sum
                              : *p == 'N' ? kiku_cage_get_size (cage)
                                          : index + 1);
    else if (*p != '*')
      g_string_append_c (text, (char) (*p == '@' ? letter_for (index) : *p));
    else
      KIKU_FOREACH_CELL (cell, cage->cells) {
        g_string_append (text,
                         cell != kiku_cell_set_first (cage->cells) ? form->between_cells : "");
        append_cell (text, form->cell, cell, kiku_shape_get_size (kiku_puzzle_peek_shape (puzzle)));
      }
  }
}

static void
append_table (GString *text, char which, const KikuPuzzle *puzzle)
{
  guint side = kiku_shape_get_size (kiku_puzzle_peek_shape (puzzle));

  for (guint cell = 0; cell < side * side; cell++) {
    guint index = kiku_puzzle_find_cage (puzzle, cell);
    const KikuCage *cage = kiku_puzzle_get_cage (puzzle, index);
    guint sum = which == 'T' && kiku_cell_set_first (cage->cells) == cell ? cage->sum : 0;

    g_string_append (text, cell == 0          ? ""
                           : cell % side == 0 ? which == 'L' ? "\n" : ",\n"
                           : which == 'L'     ? ""
                                              : ", ");
    if (which == 'L')
      g_string_append_c (text, letter_for (index));
    else
      g_string_append_printf (text, "%u",
                              which == 'G'   ? kiku_puzzle_get_given (puzzle, cell)
                              : which == 'M' ? index + 1
                                             : sum);
  }
}

static char *
write_killer (const KikuPuzzle *puzzle, const Form *form)
{
  GString *text = g_string_new (NULL);

  for (const char *p = form->before; *p != '\0'; p++)
    if (strchr ("GMLTE", *p) != NULL)
      append_table (text, *p, puzzle);
    else
      g_string_append_c (text, *p);
  for (guint i = 0; form->cage != NULL && i < kiku_puzzle_get_n_cages (puzzle); i++)
    append_cage (g_string_append (text, i > 0 ? form->between_cages : ""), form, puzzle, i);
  g_string_append (text, form->after != NULL ? form->after : "");
  return g_strdelimit (g_string_free (text, FALSE), "`", '"');
}

static const Form forms[] = {
  { "", "S: *", "rRcC", " ", "\n" },
  { "no. 12\n2026-05-03\n\n", "* = S", "@C", "+", "\n" },
  { "", "cage K: sum S, cells *", "(R,C)", ", ", "\n" },
  { "9 9\n30\n", "S N *", "Y X", " ", "\n" },
  { "", "N S *", "R C", " ", "\n" },
  { "sum;cells\n", "S;*;;", "J", ";", "\n" },
  { "", "*,S", "I", ",", "\n" },
  { "", "S,*", "J.0", ",", "\n" },
  { "", "S *", "RC", " ", "\n" },
  { "", "S *", "YX", " ", "; " },
  { "", "S=*", "@C", "", "," },
  { "cages = [", "(S, [*])", "(Y, X)", ", ", ", ", "]" },
  { "let cages = [\n", "{sum: S,\n cells: [*]}", "[Y, X]", ",\n", ",\n", "\n];" },
  { "var z = new[]\n{\n", "new(S, new set<vec2> { * })", "new(Y, X)", ", ", ",\n", "\n};" },
  { "", "sum S\ncells *", "@C", ", ", "\n\n" },
  { "Put a count (1), then as many cells (2).\nFor example, in a file:\n", "N S\n*", "Y X", "\n",
    "\n" },
  { "9\n", "N S\n*", "R C", "\n", "\n" },
  { "", "S\n*", "Y,X", "\n", "\n" },
  { "", "*\nS", "J", " ", "\n" },
  { "size: 9\ncages:\n", "  - sum: S\n    cells:\n*", "      - [Y, X]", "\n", "\n" },
  { "G\n\n", "S *", "rRcC", ",", "\n" },
  { "L\n\n", "@: S", .between_cages = "\n" },
  { "L\n", "@S", .between_cages = "," },
  { "L\n\n", "S", .between_cages = " " },
  { "M\n\n", "K S", .between_cages = "\n" },
  { "G\n\nM\n\n", "S", .between_cages = "\n" },
  { "clues = [G]\nint areas[] = {M};\nsums = [", "S", .between_cages = ", ", "]" },
  { "T\n\nM\n" },
  { "daily,,,,,,,,\n,,,,,,,,\nM\n,,,,,,,,\nT\n" },
  { "L\nT\n\nG" },
  { "[", "{`total`:S,`cells`:[*]}", "[R,C]", ",", ",\n", "]" },
  { "{`cages`:[", "{`sum`:S,`cells`:[*]}", "J", ",", ",", "]}" },
  { "[", "{`squares`:[*],`sum`:S}", "{`value`:0,`position`:I}", ",", ",", "]" },
  { "{`board`:[G],`spare`:[E],`cages`:[", "[S,*]", "[Y,X]", ",", ",", "]}" },
  { "{`cages`:[", "[S,[*]]", "[Y,X]", ",", ",", "]}" },
  { "{`board`:[G],`cages`:[", "{`sum`:S,`cells`:[*]}", "I", ",", ",", "]}" },
  { "{`a`:{`grid`:[G]},`b`:[", "{`id`:K,`cells`:[*],`value`:S}", "{`x`:X,`y`:Y}", ",", ",", "]}" },
  { "{`cages`:{", "`@`:{`cells`:`*`,`sum`:`S`}", "@C", " ", ",", "}}" },
  { "{`map`:[M],`sums`:[", "S", .between_cages = ",", "]}" },
  { "{`type`:`killer`,`cages`:`L`,`sums`:{", "`@`:S", .between_cages = ",", "}}" },
  { "{`cages`:[M],`sums`:[T],`clues`:[G]}" },
  { "<killer>", "<cage sum='S'>*</cage>", "<cell row='R' col='C'/>", "", "\n", "</killer>" },
};

static void
test_killers_are_read_in_every_form (void)
{
  for (guint i = 0; i < 8 * G_N_ELEMENTS (forms); i++) {
    const Form *form = &forms[i % G_N_ELEMENTS (forms)];

    /* Kiku's own keys with no givens have always meant a 9×9 grid. */
    gboolean is_small = i < G_N_ELEMENTS (forms) && !g_str_equal (form->before, "{`cages`:[");
    g_autoptr (KikuPuzzle) puzzle =
        seeded_killer (i, is_small ? KIKU_GRID_LAYOUT_6X6 : KIKU_GRID_LAYOUT_9X9,
                       strchr (form->before, 'G') != NULL ? 0.1 : 0);
    g_autofree char *text = write_killer (puzzle, form);
    g_autoptr (KikuDocument) document = must_read (text);

    assert_same_puzzle (kiku_document_get_puzzle (document), puzzle, text);
    g_assert_cmpstr (kiku_document_get_remark (document), ==, NULL);
  }
}

#define SMALL_CAGES                                                                                \
  "'cages':[{'sum':3,'cells':[0,1]},{'sum':7,'cells':[2,3]},{'sum':10,'cells':[4,5,6,7]},"         \
  "{'sum':6,'cells':[8,12]},{'sum':4,'cells':[9,13]},{'sum':10,'cells':[10,11,14,15]}]"
#define SMALL_KILLER(givens) "'kiku':2,'layout':'4x4','givens':'" givens "'," SMALL_CAGES
#define SMALL_MAP "0 0 1 1\n2 2 2 2\n3 4 5 5\n3 4 5 5\n"
#define SMALL_LIST "3 0 1\n7 2 3\n10 4 5 6 7\n6 8 12\n4 9 13\n10 10 11 14 15\n"

static void
test_sums_and_clues_may_stand_apart_from_their_cells (void)
{
  static const char *const bare[] = {
    "3 < 7 <\n10 < < <\n6 4 10 <\n^ ^ > ^\n\n\n",
    "0 1 2 3 4 5\n3 7 10 6 4 10\n\n" SMALL_MAP,
    ("cages = [[0,1],[2,3],[4,5,6,7],[8,12],[9,13],[10,11,14,15]]\nsums = [3,7,10,6,4,10]"),
  };
  static const char *const with_clues[] = {
    ("1a .a .b .b\n.c .c .c .c\n.d .e .f .f\n.d .e .f 3f\na:3 b:7 c:10 d:6 e:4 f:10"),
    SMALL_LIST "r1c1=1 r4c4=3\n",
    SMALL_MAP "\n3 7 10 6 4 10\n0,0:1\n3,3:3\n",
    ("{\"clues\":[{\"row\":0,\"col\":0,\"value\":1},{\"row\":3,\"col\":3,\"value\":3}],"
     "\"moves\":[{\"row\":0,\"col\":1,\"value\":2}],\"cages\":[[3,0,1],[7,2,3],[10,4,5,6,7],"
     "[6,8,12],[4,9,13],[10,10,11,14,15]]}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (bare); i++)
    assert_reads_as_json (bare[i], SMALL_KILLER ("0000000000000000"));
  for (guint i = 0; i < G_N_ELEMENTS (with_clues); i++)
    assert_reads_as_json (with_clues[i], SMALL_KILLER ("1000000000000003"));
}

static void
test_killers_may_follow_one_another (void)
{
  g_autoptr (GPtrArray) documents = kiku_read_all (SMALL_LIST "\n" SMALL_LIST, -1, NULL);

  g_assert_nonnull (documents);
  g_assert_cmpuint (documents->len, ==, 2);
  g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (documents->pdata[0]),
                                    kiku_document_get_puzzle (documents->pdata[1])));
}

static void
assert_has_remark (const char *text, const char *part)
{
  g_autoptr (KikuDocument) document = must_read (text);

  g_assert_nonnull (kiku_document_get_remark (document));
  g_assert_nonnull (strstr (kiku_document_get_remark (document), part));
}

static void
test_doubts_about_a_killer_are_told (void)
{
  /* These clues could count from 0 or from 1. */
  assert_has_remark (SMALL_LIST "2,2:1\n", "from line 7 on");
  assert_has_remark (SMALL_MAP "\n3 7 10 6 4 10\n2,2:1\n", "from line 7 on");
  assert_has_remark ("3 0 1\n7 2 3\n10 4 5 6 7\n6 8 13\n4 9 12\n10 10 11 14 15\n", "in pieces");
  assert_has_remark ("{\"cages\":[{\"sum\":3,\"cells\":[{\"row\":0,\"col\":0,\"value\":1},"
                     "{\"row\":0,\"col\":1}]}]}",
                     "digits in the cages");
}

static char *
list_clues (const char *pattern, const char *between, guint n_clues)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 81; cell-- > 0 && n_clues > 0;)
    if (CLASSIC[cell] != '0') {
      append_cell (g_string_append (text, text->len > 0 ? between : ""), pattern, cell, 9);
      g_string_replace (text, "%", (char[]){ CLASSIC[cell], '\0' }, 0);
      n_clues--;
    }
  return g_strdelimit (g_string_free (text, FALSE), "`", '"');
}

static void
test_clues_may_be_listed_one_by_one (void)
{
  /* Before, a clue, between clues, after. */
  static const char *const styles[][4] = {
    { "", "R C %", "\n", "" },
    { "9\n36\n", "Y,X,%", "\n", "" },
    { "row,col,value\n", "R,C,%", "\n", "" },
    { "given = {", "(Y, X): %", ", ", "}" },
    { "", "rRcC=%", " ", "" },
    { "{", "`@C`:%", ",", "}" },
    { "[", "{`row`:R,`col`:C,`value`:%}", ",", "]" },
    { "{\"squares\":[", "{`x`:X,`y`:Y,`value`:%}", ",", "]}" },
  };
  g_autofree char *cells = list_clues ("{`row`:R,`col`:C,`value`:%,`region`:R}", ",", 81);
  g_autofree char *in_regions = g_strconcat ("[", cells, "]", NULL);
  g_autofree char *as_many_as_cells = list_clues ("R C %", "\n", 27);
  g_autofree char *whole = list_clues ("R C %", "\n", 81);
  g_autofree char *damaged = g_strconcat ("1 2 3\n#REF! 2 6\n", whole, NULL);
  g_autoptr (KikuDocument) document = must_read (as_many_as_cells);

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autofree char *clues = list_clues (styles[i][1], styles[i][2], 81);
    g_autofree char *text = g_strconcat (styles[i][0], clues, styles[i][3], NULL);

    assert_reads_as_json (text, "'kiku':1,'givens':'" CLASSIC "'");
    assert_has_remark (text, "read from a list");
  }
  assert_refused (damaged, KIKU_ERROR_UNREADABLE, "cells");
  assert_refused (in_regions, KIKU_ERROR_UNREADABLE, "not a puzzle");
  assert_refused (as_many_as_cells + strlen ("9 "), KIKU_ERROR_UNREADABLE, "80 cells");
  g_assert_cmpuint (kiku_puzzle_get_given (kiku_document_get_puzzle (document), 0), ==, 0);
  g_assert_cmpuint (kiku_puzzle_get_given (kiku_document_get_puzzle (document), 80), ==, 8);
}

static void
test_a_board_of_letters_is_refused_by_its_size (void)
{
  static const char *const blanks[] = { "_", ".", "0", "-" };
  static const char *const gaps[] = { "", " ", "," };

  for (guint i = 0; i < 3 * G_N_ELEMENTS (blanks); i++) {
    g_autoptr (GString) text = g_string_new ("Hexadoku\n");

    for (guint cell = 0; cell < 256; cell++) {
      char symbol[] = { "123456789ABCDEFG"[cell * 7 % 15], '\0' };

      g_string_append (text, cell % 3 == 0 ? symbol : blanks[i / 3]);
      g_string_append (text, cell % 16 == 15 ? "\n" : gaps[i % 3]);
    }
    assert_refused (text->str, KIKU_ERROR_UNSUPPORTED, "16×16");
  }
}

static void
test_a_large_killer_is_refused_by_its_size (void)
{
  g_autoptr (GString) sums_first = g_string_new ("cages\n");
  g_autoptr (GString) sums_last = g_string_new ("12\n");

  for (guint cell = 0; cell < 256; cell += 2)
    g_string_append_printf (sums_first, "17: %u,%u %u,%u\n", cell / 16 + 1, cell % 16 + 1,
                            cell / 16 + 1, cell % 16 + 2);
  for (guint cell = 0; cell < 144; cell += 2)
    g_string_append_printf (sums_last, "%u %u = 13\n", cell, cell + 1);
  assert_refused (sums_first->str, KIKU_ERROR_UNSUPPORTED, "16×16");
  assert_refused (sums_last->str, KIKU_ERROR_UNSUPPORTED, "12×12");
}

/* Wherever the text is cut off, it does not pass for another puzzle. */
static void
test_a_torn_killer_is_refused_or_remarked_on (void)
{
  g_autoptr (KikuPuzzle) puzzle = seeded_killer (1, KIKU_GRID_LAYOUT_9X9, 0);

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *text = write_killer (puzzle, &forms[i]);

    for (gsize length = strlen (text) * 3 / 4;
         length + 12 < strlen (text) && strchr (forms[i].before, 'G') == NULL; length += 13) {
      g_autoptr (KikuDocument) document = kiku_read_one (text, (gssize) length, NULL);

      if (document != NULL && kiku_document_get_remark (document) == NULL)
        assert_same_puzzle (kiku_document_get_puzzle (document), puzzle, text);
    }
  }
}

static void
test_digits_tell_rows_from_columns (void)
{
  g_autoptr (KikuPuzzle) puzzle = seeded_killer (2, KIKU_GRID_LAYOUT_9X9, 0.3);
  g_autofree char *text = write_killer (puzzle, &(Form){ "G\n\n", "S *", "X Y", " ", "\n" });
  g_autoptr (KikuDocument) document = must_read (text);

  assert_same_puzzle (kiku_document_get_puzzle (document), puzzle, text);
  g_assert_nonnull (strstr (kiku_document_get_remark (document), "column before the row"));
}

static void
test_a_mistyped_sum_loads_to_be_fixed (void)
{
  g_autoptr (KikuPuzzle) right = seeded_killer (3, KIKU_GRID_LAYOUT_9X9, 0);
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_with_cage (
      right, 0, &(KikuCage){ .sum = 54, .cells = kiku_puzzle_get_cage (right, 0)->cells });

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *text = write_killer (puzzle, &forms[i]);
    g_autoptr (KikuDocument) document = must_read (text);

    assert_same_puzzle (kiku_document_get_puzzle (document), puzzle, text);
  }
}

/* In @form, % stands for a digit and # for the number of a row. */
static char *
write_classic (const char *const form[6])
{
  GString *text = g_string_new (form[0]);

  for (guint cell = 0; cell < 81; cell++) {
    g_autoptr (GString) piece = g_string_new (cell == 0 ? "" : form[cell % 9 == 0 ? 4 : 3]);

    g_string_replace (piece, "#", (char[]){ (char) ('1' + cell / 9), '\0' }, 0);
    g_string_append (piece, CLASSIC[cell] != '0' ? form[1] : form[2]);
    g_string_replace (piece, "%", (char[]){ CLASSIC[cell], '\0' }, 0);
    g_string_append (text, piece->str);
  }
  return g_strdelimit (g_string_free (g_string_append (text, form[5]), FALSE), "`", '"');
}

static void
test_classics_are_read_from_code_and_data (void)
{
  /* Before, a clue, a blank, between cells, between rows, after. */
  static const char *const styles[][6] = {
    { "", "%", "-1", " ", "\n", "" },
    { "//----------\n", "%", ".", "", "\n", "\n//----------" },
    { "board = [\n  [", "%", "None", ", ", "],  // next\n  [", "],\n]" },
    { "int g[9][9] = { {", "%", "0", ",", "},\n{", "} };" },
    { "var g = new int[][] {{", "%", "0", ",", "},{", "}};" },
    { "np.array([[", "%", "0", ", ", "],\n [", "]])" },
    { "const b = [['", "%", " ", "','", "'],['", "']];" },
    { "rows = ('", "%", ".", "", "',\n '", "')" },
    { "[[", "%", "null", ",", "],[", "]]" },
    { "Row 1: ", "%", "0", " ", "\nRow #: ", "" },
    { "r1 = [", "%", "0", ", ", "]\nr# = [", "]" },
    { "1) ", "%", ".", "", "\n#) ", "" },
    { "", "%", "0", " ", ".", "" },
    { "", "%", ".", "", "/", "" },
    { "", "%", " ", "", "\n", "\n" },
    { "Monday\n", "%", " ", " ", "\n", "\n" },
    { "│", " % ", "   ", "│", "│\n├───┼───┤\n│", "│" },
    { "{`a`:{`b`:[{`c`:[[", "%", "null", ",", "],[", "]]}]}}" },
    { "{`size`:9,`grid`:[[", "`%`", "``", ",", "],[", "]]}" },
    { "{`grid`:[\n[", "%", "0", ",", "],\n[", "],\n],\n}" },
    { "{`cells`:[", "%", "-1", ",", ",", "]}" },
    { "{`givens`:[`", "%", ".", "", "`,`", "`]}" },
    { "grid:\n  - `", "%", "0", "", "`\n  - `", "`" },
    { "grid = '", "%", ".", "", "", "'" },
    { "g = Grid(np.array([[", "%", "0", ", ", "],\n  [", "]]))" },
    { "{`b`:[[", "{`value`:%,`fixed`:true}", "{`value`:5,`fixed`:false}", ",", "],[", "]]}" },
    { "[[[", "%", "0", ",", "],[", "]]]" },
    { "<sudoku><row>", "%", "0", "", "</row><row>", "</row></sudoku>" },
    { "<?xml version='1.0'?>\n<g><r><c>", "%", "", "</c><c>", "</c></r>\n<r><c>", "</c></r></g>" },
  };
  g_autoptr (KikuPuzzle) puzzle = puzzle_from_text (CLASSIC);

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autofree char *text = write_classic (styles[i]);

    assert_reads_as (text, puzzle);
  }
}

static void
test_json_gives_each_puzzle_once_with_its_own_rules (void)
{
  g_autofree char *full = g_strdelimit (g_strdup (CLASSIC), "0", '5');
  g_autofree char *text = g_strdup_printf (
      "{\"a\":{\"q\":" QUOTED ",\"variant\":\"X\"},\"b\":{\"q\":" QUOTED ",\"solution\":\"%s\"},"
      "\"more\":[{\"start\":" QUOTED ",\"board\":\"12%s\"}]}",
      full, &CLASSIC[2]);
  g_autoptr (GPtrArray) documents = kiku_read_all (text, -1, NULL);

  g_assert_cmpuint (documents->len, ==, 3);
  for (guint i = 0; i < 3; i++) {
    g_assert_cmpint (kiku_puzzle_get_kind (kiku_document_get_puzzle (documents->pdata[i])), ==,
                     i == 0 ? KIKU_KIND_DIAGONAL : KIKU_KIND_CLASSIC);
    g_assert_cmpuint (kiku_document_get_entry (documents->pdata[i], 1), ==, i == 2 ? 2 : 0);
  }
}

static void
test_a_map_of_regions_makes_a_jigsaw (void)
{
  static const char *const texts[] = {
    GRID "\n" REGIONS,
    ("100450009 aaaabbbbc\n056009100 aaaabbbcc\n780020406 addeebbcc\n204060090 dddeeefcc\n"
     "000000000 dddeeffcc\n090204007 dggeeffff\n305008910 ggghhhffi\n078900300 "
     "ggghhhiii\n900340078 ghhhiiiii"),
    "Friday\n" REGIONS "\n" GRID,
    (CLASSIC "," REGIONS),
    (CLASSIC " " REGIONS " 4.2"),
    ("{\"givens\":" QUOTED ",\"regions\":\"" REGIONS "\"}"),
  };
  g_autoptr (KikuShape) shape = kiku_shape_new (KIKU_GRID_LAYOUT_9X9, 0, REGIONS, NULL);
  g_autoptr (KikuPuzzle) classic = puzzle_from_text (CLASSIC);
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_with_shape (classic, shape);
  g_autofree char *wrong = g_strconcat (GRID "\n2", &REGIONS[1], NULL);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as (texts[i], puzzle);
  assert_reads_as_json (
      "{\"grid\":\"0002000110004000\",\"regions\":[[1,2,3,5],[4,6,7,8],[9,10,11,13],[12,14,15,16]]"
      "}",
      "'kiku':2,'layout':'4x4','regions':'1112122233343444','givens':'0002000110004000'");
  assert_refused (REGIONS, KIKU_ERROR_UNREADABLE, "map of regions");
  assert_refused (wrong, KIKU_ERROR_UNREADABLE, "10 cells in the region at R1C1");
}

static void
test_what_is_said_beside_a_puzzle_is_not_lost (void)
{
  static const struct {
    const char *text;
    KikuKind kind;
    const char *remark;
  } cases[] = {
    { "variant: diagonal\n" GRID, KIKU_KIND_DIAGONAL },
    { GRID "rules:\n  - classic\n  - windoku\n", KIKU_KIND_WINDOKU },
    { CLASSIC "||X", KIKU_KIND_DIAGONAL },
    { CLASSIC "||H", KIKU_KIND_WINDOKU },
    { "# Type = Sudoku X\n" CLASSIC, KIKU_KIND_DIAGONAL },
    { "# A hard 9x9 Sudoku\ntype: 9 x 9 sudoku\n" GRID, KIKU_KIND_CLASSIC },
    { "{\"p\":" QUOTED ",\"type\":\"9x9\"}", KIKU_KIND_CLASSIC },
    { "{\"one_solution_puzzles\":[{\"q\":" QUOTED "}]}", KIKU_KIND_CLASSIC },
    { "{\"p\":" QUOTED ",\"variant\":\"ｗｉｎｄｏｋｕ\"}", KIKU_KIND_WINDOKU },
    { "diagonal: false\nsymmetry: diagonal\n" GRID, KIKU_KIND_CLASSIC },
    { "{\"givens\":" QUOTED ",\"isDiagonal\":true,\"thermos\":[]}", KIKU_KIND_DIAGONAL },
    { "{\"p\":" QUOTED ",\"rules\":\"Normal sudoku rules apply.\",\"mode\":\"hard\"}",
      KIKU_KIND_CLASSIC },
    { "Anti-Knight No. 4\n" GRID, KIKU_KIND_CLASSIC, "“Anti-Knight No. 4”" },
    { "Even: r1c1 r2c2\n" GRID, KIKU_KIND_CLASSIC, "“Even: r1c1 r2c2”" },
    { GRID "r1c1>r1c2\n", KIKU_KIND_CLASSIC, "“r1c1>r1c2”" },
    { GRID "\n10: 0 1\n7: 10 11\n", KIKU_KIND_CLASSIC, "“10: 0 1”" },
    { "{\"p\":" QUOTED ",\"extra\":{\"a\":\"R1C1 R1C2\"}}", KIKU_KIND_CLASSIC, "R1C1" },
    { "title,puzzle,cages\nA," CLASSIC ",3:a1+a2", KIKU_KIND_CLASSIC, "“cages”" },
    { "title,puzzle,next\nA," CLASSIC "," CLASSIC, KIKU_KIND_CLASSIC, "more than one puzzle" },
    { CLASSIC ",windoku,4.5", KIKU_KIND_CLASSIC, "windoku" },
    { "{\"p\":" QUOTED ",\"rules\":\"Red cells are odd.\"}", KIKU_KIND_CLASSIC, "Red cells" },
    { "{\"p\":" QUOTED ",\"variant\":\"not diagonal\"}", KIKU_KIND_CLASSIC, "not diagonal" },
    { "{\"p\":" QUOTED ",\"dots\":[[0,1],[4,5]]}", KIKU_KIND_CLASSIC, "“dots” was not understood" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (KikuDocument) document = must_read (cases[i].text);

    g_test_message ("%u", i);
    g_assert_cmpint (kiku_puzzle_get_kind (kiku_document_get_puzzle (document)), ==, cases[i].kind);
    if (cases[i].remark != NULL)
      g_assert_nonnull (strstr (kiku_document_get_remark (document), cases[i].remark));
    else
      g_assert_cmpstr (kiku_document_get_remark (document), ==, NULL);
  }
}

static void
test_what_cannot_be_kept_stops_the_load (void)
{
  g_autofree char *cells = g_strnfill (256, '0');
  g_autofree char *sixteen = g_strdup_printf ("{\"board\":\"%s\"}", cells);
  g_autoptr (GString) sukaku = g_string_new (NULL);

  for (guint cell = 0; cell < 81; cell++)
    g_string_append (sukaku, "1.3.56.89");
  assert_refused (CLASSIC "|" REGIONS "|P", KIKU_ERROR_UNSUPPORTED, "P");
  assert_refused (sukaku->str, KIKU_ERROR_UNSUPPORTED, "Sukaku");
  assert_refused (cells, KIKU_ERROR_UNSUPPORTED, "16×16");
  assert_refused (sixteen, KIKU_ERROR_UNSUPPORTED, "16×16");
  assert_refused ("1 -2 -2 4 5 -2 -2 -2 9\n", KIKU_ERROR_UNREADABLE, "⁻");
  assert_refused ("{\"mask\":[[1,0,0,1],[0,1,1,0],[1,0,1,0],[0,1,0,1]]}", KIKU_ERROR_UNREADABLE,
                  "not a puzzle");
  assert_refused ("#Danti-king\nrules: anti-king\n[Puzzle]\n" GRID, KIKU_ERROR_UNSUPPORTED,
                  "anti-king");
  assert_refused ("rules:\n- anti-king\n" GRID, KIKU_ERROR_UNSUPPORTED, "anti-king");
  assert_refused ("{\"givens\":" QUOTED ",\"thermos\":[[0,1]]}", KIKU_ERROR_UNSUPPORTED,
                  "thermometers");
  assert_refused ("{\"grid\":" QUOTED ",\"type\":\"killer\"}", KIKU_ERROR_UNREADABLE, "no cages");
  assert_refused ("{\"grid\":" QUOTED ",\"cages\":[\"?\"]}", KIKU_ERROR_UNREADABLE,
                  "a sum and the cells");
  assert_refused (GRID "\n" GRID "variant: diagonal\n", KIKU_ERROR_UNREADABLE, "after the puzzles");
  assert_refused (ROWS ("next row ", "\n") "\n" GRID, KIKU_ERROR_UNREADABLE, "line 9: nine rows");
  assert_refused ("Row 1: 100450009\nRow 3: 780020406\n", KIKU_ERROR_UNREADABLE,
                  "line 2: this row’s label");
}

static void
test_a_rule_above_a_list_holds_for_all_of_it (void)
{
  g_autoptr (GPtrArray) documents = kiku_read_all (
      "variant: windoku\n" CLASSIC "\n\nGame: 2\n" CLASSIC "\nvariant: classic\n" CLASSIC, -1,
      NULL);

  g_assert_cmpuint (documents->len, ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpint (kiku_puzzle_get_kind (kiku_document_get_puzzle (documents->pdata[i])), ==,
                     i < 2 ? KIKU_KIND_WINDOKU : KIKU_KIND_CLASSIC);
}

static void
test_three_stages_of_a_game_are_one_puzzle (void)
{
  g_autofree char *marks = write_classic ((const char *[]){ "", "*%", "23!", " ", "\n", "" });
  g_autofree char *text =
      g_strdup_printf (GRID "\n12%s\n\n1 2%s", &GRID[2], marks + strlen ("*1 23!"));
  g_autoptr (KikuDocument) document = must_read (text);
  g_autoptr (KikuDocument) line = must_read (
      "1+20450009056009100780020406204060090000000000090204007305008910078900300900340078:813");
  g_autoptr (KikuPuzzle) puzzle = puzzle_from_text (CLASSIC);

  g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (document), puzzle));
  g_assert_cmpuint (kiku_document_get_entry (document, 1), ==, 2);
  g_assert_cmphex (kiku_document_get_notes (document, 2), ==, 0x6);
  g_assert_true (kiku_puzzle_equal (kiku_document_get_puzzle (line), puzzle));
  g_assert_cmpuint (kiku_document_get_entry (line, 1), ==, 2);
}

static void
test_two_saved_games_of_one_puzzle_stay_two (void)
{
  g_autoptr (KikuDocument) fresh = must_read (CLASSIC);
  g_autoptr (KikuDocument) noted = must_read (CLASSIC);
  g_autoptr (GPtrArray) documents = NULL;
  g_autofree char *text = NULL;

  kiku_document_set_notes (noted, 1, 0x6);
  text = kiku_write_all ((KikuDocument *[]){ fresh, noted }, 2, "json", NULL);
  documents = kiku_read_all (text, -1, NULL);
  g_assert_cmpuint (documents->len, ==, 2);
}

static void
test_spaces_are_blanks_between_the_bars_of_boxes (void)
{
  static const char *const styles[][2] = {
    { "|% % %|% % %|% % %|\n", "+-----+-----+-----+\n" },
    { "% % % | % % % | % % %\n", "------+-------+------\n" },
    { "│ %  %  % │ %  %  % │ %  %  % │\n", "├─────────┼─────────┼─────────┤\n" },
    { "%%%|%%%|%%%\n", "" },
  };
  g_autoptr (KikuPuzzle) puzzle = puzzle_from_text (CLASSIC);

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++) {
    g_autoptr (GString) text = g_string_new ("Monday\n");
    const char *digit = CLASSIC;

    for (guint row = 0; row < 9; row++) {
      g_string_append (text, row % 3 == 0 ? styles[i][1] : "");
      for (const char *p = styles[i][0]; *p != '\0'; p++)
        g_string_append_c (text, (char) (*p != '%' ? *p : *digit++ == '0' ? ' ' : digit[-1]));
    }
    assert_reads_as (text->str, puzzle);

    /* A row that is out of line could mean anything. */
    g_string_insert_c (text, strchr (text->str, '7') - text->str, ' ');
    g_assert_null (kiku_read_all (text->str, -1, NULL));
  }
}

static void
test_regions_may_be_listed_below_a_grid (void)
{
  assert_reads_as_json ("4\n0 1 0 0\n0 0 4 3\n3 4 0 0\n0 0 1 0\n"
                        "(0,0) (0,1) (0,2) (1,0)\n(0,3) (1,1) (1,2) (1,3)\n"
                        "(2,0) (2,1) (2,2) (3,0)\n(2,3) (3,1) (3,2) (3,3)\n",
                        "'kiku':2,'layout':'4x4','regions':'1112122233343444',"
                        "'givens':'0100004334000010'");
}

static void
test_a_few_cages_may_come_with_clues (void)
{
  g_autoptr (KikuDocument) document = must_read (
      GRID "\n(0,1) (0,2): 5\n(4,0) (4,1): 9\n(4,7) (4,8): 7\n(8,1) (8,2): 3\n(3,1) (3,2): 7\n"
           "(6,1) (7,1): 11\n(0,6) (0,7): 15\n");
  const KikuCage *cage = kiku_puzzle_get_cage (kiku_document_get_puzzle (document), 1);

  g_assert_cmpuint (cage->sum, ==, 9);
  g_assert_cmpuint (kiku_cell_set_first (cage->cells), ==, 36);
  g_assert_cmpstr (kiku_document_get_remark (document), ==, "67 cells are in no cage.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/loose/killers-are-read-in-every-form", test_killers_are_read_in_every_form);
  g_test_add_func ("/loose/a-torn-killer-is-refused-or-remarked-on",
                   test_a_torn_killer_is_refused_or_remarked_on);
  g_test_add_func ("/loose/sums-and-clues-may-stand-apart-from-their-cells",
                   test_sums_and_clues_may_stand_apart_from_their_cells);
  g_test_add_func ("/loose/doubts-about-a-killer-are-told", test_doubts_about_a_killer_are_told);
  g_test_add_func ("/loose/clues-may-be-listed-one-by-one", test_clues_may_be_listed_one_by_one);
  g_test_add_func ("/loose/a-board-of-letters-is-refused-by-its-size",
                   test_a_board_of_letters_is_refused_by_its_size);
  g_test_add_func ("/loose/spaces-are-blanks-between-the-bars-of-boxes",
                   test_spaces_are_blanks_between_the_bars_of_boxes);
  g_test_add_func ("/loose/regions-may-be-listed-below-a-grid",
                   test_regions_may_be_listed_below_a_grid);
  g_test_add_func ("/loose/a-few-cages-may-come-with-clues", test_a_few_cages_may_come_with_clues);
  g_test_add_func ("/loose/killers-may-follow-one-another", test_killers_may_follow_one_another);
  g_test_add_func ("/loose/digits-tell-rows-from-columns", test_digits_tell_rows_from_columns);
  g_test_add_func ("/loose/a-mistyped-sum-loads-to-be-fixed",
                   test_a_mistyped_sum_loads_to_be_fixed);
  g_test_add_func ("/loose/classics-are-read-from-code-and-data",
                   test_classics_are_read_from_code_and_data);
  g_test_add_func ("/loose/json-gives-each-puzzle-once-with-its-own-rules",
                   test_json_gives_each_puzzle_once_with_its_own_rules);
  g_test_add_func ("/loose/a-map-of-regions-makes-a-jigsaw", test_a_map_of_regions_makes_a_jigsaw);
  g_test_add_func ("/loose/what-is-said-beside-a-puzzle-is-not-lost",
                   test_what_is_said_beside_a_puzzle_is_not_lost);
  g_test_add_func ("/loose/what-cannot-be-kept-stops-the-load",
                   test_what_cannot_be_kept_stops_the_load);
  g_test_add_func ("/loose/a-rule-above-a-list-holds-for-all-of-it",
                   test_a_rule_above_a_list_holds_for_all_of_it);
  g_test_add_func ("/loose/three-stages-of-a-game-are-one-puzzle",
                   test_three_stages_of_a_game_are_one_puzzle);
  g_test_add_func ("/loose/two-saved-games-of-one-puzzle-stay-two",
                   test_two_saved_games_of_one_puzzle_stay_two);
  g_test_add_func ("/loose/a-large-killer-is-refused-by-its-size",
                   test_a_large_killer_is_refused_by_its_size);
  return g_test_run ();
}
