/* Water makes a raft of a ball that falls in. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/things/things.h"

/* A ball is in the water once the point this many radii below its centre is. */
static const double WATERLINE = 0.5;
/* A raft's centre floats this far down, so that a bank meets it as a wall. */
static const double RAFT_DEPTH = 0.05;
static const double RISING_SPEED = 6;
/* One tile of water can stop a ball this fast. A faster one is slowed to it as it goes in. */
static const double PLUNGE_SPEED = 30;

static Vec waterline(const Body *body) {
    return vec(body->position.x, body->position.y - body->radius * WATERLINE);
}

static double surface_above(const Level *level, int water, Vec point) {
    int y = floor_int(point.y);
    while (cell_holds(level_cell(level, floor_int(point.x), y), water)) y++;
    return y;
}

static double paddle(const Tuning *tuning, const Ball *ball, const BallNotes *notes) {
    if (ball->carried.x != 0) return ball->body.velocity.x; /* see carry_launch() */
    const SizeTuning *size = tuning_size(tuning, ball->size);
    double wanted = notes->drive * tuning->raft_speed * size->acceleration / size->drag;
    double speed = ball->body.velocity.x;
    speed += (wanted - speed) * tuning->water_drag * DT;
    return notes->drive != 0 ? speed : toward_zero(speed, tuning->rolling_resistance * DT);
}

/* A large raft meets a beach while it still floats. Driven up it, it rolls as on land. */
static bool drives_ashore(const Body *body, const BallNotes *notes) {
    return body->ground.solid && notes->drive * body->ground.normal.x < 0;
}

static void water_push(Sim *sim, int thing, int index) {
    const Tuning *tuning = sim->tuning;
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    if (!ball->floating || ball->pinned) return;
    if (sim->world->rules >= 2 && drives_ashore(body, &sim->notes[index])) return;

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

/* Takes a ball, with its riders, back to that share of its way in this tick, and slows it. */
static void plunge(Sim *sim, int index, double share) {
    for (; index != NO_BALL; index = sim->notes[index].rider) {
        Body *body = &sim->world->balls[index].body;
        Vec from = sim->notes[index].before.body.position;
        Vec spot = vec_lerp(from, body->position, share);
        if (collide_fit(sim, from, body->radius, &spot)) body->position = spot;
        body->velocity = limit_speed(body->velocity, PLUNGE_SPEED);
    }
}

/* A fast ball may be through the water by the end of a tick, so all of its way is looked at. */
static void catch_fast_ball(Sim *sim, int thing, int index) {
    /* A rider goes in only as far as the ball beneath it does. */
    while (sim->world->balls[index].carrier != NO_BALL) index = sim->world->balls[index].carrier;
    const Ball *before = &sim->notes[index].before;
    Vec from = waterline(&before->body), to = waterline(&sim->world->balls[index].body);
    int samples = (int)(vec_distance(from, to) / (PLUNGE_SPEED * DT)) + 1;
    if (samples == 1 || before->floating) return;
    for (int i = 1; i <= samples; i++) {
        double share = (double)i / samples;
        if (!cell_holds(level_cell_at(sim->level, vec_lerp(from, to, share)), thing)) continue;
        plunge(sim, index, share);
        return;
    }
}

static void water_touch(Sim *sim, int thing, int index) {
    Ball *ball = &sim->world->balls[index];
    if (sim->world->rules >= 2) catch_fast_ball(sim, thing, index);
    if (!cell_holds(level_cell_at(sim->level, waterline(&ball->body)), thing)) return;
    ball->floating = true;
    if (sim->notes[index].before.floating) return;
    ball->carried = vec(0, 0);
    emit_ball(sim, EVENT_SPLASH, ball, vec_length(ball->body.velocity));
    ball_make_inert(sim, ball);
}

const ThingRules WATER_RULES = {
    .word_for_met = "entered",
    .supports = SUPPORT_ON_TOP,
    .traps = true,
    .floats_crates = true,
    .uses_inert_balls = true,
    .push = water_push,
    .touch = water_touch,
};
