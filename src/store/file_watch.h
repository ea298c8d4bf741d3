/* Notices that a file has been saved, in place or by renaming another over it. It reports a change
 * only once the file has stood still for a moment, so that a half-written one is not read. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct FileWatch {
    char *path;              /* NULL watches nothing */
    uint64_t reported, seen; /* stamps */
    double seen_since;
} FileWatch;

/* `path` may be NULL. */
FileWatch file_watch_open(const char *path);
void file_watch_close(FileWatch *watch);

/* True once for each save. Cheap enough for every frame; `now` is in seconds. */
bool file_watch_saved(FileWatch *watch, double now);
