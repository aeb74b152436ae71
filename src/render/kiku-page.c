/* Margins, and the places of boards and paragraphs within them. */

#include <math.h>

#include "render/kiku-captions.h"
#include "render/kiku-page.h"
#include "render/kiku-qr-code.h"

/* Nothing comes within 10 mm of the edge. Large print takes nearly all that this leaves. */
#define MARGIN (14 * KIKU_MM)
#define LARGE_MARGIN (10.5 * KIKU_MM)
#define BOOKLET_MARGIN (11 * KIKU_MM)
#define GUTTER (5 * KIKU_MM) /* what the inner margin has more */

/* Larger boards are no easier to write in, and crowd the page. A 9×9 gets cells of 18 mm. */
#define MAX_SIDE(size) ((90 + 8 * (size)) * KIKU_MM)

/* On A4 or Letter. They shrink with smaller paper, and grow in large print. */
#define HEADER 24.0
#define FOOTER 10.0
#define MIN_CAPTION 15.0
#define MAX_CAPTION 28.0
#define MAX_LINE 15.0
#define MIN_GAP 14.0
#define MAX_GAP 44.0
#define TABLE_TYPE 9.0
#define PARAGRAPH_TYPE 10.5
#define SAMPLE_SIDE 80.0
#define LARGE_TYPE 1.35

#define WORTH_A_COLUMN 1.1  /* times the side of a board */
#define CAPTION_SHARE 0.072 /* of a board's side */
#define LINE_SHARE 0.75     /* of the caption */
#define QR_SHARE 0.3        /* of a slot's height, at most */
#define TABLE_SHARE 0.27    /* of the page, at most */

/* In ems: a line's height, and a generous mean for a character's width. */
#define LEADING 1.42
#define CHARACTER 0.5

/* What the puzzles of a page ask for. */
typedef struct {
  double side; /* the most that is of use */
  double qr_code;
  gboolean has_pointer;
  gboolean has_rules;
} Needs;

typedef struct {
  guint n_columns;
  guint n_rows;
  double side;
  double caption;
  double line; /* under a board */
  double qr_code;
  gboolean is_code_beside; /* the board, and not below it */
} Grid;

static cairo_rectangle_t
find_area (const KikuPackOptions *options, const KikuPaper *paper, guint number)
{
  double margin = options->bare_side > 0 ? 0
                  : options->large       ? LARGE_MARGIN
                  : options->booklet     ? BOOKLET_MARGIN
                                         : MARGIN;
  double gutter = options->booklet ? GUTTER : 0;
  gboolean is_right_hand = number % 2 == 1;
  double left = MAX (paper->left, margin) + (is_right_hand ? gutter : 0);
  double right = MAX (paper->right, margin) + (is_right_hand ? 0 : gutter);
  double top = MAX (paper->top, margin);

  return (cairo_rectangle_t){ left, top, MAX (paper->width - left - right, 1),
                              MAX (paper->height - top - MAX (paper->bottom, margin), 1) };
}

KikuPage
kiku_page_new (const KikuPack *pack, const KikuPaper *paper, KikuPart part, guint number)
{
  KikuPage self = { number, part, .area = find_area (&pack->options, paper, number) };
  double gap;

  /* Type shrinks less than the page does, so that it can still be read in a small book. */
  self.scale = MIN (MIN (self.area.width, self.area.height) / (180 * KIKU_MM), 1);
  self.type = MIN (sqrt (self.scale), 1.25 * self.scale) * (pack->options.large ? LARGE_TYPE : 1);
  self.body = self.area;
  if (part == KIKU_PART_COVER || part == KIKU_PART_BLANK || pack->options.bare_side > 0)
    return self;

  self.header = self.footer = self.area;
  self.header.height = pack->title != NULL || pack->options.cover || part != KIKU_PART_PUZZLES
                           ? HEADER * self.type
                           : 0;
  self.footer.height = FOOTER * self.type;
  self.footer.y += self.area.height - self.footer.height;

  gap = MIN_GAP * self.scale;
  if (self.header.height > 0)
    self.body.y += self.header.height + gap;
  self.body.height = self.footer.y - 0.75 * gap - self.body.y;
  return self;
}

