/* Water makes a raft of a ball that falls in. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/things/things.h"

/* A ball is in the water once the point this many radii below its centre is. */
static const double WATERLINE = 0.5;
/* A raft's centre floats this far down, so that a bank meets it as a wall. */
static const double RAFT_DEPTH = 0.05;
static const double RISING_SPEED = 6;

static Vec waterline(const Body *body) {
    return vec(body->position.x, body->position.y - body->radius * WATERLINE);
}

static double surface_above(const Level *level, int water, Vec point) {
    int y = floor_int(point.y);
    while (level_cell(level, floor_int(point.x), y).thing == water) y++;
    return y;
}

static double paddle(const Tuning *tuning, const Ball *ball, const BallNotes *notes) {
    const SizeTuning *size = tuning_size(tuning, ball->size);
    double wanted = notes->drive * tuning->raft_speed * size->acceleration / size->drag;
    double speed = ball->body.velocity.x;
    speed += (wanted - speed) * tuning->water_drag * DT;
    return notes->drive != 0 ? speed : toward_zero(speed, tuning->rolling_resistance * DT);
}

static void water_push(Sim *sim, int thing, int index) {
    const Tuning *tuning = sim->tuning;
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    if (!ball->floating || ball->pinned) return;

    /* A spring to the surface, damped just enough never to overshoot. */
    double depth =
        surface_above(sim->level, thing, waterline(body)) - RAFT_DEPTH - body->position.y;
    double wanted = lesser(depth * tuning->buoyancy, RISING_SPEED);
    body->velocity.y += (wanted - body->velocity.y) * lesser(1, 4 * tuning->buoyancy * DT);
    body->velocity.x = paddle(tuning, ball, &sim->notes[index]);
    body->up = WORLD_UP;
    body->orbiting = false;
    gravity_leave_ground(body);
    sim->notes[index].afloat = true;
}

static void water_touch(Sim *sim, int thing, int index) {
    Ball *ball = &sim->world->balls[index];
    if (level_cell_at(sim->level, waterline(&ball->body)).thing != thing) return;
    ball->floating = true;
    if (sim->notes[index].before.floating) return;
    emit_ball(sim, EVENT_SPLASH, ball, vec_length(ball->body.velocity));
    ball_make_inert(sim, ball);
}

const ThingRules WATER_RULES = {
    .supports = SUPPORT_ON_TOP,
    .traps = true,
    .uses_inert_balls = true,
    .push = water_push,
    .touch = water_touch,
};
