#include "view/backdrop/layers.h"

enum { BAND_PIXELS = 1 << 20 }; /* a layer of a 1280 x 720 window is one band */

bool band_next(const BandedLayer *layer, Band *band) {
    SDL_Rect whole = layer->bounds;
    int top = band->layer ? band->area.y + band->area.h : whole.y;
    int rows_left = whole.y + whole.h - top;
    if (rows_left <= 0) return false;
    *band = (Band){layer,
                   {whole.x, top, whole.w, clamp_int(BAND_PIXELS / whole.w, 1, rows_left)},
                   .key = layer->key};
    hash_int(&band->key, layer->backdrop->height);
    hash_int(&band->key, top);
    return true;
}

Image band_paint(const BandedLayer *layer, SDL_Rect area) {
    Image image = image_new(area.x, area.y, area.w, area.h);
    layer->paint(layer, &image);
    return image;
}

void layer_draw_in_bands(const BandedLayer *layer) {
    Canvas *canvas = layer->backdrop->canvas;
    for (Band band = {0}; band_next(layer, &band);) {
        const Cached *painted = cache_find(&canvas->cache, band.key);
        if (!painted) {
            band.image = band_paint(layer, band.area);
            painted = canvas_keep(canvas, band.key, &band.image);
        }
        layer->place(layer, &painted->picture);
        canvas_done_with(canvas, band.key);
    }
}
