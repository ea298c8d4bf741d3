/* All that depends on the operating system. Paths are UTF-8. A function that can fail returns an
 * errno value, 0 for success, for strerror() to put into words. Returned strings are the caller's
 * to free(). */
#pragma once

#include "base/text.h"

#include <stdio.h>

typedef enum FileKind { FILE_MISSING, FILE_PLAIN, FILE_FOLDER } FileKind;

bool os_is_separator(char byte);
bool os_is_absolute(const char *path);

FileKind os_file_kind(const char *path);

/* Adds the whole file to `contents`. Past `limit` bytes it gives EFBIG without reading on. */
int os_read_file(const char *path, size_t limit, Text *contents);

/* Writes beside the file, flushes to the disk and renames, so that after a failure or a crash the
 * file is either as it was or whole. A symbolic link is followed, and permissions are kept. */
int os_write_file(const char *path, const void *bytes, size_t size);

/* Gives EEXIST rather than overwrite anything. */
int os_create_file(const char *path, const void *bytes, size_t size);

int os_rename(const char *from, const char *to); /* replaces `to` */
int os_remove(const char *path);                 /* a file, or an empty folder */

/* The folder and any missing above it. */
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

/* NULL where the system does not tell. */
char *os_executable_path(void);

/* The command line as UTF-8, which on Windows main()'s is not. A NULL follows the last. */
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
