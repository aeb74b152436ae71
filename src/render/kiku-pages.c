/* Each part of a pack takes pages in turn, and each page takes items until it is full. */

#include "render/kiku-pages.h"
#include "render/kiku-captions.h"

#define MOST_ANSWERS 12

typedef struct {
  const KikuPack *pack;
  KikuPaper paper; /* of one page */
  GArray *pages;
} Book;

static KikuPage
start_page (const Book *book, KikuPart part)
{
  KikuPage page = kiku_page_new (book->pack, &book->paper, part, book->pages->len + 1);

  page.opens_section = book->pages->len == 0 ||
                       g_array_index (book->pages, KikuPage, book->pages->len - 1).part != part;
  return page;
}

static void
add_page (const Book *book, KikuPage page)
{
  g_array_append_val (book->pages, page);
}

static void
pad (const Book *book, guint multiple)
{
  while (book->pages->len % multiple != 0)
    add_page (book, start_page (book, KIKU_PART_BLANK));
}

static guint
get_size (const KikuPackItem *item)
{
  return kiku_shape_get_size (kiku_pack_item_get_shape (item));
}

static guint
count_answers_per_page (const KikuPack *pack, const KikuPackItem *item)
{
  gboolean has_cages = kiku_pack_item_has_cages (item);

  if (pack->options.bare_side > 0)
    return 1;
  if (kiku_pack_item_is_large (item))
    return has_cages || pack->options.large ? 1 : 2;
  if (kiku_shape_get_n_grids (kiku_pack_item_get_shape (item)) > 1)
    return has_cages || pack->options.large ? 2 : 6;
  if (pack->options.large)
    return 4;
  return has_cages || pack->items->len <= 6 ? 6 : MOST_ANSWERS;
}

static gboolean
can_share_page (const KikuPack *pack, const KikuPage *page, const KikuPackItem *item)
{
  gboolean adds_to_table = pack->options.combinations && page->part == KIKU_PART_PUZZLES &&
                           kiku_pack_item_has_cages (item);

  for (guint i = 0; i < page->n_slots; i++) {
    const KikuPackItem *other = kiku_pack_get_item (pack, page->slots[i].item);

    if (kiku_pack_item_is_large (item) != kiku_pack_item_is_large (other))
      return FALSE;
    /* A table's combinations are those of one set of digits. */
    if (adds_to_table && kiku_pack_item_has_cages (other) && get_size (item) != get_size (other))
      return FALSE;
  }
  return TRUE;
}

/* The answers on a short page of a book grow to fill it. */
static guint
tighten (const KikuPage *page, guint capacity)
{
  if (capacity <= 2)
    return page->n_slots;
  return MIN (capacity, page->n_slots <= 4 ? 4 : page->n_slots <= 6 ? 6 : MOST_ANSWERS);
}

/* The most answers to put on a book's next page. If that would leave only a few of their size for
 * the page after, the two pages share them. */
static guint
ration_answers (const KikuPack *pack, const GArray *items, guint next)
{
  guint own =
      count_answers_per_page (pack, kiku_pack_get_item (pack, g_array_index (items, guint, next)));
  guint n_left = 0;

  for (; next < items->len && n_left <= 2 * own; next++, n_left++)
    if (count_answers_per_page (
            pack, kiku_pack_get_item (pack, g_array_index (items, guint, next))) != own)
      break;
  return n_left > own && n_left <= own + own / 3 ? (n_left + 1) / 2 : own;
}

/* Sets @items, which are indices, on as many pages as they need. */
static void
add_boards (const Book *book, KikuPart part, const GArray *items, gboolean opens_section)
{
  const KikuPack *pack = book->pack;

  for (guint next = 0; next < items->len;) {
    KikuPage page = start_page (book, part);
    gboolean is_book_answers = part == KIKU_PART_ANSWERS && kiku_pack_is_book (pack);
    guint most = is_book_answers ? ration_answers (pack, items, next) : MOST_ANSWERS;
    guint capacity = MOST_ANSWERS;

    page.opens_section |= opens_section && next == 0;
    for (; next < items->len && page.n_slots < most; next++) {
      guint index = g_array_index (items, guint, next);
      const KikuPackItem *item = kiku_pack_get_item (pack, index);
      guint own = part == KIKU_PART_ANSWERS ? count_answers_per_page (pack, item)
                                            : kiku_pack_count_per_page (pack, item);

      if (page.n_slots >= MIN (capacity, own) || !can_share_page (pack, &page, item))
        break;
      capacity = MIN (capacity, own);
      page.slots[page.n_slots++].item = index;
    }
    if (is_book_answers)
      capacity = tighten (&page, capacity);
    kiku_page_place_boards (&page, pack, capacity);
    add_page (book, page);
  }
}

/* How many puzzles from @first on have its kind and level. */
static guint
measure_run (const KikuPack *pack, guint first)
{
  g_autofree char *class = kiku_caption_classify (kiku_pack_get_item (pack, first));
  guint end = first + 1;

  for (; end < pack->items->len; end++) {
    g_autofree char *other = kiku_caption_classify (kiku_pack_get_item (pack, end));

    if (!g_str_equal (class, other))
      break;
  }
  return end - first;
}

