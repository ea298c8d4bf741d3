/* Rest. A ball that has stayed in one spot, with all the balls near it, is skipped until something
 * disturbs it. The count is in the World, so skipping is as exact as the rest of the rules. */
#include "sim/tick.h"

#include "sim/machines/machines.h"

enum { REST_TICKS = 24 };
static const double REST_RADIUS = 0.005;

/* Balls jammed in a heap can tremble for ever. Moving this long without getting anywhere is rest.
 */
enum { TREMBLE_TICKS = 5 * TICKS_PER_SECOND };
static const double TREMBLE_RADIUS = 0.3;

void rest_stir(Ball *ball) {
    ball->still_ticks = 0;
    ball->tremble_ticks = 0;
}

static void wake(Sim *sim, int index) {
    sim->notes[index] =
        (BallNotes){.before = sim->world->balls[index], .awake = true, .rider = NO_BALL};
    sim->order[sim->order_count++] = (int16_t)index;
}

bool rest_is_due(const Ball *ball) {
    return ball->still_ticks >= REST_TICKS || ball->tremble_ticks >= TREMBLE_TICKS;
}

/* Those of the balls in the order from `next` on, and theirs. */
static void wake_neighbours(Sim *sim, int next) {
    for (; next < sim->order_count; next++) {
        const Neighbours *near = &sim->neighbours[sim->order[next]];
        for (int k = 0; k < near->count; k++)
            if (!sim->notes[near->balls[k]].awake) wake(sim, near->balls[k]);
    }
}

void rest_wake_ball(Sim *sim, int ball) {
    wake(sim, ball);
    wake_neighbours(sim, sim->order_count - 1);
}

void rest_wake(Sim *sim) {
    World *world = sim->world;
    sim->order_count = 0;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (ball->active && world->held) rest_stir(ball);
        sim->notes[i].awake = false;
        if (!rest_is_due(ball)) wake(sim, i);
    }
    wake_neighbours(sim, 0);
    for (int i = 0; i < world->ball_count; i++)
        if (!sim->notes[i].awake) world->balls[i].body.velocity = vec(0, 0);
}

static void count_rest(Ball *ball) {
    Vec position = ball->body.position;
    if (vec_distance(position, ball->rest_spot) > REST_RADIUS) {
        ball->rest_spot = position;
        ball->still_ticks = 0;
    } else if (ball->still_ticks < REST_TICKS) {
        ball->still_ticks++;
    }
    if (vec_distance(position, ball->tremble_spot) > TREMBLE_RADIUS) {
        ball->tremble_spot = position;
        ball->tremble_ticks = 0;
    } else if (ball->still_ticks < REST_TICKS && ball->tremble_ticks < TREMBLE_TICKS) {
        ball->tremble_ticks++;
    }
}

void rest_settle(Sim *sim) {
    for (int i = 0; i < sim->world->ball_count; i++) {
        Ball *ball = &sim->world->balls[i];
        if (sim->notes[i].awake) count_rest(ball);
    }
}

void rest_disturb(Sim *sim) {
    World *world = sim->world;
    for (int i = 0; i < world->ball_count; i++) rest_stir(&world->balls[i]);
    for (int i = 0; i < world->thing_count; i++) world->things[i].awake = true;
    for (int i = 0; i < world->machine_count; i++) machine_stir(world, &world->machines[i]);
}
