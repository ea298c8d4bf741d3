/* A level's first frame has the whole backdrop to paint, and the land in view, which is as much
 * again. So the backdrop is painted meanwhile, on another thread. */
#include "view/backdrop/layers.h"

#include "base/mem.h"

#include <stdlib.h>

enum { LAYER_COUNT = RANGE_COUNT + 2 };

struct BackdropPainter {
    Canvas easel; /* the thread's own: it has only a size and a pen */
    Backdrop backdrop;
    BandedLayer layers[LAYER_COUNT];
    Band *bands;
    size_t count, capacity;
    SDL_atomic_t taken; /* bands that one thread or the other has begun */
    SDL_Thread *thread;
};

static void paint_bands(BackdropPainter *painter, const Backdrop *backdrop) {
    for (size_t i; (i = (size_t)SDL_AtomicAdd(&painter->taken, 1)) < painter->count;) {
        Band *band = &painter->bands[i];
        BandedLayer layer = *band->layer;
        layer.backdrop = backdrop;
        band->image = band_paint(&layer, band->area);
    }
}

static int run(void *data) {
    BackdropPainter *painter = data;
    paint_bands(painter, &painter->backdrop);
    return 0;
}

static void add_missing(BackdropPainter *painter, Canvas *canvas, const BandedLayer *layer) {
    for (Band band = {0}; band_next(layer, &band);) {
        if (cache_find(&canvas->cache, band.key)) continue;
        painter->bands =
            mem_reserve(painter->bands, &painter->capacity, painter->count + 1, sizeof band);
        painter->bands[painter->count++] = band;
    }
}

BackdropPainter *backdrop_start_painting(const Backdrop *backdrop) {
    BackdropPainter *painter = mem_alloc(1, sizeof *painter);
    painter->easel.width = backdrop->canvas->width;
    painter->easel.height = backdrop->canvas->height;
    painter->backdrop = *backdrop;
    painter->backdrop.canvas = &painter->easel;
    for (int i = 0; i < RANGE_COUNT; i++) painter->layers[i] = range_layer(backdrop, i);
    painter->layers[RANGE_COUNT] = aurora_layer(backdrop);
    painter->layers[RANGE_COUNT + 1] = sky_layer(backdrop);
    for (int i = 0; i < LAYER_COUNT; i++)
        add_missing(painter, backdrop->canvas, &painter->layers[i]);
    if (painter->count > 0) painter->thread = SDL_CreateThread(run, "backdrop", painter);
    return painter;
}

void backdrop_finish_painting(BackdropPainter *painter, const Backdrop *backdrop) {
    paint_bands(painter, backdrop);
    SDL_WaitThread(painter->thread, NULL);
    for (size_t i = 0; i < painter->count; i++)
        canvas_keep(backdrop->canvas, painter->bands[i].key, &painter->bands[i].image);
    pen_free(&painter->easel.pen);
    free(painter->bands);
    free(painter);
}
