/* The white that lies on every floor of snow, and nowhere else, and the icicles beneath. */
#include "view/terrain/chunk.h"

#include "base/mem.h"

static const double THICKNESS = 0.36, HEAP = 0.025, OVERHANG = 0.05,
                    LOBE_WIDTH = 0.55; /* in tiles */

static void trace_cap(const Chunk *chunk, int x, int y, double drop) {
    Edge floor;
    if (!chunk_floor(chunk, x, y, &floor)) return;
    bool flat = floor.from.y == floor.to.y;
    double depth = (flat ? THICKNESS : THICKNESS * 1.3) + drop;
    if (flat) {
        bool left = !chunk_solid(chunk, x - 1, y), right = !chunk_solid(chunk, x + 1, y);
        double radius = CORNER_RADIUS * chunk->scale;
        double left_radius = left                                           ? radius
                             : chunk_made_of(chunk, x - 1, y, SURFACE_SNOW) ? 0
                                                                            : radius / 3;
        double right_radius = right                                          ? radius
                              : chunk_made_of(chunk, x + 1, y, SURFACE_SNOW) ? 0
                                                                             : radius / 3;
        pen_corners(chunk->pen,
                    chunk_box(chunk, x - left * OVERHANG, y + 1 - depth, x + 1 + right * OVERHANG,
                              y + 1 + HEAP),
                    (double[]){left_radius, right_radius, right_radius, left_radius});
    } else {
        Vec corners[] = {
            chunk_at(chunk, x, floor.from.y + HEAP), chunk_at(chunk, x + 1, floor.to.y + HEAP),
            chunk_at(chunk, x + 1, floor.to.y - depth), chunk_at(chunk, x, floor.from.y - depth)};
        pen_polygon(chunk->pen, corners, COUNT_OF(corners));
    }
    if (!chunk->detailed) return;

    /* Two lobes of unlike width hang from each cell, and meet those of its neighbours. */
    Vec along = vec_sub(floor.to, floor.from);
    double split = mix(0.34, 0.66, scatter(x, y, 40));
    for (int lobe = 0; lobe < 2; lobe++) {
        double half = (lobe ? 1 - split : split) / 2;
        Vec centre = vec_step(floor.from, along, lobe ? 1 - half : half);
        pen_ellipse(chunk->pen, chunk_at(chunk, centre.x, centre.y - depth + 0.06),
                    chunk_point(chunk, vec_scale(along, half + 0.01)),
                    (0.06 + half * mix(0.3, 0.6, scatter(x, y, 41 + lobe))) * (flat ? 1 : 0.75) *
                        chunk->scale);
    }
}

static void trace_ramp_lobes(const Chunk *chunk, const RampCurve *curve, double drop) {
    int count = (int)(curve->length / LOBE_WIDTH) + 1;
    double half = curve->length / count / 2;
    for (int i = 0; i < count; i++) {
        RampSpot spot = ramp_spot(curve, (2 * i + 1) * half);
        Vec centre = vec_step(spot.at, spot.inwards, THICKNESS + drop - 0.06);
        double breadth = 0.06 + half * mix(0.3, 0.6, scatter(i, floor_int(spot.at.x), 41));
        if (ramp_has_room(curve, centre, half))
            pen_ellipse(chunk->pen, chunk_point(chunk, centre),
                        chunk_point(chunk, vec_scale(spot.onwards, half + 0.01)),
                        breadth * chunk->scale);
    }
}

static void trace_caps(const Chunk *chunk, double drop) {
    for (int y = chunk->bottom; y <= chunk->top; y++)
        for (int x = chunk->left; x <= chunk->right; x++)
            if (chunk_made_of(chunk, x, y, SURFACE_SNOW)) trace_cap(chunk, x, y, drop);
    chunk_trace_ramp_bands(chunk, SURFACE_SNOW, -HEAP, THICKNESS + drop);
    RampCurve curve;
    for (int next = 0; chunk->detailed && chunk_next_ramp(chunk, SURFACE_SNOW, &next, &curve);)
        trace_ramp_lobes(chunk, &curve, drop);
}

static void trace_dimple(const Chunk *chunk, int x, int y) {
    Edge floor;
    if (!chunk_floor(chunk, x, y, &floor) || scatter(x, y, 43) < 0.45) return;
    Vec at = vec_lerp(floor.from, floor.to, mix(0.25, 0.75, scatter(x, y, 44)));
    pen_ellipse(chunk->pen, chunk_at(chunk, at.x, at.y - mix(0.16, 0.28, scatter(x, y, 45))),
                chunk_point(chunk, vec_scale(vec_sub(floor.to, floor.from),
                                             mix(0.04, 0.1, scatter(x, y, 46)))),
                0.025 * chunk->scale);
}

static void paint_icicles(const Chunk *chunk, int x, int y) {
    Cell below = chunk_cell(chunk, x, y - 1);
    if (below.shape != SHAPE_AIR || below.thing != NO_THING || scatter(x, y, 47) < 0.4) return;
    double longest = chunk_solid(chunk, x, y - 2) ? 0.2 : 0.55;
    for (int i = 0; i < 3; i++) {
        double length = longest * pow(scatter(x, y, 48 + i), 1.5) + 0.08;
        double middle = x + 0.33 + 0.17 * i, half = 0.04 + length * 0.09;
        Vec corners[] = {chunk_at(chunk, middle - half, y + 0.03),
                         chunk_at(chunk, middle + half, y + 0.03),
                         chunk_at(chunk, middle + 0.008, y - length),
                         chunk_at(chunk, middle - 0.008, y - length)};
        pen_polygon(chunk->pen, corners, COUNT_OF(corners));
    }
    chunk_fade(chunk, chunk->theme->land.snow_shade, y, colour_fade(ICE_LIGHT, 0.9), y - 0.3,
               BLEND_UNDER);
}

void snow_paint(const Chunk *chunk) {
    const Land *land = &chunk->theme->land;
    if (chunk->detailed) {
        trace_caps(chunk, 0.2);
        chunk_fill(chunk, colour_fade(land->deep, 0.25), BLEND_ATOP);
        trace_caps(chunk, 0.075);
        chunk_fill(chunk, land->snow_shade, BLEND_OVER);
    }
    trace_caps(chunk, 0);
    chunk_fill(chunk, land->snow, BLEND_OVER);
    if (!chunk->detailed) return;
    chunk_each(chunk, SURFACE_SNOW, trace_dimple);
    chunk_fill(chunk, colour_fade(land->snow_shade, 0.55), BLEND_OVER);
    chunk_each(chunk, SURFACE_SNOW, paint_icicles);
    chunk_each(chunk, SURFACE_ICE, paint_icicles);
}
