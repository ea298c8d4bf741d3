/* A ball that carries another goes inert; under too much weight, it bursts. */
#include "sim/ball.h"
#include "sim/stack.h"

void crush_apply(Sim *sim) {
    World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (!sim->notes[i].awake || ball->touch[SIDE_CEILING] < 0) continue;
        if (stack_too_heavy(world, sim->tuning, i, 0))
            ball_end(sim, ball, EVENT_BURST);
        else
            ball_make_inert(sim, ball);
    }
}
