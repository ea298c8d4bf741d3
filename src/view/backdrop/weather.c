/* Falling snow. A flake's place follows from the time alone, so it rises again in a rewind. */
#include "view/backdrop/layers.h"

enum { NEAR_ONE_IN = 4 };

static bool is_sheltered(const Backdrop *backdrop, Vec pixel) {
    if (!backdrop->rooms) return false;
    Vec at = viewport_to_world(backdrop->viewport, pixel);
    return rooms_hold(backdrop->rooms, floor_int(at.x), floor_int(at.y));
}

void weather_draw(const Backdrop *backdrop, bool near) {
    const Weather *weather = &backdrop->theme->weather;
    double unit = backdrop_unit(backdrop), margin = 0.02 * unit;
    Vec span = vec_add(canvas_size(backdrop->canvas), vec(2 * margin, 2 * margin));
    int count = (int)(weather->flakes * span.x * span.y / (unit * unit));
    for (int i = 0; i < count; i++) {
        if ((i % NEAR_ONE_IN == 0) != near) continue;
        double depth = near ? mix(0.9, 1.35, scatter(i, 0, 7)) : mix(0.35, 0.8, scatter(i, 0, 7));
        double sway = 0.02 * sin(backdrop->seconds * mix(0.6, 1.6, scatter(i, 1, 7)) + i);
        Vec moved = {backdrop->seconds * weather->wind + sway - backdrop->pan.x,
                     backdrop->seconds * weather->fall + backdrop->pan.y};
        Vec at = {fraction(scatter(i, 2, 7) + moved.x * depth * unit / span.x) * span.x - margin,
                  fraction(scatter(i, 3, 7) + moved.y * depth * unit / span.y) * span.y - margin};
        if (is_sheltered(backdrop, at)) continue;
        canvas_disc(backdrop->canvas, at, unit * 0.003 * depth * weather->size,
                    colour_fade(weather->colour, mix(0.4, 0.9, scatter(i, 4, 7))));
    }
}
