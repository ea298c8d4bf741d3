#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/child_system.h"
#include "base/os_system.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int system_open_pipe(int ends[PIPE_ENDS]) {
    signal(SIGPIPE, SIG_IGN); /* so that writing to a child that has ended is only an error */
    return error_if(pipe2(ends, O_CLOEXEC));
}

int system_open_scratch(const char *path, int *file) {
    *file = system_open_file(path, O_RDWR | O_CREAT | O_EXCL);
    return error_if(*file < 0 || unlink(path));
}

int system_spawn(const char *const *words, const int streams[STANDARD_STREAMS], intptr_t *process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STANDARD_STREAMS; i++)
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);

    /* SDL's threads block signals, and a child would otherwise be as deaf as its thread. */
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    pid_t id = 0;
    int error = posix_spawnp(&id, words[0], &actions, &attributes, (char *const *)words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    *process = id;
    return error;
}

void system_kill(intptr_t process) { kill((pid_t)process, SIGKILL); }

bool system_wait(intptr_t process) {
    int status = 0;
    while (waitpid((pid_t)process, &status, 0) < 0)
        if (errno != EINTR) return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
