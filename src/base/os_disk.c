/* Renaming, removing and locking on a POSIX system with a disk. A browser has os_web.c. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/os_system.h"

#include <sys/file.h>

int os_rename(const char *from, const char *to) { return error_if(rename(from, to)); }
int os_remove(const char *path) { return error_if(remove(path)); }

int system_wait_for_lock(int file) {
    while (flock(file, LOCK_EX) != 0)
        if (errno != EINTR) return errno;
    return 0;
}
