#include "view/terrain/ramps.h"

#include "base/mem.h"
#include "sim/thing.h"

#include <stdlib.h>

/* The height of the curve over `x`. */
static double height_at(const RampCurve *curve, double x) {
    const Vec *corners = curve->corners;
    int i = 0;
    while (i < RAMP_SIDES - 1 && (x - corners[i + 1].x) * curve->direction > 0) i++;
    return vec_lerp(corners[i], corners[i + 1],
                    (x - corners[i].x) / (corners[i + 1].x - corners[i].x))
        .y;
}

static void cover(RampCells *ramps, const Thing *ramp) {
    static const double SLIVER = 1e-6; /* rounding, which covers nothing */
    RampCurve curve = ramp_curve(ramp);
    bool back = curve.direction > 0;
    for (int x = (int)ramp->bounds.low.x; x < ramp->bounds.high.x; x++) {
        double top = lesser(height_at(&curve, x + back), ramp->bounds.high.y) - SLIVER;
        for (int y = (int)ramp->bounds.low.y; y < top; y++)
            ramps->cells[y * ramps->width + x] = (RampCell){true, (uint8_t)ramp->surface, back};
    }
}

RampCells ramp_cells_find(const Level *level) {
    RampCells ramps = {level->width, level->height, NULL};
    for (int i = 0; i < level->thing_count; i++) {
        if (thing_rules(level, i)->form != FORM_RAMP) continue;
        if (!ramps.cells)
            ramps.cells = mem_alloc((size_t)level->width * (size_t)level->height, sizeof(RampCell));
        cover(&ramps, &level->things[i]);
    }
    return ramps;
}

void ramp_cells_free(RampCells *ramps) {
    free(ramps->cells);
    *ramps = (RampCells){0};
}

RampCurve ramp_curve(const Thing *ramp) {
    RampCurve curve = {0};
    ramp_corners(ramp, curve.corners);
    curve.direction = curve.corners[RAMP_SIDES].x > curve.corners[0].x ? 1 : -1;
    for (int i = 0; i < RAMP_SIDES; i++)
        curve.length += vec_distance(curve.corners[i], curve.corners[i + 1]);
    return curve;
}

static RampSpot spot_between(const RampCurve *curve, Vec at, Vec from, Vec to) {
    Vec onwards = vec_unit(vec_sub(to, from), vec(curve->direction, 0));
    return (RampSpot){at, onwards, vec_scale(vec_right(onwards), curve->direction)};
}

RampSpot ramp_spot(const RampCurve *curve, double distance) {
    const Vec *side = curve->corners;
    for (; side < curve->corners + RAMP_SIDES - 1 && distance > vec_distance(side[0], side[1]);
         side++)
        distance -= vec_distance(side[0], side[1]);
    Vec at = vec_lerp(side[0], side[1], distance / vec_distance(side[0], side[1]));
    return spot_between(curve, at, side[0], side[1]);
}

Vec ramp_beneath(const RampCurve *curve, int corner, double depth) {
    const Vec *at = &curve->corners[corner];
    if (corner == 0) return vec(at->x, at->y - depth);
    Vec point =
        vec_step(*at, spot_between(curve, *at, at[-1], at[corner < RAMP_SIDES]).inwards, depth);
    if (!ramp_has_room(curve, point, 0)) point.x = curve->corners[RAMP_SIDES].x;
    return point;
}

bool ramp_has_room(const RampCurve *curve, Vec point, double margin) {
    return (curve->corners[RAMP_SIDES].x - point.x) * curve->direction >= margin;
}
