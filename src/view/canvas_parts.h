/* The inside of a canvas, for the files of view/ that rasterise pictures of their own. */
#pragma once

#include "view/canvas.h"
#include "view/raster/cache.h"
#include "view/raster/pen.h"
#include "view/raster/svg.h"
#include "view/sprite.h"

struct Canvas {
    Output output;
    char *assets;
    int width, height;
    Cache cache;
    bool single_frame; /* it is for one picture, and draws no second */
    bool awaited;      /* its window has yet to show anything */
    struct Fonts *fonts;
    Svg *sprites;
    uint64_t sprite_work; /* all that rasterising them has cost, in pixels */
    struct Theme *themes;
    Pen pen; /* scratch: empty between calls */
};

Canvas *canvas_on(Output output, const char *assets);

/* Makes a picture of `image`, frees the image, and caches the picture. */
const Cached *canvas_keep(Canvas *canvas, Hash key, Image *image);

/* This frame has no more need of a large entry. A canvas for a single frame may be huge, so
 * past a few megabytes it drops the entry. */
void canvas_done_with(Canvas *canvas, Hash key);

/* With the origin of the picture's plane on the pixel corner nearest to `at`. */
void canvas_put(Canvas *canvas, const Cached *entry, Vec at, Colour tint);

/* Fills and empties the canvas's pen, straight onto the screen. */
void canvas_fill_pen(Canvas *canvas, Paint paint);

/* Paints a sprite into an image, veiled in `haze`. */
void sprite_stamp(Canvas *canvas, Image *image, const char *name, SpritePose pose, Colour haze,
                  Blend blend);

/* The same as a picture, with its centre at the origin. */
const Cached *sprite_veiled(Canvas *canvas, const char *name, SpritePose pose, Colour haze);

static inline int nearest_int(double value) { return floor_int(value + 0.5); }
