#include "view/lines.h"

#include "base/encoding.h"

#include <math.h>
#include <string.h>

static size_t step(Ruler ruler, const char *text, const char *end) {
    size_t unbroken = ruler.unbroken ? ruler.unbroken(ruler.context, text) : 0;
    if (unbroken > 0) return unbroken;
    const char *next = text;
    utf8_next(&next, end);
    return (size_t)(next - text);
}

TextLine line_cut(Ruler ruler, TextLine line, double room) {
    size_t ends[MAX_LINE_BYTES], count = 0;
    for (size_t end = 0; end < line.length && end < MAX_LINE_BYTES; ends[count++] = end)
        end += step(ruler, line.text + end, line.text + line.length);
    if (count == 0) return line;

    size_t low = 0, high = count - 1;
    if (isinf(room) || ruler.width(ruler.context, line.text, ends[high]) <= room) low = high;
    while (low < high) {
        size_t middle = (low + high + 1) / 2;
        if (ruler.width(ruler.context, line.text, ends[middle]) <= room)
            low = middle;
        else
            high = middle - 1;
    }
    return (TextLine){line.text, ends[low]};
}

/* Takes one line from `*rest`. */
static TextLine take_line(Ruler ruler, const char **rest, double room) {
    const char *text = *rest;
    size_t paragraph = strcspn(text, "\n"), taken = paragraph;
    TextLine line = line_cut(ruler, (TextLine){text, paragraph}, room > 0 ? room : INFINITY);
    if (room > 0 && line.length < paragraph) {
        size_t space = line.length;
        while (space > 0 && text[space] != ' ') space--;
        if (space > 0) line.length = space;
        taken = line.length + strspn(text + line.length, " ");
    }
    *rest = text + taken + (text[taken] == '\n');
    return line;
}

int lines_break(Ruler ruler, const char *text, double room, TextLine lines[MAX_LINES]) {
    int count = 0;
    do lines[count] = take_line(ruler, &text, room);
    while (++count < MAX_LINES && *text);
    return count;
}
