/* UTF-8 text on a canvas, in Quicksand, with DejaVu Sans for the characters that it lacks. A block
 * is laid out and rasterised once, so measuring and drawing it again cost next to nothing. */
#pragma once

#include "view/canvas.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    double size; /* of the font, in pixels; a line is 1.25 times as tall */
    Colour colour;
    Align align;
    double wrap;  /* lines break to stay within this width; with 0, only at '\n' */
    double limit; /* a line wider than this is cut short with an ellipsis; 0 for no limit */
    bool bold;
    bool middle;  /* the anchor is at half the block's height, not at its top */
    bool shadow;  /* for text straight on the landscape */
    bool tabular; /* one line with digits of equal width, cached by character: for clocks */
} TextStyle;

/* `at` is on the block's left edge, centre line or right edge, by its alignment. Both return the
 * block's width and height. */
Vec text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style);
Vec text_measure(Canvas *canvas, const char *text, TextStyle style);
