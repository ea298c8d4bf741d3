/* A ramp is painted with the land, by terrain/. This adds the chevrons that point up its curve. */
#include "view/things/things.h"

static const double PITCH = 0.7, ARM = 0.15; /* of the chevrons, in tiles */
/* Beneath the surface's own band, which is thickest on snow. */
static const double DEPTHS[] = {[SURFACE_ROCK] = 0.5, [SURFACE_SNOW] = 0.85, [SURFACE_ICE] = 0.45};

static void trace_chevrons(const Chunk *chunk, const RampCurve *curve, double depth,
                           double radius) {
    for (int i = 1; i * PITCH < curve->length; i++) {
        RampSpot spot = ramp_spot(curve, i * PITCH);
        Vec tip = vec_step(spot.at, spot.inwards, depth);
        Vec lowest = vec_step(tip, spot.inwards, 2 * ARM);
        if (!ramp_has_room(curve, tip, 1.5 * ARM) ||
            !chunk_solid(chunk, floor_int(lowest.x), floor_int(lowest.y)))
            continue;
        for (int side = -1; side <= 1; side += 2)
            chunk_line(chunk, tip,
                       vec_step(vec_step(tip, spot.onwards, -ARM), spot.inwards, side * ARM),
                       radius);
    }
}

static void paint(const Chunk *chunk, const Thing *ramp) {
    if (!chunk->detailed) return;
    RampCurve curve = ramp_curve(ramp);
    trace_chevrons(chunk, &curve, DEPTHS[ramp->surface], 0.08);
    chunk_fill(chunk, colour_fade(chunk->theme->land.deep, 0.4), BLEND_ATOP);
    trace_chevrons(chunk, &curve, DEPTHS[ramp->surface], 0.046);
    chunk_fill(chunk, COLOUR_GOLD, BLEND_ATOP);
}

const ThingArt RAMP_ART = {.paint = paint};
