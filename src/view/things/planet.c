/* A planet: a little world with a crust of its surface, craters, and a haze for its gravity. */
#include "view/things/things.h"

#include "sim/shapes.h"

typedef struct Globe {
    Colour light, dark, crust, crust_shade;
    double crust_depth; /* tiles */
} Globe;

static Globe globe_of(const Land *land, Surface surface) {
    if (surface == SURFACE_SNOW)
        return (Globe){colour_mix(land->soil, land->snow_shade, 0.15), land->deep, land->snow,
                       land->snow_shade, 0.3};
    if (surface == SURFACE_ICE)
        return (Globe){ICE, colour_mix(ICE_DEEP, land->soil, 0.3), ICE_LIGHT, ICE, 0.08};
    return (Globe){colour_mix(land->rock, land->rock_light, 0.3), land->rock_dark, land->rock_light,
                   land->rock_dark, 0.11};
}

static void paint_craters(const Chunk *chunk, Capsule shape, Globe globe, int salt) {
    double length = vec_distance(shape.a, shape.b), room = shape.radius - globe.crust_depth - 0.15;
    int count =
        (int)lesser(3 + (length > 0 ? 0.7 * length : 1.1 * shape.radius) * shape.radius, 400);
    for (int i = 0; i < count; i++) {
        double radius = lesser(room * 0.34, 0.55) * mix(0.4, 1, scatter(i, salt, 88));
        /* A sunflower's spiral on a disc, and a zigzag along a capsule, keep them apart. */
        Vec out = length > 0 ? vec_scale(vec_right(vec_unit(vec_sub(shape.b, shape.a), vec(1, 0))),
                                         2 * fraction(i * 0.618) - 1)
                             : vec_scale(heading(i * TURN * 0.382 + salt), sqrt((i + 0.6) / count));
        Vec at = vec_step(vec_lerp(shape.a, shape.b, (double)i / (count - 1)), out, room - radius);
        if (radius <= 0 || !box_overlaps(chunk->area, box_around(at, 1))) continue;
        pen_disc(chunk->pen, chunk_at(chunk, at.x, at.y - radius * 0.2), radius * chunk->scale);
        chunk_fill(chunk, colour_fade(globe.crust, 0.22), BLEND_OVER);
        pen_disc(chunk->pen, chunk_point(chunk, at), radius * chunk->scale);
        chunk_fill(chunk, colour_fade(globe.dark, 0.45), BLEND_OVER);
    }
}

/* Lobes of snow that hang inwards, all the way round. */
static void trace_lobes(const Chunk *chunk, Capsule shape, double depth) {
    Vec along = vec_unit(vec_sub(shape.b, shape.a), vec(1, 0));
    double length = vec_distance(shape.a, shape.b), inner = shape.radius - depth;
    double half_round = length + inner * TURN / 2;
    int count = (int)(half_round / 0.5) + 1;
    for (int i = 0; i < 2 * count && inner > 0.2; i++) {
        double side = i < count ? 1 : -1, gone = half_round * (i % count + 0.5) / count;
        double turn = greater(gone - length, 0) / inner;
        Vec ahead = vec_scale(along, side), out = vec_scale(vec_right(ahead), -1);
        out = vec_step(vec_scale(out, cos(turn)), ahead, sin(turn));
        Vec at = vec_step(vec_step(side > 0 ? shape.a : shape.b, ahead, lesser(gone, length)), out,
                          inner + 0.02);
        if (box_overlaps(chunk->area, box_around(at, 1)))
            pen_ellipse(chunk->pen, chunk_point(chunk, at),
                        chunk_point(chunk, vec_scale(vec_right(out), 0.56 * half_round / count)),
                        mix(0.1, 0.19, scatter(i, 0, 89)) * chunk->scale);
    }
}

static void paint_crust(const Chunk *chunk, const Thing *planet, double depth, Colour colour) {
    Capsule shape = thing_capsule(planet);
    chunk_line(chunk, shape.a, shape.b, shape.radius);
    pen_capsule_hole(chunk->pen, chunk_point(chunk, shape.a), chunk_point(chunk, shape.b),
                     greater(shape.radius - depth, 0) * chunk->scale);
    if (planet->surface == SURFACE_SNOW) trace_lobes(chunk, shape, depth);
    chunk_fill(chunk, colour, BLEND_OVER);
}

static void paint(const Chunk *chunk, const Thing *planet) {
    Capsule shape = thing_capsule(planet);
    Globe globe = globe_of(&chunk->theme->land, planet->surface);
    for (int ring = 1; ring <= 3; ring++) {
        chunk_line(chunk, shape.a, shape.b, shape.radius + 0.1 * ring + 0.06 * ring * ring);
        chunk_fill(chunk, rgba(0xbfeaff, 0.2 / ring), BLEND_UNDER);
    }
    chunk_line(chunk, shape.a, shape.b, shape.radius - 0.02);
    chunk_fade(chunk, globe.light, greater(shape.a.y, shape.b.y) + shape.radius * 0.7,
               colour_mix(globe.dark, globe.light, 0.25),
               lesser(shape.a.y, shape.b.y) - shape.radius, BLEND_OVER);
    /* A paler face towards the light leaves a crescent of shade. */
    Vec lit = vec_scale(vec(-0.11, 0.13), shape.radius);
    chunk_line(chunk, vec_add(shape.a, lit), vec_add(shape.b, lit), shape.radius * 0.82);
    chunk_fill(chunk, colour_fade(planet->surface == SURFACE_SNOW ? ICE_DEEP : globe.crust, 0.17),
               BLEND_OVER);
    paint_craters(chunk, shape, globe, planet->mark[0]);
    if (planet->surface == SURFACE_ICE) {
        Vec at = vec_step(shape.a, vec(-0.45, 0.1), shape.radius);
        chunk_line(chunk, at, vec_step(at, vec(0.4, 0.4), shape.radius), 0.05);
        chunk_line(chunk, vec_add(at, vec(0.3, 0)),
                   vec_step(vec_add(at, vec(0.3, 0)), vec(0.2, 0.2), shape.radius), 0.035);
        chunk_fill(chunk, rgba(0xffffff, 0.85), BLEND_OVER);
    }
    paint_crust(chunk, planet, globe.crust_depth + 0.06, globe.crust_shade);
    paint_crust(chunk, planet, globe.crust_depth, globe.crust);
}

const ThingArt PLANET_ART = {.paint = paint};
