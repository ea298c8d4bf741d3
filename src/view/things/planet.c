/* A planet: a little world with a crust of its surface, layers within, trees and huts round its
 * rim, and a haze for its gravity. */
#include "view/things/things.h"

#include "sim/shapes.h"
#include "view/terrain/scenery.h"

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

/* A place on the shape of `radius` round the same spine, `gone` tiles clockwise from its start. */
typedef struct RimSpot {
    Vec at, out;
} RimSpot;

static double rim_length(Capsule shape, double radius) {
    return 2 * vec_distance(shape.a, shape.b) + radius * TURN;
}

static RimSpot rim_spot(Capsule shape, double radius, double gone) {
    double length = vec_distance(shape.a, shape.b), half = rim_length(shape, radius) / 2;
    bool back = gone >= half;
    Vec ahead = vec_scale(vec_unit(vec_sub(shape.b, shape.a), vec(1, 0)), back ? -1 : 1);
    gone -= back * half;
    double turn = greater(gone - length, 0) / radius;
    Vec out = vec_step(vec_scale(vec_right(ahead), -cos(turn)), ahead, sin(turn));
    Vec spine = vec_step(back ? shape.b : shape.a, ahead, lesser(gone, length));
    return (RimSpot){vec_step(spine, out, radius), out};
}

/* Wavy shells, each darker than the one round it. */
static void paint_layers(const Chunk *chunk, Capsule shape, Globe globe, int salt) {
    enum { LAYERS = 3 };
    for (int layer = 1; layer <= LAYERS; layer++) {
        double radius = shape.radius * (1 - 0.215 * layer), round = rim_length(shape, radius);
        int waves = 3 + (int)(round / 2.2), steps = 10 * waves;
        for (int i = 0; i < steps; i++) {
            RimSpot spot = rim_spot(shape, radius, round * i / steps);
            double wave = sin(TURN * waves * i / steps + salt + layer) * lesser(radius, 3) * 0.045;
            pen_to(chunk->pen, chunk_point(chunk, vec_step(spot.at, spot.out, wave)));
        }
        pen_close(chunk->pen);
        chunk_fill(chunk, colour_fade(globe.dark, 0.3), BLEND_OVER);
    }
}

static void paint_pebbles(const Chunk *chunk, Capsule shape, Globe globe, int salt) {
    for (int band = 0; band < 3; band++) {
        double radius = shape.radius * (0.87 - 0.205 * band), round = rim_length(shape, radius);
        int count = (int)(round / 1.3);
        for (int i = 0; i < count; i++) {
            RimSpot spot =
                rim_spot(shape, radius, round * (i + 0.7 * scatter(i, salt, band)) / count);
            double half = lesser(shape.radius, 4) * mix(0.03, 0.08, scatter(i, salt, 4 + band));
            if (box_overlaps(chunk->area, box_around(spot.at, 1)))
                pen_ellipse(chunk->pen, chunk_point(chunk, spot.at),
                            chunk_point(chunk, vec_scale(vec_right(spot.out), half)),
                            0.55 * half * chunk->scale);
        }
    }
    chunk_fill(chunk, colour_fade(globe.crust, 0.3), BLEND_OVER);
}

/* A round planet has a light at its heart. It is cool, as warm light marks what is good. */
static void paint_core(const Chunk *chunk, Capsule shape) {
    if (vec_distance(shape.a, shape.b) > 0) return;
    double radius = lesser(0.2 * shape.radius, 1) * chunk->scale;
    Vec centre = chunk_point(chunk, shape.a);
    image_glow(chunk->image, centre, 3 * radius, rgba(0x8ff0d8, 0.5), BLEND_OVER);
    SpritePose pose = {centre, {1.8 * radius, 1.8 * radius}, 0, rgb(0xd8fff2)};
    sprite_stamp(chunk->canvas, chunk->image, "sparkle", pose, (Colour){0}, BLEND_OVER);
}

static void plant_rim(const Chunk *chunk, const Thing *planet, Capsule shape) {
    static const double SPACING = 1.6, SIZE = 0.52; /* tiles; and of the usual */
    const Scenery *rim = &chunk->theme->land.rim;
    double round = rim_length(shape, shape.radius);
    int count = (int)(round / SPACING), salt = floor_int(shape.a.x + 7 * shape.a.y);
    for (int i = 0; i < count && rim->count > 0 && planet->surface != SURFACE_ICE; i++) {
        RimSpot spot = rim_spot(shape, shape.radius - 0.03, round * i / count);
        if (scatter(i, salt, 86) < 0.4 || !box_overlaps(chunk->area, box_around(spot.at, 2)) ||
            !scenery_cells_are_clear(chunk, box_around(vec_step(spot.at, spot.out, 0.7), 0.6)))
            continue;
        const char *name = scenery_pick(rim, scatter(i, salt, 87));
        SpritePose pose = sprite_anchored(chunk->canvas, name, chunk_point(chunk, spot.at),
                                          vec_scale(vec(SIZE, SIZE), chunk->scale),
                                          stepped(angle_of(spot.out), TURN / 24));
        scenery_stamp(chunk, name, pose, false);
    }
}

/* Lobes of snow that hang inwards, all the way round. */
static void trace_lobes(const Chunk *chunk, Capsule shape, double depth) {
    double inner = shape.radius - depth + 0.02, round = rim_length(shape, inner);
    int count = (int)(round / 0.5) + 1;
    for (int i = 0; i < count && inner > 0.2; i++) {
        RimSpot spot = rim_spot(shape, inner, round * i / count);
        if (box_overlaps(chunk->area, box_around(spot.at, 1)))
            pen_ellipse(chunk->pen, chunk_point(chunk, spot.at),
                        chunk_point(chunk, vec_scale(vec_right(spot.out), 0.56 * round / count)),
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
    chunk_line(chunk, shape.a, shape.b, shape.radius - 0.02);
    chunk_fade(chunk, globe.light, greater(shape.a.y, shape.b.y) + shape.radius * 0.7,
               colour_mix(globe.dark, globe.light, 0.25),
               lesser(shape.a.y, shape.b.y) - shape.radius, BLEND_OVER);
    if (chunk->detailed) {
        paint_layers(chunk, shape, globe, planet->mark[0]);
        paint_pebbles(chunk, shape, globe, planet->mark[0]);
        paint_core(chunk, shape);
    }
    if (planet->surface == SURFACE_ICE) {
        Vec at = vec_step(shape.a, vec(-0.7, 0.25), shape.radius);
        chunk_line(chunk, at, vec_step(at, vec(0.4, 0.4), shape.radius), 0.05);
        chunk_line(chunk, vec_add(at, vec(0.3, 0)),
                   vec_step(vec_add(at, vec(0.3, 0)), vec(0.2, 0.2), shape.radius), 0.035);
        chunk_fill(chunk, rgba(0xffffff, 0.85), BLEND_OVER);
    }
    paint_crust(chunk, planet, globe.crust_depth + 0.06, globe.crust_shade);
    paint_crust(chunk, planet, globe.crust_depth, globe.crust);
}

static void paint_surroundings(const Chunk *chunk, const Thing *planet) {
    Capsule shape = thing_capsule(planet);
    plant_rim(chunk, planet, shape);
    for (int ring = 1; ring <= 3; ring++) {
        chunk_line(chunk, shape.a, shape.b, shape.radius + 0.1 * ring + 0.06 * ring * ring);
        chunk_fill(chunk, rgba(0xbfeaff, 0.18 / ring), BLEND_UNDER);
    }
}

const ThingArt PLANET_ART = {.paint = paint, .paint_behind = paint_surroundings};
