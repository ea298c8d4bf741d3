/* A lift goes to and fro by the clock, and nothing stops it: what it squeezes bursts. */
#include "sim/ball.h"
#include "sim/things/things.h"

/* Deeper than the fastest lift can run into a ball that is free to give way. */
static const double SQUEEZE_DEPTH = 0.15;

Vec lift_offset(const Thing *lift, const Tuning *tuning, double tick) {
    Vec trip = vec_sub(lift->to, lift->from);
    double travel = greater(vec_length(trip) / lift->speed * TICKS_PER_SECOND, 1);
    double leg = travel + tuning->lift_pause * TICKS_PER_SECOND;
    int legs_done = floor_int(tick / leg);
    double share = lesser((tick - legs_done * leg) / travel, 1);
    return vec_scale(trip, legs_done % 2 == 0 ? share : 1 - share);
}

static void lift_feel(Sim *sim, int thing, int index, const Contact *contact) {
    Ball *ball = &sim->world->balls[index];
    if (contact->gap < -SQUEEZE_DEPTH) ball_end(sim, ball, EVENT_BURST);
    if (vec_dot(contact->velocity, contact->normal) > 0) ball_squeeze_neighbours(sim, index);
    if (ball->body.ground.thing == thing && sim->notes[index].before.body.ground.thing != thing)
        emit_meeting(sim, EVENT_BOARD, ball, thing);
}

/* A deck along the top of its row. */
static Capsule lift_capsule(const Thing *lift) {
    Box inside = box_grow(lift->bounds, -LIFT_RADIUS);
    return (Capsule){{inside.low.x, inside.high.y}, inside.high, LIFT_RADIUS};
}

const ThingRules LIFT_RULES = {
    .word_for_met = "ridden",
    .form = FORM_CAPSULE,
    .sound = "lift",
    .capsule = lift_capsule,
    .offset = lift_offset,
    .feel = lift_feel,
};
