/* Draws reasoning into a scene of the player's board. The cells that take part show the logic's
 * candidates in place of their notes, since that is what an explanation speaks of. The scene
 * borrows from the steps. */

#pragma once

#include "model/game/kiku-board.h"

G_BEGIN_DECLS

/* The links of a chain that are being told, from @start to just before @end. A case may have
 * none. */
typedef struct {
  guint start;
  guint end;
} KikuLinkRange;

#define KIKU_WHOLE_STEP ((KikuLinkRange){ 0, G_MAXUINT })

static inline gboolean
kiku_link_range_is_whole (KikuLinkRange self)
{
  return self.end == KIKU_WHOLE_STEP.end;
}

static inline gboolean
kiku_link_range_ends_at_link (KikuLinkRange self)
{
  return self.start < self.end && !kiku_link_range_is_whole (self);
}

/* The reason, as far as it has been told. */
void kiku_scene_show_step (KikuScene *scene, const KikuDeduction *step, KikuLinkRange told);

/* What a step removes and places, with no reason. */
void kiku_scene_show_result (KikuScene *scene, const KikuDeduction *step);

/* Takes off the removals that the player has since made on @board. */
void kiku_scene_drop_done (KikuScene *scene, const KikuBoard *board);

/* Moves on to the board that @step was found on, which is further on than the player's. Their marks
 * stay as far as they still hold, and other cells get notes where reasoning has narrowed them. */
void kiku_scene_advance_to (KikuScene *scene, const KikuDeduction *step);

G_END_DECLS
