#include "sim/ball.h"

#include "sim/gravity.h"
#include "sim/stack.h"

#include <assert.h>

/* Deeper than a stack sinks into itself on landing. */
static const double CROWDING_DEPTH = 0.25;

Ball *ball_add(Sim *sim, int x, int y, int size, bool active) {
    World *world = sim->world;
    assert(world->ball_count < LEVEL_MAX_BALLS);
    int index = world->ball_count++;
    Ball *ball = &world->balls[index];
    *ball = (Ball){
        .body = {.position = box_centre(level_cell_box(x, y)),
                 .up = WORLD_UP,
                 .radius = tuning_size(sim->tuning, size)->radius},
        .id = world->next_id++,
        .touch = {TOUCH_NOTHING, TOUCH_NOTHING, TOUCH_NOTHING, TOUCH_NOTHING},
        .carrier = NO_BALL,
        .size = (uint8_t)size,
        .active = active,
    };
    gravity_leave_ground(&ball->body);
    sim->notes[index] = (BallNotes){.before = *ball, .awake = true, .rider = NO_BALL};
    world->balls_used += active;
    return ball;
}

double ball_height_over(const Ball *ball, const Ball *other) {
    double reach = ball->body.radius + other->body.radius;
    double aside = ball->body.position.x - other->body.position.x;
    if (fabs(aside) >= reach) return -(double)INFINITY;
    return other->body.position.y + sqrt(reach * reach - aside * aside) + HOVER_GAP;
}

void ball_gather(const Sim *sim, const Ball *ball, double reach, Nearby *nearby) {
    collide_gather(sim, &ball->body, reach, ball->drop_ticks == 0, nearby);
}

void ball_leave_ground(Ball *ball) {
    gravity_leave_ground(&ball->body);
    ball->touch[SIDE_GROUND] = TOUCH_NOTHING;
}

void ball_make_inert(Sim *sim, Ball *ball) {
    if (!ball->active) return;
    ball->active = ball->jumping = false;
    ball->buffer_ticks = ball->grace_ticks = 0;
    rest_stir(ball);
    emit_ball(sim, EVENT_FREEZE, ball, 0);
}

bool ball_resize(Sim *sim, int index, int size) {
    World *world = sim->world;
    Ball *ball = &world->balls[index];
    Body *body = &ball->body;
    double radius = tuning_size(sim->tuning, size)->radius;
    double gain = radius - body->radius;

    Vec centre = body->position;
    if (ball_grounded(ball)) centre = vec_step(centre, body->ground.normal, gain);
    if (gain > 0 && !collide_fit(sim, body->position, radius, &centre)) return false;

    Stack top = stack_look_up(world, index, STACK_TOP);
    Vec lift = vec_step(vec_sub(centre, body->position), body->up, gain);
    Vec spots[STACK_MAX_DEPTH];
    for (int i = 0; i < top.depth; i++) {
        const Body *rider = &world->balls[top.balls[i]].body;
        spots[i] = vec_add(rider->position, lift);
        if (collide_fit(sim, rider->position, rider->radius, &spots[i])) {
            /* Room that is found only by pushing it back down is no room. */
            double sunk = vec_dot(vec_sub(vec_add(rider->position, lift), spots[i]), body->up);
            if (sunk <= BALL_TOUCH_GAP) continue;
        }
        if (gain > 0) return false;
        spots[i] = rider->position;
    }

    for (int i = 0; i < top.depth; i++) world->balls[top.balls[i]].body.position = spots[i];
    body->position = centre;
    body->radius = radius;
    ball->size = (uint8_t)size;
    ball->progress = 0;
    rest_stir(ball);
    return true;
}

void ball_end(Sim *sim, Ball *ball, EventKind how) {
    if (ball->gone) return;
    ball->gone = true;
    ball->active = false;
    emit_ball(sim, how, ball, 0);
}

void ball_squeeze_neighbours(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    const Neighbours *near = &sim->neighbours[index];
    for (int k = 0; k < near->count && !ball->gone; k++) {
        Ball *other = &sim->world->balls[near->balls[k]];
        if (!other->gone && bodies_apart(&ball->body, &other->body).gap < -CROWDING_DEPTH)
            ball_end(sim, other->size < ball->size ? other : ball, EVENT_BURST);
    }
}

void balls_remove_gone(Sim *sim) {
    World *world = sim->world;
    int16_t moved_to[LEVEL_MAX_BALLS];
    int16_t kept = 0;
    for (int i = 0; i < world->ball_count; i++)
        moved_to[i] = (int16_t)(world->balls[i].gone ? NO_BALL : kept++);
    if (kept == world->ball_count) return;

    static_assert((int)NO_BALL == (int)TOUCH_NOTHING, "one table renumbers links and detectors");
    for (int i = 0; i < world->ball_count; i++) {
        Ball ball = world->balls[i];
        if (ball.gone) continue;
        if (ball.carrier != NO_BALL) ball.carrier = moved_to[ball.carrier];
        for (int side = 0; side < SIDE_COUNT; side++)
            if (ball.touch[side] >= 0) ball.touch[side] = moved_to[ball.touch[side]];
        world->balls[moved_to[i]] = ball;
        BallNotes notes = sim->notes[i];
        if (notes.awake && notes.rider != NO_BALL) notes.rider = moved_to[notes.rider];
        sim->notes[moved_to[i]] = notes;
    }
    world->ball_count = kept;
    rest_disturb(sim);
}
