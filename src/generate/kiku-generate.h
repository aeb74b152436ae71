/* Making puzzles. */

#pragma once
