/* Regions: painting a jigsaw. The puzzle can only have whole regions, so they are painted on a map,
 * which the board keeps stroke by stroke until it is right. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-editing.h"
#include "model/game/kiku-wording.h"
#include "model/session/kiku-session.h"
#include "model/session/tools/kiku-tools.h"
#include "model/session/tools/kiku-writing.h"

typedef struct {
  KikuRegionMap map;
  gboolean is_in_stroke; /* otherwise the map is the board's */
  char brush;
} Painting;

/* Regions are numbered in the order in which they are met, whatever the shape calls them. */
static KikuRegionMap
map_of (const KikuShape *shape)
{
  const char *regions = kiku_shape_get_regions (shape);
  char last = '0';
  KikuRegionMap map = { 0 };

  for (guint cell = 0; cell < kiku_shape_get_n_cells (shape); cell++) {
    const char *first = regions != NULL ? strchr (regions, regions[cell]) : NULL;

    if (first == NULL)
      map.cells[cell] = KIKU_UNPAINTED;
    else
      map.cells[cell] = (char) (first == regions + cell ? ++last : map.cells[first - regions]);
  }
  return map;
}

static gboolean
is_unfinished (KikuGame *game)
{
  return kiku_board_is_painting (kiku_game_get_board (game));
}

static KikuRegionMap
read_map (KikuGame *game)
{
  return is_unfinished (game) ? kiku_board_map_painting (kiku_game_get_board (game))
                              : map_of (kiku_game_get_shape (game));
}

static guint
number_region (char figure)
{
  return figure != KIKU_UNPAINTED ? (guint) (figure - '0') : KIKU_NO_REGION;
}

static Painting *
get_painting (KikuSession *session)
{
  Painting *self = kiku_session_get_tool_state (session);

  if (!self->is_in_stroke)
    self->map = read_map (kiku_session_get_game (session));
  return self;
}

static KikuCellSet
find_region (const KikuRegionMap *map, char figure)
{
  KikuCellSet cells = KIKU_NO_CELLS;

  for (guint cell = 0; map->cells[cell] != '\0'; cell++)
    if (map->cells[cell] == figure)
      kiku_cell_set_add (&cells, cell);
  return cells;
}

static guint
count_cells (const KikuRegionMap *map, char figure)
{
  return kiku_cell_set_count (find_region (map, figure));
}

static char
find_smallest_region (const KikuRegionMap *map, const KikuShape *shape)
{
  char smallest = '1';

  for (guint number = 2; number <= kiku_shape_get_n_digits (shape); number++)
    if (count_cells (map, (char) ('0' + number)) < count_cells (map, smallest))
      smallest = (char) ('0' + number);
  return smallest;
}

static guint
count_whole_regions (const KikuRegionMap *map, const KikuShape *shape)
{
  guint count = 0;

  for (guint number = 1; number <= kiku_shape_get_n_digits (shape); number++)
    count += count_cells (map, (char) ('0' + number)) == kiku_shape_get_n_digits (shape);
  return count;
}

static gboolean
fits (KikuGame *game)
{
  return kiku_game_get_mode (game) == KIKU_MODE_EDIT &&
         kiku_shape_get_n_grids (kiku_game_get_shape (game)) == 1;
}

static gboolean
is_listed (KikuGame *game)
{
  return kiku_shape_get_regions (kiku_game_get_shape (game)) != NULL || is_unfinished (game);
}

/* Escape takes back strokes, and nothing before them. */
static gboolean
is_at_work (KikuSession *session)
{
  const KikuMove *move = kiku_game_get_last_move (kiku_session_get_game (session));

  return move != NULL && move->intent.kind == KIKU_MOVE_PAINT_REGION;
}

