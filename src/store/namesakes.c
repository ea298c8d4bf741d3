#include "store/namesakes.h"

#include "base/mem.h"
#include "base/path.h"

#include <stdlib.h>
#include <string.h>

static const char *const SHELVES[] = {"bests", "runs"};

/* Adds FOLDER/ENTRY for each entry of that folder. */
static void list_within(const Saves *saves, const char *folder, Strings *names) {
    char *path = saves_path(saves, folder);
    Strings entries = {0};
    if (path) os_list_folder(path, &entries);
    for (size_t i = 0; i < entries.count; i++)
        strings_push(names, string_format("%s/%s", folder, entries.items[i]));
    strings_free(&entries);
    free(path);
}

void namesakes_list_shelf(const Saves *saves, const char *shelf, Strings *names) {
    Strings folders = {0};
    list_within(saves, shelf, &folders);
    for (size_t i = 0; i < folders.count; i++) list_within(saves, folders.items[i], names);
    strings_free(&folders);
    for (size_t i = 0; i < saves->unsaved_count; i++) {
        const char *name = saves->unsaved[i].name;
        if (span_starts_with(span_of(name), shelf) && name[strlen(shelf)] == '/')
            strings_push(names, string_copy(name));
    }
}

void namesakes_find(Namesakes *index, const Saves *saves, const char *name, Strings *found) {
    for (int i = 0; !index->listed && i < COUNT_OF(SHELVES); i++)
        namesakes_list_shelf(saves, SHELVES[i], &index->names);
    index->listed = true;
    if (saves_has(saves, name)) strings_push(found, string_copy(name));
    for (size_t i = 0; i < index->names.count; i++) {
        const char *other = index->names.items[i];
        if (strcmp(path_name(other), path_name(name)) == 0 && strcmp(other, name) != 0 &&
            saves_has(saves, other))
            strings_push(found, string_copy(other));
    }
}

void namesakes_add(Namesakes *index, const char *name) {
    for (size_t i = 0; i < index->names.count; i++)
        if (strcmp(index->names.items[i], name) == 0) return;
    if (index->listed) strings_push(&index->names, string_copy(name));
}

void namesakes_free(Namesakes *index) {
    strings_free(&index->names);
    *index = (Namesakes){0};
}
