/* A crate is a loose box. */
#include "sim/machines/machines.h"

/* Round enough to slide over a seam. */
static const double CORNER_RADIUS = 0.08;
/* It is this much smaller than its cells, so that it fits a gap of its own size. */
static const double CLEARANCE = 0.03;

static void crate_build(const Thing *crate, Machine *machine, MachinePart *box) {
    Slab core = slab_of_box(box_grow(crate->bounds, -CORNER_RADIUS - CLEARANCE / 2));
    machine->radius = CORNER_RADIUS;
    machine->half = core.half;
    *box = (MachinePart){.position = vec_sub(core.centre, vec(0, CLEARANCE / 2)), .axis = {1, 0}};
}

static Box crate_sweep(const Thing *crate, const Tuning *tuning) {
    (void)tuning;
    return crate->bounds;
}

static const MachineRules CRATE = {
    .build = crate_build,
};

const ThingRules CRATE_RULES = {MACHINE_HOOKS, .machine = &CRATE, .sweep = crate_sweep,
                                .movable = true};
