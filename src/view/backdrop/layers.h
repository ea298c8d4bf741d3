/* The layers of a backdrop. None keeps any state: each is a function of a Backdrop. */
#pragma once

#include "view/canvas_parts.h"
#include "view/motion.h"
#include "view/terrain/rooms.h"
#include "view/theme.h"
#include "view/viewport.h"

typedef struct Backdrop {
    Canvas *canvas;
    const Theme *theme;
    Vec pan; /* how far the camera has moved right and up, in screen heights */
    double seconds;
    const Rooms *rooms; /* in which no snow falls, as seen through `viewport`; NULL for none */
    const Viewport *viewport;
    int height; /* it fills so many rows from the top of the canvas */
} Backdrop;

/* What a theme calls a screen height, in pixels: less than that on an upright screen. */
static inline double backdrop_unit(const Backdrop *backdrop) {
    return lesser(backdrop->height, backdrop->canvas->width);
}

/* A picture that grows with the canvas. It is painted and cached in bands of whole rows, so that
 * a huge canvas never has to hold all of it. */
typedef struct BandedLayer {
    const Backdrop *backdrop;
    Hash key;
    SDL_Rect bounds; /* on its own plane */
    void (*paint)(const struct BandedLayer *layer, Image *band);
    void (*place)(const struct BandedLayer *layer, const Picture *band); /* on the canvas */
    int index;                                                           /* which range it is */
    int bottom;          /* the row of the canvas below which it would be hidden */
    const void *subject; /* for `paint` */
} BandedLayer;

typedef struct Band {
    const BandedLayer *layer;
    SDL_Rect area;
    Hash key;
    Image image; /* between its painting and its keeping */
} Band;

/* Moves `band`, which starts zeroed, on to the layer's next. False after the last. */
bool band_next(const BandedLayer *layer, Band *band);
Image band_paint(const BandedLayer *layer, SDL_Rect area);

void layer_draw_in_bands(const BandedLayer *layer);

BandedLayer sky_layer(const Backdrop *backdrop);
BandedLayer range_layer(const Backdrop *backdrop, int index);
BandedLayer aurora_layer(const Backdrop *backdrop); /* empty where the theme has none */

/* Paints the layers that are not yet cached, while the caller paints something else. Where there
 * are no threads, finishing does it all. */
typedef struct BackdropPainter BackdropPainter;
BackdropPainter *backdrop_start_painting(const Backdrop *backdrop);
void backdrop_finish_painting(BackdropPainter *painter, const Backdrop *backdrop);

/* The sky and the ranges, which cover its rows. */
void backdrop_draw_layers(const Backdrop *backdrop);

/* Down to the row `bottom`, below which it would be hidden. */
void sky_draw(const Backdrop *backdrop, int bottom);
void range_draw(const Backdrop *backdrop, int index, int bottom);

/* The row from which the range hides all that is behind it. */
int range_foot(const Backdrop *backdrop, int index);

void aurora_draw(const Backdrop *backdrop);

/* Small far flakes, for behind the level, or large near ones, for in front of it. */
void weather_draw(const Backdrop *backdrop, bool near);
