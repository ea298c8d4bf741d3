/* A rope bridge is a chain of planks, one to a cell, that stretches under a load. */
#include "sim/machines/machines.h"

static const double PLANK_RADIUS = 0.1;
/* A little more than the heaviest snowman makes it sag, as a share of its length. */
static const double DEEPEST_SAG = 0.15;

static Vec bridge_anchor(const Thing *bridge, int side) {
    return vec_step(plank_middle(bridge, PLANK_RADIUS), vec(side, 0), thing_width(bridge) / 2);
}

/* The planks' round ends overlap at the joints, so that a ball finds no notch. */
static void bridge_build(const Thing *bridge, Machine *machine, MachinePart *planks) {
    machine->radius = PLANK_RADIUS;
    machine->half = vec(0.5, 0);
    machine->part_count = (int16_t)thing_width(bridge);
    for (int i = 0; i < machine->part_count; i++)
        planks[i] = (MachinePart){.position = vec_add(bridge_anchor(bridge, -1), vec(i + 0.5, 0)),
                                  .axis = {1, 0}};
}

static Box bridge_sweep(const Thing *bridge, const Tuning *tuning) {
    (void)tuning;
    Box box = bridge->bounds;
    box.low.y = box.high.y - DEEPEST_SAG * thing_width(bridge);
    return box;
}

static const MachineRules BRIDGE = {
    .build = bridge_build,
    .anchor = bridge_anchor,
};

const ThingRules BRIDGE_RULES = {MACHINE_HOOKS, .machine = &BRIDGE, .sweep = bridge_sweep};
