/* A seesaw is a plank on a pivot: a balance, and a catapult. */
#include "sim/machines/machines.h"

/* Thin enough for the smallest ball to roll up its lowered end. */
static const double PLANK_RADIUS = 0.06;
/* Between its ends and whatever is in the next cells. */
static const double CLEARANCE = 0.04;

/* In the plank's top, where the balls bear: any lower, and a balanced load would be top-heavy. */
static Vec seesaw_anchor(const Thing *seesaw, int side) {
    (void)side;
    return plank_middle(seesaw, 0);
}

static void seesaw_build(const Thing *seesaw, Machine *machine, MachinePart *plank) {
    machine->radius = PLANK_RADIUS;
    machine->half = vec(thing_width(seesaw) / 2 - PLANK_RADIUS - CLEARANCE, 0);
    *plank = (MachinePart){.position = plank_middle(seesaw, PLANK_RADIUS), .axis = {1, 0}};
}

static Box seesaw_sweep(const Thing *seesaw, const Tuning *tuning) {
    Vec pivot = seesaw_anchor(seesaw, 0);
    Vec reach = vec_scale(vec(1, tuning->seesaw_tilt), thing_width(seesaw) / 2);
    return (Box){vec_sub(pivot, reach), vec_add(pivot, reach)};
}

static const MachineRules SEESAW = {
    .build = seesaw_build,
    .anchor = seesaw_anchor,
    .turns_in_place = true,
};

const ThingRules SEESAW_RULES = {MACHINE_HOOKS, .machine = &SEESAW, .sweep = seesaw_sweep,
                                 .throws = true};
