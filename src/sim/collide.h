/* A circle against the terrain near it: what it touches, how far it can go, and where it fits. */
#pragma once

#include "sim/shapes.h"
#include "sim/sim.h"

/* A body this near to terrain touches it. */
static const double TOUCH_GAP = 0.02;

/* A piece of terrain that is solid now, where it is now. */
typedef struct Obstacle {
    Capsule capsule;
    Vec velocity;
    int16_t thing;
    const MachinePart *part; /* whose side it is, or NULL. That gives the velocity */
} Obstacle;

/* Enough for the largest ball at top speed in a chequerboard. */
enum { MAX_OBSTACLES = 256, MAX_CONTACTS = 8 };

typedef struct Nearby {
    int count;
    int terrain_count; /* of those, which come before the machines' parts */
    bool near_moving;  /* a lift's way passes here */
    Obstacle list[MAX_OBSTACLES];
} Nearby;

typedef struct Contact {
    Vec point;  /* on the surface */
    Vec normal; /* out of it, towards the circle */
    double gap; /* negative where they overlap */
    Vec velocity;
    int16_t thing;
    const MachinePart *part; /* or NULL */
} Contact;

typedef struct Contacts {
    int count;
    Contact list[MAX_CONTACTS]; /* nearest first */
} Contacts;

/* Gathers what is within `reach` of the body's surface, at the world's tick. A ledge is among it
 * only if `ledges` is set and the body is above it. */
void collide_gather(const Sim *sim, const Body *body, double reach, bool ledges, Nearby *nearby);

/* The surfaces within `gap` of the circle. A corner that is flush with a nearer one is left out. */
void collide_contacts(const Nearby *nearby, Vec centre, double radius, double gap,
                      Contacts *contacts);

/* The share of `step` that the circle can go, 1 if all. Short of 1, `normal` is what stopped it. */
double collide_cast(const Nearby *nearby, Vec centre, double radius, Vec step, Vec *normal);

/* Moves the body by `step`, sliding along what it meets. Returns the first normal met, or zero. */
Vec collide_slide(const Nearby *nearby, Body *body, Vec step);

/* Finds room for a circle at or near `*spot`, on the same side of every wall as `from`. */
bool collide_fit(const Sim *sim, Vec from, double radius, Vec *spot);
