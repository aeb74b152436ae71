/* Decides what to try next: a variable with much weight and few values left. A cage is a better
 * choice the more cells see all of it, and the nearer its own cells are to being solved. */

#include "search/kiku-engine-private.h"

#define REWARD_GROWTH 1.005F
#define MAX_REWARD 1e20F

/* Brings the score of a cage to the scale of a cell's. */
#define CAGE_SCALE 1.5F

/* Adds weight to the variables of a clause that has just been learnt. A short one rules out far
 * more than a long one, and so counts for more. */
void
kiku_engine_reward (KikuEngine *self, const KikuLiterals *clause)
{
  float reward = self->reward / (float) clause->len;

  for (guint i = 0; i < clause->len; i++)
    self->weights[clause->items[i].variable] += reward;

  self->reward *= REWARD_GROWTH;
  if (self->reward > MAX_REWARD) {
    for (guint variable = 0; variable < self->n_variables; variable++)
      self->weights[variable] = self->weights[variable] / MAX_REWARD + 1 / MAX_REWARD;
    self->reward /= MAX_REWARD;
  }
}

/* The last groups and the last variables go in step. */
static inline const KikuGroup *
cage_of (const KikuEngine *self, guint variable)
{
  return &self->groups[self->n_groups - (self->n_variables - variable)];
}

/* Returns FALSE if every variable is settled. */
static gboolean
choose_variable (const KikuEngine *self, guint *best)
{
  /* By the number of values left. */
  static const float shares[KIKU_MAX_COMBINATIONS + 1] = {
    0,        0,        1 / 3.0F,  1 / 4.0F,  1 / 5.0F,  1 / 6.0F,  1 / 7.0F,
    1 / 8.0F, 1 / 9.0F, 1 / 10.0F, 1 / 11.0F, 1 / 12.0F, 1 / 13.0F,
  };
  float pulls[KIKU_MAX_CELLS];
  float best_score = 0;

  for (guint variable = 0; variable < self->n_variables; variable++) {
    guint n_values = kiku_count_values (self->domains[variable]);
    float score = self->weights[variable] * shares[n_values];

    if (variable < self->n_cells) {
      pulls[variable] = self->reaches[variable] * kiku_nearness (n_values);
    } else if (n_values > 1) {
      const KikuGroup *cage = cage_of (self, variable);
      float pull = 0;

      for (guint i = 0; i < cage->size; i++)
        pull += pulls[cage->cells[i]];
      score *= CAGE_SCALE * self->reaches[variable] * pull * pull;
    }
    if (score > best_score) {
      best_score = score;
      *best = variable;
    }
  }
  return best_score > 0;
}

/* The digits in the order to try them. The outermost weigh most on the sums around them. */
static const guint8 digit_order[9] = { 0, 8, 1, 7, 2, 6, 3, 5, 4 };

/* Going back to the last digit keeps what was solved before a jump or a restart. */
static KikuValues
choose_digit (const KikuEngine *self, guint cell)
{
  KikuValues digits = self->domains[cell];
  guint i = 0;

  if ((digits & self->last_digits[cell]) != 0)
    return self->last_digits[cell];
  while ((digits & 1U << digit_order[i]) == 0)
    i++;
  return 1U << digit_order[i];
}

/* A cage is split by whether it holds a digit, which is what its neighbours can make use of. The
 * digit with the fewest places in it tells them the most. */
static KikuValues
choose_combinations (const KikuEngine *self, guint variable)
{
  const KikuGroup *cage = cage_of (self, variable);
  KikuLanes cells = kiku_lanes_gather (self->domains, cage->cells) & kiku_lanes_first (cage->size);
  KikuValues left = self->domains[variable];
  guint fewest = G_MAXUINT;
  KikuValues best = 0;

  for (guint i = 0; i < 9; i++) {
    KikuValues digit = 1U << digit_order[i];
    KikuValues with = left & cage->holding[digit_order[i]];
    guint n_places = kiku_count_values (kiku_lanes_occupied (cells & digit));

    if (with != 0 && with != left && n_places < fewest) {
      fewest = n_places;
      best = with;
    }
  }
  return best;
}

/* Opens a level with a new choice. Returns FALSE if there is none to make: the board is solved. */
gboolean
kiku_engine_choose (KikuEngine *self)
{
  guint variable = 0;
  KikuValues kept;

  if (!choose_variable (self, &variable))
    return FALSE;

  kept = variable < self->n_cells ? choose_digit (self, variable)
                                  : choose_combinations (self, variable);
  self->level_starts[++self->level] = self->n_steps;
  kiku_engine_remove (self, variable, ~kept, (KikuCause){ KIKU_RULE_NONE });
  return TRUE;
}
