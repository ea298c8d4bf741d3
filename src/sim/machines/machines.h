/* What the files of the machines share. Private to sim/. */
#pragma once

#include "sim/machine.h"
#include "sim/things/things.h"

/* What differs between the kinds of machine. */
struct MachineRules {
    /* Sets its shape and its parts' count, and puts them where they start. */
    void (*build)(const Thing *thing, Machine *machine, MachinePart *parts);
    /* See MachinePose.anchors. `side` is -1 or 1. */
    Vec (*anchor)(const Thing *thing, int side);
    bool turns_in_place;
};

void machine_start(Sim *sim, int thing);
bool machine_is_changing(const ThingState *state);
ThingPlace machine_place(const World *world, const ThingState *state);
void machine_hash(Hash *hash, const ThingState *state);

/* The members of ThingRules that every machine has. */
#define MACHINE_HOOKS                                                                              \
    .form = FORM_PARTS, .supports = SUPPORT_ON_TOP, .uses_inert_balls = true,                      \
    .is_changing = machine_is_changing, .place = machine_place, .hash = machine_hash,              \
    .start = machine_start

/* The middle of a plank of that radius whose top is at the top of the thing's cells. */
static inline Vec plank_middle(const Thing *thing, double radius) {
    return vec(box_centre(thing->bounds).x, thing->bounds.high.y - radius);
}

static inline double thing_width(const Thing *thing) {
    return thing->bounds.high.x - thing->bounds.low.x;
}
