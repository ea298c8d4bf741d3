/* A tucked ball trades height for speed and back, and loses only to drag. Nothing here makes energy
 * but the drive, which stops short of a ball's ordinary top speed. */
#include "sim/tuck.h"

#include "sim/gravity.h"
#include "sim/stack.h"

/* A ball that nobody steers stays tucked until it is this slow on the ground. */
static const double COASTING_SPEED = 4;

/* Steady braking, which brings a tucked ball to a full stop on the flat. */
static const double RESISTANCE = 0.5;

/* A surface ends a dive if its normal has this much of up in it. */
static const double FACING_UP = 0.01;

static bool still_coasts(const Ball *ball) {
    return !ball_grounded(ball) || vec_length(ball->body.velocity) > COASTING_SPEED;
}

void tuck_choose(Sim *sim) {
    World *world = sim->world;
    bool held = world->held & BUTTON_TUCK;
    for (int i = 0; i < world->ball_count; i++) {
        Ball *ball = &world->balls[i];
        if (!sim->notes[i].awake || (!held && !ball->tucked)) continue;
        bool wanted =
            stack_active_head(world, i) != NO_BALL ? held : ball->tucked && still_coasts(ball);
        if (wanted && !ball->tucked && ball->active)
            emit_ball(sim, EVENT_TUCK, ball, vec_length(ball->body.velocity));
        ball->tucked = wanted && !ball->pinned && !ball->floating;
    }
}

static double driven(const Tuning *tuning, const Ball *ball, double speed, double drive) {
    const SizeTuning *size = tuning_size(tuning, ball->size);
    double room =
        tuning->tuck_top_speed * size->acceleration / size->drag - (drive > 0 ? speed : -speed);
    return speed + drive * clamp(room, 0, tuning->tuck_drive * DT);
}

void tuck_roll(const Sim *sim, int index) {
    const Tuning *tuning = sim->tuning;
    const BallNotes *notes = &sim->notes[index];
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    bool icy = body->ground.surface == SURFACE_ICE;
    double grip = icy ? tuning->ice_grip : 1;
    double drag =
        (icy ? tuning->tuck_ice_drag : tuning->tuck_drag) / sqrt(stack_load(sim->world, index));
    Vec along = vec_right(body->ground.normal);
    double speed = gravity_ground_speed(body);
    speed +=
        (vec_dot(notes->push, along) - tuning->gravity * vec_dot(body->up, along) - speed * drag) *
        DT;
    speed =
        toward_zero(speed, (notes->steered ? RESISTANCE : tuning->rolling_resistance) * grip * DT);
    gravity_set_ground_speed(body, driven(tuning, ball, speed, notes->drive));
}

void tuck_fly(const Sim *sim, int index) {
    const Tuning *tuning = sim->tuning;
    const BallNotes *notes = &sim->notes[index];
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    Vec right = vec_right(body->up);
    double speed = vec_dot(body->velocity, right);
    body->velocity =
        vec_step(body->velocity, right, driven(tuning, ball, speed, notes->drive) - speed);
    body->velocity = vec_step(body->velocity, notes->push, DT);
    gravity_fall(body, tuning->gravity * jump_gravity(sim, ball), fall_limit(tuning, ball));

    double rise = vec_dot(body->velocity, body->up);
    if (!notes->steered || rise >= 0 || ball->blown || sim->world->held & BUTTON_JUMP) return;
    gravity_fall(body, tuning->gravity * (tuning->dive_gravity - 1), fall_limit(tuning, ball));
    double dived = vec_dot(body->velocity, body->up);
    ball->dive_debt += dived * dived - rise * rise;
}

/* A dive chooses where a ball lands, not how fast: otherwise it would climb out of any bowl. */
void tuck_end_dive(Ball *ball, const Contacts *contacts) {
    Body *body = &ball->body;
    bool met = ball_grounded(ball) || ball->floating;
    for (int i = 0; i < contacts->count; i++)
        met |= vec_dot(contacts->list[i].normal, body->up) > FACING_UP;
    if (!met) return;
    double fall = -vec_dot(body->velocity, body->up);
    if (fall > 0)
        body->velocity = vec_step(body->velocity, body->up,
                                  fall - sqrt(greater(fall * fall - ball->dive_debt, 0)));
    ball->dive_debt = 0;
}

bool tuck_takes_off(const Tuning *tuning, const Ball *ball) {
    return ball->tucked && fabs(gravity_ground_speed(&ball->body)) > tuning->take_off_speed;
}

void tuck_pay_for_height(const Tuning *tuning, Ball *ball, double climbed) {
    if (climbed <= 0) return;
    double speed = gravity_ground_speed(&ball->body);
    double left = sqrt(greater(speed * speed - 2 * tuning->gravity * climbed, 0));
    gravity_set_ground_speed(&ball->body, speed > 0 ? left : -left);
}
