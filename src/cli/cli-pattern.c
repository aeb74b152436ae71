/* Reads a pattern, checks it against the other options, and fills it in. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/cli-command.h"
#include "cli/cli-pattern.h"

#define USUAL_SECONDS 20

/* Returns how many cells @text has, which may be too many for the set. Spaces and the ends of lines
 * are only there to be looked at. */
static guint
read_cells (const char *text, KikuCellSet *cells)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  guint n_cells = 0;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    if (g_unichar_isspace (g_utf8_get_char (p)))
      continue;
    if (*p != '.' && *p != '0' && n_cells < KIKU_MAX_CELLS)
      kiku_cell_set_add (cells, n_cells);
    n_cells++;
  }
  return n_cells;
}

static guint
count_cells (KikuKind kind)
{
  return kiku_shape_get_n_cells (kiku_kind_get_shape (kind));
}

static KikuKind
choose_kind (guint n_cells)
{
  for (KikuKind kind = 0; kind < KIKU_N_NAMED_KINDS; kind++)
    if (count_cells (kind) == n_cells)
      return kind;
  return KIKU_KIND_CLASSIC;
}

static gboolean
has_symmetry (const CliPattern *self)
{
  KikuCellSet image = self->brief.pattern;

  kiku_symmetry_move_cells (self->brief.symmetry, kiku_kind_get_shape (self->kind), &image);
  return kiku_kind_has_symmetry (self->kind, self->brief.symmetry) &&
         kiku_cell_set_equal (image, self->brief.pattern);
}

gboolean
cli_pattern_parse (CliPattern *self,
                   const char *text,
                   const char *timeout,
                   const CliOrderOptions *options,
                   const CliOrder *order,
                   GError **error)
{
  double seconds = USUAL_SECONDS;
  guint n_cells;

  *self = (CliPattern){ .brief = { order->symmetry, options->level != NULL, order->level,
                                   .seed = order->series } };
  n_cells = read_cells (text, &self->brief.pattern);
  self->kind = options->kind != NULL ? order->kind : choose_kind (n_cells);
  self->brief.wants_cages = kiku_kind_has_cages (self->kind);
  if (timeout != NULL && !cli_parse_timeout (timeout, &seconds, error))
    return FALSE;
  self->brief.time_allowed = MAX ((GTimeSpan) (seconds * G_TIME_SPAN_SECOND), 1);

  if (options->date != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Choose either --pattern or --date"));
  else if (n_cells != count_cells (self->kind))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: a number, a kind such as "classic", and a number */
                 _ ("--pattern needs a character for each of the %u cells of a %s puzzle, not %u"),
                 count_cells (self->kind), kiku_kind_get_id (self->kind), n_cells);
  else if (!has_symmetry (self))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--pattern does not have the symmetry %s"),
                 kiku_symmetry_get_id (order->symmetry));
  else
    return TRUE;
  return FALSE;
}

/* A jigsaw borrows the regions of a generated one. */
static KikuPuzzle *
make_blank (const CliPattern *self, guint32 index, GCancellable *cancellable, GError **error)
{
  g_autoptr (KikuRecipe) recipe = NULL;
  g_autoptr (KikuPuzzle) sample = NULL;

  if (self->kind != KIKU_KIND_JIGSAW)
    return kiku_puzzle_new (kiku_kind_get_shape (self->kind), NULL, NULL, 0);

  recipe = kiku_recipe_new_symmetric (self->kind, KIKU_LEVEL_EASY, self->brief.symmetry,
                                      self->brief.seed, index, NULL);
  sample = kiku_generate (recipe, cancellable, error);
  return sample != NULL ? kiku_puzzle_with_givens (sample, NULL) : NULL;
}

KikuDocument *
cli_pattern_make (const CliPattern *self,
                  guint32 index,
                  KikuLevel *level,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (KikuPuzzle) blank = make_blank (self, index, cancellable, error);
  g_autoptr (KikuPuzzle) puzzle = NULL;
  KikuBrief brief = self->brief;
  KikuDocument *document;

  brief.seed ^= (guint64) index << 32;
  puzzle = blank != NULL ? kiku_brief_fill_in (&brief, blank, cancellable, error) : NULL;
  if (puzzle == NULL || !kiku_puzzle_find_level (puzzle, level, cancellable, error))
    return NULL;
  if (brief.has_level && *level != brief.level) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                 /* Translators: two levels, such as "hard" and "medium" */
                 _ ("No %s puzzle was found in the time allowed. The nearest was %s."),
                 kiku_level_get_id (brief.level), kiku_level_get_id (*level));
    return NULL;
  }

  document = kiku_document_new (puzzle);
  kiku_document_set_level_id (document, kiku_level_get_id (*level));
  return document;
}
