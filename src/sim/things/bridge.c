/* A rope bridge is a chain of planks, one to a cell, that stretches under a load. */
#include "sim/machines/island.h"

#include "sim/stack.h"

static const double PLANK_RADIUS = 0.1;
/* A little more than the heaviest snowman makes it sag, as a share of its length. */
static const double DEEPEST_SAG = 0.15;

/* A plank turns as though its mass were at its ends. Any more lightly, a taut chain would flutter.
 */
static const double PLANK_MASS = 0.5, PLANK_MOMENT = 0.5 / 4;
/* The ropes bear the rest of its weight, so that it is a ball's that shows. */
static const double WEIGHT_SHARE = 0.15;
/* Per second. The planks take the drag for their load too, so that it does not bob for long. */
static const double DRAG = 6;
/* Joints made afresh give a little under a pull, and less with each iteration: the ropes' stretch.
 */
enum { ITERATIONS = 16 };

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

static void bridge_meet(Sim *sim, Machine *machine, int ball, Touch *touch) {
    const Passenger *passenger = &sim->machinery->passengers[ball];
    if (touch - passenger->touches == passenger->footing)
        machine_notes(sim, machine)->load += stack_load(sim->world, ball);
}

static void bridge_prepare(Sim *sim, Machine *machine, RigBody *plank) {
    double load = machine_notes(sim, machine)->load / (PLANK_MASS * machine->part_count);
    double kept = 1 / (1 + DRAG * (1 + load) * DT);
    plank->mass = PLANK_MASS;
    plank->moment = PLANK_MOMENT;
    plank->velocity = vec_scale(plank->velocity, kept);
    plank->velocity.y -= WEIGHT_SHARE * sim->tuning->gravity * DT;
    plank->spin *= kept;
}

static void join(Sim *sim, const Machine *machine, int first, int joint) {
    const Thing *bridge = machine_thing(sim, machine);
    const MachinePart *planks = &sim->world->parts[machine->first_part];
    bool at_left = joint == 0, at_right = joint == machine->part_count;
    Vec left =
        at_left ? bridge_anchor(bridge, -1) : slab_end(part_slab(machine, &planks[joint - 1]), 1);
    Vec right =
        at_right ? bridge_anchor(bridge, 1) : slab_end(part_slab(machine, &planks[joint]), -1);
    rig_pivot(sim->machinery->rig, at_left ? RIG_WORLD : first + joint - 1, left,
              at_right ? RIG_WORLD : first + joint, right, sim->tuning->bridge_stiffness);
}

/* Every other joint, and then the rest: from end to end, it would sag more at one of them. */
static void bridge_tie(Sim *sim, const Machine *machine, int first) {
    for (int odd = 0; odd < 2; odd++)
        for (int joint = odd; joint <= machine->part_count; joint += 2)
            join(sim, machine, first, joint);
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
    .meet = bridge_meet,
    .prepare = bridge_prepare,
    .tie = bridge_tie,
    .iterations = ITERATIONS,
};

const ThingRules BRIDGE_RULES = {MACHINE_HOOKS, .word_for_met = "stood on", .machine = &BRIDGE,
                                 .sweep = bridge_sweep};
