/* The white that lies on every floor of snow, and nowhere else, and the icicles beneath. */
#include "view/terrain/plot.h"

#include "base/mem.h"

static const double THICKNESS = 0.36, HEAP = 0.025, OVERHANG = 0.05; /* in tiles */

static void trace_cap(const Plot *plot, int x, int y, double drop) {
    Edge floor;
    if (!plot_floor(plot, x, y, &floor)) return;
    bool flat = floor.from.y == floor.to.y;
    double depth = (flat ? THICKNESS : THICKNESS * 1.3) + drop;
    if (flat) {
        bool left = !plot_solid(plot, x - 1, y), right = !plot_solid(plot, x + 1, y);
        double radius = CORNER_RADIUS * plot->scale;
        double left_radius = left                                         ? radius
                             : plot_made_of(plot, x - 1, y, SURFACE_SNOW) ? 0
                                                                          : radius / 3;
        double right_radius = right                                        ? radius
                              : plot_made_of(plot, x + 1, y, SURFACE_SNOW) ? 0
                                                                           : radius / 3;
        pen_corners(plot->pen,
                    plot_box(plot, x - left * OVERHANG, y + 1 - depth, x + 1 + right * OVERHANG,
                             y + 1 + HEAP),
                    (double[]){left_radius, right_radius, right_radius, left_radius});
    } else {
        Vec corners[] = {
            plot_at(plot, x, floor.from.y + HEAP), plot_at(plot, x + 1, floor.to.y + HEAP),
            plot_at(plot, x + 1, floor.to.y - depth), plot_at(plot, x, floor.from.y - depth)};
        pen_polygon(plot->pen, corners, COUNT_OF(corners));
    }
    if (!plot->detailed) return;

    /* Two lobes of unlike width hang from each cell, and meet those of its neighbours. */
    Vec along = vec_sub(floor.to, floor.from);
    double split = mix(0.34, 0.66, scatter(x, y, 40));
    for (int lobe = 0; lobe < 2; lobe++) {
        double half = (lobe ? 1 - split : split) / 2;
        Vec centre = vec_step(floor.from, along, lobe ? 1 - half : half);
        pen_ellipse(plot->pen, plot_at(plot, centre.x, centre.y - depth + 0.06),
                    plot_point(plot, vec_scale(along, half + 0.01)),
                    (0.06 + half * mix(0.3, 0.6, scatter(x, y, 41 + lobe))) * (flat ? 1 : 0.75) *
                        plot->scale);
    }
}

static void trace_shadow(const Plot *plot, int x, int y) { trace_cap(plot, x, y, 0.2); }
static void trace_shade(const Plot *plot, int x, int y) { trace_cap(plot, x, y, 0.075); }
static void trace_white(const Plot *plot, int x, int y) { trace_cap(plot, x, y, 0); }

static void trace_dimple(const Plot *plot, int x, int y) {
    Edge floor;
    if (!plot_floor(plot, x, y, &floor) || scatter(x, y, 43) < 0.45) return;
    Vec at = vec_lerp(floor.from, floor.to, mix(0.25, 0.75, scatter(x, y, 44)));
    pen_ellipse(plot->pen, plot_at(plot, at.x, at.y - mix(0.16, 0.28, scatter(x, y, 45))),
                plot_point(plot, vec_scale(vec_sub(floor.to, floor.from),
                                           mix(0.04, 0.1, scatter(x, y, 46)))),
                0.025 * plot->scale);
}

static void paint_icicles(const Plot *plot, int x, int y) {
    Cell below = plot_cell(plot, x, y - 1);
    if (below.shape != SHAPE_AIR || below.thing != NO_THING || scatter(x, y, 47) < 0.4) return;
    double longest = plot_solid(plot, x, y - 2) ? 0.2 : 0.55;
    for (int i = 0; i < 3; i++) {
        double length = longest * pow(scatter(x, y, 48 + i), 1.5) + 0.08;
        double middle = x + 0.33 + 0.17 * i, half = 0.04 + length * 0.09;
        Vec corners[] = {
            plot_at(plot, middle - half, y + 0.03), plot_at(plot, middle + half, y + 0.03),
            plot_at(plot, middle + 0.008, y - length), plot_at(plot, middle - 0.008, y - length)};
        pen_polygon(plot->pen, corners, COUNT_OF(corners));
    }
    plot_fade(plot, plot->theme->land.snow_shade, y, colour_fade(ICE_LIGHT, 0.9), y - 0.3,
              BLEND_UNDER);
}

void snow_paint(const Plot *plot) {
    const Land *land = &plot->theme->land;
    if (plot->detailed) {
        plot_each(plot, SURFACE_SNOW, trace_shadow);
        plot_fill(plot, colour_fade(land->deep, 0.25), BLEND_ATOP);
        plot_each(plot, SURFACE_SNOW, trace_shade);
        plot_fill(plot, land->snow_shade, BLEND_OVER);
    }
    plot_each(plot, SURFACE_SNOW, trace_white);
    plot_fill(plot, land->snow, BLEND_OVER);
    if (!plot->detailed) return;
    plot_each(plot, SURFACE_SNOW, trace_dimple);
    plot_fill(plot, colour_fade(land->snow_shade, 0.55), BLEND_OVER);
    plot_each(plot, SURFACE_SNOW, paint_icicles);
    plot_each(plot, SURFACE_ICE, paint_icicles);
}
