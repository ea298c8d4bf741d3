/* Pixels in memory, for painting what the canvas then caches. An image is a window on an endless
 * plane: it knows where its top left corner lies, and whatever is painted outside it is dropped. */
#pragma once

#include "view/colour.h"

#include <stdint.h>

typedef struct Image {
    int x, y, w, h;
    uint32_t *pixels; /* 0xAARRGGBB, not premultiplied, w to a row */
} Image;

typedef enum Blend {
    BLEND_OVER,
    BLEND_ATOP,  /* only where something is painted already, keeping its outline */
    BLEND_UNDER, /* behind what is painted already */
} Blend;

/* Transparent. */
Image image_new(int x, int y, int w, int h);
void image_free(Image *image);

static inline uint32_t *image_pixel(const Image *image, int x, int y) {
    return &image->pixels[(y - image->y) * image->w + (x - image->x)];
}

static inline Box image_box(const Image *image) {
    return (Box){{image->x, image->y}, {image->x + image->w, image->y + image->h}};
}

/* The colour of `from` moved `share` 255ths of the way to that of `to`, with no opacity. */
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t share) {
    uint32_t weight = share + (share >> 7), rest = 256 - weight;
    uint32_t red_blue = ((from & 0xff00ff) * rest + (to & 0xff00ff) * weight) >> 8 & 0xff00ff;
    return red_blue | (((from & 0xff00) * rest + (to & 0xff00) * weight) >> 8 & 0xff00);
}

static inline uint32_t pixel_over(uint32_t back, uint32_t front) {
    uint32_t front_alpha = front >> 24, back_alpha = back >> 24;
    if (front_alpha == 255 || back_alpha == 0) return front;
    if (back_alpha == 255) return 0xff000000 | pixel_mix(back, front, front_alpha);
    uint32_t alpha = front_alpha + back_alpha * (255 - front_alpha) / 255;
    return alpha << 24 | pixel_mix(back, front, front_alpha * 255 / alpha);
}

static inline uint32_t pixel_blend(uint32_t old, uint32_t paint, Blend blend) {
    if (blend == BLEND_OVER) return pixel_over(old, paint);
    if (blend == BLEND_UNDER) return pixel_over(paint, old);
    return (old & 0xff000000) | pixel_mix(old, paint, paint >> 24);
}

static inline uint32_t pixel_tint(uint32_t pixel, Colour tint) {
    return (pixel >> 24) * tint.a / 255 << 24 | (pixel >> 16 & 0xff) * tint.r / 255 << 16 |
           (pixel >> 8 & 0xff) * tint.g / 255 << 8 | (pixel & 0xff) * tint.b / 255;
}

/* Paints `stamp` on `image`, moved by that many pixels. */
void image_stamp(Image *image, const Image *stamp, int dx, int dy, Blend blend);

/* Multiplies every pixel by `tint`. */
void image_tint(Image *image, Colour tint);

/* A soft light that fades from `colour` to nothing at `radius`. */
void image_glow(Image *image, Vec centre, double radius, Colour colour, Blend blend);
