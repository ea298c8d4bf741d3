/* The typefaces, through SDL2_ttf: measuring and rasterising one line of text, with each character
 * taken from the first face that has it. */
#pragma once

#include "view/raster/image.h"

#include <stddef.h>

typedef struct Fonts Fonts;

typedef struct Typeface {
    int size; /* in pixels */
    bool bold;
} Typeface;

/* A built-in face stands in for any that is missing or damaged. NULL, with the reason in
 * SDL_GetError(), only if SDL2_ttf itself fails. */
Fonts *fonts_open(void);
void fonts_close(Fonts *fonts);

/* The first file that could not be opened, or NULL. */
const char *fonts_missing(const Fonts *fonts);

/* Returns the width of `length` bytes of UTF-8. Unless `image` is NULL, also paints them there in
 * white, from `x` along `baseline`. */
int fonts_write(Fonts *fonts, Typeface face, const char *text, size_t length, Image *image, int x,
                int baseline);
