/* A beam, in the colours of the terrain that it is made of. */
#include "view/things/things.h"

#include "sim/shapes.h"

static const double MARK_PITCH = 0.8; /* tiles between joints or gleams */

static void paint(const Chunk *chunk, const Thing *thing) {
    const Land *land = &chunk->theme->land;
    const Colour COLOURS[][4] = {
        /* outline, shade, light, marks */
        [SURFACE_ROCK] = {land->rock_dark, land->rock, land->rock_light, land->rock_dark},
        [SURFACE_SNOW] = {land->soil, land->snow_shade, land->snow, land->snow_shade},
        [SURFACE_ICE] = {ICE_DEEP, ICE, colour_mix(ICE, ICE_LIGHT, 0.7), COLOUR_WHITE},
    };
    const Colour *colours = COLOURS[thing->surface];
    Capsule beam = thing_capsule(thing);
    chunk_line(chunk, beam.a, beam.b, beam.radius + 0.02);
    chunk_fill(chunk, colours[0], BLEND_OVER);
    chunk_line(chunk, beam.a, beam.b, beam.radius - 0.025);
    chunk_fill(chunk, colours[1], BLEND_OVER);
    double lit = thing->surface == SURFACE_SNOW ? 0.04 : 0.1;
    chunk_line(chunk, vec(beam.a.x, beam.a.y + lit), vec(beam.b.x, beam.b.y + lit),
               beam.radius - 0.025 - lit);
    chunk_fill(chunk, colours[2], BLEND_OVER);

    Vec along = vec_unit(vec_sub(beam.b, beam.a), vec(1, 0)), across = vec_right(along);
    Vec marks[] = {[SURFACE_ROCK] = vec_step(vec_scale(across, 0.16), along, 0.03),
                   [SURFACE_SNOW] = vec_scale(along, 0.05),
                   [SURFACE_ICE] = vec_step(vec_scale(across, 0.07), along, -0.08)};
    int count = (int)(vec_distance(beam.a, beam.b) / MARK_PITCH);
    for (int i = 0; i < count; i++) {
        Vec at = vec_lerp(beam.a, beam.b, (i + mix(0.3, 0.7, scatter(i, 0, 87))) / count);
        if (box_overlaps(chunk->area, box_around(at, 1)))
            chunk_line(chunk, vec_sub(at, marks[thing->surface]),
                       vec_add(at, marks[thing->surface]), 0.022);
    }
    chunk_fill(chunk, colours[3], BLEND_OVER);
}

const ThingArt BEAM_ART = {.paint = paint};
