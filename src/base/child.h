/* Another program, run by this one with no shell between them and no window of its own. */
#pragma once

#include "base/text.h"

typedef struct Child Child;

/* The first word names a program on the PATH, and the rest reach it just as they are. A NULL
 * follows the last. Returns an errno value: 0 for success, ENOENT where there is no such program,
 * and ENOSYS in a browser. */
int child_start(const char *const *words, Child **child);

/* To its standard input, waiting for it to read. False once it has stopped reading. Nothing reads
 * its standard output meanwhile, so a program that is fed much must write little there. */
bool child_write(Child *child, const void *bytes, size_t size);

/* Ends its input, waits for it, and frees it. Adds what it wrote to standard output and to standard
 * error, and returns whether it succeeded. */
bool child_finish(Child *child, Text *output, Text *errors);

/* Ends it at once, and frees it. */
void child_kill(Child *child);
