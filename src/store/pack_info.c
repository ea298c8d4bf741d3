#include "store/pack_info.h"

#include "base/encoding.h"
#include "base/path.h"
#include "store/pack_names.h"

#include <stdlib.h>

enum { KEY_TITLE, KEY_AUTHOR, KEY_DESCRIPTION, KEY_ENDING, KEY_COUNT, NO_KEY = -1 };
static const char *const KEYS[KEY_COUNT] = {"title", "author", "description", "ending"};
static const int MOST_CHARACTERS[KEY_COUNT] = {80, 80, 300, 160};

typedef struct Reader {
    Document *document;
    Text values[KEY_COUNT];
    bool cut[KEY_COUNT];
    int key; /* of the last entry */
} Reader;

static void add_words(Reader *reader, Span words) {
    if (reader->cut[reader->key]) return;
    Text *value = &reader->values[reader->key];
    char *raw = span_string(words), *visible = string_visible(raw);
    if (value->length > 0) text_add_char(value, ' ');
    int most = MOST_CHARACTERS[reader->key];
    const char *at = visible, *end = at + strlen(at);
    for (int count = utf8_count(text_string(value), value->length); at < end && count < most;
         count++)
        text_add_code(value, utf8_next(&at, end));
    if (at < end) {
        document_warning(reader->document, words, "the %s is cut to the limit of %d characters",
                         KEYS[reader->key], most);
        text_add(value, "…");
        reader->cut[reader->key] = true;
    }
    free(visible);
    free(raw);
}

static void read_line(Reader *reader, Span line) {
    Entry entry;
    bool keyed = entry_split(line, &entry);
    int key = keyed ? span_find(entry.key, KEYS, KEY_COUNT) : NO_KEY;
    const char *nearest = keyed ? span_nearest(entry.key, KEYS, KEY_COUNT) : NULL;
    if (key != NO_KEY && key != KEY_DESCRIPTION && reader->values[key].length > 0) {
        document_warning(reader->document, entry.key, "the %s is given twice; the first counts",
                         KEYS[key]);
    } else if (key != NO_KEY) {
        reader->key = key;
        add_words(reader, entry.value);
    } else if (nearest) {
        diagnostic_help(document_warning(reader->document, entry.key, "unknown key '%.*s'",
                                         SPAN_ARGS(entry.key)),
                        "did you mean '%s'?", nearest);
    } else if (reader->key == KEY_DESCRIPTION) {
        add_words(reader, line);
    } else {
        diagnostic_help(document_warning(reader->document, line, "this line is passed over"),
                        "a pack has a title, an author and a description, as \"title = Hills\"");
    }
}

PackInfo pack_info_parse(const char *path, const char *text, Diagnostics *warnings) {
    Diagnostics ignored = {0};
    Reader reader = {.document = document_parse(path, text, strlen(text), &ignored), .key = NO_KEY};
    diagnostics_free(&ignored);
    if (reader.document) {
        reader.document->diagnostics = warnings;
        reader.document->errors_before = warnings->errors;
    }
    /* A header, such as [pack], is neither needed nor in the way. */
    for (int i = 0; reader.document && i < reader.document->section_count; i++) {
        Document part = document_part(reader.document, i, 1);
        char *name = string_format("%.*s", part.sections->name.length, part.sections->name.start);
        Cursor cursor = document_cursor(&part, name);
        for (Span line; cursor_next_line(&cursor, &line);) read_line(&reader, line);
        free(name);
    }
    document_free(reader.document);
    for (char *c = reader.values[KEY_ENDING].chars; c && *c; c++)
        if (*c == '\\') *c = '/';
    return (PackInfo){text_take(&reader.values[KEY_TITLE]), text_take(&reader.values[KEY_AUTHOR]),
                      text_take(&reader.values[KEY_DESCRIPTION]),
                      text_take(&reader.values[KEY_ENDING])};
}

char *pack_info_path(const char *folder) {
    Strings names = {0};
    os_list_folder(folder, &names);
    char *path = NULL;
    for (size_t i = 0; i < names.count && !path; i++) {
        Span name = span_of(names.items[i]);
        if (span_is(name, PACK_INFO_NAME) || span_is(name, PACK_INFO_NAME ".txt"))
            path = path_join(folder, names.items[i]);
    }
    strings_free(&names);
    return path;
}

static bool has_level(const char *folder, const char *name) {
    char *path = path_join(folder, name);
    char *level = string_format("%s%s", path, path_has_extension(path, ".level") ? "" : ".level");
    char *typed = string_format("%s.txt", level);
    bool found = os_file_kind(level) == FILE_PLAIN || os_file_kind(typed) == FILE_PLAIN;
    free(typed);
    free(level);
    free(path);
    return found;
}

PackInfo pack_info_read(const char *folder, Diagnostics *warnings) {
    char *path = pack_info_path(folder);
    Diagnostics faults = {0};
    Document *document = path ? document_open(path, PACK_INFO_MAX_BYTES, &faults) : NULL;
    if (faults.errors) diagnostics_file_warning(warnings, path, "%s", faults.items[0].message);
    PackInfo info = pack_info_parse(path ? path : "", document ? document->text : "", warnings);
    if (*info.ending && !has_level(folder, info.ending))
        diagnostics_file_warning(
            warnings, path,
            "the ending, '%s', is no level of this pack; give its path from the pack's folder",
            info.ending);
    document_free(document);
    diagnostics_free(&faults);
    free(path);
    return info;
}

void pack_info_free(PackInfo *info) {
    free(info->title);
    free(info->author);
    free(info->description);
    free(info->ending);
    *info = (PackInfo){0};
}
