/* Sorts the awake machines and the balls on them into islands, and has each solved by itself. */
#include "sim/machines/island.h"
#include "sim/ball.h"

/* The solver passes a load from body to body, and takes the longer the more that outweighs one. */
enum { FEWEST_ITERATIONS = 6, MOST_ITERATIONS = 100 };
static const double ITERATIONS_PER_RATIO = 3;

void island_knock(Sim *sim, int thing, Vec at, double speed) {
    Event *knock = &sim->machinery->island.knock;
    if (speed > greater(knock->strength, KNOCK_SPEED))
        *knock = (Event){.kind = EVENT_KNOCK, .at = at, .thing = thing, .strength = speed};
}

static void take_machine(Sim *sim, int index) {
    Island *island = &sim->machinery->island;
    MachineNotes *notes = &sim->machinery->notes[index];
    if (notes->taken) return;
    notes->taken = true;
    island->machines[island->machine_count++] = (int16_t)index;
}

static void take_ball(Sim *sim, int index) {
    Island *island = &sim->machinery->island;
    if (sim->notes[index].passenger) return;
    sim->notes[index].passenger = true;
    island->balls[island->ball_count++] = (int16_t)index;
    if (!sim->machinery->passengers[index].surveyed) passenger_survey(sim, index);
}

static bool touches_thing(const Passenger *passenger, int thing) {
    for (int i = 0; i < passenger->touch_count; i++)
        if (passenger->touches[i].contact.thing == thing) return true;
    return false;
}

static void spread_from_machine(Sim *sim, int index) {
    const Machinery *machinery = sim->machinery;
    for (int i = 0; i < sim->world->machine_count; i++)
        if (machinery->notes[i].awake &&
            box_overlaps(machinery->notes[index].reach, machinery->notes[i].reach))
            take_machine(sim, i);
    for (int i = 0; machinery->notes[index].touched && i < sim->order_count; i++) {
        const Passenger *passenger = &machinery->passengers[sim->order[i]];
        if (passenger->on_part && touches_thing(passenger, sim->world->machines[index].thing))
            take_ball(sim, sim->order[i]);
    }
}

/* A rider is left out, unless it touches a part itself: its carrier takes its weight. */
static void spread_from_ball(Sim *sim, int index) {
    const World *world = sim->world;
    const Passenger *passenger = &sim->machinery->passengers[index];
    for (int i = 0; i < passenger->touch_count; i++) {
        const Contact *contact = &passenger->touches[i].contact;
        if (contact->part) take_machine(sim, world->things[contact->thing].machine.index);
    }
    const Neighbours *near = &sim->neighbours[index];
    for (int k = 0; k < near->count; k++) {
        const Ball *other = &world->balls[near->balls[k]];
        if (other->carrier != index &&
            bodies_apart(&world->balls[index].body, &other->body).gap < 2 * PHYSICS_SKIN)
            take_ball(sim, near->balls[k]);
    }
}

/* Returns whether anything in it can move. */
static bool collect(Sim *sim, int first) {
    Island *island = &sim->machinery->island;
    island->machine_count = island->ball_count = 0;
    island->shoved = false;
    island->fastest = island->knock.strength = 0;
    take_machine(sim, first);
    bool moving = false;
    for (int machines = 0, balls = 0;
         machines < island->machine_count || balls < island->ball_count;) {
        if (balls < island->ball_count) {
            spread_from_ball(sim, island->balls[balls++]);
            continue;
        }
        int index = island->machines[machines++];
        moving |= sim->world->things[sim->world->machines[index].thing].machine.moving;
        spread_from_machine(sim, index);
    }
    return moving || island->ball_count > 0;
}

static void meet_balls(Sim *sim) {
    const Island *island = &sim->machinery->island;
    for (int i = 0; i < island->ball_count; i++) {
        int ball = island->balls[i];
        Passenger *passenger = &sim->machinery->passengers[ball];
        for (int k = 0; k < passenger->touch_count; k++) {
            Touch *touch = &passenger->touches[k];
            if (!touch->contact.part) continue;
            Machine *machine = contact_machine(sim, &touch->contact);
            if (!rest_is_due(&sim->world->balls[ball])) machine_stir(sim->world, machine);
            if (machine_rules(sim, machine)->meet)
                machine_rules(sim, machine)->meet(sim, machine, ball, touch);
        }
    }
}

typedef struct Weights {
    double total, lightest;
} Weights;