static void
paint (KikuSession *session, guint cell, char figure)
{
  Painting *self = get_painting (session);
  g_autofree char *text = NULL;
  guint count;

  self->is_in_stroke = TRUE;
  self->map.cells[cell] = figure;
  kiku_selection_place (kiku_session_get_selection (session), cell);
  kiku_session_rest (session);

  count = count_cells (&self->map, figure);
  text =
      figure == KIKU_UNPAINTED
          ? g_strdup (_ ("No region."))
          : g_strdup_printf (ngettext ("Region %c has %u cell.", "Region %c has %u cells.", count),
                             figure, count);
  kiku_session_speak_running (session, text);
}

static KikuShape *
make_shape (KikuSession *session, GError **error)
{
  return kiku_shape_new (kiku_shape_get_layout (kiku_session_get_shape (session)),
                         kiku_shape_get_extras (kiku_session_get_shape (session)),
                         get_painting (session)->map.cells, error);
}

static void
keep_stroke (KikuSession *session, const KikuRegionMap *map)
{
  KikuGame *game = kiku_session_get_game (session);
  guint cursor = kiku_session_get_selection (session)->cursor;
  KikuRegionMap before = read_map (game);
  guint8 regions[sizeof map->cells];

  for (guint cell = 0; map->cells[cell] != '\0'; cell++)
    regions[cell] = number_region (map->cells[cell]);
  if (!g_str_equal (map->cells, before.cells))
    kiku_game_paint_regions (game, regions, cursor, number_region (map->cells[cursor]));
}

/* The last region is whatever the others leave. */
static void
end_stroke (KikuSession *session)
{
  Painting *self = get_painting (session);
  const KikuShape *shape = kiku_session_get_shape (session);
  char last = find_smallest_region (&self->map, shape);
  g_autoptr (KikuShape) painted = NULL;
  KikuRegionMap map;

  if (!self->is_in_stroke)
    return;

  if (count_cells (&self->map, last) == 0 &&
      count_whole_regions (&self->map, shape) + 1 == kiku_shape_get_n_digits (shape))
    g_strdelimit (self->map.cells, (char[]){ KIKU_UNPAINTED, '\0' }, last);
  if (count_cells (&self->map, KIKU_UNPAINTED) == 0)
    painted = make_shape (session, NULL);

  map = self->map;
  self->is_in_stroke = FALSE;
  if (painted != NULL)
    kiku_session_speak_move (session,
                             kiku_game_set_shape (kiku_session_get_game (session), painted));
  else
    keep_stroke (session, &map);
}

static gboolean
can_grow_into (const Painting *self, const KikuShape *shape, guint cell)
{
  KikuCage region = { .cells = find_region (&self->map, self->brush) };
  guint size = kiku_cage_get_size (&region);

  kiku_cell_set_add (&region.cells, cell);
  return size > 0 && size < kiku_shape_get_n_digits (shape) &&
         kiku_cage_is_connected (&region, shape);
}

/* A stroke spreads the region that it starts in or beside, or else begins a new one. */
static void
press (KikuSession *session, guint cell, gboolean extend)
{
  Painting *self = get_painting (session);

  if (self->map.cells[cell] != KIKU_UNPAINTED)
    self->brush = self->map.cells[cell];
  else if (!can_grow_into (self, kiku_session_get_shape (session), cell))
    self->brush = find_smallest_region (&self->map, kiku_session_get_shape (session));
  paint (session, cell, self->brush);
}

static void
drag (KikuSession *session, guint cell)
{
  const KikuSelection *selection = kiku_session_get_selection (session);
  gboolean by_keys = selection->mover == KIKU_MOVER_KEYS;

  if (by_keys)
    press (session, selection->cursor, FALSE);
  paint (session, cell, get_painting (session)->brush);
  if (by_keys)
    end_stroke (session);
}

static void
click (KikuSession *session, KikuClick click)
{
  if (click.kind == KIKU_CLICK_SECONDARY) {
    paint (session, click.cell, KIKU_UNPAINTED);
    end_stroke (session);
  }
}

