#include "store/file_watch.h"

#include "base/os.h"

#include <stdlib.h>

static const double SETTLE_SECONDS = 0.03;
/* Some editors move the old file away well before the new one is there. */
static const double MISSING_SECONDS = 1;

FileWatch file_watch_open(const char *path) {
    if (!path) return (FileWatch){0};
    uint64_t stamp = os_file_stamp(path);
    return (FileWatch){.path = string_copy(path), .reported = stamp, .seen = stamp};
}

void file_watch_close(FileWatch *watch) {
    free(watch->path);
    *watch = (FileWatch){0};
}

bool file_watch_saved(FileWatch *watch, double now) {
    if (!watch->path) return false;
    uint64_t stamp = os_file_stamp(watch->path);
    if (stamp != watch->seen) {
        watch->seen = stamp;
        watch->seen_since = now;
    }
    if (stamp == watch->reported) return false;
    if (now - watch->seen_since < (stamp ? SETTLE_SECONDS : MISSING_SECONDS)) return false;
    watch->reported = stamp;
    return true;
}
