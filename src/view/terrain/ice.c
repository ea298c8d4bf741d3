/* Ice: a glassy blue sheet with a bright edge, slanting gleams and a polished top. It is painted on
 * an image of its own, so that its ornament stays within its outline. */
#include "view/terrain/plot.h"

static const double EDGE = 0.05; /* tiles */

static bool is_ice(const Plot *plot, int x, int y) { return plot_made_of(plot, x, y, SURFACE_ICE); }

static void trace_inset(const Plot *plot, int x, int y, double inset) {
    bool left = !is_ice(plot, x - 1, y), right = !is_ice(plot, x + 1, y);
    bool above = !is_ice(plot, x, y + 1), below = !is_ice(plot, x, y - 1);
    bool buried = above && plot_solid(plot, x, y + 1);
    double radius = plot->detailed * (2 * CORNER_RADIUS - inset) * plot->scale;
    pen_corners(plot->pen,
                plot_box(plot, x + left * inset, y + below * inset, x + 1 - right * inset,
                         y + 1 - above * inset),
                (double[]){(buried && left) * radius, (buried && right) * radius,
                           (below && right) * radius, (below && left) * radius});
}

static void trace_edge(const Plot *plot, int x, int y) { trace_inset(plot, x, y, 0); }

static void trace_body(const Plot *plot, int x, int y) { trace_inset(plot, x, y, EDGE); }

/* Bands of light that slant through every sheet alike. */
static void paint_sheen(const Plot *plot) {
    double low = plot->bottom, high = plot->top + 1;
    for (int band = plot->left - plot->top - 2; band <= plot->right - plot->bottom + 1; band++) {
        if (scatter(band, 0, 30) < 0.45) continue;
        double width = mix(0.12, 0.95, scatter(band, 1, 30));
        Vec corners[] = {plot_at(plot, band + low, low), plot_at(plot, band + low + width, low),
                         plot_at(plot, band + high + width, high),
                         plot_at(plot, band + high, high)};
        pen_polygon(plot->pen, corners, 4);
    }
    plot_fill(plot, colour_fade(ICE_LIGHT, 0.2), BLEND_ATOP);
}

static void paint_top(const Plot *plot, int x, int y) {
    enum { BANDS = 3 };
    static const double DEPTHS[BANDS] = {0.62, 0.32, 0.1}, OPACITIES[BANDS] = {0.16, 0.26, 1};
    Edge floor;
    if (!plot_floor(plot, x, y, &floor)) return;
    for (int i = 0; i < BANDS; i++) {
        Vec corners[] = {plot_at(plot, x, floor.from.y + 0.02),
                         plot_at(plot, x + 1, floor.to.y + 0.02),
                         plot_at(plot, x + 1, floor.to.y - DEPTHS[i]),
                         plot_at(plot, x, floor.from.y - DEPTHS[i])};
        pen_polygon(plot->pen, corners, 4);
        plot_fill(plot, colour_fade(ICE_LIGHT, OPACITIES[i]), BLEND_ATOP);
    }
}

/* Gleams near the air, and trapped bubbles farther in. */
static void paint_glints(const Plot *plot, int x, int y) {
    if (plot_cell(plot, x, y).shape != SHAPE_BLOCK) return;
    bool top = !plot_solid(plot, x, y + 1);
    if (scatter(x, y, 31) > (top ? 0.6 : 0.85) || (top && !is_ice(plot, x - 1, y))) {
        Vec at = {x + mix(0.2, 0.36, scatter(x, y, 32)), y + 0.3};
        plot_line(plot, at, vec(at.x + 0.36, at.y + 0.36), 0.03);
        plot_line(plot, vec(at.x + 0.24, at.y + 0.02), vec(at.x + 0.42, at.y + 0.2), 0.022);
        plot_fill(plot, rgba(0xffffff, top ? 0.9 : 0.5), BLEND_ATOP);
    } else if (scatter(x, y, 33) > 0.5) {
        for (int i = 0; i < 3; i++)
            pen_disc(plot->pen,
                     plot_at(plot, x + mix(0.2, 0.8, scatter(x, y, 34 + i)), y + 0.2 + 0.17 * i),
                     (0.02 + 0.014 * i) * plot->scale);
        plot_fill(plot, colour_fade(ICE_LIGHT, 0.5), BLEND_ATOP);
    }
}

void ice_paint(const Plot *plot) {
    plot_each(plot, SURFACE_ICE, trace_edge);
    if (plot->pen->edge_count == 0) return;
    Image image = image_new(plot->image->x, plot->image->y, plot->image->w, plot->image->h);
    Plot sheet = *plot;
    sheet.image = &image;
    plot_fill(&sheet, colour_mix(ICE, ICE_LIGHT, 0.3), BLEND_OVER);
    if (plot->detailed) {
        plot_each(&sheet, SURFACE_ICE, trace_body);
        plot_fill(&sheet, colour_mix(ICE, ICE_DEEP, 0.6), BLEND_ATOP);
        paint_sheen(&sheet);
        plot_each(&sheet, SURFACE_ICE, paint_top);
        plot_each(&sheet, SURFACE_ICE, paint_glints);
    }
    image_stamp(plot->image, &image, 0, 0, BLEND_ATOP);
    image_free(&image);
}
