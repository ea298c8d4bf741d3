/* Ice: glassy blue, with slanting gleams and a polished top. */
#include "view/terrain/plot.h"

static bool is_ice(const Plot *plot, int x, int y) { return plot_made_of(plot, x, y, SURFACE_ICE); }

static void trace_body(const Plot *plot, int x, int y) {
    bool ends = plot->detailed && !is_ice(plot, x, y - 1);
    double radius = 2 * CORNER_RADIUS * plot->scale;
    pen_corners(plot->pen, plot_box(plot, x, y, x + 1, y + 1),
                (double[]){0, 0, ends && !is_ice(plot, x + 1, y) ? radius : 0,
                           ends && !is_ice(plot, x - 1, y) ? radius : 0});
}

/* Broad bands of light run through the whole sheet, along every few diagonals of cells. */
static void trace_sheen(const Plot *plot, int x, int y) {
    for (int upper = 0; upper < 2; upper++) {
        if (scatter(x - y - upper, 0, 30) < 0.6) continue;
        Vec corners[] = {plot_at(plot, x, y), plot_at(plot, x + 1, y + 1),
                         plot_at(plot, x + !upper, y + upper)};
        bool rounded_off = !upper && !is_ice(plot, x, y - 1) && !is_ice(plot, x + 1, y);
        if (!rounded_off) pen_polygon(plot->pen, corners, 3);
    }
}

static void trace_gleam(const Plot *plot, int x, int y) {
    if (plot_cell(plot, x, y).shape != SHAPE_BLOCK) return;
    bool lone = !is_ice(plot, x - 1, y) && !is_ice(plot, x, y + 1);
    if (!lone && scatter(x, y, 31) < 0.6) return;
    Vec at = {x + mix(0.2, 0.36, scatter(x, y, 32)), y + 0.28};
    plot_line(plot, at, vec(at.x + 0.36, at.y + 0.36), 0.03);
    plot_line(plot, vec(at.x + 0.24, at.y + 0.02), vec(at.x + 0.42, at.y + 0.2), 0.022);
}

static void paint_top(const Plot *plot, double depth, Colour colour) {
    for (int y = plot->bottom; y <= plot->top; y++) {
        for (int x = plot->left; x <= plot->right; x++) {
            Edge floor;
            if (!is_ice(plot, x, y) || !plot_floor(plot, x, y, &floor)) continue;
            Vec corners[] = {
                plot_at(plot, x, floor.from.y + 0.02), plot_at(plot, x + 1, floor.to.y + 0.02),
                plot_at(plot, x + 1, floor.to.y - depth), plot_at(plot, x, floor.from.y - depth)};
            pen_polygon(plot->pen, corners, 4);
        }
    }
    plot_fill(plot, colour, BLEND_ATOP);
}

void ice_paint(const Plot *plot) {
    plot_each(plot, SURFACE_ICE, trace_body);
    if (plot->pen->edge_count == 0) return;
    plot_fill(plot, colour_mix(ICE, ICE_DEEP, 0.55), BLEND_ATOP);
    if (!plot->detailed) return;
    paint_top(plot, 0.66, colour_fade(ICE, 0.6));
    paint_top(plot, 0.34, colour_fade(ICE_LIGHT, 0.3));
    plot_each(plot, SURFACE_ICE, trace_sheen);
    plot_fill(plot, colour_fade(ICE_LIGHT, 0.22), BLEND_ATOP);
    paint_top(plot, 0.09, ICE_LIGHT);
    plot_each(plot, SURFACE_ICE, trace_gleam);
    plot_fill(plot, rgba(0xffffff, 0.85), BLEND_ATOP);
}
