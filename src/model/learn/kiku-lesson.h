/* The lessons: constant tables, one for each track, in the order in which to learn them. */

#pragma once

#include <kiku.h>

G_BEGIN_DECLS

/* Which of its technique's steps a lesson is about. */
typedef enum {
  KIKU_FOCUS_ANY,
  KIKU_FOCUS_LAST_CELL, /* of a house or a cage */
  KIKU_FOCUS_NOT_LAST_CELL,
  KIKU_FOCUS_TWO_GRIDS,  /* whose reason draws on more than one grid */
  KIKU_FOCUS_SHARED_BOX, /* whose pattern lies in a box that two grids share */
} KikuFocus;

/* The texts are untranslated. */
typedef struct {
  const char *id;
  const char *idea;
  const char *spotting;
  const char *other_names; /* or NULL */
  const char *chapter;     /* if it is the first of one */

  /* Only for a lesson that is not named after its technique. */
  const char *technique;
  const char *title;

  KikuFocus focus;
  gboolean is_bare; /* it needs no notes, which would only be in the way */

  /* For a technique with no pattern to spot, and so no drills: an easier one, whose positions give
   * it a short example. */
  const char *stand_in;
} KikuLesson;

typedef struct {
  const char *title;         /* untranslated */
  const KikuLesson *lessons; /* up to one with no id */
} KikuTrack;

#define KIKU_N_TRACKS 4

extern const KikuTrack kiku_tracks[KIKU_N_TRACKS];
extern const KikuLesson kiku_classic_lessons[], kiku_killer_lessons[], kiku_samurai_lessons[],
    kiku_variant_lessons[];

/* NULL if there is none. A technique's own lesson has its id. */
const KikuLesson *kiku_lesson_find (const char *id);

const KikuTrack *kiku_lesson_get_track (const KikuLesson *self);
const KikuStrategy *kiku_lesson_get_strategy (const KikuLesson *self);
const char *kiku_lesson_get_title (const KikuLesson *self);
KikuKind kiku_lesson_get_kind (const KikuLesson *self);
gboolean kiku_lesson_has_drills (const KikuLesson *self);

/* The one after it in its track, or NULL. */
const KikuLesson *kiku_lesson_get_next (const KikuLesson *self);

gboolean kiku_lesson_is_about (const KikuLesson *self, const KikuDeduction *step);

/* Whether it is a sum of one cell, which holds but teaches nothing. */
gboolean kiku_step_is_trivial (const KikuDeduction *step);

/* The cells of a marked house or cage; none for any other mark. */
KikuCellSet kiku_mark_get_area (const KikuMark *mark, const KikuPuzzle *puzzle);

G_END_DECLS
