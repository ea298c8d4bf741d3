/* A plate holds its doors open while it carries enough weight. */
#include "sim/machines/machines.h"
#include "sim/stack.h"
#include "sim/things/things.h"

/* A ball counts while the point that it stands on is this near to the plate. */
static const double PLATE_REACH = 0.15;

static int load_on(const World *world, const Thing *plate) {
    Box pad = box_grow((Box){plate->bounds.low, {plate->bounds.high.x, plate->bounds.low.y}},
                       PLATE_REACH);
    int load = 0;
    for (int i = 0; i < world->ball_count; i++) {
        const Ball *ball = &world->balls[i];
        Vec foot = vec_step(ball->body.position, ball->body.ground.normal, -ball->body.radius);
        if (!ball->gone && ball->touch[SIDE_GROUND] == TOUCH_TERRAIN &&
            box_overlaps(pad, (Box){foot, foot}))
            load += stack_load(world, i);
    }
    return load;
}

static void signal_circuit(Sim *sim, int circuit, bool pressed) {
    for (int i = 0; i < sim->world->thing_count; i++) {
        const ThingRules *rules = thing_rules(sim->level, i);
        if (rules->signal && sim->level->things[i].circuit == circuit)
            rules->signal(sim, i, pressed);
    }
}

static bool plate_step(Sim *sim, int thing) {
    const Thing *plate = &sim->level->things[thing];
    PlateState *state = &sim->world->things[thing].plate;
    state->load = (uint16_t)(load_on(sim->world, plate) + crates_load_on_cells(sim, thing, 0));
    bool pressed = state->load >= plate->weight;
    if (pressed != state->pressed) {
        state->pressed = pressed;
        signal_circuit(sim, plate->circuit, pressed);
        emit_thing(sim, pressed ? EVENT_PLATE_DOWN : EVENT_PLATE_UP, thing);
    }
    return false;
}

static bool plate_is_on(const ThingState *state) { return state->plate.pressed; }

static void plate_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, state->plate.load, 0, 0, state->plate.pressed);
}

const ThingRules PLATE_RULES = {
    .word_for_on = "pressed",
    .uses_inert_balls = true,
    .is_on = plate_is_on,
    .hash = plate_hash,
    .step = plate_step,
};
