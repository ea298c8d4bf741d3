#include "store/level_id.h"

#include "base/os.h"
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

static char *beside(const LevelId *id, const char *extension) {
    if (!id->path) return NULL;
    char *path = path_with_extension(id->path, extension), *typed = string_format("%s.txt", path);
    bool from_notepad = os_file_kind(path) == FILE_MISSING && os_file_kind(typed) == FILE_PLAIN;
    free(from_notepad ? path : typed);
    return from_notepad ? typed : path;
}

char *level_id_solution(const LevelId *id) { return beside(id, ".replay"); }
char *level_id_author_replay(const LevelId *id) { return beside(id, ".author.replay"); }
