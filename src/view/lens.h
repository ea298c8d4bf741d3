/* How the level maps to the canvas in one frame: tiles with y upwards to pixels with y downwards.
 */
#pragma once

#include "view/canvas.h"

typedef struct Lens {
    double scale; /* pixels to a tile: a whole even number, except in the midst of a zoom */
    int detail;   /* the scale of the cached terrain to use, which is stretched if it differs */
    Vec origin;   /* the pixel of the level's bottom left corner, in whole pixels */
    Vec slack;    /* what rounding took from `origin` */
    Box visible;  /* in tiles */
} Lens;

static inline Vec lens_to_screen(const Lens *lens, Vec point) {
    return vec(lens->origin.x + point.x * lens->scale, lens->origin.y - point.y * lens->scale);
}

static inline Vec lens_to_world(const Lens *lens, Vec pixel) {
    return vec((pixel.x - lens->origin.x) / lens->scale, (lens->origin.y - pixel.y) / lens->scale);
}

static inline Rect lens_rect(const Lens *lens, Box box) {
    Vec corner = lens_to_screen(lens, vec(box.low.x, box.high.y));
    Vec size = vec_scale(vec_sub(box.high, box.low), lens->scale);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

/* With `centre` in the middle of a canvas of that size. */
static inline Lens lens_on(Vec centre, double scale, int detail, Vec size) {
    Vec exact = {size.x / 2 - centre.x * scale, size.y / 2 + centre.y * scale};
    Lens lens = {scale, detail, .origin = {floor(exact.x + 0.5), floor(exact.y + 0.5)}};
    lens.slack = vec_sub(exact, lens.origin);
    lens.visible =
        (Box){lens_to_world(&lens, vec(0, size.y)), lens_to_world(&lens, vec(size.x, 0))};
    return lens;
}
