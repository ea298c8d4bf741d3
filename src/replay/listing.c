#include "replay/listing.h"

#include "base/mem.h"
#include "replay/parse.h"
#include "replay/run.h"

#include <stdlib.h>

/* Moves `part` on to the sections of the next attempt. Start from a part with no sections. */
static bool next_attempt(const Document *document, Document *part) {
    int first =
        part->sections ? (int)(part->sections - document->sections) + part->section_count : 0;
    int end = document->section_count;
    if (run_is_document(document)) {
        first = run_next_attempt(document, first);
        if (first < end) end = run_next_attempt(document, first + 1);
    }
    *part = document_part(document, first, end - first);
    return first < end;
}

/* `line` comes in as the line before, or zeroed. */
static bool next_line(Cursor *cursor, ListedLine *line) {
    do {
        if (!cursor_next_raw(cursor, &line->text)) return false;
        line->text = span_trim(line->text);
    } while (line->text.length == 0);
    Span rest = line->text;
    line->start = line->end;
    line->end += parse_ticks(&rest);
    return true;
}

Excerpt listing_excerpt(Document *document, int attempt, int tick) {
    Document part = {0};
    for (int i = 0; i <= attempt; i++) next_attempt(document, &part);
    Cursor cursor = parse_inputs_cursor(&part);
    Excerpt excerpt = {.current = -1};
    for (ListedLine line = {0}; next_line(&cursor, &line);) {
        if (excerpt.count == EXCERPT_LINES) {
            if (excerpt.current >= 0 && excerpt.current <= EXCERPT_LINES / 2) break;
            memmove(excerpt.lines, excerpt.lines + 1, (size_t)--excerpt.count * sizeof line);
            excerpt.current -= excerpt.current >= 0;
        }
        if (excerpt.current < 0 && line.end > line.start && line.end >= tick)
            excerpt.current = excerpt.count;
        excerpt.lines[excerpt.count++] = line;
    }
    return excerpt;
}

bool line_has_breakpoint(Span line) {
    Span comment = parse_comment(line);
    while (line_is_comment(comment)) comment = span_trim(span_after(comment, 1));
    return span_is(comment, "break") || span_is(comment, "breakpoint");
}

Breakpoints listing_breakpoints(Document *document) {
    Breakpoints found = {0};
    Document part = {0};
    for (int attempt = 0; next_attempt(document, &part); attempt++) {
        Cursor cursor = parse_inputs_cursor(&part);
        for (ListedLine line = {0}; next_line(&cursor, &line);) {
            if (!line_has_breakpoint(line.text)) continue;
            found.list =
                mem_reserve(found.list, &found.capacity, found.count + 1, sizeof(Breakpoint));
            found.list[found.count++] = (Breakpoint){attempt, line.end, line.text.line};
        }
    }
    return found;
}

static int compare_moments(const void *first, const void *second) {
    const Breakpoint *a = first, *b = second;
    return a->attempt != b->attempt ? a->attempt - b->attempt : a->tick - b->tick;
}

const Breakpoint *breakpoint_at(const Breakpoints *breakpoints, int attempt, int tick) {
    if (breakpoints->count == 0) return NULL;
    return bsearch(&(Breakpoint){attempt, tick, 0}, breakpoints->list, breakpoints->count,
                   sizeof(Breakpoint), compare_moments);
}
