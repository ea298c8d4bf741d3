#include "base/splice.h"

#include "base/mem.h"
#include "base/value.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* In the order that changes at one place are made. */
typedef enum ChangeKind { CHANGE_SPAN, CHANGE_LINE, CHANGE_IN_NEW_SECTION } ChangeKind;

struct Change {
    ChangeKind kind;
    const char *start, *end; /* what it replaces in the document; a line goes at a line's end */
    char *text;
    size_t serial; /* keeps changes at one place in the order that they were asked for */
    char *section; /* where it was asked for by name, or NULL */
    char *key;     /* likewise */
};

static Change *add_change(Splice *splice, ChangeKind kind, Span span, char *owned_text) {
    size_t serial = splice->count ? splice->changes[splice->count - 1].serial + 1 : 0;
    splice->changes =
        mem_reserve(splice->changes, &splice->capacity, splice->count + 1, sizeof(Change));
    Change *change = &splice->changes[splice->count++];
    *change = (Change){kind, span.start, span_end(span), .serial = serial};
    change->text = owned_text;
    return change;
}

static void free_change(Change *change) {
    free(change->text);
    free(change->section);
    free(change->key);
}

static bool same_name(const char *a, const char *b) { return a && span_is(span_of(a), b); }

void splice_replace(Splice *splice, Span span, const char *text) {
    assert(!strpbrk(text, "\r\n"));
    add_change(splice, CHANGE_SPAN, span, string_copy(text));
}

void splice_insert_line(Splice *splice, Span after, const char *line) {
    assert(!strpbrk(line, "\r\n"));
    Span line_end = {.start = span_end(after) + strcspn(span_end(after), "\n")};
    add_change(splice, CHANGE_LINE, line_end, string_format("\n%s", line));
}

void splice_insert_above(Splice *splice, Span in, const char *line) {
    assert(!strpbrk(line, "\r\n"));
    while (in.start > splice->document->text && in.start[-1] != '\n') in.start--;
    add_change(splice, CHANGE_SPAN, span_first(in, 0), string_format("%s\n", line));
}

/* It takes the line end before it, as splice_insert_line() brings one. The first line has none. */
void splice_remove_line(Splice *splice, Span in) {
    const char *start = in.start, *end = span_end(in) + strcspn(span_end(in), "\n");
    while (start > splice->document->text && *--start != '\n') continue;
    add_change(splice, CHANGE_SPAN, (Span){start, (int)(end - start), in.line}, string_copy(""));
}

/* Unlike cursor_next_line(), it goes on however many errors the document has. */
static bool next_line(Cursor *cursor, Span *line) {
    while (cursor_next_raw(cursor, line)) {
        *line = span_trim(*line);
        if (line->length > 0 && !line_is_comment(*line)) return true;
    }
    return false;
}

void splice_add_line(Splice *splice, const char *section, const char *line) {
    assert(!strpbrk(line, "\r\n"));
    Document *document = splice->document;
    const Section *header = document_section(document, section);
    if (!header) {
        Span end = {.start = document->sections[document->section_count - 1].end};
        add_change(splice, CHANGE_IN_NEW_SECTION, end, string_copy(line))->section =
            string_copy(section);
        return;
    }
    Span last = header->name;
    Cursor cursor = document_cursor(document, section);
    for (Span found; next_line(&cursor, &found);) last = found;
    if (last.line > 0)
        splice_insert_line(splice, last, line);
    else /* the section above the first header has no line to follow */
        add_change(splice, CHANGE_SPAN, last, string_format("%s\n", line));
}

static bool reads_the_same(Span first, Span second) {
    char *a = span_string(first), *b = span_string(second);
    bool same = strcmp(a, b) == 0;
    free(a);
    free(b);
    return same;
}

void splice_value(Splice *splice, Entry entry, const char *value) {
    if (reads_the_same(entry.value, span_of(value))) return;
    char *text = string_format("%s%s", entry.value.length > 0 ? "" : " ", value);
    splice_replace(splice, entry.value, text);
    free(text);
}

