/* What a level's author sees over the picture: the grid, the file's line and column under the
 * mouse, the shapes that collide, detectors, stack weights, magnet links, and the arcs of a jump.
 * Start from (Overlay){0}. */
#pragma once

#include "sim/sim.h"
#include "view/frame.h"

/* The arcs are found by jumping in a copy of the world. Both are made when first needed. */
typedef struct Overlay {
    Sim *sim;
    World *trial;
} Overlay;

void overlay_draw(Overlay *overlay, const Frame *frame);
void overlay_free(Overlay *overlay);
