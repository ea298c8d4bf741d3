/* Smooth shapes on an SDL renderer, in its output pixels, with y downwards. Text is in text.h and
 * sprites are in sprite.h. Whatever has to be rasterised is done when first drawn, at its real
 * size, and cached until it has gone unused for a while.
 *
 * The renderer must outlive the canvas, and the canvas everything that was made with it. */
#pragma once

#include "base/vec.h"
#include "view/colour.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct Canvas Canvas;

typedef struct Rect {
    double x, y, w, h;
} Rect;

static inline Rect rect_around(Vec centre, double w, double h) {
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}
static inline Rect rect_grow(Rect rect, double by) {
    return (Rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}
static inline Vec rect_centre(Rect rect) { return vec(rect.x + rect.w / 2, rect.y + rect.h / 2); }
static inline bool rect_contains(Rect rect, Vec point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.w &&
           point.y < rect.y + rect.h;
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* `assets` is the folder that holds sprites/ and themes/. */
Canvas *canvas_new(SDL_Renderer *renderer, const char *assets);
void canvas_free(Canvas *canvas);

/* A font file that the built-in font is standing in for, or NULL. */
const char *canvas_missing_font(const Canvas *canvas);

/* Call these round each frame, which must cover the whole canvas, and then present it. A new
 * output size is noticed at the beginning. Nothing else may draw on the renderer in between. */
void canvas_begin(Canvas *canvas);
void canvas_end(Canvas *canvas);

/* Notices a new output size between frames, for whatever is laid out before it is drawn. */
void canvas_measure(Canvas *canvas);

/* Drops every cached texture: for SDL_RENDER_TARGETS_RESET and SDL_RENDER_DEVICE_RESET. */
void canvas_reset(Canvas *canvas);

/* The output's size in pixels. */
Vec canvas_size(const Canvas *canvas);

/* Pixels for each unit of a layout made for 1280 x 720, so that all of that layout fits. */
double canvas_scale(const Canvas *canvas);

/* Confines drawing to `rect`; NULL lifts that. */
void canvas_clip(Canvas *canvas, const Rect *rect);

void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_panel(Canvas *canvas, Rect rect, double corner_radius, Colour colour);
/* A panel's border, `width` thick on the inside of `rect`. */
void canvas_outline(Canvas *canvas, Rect rect, double corner_radius, double width, Colour colour);
void canvas_disc(Canvas *canvas, Vec centre, double radius, Colour colour);
/* `width` thick on the inside of `radius`. */
void canvas_ring(Canvas *canvas, Vec centre, double radius, double width, Colour colour);
/* A soft light that fades from `colour` to nothing. Each size and colour is cached apart. */
void canvas_glow(Canvas *canvas, Vec centre, double radius, Colour colour);

/* These are rasterised on every call, at a cost in proportion to their bounding box. Lines have
 * round ends; angles are in radians, clockwise from the top. */
void canvas_line(Canvas *canvas, Vec from, Vec to, double width, Colour colour);
void canvas_stroke(Canvas *canvas, const Vec *points, int count, double width, Colour colour);
void canvas_arc(Canvas *canvas, Vec centre, double radius, double from, double to, double width,
                Colour colour);
void canvas_polygon(Canvas *canvas, const Vec *points, int count, Colour colour);
