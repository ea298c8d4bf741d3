/* Bowling. Balls meet dead, as snow does, but a tucked one that strikes another's side hands its
 * speed on, and the other rolls away tucked. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/stack.h"

/* A slower meeting is only a push. */
static const double BOWLING_SPEED = 4;

/* A blow goes this many balls down a row in one tick. */
enum { MAX_PASSES = 8 };

/* The riders go along, rather than be left behind. */
static void knock(World *world, int index, Vec change) {
    Stack top = stack_look_up(world, index, STACK_TOP);
    for (int i = -1; i < top.depth; i++) {
        Ball *ball = &world->balls[i < 0 ? index : top.balls[i]];
        ball->body.velocity = vec_add(ball->body.velocity, change);
        ball->tucked = true;
    }
}

/* Between balls of two sizes on one ground, the line of their centres would dig one in. */
static Vec line_of_blow(const Body *striker, const Body *struck, Vec normal) {
    if (!striker->ground.solid || !struck->ground.solid) return normal;
    Vec along = vec_right(struck->ground.normal);
    return vec_scale(along, vec_dot(along, normal) > 0 ? 1 : -1);
}

static bool strike(Sim *sim, int index, int other) {
    World *world = sim->world;
    const Ball *striker = &world->balls[index], *struck = &world->balls[other];
    if (ball_immovable(striker) || ball_immovable(struck) || striker->carrier == other ||
        struck->carrier == index)
        return false;
    Apart apart = bodies_apart(&struck->body, &striker->body);
    if (apart.gap > BALL_TOUCH_GAP || fabs(vec_dot(apart.normal, striker->body.up)) >= WALKABLE)
        return false;
    Vec line = line_of_blow(&striker->body, &struck->body, apart.normal);
    double closing = vec_dot(vec_sub(striker->body.velocity, struck->body.velocity), line);
    if (closing < BOWLING_SPEED) return false;

    double own = stack_load(world, index), theirs = stack_load(world, other);
    double change = closing * (1 + sim->tuning->bowl_bounce) / (own + theirs);
    knock(world, index, vec_scale(line, -change * theirs));
    knock(world, other, vec_scale(line, change * own));
    emit_ball(sim, EVENT_BOWL, struck, closing);
    return true;
}

void bowl_apply(Sim *sim) {
    bool struck = true;
    for (int pass = 0; pass < MAX_PASSES && struck; pass++) {
        struck = false;
        for (int i = 0; i < sim->world->ball_count; i++) {
            if (!sim->world->balls[i].tucked || !sim->notes[i].awake) continue;
            const Neighbours *near = &sim->neighbours[i];
            for (int k = 0; k < near->count; k++) struck |= strike(sim, i, near->balls[k]);
        }
    }
}
