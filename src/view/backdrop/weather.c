/* Falling snow. A flake's place follows from the time alone, so it rises again in a rewind. */
#include "view/backdrop/layers.h"

enum { NEAR_ONE_IN = 4 };

static bool is_sheltered(const Vista *vista, Vec pixel) {
    if (!vista->rooms) return false;
    Vec at = viewport_to_world(vista->viewport, pixel);
    return rooms_hold(vista->rooms, floor_int(at.x), floor_int(at.y));
}

void weather_draw(const Vista *vista, bool near) {
    const Weather *weather = &vista->theme->weather;
    double unit = vista_unit(vista), margin = 0.02 * unit;
    Vec span = vec_add(canvas_size(vista->canvas), vec(2 * margin, 2 * margin));
    int count = (int)(weather->flakes * span.x * span.y / (unit * unit));
    for (int i = 0; i < count; i++) {
        if ((i % NEAR_ONE_IN == 0) != near) continue;
        double depth = near ? mix(0.9, 1.35, scatter(i, 0, 7)) : mix(0.35, 0.8, scatter(i, 0, 7));
        double sway = 0.02 * sin(vista->seconds * mix(0.6, 1.6, scatter(i, 1, 7)) + i);
        Vec moved = {vista->seconds * weather->wind + sway - vista->pan.x,
                     vista->seconds * weather->fall + vista->pan.y};
        Vec at = {fraction(scatter(i, 2, 7) + moved.x * depth * unit / span.x) * span.x - margin,
                  fraction(scatter(i, 3, 7) + moved.y * depth * unit / span.y) * span.y - margin};
        if (is_sheltered(vista, at)) continue;
        canvas_disc(vista->canvas, at, unit * 0.003 * depth * weather->size,
                    colour_fade(weather->colour, mix(0.4, 0.9, scatter(i, 4, 7))));
    }
}
