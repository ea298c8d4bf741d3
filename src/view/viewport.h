/* How the level maps to the canvas: from tiles with y upwards to pixels with y downwards. */
#pragma once

#include "view/canvas.h"

typedef struct Viewport {
    double scale; /* pixels to a tile: a whole even number, except in the midst of a zoom */
    int detail;   /* the scale of the cached terrain to use, which is stretched if it differs */
    Vec origin;   /* the pixel of the level's bottom left corner, in whole pixels */
    Vec slack;    /* what rounding took from `origin` */
    Box visible;  /* in tiles */
} Viewport;

static inline Vec viewport_to_screen(const Viewport *viewport, Vec point) {
    return vec(viewport->origin.x + point.x * viewport->scale,
               viewport->origin.y - point.y * viewport->scale);
}

static inline Vec viewport_to_world(const Viewport *viewport, Vec pixel) {
    return vec((pixel.x - viewport->origin.x) / viewport->scale,
               (viewport->origin.y - pixel.y) / viewport->scale);
}

static inline Rect viewport_rect(const Viewport *viewport, Box box) {
    Vec corner = viewport_to_screen(viewport, vec(box.low.x, box.high.y));
    Vec size = vec_scale(vec_sub(box.high, box.low), viewport->scale);
    return (Rect){corner.x, corner.y, size.x, size.y};
}

/* With `centre` in the middle of a canvas of that size. */
static inline Viewport viewport_on(Vec centre, double scale, int detail, Vec size) {
    Vec exact = {size.x / 2 - centre.x * scale, size.y / 2 + centre.y * scale};
    Viewport viewport = {scale, detail, .origin = {floor(exact.x + 0.5), floor(exact.y + 0.5)}};
    viewport.slack = vec_sub(exact, viewport.origin);
    viewport.visible = (Box){viewport_to_world(&viewport, vec(0, size.y)),
                             viewport_to_world(&viewport, vec(size.x, 0))};
    return viewport;
}
