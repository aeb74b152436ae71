/* The plain values that a deduction is made of. */

#pragma once

#include "core/kiku-api.h"

G_BEGIN_DECLS

/* A digit in a cell. */
typedef struct {
  guint cell;
  guint digit;
} KikuCandidate;

/**
 * KikuRole:
 * @KIKU_ROLE_TARGET: where the conclusion lands, such as the cell that gets a digit
 * @KIKU_ROLE_PATTERN: the heart of the reason, such as a pair and its house, or a fish's base lines
 * @KIKU_ROLE_SUPPORT: what bears on the pattern, such as the digits that block a house, a fish's
 *   cover lines and fins, or the cages that the 45 rule adds up
 * @KIKU_ROLE_ON: a candidate that a chain makes true, or the first colour of a colouring
 * @KIKU_ROLE_OFF: a candidate that a chain makes false, or the second colour
 */
typedef enum {
  KIKU_ROLE_TARGET,
  KIKU_ROLE_PATTERN,
  KIKU_ROLE_SUPPORT,
  KIKU_ROLE_ON,
  KIKU_ROLE_OFF,
} KikuRole;

typedef enum {
  KIKU_MARK_CELL,
  KIKU_MARK_CANDIDATE,
  KIKU_MARK_HOUSE,
  KIKU_MARK_CAGE,
} KikuMarkKind;

/**
 * KikuMark:
 * @index: the number of the cell, house or cage; for a candidate, of its cell
 * @digit: a candidate's digit, and 0 otherwise
 *
 * One thing to highlight in the picture of a deduction.
 */
typedef struct {
  KikuMarkKind kind;
  KikuRole role;
  guint index;
  guint digit;
} KikuMark;

/**
 * KikuLink:
 * @strong: %TRUE if at least one end is true; %FALSE if at most one is, or, in a forcing chain or a
 *   trial, if @from helps to force @to
 *
 * A line in the picture of a deduction. Both ends may lie in one cell.
 */
typedef struct {
  KikuCandidate from;
  KikuCandidate to;
  gboolean strong;
} KikuLink;

#define KIKU_TYPE_CANDIDATE (kiku_candidate_get_type ())
#define KIKU_TYPE_MARK (kiku_mark_get_type ())
#define KIKU_TYPE_LINK (kiku_link_get_type ())

KIKU_API GType kiku_candidate_get_type (void);
KIKU_API GType kiku_mark_get_type (void);
KIKU_API GType kiku_link_get_type (void);

G_END_DECLS
