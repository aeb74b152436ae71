/* Does a piece of work for each of a stream of items, on several threads and in bounded memory,
 * and writes the results in the order of the items. */

#pragma once

#include "cli/cli-input.h"
#include "cli/cli-output.h"

/* One item, as the work on it sees it. */
typedef struct {
  const CliItem *item;
  const CliOptions *options;
  GCancellable *cancellable; /* cancelled when the item's time is up */
  GString *out;              /* append results here */
  GString *complaints;       /* and lines for standard error here */
  GPtrArray *documents;      /* or, if the plan has a writer, give it a KikuDocument here */
} CliTask;

typedef CliStatus (*CliWorkFunc) (const CliTask *task, gpointer data);

typedef struct {
  /* Fills in the next item, or returns FALSE. Only one thread calls it at a time. */
  gboolean (*next) (gpointer source, CliItem *item, GCancellable *cancellable);
  /* How much of the work is done with @item, from 0 to 1, or -1 if that is unknown. */
  double (*locate) (gpointer source, const CliItem *item);
  gpointer source;

  /* Runs on any thread. With one job, it gets the items in order. */
  CliWorkFunc work;
  gpointer data;

  KikuWriter *writer; /* optional; it gets the documents in order */
} CliPlan;

/* Returns the highest status that the work gave. It stops early if @output fails. */
CliStatus cli_pipeline_run (const CliPlan *plan, const CliOptions *options, CliOutput *output);
