#include "solve/machines.h"

#include "solve/table.h"

/* How far from the end of a plank a ball lands that gives it all of its weight. */
static const double FROM_END = 1.5;
/* A ball that rises slower than this is only being lifted. */
static const double THROWN_SPEED = 10;

static bool is_loose(const Level *level, const Machine *machine) {
    return machine->part_count > 0 && thing_rules(level, machine->thing)->movable;
}

uint64_t loose_key(const Level *level, const Machine *machine) {
    if (!is_loose(level, machine)) return 0;
    /* Its lower left cell, since the middle of an even one lies on the line between two. */
    Vec corner = vec_add(machine->bounds.low, vec(0.5, 0.5));
    return key_with(key_with(key_with(0, machine->thing), floor_int(corner.x)),
                    floor_int(corner.y));
}

uint64_t loose_keys_near(const Level *level, const World *world, Vec at, double reach) {
    uint64_t key = 0;
    for (int i = 0; i < world->machine_count; i++)
        if (box_overlaps(world->machines[i].bounds, box_around(at, reach)))
            key += loose_key(level, &world->machines[i]);
    return key;
}

bool loose_ahead(const Level *level, const World *world, const Ball *ball, int direction,
                 double reach) {
    Vec at = ball->body.position;
    for (int i = 0; i < world->machine_count; i++) {
        const Machine *machine = &world->machines[i];
        if (is_loose(level, machine) && (box_centre(machine->bounds).x - at.x) * direction > 0 &&
            box_touches_circle(machine->bounds, at, ball->body.radius + reach))
            return true;
    }
    return false;
}

bool loose_moving(const Level *level, const World *world, double speed) {
    for (int i = 0; i < world->machine_count; i++) {
        const Machine *machine = &world->machines[i];
        if (is_loose(level, machine) &&
            vec_length(world->parts[machine->first_part].velocity) > speed)
            return true;
    }
    return false;
}

static bool lies_ready(const Level *level, const Ball *ball) {
    return !ball->active && ground_rules(level, ball)->throws;
}

uint64_t loaded_key(const Level *level, const World *world) {
    uint64_t key = 0;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!lies_ready(level, ball)) continue;
        int thing = ball->body.ground.thing;
        bool right = ball->body.position.x > box_centre(level->things[thing].bounds).x;
        key += key_with(key_with(ball->size, thing), right);
    }
    return key;
}

bool throwing_spot(const Level *level, const World *world, Vec at, Vec *spot) {
    double least = HUGE_VAL;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (!lies_ready(level, ball)) continue;
        Box plank = level->things[ball->body.ground.thing].bounds;
        bool on_right = ball->body.position.x > box_centre(plank).x;
        Vec end = vec(on_right ? plank.low.x + FROM_END : plank.high.x - FROM_END, plank.high.y);
        if (end.y > at.y || fabs(end.x - at.x) >= least) continue;
        least = fabs(end.x - at.x);
        *spot = end;
    }
    return least != HUGE_VAL;
}

bool throw_begun(const Level *level, const World *world) {
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++)
        if (!ball->active && ball->body.velocity.y > THROWN_SPEED &&
            thrower_near(level, world, ball->body.position, 2 * ball->body.radius))
            return true;
    return false;
}

bool machine_near(const Level *level, Vec at, double reach) {
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const ThingRules *rules = THING_RULES[thing->kind];
        if (rules->sweep && rules->uses_inert_balls &&
            box_touches_circle(rules->sweep(thing, &level->tuning), at, reach))
            return true;
    }
    return false;
}

bool thrower_near(const Level *level, const World *world, Vec at, double reach) {
    for (int i = 0; i < world->machine_count; i++) {
        const Machine *machine = &world->machines[i];
        if (thing_rules(level, machine->thing)->throws &&
            box_touches_circle(machine->bounds, at, reach))
            return true;
    }
    return false;
}
