/* What os.c builds on: os_posix.c and os_windows*.c each give these, and the rest of os.h. Private
 * to base/. Unless it says otherwise, a call fails as POSIX's do, with -1 and errno. */
#pragma once

#include "base/hash.h"
#include "base/os.h"

#include <errno.h>
#include <sys/stat.h>

#ifdef _WIN32
typedef struct _stat64 Status;
#else
typedef struct stat Status;
#endif

enum { LONGEST_PATH = 4096 };
enum { MAX_LINKS = 40 }; /* a longer chain is taken to lead round in a circle */

extern const char SYSTEM_NULL_DEVICE[];

/* A flag for system_open_file(): neither opening nor reading is to wait for another program. */
extern const int SYSTEM_NO_WAITING;

/* The signal that a terminal sends as it closes. */
extern const int SYSTEM_HANG_UP;

int system_open_file(const char *path, int flags);
int system_get_status(const char *path, Status *status);
int system_make_folder(const char *path);
int system_flush_to_disk(int file);
void system_flush_folder_of(const char *path);
void system_keep_permissions(const char *path, const Status *old);
void system_hash_change_times(Hash *hash, const char *path, const Status *status);
void system_add_arguments(Strings *arguments, int argc, char **argv);

/* The path that a symbolic link leads to in one step, or NULL for all else. */
char *system_read_link(const char *path);

/* For a name such as /dev/fd/1, the descriptor that it stands for, if this process has that open
 * for writing. Otherwise -1. */
int system_named_descriptor(const char *path);

/* These return an errno value. */
int system_wait_for_lock(int file);
int system_read_folder(const char *path, Strings *names);

static inline int error_if(bool failed) { return failed ? errno : 0; }

/* What os.c lends to draft.c and child.c. Each int is an errno value. */
int read_all(int file, size_t limit, Text *contents);
int write_all(int file, const char *bytes, size_t size);
char *scratch_path(const char *folder); /* a hidden name there that is free, for free() */
int move_into_place(const char *scratch, const char *path); /* keeps the old file's permissions */
