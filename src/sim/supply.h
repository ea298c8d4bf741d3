/* Where balls come from: the map at tick 0, and then the igloos or a checkpoint. */
#pragma once

#include "sim/tick.h"

typedef struct Source {
    Vec at;   /* the middle of its cell */
    int size; /* of its balls */
} Source;

/* Those that give the next balls. */
typedef struct Sources {
    int count;
    Source list[LEVEL_MAX_BALLS];
} Sources;

void supply_list_sources(const Sim *sim, Sources *sources);

void supply_start(Sim *sim);

/* Gives new balls once there has been no active one for a moment, while the level's balls last. */
void supply_refill(Sim *sim);

/* For a ball that a source has just given. */
void shelter_begin(const World *world, Ball *ball);

/* Asked by what is about to hurt a ball: whether it must not. */
bool shelter_spares(const Sim *sim, Ball *ball);

/* Runs each shelter down. It must see the balls that are gone. */
void shelter_count(Sim *sim);
