/* The part of os.h that is the same on every system. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/os.h"

#include "base/mount.h"
#include "base/os_system.h"
#include "base/path.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_CHUNK = 1 << 14, WRITE_CHUNK = 1 << 24 };

const char *os_error_text(int error) {
    return error == ESPIPE ? "it is a pipe, not a file" : strerror(error);
}

FileKind os_file_kind(const char *path) {
    if (mount_covers(path)) return mount_file_kind(path);
    Status status;
    if (system_get_status(path, &status) != 0) return FILE_MISSING;
    if (S_ISDIR(status.st_mode)) return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_PLAIN : FILE_SPECIAL;
}

uint64_t os_file_stamp(const char *path) {
    Status status;
    if (system_get_status(path, &status) != 0) return 0;
    Hash hash = {0};
    hash_int(&hash, status.st_size);
    system_hash_change_times(&hash, path, &status);
    return hash.value | 1;
}

/* The limit is checked here as well, since a pipe does not tell its size. */
int read_all(int file, size_t limit, Text *contents) {
    char chunk[READ_CHUNK];
    for (size_t total = 0;;) {
        ssize_t count = read(file, chunk, sizeof chunk);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return error_if(count < 0);
        total += (size_t)count;
        if (total > limit) return EFBIG;
        text_add_bytes(contents, chunk, (size_t)count);
    }
}

static int read_file(const char *path, size_t limit, bool may_wait, Text *contents) {
    if (mount_covers(path)) return mount_read_file(path, limit, contents);
    Status status;
    if (system_get_status(path, &status) != 0) return errno;
    if (S_ISDIR(status.st_mode)) return EISDIR;
    if (S_ISFIFO(status.st_mode) && !may_wait) return ESPIPE;
    if ((uint64_t)status.st_size > limit) return EFBIG;
    int file = system_open_file(path, O_RDONLY | (may_wait ? 0 : SYSTEM_NO_WAITING));
    if (file < 0) return errno;
    int error = read_all(file, limit, contents);
    close(file);
    return error;
}

int os_read_file(const char *path, size_t limit, Text *contents) {
    return read_file(path, limit, false, contents);
}

int os_read_input(const char *path, size_t limit, Text *contents) {
    return read_file(path, limit, true, contents);
}

int os_read_standard_input(size_t limit, Text *contents) {
    return read_all(STDIN_FILENO, limit, contents);
}

int write_all(int file, const char *bytes, size_t size) {
    int error = 0;
    for (size_t done = 0; done < size && !error;) {
        unsigned wanted = size - done < WRITE_CHUNK ? (unsigned)(size - done) : WRITE_CHUNK;
        ssize_t count = write(file, bytes + done, wanted);
        if (count >= 0) done += (size_t)count;
        error = error_if(count < 0 && errno != EINTR);
    }
    return error;
}

static int write_and_close(int file, const char *bytes, size_t size, bool flush) {
    int error = write_all(file, bytes, size);
    if (!error && flush) error = error_if(system_flush_to_disk(file));
    int closing_error = error_if(close(file));
    return error ? error : closing_error;
}

int os_create_file(const char *path, const void *bytes, size_t size) {
    int file = system_open_file(path, O_WRONLY | O_CREAT | O_EXCL);
    if (file < 0) return errno;
    int error = write_and_close(file, bytes, size, true);
    if (error) os_remove(path);
    return error;
}

char *scratch_path(const char *folder) {
    static atomic_uint serial; /* with the process id, it keeps writers out of each other's way */
    char *name = string_format(".snowstack-%ld-%u.tmp", (long)getpid(), serial++);
    char *path = path_join(folder, name);
    os_remove(path); /* left by a killed process that had the same id */
    free(name);
    return path;
}

int move_into_place(const char *scratch, const char *path) {
    Status old;
    if (system_get_status(path, &old) == 0) system_keep_permissions(scratch, &old);
    int error = os_rename(scratch, path);
    if (!error) system_flush_folder_of(path);
    return error;
}

static int replace_file(const char *path, const void *bytes, size_t size) {
    char *folder = path_folder(path), *beside = scratch_path(folder);
    int error = os_create_file(beside, bytes, size);
    if (!error) error = move_into_place(beside, path);
    if (error) os_remove(beside);
    free(beside);
    free(folder);
    return error;
}

