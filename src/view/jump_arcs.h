/* Where the active balls would go with Jump and a direction held, found by jumping in a copy of the
 * world. A frame has time for only so many ticks of that. A few balls have new arcs in every frame;
 * a crowd's take several, and the last ones are shown meanwhile. Start from (JumpArcs){0}. */
#pragma once

#include "sim/sim.h"

typedef struct Dots {
    Vec *list;
    size_t count, room;
} Dots;

typedef struct JumpArcs {
    Dots shown, coming;
    World *start, *trial; /* made when first needed */
    Buttons direction;    /* of the jump that is being tried; 0 for none */
    int ticks;            /* into that jump */
} JumpArcs;

/* Does a frame's share of the work, or all of it if `unhurried`. */
void jump_arcs_advance(JumpArcs *arcs, Sim *sim, const World *world, bool unhurried);

/* Forgets the arcs, and any that are half found. */
void jump_arcs_clear(JumpArcs *arcs);
void jump_arcs_free(JumpArcs *arcs);
