/* A page cannot start a program. */
#include "base/child_system.h"

#include <errno.h>

int system_open_pipe(int ends[PIPE_ENDS]) {
    ends[PIPE_READING] = ends[PIPE_WRITING] = -1;
    return ENOSYS;
}

int system_open_scratch(const char *path, int *file) {
    (void)path;
    *file = -1;
    return ENOSYS;
}

int system_spawn(const char *const *words, const int streams[STANDARD_STREAMS], intptr_t *process) {
    (void)words, (void)streams;
    *process = 0;
    return ENOSYS;
}

void system_kill(intptr_t process) { (void)process; }

bool system_wait(intptr_t process) {
    (void)process;
    return false;
}
