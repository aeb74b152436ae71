/* A fuzz target is a file, fuzz-NAME.c, that defines this function and aborts on anything wrong.
 * The folder NAME holds its seeds and every input that has ever made it fail. */

#pragma once

#include <kiku.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
