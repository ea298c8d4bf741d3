/* A swing is a seat on two ropes of one length, which keep it level. */
#include "sim/gravity.h"
#include "sim/machines/island.h"
#include "sim/stack.h"

static const double SEAT_RADIUS = 0.12;
/* Between its ends and whatever is in the next cells. */
static const double CLEARANCE = 0.04;

static const double SEAT_MASS = 1;
/* Steady braking, which brings it to a full stop. */
static const double RESISTANCE = 0.25;
/* A rider slows as it nears a rope, to this speed for each tile that it has left. */
static const double ROPE_APPROACH = 30;
/* It creaks as it turns back, if it has risen this share of its ropes. */
static const double CREAKING_RISE = 0.02;

/* A seat of even width has no cell straight above its middle, so half a cell aside counts as that.
 */
static Vec hook(const Thing *swing) {
    double middle = box_centre(swing->bounds).x;
    return fabs(swing->to.x - middle) < 1 ? vec(middle, swing->to.y) : swing->to;
}

static double rope_length(const Thing *swing) {
    return vec_distance(hook(swing), plank_middle(swing, SEAT_RADIUS));
}

static double half_seat(const Thing *swing) {
    return thing_width(swing) / 2 - SEAT_RADIUS - CLEARANCE;
}

static Vec swing_anchor(const Thing *swing, int side) {
    return vec_step(hook(swing), vec(side, 0), half_seat(swing));
}

static void swing_build(const Thing *swing, Machine *machine, MachinePart *seat) {
    machine->radius = SEAT_RADIUS;
    machine->half = vec(half_seat(swing), 0);
    *seat = (MachinePart){.position = plank_middle(swing, SEAT_RADIUS), .axis = {1, 0}};
}

/* How far above its lowest it would rise from here, as a share of its ropes. */
static double rise_in_store(const Sim *sim, const Thing *swing, const MachinePart *seat) {
    double height = vec_dot(seat->velocity, seat->velocity) / (2 * sim->tuning->gravity);
    return 1 + (seat->position.y + height - hook(swing).y) / rope_length(swing);
}

/* The ropes keep a rider aboard, unless it holds Down or Tuck. Leaning works the swing. */
static void swing_meet(Sim *sim, Machine *machine, int index, Touch *touch) {
    Ball *ball = &sim->world->balls[index];
    Body *body = &ball->body;
    const MachinePart *seat = touch->contact.part;
    if (!body->ground.solid || body->ground.thing != machine->thing || ball->tucked) return;
    MachineNotes *notes = machine_notes(sim, machine);
    int weight = stack_load(sim->world, index), heading = sim->notes[index].heading;
    notes->load += weight;
    if (!sim->notes[index].steered || sim->world->held & BUTTON_DOWN) return;

    double aside = body->position.x - seat->position.x;
    double room = greater(machine->half.x - body->radius / 2, 0);
    gravity_set_ground_speed(body, clamp(gravity_ground_speed(body),
                                         -greater(room + aside, 0) * ROPE_APPROACH,
                                         greater(room - aside, 0) * ROPE_APPROACH));
    if (heading * seat->velocity.x <= 0 ||
        rise_in_store(sim, machine_thing(sim, machine), seat) < sim->tuning->swing_rise)
        notes->force.x += heading * sim->tuning->swing_pump * (weight + SEAT_MASS);
}

/* The seat takes the drag for its load too, so that a heavy swing dies down as a light one does. */
static void swing_prepare(Sim *sim, Machine *machine, RigBody *seat) {
    const MachineNotes *notes = machine_notes(sim, machine);
    Slab slab = part_slab(machine, &sim->world->parts[machine->first_part]);
    double mass = SEAT_MASS + notes->load + crates_load_on(sim, slab);
    double speed = vec_length(seat->velocity);
    double slowing = lesser((sim->tuning->swing_drag * speed + RESISTANCE) * DT, speed);
    Vec braking = vec_scale(vec_unit(seat->velocity, vec(0, 0)), -slowing * mass);
    seat->mass = SEAT_MASS;
    seat->moment = (double)INFINITY;
    seat->velocity = vec_step(seat->velocity, vec_step(braking, notes->force, DT), 1 / SEAT_MASS);
    seat->velocity.y -= sim->tuning->gravity * DT;
}

/* For a seat that cannot turn, one rope to its middle is the same as two. */
static void swing_tie(Sim *sim, const Machine *machine, int seat) {
    const Thing *swing = machine_thing(sim, machine);
    rig_rope(sim->machinery->rig, seat, sim->world->parts[machine->first_part].position,
             hook(swing), rope_length(swing));
}

static void swing_settle(Sim *sim, const Machine *machine, MachinePart *next) {
    const MachinePart *seat = &sim->world->parts[machine->first_part];
    if (seat->velocity.x * next->velocity.x < 0 && machine_notes(sim, machine)->load > 0 &&
        rise_in_store(sim, machine_thing(sim, machine), seat) > CREAKING_RISE)
        emit(sim, (Event){.kind = EVENT_CREAK, .at = seat->position, .thing = machine->thing});
}

static Box swing_sweep(const Thing *swing, const Tuning *tuning) {
    double length = rope_length(swing), drop = length * (1 - tuning->swing_rise);
    double aside = sqrt(length * length - drop * drop) + thing_width(swing) / 2;
    Box arc = {vec_sub(hook(swing), vec(aside, length)), vec_add(hook(swing), vec(aside, -drop))};
    return box_union(arc, swing->bounds);
}

static const MachineRules SWING = {
    .build = swing_build,
    .anchor = swing_anchor,
    .meet = swing_meet,
    .prepare = swing_prepare,
    .tie = swing_tie,
    .settle = swing_settle,
};

const ThingRules SWING_RULES = {MACHINE_HOOKS, .word_for_met = "ridden", .machine = &SWING,
                                .sweep = swing_sweep, .pumped = true};
