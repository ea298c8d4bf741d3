/* A seesaw is a plank on a pivot: a balance, and a catapult. */
#include "sim/machines/island.h"

#include "sim/gravity.h"

/* Thin enough for the smallest ball to roll up its lowered end. */
static const double PLANK_RADIUS = 0.06;
/* Between its ends and whatever is in the next cells. */
static const double CLEARANCE = 0.04;

static const double PLANK_MASS = 1;
/* Of the damping that would just keep an empty plank from overshooting level. */
static const double DAMPING_SHARE = 0.7;
/* The damping grows no more above this spin, so that it takes little from a throw. */
static const double DAMPED_SPIN = 1;
/* An end this far above the pivot is raised, and springs under a ball that lands this fast. */
static const double RAISED = 0.05, SPRINGING_SPEED = 5;
static const double AT_THE_LIMIT = 1e-9;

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

/* The blow goes straight down through the ball, or a steep plank would bat it off the end. The
 * plank is less springy within half an arm of the pivot. */
static void seesaw_meet(Sim *sim, Machine *machine, int ball, Touch *touch) {
    const Body *body = &sim->world->balls[ball].body;
    Contact *contact = &touch->contact;
    Vec arm = vec_sub(contact->point, seesaw_anchor(machine_thing(sim, machine), 0));
    double fall = contact->velocity.y - body->velocity.y;
    if (body->ground.solid || contact->normal.y < WALKABLE || arm.y < RAISED ||
        fall < SPRINGING_SPEED)
        return;
    contact->gap /= contact->normal.y;
    contact->normal = WORLD_UP;
    contact->point.x = body->position.x;
    touch->closing = part_velocity_at(contact->part, contact->point).y - body->velocity.y;
    double outer = lesser(2 * vec_length(arm) / machine->half.x, 1);
    touch->parting = greater(touch->closing, 0) * sim->tuning->seesaw_bounce * outer;
    sim->machinery->passengers[ball].footing = NO_TOUCH;
}

/* Its own weight is on the pivot. A weak spring levels it. */
static void seesaw_prepare(Sim *sim, Machine *machine, RigBody *plank) {
    double length = thing_width(machine_thing(sim, machine));
    plank->mass = PLANK_MASS;
    plank->moment = PLANK_MASS * length * length / 12; /* of a rod about its middle */
    double spring = sim->tuning->seesaw_spring * sim->tuning->gravity / plank->moment;
    plank->spin -= clamp(plank->spin, -DAMPED_SPIN, DAMPED_SPIN) *
                   lesser(2 * DAMPING_SHARE * sqrt(spring) * DT, 1);
    plank->spin -=
        lesser(spring * DT, TICKS_PER_SECOND) * sim->world->parts[machine->first_part].axis.y;
}

static void seesaw_tie(Sim *sim, const Machine *machine, int plank) {
    Vec pivot = seesaw_anchor(machine_thing(sim, machine), 0);
    rig_pivot(sim->machinery->rig, RIG_WORLD, pivot, plank, pivot, 0);
    double tilt = sim->world->parts[machine->first_part].axis.y;
    if (fabs(tilt) > sim->tuning->seesaw_tilt - AT_THE_LIMIT)
        rig_stop(sim->machinery->rig, plank, tilt > 0 ? 1 : -1);
}

/* Only its place is stopped at the limit: the solver takes its speed in the next tick. */
static void seesaw_settle(Sim *sim, const Machine *machine, MachinePart *plank) {
    double tilt = clamp(plank->axis.y, -sim->tuning->seesaw_tilt, sim->tuning->seesaw_tilt);
    Vec pivot = seesaw_anchor(machine_thing(sim, machine), 0);
    if (tilt != plank->axis.y) {
        plank->axis = vec(sqrt(1 - tilt * tilt), tilt);
        Vec end = vec_step(pivot, plank->axis, tilt > 0 ? -machine->half.x : machine->half.x);
        island_knock(sim, machine->thing, end, fabs(plank->spin) * machine->half.x);
    }
    plank->position = vec_step(pivot, vec_left(plank->axis), -PLANK_RADIUS);
    plank->velocity = vec_scale(plank->axis, plank->spin * PLANK_RADIUS);
}

static Box seesaw_sweep(const Thing *seesaw, const Tuning *tuning) {
    Vec pivot = seesaw_anchor(seesaw, 0);
    Vec reach = vec_scale(vec(1, tuning->seesaw_tilt), thing_width(seesaw) / 2);
    return (Box){vec_sub(pivot, reach), vec_add(pivot, reach)};
}

static const MachineRules SEESAW = {
    .build = seesaw_build,
    .anchor = seesaw_anchor,
    .meet = seesaw_meet,
    .prepare = seesaw_prepare,
    .tie = seesaw_tie,
    .settle = seesaw_settle,
    .turns_in_place = true,
};

const ThingRules SEESAW_RULES = {MACHINE_HOOKS, .word_for_met = "stood on", .machine = &SEESAW,
                                 .sweep = seesaw_sweep, .throws = true};