static void forget_key(Splice *splice, const char *section, const char *key) {
    size_t kept = 0;
    for (size_t i = 0; i < splice->count; i++) {
        Change *change = &splice->changes[i];
        if (same_name(change->key, key) && same_name(change->section, section))
            free_change(change);
        else
            splice->changes[kept++] = *change;
    }
    splice->count = kept;
}

static void set_key(Splice *splice, const char *section, const char *key, const char *value,
                    bool words) {
    forget_key(splice, section, key);
    size_t first = splice->count;
    bool found = false;
    Cursor cursor = document_cursor(splice->document, section);
    for (Span line; next_line(&cursor, &line);) {
        Entry entry;
        if (!entry_split(line, &entry) || !span_is(entry.key, key)) continue;
        if (words) entry.value = value_uncommented(entry.value);
        splice_value(splice, entry, value);
        found = true;
    }
    if (!found) {
        char *line = string_format("%s =%s%s", key, *value ? " " : "", value);
        splice_add_line(splice, section, line);
        free(line);
    }
    for (size_t i = first; i < splice->count; i++) {
        Change *change = &splice->changes[i];
        if (!change->section) change->section = string_copy(section);
        change->key = string_copy(key);
    }
}

void splice_set(Splice *splice, const char *section, const char *key, const char *value) {
    set_key(splice, section, key, value, false);
}

void splice_set_words(Splice *splice, const char *section, const char *key, const char *value) {
    set_key(splice, section, key, value, true);
}

static int compare_changes(const void *first, const void *second) {
    const Change *a = first, *b = second;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    if (a->end != b->end) return a->end < b->end ? -1 : 1;
    if (a->kind != b->kind) return a->kind < b->kind ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static bool ends_with(const Text *text, const char *suffix) {
    size_t length = strlen(suffix);
    return text->length >= length && strcmp(text->chars + text->length - length, suffix) == 0;
}

/* Each section comes once, where its first line was asked for, with a blank line above it. */
static void add_new_sections(const Change *changes, size_t count, Text *text) {
    for (size_t i = 0; i < count; i++) {
        const char *section = changes[i].section;
        size_t first = 0;
        while (!same_name(changes[first].section, section)) first++;
        if (first < i) continue;
        while (text->length > 0 && !ends_with(text, "\n\n")) text_add_char(text, '\n');
        text_add_format(text, "[%s]\n", section);
        for (size_t j = i; j < count; j++)
            if (same_name(changes[j].section, section))
                text_add_format(text, "%s\n", changes[j].text);
    }
}

/* The changes are in the order of their places. */
static Text make_changes(const Splice *splice) {
    Text text = {0};
    const char *copied = splice->document->text;
    bool ends_in_new_line = false;
    size_t i = 0;
    for (; i < splice->count && splice->changes[i].kind != CHANGE_IN_NEW_SECTION; i++) {
        const Change *change = &splice->changes[i];
        assert(change->start >= copied);
        text_add_bytes(&text, copied, (size_t)(change->start - copied));
        text_add(&text, change->text);
        copied = change->end;
        ends_in_new_line = change->kind == CHANGE_LINE && *copied == '\0';
    }
    text_add(&text, ends_in_new_line ? "\n" : copied);
    if (i < splice->count) add_new_sections(splice->changes + i, splice->count - i, &text);
    return text;
}

static void add_with_line_ends(Text *out, const char *text, const char *line_end) {
    for (const char *end = strchr(text, '\n'); end; text = end + 1, end = strchr(text, '\n')) {
        text_add_bytes(out, text, (size_t)(end - text));
        text_add(out, line_end);
    }
    text_add(out, text);
}

bool splice_finish(Splice *splice, Text *out) {
    bool changed = splice->count > 0;
    if (changed) qsort(splice->changes, splice->count, sizeof(Change), compare_changes);
    Text text = make_changes(splice);
    add_with_line_ends(out, text_string(&text), splice->document->dos_lines ? "\r\n" : "\n");
    text_free(&text);
    for (size_t i = 0; i < splice->count; i++) free_change(&splice->changes[i]);
    free(splice->changes);
    *splice = (Splice){.document = splice->document};
    return changed;
}
