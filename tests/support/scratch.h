/* A place for a test's files. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */

#pragma once

/* A folder that starts empty for each test, and is deleted when that test ends. */
const char *scratch_folder (void);