static const KikuPackItem *
get_item (const KikuPage *self, const KikuPack *pack, guint slot)
{
  return kiku_pack_get_item (pack, self->slots[slot].item);
}

static Needs
gather_needs (const KikuPage *self, const KikuPack *pack)
{
  Needs needs = { 0 };

  for (guint i = 0; i < self->n_slots; i++) {
    const KikuPackItem *item = get_item (self, pack, i);
    guint size = kiku_shape_get_size (kiku_pack_item_get_shape (item));

    needs.side = pack->options.large ? G_MAXDOUBLE : MAX (needs.side, MAX_SIDE (size));
    if (self->part != KIKU_PART_PUZZLES)
      continue;
    needs.has_pointer |= (pack->options.answers && kiku_pack_is_book (pack)) ||
                         kiku_document_get_author (item->document) != NULL;
    needs.has_rules |= kiku_pack_item_needs_rules (item);
    if (pack->options.qr_codes)
      needs.qr_code = fmax (needs.qr_code, kiku_qr_code_measure (item));
  }
  return needs;
}

/* Of the ways to set @capacity boards in rows and columns, the one with the largest boards. More
 * columns must earn their place, since they leave an upright page half empty. */
static Grid
choose_grid (const KikuPage *self, Needs needs, guint capacity)
{
  double gap = MIN_GAP * self->scale;
  Grid best = { 1, capacity };

  for (guint n_columns = 1; n_columns <= capacity; n_columns++) {
    guint n_rows = capacity / n_columns;
    double width = (self->body.width - 1.5 * gap * (n_columns - 1)) / n_columns;
    double height = (self->body.height - gap * (n_rows - 1)) / n_rows;
    double caption = self->type * CLAMP (CAPTION_SHARE * MIN (width, height) / self->scale,
                                         MIN_CAPTION, MAX_CAPTION);
    double qr_code = MIN (needs.qr_code, MIN (QR_SHARE * height, width / 2));
    double line = MIN (LINE_SHARE * caption, MAX_LINE * self->type);
    double room = MIN (height - caption - (needs.has_pointer + needs.has_rules) * line, needs.side);
    double over_code = MIN (MIN (width, room), height - caption - qr_code);
    double beside_code = n_columns == 1 ? MIN (width - qr_code, room) : 0;
    double side = MAX (over_code, beside_code);

    if (n_columns * n_rows == capacity && side > WORTH_A_COLUMN * best.side)
      best = (Grid){
        n_columns, n_rows, side, caption, line, MIN (qr_code, side), beside_code >= over_code
      };
  }
  return best;
}

static double
spread (const KikuPage *self, double room, guint count)
{
  return count > 1 ? MIN (room / (count - 1), MAX_GAP * self->scale) : 0;
}

/* The boards stand together, in the middle across and somewhat above the middle down. */
static void
place_slots (KikuPage *self, const KikuPack *pack, Needs needs, Grid grid)
{
  double below = grid.is_code_beside ? 0 : grid.qr_code;
  double pointer = needs.has_pointer ? grid.line : 0;
  double under = MAX (pointer + (needs.has_rules ? grid.line : 0), below);
  double height = grid.caption + grid.side + under;
  double spare_width = self->body.width - grid.n_columns * grid.side;
  double spare_height = self->body.height - grid.n_rows * height;
  double across = spread (self, spare_width, grid.n_columns);
  double down = spread (self, spare_height, grid.n_rows);
  double left = self->body.x + MIN ((spare_width - across * (grid.n_columns - 1)) / 2,
                                    spare_width - (grid.qr_code - below));
  double top = self->body.y + (spare_height - down * (grid.n_rows - 1)) * 0.42;

  self->note_type = 0.6 * grid.line;
  for (guint i = 0; i < self->n_slots; i++) {
    KikuSlot *slot = &self->slots[i];
    guint row = i / grid.n_columns;
    double x = left + (i % grid.n_columns) * (grid.side + across);
    double y = top + row * (height + down);
    double foot = y + grid.caption + grid.side;
    double width = grid.side - below;
    double code = fmin (grid.qr_code, kiku_qr_code_measure (get_item (self, pack, i)));

    slot->caption = (cairo_rectangle_t){ x, y, grid.side, grid.caption };
    slot->board = (cairo_rectangle_t){ x, y + grid.caption, grid.side, grid.side };
    slot->pointer = (cairo_rectangle_t){ x, foot, width, pointer };
    slot->note =
        (cairo_rectangle_t){ x, foot + pointer, width, needs.has_rules ? under - pointer : 0 };
    slot->qr_code = grid.is_code_beside
                        ? (cairo_rectangle_t){ x + grid.side, foot - code, code, code }
                        : (cairo_rectangle_t){ x + grid.side - code, foot, code, code };
  }
}

