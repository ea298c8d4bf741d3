#include "view/transition.h"

#include "base/mem.h"
#include "view/canvas_parts.h"

/* Each wave is a sheet with a scalloped edge. The palest leads in and is the last to leave. */
static const Colour WAVES[] = {RGB_INIT(0xf4f8ff), RGB_INIT(0x8fa3e6), RGB_INIT(0x1b2150)};
enum { WAVE_COUNT = COUNT_OF(WAVES), SCALLOPS = 6 };
static const double WAVE_LAG = 0.14; /* in screen heights */
static const double LEAN = 0.3;      /* how far the foot of an edge is ahead of its top, likewise */

/* A disc with its colour baked in, since these are too large to tint in every frame. */
static const Cached *scallop(Canvas *canvas, int radius, Colour colour) {
    Hash key = CACHE_KEY("scallop", radius, colour_pack(colour));
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;
    Image image = image_new(-radius, -radius, 2 * radius, 2 * radius);
    pen_disc(&canvas->pen, vec(0, 0), radius);
    pen_fill(&canvas->pen, &image, paint_over(colour));
    return canvas_keep(canvas, key, &image);
}

void transition_draw(Canvas *canvas, double progress) {
    if (progress <= 0 || progress >= 2) return;
    Vec size = canvas_size(canvas);
    bool leaving = progress > 1;
    double cover = leaving ? 2 - progress : progress, band = size.y / SCALLOPS;
    double lead = size.y * LEAN + band, span = size.x + lead + WAVE_COUNT * WAVE_LAG * size.y;
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        const Cached *disc = scallop(canvas, (int)(band * 0.8) + 1, WAVES[wave]);
        for (int i = 0; i < SCALLOPS; i++) {
            int ahead = leaving ? SCALLOPS - 1 - i : i;
            double reach = cover * span - lead + ahead * band * LEAN - wave * WAVE_LAG * size.y;
            double edge = leaving ? size.x - reach : reach;
            canvas_fill(canvas, (Rect){leaving ? edge : 0, i * band, reach, band}, WAVES[wave]);
            canvas_put(canvas, disc, vec(edge, (i + 0.5) * band), COLOUR_WHITE);
        }
    }
}
