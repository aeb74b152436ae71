/* What a strategy is made of, and the built-in ones. */

#pragma once

#include "logic/kiku-deduction.h"
#include "logic/kiku-scratch-private.h"

G_BEGIN_DECLS

/* From this rating up, a short way does with as few steps as it can. */
#define KIKU_HARD_RATING 60

typedef struct _KikuProse KikuProse;

/* Enough for a strategy to find again a step that it passed over. */
typedef struct {
  const KikuStrategy *strategy;
  guint length;
  KikuCandidate target;
  KikuMove fork; /* for a forcing chain */
} KikuLead;

/* A built-in strategy has four parts. `find` offers patterns, which are plain structs of the
 * strategy's own. Only a pattern that becomes a deduction is drawn, and only on request is it
 * explained or summed up, so finding costs no more than the search itself. */
struct _KikuStrategy {
  const char *id;
  const char *name; /* untranslated */
  guint rating;     /* of its easiest step, in tenths */
  guint variant;    /* tells apart the strategies that share their functions */
  void (*find) (KikuFinder *finder, const KikuPosition *position);
  void (*draw) (KikuDeduction *deduction, const KikuPosition *position, gconstpointer pattern);
  void (*explain) (KikuProse *prose, const KikuPosition *position, gconstpointer pattern);
  void (*sum_up) (KikuProse *prose, const KikuPosition *position, gconstpointer pattern);

  /* Offers a pattern again, in a position with more candidates, where it may do less. Without this,
   * a step is all or nothing. */
  void (*retry) (KikuFinder *finder, gconstpointer pattern);

  /* Offers the step of a lead that `find` left, if that still works. */
  void (*pursue) (KikuFinder *finder, const KikuLead *lead);

  gboolean is_told_by_links; /* whether `explain` calls kiku_prose_reach() for each */

  /* Whether it is so long to find and to read that a path gives it up after a harder strategy. */
  gboolean only_spares_harder;

  /* For a chain: writes its links in Eureka notation. */
  void (*notate) (GString *text, const KikuPosition *position, gconstpointer pattern);

  /* A caller's strategy has these instead, and is reference-counted. */
  KikuStrategyFunc func;
  gpointer user_data;
  GDestroyNotify destroy;
};

extern const KikuStrategy kiku_hidden_single, kiku_naked_single;
extern const KikuStrategy kiku_pointing, kiku_claiming, kiku_intersection;
extern const KikuStrategy kiku_hidden_window, kiku_law_of_leftovers;
extern const KikuStrategy kiku_naked_pair, kiku_naked_triple, kiku_naked_quad;
extern const KikuStrategy kiku_hidden_pair, kiku_hidden_triple, kiku_hidden_quad;
extern const KikuStrategy kiku_cage_combinations, kiku_cage_overlap;
extern const KikuStrategy kiku_innie_outie, kiku_innie_outie_wide;
extern const KikuStrategy kiku_innies_outies, kiku_innie_outie_difference;
extern const KikuStrategy kiku_x_wing, kiku_swordfish, kiku_jellyfish;
extern const KikuStrategy kiku_finned_x_wing, kiku_finned_swordfish, kiku_finned_jellyfish;
extern const KikuStrategy kiku_franken_fish, kiku_pattern_overlay;
extern const KikuStrategy kiku_skyscraper, kiku_two_string_kite, kiku_turbot_fish;
extern const KikuStrategy kiku_xy_wing, kiku_xyz_wing, kiku_w_wing;
extern const KikuStrategy kiku_unique_rectangle, kiku_hidden_rectangle, kiku_avoidable_rectangle;
extern const KikuStrategy kiku_bug, kiku_empty_rectangle;
extern const KikuStrategy kiku_remote_pair, kiku_simple_coloring, kiku_multi_coloring,
    kiku_3d_medusa;
extern const KikuStrategy kiku_x_chain, kiku_xy_chain, kiku_aic, kiku_nice_loop, kiku_grouped_aic;
extern const KikuStrategy kiku_wxyz_wing, kiku_als_xz, kiku_als_xy_wing, kiku_als_chain;
extern const KikuStrategy kiku_sue_de_coq, kiku_death_blossom;
extern const KikuStrategy kiku_cage_split, kiku_cage_merge, kiku_cage_conflict;
extern const KikuStrategy kiku_killer_subset, kiku_sum_bounds, kiku_region_overlap, kiku_cage_chain;
extern const KikuStrategy kiku_forcing_chain, kiku_nested_forcing_chain, kiku_trial;

G_END_DECLS
