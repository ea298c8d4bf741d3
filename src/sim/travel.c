/* Moves each ball by its step, stopping it at whatever it would otherwise pass through. Only its
 * position is stopped: the physics takes its speed in the next tick, when they touch. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/tuck.h"

static const double BUMP_SPEED = 3;

/* A tucked ball that loses less than this share of its speed is only following a curve. */
static const double GLANCING = 0.25;

static void bump(Sim *sim, const Ball *ball, Vec normal, Vec against) {
    double speed = vec_dot(vec_sub(against, ball->body.velocity), normal);
    double least =
        ball->tucked ? greater(BUMP_SPEED, GLANCING * vec_length(ball->body.velocity)) : BUMP_SPEED;
    if (speed > least && !gravity_walkable(&ball->body, normal))
        emit_ball(sim, EVENT_BUMP, ball, speed);
}

/* Shortens the step so as not to end inside another ball, wherever that one is going. */
static Vec give_way(Sim *sim, int index) {
    const Ball *ball = &sim->world->balls[index];
    const Neighbours *near = &sim->neighbours[index];
    Vec step = sim->notes[index].step;
    for (int k = 0; k < near->count; k++) {
        const BallNotes *other = &sim->notes[near->balls[k]];
        Apart apart = bodies_apart(&ball->body, &other->before.body);
        double excess = vec_dot(vec_sub(other->step, step), apart.normal) - greater(apart.gap, 0);
        double own = lesser(excess, -vec_dot(step, apart.normal));
        if (own <= 0) continue;
        step = vec_step(step, apart.normal, own);
        if (apart.gap > BALL_TOUCH_GAP / 2)
            bump(sim, ball, apart.normal, other->before.body.velocity);
    }
    return step;
}

static void travel(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    Vec start = body->position;
    Vec step = give_way(sim, index);

    Nearby nearby;
    double nudge = ball->jumping ? sim->tuning->corner_nudge : 0;
    ball_gather(sim, ball, gravity_reach(body, step) + nudge, &nearby);
    if (ball->jumping) jump_clear_corner(sim, ball, &nearby);
    Vec met = collide_slide(&nearby, body, step);
    if (!sim->notes[index].passenger) bump(sim, ball, met, vec(0, 0)); /* a machine has its knock */
    if (body->ground.solid && !tuck_takes_off(sim->tuning, ball))
        gravity_follow_ground(&nearby, body, vec_length(step));
    sim->notes[index].step = vec_sub(body->position, start);
    if (ball->tucked && body->ground.solid)
        tuck_pay_for_height(sim->tuning, ball,
                            vec_dot(vec_sub(sim->notes[index].step, step), body->up));

    if (body->position.y < -TERRAIN_DEPTH || body->position.y > sim->level->height + TERRAIN_SKY)
        ball_end(sim, ball, EVENT_LOST);
}

void travel_all(Sim *sim) {
    for (int i = 0; i < sim->order_count; i++)
        if (!sim->world->balls[sim->order[i]].pinned) travel(sim, sim->order[i]);
}
