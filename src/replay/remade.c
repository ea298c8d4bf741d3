#include "replay/remade.h"

#include "base/path.h"
#include "level/read.h"

#include <stdlib.h>

void remade_restore_map(ReplayFile *file) {
    char *campaign = path_resource("levels"), *released = path_resource("assets/released/1.0");
    char *within = path_relative(campaign, file->level_path);
    char *path = path_join(released, within);
    Diagnostics ignored = {0};
    bool inside = within[0] != '.' && !path_same_file(path, file->level_path);
    Level *old = inside ? level_read_quietly(path, &ignored) : NULL;
    if (old && old->hash != file->level->hash) {
        level_free(file->level);
        free(file->level_path);
        file->level = old;
        file->level_path = path;
    } else {
        level_free(old);
        free(path);
    }
    diagnostics_free(&ignored);
    free(within);
    free(released);
    free(campaign);
}
