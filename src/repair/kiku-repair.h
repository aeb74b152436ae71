/* Finding copying mistakes. */

#pragma once
