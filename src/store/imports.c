#include "store/imports.h"

#include "base/encoding.h"
#include "base/path.h"
#include "replay/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The files, each by what follows the opened path in its own: nothing, for a lone level. */
typedef struct Import {
    Strings tails, texts;
} Import;

static int read_text(const char *path, char **text) {
    Text bytes = {0};
    int error = os_read_file(path, REPLAY_MAX_BYTES, &bytes);
    *text = error ? NULL : encoding_decode(text_string(&bytes), bytes.length);
    text_free(&bytes);
    return error || *text ? error : EILSEQ;
}

static int read_import(const char *path, bool folder, Import *import) {
    Strings files = {0};
    int error = folder ? path_find_files(path, ".level", &files) : 0;
    if (folder && !error) error = files.count ? path_find_files(path, ".replay", &files) : ENOENT;
    if (!folder) strings_push(&files, string_copy(path));
    for (size_t i = 0; i < files.count && !error; i++) {
        char *text = NULL;
        error = read_text(files.items[i], &text);
        strings_push(&import->tails, string_copy(files.items[i] + strlen(path)));
        strings_push(&import->texts, text);
    }
    strings_free(&files);
    return error;
}

static bool would_replace(const Import *import, const char *place) {
    bool differs = false;
    for (size_t i = 0; i < import->tails.count && !differs; i++) {
        char *path = string_format("%s%s", place, import->tails.items[i]), *text = NULL;
        differs = os_file_kind(path) != FILE_MISSING && (read_text(path, &text) != 0 || !text ||
                                                         strcmp(text, import->texts.items[i]) != 0);
        free(text);
        free(path);
    }
    return differs;
}

static char *find_place(const Saves *saves, const Import *import, const char *path, bool folder) {
    char *stem = folder ? string_copy(path_name(path)) : path_stem(path), *place = NULL;
    for (int number = 1; !place || would_replace(import, place); number++) {
        Text name = {0};
        text_add_format(&name, "levels/%s", stem);
        if (number > 1) text_add_format(&name, "-%d", number);
        if (!folder) text_add(&name, ".level");
        free(place);
        place = saves_path(saves, name.chars);
        text_free(&name);
    }
    free(stem);
    return place;
}

static int write_import(const Import *import, const char *place) {
    int error = 0;
    for (size_t i = 0; i < import->tails.count && !error; i++) {
        const char *text = import->texts.items[i];
        char *path = string_format("%s%s", place, import->tails.items[i]);
        char *parent = path_folder(path);
        error = os_make_folders(parent);
        if (!error && os_file_kind(path) == FILE_MISSING)
            error = os_write_file(path, text, strlen(text));
        free(parent);
        free(path);
    }
    return error;
}

int imports_keep(Saves *saves, const char *path, char **copy) {
    bool folder = os_file_kind(path) == FILE_FOLDER;
    Import import = {0};
    int error = saves->folder ? read_import(path, folder, &import) : EACCES;
    if (!error) {
        saves_lock(saves);
        char *place = find_place(saves, &import, path, folder);
        error = write_import(&import, place);
        saves_unlock(saves);
        if (error)
            free(place);
        else
            *copy = place;
    }
    strings_free(&import.tails);
    strings_free(&import.texts);
    return error;
}
