#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/child.h"

#include "base/child_system.h"
#include "base/mem.h"
#include "base/os_system.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { CLOSED = -1 };

struct Child {
    intptr_t process;
    int input, output;
    int errors; /* a file, as a pipe that nobody reads would fill up and stop the child */
};

static void close_once(int *file) {
    if (*file != CLOSED) close(*file);
    *file = CLOSED;
}

static void release(Child *child) {
    close_once(&child->input);
    close_once(&child->output);
    close_once(&child->errors);
    free(child);
}

static int open_errors(int *file) {
    char *folder = os_temporary_folder(), *path = scratch_path(folder);
    int error = system_open_scratch(path, file);
    free(path);
    free(folder);
    return error;
}

int child_start(const char *const *words, Child **child) {
    int input[] = {CLOSED, CLOSED}, output[] = {CLOSED, CLOSED}, errors = CLOSED;
    intptr_t process = 0;
    int error = system_open_pipe(input);
    if (!error) error = system_open_pipe(output);
    if (!error && open_errors(&errors) != 0) errors = system_open_file(SYSTEM_NULL_DEVICE, O_RDWR);
    if (!error)
        error = system_spawn(words, (int[]){input[PIPE_READING], output[PIPE_WRITING], errors},
                             &process);
    close_once(&input[PIPE_READING]);
    close_once(&output[PIPE_WRITING]);

    Child *started = mem_alloc(1, sizeof *started);
    *started = (Child){process, input[PIPE_WRITING], output[PIPE_READING], errors};
    *child = error ? NULL : started;
    if (error) release(started);
    return error;
}

bool child_write(Child *child, const void *bytes, size_t size) {
    return write_all(child->input, bytes, size) == 0;
}

bool child_finish(Child *child, Text *output, Text *errors) {
    close_once(&child->input);
    read_all(child->output, SIZE_MAX, output);
    bool succeeded = system_wait(child->process);
    lseek(child->errors, 0, SEEK_SET);
    read_all(child->errors, SIZE_MAX, errors);
    release(child);
    return succeeded;
}

void child_kill(Child *child) {
    system_kill(child->process);
    system_wait(child->process);
    release(child);
}
