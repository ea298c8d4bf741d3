/* A row of a map as people type it, cell by cell. A cell is one character, except that an ellipsis
 * is the three dots that a word processor made it from, and an invisible character is nothing. */
#pragma once

#include "base/span.h"

#include <stdint.h>

enum { AIR_MARK = '.' };

/* Start from (RowWalk){.rest = row}. */
typedef struct RowWalk {
    Span rest;
    Span place;    /* the character that gave this cell */
    uint32_t code; /* its mark */
    int dots_left; /* of an ellipsis */
} RowWalk;

/* False past the last cell. */
bool row_next(RowWalk *walk);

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
