/* A sheet of brittle ice cracks under its weight or more, and then nothing saves it. */
#include "sim/stack.h"
#include "sim/thing.h"

static int load_on(const World *world, int sheet) {
    int load = 0;
    for (int i = 0; i < world->ball_count; i++)
        if (!world->balls[i].gone && world->balls[i].body.ground.thing == sheet)
            load += stack_load(world, i);
    return load;
}

static bool brittle_step(Sim *sim, int thing) {
    ThingState *state = &sim->world->things[thing];
    if (state->on) return false;
    state->load = (uint16_t)load_on(sim->world, thing);
    if (state->timer == 0) {
        if (state->load < sim->level->things[thing].weight) return false;
        emit_thing(sim, EVENT_CRACK, thing);
    }
    if (state->timer++ < ticks_in(sim->tuning->crack_time)) return true;
    state->on = true;
    state->load = 0;
    emit_thing(sim, EVENT_SHATTER, thing);
    rest_disturb(sim);
    return false;
}

const ThingRules BRITTLE_RULES = {.form = FORM_CELLS, .step = brittle_step};
