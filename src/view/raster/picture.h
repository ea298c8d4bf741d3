/* An image as a texture, trimmed to what it covers.
 *
 * SDL's software renderer blends several times slower than it copies. So there, a large picture is
 * also cut into patches: the opaque ones are copied, the empty ones skipped, and only its ragged
 * edges are blended. */
#pragma once

#include "view/canvas.h"
#include "view/raster/image.h"

typedef struct Patch {
    SDL_Rect area;
    bool opaque;
} Patch;

typedef struct Picture {
    SDL_Texture *texture; /* NULL where the image was empty */
    SDL_Rect place;       /* on the image's plane */
    Patch *patches;
    int patch_count;
} Picture;

Picture picture_new(SDL_Renderer *renderer, const Image *image);
void picture_free(Picture *picture);

/* With the origin of the image's plane at (x, y). Any tint but COLOUR_WHITE costs more. */
void picture_draw(SDL_Renderer *renderer, const Picture *picture, int x, int y, Colour tint);

/* The part of the picture within `part` of its plane, likewise. */
void picture_draw_part(SDL_Renderer *renderer, const Picture *picture, SDL_Rect part, int x, int y,
                       Colour tint);

/* Stretched by `factor` about the plane's origin. Slow and coarse: for a moment's zooming. */
void picture_draw_stretched(SDL_Renderer *renderer, const Picture *picture, Vec origin,
                            double factor);
