#include "solve/deeds.h"

#include "replay/playback.h"
#include "sim/stack.h"
#include "sim/thing.h"
#include "solve/move.h"

/* In tiles from where it starts: a crate, and a ball, which may settle a little. */
static const double MOVED = 0.25, ROLLED_AWAY = 1;

static void meet(Deeds *deeds, int thing) {
    if (thing != NO_THING) deeds->done[DEED_MET][thing] = true;
}

static int larger(int a, int b) { return a > b ? a : b; }

void deeds_note_events(Deeds *deeds, const World *world, const Events *events) {
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == EVENT_GROW) deeds->size = larger(deeds->size, event->size);
        if (event->thing == NO_THING) continue;
        if (event->ball) meet(deeds, event->thing);
        deeds->done[DEED_TURNED_ON][event->thing] |= thing_is_on(&world->things[event->thing]);
    }
}

static void note_crates(Deeds *deeds, const Level *level, const World *world) {
    for (int i = 0; i < world->machine_count; i++) {
        const Machine *machine = &world->machines[i];
        if (!thing_rules(level, machine->thing)->movable) continue;
        Vec centre = box_centre(machine->bounds);
        if (fabs(centre.x - box_centre(level->things[machine->thing].bounds).x) > MOVED)
            meet(deeds, machine->thing);
        meet(deeds, level_cell_at(level, vec(centre.x, machine->bounds.low.y + MOVED)).thing);
    }
    for (const Bearing *bearing = world->bearings; bearing < world->bearings + world->bearing_count;
         bearing++)
        if (bearing->other != bearing->thing) meet(deeds, bearing->other);
}

static void note_plates(Deeds *deeds, const Level *level, const World *world) {
    int16_t down[LEVEL_MAX_THINGS] = {0};
    for (int i = 0; i < world->thing_count; i++) {
        const Thing *plate = &level->things[i];
        for (int k = 0; k < plate->wire_count && thing_is_on(&world->things[i]); k++) {
            Wire wire = level->wires[plate->first_wire + k];
            if (!wire.closes && ++down[wire.circuit] > deeds->plates[wire.circuit])
                deeds->plates[wire.circuit] = down[wire.circuit];
        }
    }
}

void deeds_note_world(Deeds *deeds, const Level *level, const World *world) {
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        meet(deeds, ball->body.ground.thing);
        meet(deeds, level_cell_at(level, ball->body.position).thing);
        if (!ball->active) continue;
        deeds->size = larger(deeds->size, ball->size);
        deeds->snowman = larger(deeds->snowman, stack_snowman_height(world, i));
    }
    for (int i = 0; i < world->thing_count; i++)
        deeds->done[DEED_TURNED_ON][i] |= thing_is_on(&world->things[i]);
    note_crates(deeds, level, world);
    note_plates(deeds, level, world);
    meet(deeds, world->checkpoint);
    deeds->presents = larger(deeds->presents, world->presents);
}

void deeds_add(Deeds *deeds, const Deeds *more) {
    for (int deed = 0; deed < DEED_COUNT; deed++)
        for (int i = 0; i < LEVEL_MAX_THINGS; i++) deeds->done[deed][i] |= more->done[deed][i];
    for (int i = 0; i < LEVEL_MAX_THINGS; i++)
        deeds->plates[i] = (int16_t)larger(deeds->plates[i], more->plates[i]);
    deeds->snowman = larger(deeds->snowman, more->snowman);
    deeds->size = larger(deeds->size, more->size);
    deeds->presents = larger(deeds->presents, more->presents);
}

/* The balls that start inert, by id, until they move or a ball that is not one of them touches
 * them. */
typedef struct Bystanders {
    bool alone[LEVEL_MAX_BALLS + 1];
    Vec starts[LEVEL_MAX_BALLS + 1];
} Bystanders;

static bool is_alone(const Bystanders *bystanders, const Ball *ball) {
    return ball->id <= LEVEL_MAX_BALLS && bystanders->alone[ball->id];
}

static void note_touches(Bystanders *bystanders, const World *world) {
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (is_alone(bystanders, ball) &&
            vec_distance(ball_foot(ball), bystanders->starts[ball->id]) > ROLLED_AWAY)
            bystanders->alone[ball->id] = false;
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (ball->touch[side] < 0) continue;
            const Ball *other = &world->balls[ball->touch[side]];
            if (is_alone(bystanders, ball) != is_alone(bystanders, other))
                bystanders->alone[is_alone(bystanders, ball) ? ball->id : other->id] = false;
        }
    }
}

/* A high jump in the open is no news. Crossing a wall that was drawn up to the top is. */
static void note_sky(RouteDeeds *route, const Level *level, const World *world) {
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (route->went_above || ball->body.position.y <= level->height) continue;
        Cell top = level_cell(level, floor_int(ball->body.position.x), level->height - 1);
        if (top.shape != SHAPE_BLOCK && cell_rules(level, top)->form != FORM_CELLS) continue;
        route->went_above = true;
        route->above = ball->body.position;
    }
}

RouteDeeds deeds_of_route(const Level *level, const Replay *route) {
    RouteDeeds result = {0};
    Bystanders bystanders = {0};
    Sim *sim = sim_new(level);
    Playback playback = playback_start(sim, route);
    const World *world = playback.world;
    for (const Ball *ball = world->balls; ball < world->balls + world->ball_count; ball++) {
        if (ball->id > LEVEL_MAX_BALLS) continue;
        bystanders.alone[ball->id] = !ball->active;
        bystanders.starts[ball->id] = ball_foot(ball);
    }
    while (!playback_is_over(&playback)) {
        deeds_note_events(&result.deeds, world, playback_step(&playback));
        deeds_note_world(&result.deeds, level, world);
        note_touches(&bystanders, world);
        note_sky(&result, level, world);
    }
    for (int id = 1; id <= LEVEL_MAX_BALLS; id++)
        if (bystanders.alone[id])
            result.untouched[result.untouched_count++] = bystanders.starts[id];
    result.balls_used = world->balls_used;
    result.balls_left = world->balls_left;
    playback_end(&playback);
    sim_free(sim);
    return result;
}