/* Sets the table at the foot of the body, and takes its room from it. */
static void
place_table (KikuPage *self, const KikuPack *pack)
{
  cairo_rectangle_t room = self->body;

  for (guint i = 0; i < self->n_slots; i++)
    kiku_sum_table_add_cages (&self->table,
                              kiku_document_get_puzzle (get_item (self, pack, i)->document));

  room.height *= TABLE_SHARE;
  room.y += self->body.height - room.height;
  kiku_sum_table_fit (&self->table, room, TABLE_TYPE * self->type);
  if (self->table.area.height > 0)
    self->body.height -= self->table.area.height + MIN_GAP * self->scale;
}

static void
place_bare_board (KikuPage *self, double wanted)
{
  double side = MIN (wanted, MIN (self->body.width, self->body.height));

  self->slots[0].board =
      (cairo_rectangle_t){ self->body.x + (self->body.width - side) / 2,
                           self->body.y + (self->body.height - side) / 2, side, side };
}

void
kiku_page_place_boards (KikuPage *self, const KikuPack *pack, guint capacity)
{
  Needs needs = gather_needs (self, pack);

  if (pack->options.bare_side > 0) {
    place_bare_board (self, pack->options.bare_side);
    return;
  }

  if (pack->options.combinations && self->part == KIKU_PART_PUZZLES)
    place_table (self, pack);
  place_slots (self, pack, needs, choose_grid (self, needs, capacity));
}

/* The samples shrink a little if that saves the last rules a page of their own. */
static double
choose_sample_side (const KikuPage *self, guint n_rules, double gap)
{
  double full = SAMPLE_SIDE * self->type;
  double fitting = floor ((self->body.height + gap) / n_rules - gap);

  return fitting >= 0.7 * full ? MIN (fitting, full) : full;
}

gboolean
kiku_page_add_entry (KikuPage *self, const KikuPack *pack, guint item, guint n_entries)
{
  gboolean is_rules = self->part == KIKU_PART_RULES;
  g_autofree char *text = is_rules
                              ? kiku_caption_teach_rules (kiku_pack_get_item (pack, item))
                              : kiku_caption_explain_key_step (kiku_pack_get_item (pack, item));
  double em = PARAGRAPH_TYPE * self->type;
  double gap = (is_rules ? 1.4 : 0.5) * em;
  double sample = is_rules ? choose_sample_side (self, n_entries, gap) : 0;
  double indent = is_rules ? sample + 1.4 * em : 0;
  double width = self->body.width - indent;
  double top = self->body.y;
  double bottom = self->body.y + self->body.height;
  double caption = 1.75 * em;
  double note = ceil ((double) g_utf8_strlen (text, -1) * CHARACTER * em / width) * LEADING * em;

  if (self->n_slots > 0) {
    const KikuSlot *last = &self->slots[self->n_slots - 1];

    top = last->note.y + last->note.height + gap;
  }
  note = MAX (note, sample - caption);
  if (self->n_slots == KIKU_MAX_SLOTS || (self->n_slots > 0 && top + caption + note > bottom))
    return FALSE;

  self->note_type = em;
  self->slots[self->n_slots++] = (KikuSlot){
    .item = item,
    .board = { self->body.x, top, sample, sample },
    .caption = { self->body.x + indent, top, width, caption },
    .note = { self->body.x + indent, top + caption, width, MIN (note, bottom - top - caption) },
  };
  return TRUE;
}