/* With a cover, a run of one kind and level that fills a page is a section of its own. Shorter runs
 * share one, so that a pack whose kinds alternate does not get a page for each puzzle. */
static void
add_puzzles (const Book *book)
{
  const KikuPack *pack = book->pack;
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean was_section = FALSE;

  for (guint next = 0; next < pack->items->len;) {
    guint count = pack->options.cover ? measure_run (pack, next) : pack->items->len;
    gboolean is_section = count >= kiku_pack_count_per_page (pack, kiku_pack_get_item (pack, next));

    if (is_section || was_section) {
      add_boards (book, KIKU_PART_PUZZLES, waiting, TRUE);
      g_array_set_size (waiting, 0);
    }
    for (; count > 0; count--, next++)
      g_array_append_val (waiting, next);
    was_section = is_section;
  }
  add_boards (book, KIKU_PART_PUZZLES, waiting, TRUE);
}

static void
add_entries (const Book *book, KikuPart part, const GArray *items)
{
  for (guint next = 0; next < items->len;) {
    KikuPage page = start_page (book, part);

    while (next < items->len &&
           kiku_page_add_entry (&page, book->pack, g_array_index (items, guint, next), items->len))
      next++;
    add_page (book, page);
  }
}

/* The first puzzle of each kind stands for it. */
static void
add_rules (const Book *book)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < book->pack->items->len; i++)
    if (g_hash_table_add (seen, kiku_caption_name_kind (kiku_pack_get_item (book->pack, i))))
      g_array_append_val (items, i);
  add_entries (book, KIKU_PART_RULES, items);
}

static void
add_key_steps (const Book *book)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < book->pack->items->len; i++)
    if (kiku_pack_get_item (book->pack, i)->key_step != NULL)
      g_array_append_val (items, i);
  add_entries (book, KIKU_PART_KEY_STEPS, items);
}

static int
compare_answers (gconstpointer a, gconstpointer b, gpointer pack)
{
  return (int) count_answers_per_page (pack, kiku_pack_get_item (pack, *(const guint *) b)) -
         (int) count_answers_per_page (pack, kiku_pack_get_item (pack, *(const guint *) a));
}

static void
point_to_answers (const Book *book)
{
  g_autofree guint *numbers = g_new0 (guint, book->pack->items->len);

  for (guint i = book->pages->len; i-- > 0;) {
    KikuPage *page = &g_array_index (book->pages, KikuPage, i);

    for (KikuSlot *slot = page->slots; slot < page->slots + page->n_slots; slot++)
      if (page->part == KIKU_PART_ANSWERS)
        numbers[slot->item] = page->number;
      else if (page->part == KIKU_PART_PUZZLES)
        slot->answer_page = numbers[slot->item];
  }
}

/* A book's puzzles say where their answers are, so there those can go in the order that fills the
 * pages. Returns how many pages come before them. */
static guint
add_answers (const Book *book)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean is_book = kiku_pack_is_book (book->pack);
  guint n_before;

  for (guint i = 0; i < book->pack->items->len; i++)
    if (!kiku_pack_item_is_blank (kiku_pack_get_item (book->pack, i)))
      g_array_append_val (items, i);

  if (is_book && items->len > 0) {
    g_array_sort_with_data (items, compare_answers, (gpointer) book->pack);
    pad (book, 2);
  }
  n_before = book->pages->len;
  add_boards (book, KIKU_PART_ANSWERS, items, FALSE);
  if (is_book)
    point_to_answers (book);
  return n_before;
}

/* Either edge of the paper can be a booklet's outer one, so the widest strip counts for all. */
KikuPaper
kiku_measure_page (const KikuPack *pack, const KikuPaper *paper)
{
  double strip = MAX (MAX (paper->top, paper->bottom), MAX (paper->left, paper->right));

  if (!pack->options.booklet)
    return *paper;
  return (KikuPaper){ MAX (paper->width, paper->height) / 2,
                      MIN (paper->width, paper->height),
                      strip,
                      strip,
                      strip,
                      strip };
}

GArray *
kiku_paginate (const KikuPack *pack, const KikuPaper *paper)
{
  const KikuPackOptions *options = &pack->options;
  Book book = { pack, kiku_measure_page (pack, paper),
                g_array_new (FALSE, FALSE, sizeof (KikuPage)) };

  if (options->cover && pack->items->len > 0) {
    add_page (&book, start_page (&book, KIKU_PART_COVER));
    add_rules (&book);
  }
  add_puzzles (&book);
  if (options->key_steps)
    add_key_steps (&book);
  if (options->answers_only)
    g_array_remove_range (book.pages, 0, add_answers (&book));
  else if (options->answers)
    add_answers (&book);
  if (options->booklet)
    pad (&book, 4);

  /* A lone sheet needs no number. */
  if (book.pages->len == 1 && !options->answers_only)
    g_array_index (book.pages, KikuPage, 0).footer.height = 0;
  return book.pages;
}