static void load_machine(Sim *sim, Machine *machine, Weights *weights) {
    Island *island = &sim->machinery->island;
    const MachineRules *rules = machine_rules(sim, machine);
    int first = 0;
    for (int i = 0; i < machine->part_count; i++) {
        const MachinePart *part = &sim->world->parts[machine->first_part + i];
        RigBody body = {.position = part->position, .velocity = part->velocity, .spin = part->spin};
        rules->prepare(sim, machine, &body);
        first = rig_add_body(sim->machinery->rig, body) - i;
        island->fastest = greater(island->fastest, part_top_speed(machine, part));
        /* What a blow on its end meets. */
        double at_end = body.moment / vec_dot(machine->half, machine->half);
        weights->lightest = lesser(weights->lightest, lesser(body.mass, at_end));
        weights->total += body.mass;
    }
    machine_notes(sim, machine)->first_body = first;
    machine_notes(sim, machine)->loaded = true;
    if (rules->tie) rules->tie(sim, machine, first);
}

static void unload_machine(Sim *sim, const Machine *machine) {
    MachineNotes *notes = machine_notes(sim, machine);
    MachinePart *parts = &sim->world->parts[machine->first_part];
    MachinePart *next = &sim->machinery->next[machine->first_part];
    for (int i = 0; i < machine->part_count; i++) {
        RigMotion motion = rig_motion(sim->machinery->rig, notes->first_body + i);
        double speed = part_top_speed(
            machine, &(MachinePart){.velocity = motion.velocity, .spin = motion.spin});
        double share = speed > PART_SPEED_LIMIT ? PART_SPEED_LIMIT / speed : 1;
        Vec axis = vec_step(parts[i].axis, vec_left(parts[i].axis), motion.turn * share);
        next[i] = (MachinePart){vec_step(parts[i].position, motion.step, share),
                                vec_unit(axis, parts[i].axis), vec_scale(motion.velocity, share),
                                motion.spin * share};
    }
    if (machine_rules(sim, machine)->settle)
        machine_rules(sim, machine)->settle(sim, machine, next);
    for (int i = 0; i < machine->part_count; i++) {
        parts[i].velocity = next[i].velocity;
        parts[i].spin = next[i].spin;
    }
    notes->solved = true;
}

/* Takes the island's bearings out of the world, and into the rig. */
static void recall_bearings(Sim *sim) {
    World *world = sim->world;
    int kept = 0;
    for (int i = 0; i < world->bearing_count; i++) {
        const Machine *machine = machine_of(world, world->bearings[i].thing);
        const MachineNotes *notes = machine_notes(sim, machine);
        if (notes->awake && notes->loaded && !notes->solved)
            rig_recall(sim->machinery->rig, world->bearings[i]);
        else if (machine->part_count > 0)
            world->bearings[kept++] = world->bearings[i];
    }
    world->bearing_count = kept;
}

static int count_iterations(const Sim *sim, Weights weights) {
    const Island *island = &sim->machinery->island;
    for (int i = 0; i < island->machine_count; i++) {
        int fixed = machine_rules(sim, &sim->world->machines[island->machines[i]])->iterations;
        if (fixed) return fixed;
    }
    double needed = FEWEST_ITERATIONS + ITERATIONS_PER_RATIO * weights.total / weights.lightest;
    return (int)lesser(needed, MOST_ITERATIONS);
}

static void solve(Sim *sim) {
    Machinery *machinery = sim->machinery;
    const Island *island = &machinery->island;
    Weights weights = {0, (double)INFINITY};
    meet_balls(sim);
    for (int i = 0; i < island->machine_count; i++)
        load_machine(sim, &sim->world->machines[island->machines[i]], &weights);
    weights.total += passengers_load(sim);
    outlines_load(sim);
    recall_bearings(sim);

    rig_step(machinery->rig, count_iterations(sim, weights), outlines_judge, sim);

    for (int i = 0; i < island->machine_count; i++)
        unload_machine(sim, &sim->world->machines[island->machines[i]]);
    passengers_unload(sim);
    World *world = sim->world;
    world->bearing_count += rig_bearings(machinery->rig, &world->bearings[world->bearing_count],
                                         MAX_BEARINGS - world->bearing_count);
    rig_clear(machinery->rig);
    if (island->knock.strength > 0) emit(sim, island->knock);
}

static bool near_awake_machine(const Sim *sim, const Ball *ball) {
    Box reach = ball_reach(ball);
    for (int i = 0; i < sim->world->machine_count; i++)
        if (sim->machinery->notes[i].awake && box_overlaps(reach, sim->machinery->notes[i].reach))
            return true;
    return false;
}

void machines_solve(Sim *sim) {
    Machinery *machinery = sim->machinery;
    for (int i = 0; i < sim->order_count; i++) {
        int ball = sim->order[i];
        machinery->passengers[ball].surveyed = machinery->passengers[ball].on_part = false;
        if (near_awake_machine(sim, &sim->world->balls[ball])) passenger_survey(sim, ball);
    }
    for (int i = 0; i < sim->world->machine_count; i++)
        if (machinery->notes[i].awake && !machinery->notes[i].taken && collect(sim, i)) solve(sim);
}
