/* A file's input lines as its author sees them: which line is at which tick, and where the
 * breakpoints are. The document is a replay or a run that has been read without error. Its attempts
 * are counted from 0.
 *
 * A breakpoint is a comment of the one word "break", so no reader that plays a file knows of it. */
#pragma once

#include "base/document.h"

typedef struct ListedLine {
    Span text;      /* trimmed */
    int start, end; /* in ticks; the same for a line that is no input */
} ListedLine;

enum { EXCERPT_LINES = 7 };

/* Some lines in a row, without blank ones. */
typedef struct Excerpt {
    ListedLine lines[EXCERPT_LINES];
    int count;
    int current; /* the input that led to the tick, or at tick 0 the first; -1 where there is none
                  */
} Excerpt;

Excerpt listing_excerpt(Document *document, int attempt, int tick);

typedef struct Breakpoint {
    int attempt, tick;
    int line;
} Breakpoint;

typedef struct Breakpoints {
    Breakpoint *list; /* in the file's order; release with free() */
    size_t count, capacity;
} Breakpoints;

Breakpoints listing_breakpoints(Document *document);

/* NULL where there is none at that moment. */
const Breakpoint *breakpoint_at(const Breakpoints *breakpoints, int attempt, int tick);

/* Whether the line is one, or ends in one. */
bool line_has_breakpoint(Span line);
