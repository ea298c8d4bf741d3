#include "app/save/save_file.h"

#include "base/value.h"

#include <stdlib.h>

enum { SAVE_MAX_BYTES = 4 << 20 };

/* Stops at the version of a newer Snowstack, whose other lines cannot be judged. */
static void read_head(Document *document, int newest) {
    int version = 0;
    Cursor cursor = document_cursor(document, "");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        if (span_is(entry.key, "format"))
            value_version(document, entry, newest, &version);
        else
            document_error(document, entry.key, "only 'format' belongs above the first section");
        if (document->diagnostics->newer) return;
    }
    if (!version) document_error(document, (Span){0}, "the line 'format = %d' is missing", newest);
}

/* Whether the file is sound, as a missing one is. `faults` starts empty. */
static bool read_file(const Saves *saves, const SaveFormat *format, void *data,
                      Diagnostics *faults) {
    char *path = saves_path(saves, format->name);
    bool exists = path && os_file_kind(path) != FILE_MISSING;
    Document *document = exists ? document_open(path, SAVE_MAX_BYTES, faults) : NULL;
    free(path);
    if (!document) return !exists;

    read_head(document, format->version);
    if (!faults->newer) {
        format->read(document, data);
        document_reject_unclaimed(document, NULL, 0);
    }
    bool sound = document_ok(document);
    document_free(document);
    return sound;
}

bool save_file_begin(Saves *saves, const SaveFormat *format, void *data) {
    saves_lock(saves);
    Diagnostics faults = {0};
    bool sound = read_file(saves, format, data, &faults);
    if (!sound && !faults.newer && !faults.unreadable) diagnostics_print(&faults, stderr);
    bool writable = sound || saves_make_way(saves, format->name, &faults);
    diagnostics_free(&faults);
    if (!writable) saves_unlock(saves);
    return writable;
}

bool save_file_commit(Saves *saves, const SaveFormat *format, const void *data) {
    Text text = {0};
    text_add_format(&text, "format = %d\n", format->version);
    format->write(&text, data);
    bool written = saves_write(saves, format->name, text.chars, text.length);
    text_free(&text);
    saves_unlock(saves);
    return written;
}

/* A sound file needs no lock, as it is only ever replaced whole. */
void save_file_load(Saves *saves, const SaveFormat *format, void *data) {
    Diagnostics faults = {0};
    bool sound = read_file(saves, format, data, &faults);
    diagnostics_free(&faults);
    if (!sound && save_file_begin(saves, format, data)) save_file_commit(saves, format, data);
}
