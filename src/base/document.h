/* A text file of [sections], `key = value` lines and comments: levels, replays, themes, settings
 * and saves are all one. Faults go to the Diagnostics given on opening, which must outlive it, and
 * reading goes on after a fault so that all are told at once. Spans last as long as the document.
 *
 *     Document *document = document_open(path, limit, &diagnostics);
 *     Cursor cursor = document_cursor(document, "sound");
 *     for (Entry entry; cursor_next_entry(&cursor, &entry);)
 *         if (value_word(document, entry.key, "key", KEYS, COUNT_OF(KEYS)) == KEY_VOLUME)
 *             value_int(document, entry, 0, 100, &volume);         // base/value.h
 *     bool good = document_ok(document);
 *     document_free(document);
 */
#pragma once

#include "base/diagnostics.h"
#include "base/span.h"

enum { DOCUMENT_MAX_SECTIONS = 200000 };

typedef struct Section {
    Span name;        /* empty for what stands above the first header */
    const char *body; /* its lines, which start on the line after `name` */
    const char *end;
    bool claimed; /* a reader has asked for it */
} Section;

typedef struct Document {
    char *path;
    char *text;        /* as encoding_decode() gives it */
    Section *sections; /* in the file's order; in a whole file, the first is the nameless one */
    int section_count;
    Diagnostics *diagnostics;
    int errors_before; /* in `diagnostics`, when it was opened */
    int lines_above;   /* in the file that holds this one: see mount.h */
    bool dos_lines;    /* the file's lines end in CR LF */
    bool quiet;        /* a reader may set this to leave out warnings */
} Document;

/* These return NULL, with an error, for what cannot be opened, is too large or is not text. */
Document *document_open(const char *path, size_t size_limit, Diagnostics *diagnostics);
Document *document_parse(const char *path, const void *bytes, size_t size,
                         Diagnostics *diagnostics);
void document_free(Document *document);

/* For a path from the command line. It waits for a pipe, which document_open() refuses. */
Document *document_open_input(const char *path, size_t size_limit, Diagnostics *diagnostics);
Document *document_open_standard_input(size_t size_limit, Diagnostics *diagnostics);

/* As document_open() would, if the file held those bytes. */
Document *document_open_bytes(const char *path, const Text *bytes, size_t size_limit,
                              Diagnostics *diagnostics);

/* Some sections as a document of their own. It borrows from the whole, and is not freed. */
Document document_part(const Document *document, int first_section, int count);

/* Whether no error has been reported since it was opened. */
bool document_ok(const Document *document);

/* Whether it has more errors than can be shown. Cursors then give no more lines to be judged. */
bool document_hopeless(const Document *document);

/* The first section of that name, or NULL. */
Section *document_section(const Document *document, const char *name);

/* Where to report what a section lacks: its header, or with none the start of the file. */
Span document_header(const Document *document, const char *name);

/* The line of that number, trimmed; (Span){0} where there is none. */
Span document_line(const Document *document, int number);

/* Reports each section that no cursor asked for, suggesting one of `known`. */
void document_reject_unclaimed(Document *document, const char *const *known, int count);

/* See diagnostic_help() for what to do with the result. (Span){0} is the file as a whole. */
Diagnostic *document_error(Document *document, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
Diagnostic *document_warning(Document *document, Span at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Walks the lines of every section of one name; "" is what stands above the first header. */
typedef struct Cursor {
    Document *document;
    const char *name;
    int section;
    const char *next;
    int line;
} Cursor;

typedef struct Entry {
    Span key;
    Span value; /* trimmed, with any quotes still on */
} Entry;

Cursor document_cursor(Document *document, const char *name);

/* The next line as it stands, even a blank one or a comment. */
bool cursor_next_raw(Cursor *cursor, Span *line);

/* The next line that is not blank, a comment or a fence, trimmed. */
bool cursor_next_line(Cursor *cursor, Span *line);

/* The next `key = value` or `key: value`. Any other line is reported and passed over. */
bool cursor_next_entry(Cursor *cursor, Entry *entry);

/* Splits a line at its first '=' or ':'. False where it has none, or no key before it. */
bool entry_split(Span line, Entry *entry);

/* The same, but it reports a line that is no entry. */
bool entry_parse(Document *document, Span line, Entry *entry);

/* Whether it starts with ';' or '#'. */
bool line_is_comment(Span trimmed);

/* Whether it is "```" or "```ini", which come with text that is copied from a chat or a page. */
bool line_is_fence(Span trimmed);

/* Any text as a value of one line, quoted where span_string() needs that to read it back. For the
 * caller to free(). */
char *entry_quote(const char *value);

/* Adds the line `key = value`, with the value as entry_quote() gives it. */
void entry_write(Text *out, const char *key, const char *value);
