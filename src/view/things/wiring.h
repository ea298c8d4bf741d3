/* What shows which plates work which doors and lifts. */
#pragma once

#include "view/tag.h"

/* A circuit has both a colour and a shape, so neither is needed alone. */
typedef struct Emblem {
    char text[16];
    Colour colour;
} Emblem;

Emblem circuit_emblem(int circuit);

/* The share of its time that a timed plate has left: 1 while it is loaded, and 0 when it is up. */
double plate_time_left(const Frame *frame, int plate);

/* Adds to a door's or a lift's tag what it waits for: a lamp for each plate where it needs all of
 * them, and a clock where one is timed. */
void wiring_add_gauges(const Frame *frame, int thing, Tag *tag);
