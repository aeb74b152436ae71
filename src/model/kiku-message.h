/* What the message area says, and what it offers to do next. All of it is plain text. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum {
  KIKU_TONE_QUIET, /* advice for when there is nothing to report; never spoken */
  KIKU_TONE_INFO,
  KIKU_TONE_HINT,
  KIKU_TONE_SUCCESS,
  KIKU_TONE_WARNING,
  KIKU_TONE_ERROR,
} KikuTone;

typedef enum {
  KIKU_OFFER_OTHER_SOLUTION = 1 << 0,
} KikuOffers;

typedef struct {
  KikuTone tone;
  char *title;
  char *body;
  KikuOffers offers;
} KikuMessage;

/* Errors are worded to follow "kiku-cli: ". This gives one a capital and a full stop. */
char *kiku_make_sentence (const char *clause);

G_END_DECLS
