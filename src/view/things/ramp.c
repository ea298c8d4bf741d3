/* A ramp, in the colours of the terrain that it is made of. */
#include "view/things/things.h"

#include "sim/shapes.h"

static void paint(const Chunk *chunk, const Thing *thing) {
    const Colour COLOURS[] = {[SURFACE_ROCK] = chunk->theme->land.rock,
                              [SURFACE_SNOW] = chunk->theme->land.snow,
                              [SURFACE_ICE] = ICE};
    Vec corners[RAMP_CORNERS];
    ramp_corners(thing, corners);
    for (int i = 0; i < RAMP_CORNERS; i++) corners[i] = chunk_at(chunk, corners[i].x, corners[i].y);
    pen_polygon(chunk->pen, corners, RAMP_CORNERS);
    chunk_fill(chunk, COLOURS[thing->surface], BLEND_OVER);
}

const ThingArt RAMP_ART = {.paint = paint};
