#include "base/document.h"

#include "base/encoding.h"
#include "base/mem.h"
#include "base/mount.h"
#include "base/number.h"
#include "base/os.h"
#include "base/value.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1 << 20 };

/* The line at `*next`, which moves on to the line after it. */
static Span take_line(const char **next, int number) {
    const char *start = *next, *end = strchr(start, '\n');
    if (!end) end = start + strlen(start);
    *next = end + (*end == '\n');
    return (Span){start, (int)(end - start), number};
}

bool line_is_comment(Span trimmed) {
    return trimmed.length > 0 && (trimmed.start[0] == ';' || trimmed.start[0] == '#');
}

bool line_is_fence(Span trimmed) {
    if (!span_starts_with(trimmed, "```")) return false;
    for (const char *at = trimmed.start; at < span_end(trimmed); at++)
        if (*at != '`' && !char_is_letter(*at)) return false;
    return true;
}

/* A header is a name of two letters or more in brackets, so that a map may use '[' as a mark. */
static bool parse_header(Span line, Span *name) {
    line = span_trim(line);
    if (!span_starts_with(line, "[")) return false;
    const char *close = memchr(line.start, ']', (size_t)line.length);
    if (!close) return false;
    int inside = (int)(close - line.start) - 1;
    Span after = span_trim(span_after(line, inside + 2));
    *name = span_trim(span_first(span_after(line, 1), inside));
    if (name->length < 2 ||
        (after.length > 0 && !span_starts_with(after, ";") && !span_starts_with(after, "# ")))
        return false;
    return char_is_letter(name->start[0]) && char_is_letter(name->start[1]);
}

/* Moves `*next` to the start of the next header's line, or to the end, counting the lines. */
static bool find_header(const char **next, int *number, Span *name) {
    for (;;) {
        const char *line = *next, *bracket = line + strcspn(line, "[");
        for (const char *at = line; at < bracket; at++) {
            *number += *at == '\n';
            if (*at == '\n') line = at + 1;
        }
        *next = *bracket ? line : bracket;
        if (!*bracket) return false;
        if (parse_header(take_line(&line, *number), name)) return true;
        *next = line;
        ++*number;
    }
}

static bool split_sections(Document *document) {
    size_t capacity = 0;
    Section current = {.name = {document->text, 0, document->lines_above}, .body = document->text};
    for (;;) {
        int number = current.name.line + 1;
        Span name = {0};
        current.end = current.body;
        bool more = find_header(&current.end, &number, &name);
        document->sections = mem_reserve(document->sections, &capacity,
                                         (size_t)document->section_count + 1, sizeof current);
        document->sections[document->section_count++] = current;
        if (!more) return true;
        if (document->section_count > DOCUMENT_MAX_SECTIONS) {
            document_error(document, name, "the file has more sections than the limit of %d",
                           DOCUMENT_MAX_SECTIONS);
            return false;
        }
        current = (Section){.name = name, .body = current.end};
        take_line(&current.body, number);
    }
}

Document *document_parse(const char *path, const void *bytes, size_t size,
                         Diagnostics *diagnostics) {
    char *text = encoding_decode(bytes, size);
    if (!text && encoding_is_zip(bytes, size)) {
        diagnostic_help(diagnostics_file_error(diagnostics, path, "this is a zip file"),
                        "unpack it first; if it is from a word processor, save it as plain text");
        return NULL;
    }
    if (!text) {
        diagnostic_help(
            diagnostics_file_error(diagnostics, path, "this is not text: it holds a NUL byte"),
            "if it is UTF-16 without a byte order mark, save it again as UTF-8");
        return NULL;
    }
    Document *document = mem_alloc(1, sizeof *document);
    *document = (Document){.path = string_copy(path),
                           .text = text,
                           .diagnostics = diagnostics,
                           .errors_before = diagnostics->errors,
                           .lines_above = mount_lines_above(path)};
    document->dos_lines = memchr(bytes, '\r', size) && memchr(bytes, '\n', size);
    if (split_sections(document)) return document;
    document_free(document);
    return NULL;
}

