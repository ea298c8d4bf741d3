#include "store/snowpack.h"

#include "base/encoding.h"
#include "base/path.h"
#include "base/value.h"
#include "store/pack_names.h"

#define RULE "==="
#define HEADER "[snowpack]"
#define LAST_LINE RULE " end " RULE

typedef enum Divider { NO_DIVIDER, DIVIDER_FILE, DIVIDER_END } Divider;

typedef struct Reader {
    Document *document;
    const char *next;
    Span line; /* the one last taken */
    Divider divider;
    Span name; /* of a DIVIDER_FILE */
} Reader;

static Span line_at(const char *start, int number) {
    return (Span){start, (int)strcspn(start, "\n"), number};
}

static Divider parse_divider(Span line, Span *name) {
    Span word, rest = span_trim(line);
    if (!span_starts_with(rest, RULE)) return NO_DIVIDER;
    while (span_starts_with(rest, "=")) rest = span_after(rest, 1);
    while (rest.length > 0 && span_end(rest)[-1] == '=') rest.length--;
    if (!span_next_word(&rest, &word)) return NO_DIVIDER;
    *name = span_trim(rest);
    if (span_is(word, "file")) return DIVIDER_FILE;
    return span_is(word, "end") && name->length == 0 ? DIVIDER_END : NO_DIVIDER;
}

/* A file's own line that would pass for a divider is written with a backslash before it. So is one
 * that would pass for that, and so every line comes back as it was. */
static bool needs_escape(Span line) {
    Span name;
    while (span_starts_with(line, "\\")) line = span_after(line, 1);
    return parse_divider(line, &name) != NO_DIVIDER;
}

static bool advance(Reader *reader) {
    reader->divider = NO_DIVIDER;
    if (!*reader->next) return false;
    reader->line = line_at(reader->next, reader->line.line + 1);
    reader->next = span_end(reader->line) + (*span_end(reader->line) == '\n');
    reader->divider = parse_divider(reader->line, &reader->name);
    return true;
}

/* What stands above the header, such as a greeting or a code fence, is no part of the pack. */
static bool find_header(Reader *reader) {
    while (advance(reader) && !reader->divider)
        if (span_is(span_trim(reader->line), HEADER)) return true;
    Span at = reader->divider ? span_trim(reader->line) : (Span){0};
    diagnostic_help(document_error(reader->document, at, "the line " HEADER " is missing"),
                    "a pack starts with it; 'snowstack pack' makes one from a folder");
    return false;
}

static bool read_header(Reader *reader) {
    Document *document = reader->document;
    while (document_ok(document) && advance(reader) && !reader->divider) {
        Span line = span_trim(reader->line);
        Entry entry;
        int format = 0;
        if (line.length == 0 || line_is_comment(line)) continue;
        if (entry_split(line, &entry) && span_is(entry.key, "format"))
            value_version(document, entry, SNOWPACK_FORMAT, &format);
        else
            diagnostic_help(document_error(document, line, "this line is in no file"),
                            "put it under a line such as \"" RULE " file " PACK_INFO_NAME " " RULE
                            "\"");
    }
    return document_ok(document);
}

/* Where all of a pack has been indented, its dividers tell by how much. */
static char *read_body(Reader *reader, Span indent) {
    Text text = {0};
    size_t length = 0; /* without the blank lines at its end */
    while (advance(reader) && !reader->divider) {
        Span line = reader->line;
        if (line.length >= indent.length &&
            memcmp(line.start, indent.start, (size_t)indent.length) == 0)
            line = span_after(line, indent.length);
        if (span_starts_with(line, "\\") && needs_escape(line)) line = span_after(line, 1);
        text_add_bytes(&text, line.start, (size_t)line.length);
        text_add_char(&text, '\n');
        if (span_trim(line).length > 0) length = text.length;
    }
    char *body = text_take(&text);
    body[length] = '\0';
    return body;
}

static void read_file(Reader *reader, Bundle *bundle) {
    Span heading = span_trim(reader->line);
    Span indent = span_first(reader->line, (int)(heading.start - reader->line.start));
    char *name = string_format("%.*s", reader->name.length, reader->name.start);
    const char *fault = pack_name_fault(name);
    if (fault)
        document_error(reader->document, reader->name, "the name '%.*s' %s",
                       SPAN_ARGS(reader->name), fault);
    BundledFile *file = bundle_add(bundle, name, read_body(reader, indent));
    file->heading = string_format("%.*s", heading.length, heading.start);
    file->line = heading.line;
    file->indent = utf8_count(indent.start, (size_t)indent.length);
}

static void read_files(Reader *reader, Bundle *bundle) {
    Document *document = reader->document;
    while (reader->divider == DIVIDER_FILE && bundle->count < SNOWPACK_MAX_FILES)
        read_file(reader, bundle);
    if (reader->divider == DIVIDER_FILE) {
        document_error(document, reader->name, "the pack has more files than the limit of %d",
                       SNOWPACK_MAX_FILES);
    } else if (reader->divider == NO_DIVIDER) {
        diagnostic_help(document_error(document, reader->line, "the pack is cut short here"),
                        "its last line is \"" LAST_LINE "\"; ask for the whole file");
    } else {
        while (advance(reader) && reader->divider != DIVIDER_FILE) continue;
        if (reader->divider)
            diagnostic_help(
                document_error(document, reader->name, "this file is after the pack's end"),
                "move the line \"" LAST_LINE "\" below it");
    }
}

static void judge_files(Document *document, const Bundle *bundle) {
    size_t first = 0, second = 0, levels = 0;
    for (size_t i = 0; i < bundle->count; i++)
        levels += path_has_extension(bundle->files[i].name, ".level");
    if (levels == 0) document_error(document, (Span){0}, "the pack holds no level");
    if (levels == 0 || !pack_names_clash(bundle, &first, &second)) return;
    diagnostic_help(document_error(document, document_line(document, bundle->files[second].line),
                                   "this name clashes with '%s' on line %d",
                                   bundle->files[first].name, bundle->files[first].line),
                    "names must differ by more than their letter case; rename one");
}

bool snowpack_read(Document *document, Bundle *bundle) {
    *bundle = (Bundle){0};
    if (!document) return false;
    Reader reader = {.document = document, .next = document->text};
    if (find_header(&reader) && read_header(&reader)) read_files(&reader, bundle);
    if (document_ok(document)) judge_files(document, bundle);
    bool good = document_ok(document);
    if (!good) bundle_free(bundle);
    document_free(document);
    return good;
}

bool snowpack_mount(const char *path, Diagnostics *diagnostics) {
    Bundle bundle;
    mount_remove(path);
    if (!snowpack_read(document_open(path, SNOWPACK_MAX_BYTES, diagnostics), &bundle)) return false;
    mount_add(path, &bundle);
    return true;
}

void snowpack_format(const Bundle *bundle, Text *out) {
    text_add_format(out, HEADER "\nformat = %d\n", SNOWPACK_FORMAT);
    for (size_t i = 0; i < bundle->count; i++) {
        text_add_format(out, "\n" RULE " file %s " RULE "\n", bundle->files[i].name);
        for (const char *next = bundle->files[i].text; *next;) {
            Span line = line_at(next, 0);
            next = span_end(line) + (*span_end(line) == '\n');
            if (needs_escape(line)) text_add_char(out, '\\');
            text_add_bytes(out, line.start, (size_t)line.length);
            text_add_char(out, '\n');
        }
    }
    text_add(out, "\n" LAST_LINE "\n");
}
