#include "level/row.h"

#include "base/encoding.h"
#include "base/text.h"

enum { NO_BREAK_SPACE = 0xa0, ELLIPSIS = 0x2026 };

bool row_next_in_full(RowWalk *walk) {
    if (walk->dots_left > 0) {
        walk->dots_left--;
        return true;
    }
    do {
        if (walk->rest.length == 0) return false;
        const char *after = walk->rest.start;
        walk->code = utf8_next(&after, span_end(walk->rest));
        walk->place = span_first(walk->rest, (int)(after - walk->rest.start));
        walk->rest = span_after(walk->rest, walk->place.length);
    } while (walk->place.length > 1 && unicode_is_invisible(walk->code));
    if (walk->code == ELLIPSIS) walk->dots_left = 2;
    if (walk->code == ELLIPSIS || walk->code == NO_BREAK_SPACE) walk->code = AIR_MARK;
    return true;
}

Span row_place(Span row, int x) {
    for (RowWalk walk = {.rest = row}; row_next(&walk); x--)
        if (x == 0) return walk.place;
    return span_after(row, row.length);
}

int row_width(Span row) {
    int width = 0;
    for (RowWalk walk = {.rest = row}; row_next(&walk);) width++;
    return width;
}

uint32_t span_code(Span span) { return utf8_next(&span.start, span_end(span)); }

MarkText mark_text(uint32_t mark) {
    MarkText typed = {0};
    Text text = {0};
    text_add_code(&text, mark);
    memcpy(typed.chars, text_string(&text), text.length);
    text_free(&text);
    return typed;
}

bool row_can_hold(uint32_t code) {
    return code < REPLACEMENT_CHARACTER && code != ';' && code != ELLIPSIS &&
           unicode_has_ink(code) && unicode_width(code) == 1;
}
