/* What the files of the machines share within a tick, and what each kind of machine supplies. */
#pragma once

#include "sim/machines/machines.h"
#include "sim/machines/rig.h"
#include "sim/things/things.h"

/* No spot on a part is faster, so that none gets to the middle of a ball within one tick. */
static const double PART_SPEED_LIMIT = 48;

/* A slower meeting makes no sound. */
static const double KNOCK_SPEED = 3;

typedef struct MachineNotes {
    bool awake;   /* it, or something near it, has moved lately */
    bool touched; /* by a ball */
    bool taken;   /* into an island */
    bool loaded, solved;
    bool crushed;
    Box reach;      /* all that it may come to in this tick */
    int first_body; /* in the rig */
    double load;    /* the weight of the balls that stand on it */
    Vec force;      /* from those, beyond their weight */
} MachineNotes;

/* A ball against terrain or a part, or about to be within the tick. */
typedef struct Touch {
    Contact contact;
    double closing; /* their speed towards each other */
    double parting; /* the speed at which they are to part */
} Touch;

enum { MAX_TOUCHES = MAX_CONTACTS + 4, NO_TOUCH = -1 };

/* The notes on a ball that is near a machine, or touches a ball that is. */
typedef struct Passenger {
    bool surveyed; /* the touches are known */
    bool on_part;  /* one of them is with a part */
    bool shoving;  /* it is pushing a crate, so its ground must not grip it */
    int touch_count;
    int footing; /* the touch with a part that it stands or lands on, or NO_TOUCH */
    int body;    /* in the rig */
    Vec decided; /* its velocity before the machines had a say */
    Touch touches[MAX_TOUCHES];
} Passenger;

typedef struct Island {
    int machine_count, ball_count;
    int16_t machines[LEVEL_MAX_MACHINES], balls[LEVEL_MAX_BALLS];
    bool shoved;    /* a ball is pushing one of its crates */
    double fastest; /* of any spot on its parts and balls */
    Event knock;    /* the hardest */
} Island;

struct Machinery {
    Rig *rig;
    bool has_lifts;
    Island island; /* the one being solved */
    MachineNotes notes[LEVEL_MAX_MACHINES];
    Passenger passengers[LEVEL_MAX_BALLS];
    MachinePart next[LEVEL_MAX_PARTS]; /* where the solved parts are going */
};

/* What differs between the kinds of machine. Any hook but `build` and `prepare` may be left out. */
struct MachineRules {
    bool turns_in_place;
    int iterations; /* of the solver, where the machine depends on that; 0 for as many as needed */

    /* Sets its shape and its parts' count, and puts them where they start. */
    void (*build)(const Thing *thing, Machine *machine, MachinePart *parts);
    /* See MachinePose.anchors. `side` is -1 or 1. */
    Vec (*anchor)(const Thing *thing, int side);
    /* For each touch of a ball with it, before they are solved. */
    void (*meet)(Sim *sim, Machine *machine, int ball, Touch *touch);
    /* Gives a part its mass and moment, and adds a tick of its forces to its velocity. */
    void (*prepare)(Sim *sim, Machine *machine, RigBody *part);
    /* Adds its joints. Its parts' bodies are numbered from `first`. */
    void (*tie)(Sim *sim, const Machine *machine, int first);
    /* May correct where the solver is taking its parts. */
    void (*settle)(Sim *sim, const Machine *machine, MachinePart *next);
};

static inline const Thing *machine_thing(const Sim *sim, const Machine *machine) {
    return &sim->level->things[machine->thing];
}

static inline const MachineRules *machine_rules(const Sim *sim, const Machine *machine) {
    return thing_rules(sim->level, machine->thing)->machine;
}

static inline MachineNotes *machine_notes(const Sim *sim, const Machine *machine) {
    return &sim->machinery->notes[machine - sim->world->machines];
}

/* The machine that a contact with a part is with. */
static inline Machine *contact_machine(const Sim *sim, const Contact *contact) {
    return &sim->world->machines[sim->world->things[contact->thing].machine.index];
}

/* The speed of a part's fastest spot, or a little more. */
static inline double part_top_speed(const Machine *machine, const MachinePart *part) {
    return vec_length(part->velocity) + fabs(part->spin) * (machine->half.x + machine->half.y);
}

/* A bridge's end planks reach into its banks, or into whatever else it is tied to. */
static inline bool is_tied_in(const Machine *machine, int part) {
    return machine->part_count > 1 && (part == 0 || part == machine->part_count - 1);
}

/* The middle of a plank of that radius whose top is at the top of the thing's cells. */
static inline Vec plank_middle(const Thing *thing, double radius) {
    return vec(box_centre(thing->bounds).x, thing->bounds.high.y - radius);
}

static inline double thing_width(const Thing *thing) {
    return thing->bounds.high.x - thing->bounds.low.x;
}

/* state.c */
void machine_start(Sim *sim, int thing);
void machine_measure(const World *world, Machine *machine);
bool machine_is_changing(const ThingState *state);
ThingPlace machine_place(const World *world, const ThingState *state);
void machine_feel(Sim *sim, int thing, int index, const Contact *contact);
void machine_hash(Hash *hash, const ThingState *state);

/* The members of ThingRules that every machine has. */
#define MACHINE_HOOKS                                                                              \
    .form = FORM_PARTS, .supports = SUPPORT_ON_TOP, .uses_inert_balls = true,                      \
    .is_changing = machine_is_changing, .place = machine_place, .hash = machine_hash,              \
    .start = machine_start, .feel = machine_feel

/* motion.c: all that a ball may come to in this tick. */
Box ball_reach(const Ball *ball);

/* loads.c: the crates on each lift take on any change in its speed. */
void crates_ride_lifts(Sim *sim);

/* touches.c: fills in a ball's Passenger. */
void passenger_survey(Sim *sim, int index);

/* passengers.c: the island's balls into the rig, and out of it. The first returns their weight. */
double passengers_load(Sim *sim);
void passengers_unload(Sim *sim);

/* outlines.c: the shapes of the island's parts and of the terrain near them, and their meetings. */
void outlines_load(Sim *sim);
RigJudge outlines_judge;

/* island.c: notes a blow, of which the island's hardest becomes an event. */
void island_knock(Sim *sim, int thing, Vec at, double speed);
