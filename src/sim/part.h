/* What a World holds of the machines. See machine.h. */
#pragma once

#include "sim/slab.h"

#include <stdint.h>

/* One rigid body. Its rotation is a vector, so that no sine is ever needed. */
typedef struct MachinePart {
    Vec position; /* its centre */
    Vec axis;     /* as Slab.axis */
    Vec velocity; /* tiles a second */
    double spin;  /* radians a second, anticlockwise */
} MachinePart;

typedef struct Machine {
    Box bounds; /* round its parts */
    Vec half;   /* with the radius, the Slab that each of them is */
    double radius;
    Vec tremble_spot; /* near which a corner of it has moved about for tremble_ticks */
    int16_t thing;
    int16_t first_part, part_count; /* in World.parts; a lost crate has none */
    uint16_t tremble_ticks;
    uint8_t still_ticks;
    bool in_play; /* it was solved in the last tick; otherwise its velocities are 0 */
    bool wet;
} Machine;

/* How hard a part bore on something when it was last solved. The next solving starts from this, and
 * without it a stack would creep. */
typedef struct Bearing {
    Vec point;
    Vec impulse;   /* on the part, in the solver's units */
    int16_t thing; /* the part's machine */
    int16_t other; /* a thing, or NO_THING */
} Bearing;

/* Four for each machine. Any more are solved from nothing. */
enum { MAX_BEARINGS = 256 };
