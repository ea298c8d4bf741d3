/* Landing on top of another ball, which a jump of a fixed length seldom does. */
#pragma once

#include "sim/world.h"

/* The nearest inert ball that way on whose top a jump might land, or NULL. */
const Ball *perch_ahead(const Level *level, const World *world, const Ball *ball, int direction);

/* A flight to a perch. It steers towards that, then against its own speed, and then not at all. */
typedef struct Approach {
    int perch;     /* its id */
    int direction; /* in which it lay */
    int steering;  /* `direction` at first */
} Approach;

/* Sets the steering for the next tick. */
void perch_steer(Approach *approach, const Level *level, const World *world, const Ball *ball);
