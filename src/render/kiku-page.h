/* One page, as rectangles. Laying it out draws nothing and measures no text, so the pages are the
 * same whatever fonts there are. */

#pragma once

#include "render/kiku-pack.h"
#include "render/kiku-paper.h"
#include "render/kiku-sum-table.h"

G_BEGIN_DECLS

#define KIKU_MAX_SLOTS 16

/* The parts of a book, in their order. */
typedef enum {
  KIKU_PART_COVER,
  KIKU_PART_RULES,
  KIKU_PART_PUZZLES,
  KIKU_PART_KEY_STEPS,
  KIKU_PART_ANSWERS,
  KIKU_PART_BLANK,
} KikuPart;

/* The place of one puzzle, or of its answer, its rules or its key step. */
typedef struct {
  guint item;
  guint answer_page; /* 0 unless the puzzle says where its answer is */
  cairo_rectangle_t caption;
  cairo_rectangle_t board;   /* a square, which the outer lines just fit */
  cairo_rectangle_t pointer; /* the line that gives the answer's page, and the author */
  cairo_rectangle_t note;    /* its rules, or its key step */
  cairo_rectangle_t qr_code;
} KikuSlot;

/* A rectangle that a page lacks has no height. */
typedef struct {
  guint number; /* from 1 */
  KikuPart part;
  gboolean opens_section;
  cairo_rectangle_t area; /* within the margins; it holds all the rest */
  cairo_rectangle_t header;
  cairo_rectangle_t body;
  cairo_rectangle_t footer;
  double scale;     /* of the gaps, against A4 or Letter */
  double type;      /* and of whatever holds text */
  double note_type; /* in points */
  KikuSumTable table;
  guint n_slots;
  KikuSlot slots[KIKU_MAX_SLOTS];
} KikuPage;

/* Whether @pack is to be bound, so that its puzzles point to their answers on a fresh sheet. */
static inline gboolean
kiku_pack_is_book (const KikuPack *pack)
{
  return pack->options.cover || pack->options.booklet;
}

/* A page with its margins, header and footer, and no slots yet. */
KikuPage kiku_page_new (const KikuPack *pack, const KikuPaper *paper, KikuPart part, guint number);

/* Places the slots that it has been given, as if it had @capacity of them, so that the boards of a
 * short last page are the size of the others. */
void kiku_page_place_boards (KikuPage *self, const KikuPack *pack, guint capacity);

/* Adds a slot for the rules or the key step of @item below the others, if there is room. It is
 * one of @n_entries, on however many pages. */
gboolean kiku_page_add_entry (KikuPage *self, const KikuPack *pack, guint item, guint n_entries);

G_END_DECLS
