/* SVG files, read when first asked for and rasterised through SDL2_image. */
#pragma once

#include "view/raster/image.h"

#include <SDL.h>

typedef struct Svg {
    char *name;
    char *text;       /* the file; NULL where it could not be used */
    const char *root; /* in `text`, just after "<svg" */
    SDL_Rect view_box;
    struct Svg *next;
} Svg;

/* Finds `name` in the list, or else reads it from the assets' sprites/ and adds it. One that is
 * missing is warned of where it is `needed`. */
const Svg *svg_find(Svg **list, const char *assets, const char *name, bool needed);
void svg_free_all(Svg *list);

/* With the viewBox stretched to `size`, turned by `angle` and centred on the origin. */
Image svg_rasterise(const Svg *svg, Vec size, double angle);
