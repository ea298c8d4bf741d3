/* Giving a file that has been changed the line ends that it had. */
#pragma once

#include "base/text.h"

/* Adds `text`, whose lines end in '\n', to `out` as UTF-8. Each line ends as the line in its place
 * in the file `original` did, and that file's UTF-8 byte order mark stays. `old` is that file as
 * encoding_decode() gives it. */
void endings_restore(const Text *original, const char *old, const char *text, Text *out);
