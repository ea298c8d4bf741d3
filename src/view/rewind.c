#include "view/rewind.h"

enum { STREAKS = 14 };
static const double FROST_DEPTH = 0.17; /* in screen heights */

static const Cached *frost_picture(Canvas *canvas) {
    Hash key = CACHE_KEY("frost", 0);
    const Cached *found = cache_find(&canvas->cache, key);
    if (found) return found;
    Image image = image_new(0, 0, canvas->width, canvas->height);
    double depth = FROST_DEPTH * lesser(image.w, image.h);
    for (int y = 0; y < image.h; y++) {
        double down = greater(1 - lesser(y, image.h - y) / depth, 0);
        for (int x = 0; x < image.w; x++) {
            double across = greater(1 - lesser(x, image.w - x) / depth, 0);
            double opacity = lesser(0.6 * (down * down + across * across), 0.85);
            *image_pixel(&image, x, y) = (uint32_t)(opacity * 255) << 24 | 0x9fe0ff;
        }
    }
    return canvas_keep(canvas, key, &image);
}

void rewind_draw(const Frame *frame, double strength) {
    if (strength <= 0) return;
    Canvas *canvas = frame->canvas;
    Vec size = canvas_size(canvas);
    double unit = canvas_scale(canvas);
    canvas_put(canvas, frost_picture(canvas), vec(0, 0), rgba(0xffffff, strength));
    for (int i = 0; i < STREAKS && !frame->content->options.no_flashes; i++) {
        double phase = frame->seconds * mix(0.3, 0.6, scatter(i, 0, 90)) + scatter(i, 1, 90);
        double length = size.x * mix(0.12, 0.4, scatter(i, 2, 90));
        Rect streak = {fraction(phase) * (size.x + length) - length,
                       size.y * scatter(i, floor_int(phase), 91), length, 2 * unit};
        canvas_fill(canvas, streak, rgba(0xe2f6ff, 0.22 * strength));
    }
    Rect badge = rect_around(vec(size.x / 2, 44 * unit), 76 * unit, 44 * unit);
    canvas_panel(canvas, badge, badge.h / 2, colour_fade(COLOUR_INK, 0.7 * strength));
    sprite_draw(canvas, "rewind", rect_grow(badge, -11 * unit), rgba(0xffffff, strength));
}
