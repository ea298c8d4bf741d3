/* Steering, and each ball's velocity from its drive, its drag and gravity. */
#include "sim/ball.h"
#include "sim/gravity.h"
#include "sim/stack.h"
#include "sim/thing.h"
#include "sim/tuck.h"

/* Drag alone never reaches 0: a ball that is braking stops dead below this speed. */
static const double STOP_SPEED = 0.05;

static bool against_wall(const Ball *ball, int direction) {
    return ball->touch[direction > 0 ? SIDE_RIGHT : SIDE_LEFT] == TOUCH_TERRAIN;
}

static void steer_from(Sim *sim, int head) {
    const World *world = sim->world;
    int direction = buttons_direction(world->held);
    bool on_its_own = world->balls[head].jumping || (world->held & BUTTON_DOWN);
    Stack bottom = on_its_own ? (Stack){.end = head} : stack_look_up(world, head, STACK_BOTTOM);
    const Ball *base = &world->balls[bottom.end];
    if (ball_immovable(base)) return;

    /* A wall stops the whole snowman, whichever ball meets it. */
    bool blocked = against_wall(&world->balls[head], direction);
    for (int i = 0; i < bottom.depth; i++)
        blocked |= against_wall(&world->balls[bottom.balls[i]], direction);

    double control = bottom.depth ? tuning_size(sim->tuning, base->size)->stack_control : 1;
    BallNotes *notes = &sim->notes[bottom.end];
    notes->steered = true;
    notes->heading = direction;
    notes->drive = blocked ? 0 : direction * control;
}

void move_steer(Sim *sim) {
    for (int i = 0; i < sim->world->ball_count; i++)
        if (sim->world->balls[i].active && sim->notes[i].awake) steer_from(sim, i);
}

static double driven(const SizeTuning *size, double speed, double drive, double grip) {
    return speed + (drive * size->acceleration - speed * size->drag) * grip * DT;
}

/* Rough wood holds a sleeping ball where it is left, to be weighed or thrown. */
static bool on_machine(const Sim *sim, const Body *body) {
    return body->ground.thing != NO_THING && thing_rules(sim->level, body->ground.thing)->machine;
}

static void roll(const Sim *sim, Ball *ball, const BallNotes *notes) {
    const Tuning *tuning = sim->tuning;
    Body *body = &ball->body;
    const SizeTuning *size = tuning_size(tuning, ball->size);
    double grip = body->ground.surface == SURFACE_ICE ? tuning->ice_grip : 1;
    Vec along = vec_right(body->ground.normal);
    double speed = gravity_ground_speed(body);

    if (notes->drive != 0) {
        speed = driven(size, speed, notes->drive, grip);
    } else if (notes->steered) {
        speed = fabs(speed) < STOP_SPEED ? 0 : speed * (1 - size->stop_drag * grip * DT);
        /* Let go on ice, it withstands a slope as it would a wind. */
        if (sim->world->rules >= 2 && body->ground.surface == SURFACE_ICE && notes->heading == 0)
            speed -= toward_zero(tuning->gravity * vec_dot(body->up, along),
                                 tuning->wind_footing * grip) *
                     DT;
    } else {
        double slope = on_machine(sim, body) ? 0 : vec_dot(body->up, along);
        speed -= (tuning->gravity * slope + speed * tuning->inert_drag * grip) * DT;
        speed = toward_zero(speed, tuning->rolling_resistance * grip * DT);
    }
    speed += toward_zero(vec_dot(notes->push, along), tuning->wind_footing * grip) * DT;
    gravity_set_ground_speed(body, speed);
}

/* A steered ball with its magnet off treats the ball beneath as moving ground. */
static void roll_on_ball(const Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    BallNotes own = sim->notes[index];
    own.steered = true;
    ball->body.ground.velocity = sim->world->balls[ball->touch[SIDE_GROUND]].body.velocity;
    if (ball->tucked)
        tuck_roll(sim, index);
    else
        roll(sim, ball, &own);
}

static void fly(const Sim *sim, Ball *ball, const BallNotes *notes) {
    const Tuning *tuning = sim->tuning;
    Body *body = &ball->body;
    Vec right = vec_right(body->up);
    double speed = vec_dot(body->velocity, right) - vec_dot(ball->carried, right);
    double wanted = speed;
    if (notes->drive != 0)
        wanted = driven(tuning_size(tuning, ball->size), speed, notes->drive, tuning->air_control);
    else if (notes->steered)
        wanted = speed * (1 - tuning->air_stop_drag * DT);
    body->velocity = vec_step(vec_step(body->velocity, right, wanted - speed), notes->push, DT);
    gravity_pull(tuning, body, jump_gravity(sim, ball));
}

static void accelerate(Sim *sim, int index) {
    Ball *ball = &sim->world->balls[index];
    const BallNotes *notes = &sim->notes[index];
    if (vec_dot(notes->push, ball->body.up) > sim->tuning->gravity) ball_leave_ground(ball);
    bool solid = ball->body.ground.solid;
    if (!solid && ball->active && ball->touch[SIDE_GROUND] >= 0)
        roll_on_ball(sim, index);
    else if (ball->tucked)
        (solid ? tuck_roll : tuck_fly)(sim, index);
    else
        (solid ? roll : fly)(sim, ball, notes);
}

void move_accelerate(Sim *sim) {
    for (int i = 0; i < sim->world->ball_count; i++) {
        Ball *ball = &sim->world->balls[i];
        BallNotes *notes = &sim->notes[i];
        if (notes->awake && !notes->afloat && !ball->pinned && ball->carrier == NO_BALL)
            accelerate(sim, i);
    }
}