static bool report_reading(const char *path, size_t size_limit, int error,
                           Diagnostics *diagnostics) {
    if (error == EFBIG) {
        diagnostics_file_error(diagnostics, path, "the file is larger than the limit of %s MiB",
                               number_text((double)size_limit / MEBIBYTE, 2).chars);
    } else if (error) {
        diagnostics_file_error(diagnostics, path, "cannot open it: %s", os_error_text(error));
        diagnostics->unreadable = true;
    }
    return !error;
}

static Document *open_with(int (*read)(const char *, size_t, Text *), const char *path,
                           size_t size_limit, Diagnostics *diagnostics) {
    Text contents = {0};
    Document *document = NULL;
    if (report_reading(path, size_limit, read(path, size_limit, &contents), diagnostics))
        document = document_parse(path, text_string(&contents), contents.length, diagnostics);
    text_free(&contents);
    return document;
}

Document *document_open(const char *path, size_t size_limit, Diagnostics *diagnostics) {
    return open_with(os_read_file, path, size_limit, diagnostics);
}

Document *document_open_input(const char *path, size_t size_limit, Diagnostics *diagnostics) {
    return open_with(os_read_input, path, size_limit, diagnostics);
}

Document *document_open_bytes(const char *path, const Text *bytes, size_t size_limit,
                              Diagnostics *diagnostics) {
    if (!report_reading(path, size_limit, bytes->length > size_limit ? EFBIG : 0, diagnostics))
        return NULL;
    return document_parse(path, text_string(bytes), bytes->length, diagnostics);
}

static int read_standard_input(const char *name, size_t limit, Text *contents) {
    (void)name;
    return os_read_standard_input(limit, contents);
}

Document *document_open_standard_input(size_t size_limit, Diagnostics *diagnostics) {
    return open_with(read_standard_input, "<stdin>", size_limit, diagnostics);
}

void document_free(Document *document) {
    if (!document) return;
    free(document->path);
    free(document->text);
    free(document->sections);
    free(document);
}

Document document_part(const Document *document, int first_section, int count) {
    Document part = *document;
    part.sections += first_section;
    part.section_count = count;
    return part;
}

bool document_ok(const Document *document) {
    return document->diagnostics->errors == document->errors_before;
}

bool document_hopeless(const Document *document) {
    return document->diagnostics->errors - document->errors_before > DIAGNOSTICS_MAX;
}

Section *document_section(const Document *document, const char *name) {
    for (int i = 0; i < document->section_count; i++)
        if (span_is(document->sections[i].name, name)) return &document->sections[i];
    return NULL;
}

Span document_header(const Document *document, const char *name) {
    const Section *section = document_section(document, name);
    return section ? section->name : (Span){document->text, 0, document->lines_above + 1};
}

Span document_line(const Document *document, int number) {
    const char *next = document->text;
    for (int i = document->lines_above + 1; i <= number && *next; i++) {
        Span line = take_line(&next, i);
        if (i == number) return span_trim(line);
    }
    return (Span){0};
}

void document_reject_unclaimed(Document *document, const char *const *known, int count) {
    for (int i = 0; i < document->section_count && !document_hopeless(document); i++) {
        Section *section = &document->sections[i];
        if (section->claimed) continue;
        Document part = document_part(document, i, 1);
        Cursor cursor = document_cursor(&part, "");
        Span line;
        Diagnostic *stray = cursor_next_line(&cursor, &line)
                                ? document_error(document, line, "this line is in no section")
                                : NULL;
        if (stray && count > 0)
            diagnostic_help(stray, "put it under a header, such as [%s]", known[0]);
        else if (section->name.length > 0 &&
                 value_word(document, section->name, "section", known, count) >= 0)
            document_error(document, section->name, "[%.*s] does not belong here",
                           SPAN_ARGS(section->name));
        section->claimed = true;
    }
}

