/* Machines are the things of FORM_PARTS: made of rigid parts that turn, and that balls, gravity and
 * each other move. This is how they lie in a world, for whatever draws them or plans with them. */
#pragma once

#include "sim/world.h"

typedef struct MachinePose {
    int part_count; /* a bridge's planks, from the left; otherwise 1, or 0 for a lost crate */
    Slab parts[LEVEL_LONGEST_BRIDGE];
    /* Where it is fixed, left and right: a seesaw's pivot in both, a bridge's ends, and the tops of
     * a swing's two ropes, which run to slab_end() of its seat. A crate has none. */
    Vec anchors[2];
} MachinePose;

/* As it is `alpha` of the way from one world to the next, which may be the same. */
MachinePose machine_pose(const Level *level, const World *before, const World *after, double alpha,
                         int thing);

static inline const Machine *machine_of(const World *world, int thing) {
    return &world->machines[world->things[thing].machine.index];
}

static inline Slab part_slab(const Machine *machine, const MachinePart *part) {
    return (Slab){part->position, part->axis, machine->half, machine->radius};
}

/* The velocity of the spot on it that is now at `point`. */
static inline Vec part_velocity_at(const MachinePart *part, Vec point) {
    return vec_step(part->velocity, vec_left(vec_sub(point, part->position)), part->spin);
}

/* How fast it scrapes along the land, rightwards; 0 in the air, in water or on another thing. */
static inline double machine_sliding_speed(const Level *level, const World *world, int thing) {
    const Machine *machine = machine_of(world, thing);
    if (machine->part_count == 0 || machine->wet) return 0;
    Vec beneath = vec(box_centre(machine->bounds).x, machine->bounds.low.y - 0.1);
    return level_cell_at(level, beneath).shape == SHAPE_AIR
               ? 0
               : world->parts[machine->first_part].velocity.x;
}
