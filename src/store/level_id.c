#include "store/level_id.h"

#include "base/path.h"

#include <stdlib.h>

LevelId level_id_new(const char *path, const char *name, uint64_t hash) {
    return (LevelId){path ? string_copy(path) : NULL, name ? string_copy(name) : NULL, hash};
}

void level_id_free(LevelId *id) {
    free(id->path);
    free(id->name);
    *id = (LevelId){0};
}

char *level_id_solution(const LevelId *id) {
    return id->path ? path_with_extension(id->path, ".replay") : NULL;
}
