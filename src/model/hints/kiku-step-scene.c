/* From a deduction's marks and their roles to a scene's cues. */

#include "model/hints/kiku-step-scene.h"

static void
show_candidates (KikuScene *scene, const KikuDeduction *step, guint cell)
{
  scene->cells[cell].notes =
      kiku_position_get_candidates (kiku_deduction_get_position (step), cell);
}

static void
picture_mark (KikuScene *scene, const KikuDeduction *step, const KikuMark *mark)
{
  const KikuShape *shape = kiku_puzzle_get_shape (scene->puzzle);
  gboolean aside = mark->role == KIKU_ROLE_SUPPORT || mark->role == KIKU_ROLE_OFF;
  KikuCellSet area;

  switch (mark->kind) {
  case KIKU_MARK_CELL:
    scene->cells[mark->index].cues |=
        mark->role == KIKU_ROLE_TARGET ? KIKU_CUE_AREA : KIKU_CUE_PATTERN;
    break;

  case KIKU_MARK_CANDIDATE:
    show_candidates (scene, step, mark->index);
    if (aside)
      scene->cells[mark->index].boxed |= kiku_digit_set_of (mark->digit);
    else
      scene->cells[mark->index].ringed |= kiku_digit_set_of (mark->digit);
    break;

  case KIKU_MARK_HOUSE:
  case KIKU_MARK_CAGE:
    area = mark->kind == KIKU_MARK_HOUSE ? *kiku_shape_get_house_cells (shape, mark->index)
                                         : kiku_puzzle_get_cage (scene->puzzle, mark->index)->cells;
    if (aside)
      kiku_scene_mark (scene, area, KIKU_CUE_PEER);
    else
      kiku_scene_add_area (scene, area);
    break;
  }
}

static void
show_eliminations (KikuScene *scene, const KikuDeduction *step)
{
  guint count;
  const KikuCandidate *each = kiku_deduction_get_eliminations (step, &count);

  for (guint i = 0; i < count; i++) {
    show_candidates (scene, step, each[i].cell);
    scene->cells[each[i].cell].struck |= kiku_digit_set_of (each[i].digit);
  }
}

static void
picture_placement (KikuScene *scene, KikuCandidate placement)
{
  KikuSceneCell *cell = &scene->cells[placement.cell];

  /* A large digit would cover the notes that the links or the earlier steps point at. */
  if (scene->n_links > 0 || cell->struck != 0) {
    cell->ringed |= kiku_digit_set_of (placement.digit);
  } else {
    cell->digit = placement.digit;
    cell->ink = KIKU_INK_PROPOSED;
  }
}

void
kiku_scene_show_result (KikuScene *scene, const KikuDeduction *step)
{
  guint count;
  const KikuCandidate *placements = kiku_deduction_get_placements (step, &count);

  show_eliminations (scene, step);
  for (guint i = 0; i < count; i++)
    picture_placement (scene, placements[i]);
}

static gboolean
marks_candidate (const KikuMark *mark, KikuCandidate candidate)
{
  return mark->index == candidate.cell && mark->digit == candidate.digit;
}

/* A chain's marks come in the order of its links. After a link's end come the rest of its group,
 * and what makes the link hold. */
static guint
count_marks_told (const KikuMark *marks, guint n_marks, const KikuLink *links, guint n_links)
{
  guint end = 0;
  guint count;

  for (guint link = 0; link < n_links; link++)
    for (guint i = end; i < n_marks; i++)
      if (marks_candidate (&marks[i], links[link].to))
        end = i;

  for (count = end; count < n_marks; count++)
    if (marks[count].role != KIKU_ROLE_SUPPORT &&
        (marks[count].role != marks[end].role || marks[count].digit != marks[end].digit))
      break;
  return count;
}

/* A case with no links has its marks somewhere before those of the @next link. */
static guint
count_marks_before (const KikuMark *marks, guint n_marks, const KikuLink *links, guint next)
{
  for (guint i = count_marks_told (marks, n_marks, links, next); i < n_marks; i++)
    if (marks[i].role == KIKU_ROLE_ON && (marks_candidate (&marks[i], links[next].from) ||
                                          marks_candidate (&marks[i], links[next].to)))
      return i;
  return n_marks;
}

void
kiku_scene_show_step (KikuScene *scene, const KikuDeduction *step, KikuLinkRange told)
{
  guint n_marks, n_links, n_placements;
  const KikuMark *marks = kiku_deduction_get_marks (step, &n_marks);
  const KikuLink *links = kiku_deduction_get_links (step, &n_links);
  const KikuCandidate *placements = kiku_deduction_get_placements (step, &n_placements);

  if (kiku_link_range_ends_at_link (told))
    n_marks = count_marks_told (marks, n_marks, links, told.end);
  else if (told.end < n_links)
    n_marks = count_marks_before (marks, n_marks, links, told.end);
  for (guint i = 0; i < n_marks; i++)
    picture_mark (scene, step, &marks[i]);
  kiku_scene_set_links (scene, links, MIN (told.end, n_links));
  scene->n_faint_links = told.start;
  if (!kiku_link_range_is_whole (told))
    return;

  kiku_scene_show_result (scene, step);
  for (guint i = 0; i < n_placements; i++)
    scene->cells[placements[i].cell].cues |= KIKU_CUE_TARGET;
}

void
kiku_scene_drop_done (KikuScene *scene, const KikuBoard *board)
{
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (scene->puzzle); cell++) {
    const KikuEntry *entry = &board->entries[cell];
    KikuDigitSet done = scene->cells[cell].struck & entry->removed_notes & ~entry->notes;

    scene->cells[cell].notes &= ~done;
    scene->cells[cell].struck &= ~done;
  }
}

void
kiku_scene_advance_to (KikuScene *scene, const KikuDeduction *step)
{
  const KikuPosition *position = kiku_deduction_get_position (step);
  g_autoptr (KikuPosition) plain = kiku_position_copy (position);

  kiku_position_compute_candidates (plain);
  for (guint cell = 0; cell < kiku_puzzle_get_n_cells (scene->puzzle); cell++) {
    KikuDigitSet candidates = kiku_position_get_candidates (position, cell);
    KikuSceneCell *content = &scene->cells[cell];

    content->corner_marks &= candidates;
    content->notes &= candidates;
    if (content->notes == 0 && candidates != kiku_position_get_candidates (plain, cell))
      content->notes = candidates;
    if (content->digit != kiku_position_get_digit (position, cell))
      content->digit = 0;
  }
  kiku_scene_fill (scene, kiku_position_get_digits (position), KIKU_INK_SOLVER);
}
