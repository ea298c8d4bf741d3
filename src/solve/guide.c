#include "solve/guide.h"

#include "base/mem.h"
#include "sim/thing.h"

#include <stdlib.h>

enum {
    SOLID = UINT8_MAX, /* in place of a height */
    JUMP_HEIGHT = 2,   /* cells above a floor that cost no more than the floor itself */
    CLIMB_COST = 3,
    BARRIER_COST = 6, /* a thing that is solid for now, or that traps a ball */
    CLOSE_BY = 40,
    PRESENT_FIELDS = 8, /* presents past these are found without a guide */
    FAR = INT32_MAX,
};

static const double MOST_REMAINING = 1.5;
static const double CELL_RADIUS = 0.5; /* a thinner capsule leaves room in the cells it crosses */

typedef struct DistanceField {
    int32_t *distances; /* for each cell */
    double scale;       /* the distance from the start */
    int thing;          /* the present that it leads to */
} DistanceField;

struct Guide {
    const Level *level;
    uint8_t *heights; /* for each cell: how far it is above something to stand on, or SOLID */
    DistanceField pole;
    DistanceField presents[PRESENT_FIELDS];
    int present_field_count;
    int presents_wanted;
};

static int cell_index(const Level *level, Vec at) {
    return clamp_int(floor_int(at.y), 0, level->height - 1) * level->width +
           clamp_int(floor_int(at.x), 0, level->width - 1);
}

static bool is_pole(const Level *level, int thing) {
    return thing != NO_THING && level->things[thing].kind == THING_POLE;
}

/* A capsule, or the path of one that moves, holds a ball up as a floor does. */
static void mark_support(Guide *guide, const Thing *thing) {
    const Level *level = guide->level;
    Capsule shape = thing_capsule(thing);
    if (THING_RULES[thing->kind]->offset)
        shape = (Capsule){vec_add(thing->from, vec(1, 1)), vec_add(thing->to, vec(1, 1)), 0};
    Box box =
        box_union(box_around(shape.a, shape.radius + 1), box_around(shape.b, shape.radius + 1));
    int low = cell_index(level, box.low);
    int high = cell_index(level, box.high);
    for (int y = low / level->width; y <= high / level->width; y++) {
        for (int x = low % level->width; x <= high % level->width; x++) {
            uint8_t *height = &guide->heights[y * level->width + x];
            double gap =
                vec_distance_to_segment(vec(x + 0.5, y + 0.5), shape.a, shape.b) - shape.radius;
            if (gap < 1 && *height != SOLID)
                *height = gap < 0 && shape.radius >= CELL_RADIUS ? SOLID : 0;
        }
    }
}

/* A cell is solid if its middle is in the ramp, and a floor if a ball there would touch the curve.
 */
static void mark_ramp(Guide *guide, const Thing *ramp) {
    const Level *level = guide->level;
    int low = cell_index(level, ramp->bounds.low);
    int high = cell_index(level, vec_add(ramp->bounds.high, vec(-0.5, 0.5)));
    for (int y = low / level->width; y <= high / level->width; y++) {
        for (int x = low % level->width; x <= high % level->width; x++) {
            uint8_t *height = &guide->heights[y * level->width + x];
            Vec middle = vec(x + 0.5, y + 0.5);
            if (*height != SOLID && ramp_covers(ramp, middle, 1))
                *height = ramp_covers(ramp, middle, 0) ? SOLID : 0;
        }
    }
}

/* Wherever a machine's parts may go, there may be something to stand on. */
static void mark_sweep(Guide *guide, const Thing *machine) {
    const Level *level = guide->level;
    Box sweep = THING_RULES[machine->kind]->sweep(machine, &level->tuning);
    int low = cell_index(level, vec_add(sweep.low, vec(0.5, 0.5)));
    int high = cell_index(level, vec_add(sweep.high, vec(-0.5, 0.5)));
    for (int y = low / level->width; y <= high / level->width; y++)
        for (int x = low % level->width; x <= high % level->width; x++)
            if (guide->heights[y * level->width + x] != SOLID)
                guide->heights[y * level->width + x] = 0;
}

static void measure_heights(Guide *guide) {
    const Level *level = guide->level;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            Cell cell = level_cell(level, x, y);
            Cell below = level_cell(level, x, y - 1);
            bool held = below.shape != SHAPE_AIR ||
                        cell_rules(level, below)->supports == SUPPORT_ON_TOP ||
                        cell_rules(level, cell)->supports == SUPPORT_INSIDE;
            guide->heights[y * level->width + x] = cell.shape == SHAPE_BLOCK ? SOLID
                                                   : held                    ? 0
                                                                             : SOLID - 1;
        }
    }
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        ThingForm form = THING_RULES[thing->kind]->form;
        if (form == FORM_CAPSULE) mark_support(guide, thing);
        if (form == FORM_RAMP) mark_ramp(guide, thing);
        if (form == FORM_PARTS) mark_sweep(guide, thing);
    }
    for (int i = level->width; i < level->width * level->height; i++) {
        int stacked = guide->heights[i - level->width] + 1;
        if (guide->heights[i] != SOLID && stacked < guide->heights[i])
            guide->heights[i] = (uint8_t)stacked;
    }
}

