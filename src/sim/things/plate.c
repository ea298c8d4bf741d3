/* A plate works its doors and lifts while it carries the weight that it wants, and perhaps after.
 */
#include "sim/machines/machines.h"
#include "sim/stack.h"
#include "sim/things/things.h"

/* A ball counts while the point that it stands on is this near to the plate. */
static const double PLATE_REACH = 0.15;

/* A timed plate ticks this often as it runs down. */
enum { HOLD_BEAT = TICKS_PER_SECOND / 2 };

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

static void signal_wires(Sim *sim, const Thing *plate, bool pressed) {
    const Wire *wires = &sim->level->wires[plate->first_wire];
    for (int i = 0; i < sim->world->thing_count; i++) {
        for (int k = 0; k < plate->wire_count; k++)
            if (thing_is_on_wire(&sim->level->things[i], wires[k]))
                thing_rules(sim->level, i)->signal(sim, i, wires[k], pressed);
    }
}

static bool plate_step(Sim *sim, int thing) {
    const Thing *plate = &sim->level->things[thing];
    PlateState *state = &sim->world->things[thing].plate;
    state->load = (uint16_t)(load_on(sim->world, plate) + crates_load_on_cells(sim, thing, 0));
    bool loaded = plate->exact ? state->load == plate->weight : state->load >= plate->weight;
    if (loaded || !state->pressed)
        state->held_ticks = 0;
    else
        state->held_ticks =
            (uint16_t)(state->held_ticks ? state->held_ticks - 1 : plate->hold_ticks);
    if (state->held_ticks > 0 && state->held_ticks % HOLD_BEAT == 0)
        emit_thing(sim, EVENT_PLATE_TICK, thing);

    bool pressed = loaded || state->held_ticks > 0 || (state->pressed && plate->latch);
    if (pressed != state->pressed) {
        state->pressed = pressed;
        signal_wires(sim, plate, pressed);
        emit_thing(sim, pressed ? EVENT_PLATE_DOWN : EVENT_PLATE_UP, thing);
    }
    return state->held_ticks > 0;
}

static bool plate_is_changing(const ThingState *state) { return state->plate.held_ticks > 0; }

static double plate_run_down(const Thing *plate, const ThingState *state) {
    return plate_is_changing(state) ? 1 - (double)state->plate.held_ticks / plate->hold_ticks : 0;
}

static bool plate_is_on(const ThingState *state) { return state->plate.pressed; }

static void plate_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, state->plate.load, state->plate.held_ticks, 0, state->plate.pressed);
}

const ThingRules PLATE_RULES = {
    .word_for_on = "pressed",
    .uses_inert_balls = true,
    .change = CHANGE_PRESSED,
    .is_on = plate_is_on,
    .is_changing = plate_is_changing,
    .run_down = plate_run_down,
    .hash = plate_hash,
    .step = plate_step,
};
