#include "app/save/save_file.h"

#include "base/number.h"
#include "base/value.h"

#include <stdlib.h>

enum { SAVE_MAX_BYTES = 4 << 20 };

typedef enum Finding { FOUND_SOUND, FOUND_DAMAGED, FOUND_NEWER, FOUND_UNREADABLE } Finding;

/* Whether a newer version wrote it. A head that does not say is reported as a fault. */
static bool read_head(Document *document, int newest) {
    int version = 0;
    Cursor cursor = document_cursor(document, "");
    for (Entry entry; cursor_next_entry(&cursor, &entry);) {
        double number = 0;
        if (!span_is(entry.key, "format")) {
            document_error(document, entry.key, "only 'format' belongs above the first section");
        } else if (number_parse(entry.value.start, (size_t)entry.value.length, &number) ==
                       NUMBER_OK &&
                   number > newest) {
            return true;
        } else {
            value_version(document, entry, newest, &version);
        }
    }
    if (!version) document_error(document, (Span){0}, "the line 'format = %d' is missing", newest);
    return false;
}

static Finding read_file(const Saves *saves, const SaveFormat *format, void *data,
                         Diagnostics *faults) {
    char *path = saves_path(saves, format->name);
    if (!path || os_file_kind(path) == FILE_MISSING) {
        free(path);
        return FOUND_SOUND;
    }
    Document *document = document_open(path, SAVE_MAX_BYTES, faults);
    free(path);
    if (!document) return faults->unreadable ? FOUND_UNREADABLE : FOUND_DAMAGED;

    Finding finding = FOUND_NEWER;
    if (!read_head(document, format->version)) {
        format->read(document, data);
        document_reject_unclaimed(document, NULL, 0);
        finding = document_ok(document) ? FOUND_SOUND : FOUND_DAMAGED;
    }
    document_free(document);
    return finding;
}

static void say_why_left_alone(Saves *saves, const SaveFormat *format, Finding finding) {
    toast_warning(saves->toasts, "%s %s. It is left as it is, and changes are not saved.",
                  format->name,
                  finding == FOUND_NEWER ? "is from a newer Snowstack" : "cannot be read");
}

bool save_file_begin(Saves *saves, const SaveFormat *format, void *data) {
    saves_lock(saves);
    Diagnostics faults = {0};
    Finding finding = read_file(saves, format, data, &faults);
    bool writable = finding == FOUND_SOUND;
    if (finding == FOUND_DAMAGED) {
        diagnostics_print(&faults, stderr);
        writable = saves_set_aside(saves, format->name);
    } else if (finding != FOUND_SOUND) {
        say_why_left_alone(saves, format, finding);
    }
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
    Finding finding = read_file(saves, format, data, &faults);
    diagnostics_free(&faults);
    if (finding != FOUND_SOUND && save_file_begin(saves, format, data))
        save_file_commit(saves, format, data);
}
