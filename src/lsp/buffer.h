/* A file as it stands in the editor, read as the game would read it, and the way between the
 * reader's spans and the editor's positions. */
#pragma once

#include "base/document.h"
#include "level/outline.h"
#include "lsp/rpc.h"

/* Both from 0. The protocol counts a line in UTF-16 units, so an emoji takes two. */
typedef struct Position {
    int line, character;
} Position;

/* One place in both texts. They differ, since the reader drops byte order marks and CRs. */
typedef struct Spot {
    const char *sent; /* in Buffer.text */
    const char *read; /* in the document's */
    Position position;
} Spot;

typedef struct Buffer {
    char *uri;
    Text text;
    Diagnostics diagnostics;
    Document *document; /* NULL where the text is too large to be read */
    Spot *lines;        /* the start of each, if there is a document */
    int line_count;
    Spot last;       /* where the last search ended, which keeps a walk along a row linear */
    Outline outline; /* see buffer_outline() */
} Buffer;

/* Copies both. */
Buffer *buffer_new(const char *uri, const char *text);
void buffer_free(Buffer *buffer);

/* The rest need a document. */

/* Found when it is first asked for. NULL for a replay. */
const Outline *buffer_outline(Buffer *buffer);

/* The whole line of that number, from 1. */
Span buffer_line(const Buffer *buffer, int number);

/* The empty span at a position. One past the end of its line, or of the text, is at that end. */
Span buffer_span_at(const Buffer *buffer, Position position);

/* Where a span starts. */
Position buffer_position(Buffer *buffer, Span span);

/* As the protocol's Range. */
cJSON *buffer_range(Buffer *buffer, Span span);
cJSON *range_between(Position start, Position end);

/* As the protocol's TextEdit, which then owns the range. */
cJSON *edit_of(cJSON *range, const char *text);

/* False where it is not the protocol's Position. */
bool position_read(const cJSON *json, Position *position);
