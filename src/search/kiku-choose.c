/* Decides what to try next: the variable with the most weight for the values that it has left. */

#include "search/kiku-engine-private.h"

#define REWARD_GROWTH 1.005F
#define MAX_REWARD 1e20F

/* Of a cell's reward, what also goes to its cage. */
#define CAGE_SHARE 0.3F

/* Adds weight to the variables of a clause that has just been learnt. A short one rules out far
 * more than a long one, and so counts for more. */
void
kiku_engine_reward (KikuEngine *self, const KikuLiterals *clause)
{
  const KikuGroup *cages = &self->groups[self->puzzle->shape->n_all_houses];
  float reward = self->reward / (float) (clause->len * clause->len);

  for (guint i = 0; i < clause->len; i++) {
    guint variable = clause->items[i].variable;
    guint cage =
        variable < self->n_cells ? kiku_puzzle_cage_of (self->puzzle, variable) : KIKU_NO_CAGE;

    self->weights[variable] += reward;
    if (cage != KIKU_NO_CAGE)
      self->weights[cages[cage].variable] += CAGE_SHARE * reward;
  }

  self->reward *= REWARD_GROWTH;
  if (self->reward > MAX_REWARD) {
    for (guint variable = 0; variable < self->n_variables; variable++)
      self->weights[variable] = self->weights[variable] / MAX_REWARD + 1 / MAX_REWARD;
    self->reward /= MAX_REWARD;
  }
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
  float best_score = 0;

  for (guint variable = 0; variable < self->n_variables; variable++) {
    float score = self->weights[variable] * shares[kiku_count_values (self->domains[variable])];

    if (variable >= self->n_cells)
      score *= KIKU_CAGE_PREFERENCE;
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
  /* The last groups and the last variables go in step. */
  const KikuGroup *cage = &self->groups[self->n_groups - (self->n_variables - variable)];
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
