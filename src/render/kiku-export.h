/* A pack as PDF, SVG or PNG. None of this needs a display, and it may run on any thread. */

#pragma once

#include "render/kiku-pack.h"
#include "render/kiku-paper.h"

G_BEGIN_DECLS

typedef enum {
  KIKU_EXPORT_PDF,
  KIKU_EXPORT_SVG,
  KIKU_EXPORT_PNG,
} KikuExportFormat;

/* Goes by the ending of @name, in either case. */
gboolean kiku_export_format_for_name (const char *name, KikuExportFormat *format);

typedef struct _KikuExport KikuExport;

struct _KikuExport {
  KikuPack *pack;
  KikuPaper paper;
  KikuExportFormat format;
  /* Optional. Called after each page, on the thread that draws it. */
  void (*progress) (const KikuExport *self, double fraction);
  gpointer data;
};

/* The contents of each file, as GBytes: one PDF, or a picture for each page. */
GPtrArray *kiku_export_draw (const KikuExport *self, GCancellable *cancellable, GError **error);

G_END_DECLS
