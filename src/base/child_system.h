/* What child.c builds on: child_posix.c, child_windows.c and child_web.c each give these. Those
 * that return an int return an errno value. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PIPE_READING, PIPE_WRITING, PIPE_ENDS };
enum { STANDARD_STREAMS = 3 };

/* A child has neither of these unless it is given it. The file is gone once it is closed. */
int system_open_pipe(int ends[PIPE_ENDS]);
int system_open_scratch(const char *path, int *file);

/* `streams` become its standard input, output and error. */
int system_spawn(const char *const *words, const int streams[STANDARD_STREAMS], intptr_t *process);

void system_kill(intptr_t process);

/* Whether it succeeded. Call it once for each process, even one that was killed. */
bool system_wait(intptr_t process);