static void
type_digit (KikuSession *session, guint digit)
{
  KikuSelection *selection = kiku_session_get_selection (session);

  if (!kiku_require_digit (session, digit))
    return;

  paint (session, selection->cursor, (char) (digit != 0 ? '0' + digit : KIKU_UNPAINTED));
  end_stroke (session);
  kiku_selection_advance (selection, 1);
}

static void
type_key (KikuSession *session, KikuKey key)
{
  KikuSelection *selection = kiku_session_get_selection (session);

  if (key == KIKU_KEY_ESCAPE && is_at_work (session)) {
    kiku_game_undo (kiku_session_get_game (session));
  } else if (key == KIKU_KEY_SPACE || key == KIKU_KEY_DOT) {
    kiku_selection_advance (selection, 1);
  } else if (key == KIKU_KEY_BACKSPACE || key == KIKU_KEY_DELETE || key == KIKU_KEY_ERASE) {
    if (key == KIKU_KEY_BACKSPACE)
      kiku_selection_advance (selection, -1);
    paint (session, selection->cursor, KIKU_UNPAINTED);
    end_stroke (session);
  }
}

static KikuPadKey
describe_key (KikuSession *session, guint digit)
{
  guint size = kiku_shape_get_n_digits (kiku_session_get_shape (session));
  guint count = count_cells (&get_painting (session)->map, (char) ('0' + digit));

  if (digit > size)
    return (KikuPadKey){ 0 };
  return (KikuPadKey){
    g_strdup_printf (ngettext ("Region %c has %u cell.", "Region %c has %u cells.", count),
                     '0' + digit, count),
    g_strdup_printf ("%u", digit),
    g_strdup_printf ("%u/%u", count, size),
  };
}

static void
advise (KikuSession *session, KikuMessage *message)
{
  const KikuRegionMap *map = &get_painting (session)->map;
  const KikuShape *shape = kiku_session_get_shape (session);
  g_autoptr (GError) error = NULL;
  g_autoptr (KikuShape) painted =
      count_cells (map, KIKU_UNPAINTED) == 0 ? make_shape (session, &error) : NULL;

  if (error != NULL) {
    g_autofree char *reason = kiku_make_sentence (error->message);

    kiku_message_set (message, KIKU_TONE_WARNING, _ ("The Regions Are Not Right Yet"), "%s",
                      reason);
  } else if (painted != NULL && kiku_shape_has_split_region (painted)) {
    kiku_message_set (message, KIKU_TONE_INFO, _ ("Region in Pieces"),
                      _ ("Its cells do not all touch side to side. That is allowed, but check it "
                         "against the original."));
  } else if (painted != NULL) {
    kiku_message_set (
        message, KIKU_TONE_QUIET, _ ("The Regions Are Whole"),
        _ ("To change one, drag from it into its neighbour. Digits takes the clues."));
  } else {
    kiku_message_set (message, KIKU_TONE_QUIET, _ ("Paint the Regions"),
                      _ ("Drag across each region, or type its number in each cell. Whole so far: "
                         "%u of %u."),
                      count_whole_regions (map, shape), kiku_shape_get_n_digits (shape));
  }
}

static void
decorate (KikuSession *session, KikuScene *scene)
{
  scene->cells[kiku_session_get_selection (session)->cursor].cues |= KIKU_CUE_CURSOR;
  scene->draft_regions = get_painting (session)->map.cells;
}

const KikuTool kiku_regions_tool = {
  .name = "regions",
  .title = N_ ("Regions"),
  .fits = fits,
  .is_listed = is_listed,
  .is_unfinished = is_unfinished,
  .draws = TRUE,
  .state_size = sizeof (Painting),
  .press = press,
  .drag = drag,
  .type_digit = type_digit,
  .type_key = type_key,
  .advise = advise,
  .decorate = decorate,
  .release = end_stroke,
  .click = click,
  .describe_key = describe_key,
  .keep_work = end_stroke,
  .is_at_work = is_at_work,
};
