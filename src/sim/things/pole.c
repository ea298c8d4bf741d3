/* The pole ends the level when a tall enough snowman touches it. */
#include "sim/ball.h"
#include "sim/stack.h"
#include "sim/thing.h"

static const Vec POLE_INSET = {0.35, 0};

/* How many balls, from the head down, are each smaller than the one beneath. */
static int snowman_height(const World *world, int head) {
    Stack bottom = stack_look_up(world, head, STACK_BOTTOM);
    int height = 1;
    for (int above = head; height <= bottom.depth; height++) {
        int below = bottom.balls[height - 1];
        if (world->balls[below].size <= world->balls[above].size) break;
        above = below;
    }
    return height;
}

static void pole_touch(Sim *sim, int thing, int ball) {
    World *world = sim->world;
    int head = ball_active_head(world, ball);
    if (world->finished || head == NO_BALL || snowman_height(world, head) < sim->level->snowman ||
        !thing_meets(sim, thing, ball, POLE_INSET, NULL))
        return;
    world->finished = true;
    emit_meeting(sim, EVENT_FINISH, &world->balls[head], thing);
}

const ThingRules POLE_RULES = {.touch = pole_touch};
