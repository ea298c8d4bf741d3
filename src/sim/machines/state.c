/* A machine's start, and what the table of things and the picture ask of it. */
#include "sim/machines/island.h"

#include "base/mem.h"

#include <assert.h>
#include <stdlib.h>

/* Slower than this, it is going neither way. */
static const double GOING_SPEED = 0.5;

Machinery *machinery_new(const Level *level) {
    bool has_machines = false, has_lifts = false;
    for (int i = 0; i < level->thing_count; i++) {
        has_machines |= thing_rules(level, i)->machine != NULL;
        has_lifts |= thing_rules(level, i)->offset != NULL;
    }
    if (!has_machines) return NULL;
    Machinery *machinery = mem_alloc(1, sizeof *machinery);
    machinery->rig = rig_new();
    machinery->has_lifts = has_lifts;
    return machinery;
}

void machinery_free(Machinery *machinery) {
    if (machinery) rig_free(machinery->rig);
    free(machinery);
}

void machine_measure(const World *world, Machine *machine) {
    const MachinePart *parts = &world->parts[machine->first_part];
    machine->bounds = slab_bounds(part_slab(machine, parts));
    for (int i = 1; i < machine->part_count; i++)
        machine->bounds = box_union(machine->bounds, slab_bounds(part_slab(machine, &parts[i])));
}

void machine_start(Sim *sim, int thing) {
    World *world = sim->world;
    assert(world->machine_count < LEVEL_MAX_MACHINES);
    world->things[thing].machine =
        (MachineState){.index = (int16_t)world->machine_count, .moving = true};
    Machine *machine = &world->machines[world->machine_count++];
    *machine = (Machine){
        .thing = (int16_t)thing, .first_part = (int16_t)world->part_count, .part_count = 1};
    thing_rules(sim->level, thing)
        ->machine->build(&sim->level->things[thing], machine, &world->parts[world->part_count]);
    world->part_count += machine->part_count;
    machine_measure(world, machine);
}

bool machine_is_changing(const ThingState *state) { return state->machine.moving; }

/* Of its middle part; or of that one's right end, where only a tilt can change. */
ThingPlace machine_place(const World *world, const ThingState *state) {
    const Machine *machine = &world->machines[state->machine.index];
    const MachinePart *part = &world->parts[machine->first_part + machine->part_count / 2];
    Vec at = THING_RULES[state->kind]->machine->turns_in_place
                 ? slab_end(part_slab(machine, part), 1)
                 : part->position;
    Vec velocity = part_velocity_at(part, at);
    double speed = fabs(velocity.x) > fabs(velocity.y) ? velocity.x : velocity.y;
    return (ThingPlace){at, (speed > GOING_SPEED) - (speed < -GOING_SPEED)};
}

void machine_feel(Sim *sim, int thing, int index, const Contact *contact) {
    const Ball *ball = &sim->world->balls[index];
    /* Of two planks that it touches, only the one that it stands on creaks. */
    if (thing_boarded(sim, thing, index) &&
        vec_distance(contact->normal, ball->body.ground.normal) == 0)
        emit_meeting(sim, EVENT_CREAK, ball, thing);
}

void machine_hash(Hash *hash, const ThingState *state) {
    hash_thing_numbers(hash, state->machine.index, 0, 0, state->machine.moving);
}

MachinePose machine_pose(const Level *level, const World *before, const World *after, double alpha,
                         int thing) {
    const Machine *machine = machine_of(after, thing);
    MachinePose pose = {.part_count = machine->part_count};
    for (int i = 0; i < machine->part_count; i++) {
        const MachinePart *from = &before->parts[machine->first_part + i];
        const MachinePart *to = &after->parts[machine->first_part + i];
        pose.parts[i] = part_slab(machine, to);
        pose.parts[i].centre = vec_lerp(from->position, to->position, alpha);
        pose.parts[i].axis = vec_unit(vec_lerp(from->axis, to->axis, alpha), to->axis);
    }
    const MachineRules *rules = thing_rules(level, thing)->machine;
    for (int i = 0; i < 2 && rules->anchor; i++)
        pose.anchors[i] = rules->anchor(&level->things[thing], 2 * i - 1);
    return pose;
}
