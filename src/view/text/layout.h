/* Where each glyph of a text goes. Lines break at each '\n'; else where line_may_break() allows;
 * else, in a word that is too long, between two graphemes. */
#pragma once

#include "base/text.h"
#include "view/text.h"
#include "view/text/paragraph.h"

/* No screen could show more, and a level file's text may be megabytes long. */
enum { LAYOUT_MOST_CHARACTERS = 4096, LAYOUT_MOST_LINES = 64, LAYOUT_WIDEST = 8192 };

typedef struct Layout {
    Glyphs glyphs; /* line by line, each from the left; their plane starts at the top left corner */
    Vec size;      /* in whole pixels */
    uint32_t *codes; /* the text's characters */
    Strings keys;    /* the label of each gap, which is a key cap */
} Layout;

/* The style's size is a whole number. */
Layout layout_new(Fonts *fonts, const char *text, TextStyle style);
void layout_free(Layout *layout);

/* Of the label on a key cap, within text of that style. */
TextStyle layout_key_style(TextStyle style);

/* From the middle of a line, down to its baseline. */
double layout_baseline(TextStyle style);
