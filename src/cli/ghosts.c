#include "cli/ghosts.h"

int call_read_ghosts(const Call *call, Rivals *rivals) {
    const Strings *paths = call_values(call, "ghost");
    if (paths->count > RIVALS_MAX)
        return call_refuse(call, "--ghost is given %zu times, and the most is %d", paths->count,
                           RIVALS_MAX);
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        Recording *recording = cli_read_recording(path, &diagnostics);
        if (recording) rivals_add(rivals, recording, path);
    }
    return cli_report(&diagnostics);
}
