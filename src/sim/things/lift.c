/* A lift goes to and fro by the clock, and nothing in its way stops it: what it squeezes bursts.
 * One that has plates goes only while they are pressed. */
#include "sim/ball.h"
#include "sim/things/things.h"

/* Deeper than the fastest lift can run into a ball that is free to give way. */
static const double SQUEEZE_DEPTH = 0.15;

static double own_clock(const LiftState *state, double tick) {
    double passed = tick - state->since;
    return state->clock + (state->stopped ? lesser(passed, 0) : greater(passed, 0));
}

static Vec lift_offset(const Thing *lift, const ThingState *state, const Tuning *tuning,
                       double tick) {
    tick = greater(own_clock(&state->lift, tick), 0);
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
    if (thing_boarded(sim, thing, index)) emit_meeting(sim, EVENT_BOARD, ball, thing);
}

static void lift_start(Sim *sim, int thing) {
    sim->world->things[thing].lift.stopped = sim->level->things[thing].plates.working > 0;
}

static void lift_signal(Sim *sim, int thing, Wire wire, bool pressed) {
    (void)wire;
    const Thing *lift = &sim->level->things[thing];
    LiftState *state = &sim->world->things[thing].lift;
    state->pressed = (uint16_t)(state->pressed + (pressed ? 1 : -1));
    if (state->stopped != enough_plates(lift, state->pressed, lift->plates.working)) return;
    state->clock = (uint32_t)own_clock(state, sim->world->tick);
    state->since = sim->world->tick;
    state->stopped = !state->stopped;
    rest_disturb(sim);
}

static void lift_hash(Hash *hash, const ThingState *state) {
    LiftState lift = state->lift;
    hash_thing_numbers(hash, lift.pressed, (int)lift.clock, (int)lift.since, lift.stopped);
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
    .hash = lift_hash,
    .start = lift_start,
    .feel = lift_feel,
    .signal = lift_signal,
};
