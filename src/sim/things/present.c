/* A present is collected by an active ball. */
#include "sim/thing.h"

static const Vec PRESENT_INSET = {0.1, 0.1};

static void present_touch(Sim *sim, int thing, int ball) {
    World *world = sim->world;
    if (world->things[thing].on || !world->balls[ball].active ||
        !thing_meets(sim, thing, ball, PRESENT_INSET, NULL))
        return;
    world->things[thing].on = true;
    world->presents++;
    emit_thing(sim, EVENT_PRESENT, thing);
}

const ThingRules PRESENT_RULES = {.touch = present_touch};
