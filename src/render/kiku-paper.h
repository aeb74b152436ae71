/* Sheets of paper. Every length on paper is in points. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define KIKU_MM (72 / 25.4)

typedef struct {
  double width;
  double height;
  /* The strip along each edge that the printer cannot reach. */
  double top;
  double right;
  double bottom;
  double left;
} KikuPaper;

typedef enum {
  KIKU_PAPER_A4,
  KIKU_PAPER_LETTER,
} KikuPaperSize;

KikuPaper kiku_paper_for_size (KikuPaperSize size);

/* The size that is usual in the country of the user's locale. */
KikuPaperSize kiku_paper_get_default_size (void);

G_END_DECLS
