/* Rock: bare boulders on a shaken honeycomb, which pays no heed to the grid, under a worn lip. */
#include "view/terrain/plot.h"

static const Vec STONE = {1.05, 0.66}; /* the honeycomb's spacing, in tiles */
static const double JOINT = 0.035;

/* A corner of the honeycomb: `half` counts half stones along the boundary under row `row`. */
static Vec corner_at(int half, int row) {
    double peak = (half + row) & 1 ? 0.14 : -0.14;
    return vec((half / 2.0 + 0.42 * (scatter(half, row, 20) - 0.5)) * STONE.x,
               (row - peak + 0.5 * (scatter(half, row, 21) - 0.5)) * STONE.y);
}

static Vec stone_centre(int half, int row) {
    return vec((half + 1) / 2.0 * STONE.x, (row + 0.5) * STONE.y);
}

static bool touches_rock(const Plot *plot, Vec centre) {
    for (int i = 0; i < 4; i++)
        if (plot_made_of(plot, floor_int(centre.x + (i & 1 ? 0.3 : -0.3)),
                         floor_int(centre.y + (i & 2 ? 0.2 : -0.2)), SURFACE_ROCK))
            return true;
    return false;
}

static void trace_stone(const Plot *plot, int half, int row, double inset, double lift) {
    Vec centre = stone_centre(half, row);
    for (int i = 0; i < 6; i++) {
        Vec corner = i < 3 ? corner_at(half + i, row) : corner_at(half + 5 - i, row + 1);
        corner = vec_step(corner, vec_unit(vec_sub(centre, corner), vec(0, 0)), inset);
        pen_to(plot->pen, plot_at(plot, corner.x, corner.y + (i < 3 ? 0 : lift)));
    }
    pen_close_rounded(plot->pen, 0.32);
}

static void trace_bed(const Plot *plot, int half, int row) {
    trace_stone(plot, half, row, -JOINT, 0);
}

static void paint_stone(const Plot *plot, int half, int row) {
    const Land *land = &plot->theme->land;
    double tone = scatter(half, row, 22), middle = stone_centre(half, row).y;
    Colour face = tone < 0.5 ? colour_mix(land->rock, land->rock_dark, 0.5 - tone)
                             : colour_mix(land->rock, land->rock_light, (tone - 0.5) * 0.45);
    trace_stone(plot, half, row, JOINT, 0);
    plot_fill(plot, colour_mix(face, land->rock_light, 0.3), BLEND_ATOP);
    trace_stone(plot, half, row, JOINT, -0.07);
    plot_fade(plot, face, middle, colour_mix(face, land->rock_dark, 0.35), middle - 0.4,
              BLEND_ATOP);
}

static void each_stone(const Plot *plot, CellPainter *painter) {
    for (int row = floor_int(plot->area.low.y / STONE.y) - 1;
         (row - 1) * STONE.y < plot->area.high.y; row++) {
        int first = 2 * floor_int(plot->area.low.x / STONE.x) - 2 - (row & 1);
        for (int half = first; (half - 1) * STONE.x / 2 < plot->area.high.x; half += 2)
            if (touches_rock(plot, stone_centre(half, row))) painter(plot, half, row);
    }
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

static void trace_lip_shadow(const Plot *plot, int x, int y) { trace_lip(plot, x, y, 0.19); }

static void trace_lip_face(const Plot *plot, int x, int y) { trace_lip(plot, x, y, 0.12); }

void rock_paint(const Plot *plot) {
    const Land *land = &plot->theme->land;
    plot_each(plot, SURFACE_ROCK, plot_trace_cell);
    if (plot->pen->edge_count == 0) return;
    if (!plot->detailed) {
        plot_fill(plot, land->rock, BLEND_ATOP);
        return;
    }
    each_stone(plot, trace_bed);
    plot_fill(plot, land->rock_dark, BLEND_ATOP);
    each_stone(plot, paint_stone);
    plot_each(plot, SURFACE_ROCK, trace_lip_shadow);
    plot_fill(plot, colour_fade(land->rock_dark, 0.8), BLEND_ATOP);
    plot_each(plot, SURFACE_ROCK, trace_lip_face);
    plot_fill(plot, land->rock_light, BLEND_ATOP);
}
