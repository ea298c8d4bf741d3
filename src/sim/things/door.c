/* A door is open while any of its plates is pressed, and waits rather than close on a body. */
#include "sim/thing.h"

/* A body that only rests against the doorway is not in it. */
static const Vec DOORWAY_INSET = {0.005, 0.005};

static bool in_doorway(const Sim *sim, int thing, const Body *body) {
    return thing_covers(sim, thing, body->position, body->radius, DOORWAY_INSET);
}

static bool obstructed(const Sim *sim, int thing) {
    const World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++)
        if (in_doorway(sim, thing, &world->balls[i].body)) return true;
    for (int i = 0; i < world->walker_count; i++)
        if (in_doorway(sim, thing, &world->walkers[i])) return true;
    return false;
}

static bool door_step(Sim *sim, int thing) {
    ThingState *state = &sim->world->things[thing];
    bool wanted_open = state->load > 0;
    if (wanted_open == state->on) return false;
    if (!wanted_open && obstructed(sim, thing)) return true;
    state->on = wanted_open;
    emit_thing(sim, wanted_open ? EVENT_DOOR_OPEN : EVENT_DOOR_CLOSE, thing);
    rest_disturb(sim);
    return false;
}

const ThingRules DOOR_RULES = {.form = FORM_CELLS, .step = door_step};