static int entry_cost(const Guide *guide, int cell, bool falling) {
    const ThingRules *rules = cell_rules(guide->level, guide->level->cells[cell]);
    if (rules->form == FORM_CELLS || rules->traps) return BARRIER_COST;
    return falling || guide->heights[cell] <= JUMP_HEIGHT ? 1 : CLIMB_COST;
}

/* Dijkstra's method, with a ring of lists in place of a heap since costs are small. */
typedef struct Wave {
    int *cells;
    size_t count, capacity;
} Wave;

static void reach(DistanceField *field, Wave waves[BARRIER_COST + 1], int cell, int distance) {
    if (distance >= field->distances[cell]) return;
    field->distances[cell] = distance;
    Wave *wave = &waves[distance % (BARRIER_COST + 1)];
    wave->cells = mem_reserve(wave->cells, &wave->capacity, wave->count + 1, sizeof(int));
    wave->cells[wave->count++] = cell;
}

static void spread(const Guide *guide, DistanceField *field, Wave waves[BARRIER_COST + 1]) {
    static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Level *level = guide->level;
    for (int distance = 0, empty = 0; empty <= BARRIER_COST; distance++) {
        Wave *wave = &waves[distance % (BARRIER_COST + 1)];
        empty = wave->count ? 0 : empty + 1;
        while (wave->count) {
            int cell = wave->cells[--wave->count];
            for (int side = 0; side < 4 && field->distances[cell] == distance; side++) {
                int x = cell % level->width + STEPS[side][0];
                int y = cell / level->width + STEPS[side][1];
                if (x < 0 || y < 0 || x >= level->width || y >= level->height) continue;
                if (guide->heights[y * level->width + x] == SOLID) continue;
                int cost = entry_cost(guide, cell, STEPS[side][1] > 0);
                reach(field, waves, y * level->width + x, distance + cost);
            }
        }
    }
}

/* Distances to one thing, or with NO_THING to any pole. */
static DistanceField field_new(const Guide *guide, int thing) {
    const Level *level = guide->level;
    int cell_count = level->width * level->height;
    DistanceField field = {mem_alloc((size_t)cell_count, sizeof(int32_t)), CLOSE_BY, thing};
    Wave waves[BARRIER_COST + 1] = {0};
    for (int i = 0; i < cell_count; i++) {
        field.distances[i] = FAR;
        Cell cell = level->cells[i];
        if (thing == NO_THING ? is_pole(level, cell.thing) || is_pole(level, cell.second)
                              : cell_holds(cell, thing))
            reach(&field, waves, i, 0);
    }
    spread(guide, &field, waves);
    for (int i = 0; i <= BARRIER_COST; i++) free(waves[i].cells);
    for (const BallStart *ball = level->balls; ball < level->balls + level->ball_count; ball++) {
        int32_t distance = field.distances[ball->y * level->width + ball->x];
        if (ball->active && distance != FAR) field.scale = greater(field.scale, distance);
    }
    return field;
}

Guide *guide_new(const Level *level, bool presents) {
    Guide *guide = mem_alloc(1, sizeof(Guide));
    guide->level = level;
    guide->heights = mem_alloc((size_t)level->width, (size_t)level->height);
    measure_heights(guide);
    guide->pole = field_new(guide, NO_THING);
    for (int i = 0; presents && i < level->thing_count; i++) {
        if (level->things[i].kind != THING_PRESENT) continue;
        guide->presents_wanted++;
        if (guide->present_field_count < PRESENT_FIELDS)
            guide->presents[guide->present_field_count++] = field_new(guide, i);
    }
    return guide;
}

void guide_free(Guide *guide) {
    for (int i = 0; i < guide->present_field_count; i++) free(guide->presents[i].distances);
    free(guide->pole.distances);
    free(guide->heights);
    free(guide);
}

static double field_remaining(const Guide *guide, const DistanceField *field, Vec at) {
    int32_t distance = field->distances[cell_index(guide->level, at)];
    if (distance != FAR) return lesser(distance / field->scale, MOST_REMAINING);
    /* With no way through the air, nearness as the crow flies is all that there is to go by. */
    const Level *level = guide->level;
    double nearest = level->width + level->height;
    for (int i = 0; i < level->thing_count; i++)
        if (field->thing == NO_THING ? is_pole(level, i) : i == field->thing)
            nearest = lesser(nearest, vec_distance(at, level->things[i].from));
    return MOST_REMAINING * (0.9 + 0.1 * nearest / (level->width + level->height));
}

double guide_remaining(const Guide *guide, const World *world, Vec at) {
    int wanted = guide->presents_wanted - world->presents;
    if (wanted <= 0) return field_remaining(guide, &guide->pole, at);
    double nearest = MOST_REMAINING;
    for (int i = 0; i < guide->present_field_count; i++)
        if (!world->things[guide->presents[i].thing].present.collected)
            nearest = lesser(nearest, field_remaining(guide, &guide->presents[i], at));
    return MOST_REMAINING * wanted + nearest;
}

bool guide_foothold(const Guide *guide, int x, int y, Vec near) {
    const Level *level = guide->level;
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) return false;
    int cell = y * level->width + x;
    if (guide->heights[cell] != 0 || level->cells[cell].shape != SHAPE_AIR) return false;
    int64_t here = guide->pole.distances[cell];
    return llabs(here - guide->pole.distances[cell_index(level, near)]) <= CLOSE_BY;
}
