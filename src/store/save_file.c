#include "store/save_file.h"

#include "base/value.h"

#include <stdlib.h>
#include <string.h>

bool save_file_next_entry(Cursor *cursor, Entry *entry) {
    while (cursor_next_entry(cursor, entry))
        if (!span_is(entry->key, "format")) return true;
    return false;
}

void save_file_set_text(SaveFile *file, const char *section, const char *key, const char *text) {
    char *value = entry_quote(text);
    splice_set(&file->splice, section, key, value);
    free(value);
}

void save_file_add_text(SaveFile *file, const char *section, const char *key, const char *text) {
    char *value = entry_quote(text), *line = string_format("%s = %s", key, value);
    splice_add_line(&file->splice, section, line);
    free(line);
    free(value);
}

/* The document of a sound file; otherwise NULL, with its faults. */
static Document *read_sound(const Saves *saves, const char *name, const SaveFormat *format,
                            void *data, Diagnostics *faults) {
    Document *document = saves_read(saves, name, faults);
    if (!document) return NULL;
    if (*document->text == '\0') document_error(document, (Span){0}, "the file is empty");
    value_known_version(document, format->section, "format", format->version);
    /* The other lines of a newer version's file cannot be judged. */
    if (!faults->newer) {
        format->read(document, data);
        document_reject_unclaimed(document, NULL, 0);
    }
    if (document_ok(document)) return document;
    document_free(document);
    return NULL;
}

bool save_file_read(const Saves *saves, const char *name, const SaveFormat *format, void *data) {
    if (!saves_has(saves, name)) return true;
    Diagnostics ignored = {0};
    Document *document = read_sound(saves, name, format, data, &ignored);
    bool sound = document != NULL;
    document_free(document);
    diagnostics_free(&ignored);
    return sound;
}

bool save_file_begin(SaveFile *file, Saves *saves, const char *name, const SaveFormat *format,
                     void *data) {
    *file = (SaveFile){.saves = saves, .name = name};
    saves_lock(saves);
    if (saves_has(saves, name)) {
        file->splice.document = read_sound(saves, name, format, data, &file->faults);
        if (file->splice.document) return true;
        if (!saves_make_way(saves, name, &file->faults)) {
            saves_unlock(saves);
            return false;
        }
    }
    file->blank = true;
    file->splice.document =
        document_parse(name, format->blank, strlen(format->blank), &file->faults);
    return true;
}

void save_file_commit(SaveFile *file) {
    Document *document = file->splice.document;
    Text text = {0};
    if (splice_finish(&file->splice, &text) || file->blank)
        saves_write(file->saves, file->name, text.chars);
    text_free(&text);
    document_free(document);
    diagnostics_free(&file->faults);
    saves_unlock(file->saves);
}
