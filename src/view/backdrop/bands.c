#include "view/backdrop/layers.h"

enum { BAND_PIXELS = 1 << 20 }; /* a layer of a 1280 x 720 window is one band */

void layer_draw_in_bands(const BandedLayer *layer) {
    Canvas *canvas = layer->backdrop->canvas;
    SDL_Rect whole = layer->bounds;
    int rows = SDL_max(BAND_PIXELS / whole.w, 1), end = whole.y + whole.h;
    for (int top = whole.y; top < end; top += rows) {
        Hash key = layer->key;
        hash_int(&key, layer->backdrop->height);
        hash_int(&key, top);
        const Cached *band = cache_find(&canvas->cache, key);
        if (!band) {
            Image image = image_new(whole.x, top, whole.w, SDL_min(rows, end - top));
            layer->paint(layer, &image);
            band = canvas_keep(canvas, key, &image);
        }
        layer->place(layer, &band->picture);
        canvas_done_with(canvas, key);
    }
}
