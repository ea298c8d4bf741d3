/* The pole ends the level when a tall enough snowman touches it. */
#include "sim/stack.h"
#include "sim/things/things.h"

static const Vec POLE_INSET = {0.35, 0};

static void pole_touch(Sim *sim, int thing, int ball) {
    World *world = sim->world;
    int head = stack_active_head(world, ball);
    if (world->finished || head == NO_BALL ||
        stack_snowman_height(world, head) < sim->level->snowman ||
        !thing_meets(sim, thing, ball, POLE_INSET, NULL))
        return;
    world->finished = true;
    emit_meeting(sim, EVENT_FINISH, &world->balls[head], thing);
}

const ThingRules POLE_RULES = {.touch = pole_touch};
