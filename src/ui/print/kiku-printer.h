/* Sends a pack to a printer, through the system's print dialog. */

#pragma once

#include <gtk/gtk.h>

#include "render/kiku-pack.h"
#include "render/kiku-paper.h"

G_BEGIN_DECLS

/* Gets %G_IO_ERROR_CANCELLED if the user backed out or stopped it, and NULL if all went well. */
typedef void (*KikuPrintedFunc) (GtkWidget *parent, const GError *error);

/* The dialog starts with @size, but the pages are laid out for whatever paper is chosen there.
 * @printed is not called if @parent has left its window by then. */
void kiku_printer_print (GtkWidget *parent,
                         KikuPack *pack,
                         KikuPaperSize size,
                         KikuPrintedFunc printed);

G_END_DECLS