/* `path` is no link to a plain file. */
static int write_target(const char *path, bool may_wait, const void *bytes, size_t size) {
    Status old;
    if (system_get_status(path, &old) != 0) return replace_file(path, bytes, size);
    if (S_ISFIFO(old.st_mode) && !may_wait) return ESPIPE;
    /* Opening it honours a read-only file, and a device or a pipe must be written in place. */
    int file = system_open_file(path, O_WRONLY);
    if (file < 0) return errno;
    if (!S_ISREG(old.st_mode)) return write_and_close(file, bytes, size, false);
    close(file);
    return replace_file(path, bytes, size);
}

/* Whatever it leads to was opened by the caller's shell, perhaps to be added to, so it is written
 * where it stands. */
static int write_descriptor(int descriptor, const void *bytes, size_t size) {
    fflush(stdout);
    int copy = dup(descriptor);
    return copy < 0 ? errno : write_and_close(copy, bytes, size, false);
}

/* Links are followed one by one, since the last may lead to a file that is yet to be made, and any
 * of them to a descriptor. */
static int write_file(const char *path, int links, bool may_wait, const void *bytes, size_t size) {
    if (links > MAX_LINKS) return ELOOP;
    if (mount_covers(path)) return EROFS;
    int descriptor = system_named_descriptor(path);
    if (descriptor >= 0) return write_descriptor(descriptor, bytes, size);
    char *next = os_file_kind(path) == FILE_SPECIAL ? NULL : system_read_link(path);
    int error = next ? write_file(next, links + 1, may_wait, bytes, size)
                     : write_target(path, may_wait, bytes, size);
    free(next);
    return error;
}

int os_write_file(const char *path, const void *bytes, size_t size) {
    return write_file(path, 0, false, bytes, size);
}

int os_write_output(const char *path, const void *bytes, size_t size) {
    return write_file(path, 0, true, bytes, size);
}

int os_make_folders(const char *path) {
    if (os_file_kind(path) == FILE_FOLDER) return 0;
    char *parent = path_folder(path);
    int error = strlen(parent) < strlen(path) ? os_make_folders(parent) : 0;
    free(parent);
    if (!error) error = error_if(system_make_folder(path));
    if (error == EEXIST) return os_file_kind(path) == FILE_FOLDER ? 0 : ENOTDIR;
    return error;
}

static int compare_names(const void *a, const void *b) {
    return path_compare(*(char *const *)a, *(char *const *)b);
}

int os_list_folder(const char *path, Strings *names) {
    size_t first = names->count;
    int error = (mount_covers(path) ? mount_read_folder : system_read_folder)(path, names);
    if (names->count > first)
        qsort(names->items + first, names->count - first, sizeof(char *), compare_names);
    return error;
}

int os_lock(const char *path, FileLock *lock) {
    int file = system_open_file(path, O_RDWR | O_CREAT);
    if (file < 0) return errno;
    int error = system_wait_for_lock(file);
    if (error)
        close(file);
    else
        lock->handle = file;
    return error;
}

void os_unlock(FileLock lock) { close((int)lock.handle); }

Strings os_arguments(int argc, char **argv) {
    Strings arguments = {0};
    system_add_arguments(&arguments, argc, argv);
    strings_push(&arguments, NULL);
    arguments.count--;
    return arguments;
}

void os_run_muted(void (*action)(void)) {
    fflush(stdout);
    int saved = dup(STDOUT_FILENO), null = system_open_file(SYSTEM_NULL_DEVICE, O_WRONLY);
    if (saved >= 0 && null >= 0) dup2(null, STDOUT_FILENO);
    action();
    fflush(stdout);
    if (null >= 0) close(null);
    if (saved < 0) return;
    dup2(saved, STDOUT_FILENO);
    close(saved);
}

static atomic_bool interrupted;

static void note_interrupt(int number) {
    (void)number;
    interrupted = true;
}

void os_catch_interrupt(void) { signal(SIGINT, note_interrupt); }

void os_catch_termination(void) {
    os_catch_interrupt();
    signal(SIGTERM, note_interrupt);
    /* Under nohup it is ignored, and stays so. */
    if (signal(SYSTEM_HANG_UP, note_interrupt) == SIG_IGN) signal(SYSTEM_HANG_UP, SIG_IGN);
}

bool os_interrupted(void) { return interrupted; }
