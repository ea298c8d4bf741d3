/* A level's solid outline as capsules, with an index to find those near a point. Built once for a
 * level; every solid thing but the machines is in it, marked with its index. */
#pragma once

#include "level/level.h"
#include "sim/shapes.h"

#include <stddef.h>

typedef struct Solid {
    Capsule capsule; /* radius 0 for the edge of a cell */
    int16_t thing;   /* or NO_THING */
    bool ledge;
} Solid;

typedef struct Solids {
    Solid *list;
    size_t count, capacity;
} Solids;

typedef struct Terrain Terrain;

/* How far above and below the map a ball can be before it is lost. */
enum { TERRAIN_SKY = 40, TERRAIN_DEPTH = 2 };

Terrain *terrain_new(const Level *level);
void terrain_free(Terrain *terrain);

/* Lists up to `room` solids that can reach into `area`, always in the same order. */
int terrain_find(const Terrain *terrain, Box area, const Solid **found, int room);

/* Visits the same solids, once each and however many they are. */
void terrain_walk(const Terrain *terrain, Box area, void (*visit)(const Solid *, void *context),
                  void *context);
