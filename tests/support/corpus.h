/* Reads the puzzle collections under $KIKU_TEST_DATA, which are not part of the project. It has a
 * reader of its own, so that the solvers' tests do not rest on the library's formats. */

#pragma once

#include <kiku.h>

typedef struct {
  KikuPuzzle *puzzle;
  char *title;      /* or the line number */
  char *status;     /* NULL where the file does not say */
  char *source;     /* likewise */
  guint8 *solution; /* likewise */
  double rating;    /* or 0 */
} CorpusEntry;

/* The path of a file or folder in the collections. Without it, skips the test and gives NULL. */
char *corpus_find (const char *name);

/* The CorpusEntry for each line of a .jsonl, .tsv or .txt file. Skips the test likewise. */
GPtrArray *corpus_load (const char *name);
