/* A row of a map as people type it, cell by cell. A cell is one character, except that an ellipsis
 * is the three dots that a word processor made it from, and an invisible character is nothing. */
#pragma once

#include "base/span.h"

#include <limits.h>
#include <stdint.h>

enum { AIR_MARK = '.' };

/* Start from (RowWalk){.rest = row}. */
typedef struct RowWalk {
    Span rest;
    Span place;    /* the character that gave this cell */
    uint32_t code; /* its mark */
    int dots_left; /* of an ellipsis */
} RowWalk;

bool row_next_in_full(RowWalk *walk);

/* False past the last cell. Nearly all cells are ASCII, and the largest map has a million. */
static inline bool row_next(RowWalk *walk) {
    if (walk->dots_left > 0 || walk->rest.length == 0 || (uint8_t)*walk->rest.start > SCHAR_MAX)
        return row_next_in_full(walk);
    walk->code = (uint8_t)*walk->rest.start;
    walk->place = span_first(walk->rest, 1);
    walk->rest = span_after(walk->rest, 1);
    return true;
}

/* Where the cell in column `x`, from 0, is written. Past the row's end it is empty, and there. */
Span row_place(Span row, int x);

/* The cells in it. */
int row_width(Span row);

/* The mark that a span starts with, and a mark as it is typed. */
uint32_t span_code(Span span);

typedef struct MarkText {
    char chars[sizeof(uint32_t) + 1];
} MarkText;

MarkText mark_text(uint32_t mark);

/* Whether the legend can give the character a meaning: it is visible, and one column wide. */
bool row_can_hold(uint32_t code);
