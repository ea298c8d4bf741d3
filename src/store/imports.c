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

static char *find_place(const char *stem, const char *text) {
    char *place = string_format("%s.level", stem);
    for (int number = 2; holds_other_text(place, text); number++) {
        free(place);
        place = string_format("%s-%d.level", stem, number);
    }
    return place;
}

static int keep(Saves *saves, const char *name, const char *text, bool always_new, char **copy) {
    char *folder = saves_path(saves, OWN_LEVELS);
    if (!folder) return EACCES;
    saves_lock(saves);
    char *stem = path_stem(name), *wanted = string_format("%s/%s", folder, stem);
    char *place = always_new ? path_free_name(wanted, ".level") : find_place(wanted, text);
    int error = os_make_folders(folder);
    if (!error && os_file_kind(place) == FILE_MISSING)
        error = os_write_file(place, text, strlen(text));
    saves_unlock(saves);
    if (error)
        free(place);
    else
        *copy = place;
    free(wanted);
    free(stem);
    free(folder);
    return error;
}

int imports_keep(Saves *saves, const char *path, char **copy) {
    char *text = NULL;
    int error = read_text(path, &text);
    if (text) error = keep(saves, path, text, false, copy);
    free(text);
    return error;
}

int imports_add(Saves *saves, const char *name, const char *text, char **copy) {
    return keep(saves, name, text, true, copy);
}
