#include "store/imports.h"

#include "base/encoding.h"
#include "base/path.h"
#include "level/read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int read_text(const char *path, char **text) {
    Text bytes = {0};
    int error = os_read_file(path, LEVEL_MAX_BYTES, &bytes);
    *text = error ? NULL : encoding_decode(text_string(&bytes), bytes.length);
    text_free(&bytes);
    return error || *text ? error : EILSEQ;
}

static bool holds_other_text(const char *path, const char *text) {
    if (os_file_kind(path) == FILE_MISSING) return false;
    char *present = NULL;
    bool other = read_text(path, &present) != 0 || !present || strcmp(present, text) != 0;
    free(present);
    return other;
}

static char *find_place(const char *folder, const char *path, const char *text) {
    char *stem = path_stem(path), *place = string_format("%s/%s.level", folder, stem);
    for (int number = 2; holds_other_text(place, text); number++) {
        free(place);
        place = string_format("%s/%s-%d.level", folder, stem, number);
    }
    free(stem);
    return place;
}

int imports_keep_text(Saves *saves, const char *name, const char *text, char **copy) {
    char *folder = saves_path(saves, OWN_LEVELS);
    if (!folder) return EACCES;
    saves_lock(saves);
    char *place = find_place(folder, name, text);
    int error = os_make_folders(folder);
    if (!error && os_file_kind(place) == FILE_MISSING)
        error = os_write_file(place, text, strlen(text));
    saves_unlock(saves);
    if (error)
        free(place);
    else
        *copy = place;
    free(folder);
    return error;
}

int imports_keep(Saves *saves, const char *path, char **copy) {
    char *text = NULL;
    int error = read_text(path, &text);
    if (text) error = imports_keep_text(saves, path, text, copy);
    free(text);
    return error;
}
