/* How validation makes a fault. */

#pragma once

#include "core/kiku-fault.h"

G_BEGIN_DECLS

/* Takes over @message. */
KikuFault *kiku_fault_new (KikuFaultKind kind, KikuCellSet cells, guint cage, char *message);

G_END_DECLS
