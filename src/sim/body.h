/* A round body with a gravity of its own: the part that balls and crawlers have in common. */
#pragma once

#include "base/vec.h"
#include "level/level.h"

#include <stdbool.h>
#include <stdint.h>

/* What a body stands on, as of the end of the last tick. */
typedef struct Ground {
    Vec normal;      /* the body's up while it stands on nothing */
    Vec velocity;    /* of a lift, a machine or a ball beneath */
    int16_t thing;   /* or NO_THING, for plain terrain or the air */
    uint8_t surface; /* Surface */
    bool solid;      /* it stands on terrain that is flat enough to roll on */
} Ground;

typedef struct Body {
    Vec position; /* its centre */
    Vec velocity; /* tiles a second */
    Vec up;
    Ground ground;
    double radius;
    uint16_t air_ticks; /* since it last stood on anything */
    bool orbiting;      /* its up came from a planet */
} Body;
