/* What a level's author sees over the picture: the grid, the file's line and column under the
 * mouse, the shapes that collide, detectors, stack weights, magnet links, and the arcs of a jump.
 * Start from (Overlay){0}. */
#pragma once

#include "view/frame.h"
#include "view/jump_arcs.h"

typedef struct Overlay {
    Sim *sim; /* made when the overlay is first shown */
    JumpArcs arcs;
} Overlay;

/* For every frame, whether the overlay is shown or not. */
void overlay_advance(Overlay *overlay, const Frame *frame);
void overlay_draw(const Overlay *overlay, const Frame *frame);
void overlay_free(Overlay *overlay);
