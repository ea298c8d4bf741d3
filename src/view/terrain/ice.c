/* Ice: a glassy blue sheet with a bright edge, slanting gleams and a polished top. It is painted on
 * an image of its own, so that its ornament stays within its outline. */
#include "view/terrain/chunk.h"

static const double EDGE = 0.05; /* tiles */

/* The polish on a floor. */
enum { BANDS = 3 };
static const double DEPTHS[BANDS] = {0.62, 0.32, 0.1}, OPACITIES[BANDS] = {0.16, 0.26, 1};

static bool is_ice(const Chunk *chunk, int x, int y) {
    return chunk_made_of(chunk, x, y, SURFACE_ICE);
}

static void trace_inset(const Chunk *chunk, int x, int y, double inset) {
    bool left = !is_ice(chunk, x - 1, y), right = !is_ice(chunk, x + 1, y);
    bool above = !is_ice(chunk, x, y + 1), below = !is_ice(chunk, x, y - 1);
    bool buried = above && chunk_solid(chunk, x, y + 1);
    bool rounded = chunk->detailed && chunk_cell(chunk, x, y).shape != SHAPE_RAMP;
    double radius = rounded * (2 * CORNER_RADIUS - inset) * chunk->scale;
    pen_corners(chunk->pen,
                chunk_box(chunk, x + left * inset, y + below * inset, x + 1 - right * inset,
                          y + 1 - above * inset),
                (double[]){(buried && left) * radius, (buried && right) * radius,
                           (below && right) * radius, (below && left) * radius});
}

static void trace_edge(const Chunk *chunk, int x, int y) { trace_inset(chunk, x, y, 0); }

static void trace_body(const Chunk *chunk, int x, int y) { trace_inset(chunk, x, y, EDGE); }

/* Bands of light that slant through every sheet alike. */
static void paint_sheen(const Chunk *chunk) {
    double low = chunk->bottom, high = chunk->top + 1;
    for (int band = chunk->left - chunk->top - 2; band <= chunk->right - chunk->bottom + 1;
         band++) {
        if (scatter(band, 0, 30) < 0.45) continue;
        double width = mix(0.12, 0.95, scatter(band, 1, 30));
        Vec corners[] = {chunk_at(chunk, band + low, low), chunk_at(chunk, band + low + width, low),
                         chunk_at(chunk, band + high + width, high),
                         chunk_at(chunk, band + high, high)};
        pen_polygon(chunk->pen, corners, 4);
    }
    chunk_fill(chunk, colour_fade(ICE_LIGHT, 0.2), BLEND_ATOP);
}

static void paint_top(const Chunk *chunk, int x, int y) {
    Edge floor;
    if (!chunk_floor(chunk, x, y, &floor)) return;
    for (int i = 0; i < BANDS; i++) {
        Vec corners[] = {chunk_at(chunk, x, floor.from.y + 0.02),
                         chunk_at(chunk, x + 1, floor.to.y + 0.02),
                         chunk_at(chunk, x + 1, floor.to.y - DEPTHS[i]),
                         chunk_at(chunk, x, floor.from.y - DEPTHS[i])};
        pen_polygon(chunk->pen, corners, 4);
        chunk_fill(chunk, colour_fade(ICE_LIGHT, OPACITIES[i]), BLEND_ATOP);
    }
}

/* Gleams near the air, and trapped bubbles farther in. */
static void paint_glints(const Chunk *chunk, int x, int y) {
    if (chunk_cell(chunk, x, y).shape != SHAPE_BLOCK) return;
    bool top = !chunk_solid(chunk, x, y + 1);
    if (scatter(x, y, 31) > (top ? 0.6 : 0.85) || (top && !is_ice(chunk, x - 1, y))) {
        Vec at = {x + mix(0.2, 0.36, scatter(x, y, 32)), y + 0.3};
        chunk_line(chunk, at, vec(at.x + 0.36, at.y + 0.36), 0.03);
        chunk_line(chunk, vec(at.x + 0.24, at.y + 0.02), vec(at.x + 0.42, at.y + 0.2), 0.022);
        chunk_fill(chunk, rgba(0xffffff, top ? 0.9 : 0.5), BLEND_ATOP);
    } else if (scatter(x, y, 33) > 0.5) {
        for (int i = 0; i < 3; i++)
            pen_disc(chunk->pen,
                     chunk_at(chunk, x + mix(0.2, 0.8, scatter(x, y, 34 + i)), y + 0.2 + 0.17 * i),
                     (0.02 + 0.014 * i) * chunk->scale);
        chunk_fill(chunk, colour_fade(ICE_LIGHT, 0.5), BLEND_ATOP);
    }
}

void ice_paint(const Chunk *chunk) {
    chunk_each(chunk, SURFACE_ICE, trace_edge);
    /* A ramp's thin foot is let into the floor, to show what it is made of. */
    chunk_trace_ramp_bands(chunk, SURFACE_ICE, -0.02, DEPTHS[1]);
    if (chunk->pen->edge_count == 0) return;
    Image image = image_new(chunk->image->x, chunk->image->y, chunk->image->w, chunk->image->h);
    Chunk sheet = *chunk;
    sheet.image = &image;
    chunk_fill(&sheet, colour_mix(ICE, ICE_LIGHT, 0.3), BLEND_OVER);
    if (chunk->detailed) {
        chunk_each(&sheet, SURFACE_ICE, trace_body);
        chunk_trace_ramp_bands(chunk, SURFACE_ICE, -0.02, DEPTHS[1] - EDGE);
        chunk_fill(&sheet, colour_mix(ICE, ICE_DEEP, 0.6), BLEND_ATOP);
        paint_sheen(&sheet);
        chunk_each(&sheet, SURFACE_ICE, paint_top);
        for (int i = 0; i < BANDS; i++) {
            chunk_trace_ramp_bands(chunk, SURFACE_ICE, -0.02, DEPTHS[i]);
            chunk_fill(&sheet, colour_fade(ICE_LIGHT, OPACITIES[i]), BLEND_ATOP);
        }
        chunk_each(&sheet, SURFACE_ICE, paint_glints);
    }
    image_stamp(chunk->image, &image, 0, 0, BLEND_ATOP);
    image_free(&image);
}
