/* Reading and writing puzzles. */

#pragma once

#include "core/kiku-puzzle.h"
