/* The checkpoint that was touched last gives every new ball. */
#include "sim/stack.h"
#include "sim/things/things.h"

static const Vec CHECKPOINT_INSET = {0.2, 0};

static void checkpoint_touch(Sim *sim, int thing, int ball) {
    World *world = sim->world;
    if (world->checkpoint == thing || stack_active_head(world, ball) == NO_BALL ||
        !thing_meets(sim, thing, ball, CHECKPOINT_INSET, NULL))
        return;
    world->checkpoint = thing;
    emit_thing(sim, EVENT_CHECKPOINT, thing);
}

const ThingRules CHECKPOINT_RULES = {.word_for_met = "touched", .touch = checkpoint_touch};
