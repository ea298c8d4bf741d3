/* UTF-8 text of any script on a canvas: in order, shaped, and in Quicksand as far as that goes (see
 * text/fonts.h). A block is laid out and rasterised once, so measuring and drawing it again cost
 * next to nothing. */
#pragma once

#include "view/canvas.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* How much of a block lies to the left of its anchor. */
static inline double align_share(Align align) {
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5 : 1;
}

static const double TEXT_LINE_HEIGHT = 1.25; /* in font sizes */

/* In a style with `keys`, what stands between these two is drawn on a key cap. */
enum { TEXT_KEY_START = 0x02, TEXT_KEY_END = 0x03 };

typedef struct TextStyle {
    double size;   /* of the font, in pixels */
    Colour colour; /* emoji and key caps take only its opacity */
    Align align;
    double wrap;    /* lines break to stay within this width; with 0, only at '\n' */
    double limit;   /* a line wider than this is cut short with an ellipsis; 0 for no limit */
    double spacing; /* a line's height in font sizes; 0 for TEXT_LINE_HEIGHT */
    bool bold;
    bool middle;  /* the anchor is at half the block's height, not at its top */
    bool shadow;  /* for text straight on the landscape */
    bool tabular; /* one line with digits of equal width, cached by character: for clocks */
    bool even;    /* the lines that a paragraph wraps into are about equally long */
    bool keys;
} TextStyle;

/* `at` is on the block's left edge, centre line or right edge, by its alignment. Both return the
 * block's width and height. */
Vec text_draw(Canvas *canvas, const char *text, Vec at, TextStyle style);
Vec text_measure(Canvas *canvas, const char *text, TextStyle style);
