#include "store/bookmarks.h"

#include "base/mem.h"
#include "base/value.h"
#include "store/save_file.h"

#include <stdlib.h>

static const char FILE_NAME[] = "bookmarks.txt", SECTION[] = "bookmarks";

enum { KEY_LEVEL, KEY_LAST_PACK };
static const char *const KEYS[] = {"level", "last-pack"};

static void replace(char **string, const char *value) {
    free(*string);
    *string = value && *value ? string_copy(value) : NULL;
}

static void read_bookmarks(Document *document, void *data) {
    Bookmarks *bookmarks = data;
    Cursor cursor = document_cursor(document, SECTION);
    for (Entry entry; save_file_next_entry(&cursor, &entry);) {
        int key = value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS));
        char *value = span_string(entry.value);
        if (key == KEY_LEVEL) strings_push(&bookmarks->levels, string_copy(value));
        if (key == KEY_LAST_PACK) replace(&bookmarks->last_pack, value);
        free(value);
    }
}

static const SaveFormat FORMAT = {1, "", "format = 1\n\n[bookmarks]\n", read_bookmarks};

void bookmarks_load(Bookmarks *bookmarks, Saves *saves) {
    *bookmarks = (Bookmarks){0};
    save_file_read(saves, FILE_NAME, &FORMAT, bookmarks);
}

void bookmarks_free(Bookmarks *bookmarks) {
    strings_free(&bookmarks->levels);
    free(bookmarks->last_pack);
    *bookmarks = (Bookmarks){0};
}

static bool is_in(const Pack *pack, const char *name) {
    return span_starts_with(span_of(name), pack->prefix);
}

/* An index into Bookmarks.levels, or their count. */
static size_t find_mark(const Bookmarks *bookmarks, const Pack *pack) {
    size_t i = 0;
    while (i < bookmarks->levels.count && !is_in(pack, bookmarks->levels.items[i])) i++;
    return i;
}

int bookmarks_find(const Bookmarks *bookmarks, const Pack *pack) {
    size_t mark = find_mark(bookmarks, pack);
    return mark < bookmarks->levels.count ? pack_find_name(pack, bookmarks->levels.items[mark])
                                          : NOT_IN_PACK;
}

static void write_level(SaveFile *file, const Pack *pack, const char *name) {
    Cursor cursor = document_cursor(file->splice.document, SECTION);
    bool found = false;
    Entry entry;
    while (!found && cursor_next_entry(&cursor, &entry)) {
        char *marked = span_string(entry.value);
        found = span_is(entry.key, KEYS[KEY_LEVEL]) && is_in(pack, marked);
        free(marked);
    }
    char *value = entry_quote(name);
    if (found)
        splice_value(&file->splice, entry, value);
    else
        save_file_add_text(file, SECTION, KEYS[KEY_LEVEL], name);
    free(value);
}

/* Writes the last pack, and the level of `pack` unless that is NULL. */
static void save(const Bookmarks *bookmarks, Saves *saves, const Pack *pack) {
    Bookmarks on_disk = {0};
    SaveFile file;
    if (save_file_begin(&file, saves, FILE_NAME, &FORMAT, &on_disk)) {
        const char *folder = bookmarks->last_pack ? bookmarks->last_pack : "";
        save_file_set_text(&file, SECTION, KEYS[KEY_LAST_PACK], folder);
        for (size_t i = 0; file.blank && i < bookmarks->levels.count; i++)
            save_file_add_text(&file, SECTION, KEYS[KEY_LEVEL], bookmarks->levels.items[i]);
        if (pack && !file.blank)
            write_level(&file, pack, bookmarks->levels.items[find_mark(bookmarks, pack)]);
        save_file_commit(&file);
    }
    bookmarks_free(&on_disk);
}

void bookmarks_set(Bookmarks *bookmarks, Saves *saves, const Pack *pack, int index) {
    if (bookmarks_find(bookmarks, pack) == index) return;
    size_t mark = find_mark(bookmarks, pack);
    if (mark == bookmarks->levels.count) strings_push(&bookmarks->levels, NULL);
    replace(&bookmarks->levels.items[mark], pack->levels[index].id.name);
    save(bookmarks, saves, pack);
}

void bookmarks_set_last_pack(Bookmarks *bookmarks, Saves *saves, const char *folder) {
    if (strcmp(folder ? folder : "", bookmarks->last_pack ? bookmarks->last_pack : "") == 0) return;
    replace(&bookmarks->last_pack, folder);
    save(bookmarks, saves, NULL);
}
