/* Where a level's rows and marks are in its text, even in a text with errors: what an editor needs
 * in order to colour it, to jump about in it and to change it. Walk a row with level/row.h. */
#pragma once

#include "base/document.h"
#include "level/level.h"

typedef struct OutlineMark {
    uint32_t code;
    Span entry;           /* its character in the legend; line 0 for a mark that is built in */
    const char *parts[2]; /* the kinds or tiles that it puts in a cell, by name; NULL for none */
    int count;            /* in the map */
} OutlineMark;

/* Its spans last as long as the document. */
typedef struct Outline {
    Span *rows; /* from the top down, without white space or a comment at their ends */
    int row_count, width;
    bool has_strays;    /* the legend's header is missing or faulty, so its lines count as rows */
    OutlineMark *marks; /* all that have a meaning, by rising code */
    int mark_count;
    Span *references; /* the marks that legend entries name, as after opens=, in no order */
    size_t reference_count;
} Outline;

/* It adds some of the text's errors to the document, so give it one whose messages are not shown.
 */
Outline outline_find(Document *document);
void outline_free(Outline *outline);

/* NULL for a character that has no meaning. */
const OutlineMark *outline_mark(const Outline *outline, uint32_t code);
