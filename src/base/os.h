/* All that depends on the operating system. Paths are UTF-8. A function that can fail returns an
 * errno value, 0 for success, for os_error_text() to put into words. Returned strings are the
 * caller's to free(). */
#pragma once

#include "base/text.h"

#include <stdio.h>

typedef enum FileKind {
    FILE_MISSING,
    FILE_PLAIN,
    FILE_FOLDER,
    FILE_SPECIAL, /* a pipe, a device or a socket */
} FileKind;

/* The same for a file or folder by all of its names, hard links included. */
typedef struct FileId {
    uint64_t device, number;
} FileId;

static inline bool file_id_equal(FileId a, FileId b) {
    return a.device == b.device && a.number == b.number;
}

const char *os_error_text(int error);

bool os_is_separator(char byte);
bool os_is_absolute(const char *path);

/* Both follow links. */
FileKind os_file_kind(const char *path);
bool os_file_id(const char *path, FileId *id); /* false where there is no such file */

/* Whether its last part is a symbolic link, or on Windows a junction, even one that leads nowhere.
 */
bool os_is_link(const char *path);

/* Adds the whole file to `contents`. Past `limit` bytes it gives EFBIG without reading on. A pipe
 * could keep it waiting for ever, and gives ESPIPE. */
int os_read_file(const char *path, size_t limit, Text *contents);

/* Writes beside the file, flushes to the disk and renames, so that after a failure or a crash the
 * file is either as it was or whole. A symbolic link is followed, even to a file that is missing,
 * and permissions are kept. Only a plain file is replaced: a device, or a stream such as
 * /dev/stdout, is written where it stands, and a named pipe gives ESPIPE. */
int os_write_file(const char *path, const void *bytes, size_t size);

/* As those two, for a path from the command line: there a pipe is meant, and is waited for. */
int os_read_input(const char *path, size_t limit, Text *contents);
int os_write_output(const char *path, const void *bytes, size_t size);

int os_read_standard_input(size_t limit, Text *contents);

/* Gives EEXIST rather than overwrite anything. */
int os_create_file(const char *path, const void *bytes, size_t size);

int os_rename(const char *from, const char *to); /* replaces `to` */
int os_remove(const char *path);                 /* a file, or an empty folder */

/* The folder and any missing above it, for this user's eyes only, as XDG asks of data folders. */
int os_make_folders(const char *path);

/* Adds the names in a folder, without hidden ones, in the order of path_compare(). */
int os_list_folder(const char *path, Strings *names);

/* A number that changes when the file is saved, in place or by renaming; 0 while it is missing. */
uint64_t os_file_stamp(const char *path);

/* The absolute path with links resolved, or NULL where there is no such file. */
char *os_real_path(const char *path);

/* An advisory lock between processes, on a file that is made if need be. Waits for its turn, and
 * is released when the process ends, however it ends. */
typedef struct FileLock {
    intptr_t handle;
} FileLock;

int os_lock(const char *path, FileLock *lock);
void os_unlock(FileLock lock);

/* Where this user's saves belong; it may not exist yet. NULL for a user with no home. */
char *os_data_folder(void);

/* The first is NULL for a user with no home. */
char *os_home_folder(void);
char *os_temporary_folder(void);

/* NULL where the system does not tell. */
char *os_executable_path(void);

/* The first and last calls of main(). Between them, the standard streams take UTF-8 and leave
 * line ends alone. Where nobody can see them, a run that `failed` shows its errors in a box. */
void os_open_streams(void);
void os_close_streams(bool failed);

/* The command line as UTF-8 with its wildcards expanded, which on Windows main()'s is not. A NULL
 * follows the last. */
Strings os_arguments(int argc, char **argv);

int os_cpu_count(void);      /* that this process may use */
double os_seconds(void);     /* from some fixed moment; never runs backwards */
double os_cpu_seconds(void); /* used by all threads of this process */

/* False where there is surely none, which takes far less time to learn than loading OpenGL. */
bool os_may_have_gpu(void);

bool os_is_terminal(FILE *stream);

/* Calls `action` with standard output thrown away. */
void os_run_muted(void (*action)(void));

/* After this, Ctrl-C no longer ends the process but makes os_interrupted() true. */
void os_catch_interrupt(void);
bool os_interrupted(void);

/* The same for SIGTERM and a terminal that closes too, where there is something to clear up. */
void os_catch_termination(void);
