/* The groove that balls have left in the snow. Each piece knows the tick that made it, so it goes
 * again in a rewind. Start from (Groove){0}. */
#pragma once

#include "view/frame.h"

typedef struct Dent {
    Vec at;
    double angle;
    uint32_t tick;
} Dent;

typedef struct Groove {
    Dent *dents; /* the oldest first */
    size_t count, capacity;
    uint16_t *dented; /* for each cell, a bit for each of its 4 x 4 parts */
} Groove;

void groove_free(Groove *groove);

/* Drops what the frame's world has not made yet. */
void groove_rewind(Groove *groove, const Frame *frame);

/* For a ball whose centre has come from `from` to `to` since the last frame. */
void groove_lay(Groove *groove, const Frame *frame, const Ball *ball, Vec from, Vec to);

void groove_draw(const Groove *groove, const Frame *frame);
