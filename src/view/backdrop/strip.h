/* What the painters of a range share. A strip's foot is at y = 0, and its units are pixels. */
#pragma once

#include "view/backdrop/layers.h"

static const double STRIP_SWELL = 0.07; /* the most that a hill rises, in screen heights */

typedef struct Strip {
    Image *image;
    Pen *pen;
    const Range *range;
    double unit, height;
    int salt;
} Strip;

static inline double strip_chance(const Strip *strip, int item, int what) {
    return scatter(item, what, strip->salt);
}

/* The range's colour at each height: it pales into mist at its foot. */
static inline Paint strip_misty(const Strip *strip, double height) {
    return (Paint){strip->range->top, strip->range->foot, -height, 0, BLEND_OVER};
}

/* The same, for what stands on the hill. */
static inline Paint strip_standing(const Strip *strip) {
    return strip_misty(strip, strip->height * 0.7 + STRIP_SWELL * strip->unit);
}

static inline double strip_hill(const Strip *strip, double x) {
    double angle = x / strip->image->w * TURN + strip->salt * 1.9;
    return -STRIP_SWELL * strip->unit * (0.55 + 0.28 * sin(2 * angle) + 0.16 * sin(5 * angle + 1));
}

/* A tent, a helter-skelter or a big wheel. */
void fair_paint(const Strip *strip, int item, double x);
