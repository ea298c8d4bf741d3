/* Rock: bare boulders under a worn lip. */
#include "view/terrain/stones.h"

static const double JOINT = 0.035; /* tiles */

static bool is_rock(const Plot *plot, int x, int y) {
    return plot_made_of(plot, x, y, SURFACE_ROCK);
}

static void paint_stone(const Plot *plot, Stone stone) {
    const Land *land = &plot->theme->land;
    double tone = scatter(stone.half, stone.row, 22), middle = stone.centre.y;
    Colour face = tone < 0.5 ? colour_mix(land->rock, land->rock_dark, 0.5 - tone)
                             : colour_mix(land->rock, land->rock_light, (tone - 0.5) * 0.45);
    stone_trace(plot, stone, JOINT, 0);
    plot_fill(plot, colour_mix(face, land->rock_light, 0.3), BLEND_ATOP);
    stone_trace(plot, stone, JOINT, 0.07);
    plot_fade(plot, face, middle, colour_mix(face, land->rock_dark, 0.35), middle - 0.4,
              BLEND_ATOP);
}

static void trace_lip(const Plot *plot, int x, int y, double depth) {
    Edge floor;
    if (!plot_floor(plot, x, y, &floor)) return;
    pen_to(plot->pen, plot_at(plot, x, floor.from.y + 0.02));
    pen_to(plot->pen, plot_at(plot, x + 1, floor.to.y + 0.02));
    for (int i = 2; i >= 0; i--) {
        Vec at = vec_lerp(floor.from, floor.to, i / 2.0);
        pen_to(plot->pen, plot_at(plot, at.x, at.y - depth - 0.1 * scatter(2 * x + i, 0, 23)));
    }
    pen_close(plot->pen);
}

static void trace_lip_shadow(const Plot *plot, int x, int y) { trace_lip(plot, x, y, 0.21); }

static void trace_lip_face(const Plot *plot, int x, int y) { trace_lip(plot, x, y, 0.14); }

/* Beside snow, the stones alone make the border, so that no corner of a cell shows. */
static void trace_core(const Plot *plot, int x, int y) {
    bool border =
        plot_made_of(plot, x - 1, y, SURFACE_SNOW) || plot_made_of(plot, x + 1, y, SURFACE_SNOW) ||
        plot_made_of(plot, x, y - 1, SURFACE_SNOW) || plot_made_of(plot, x, y + 1, SURFACE_SNOW);
    if (!border || !plot->detailed) plot_trace_cell(plot, x, y);
}

void rock_paint(const Plot *plot) {
    const Land *land = &plot->theme->land;
    plot_each(plot, SURFACE_ROCK, trace_core);
    plot_fill(plot, plot->detailed ? land->rock_dark : land->rock, BLEND_ATOP);
    if (!plot->detailed) return;
    stones_each(plot, is_rock, stone_trace_bed);
    plot_fill(plot, land->rock_dark, BLEND_ATOP);
    stones_each(plot, is_rock, paint_stone);
    plot_each(plot, SURFACE_ROCK, trace_lip_shadow);
    plot_fill(plot, colour_fade(land->rock_dark, 0.8), BLEND_ATOP);
    plot_each(plot, SURFACE_ROCK, trace_lip_face);
    plot_fill(plot, land->rock_light, BLEND_ATOP);
}
