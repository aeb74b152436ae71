/* Game ids of Solo, from Simon Tatham's Puzzles: "3x3:GRID", or "3x3k:GRID,WALLS,SUMS". */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-areas-private.h"
#include "formats/kiku-board-text-private.h"
#include "formats/kiku-format-private.h"
#include "formats/kiku-scan-private.h"

#define PAGE "solo.html#"
#define N_EDGES 72 /* in each direction */

/* A number fills a cell, a letter stands for 1 to 26 blanks, and "_" parts two numbers. */
static gboolean
read_numbers (const char *text, guint *numbers, GError **error)
{
  gsize n_cells = 0;

  for (const char *p = text; *p != '\0';) {
    guint number;

    if (kiku_scan_number (&p, &number)) {
      if (n_cells < 81)
        numbers[n_cells] = number;
      n_cells++;
    } else if (g_ascii_islower (*p) || *p == '_') {
      n_cells += *p != '_' ? *p - 'a' + 1 : 0;
      p++;
    } else {
      return kiku_refuse_character (error, g_utf8_get_char (p));
    }
  }
  return kiku_check_classic_count (n_cells, error);
}

static gboolean
read_givens (const char *text, guint8 *givens, GError **error)
{
  guint numbers[81] = { 0 };

  if (!read_numbers (text, numbers, error))
    return FALSE;
  for (guint cell = 0; cell < 81; cell++) {
    if (!kiku_check_digit (numbers[cell], error))
      return FALSE;
    givens[cell] = numbers[cell];
  }
  return TRUE;
}

static void
open_edge (KikuAreas *areas, gsize edge)
{
  if (edge < N_EDGES)
    areas->joins_right[edge / 8 * 9 + edge % 8] = TRUE;
  else if (edge - N_EDGES < N_EDGES)
    areas->joins_below[edge % 8 * 9 + (edge - N_EDGES) / 8] = TRUE;
}

/* Each character is some open edges and then a wall. One more wall closes the list. */
static gboolean
read_walls (const char *text, KikuAreas *areas, GError **error)
{
  const char *p = text;
  gsize edge = 0;

  for (; *p == '_' || (*p >= 'a' && *p <= 'y'); p++, edge++)
    for (char open = 'a'; open <= *p; open++)
      open_edge (areas, edge++);
  return (*p == '\0' && edge == 2 * N_EDGES + 1) ||
         kiku_refuse (error, _ ("the walls of the cages do not fit a 9×9 grid"));
}

/* After the size come letters for the rules, and for how a puzzle is to be generated. */
static gboolean
check_parameters (const char *parameters, GError **error)
{
  const char *p = parameters;
  guint width;
  guint height = 1;

  kiku_scan_number (&p, &width);
  if (*p == 'x') {
    p++;
    kiku_scan_number (&p, &height);
  }

  if (strchr (p, 'j') != NULL)
    return kiku_refuse_rule (error, "jigsaw");
  if (strchr (p, 'x') != NULL)
    return kiku_refuse_rule (error, "diagonal");
  if (width * height == 9 && width != 3)
    return kiku_refuse_rule (error, parameters);
  return (width == 3 && height == 3) || kiku_refuse_size (error, (gint64) width * height);
}

static KikuDocument *
read_description (const char *text, gboolean is_killer, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 4);
  KikuAreas areas = { 0 };

  if (g_strv_length (parts) != (is_killer ? 3 : 1)) {
    kiku_refuse (error, _ ("expected “3x3:” and a grid, or “3x3k:” and a grid, walls and sums"));
    return NULL;
  }
  if (!read_givens (parts[0], areas.givens, error))
    return NULL;
  if (!is_killer)
    return kiku_document_new_from_parts (kiku_shape_get_classic (), areas.givens, NULL);
  if (!read_walls (parts[1], &areas, error) || !read_numbers (parts[2], areas.sums, error))
    return NULL;
  return kiku_areas_make_document (&areas, error);
}

/* The id may stand at the end of the address of Solo's page. */
static const char *
find_id (const char *line)
{
  const char *page = strstr (line, PAGE);

  return page != NULL ? page + strlen (PAGE) : line;
}

static KikuDocument *
read_id (const char *line, GCancellable *cancellable, GError **error)
{
  const char *id = find_id (line);
  g_autofree char *parameters = g_strndup (id, strcspn (id, ":#%"));
  const char *end = id + strlen (parameters);

  if (!check_parameters (parameters, error))
    return NULL;
  if (*end == ':')
    return read_description (end + 1, strchr (parameters, 'k') != NULL, error);

  kiku_refuse_unsupported (error, _ ("this is a random seed, which only Solo can make a puzzle of; "
                                     "copy Solo’s game ID instead"));
  return NULL;
}

static gboolean
claims_id (const char *line)
{
  const char *id = find_id (line);

  return g_ascii_isdigit (id[0]) && strpbrk (id, ":#%") != NULL &&
         g_regex_match_simple ("^[0-9]{1,2}(x[0-9]|j)[0-9a-z]*+(:[0-9a-z]|#[0-9]|%23)", id, 0, 0);
}

const KikuFormat kiku_format_solo = {
  .claims_line = claims_id,
  .read_line = read_id,
};
