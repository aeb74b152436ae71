/* Finds a lesson, and tells what it is about. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/hints/kiku-hint.h"
#include "model/learn/kiku-lesson.h"

const KikuTrack kiku_tracks[] = {
  { N_ ("Classic"), kiku_classic_lessons },
  { N_ ("Killer"), kiku_killer_lessons },
  { N_ ("Samurai"), kiku_samurai_lessons },
  { N_ ("Other"), kiku_variant_lessons },
};

static const KikuLesson *
find_in (const KikuTrack *track, const char *id)
{
  for (const KikuLesson *lesson = track->lessons; lesson->id != NULL; lesson++)
    if (g_str_equal (lesson->id, id))
      return lesson;
  return NULL;
}

const KikuLesson *
kiku_lesson_find (const char *id)
{
  const KikuLesson *lesson = NULL;

  for (guint i = 0; lesson == NULL && i < KIKU_N_TRACKS; i++)
    lesson = find_in (&kiku_tracks[i], id);
  return lesson;
}

const KikuTrack *
kiku_lesson_get_track (const KikuLesson *self)
{
  const KikuTrack *track = kiku_tracks;

  while (find_in (track, self->id) == NULL)
    track++;
  return track;
}

const KikuStrategy *
kiku_lesson_get_strategy (const KikuLesson *self)
{
  return kiku_strategy_from_id (self->technique != NULL ? self->technique : self->id, NULL);
}

const char *
kiku_lesson_get_title (const KikuLesson *self)
{
  return self->title != NULL ? _ (self->title)
                             : kiku_strategy_get_name (kiku_lesson_get_strategy (self));
}

KikuKind
kiku_lesson_get_kind (const KikuLesson *self)
{
  if (kiku_lesson_get_track (self)->lessons == kiku_samurai_lessons)
    return KIKU_KIND_SAMURAI;
  return kiku_kind_for_strategy (kiku_lesson_get_strategy (self));
}

gboolean
kiku_lesson_has_drills (const KikuLesson *self)
{
  return self->stand_in == NULL;
}

const KikuLesson *
kiku_lesson_get_next (const KikuLesson *self)
{
  return self[1].id != NULL ? &self[1] : NULL;
}

static const KikuPuzzle *
get_puzzle (const KikuDeduction *step)
{
  return kiku_position_get_puzzle (kiku_deduction_get_position (step));
}

KikuCellSet
kiku_mark_get_area (const KikuMark *mark, const KikuPuzzle *puzzle)
{
  if (mark->kind == KIKU_MARK_HOUSE)
    return *kiku_shape_get_house_cells (kiku_puzzle_peek_shape (puzzle), mark->index);
  return mark->kind == KIKU_MARK_CAGE ? kiku_puzzle_get_cage (puzzle, mark->index)->cells
                                      : KIKU_NO_CELLS;
}

/* What a step's marks cover. */
typedef struct {
  KikuCellSet pattern_areas;
  KikuCellSet pattern_cells;
  KikuCellSet cells; /* all but the targets */
} Footprint;

static Footprint
find_footprint (const KikuDeduction *step)
{
  Footprint print = { 0 };
  guint count;
  const KikuMark *marks = kiku_deduction_get_marks (step, &count);

  for (const KikuMark *mark = marks; mark < marks + count; mark++) {
    KikuCellSet area = kiku_mark_get_area (mark, get_puzzle (step));
    gboolean is_cell = kiku_cell_set_is_empty (area);

    if (is_cell && mark->role != KIKU_ROLE_TARGET)
      kiku_cell_set_add (&print.cells, mark->index);
    if (is_cell && mark->role == KIKU_ROLE_PATTERN)
      kiku_cell_set_add (&print.pattern_cells, mark->index);
    else if (mark->role == KIKU_ROLE_PATTERN)
      print.pattern_areas = kiku_cell_set_union (print.pattern_areas, area);
  }
  return print;
}

static gboolean
fills_last_cell (const KikuDeduction *step)
{
  KikuCellSet open = kiku_cell_set_intersection (
      find_footprint (step).pattern_areas,
      *kiku_position_get_empty_cells (kiku_deduction_get_position (step)));

  return kiku_step_places_digit (step) && kiku_cell_set_count (open) == 1;
}

static gboolean
spans_grids (const KikuDeduction *step)
{
  const KikuShape *shape = kiku_puzzle_peek_shape (get_puzzle (step));
  KikuCellSet cells = find_footprint (step).cells;

  for (guint grid = 0; grid < kiku_shape_get_n_grids (shape); grid++)
    if (kiku_cell_set_is_subset (cells, *kiku_shape_get_grid_cells (shape, grid)))
      return FALSE;
  return TRUE;
}

gboolean
kiku_lesson_is_about (const KikuLesson *self, const KikuDeduction *step)
{
  if (kiku_deduction_get_strategy (step) != kiku_lesson_get_strategy (self))
    return FALSE;

  switch (self->focus) {
  case KIKU_FOCUS_LAST_CELL:
    return fills_last_cell (step);
  case KIKU_FOCUS_NOT_LAST_CELL:
    return !fills_last_cell (step);
  case KIKU_FOCUS_TWO_GRIDS:
    return spans_grids (step);
  case KIKU_FOCUS_SHARED_BOX:
    return kiku_cell_set_is_subset (
        find_footprint (step).pattern_cells,
        *kiku_shape_get_shared_cells (kiku_puzzle_peek_shape (get_puzzle (step))));
  case KIKU_FOCUS_ANY:
    break;
  }
  return TRUE;
}

gboolean
kiku_step_is_trivial (const KikuDeduction *step)
{
  Footprint print = find_footprint (step);

  return kiku_puzzle_get_n_cages (get_puzzle (step)) > 0 &&
         kiku_cell_set_count (kiku_step_places_digit (step) ? print.pattern_areas : print.cells) ==
             1;
}
