/* A swing is a seat on two ropes of one length, which keep it level. */
#include "sim/machines/machines.h"

static const double SEAT_RADIUS = 0.12;
/* Between its ends and whatever is in the next cells. */
static const double CLEARANCE = 0.04;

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

static Box swing_sweep(const Thing *swing, const Tuning *tuning) {
    double length = rope_length(swing), drop = length * (1 - tuning->swing_rise);
    double aside = sqrt(length * length - drop * drop) + thing_width(swing) / 2;
    Box arc = {vec_sub(hook(swing), vec(aside, length)), vec_add(hook(swing), vec(aside, -drop))};
    return box_union(arc, swing->bounds);
}

static const MachineRules SWING = {
    .build = swing_build,
    .anchor = swing_anchor,
};

const ThingRules SWING_RULES = {MACHINE_HOOKS, .machine = &SWING, .sweep = swing_sweep};
