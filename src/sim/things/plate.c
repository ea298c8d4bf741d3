/* A plate holds its doors open while it carries enough weight. */
#include "sim/stack.h"
#include "sim/thing.h"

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

static void signal_doors(Sim *sim, int circuit, int change) {
    for (int i = 0; i < sim->world->thing_count; i++) {
        const Thing *door = &sim->level->things[i];
        if (door->kind != THING_DOOR || door->circuit != circuit) continue;
        sim->world->things[i].load = (uint16_t)(sim->world->things[i].load + change);
        sim->world->things[i].awake = true;
    }
}

static bool plate_step(Sim *sim, int thing) {
    const Thing *plate = &sim->level->things[thing];
    ThingState *state = &sim->world->things[thing];
    state->load = (uint16_t)load_on(sim->world, plate);
    bool pressed = state->load >= plate->weight;
    if (pressed != state->on) {
        state->on = pressed;
        signal_doors(sim, plate->circuit, pressed ? 1 : -1);
        emit_thing(sim, pressed ? EVENT_PLATE_DOWN : EVENT_PLATE_UP, thing);
    }
    return false;
}

const ThingRules PLATE_RULES = {.step = plate_step};