static Place place_of(const Document *document, Span at) {
    if (at.line == 0) return (Place){.path = document->path};
    const char *line_start = at.start;
    while (line_start > document->text && line_start[-1] != '\n') line_start--;
    return (Place){document->path, at.line, line_start, at.start, at.length};
}

Diagnostic *document_error(Document *document, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added = diagnostics_add(document->diagnostics, SEVERITY_ERROR,
                                        place_of(document, at), format, arguments);
    va_end(arguments);
    return added;
}

Diagnostic *document_warning(Document *document, Span at, const char *format, ...) {
    if (document->quiet) return NULL;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added = diagnostics_add(document->diagnostics, SEVERITY_WARNING,
                                        place_of(document, at), format, arguments);
    va_end(arguments);
    return added;
}

Cursor document_cursor(Document *document, const char *name) {
    for (int i = 0; i < document->section_count; i++)
        if (span_is(document->sections[i].name, name)) document->sections[i].claimed = true;
    return (Cursor){.document = document, .name = name, .section = -1};
}

bool cursor_next_raw(Cursor *cursor, Span *line) {
    const Document *document = cursor->document;
    while (!cursor->next || cursor->next == document->sections[cursor->section].end) {
        cursor->next = NULL;
        if (cursor->section + 1 == document->section_count) return false;
        const Section *section = &document->sections[++cursor->section];
        if (span_is(section->name, cursor->name)) cursor->next = section->body;
        cursor->line = section->name.line;
    }
    *line = take_line(&cursor->next, ++cursor->line);
    return true;
}

bool cursor_next_line(Cursor *cursor, Span *line) {
    if (document_hopeless(cursor->document)) return false;
    while (cursor_next_raw(cursor, line)) {
        *line = span_trim(*line);
        if (line->length > 0 && !line_is_comment(*line) && !line_is_fence(*line)) return true;
    }
    return false;
}

bool cursor_next_entry(Cursor *cursor, Entry *entry) {
    for (Span line; cursor_next_line(cursor, &line);)
        if (entry_parse(cursor->document, line, entry)) return true;
    return false;
}

/* Its index, or the span's length. */
static int find_byte(Span span, char byte) {
    const char *found = memchr(span.start, byte, (size_t)span.length);
    return found ? (int)(found - span.start) : span.length;
}

bool entry_split(Span line, Entry *entry) {
    int at = find_byte(span_first(line, find_byte(line, '=')), ':');
    if (at == line.length) return false;
    *entry = (Entry){span_trim(span_first(line, at)), span_trim(span_after(line, at + 1))};
    return entry->key.length > 0;
}

bool entry_parse(Document *document, Span line, Entry *entry) {
    if (entry_split(line, entry)) return true;
    Diagnostic *error = document_error(document, line, "expected \"key = value\"");
    if (span_starts_with(line, "["))
        diagnostic_help(error, "a section's header is its name in brackets, alone on a line");
    else
        diagnostic_help(error, "put '=' after the key, or start the line with ';' for a comment");
    return false;
}

char *entry_quote(const char *value) {
    Span span = span_of(value);
    bool quoted = span_trim(span).length != span.length || span_quoted_length(span) != 0;
    Text text = {0};
    if (quoted) text_add_char(&text, '"');
    while (value < span_end(span)) {
        uint32_t code = utf8_next(&value, span_end(span));
        if (quoted && (code == '"' || code == '\\')) text_add_char(&text, '\\');
        text_add_code(&text, code == '\n' || code == '\r' ? ' ' : code);
    }
    if (quoted) text_add_char(&text, '"');
    return text_take(&text);
}

void entry_write(Text *out, const char *key, const char *value) {
    char *written = entry_quote(value);
    text_add_format(out, "%s =%s%s\n", key, *value ? " " : "", written);
    free(written);
}
