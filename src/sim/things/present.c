/* A present is collected by an active ball. In water or thorns no ball stays active, so there any
 * will do. */
#include "sim/things/things.h"

static const Vec PRESENT_INSET = {0.1, 0.1};

static void present_touch(Sim *sim, int thing, int ball) {
    World *world = sim->world;
    Cell cell = level_cell_at(sim->level, sim->level->things[thing].from);
    bool may_take = world->balls[ball].active || cell_rules(sim->level, cell)->traps;
    if (world->things[thing].present.collected || !may_take ||
        !thing_meets(sim, thing, ball, PRESENT_INSET, NULL))
        return;
    world->things[thing].present.collected = true;
    world->presents++;
    emit_thing(sim, EVENT_PRESENT, thing);
}

static bool present_is_on(const ThingState *state) { return state->present.collected; }

static void present_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, 0, 0, 0, state->present.collected);
}

const ThingRules PRESENT_RULES = {
    .change = CHANGE_COLLECTED,
    .is_on = present_is_on,
    .hash = present_hash,
    .touch = present_touch,
};
