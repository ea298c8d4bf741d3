/* The layers of a backdrop. None keeps any state: each is a function of a Vista. */
#pragma once

#include "view/canvas_parts.h"
#include "view/motion.h"
#include "view/terrain/rooms.h"
#include "view/theme.h"
#include "view/viewport.h"

typedef struct Vista {
    Canvas *canvas;
    const Theme *theme;
    Vec pan; /* how far the camera has moved right and up, in screen heights */
    double seconds;
    const Rooms *rooms; /* in which no snow falls, as seen through `viewport`; NULL for none */
    const Viewport *viewport;
} Vista;

/* What a theme calls a screen height, in pixels: less than that on an upright screen. */
static inline double vista_unit(const Vista *vista) {
    return lesser(vista->canvas->height, vista->canvas->width);
}

/* A picture that grows with the canvas. It is painted and cached in bands of whole rows, so that
 * a huge canvas never has to hold all of it. */
typedef struct BandedLayer {
    const Vista *vista;
    Hash key;
    SDL_Rect bounds; /* on its own plane */
    void (*paint)(const struct BandedLayer *layer, Image *band);
    void (*place)(const struct BandedLayer *layer, const Picture *band); /* on the canvas */
    int index;                                                           /* which range it is */
    int bottom; /* the row of the canvas below which it would be hidden */
} BandedLayer;

void layer_draw_in_bands(const BandedLayer *layer);

/* The sky and the ranges, which cover the canvas. */
void backdrop_draw_vista(const Vista *vista);

/* Down to the row `bottom`, below which it would be hidden. */
void sky_draw(const Vista *vista, int bottom);
void range_draw(const Vista *vista, int index, int bottom);

/* The row from which the range hides all that is behind it. */
int range_foot(const Vista *vista, int index);

void aurora_draw(const Vista *vista);

/* Small far flakes, for behind the level, or large near ones, for in front of it. */
void weather_draw(const Vista *vista, bool near);
