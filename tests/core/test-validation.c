/* Each kind of fault, with its cells and its sentence. */

#include "support/counter.h"
#include "support/fixtures.h"

typedef struct {
  const char *name;
  KikuKind kind;
  struct {
    guint value;
    const char *cells;
  } givens[2], cages[2];
  KikuFaultKind fault;
  const char *cells;
  const char *message;
} Case;

static const Case cases[] = {
  { "/validation/repeat-in-a-column",
    KIKU_KIND_CLASSIC,
    { { 7, "R1C4 R9C4" } },
    { { 0 } },
    KIKU_FAULT_REPEAT_IN_HOUSE,
    "R1C4 R9C4",
    "The digit 7 repeats in column 4, at R1C4 and R9C4." },
  { "/validation/repeat-only-in-the-centre-grid",
    KIKU_KIND_SAMURAI,
    { { 2, "R8C8 R8C14" } },
    { { 0 } },
    KIKU_FAULT_REPEAT_IN_HOUSE,
    "R8C8 R8C14",
    "The digit 2 repeats in row 8 of the centre grid, at R8C8 and R8C14." },
  { "/validation/repeat-in-a-cage",
    KIKU_KIND_KILLER,
    { { 4, "R3C3 R4C4" } },
    { { 12, "R3C3 R3C4 R4C4" } },
    KIKU_FAULT_REPEAT_IN_CAGE,
    "R3C3 R4C4",
    "The digit 4 repeats in the 12 cage at R3C3, at R3C3 and R4C4." },
  { "/validation/sum-out-of-range",
    KIKU_KIND_KILLER,
    { { 0 } },
    { { 18, "R1C1 R1C2" } },
    KIKU_FAULT_SUM_OUT_OF_RANGE,
    "R1C1 R1C2",
    "There is a fault in the 18 cage at R1C1: 2 cells add up to between 3 and 17." },
  { "/validation/full-cage-with-a-wrong-sum",
    KIKU_KIND_KILLER,
    { { 1, "R1C1" }, { 5, "R1C2" } },
    { { 7, "R1C1 R1C2" } },
    KIKU_FAULT_SUM_OUT_OF_REACH,
    "R1C1 R1C2",
    "There is a fault in the 7 cage at R1C1: its digits add up to 6." },
  { "/validation/sum-that-needs-a-repeat",
    KIKU_KIND_KILLER,
    { { 4, "R1C1" } },
    { { 8, "R1C1 R1C2" } },
    KIKU_FAULT_SUM_OUT_OF_REACH,
    "R1C1 R1C2",
    "There is a fault in the 8 cage at R1C1: its digits add up to 4, and its 1 empty cell cannot "
    "hold the other 4." },
  { "/validation/overlapping-cages",
    KIKU_KIND_KILLER,
    { { 0 } },
    { { 8, "R1C1 R1C2" }, { 9, "R1C2 R2C2" } },
    KIKU_FAULT_CAGE_OVERLAP,
    "R1C2",
    "There is a fault in the 9 cage at R1C2: it shares R1C2 with the 8 cage at R1C1." },
  { "/validation/ten-cells",
    KIKU_KIND_KILLER,
    { { 0 } },
    { { 45, "R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9 R2C1" } },
    KIKU_FAULT_CAGE_TOO_LARGE,
    "R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9 R2C1",
    "There is a fault in the 45 cage at R1C1: it has 10 cells, and there are only nine digits." },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  const KikuShape *shape = kiku_kind_get_shape (test->kind);
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (shape, NULL, NULL, 0);
  g_autoptr (GPtrArray) faults = NULL;

  for (guint i = 0; i < 2; i++) {
    if (test->givens[i].cells != NULL)
      add_givens_at (&puzzle, test->givens[i].value, test->givens[i].cells);
    if (test->cages[i].cells != NULL)
      add_cage_at (&puzzle, test->cages[i].value, test->cages[i].cells);
  }

  faults = kiku_puzzle_list_faults (puzzle, NULL);
  g_assert_cmpuint (faults->len, ==, 1);
  g_assert_cmpuint (kiku_fault_get_kind (faults->pdata[0]), ==, test->fault);
  g_assert_cmpstr (kiku_fault_get_message (faults->pdata[0]), ==, test->message);
  g_assert_true (kiku_cell_set_equal (*kiku_fault_get_cells (faults->pdata[0]),
                                      cells_named (shape, test->cells)));
}

static void
test_full_boards_are_valid_exactly_when_correct (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (guint round = 0; round < 80; round++) {
    KikuKind kind = round % KIKU_N_KINDS;
    g_autofree guint8 *digits = random_solution (random, kiku_kind_get_shape (kind));
    g_autoptr (KikuPuzzle) puzzle = random_puzzle (random, kind, digits, 0, 0.7);
    g_autoptr (GPtrArray) faults = NULL;

    if (g_rand_boolean (random))
      digits[g_rand_int_range (random, 0, (int) kiku_puzzle_get_n_cells (puzzle))] = 1;

    faults = kiku_puzzle_list_faults (puzzle, digits);
    g_assert_cmpint (faults->len == 0, ==, solves_plainly (puzzle, digits));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_case);
  g_test_add_func ("/validation/full-boards-are-valid-exactly-when-correct",
                   test_full_boards_are_valid_exactly_when_correct);
  return g_test_run ();
}
