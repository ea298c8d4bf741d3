/* Breaking UTF-8 text into lines: at each '\n', else at the last space that fits, else between two
 * characters. The caller says how wide a stretch of text is. */
#pragma once

#include <stddef.h>

/* No screen could show more, and a level file's text may be megabytes long. */
enum { MAX_LINES = 64, MAX_LINE_BYTES = 512 };

typedef struct Ruler {
    double (*width)(const void *context, const char *text, size_t length);
    /* The bytes at `text` that may not be parted, or 0 for one character. May be NULL. */
    size_t (*unbroken)(const void *context, const char *text);
    const void *context;
} Ruler;

typedef struct TextLine {
    const char *text;
    size_t length;
} TextLine;

/* Fills `lines`, and returns how many there are: at least one. With a `room` of 0, only '\n'
 * breaks a line. */
int lines_break(Ruler ruler, const char *text, double room, TextLine lines[MAX_LINES]);

/* The start of a line that fits in `room`, with at least one character. */
TextLine line_cut(Ruler ruler, TextLine line, double room);
