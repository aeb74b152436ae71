/* Reading and writing puzzles. docs/formats.md describes each format. */

#pragma once

#include "formats/kiku-document.h"
#include "formats/kiku-reader.h"
#include "formats/kiku-writer.h"
